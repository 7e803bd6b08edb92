import { grouped } from '../../engine/limits.ts';
import { plainKey, quoted, suggestion } from '../../engine/wording.ts';
import { measureCalled } from '../../lab/when.ts';
import { shownChance } from '../../odds/sampled.ts';
import { isCompared } from './findings.ts';
import type { Summary } from './summary.ts';
import { rowName } from './wording.ts';

/** What must be said beside the figures. */
export interface Notes {
  /** How they were found; and for a comparison of many rows, what they come to. */
  readonly method: string;
  /** Whether any fight goes on for ever, if some do. */
  readonly unending: string[];
  /** What nobody should miss, whatever form they take the rows in. */
  readonly warnings: string[];
  readonly basis: string[];
}

function someOf(count: number, { methods, findings }: Summary): string {
  const all = methods.exact + methods.sampled + methods.skipped;
  return `${grouped(count)} of ${grouped(all)} ${findings.drafts ? 'answers' : 'points'}`;
}

function methodOf(summary: Summary): string {
  const { findings, methods, trials, verdicts } = summary;
  const [{ lab, drafts }, { fewest, most }, { real, noise, none }] = [findings, trials, verdicts];
  const count = fewest === most ? grouped(most) : `${grouped(fewest)} to ${grouped(most)}`;
  const fights = `${count} ${most === 1 ? 'fight' : 'fights'}`;
  const sampled =
    lab.count === 1 && methods.exact === 0
      ? `${fights}${drafts ? ' under each draft,' : ''}`
      : `${someOf(methods.sampled, summary)}, with ${fights} each`;
  return [
    drafts &&
      lab.count > 1 &&
      `Real changes: ${grouped(real)}. Within noise: ${grouped(noise)}. Unchanged: ${grouped(none)}.`,
    methods.sampled === 0 ? 'Exact: no dice were sampled.' : `Sampled: ${sampled} from seed ${lab.seed}.`,
    methods.sampled > 0 && methods.exact > 0 && 'The rest are exact.',
  ]
    .filter(Boolean)
    .join(' ');
}

function unendingOf({ unending, findings: { lab, drafts } }: Summary, seeds: boolean): string[] {
  if (!unending) return [];
  const { rows, worst, point } = unending;
  const draft = isCompared(worst) ? ` under ${drafts?.[point === worst.before ? 'before' : 'after']}` : '';
  const seed = seeds && point.replays?.unending ? `; seed ${point.replays.unending.seed} plays one` : '';
  const how = `${shownChance(point.unending!, point.trials)}${draft}${seed}.`;
  if (lab.count === 1) return [`Some fights never end, or end in stalemate: ${how}`];
  const where = `${grouped(rows)} of ${grouped(lab.count)} rows`;
  return [
    `Some fights never end, or end in stalemate, in ${where}. The worst is row ${worst.row} (${rowName(worst)}), at ${how}`,
  ];
}

/** Names that may be slips, but could not be known for such until the rows were in. */
function slipsOf({ findings: { lab, measures = [] }, allMeans, words }: Summary): string[] {
  const unknown = measures.filter((name) => !allMeans.has(name));
  return [
    ...unknown.map((name) => `No point has a measure called ${quoted(name)}; ${suggestion(name, [...allMeans])}`),
    ...lab.when.flatMap(({ name, word }) => {
      const seen = [...(measureCalled(name, words) ?? [])];
      if (word === undefined || seen.some((each) => plainKey(each) === word)) return [];
      return `In no fight was ${name} ${quoted(word)}; ${suggestion(word, seen)}`;
    }),
  ];
}

/** `seeds` is false for a reader who has nowhere to type one. */
export function notesOf(summary: Summary, seeds = true): Notes {
  const { firstSkipped: first, methods, houseRules, unending } = summary;
  const rules = [...houseRules].toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const none = methods.sampled > 0 ? 'No fight that was played went' : 'No fight goes';
  return {
    method: methodOf(summary),
    unending: unendingOf(summary, seeds),
    warnings: [
      ...(first
        ? [`Skipped: ${someOf(methods.skipped, summary)}. The first is at ${rowName(first.row)}: ${first.reason}.`]
        : []),
      ...Array.from(summary.notApplied, (trait) => `Not applied: ${trait}`),
      ...slipsOf(summary),
    ],
    basis: [
      ...(unending ? [] : [`${none} on for ever, or to a stalemate.`]),
      ...summary.assumptions,
      'Choices follow the default policies, which are listed with the odds of any one fight.',
      ...(rules.length > 0 ? [`House rulings, ours and not the publisher's: ${rules.join(', ')}.`] : []),
    ],
  };
}

export function allNotes(summary: Summary): string[] {
  const { method, unending, warnings, basis } = notesOf(summary);
  return [method, ...unending, ...warnings, ...basis];
}
