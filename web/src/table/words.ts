import { type Forecast, type Layout, type Prospect, type Report, type Scene, shownChance, titleOf } from '#ui';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function resultOf({ sides }: Layout, outcome: string): string {
  const winner = sides.find((side) => outcome === `${side}-wins`);
  return winner ? `${capital(winner)} wins` : outcome === 'draw' ? 'A draw' : titleOf(outcome);
}

export const turnOf = ({ turns }: Layout, { turn }: Scene): string => `Turn ${Math.min(turn, turns)} of ${turns}`;

/** The points; or in a game that has none, the units left. */
export function scoreOf({ sides }: Layout, { points, units }: Scene): string {
  const left = (side: string) => units.filter((unit) => unit.side === side && unit.figures.length > 0).length;
  const figures = sides.map((side) => `${capital(side)} ${points ? points[side] : left(side)}`);
  return `${points ? 'Points' : 'Units left'}: ${figures.join(', ')}`;
}

/** How a game stands, for the list of tables. */
export function progressOf(layout: Layout, { prompt, scene }: Report): string {
  const stage =
    prompt.kind === 'over' ? resultOf(layout, prompt.outcome) : `${turnOf(layout, scene)}, ${prompt.side} to play`;
  return `${stage} · ${scoreOf(layout, scene)}`;
}

/** Exact chances that add up to a certainty may fall a hair short of it. */
export const chanceOf = (chance: number, trials: number | undefined): string =>
  shownChance(chance > 1 - 1e-12 ? 1 : chance, trials, 0);

export const hopeOf = ({ hope, trials }: Prospect): string => chanceOf(hope, trials);

/** The attacker's chance against the best reply, which is named if it leaves none. */
export function figureOf({ best, prospects }: Forecast): string {
  const isEscape = best.hope === 0 && best !== prospects[0] && prospects.some(({ hope }) => hope > 0);
  return isEscape ? `${hopeOf(best)} (${best.label})` : hopeOf(best);
}
