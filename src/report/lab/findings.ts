import type { Change, Shift } from '../../lab/change.ts';
import type { CompareRow, Draft, Lab, PointOdds, SweepRow } from '../../lab/study.ts';
import { interval } from '../../odds/figures.ts';

export type Row = SweepRow | CompareRow;

/** A study with its rows. They may be millions, so they are gone through, more than once, and never held. */
export interface Findings {
  readonly title: string;
  readonly lab: Lab<Row>;
  readonly rows: Iterable<Row>;
  /** The measures to give the means of, if not all. */
  readonly measures?: readonly string[];
  /** For a comparison, what to call the two drafts. */
  readonly drafts?: Readonly<Record<Draft, string>>;
}

export const isCompared = (row: Row): row is CompareRow => 'before' in row;
export const pointsOf = (row: Row): PointOdds[] => (isCompared(row) ? [row.before, row.after] : [row]);

/** Something that has a chance: any of these outcomes, or what the study's `when` asks for. */
export type Happening = readonly string[] | 'when';

/** Its chance at a point, with the interval if that was sampled. */
export function chanceOf({ outcomes, trials, when }: PointOdds, happening: Happening) {
  const sum =
    happening === 'when' ? (when?.chance ?? 0) : happening.reduce((all, name) => all + (outcomes[name] ?? 0), 0);
  const chance = Math.min(1, sum);
  return { chance, range: trials ? interval(chance, trials) : undefined };
}

/** The shift that stands for a row of a comparison: in what `when` asks for, or else in the outcome that moved most. */
export const leadingShift = ({ change }: CompareRow) => change?.when ?? change?.outcomes[change.outcome ?? ''];

export const verdictOn = ({ real, change }: Shift): Change['verdict'] =>
  real ? 'real' : change === 0 ? 'none' : 'noise';

/** The figure that earned a row its verdict: `when` if it did, or else the outcome that moved most, or else a mean. */
export function decidingFigure({ change }: CompareRow): { name: string; mean: boolean; shift: Shift } | undefined {
  if (!change) return undefined;
  const { verdict, when, outcome = '', outcomes, means } = change;
  const biggestFirst = (shifts: Change['means'], mean: boolean) =>
    Object.entries(shifts)
      .map(([name, shift]) => ({ name, mean, shift }))
      .toSorted((a, b) => Math.abs(b.shift.change) - Math.abs(a.shift.change));
  const leading = { name: when ? 'when' : outcome, mean: false, shift: when ?? outcomes[outcome]! };
  return [leading, ...biggestFirst(outcomes, false), ...biggestFirst(means, true)].find(
    ({ shift }) => verdictOn(shift) === verdict,
  );
}
