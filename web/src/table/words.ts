import { type Forecast, type Layout, percent, type Prospect, type Report, type Scene, titleOf } from '#ui';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function resultOf({ sides }: Layout, outcome: string): string {
  const winner = sides.find((side) => outcome === `${side}-wins`);
  return winner ? `${capital(winner)} wins` : outcome === 'draw' ? 'A draw' : titleOf(outcome);
}

export const turnOf = ({ turns }: Layout, { turn }: Scene): string => `Turn ${Math.min(turn, turns)} of ${turns}`;

export function progressOf(layout: Layout, { prompt, scene }: Report): string {
  return prompt.kind === 'over' ? resultOf(layout, prompt.outcome) : turnOf(layout, scene);
}

/** A sampled share is never called certain, or impossible. */
export function chanceOf(chance: number, sampled: boolean): string {
  return percent(sampled ? Math.min(1 - 1e-9, Math.max(1e-9, chance)) : chance > 1 - 1e-12 ? 1 : chance, 0);
}

export const hopeOf = ({ hope, sampled }: Prospect): string => `${sampled ? '≈' : ''}${chanceOf(hope, sampled)}`;

/** The attacker's chance: one figure, or from the defender's best reply to its worst. */
export function rangeOf({ prospects }: Forecast): string {
  const sorted = prospects.toSorted((a, b) => a.hope - b.hope);
  const [low, high] = [hopeOf(sorted[0]!), hopeOf(sorted.at(-1)!)];
  return low === high ? low : `${low.replace('%', '')}–${high.replace('≈', '')}`;
}
