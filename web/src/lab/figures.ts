import type { SweepRow } from 'affray';
import { listed, measureLabel, namesIn, shownChance } from '#ui';
import { sharesOf } from '../odds/OutcomeBar.tsx';
import type { Question } from '../question/edits.ts';

/** One number that each row has, such as an outcome's chance or a measure's mean. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly colour: string;
  readonly isChance: boolean;
  of(row: SweepRow): number;
  shown(row: SweepRow, places?: number): string;
}

const COLOURS: Readonly<Record<string, string>> = { attacker: 'var(--side-a)', defender: 'var(--side-b)' };
const colourOf = (side: string) => COLOURS[side] ?? 'var(--neutral)';

function chanceFigure(key: string, label: string, colour: string, outcomes: readonly string[]): Figure {
  const of = (row: SweepRow) => outcomes.reduce((sum, outcome) => sum + (row.outcomes[outcome] ?? 0), 0);
  return {
    key,
    label,
    colour,
    isChance: true,
    of,
    shown: (row, places = 1) => shownChance(of(row), row.method === 'sampled', places),
  };
}

export function figuresOf({ ruleset, scenario }: Question, rows: readonly SweepRow[]) {
  const fight = scenario.fight.at(-1)!;
  const keysOf = (part: 'outcomes' | 'means') => [...new Set(rows.flatMap((row) => Object.keys(row[part])))];
  const shares = sharesOf({ ruleset, fight, outcomes: {} }, keysOf('outcomes'));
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
    shown: (row, places = 1) => (row.means[name] ?? 0).toFixed(places + 1),
  }));
  // By itself an outcome has no neighbour to be told from, so it takes its side's full colour.
  const alone = outcomes.map((figure, index) => ({ ...figure, colour: colourOf(shares[index]!.favours) }));
  return { outcomes, means, singly: [...(hoped.length > 1 ? [anyHope] : []), ...alone, ...means] };
}
