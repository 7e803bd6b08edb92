import type { Shift } from '../../lab/change.ts';
import type { CompareRow, Draft } from '../../lab/study.ts';
import { shownChance } from '../../odds/sampled.ts';
import { verdictOn } from './findings.ts';
import type { Summary } from './summary.ts';
import { meanText, shiftText, VERDICTS } from './wording.ts';

/** One figure of one fight, under two drafts. */
export interface ShiftLine {
  readonly kind: 'when' | 'outcome' | 'mean';
  /** As `--when` and `--measures` know it. */
  readonly name: string;
  readonly label: string;
  readonly shift: Shift;
  readonly before: string;
  readonly after: string;
  readonly change: string;
  readonly verdict: string;
}

/** Every figure of a row: what `when` asks for, the outcomes, and then the means. */
export function shiftLinesOf(row: CompareRow, summary: Summary): ShiftLine[] {
  const line = (kind: ShiftLine['kind'], name: string, label: string, shift: Shift | undefined): ShiftLine[] => {
    if (!shift) return [];
    const shown = (draft: Draft) =>
      kind === 'mean' ? meanText(row[draft], name) : shownChance(shift[draft], row[draft].trials);
    const change = kind === 'mean' ? shiftText(shift, 1, 2) : shiftText(shift, 100, 1);
    const verdict = VERDICTS[verdictOn(shift)];
    return [{ kind, name, label, shift, before: shown('before'), after: shown('after'), change, verdict }];
  };
  const { when, outcomes, means } = row.change ?? {};
  return [
    ...line('when', summary.label('when'), summary.label('when'), when),
    ...summary.outcomes.flatMap((name) => line('outcome', name, summary.outcome(name).label, outcomes?.[name])),
    ...summary.means.flatMap((name) => line('mean', name, summary.measure(name), means?.[name])),
  ];
}
