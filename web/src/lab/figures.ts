import { chanceOf, type Happening, listed, measureLabel, namesIn, shownChance, shownMean, type SweepRow } from '#ui';
import { sharesOf } from '../odds/OutcomeBar.tsx';
import type { Question } from '../question/edits.ts';
import { whenText } from './Terms.tsx';

/** One number that each row has, such as an outcome's chance or a measure's mean. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly colour: string;
  readonly isChance: boolean;
  of(row: SweepRow): number;
  shown(row: SweepRow, places?: number): string;
  /** A sampled chance's 95% interval. */
  interval?(row: SweepRow): readonly [number, number] | undefined;
}

const COLOURS: Readonly<Record<string, string>> = { attacker: 'var(--side-a)', defender: 'var(--side-b)' };
const colourOf = (side: string) => COLOURS[side] ?? 'var(--neutral)';

function chanceFigure(key: string, label: string, colour: string, happening: Happening): Figure {
  const of = (row: SweepRow) => chanceOf(row, happening).chance;
  return {
    key,
    label,
    colour,
    isChance: true,
    of,
    shown: (row, places = 1) => shownChance(of(row), row.trials, places),
    interval: (row) => chanceOf(row, happening).range,
  };
}

export function figuresOf(question: Question, rows: readonly SweepRow[], when: readonly string[] = []) {
  const { ruleset, scenario } = question;
  const fight = scenario.fight.at(-1)!;
  const keysOf = (part: 'outcomes' | 'means') => [...new Set(rows.flatMap((row) => Object.keys(row[part])))];
  const shares = sharesOf({ ruleset, fights: scenario.fight, outcomes: {} }, keysOf('outcomes'));
  const outcomes = shares.map(({ outcome, label, favours, shade }) =>
    chanceFigure(outcome, label, `color-mix(in oklab, ${colourOf(favours)} ${shade}, var(--surface))`, [outcome]),
  );
  const hoped = shares.filter(({ favours }) => favours === 'attacker').map(({ outcome }) => outcome);
  const anyHope = chanceFigure(
    'success',
    `Any success for ${listed(namesIn(fight, 'attacker'))}`,
    colourOf('attacker'),
    hoped,
  );
  const means = keysOf('means').map((name): Figure => ({
    key: `mean-${name}`,
    label: `${measureLabel(name, scenario.fight)}, on average`,
    colour: COLOURS[name.split('-')[0]!] ?? 'var(--edge)',
    isChance: false,
    of: (row) => row.means[name] ?? 0,
    shown: (row, places = 1) => shownMean(row.measures[name] ?? {}, row.trials, places + 1),
  }));
  // By itself an outcome has no neighbour to be told from, so it takes its side's full colour.
  const alone = outcomes.map((figure, index) => ({ ...figure, colour: colourOf(shares[index]!.favours) }));
  const sought = when.length > 0 ? [chanceFigure('when', whenText(question, when), 'var(--focus)', 'when')] : [];
  return { sought, outcomes, means, singly: [...sought, ...(hoped.length > 1 ? [anyHope] : []), ...alone, ...means] };
}
