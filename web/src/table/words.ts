import { type Forecast, type Layout, type Prospect, type Report, type Scene, shownChance, titleOf } from '#ui';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function resultOf({ sides }: Layout, outcome: string): string {
  const winner = sides.find((side) => outcome === `${side}-wins`);
  return winner ? `${capital(winner)} wins` : outcome === 'draw' ? 'A draw' : titleOf(outcome);
}

export const turnOf = ({ turns }: Layout, { turn }: Scene): string => `Turn ${Math.min(turn, turns)} of ${turns}`;

export function progressOf(layout: Layout, { prompt, scene }: Report): string {
  return prompt.kind === 'over' ? resultOf(layout, prompt.outcome) : turnOf(layout, scene);
}

/** Exact chances that add up to a certainty may fall a hair short of it. */
export const chanceOf = (chance: number, trials: number | undefined): string =>
  shownChance(chance > 1 - 1e-12 ? 1 : chance, trials, 0);

export const hopeOf = ({ hope, trials }: Prospect): string => chanceOf(hope, trials);

/** The attacker's chance: one figure, or from the defender's best reply to its worst. */
export function rangeOf({ prospects }: Forecast): string {
  const sorted = prospects.toSorted((a, b) => a.hope - b.hope);
  const [low, high] = [hopeOf(sorted[0]!), hopeOf(sorted.at(-1)!)];
  if (low === high) return low;
  // Either may be an interval or a bound itself, and only its outer end is wanted.
  const [from, to] = [
    low.startsWith('<') ? '0' : /~?\d+/.exec(low)![0],
    high.startsWith('>') ? '100%' : /\d+%$/.exec(high)![0],
  ];
  return sorted.some(({ trials }) => trials) ? `${from}–${to}` : `${low.replace('%', '')}–${high}`;
}
