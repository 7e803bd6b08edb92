import { capital, type Forecast, type Layout, type Prospect, type Report, type Scene, shownChance, titleOf } from '#ui';

export { capital };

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

/** From this many trials, a 95% interval reaches no more than ten points to either side. */
const ROUGHLY_SURE = 100;

/** The attacker's chance against the best reply, which is named if it leaves none. A sampled one goes by fives. */
export function figureOf({ best, prospects }: Forecast): string {
  const [{ hope, trials = 0, label }, shown] = [best, hopeOf(best)];
  if (hope === 0 && best !== prospects[0] && prospects.some((other) => other.hope > 0)) return `${shown} (${label})`;
  const isRange = shown.includes('–');
  return isRange && trials >= ROUGHLY_SURE ? `~${5 * Math.min(19, Math.max(1, Math.round(hope * 20)))}%` : shown;
}
