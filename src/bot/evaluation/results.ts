import { oncePer } from '../../engine/once.ts';
import type { Abilities, Standing } from '../../engine/ruleset.ts';

/** What an attack costs its target, and its maker, as shares of the whole unit. */
export interface Losses {
  readonly harm: number;
  readonly cost: number;
}

/** One way for an attack to end. Its losses are of strength alone. */
export interface Result extends Losses {
  /** The fitness that the target loses, and the attacker. */
  readonly shock: number;
  readonly strain: number;
  /** The chance that each would pass a test to act: the attacker, and the target. */
  readonly obey: readonly [number, number];
  /** Whether the target can still hold an objective, and whether the two are left fighting. */
  readonly holds: boolean;
  readonly locked: boolean;
}

/** One kind of attack between two fresh units. Its own losses are means, and count being shaken. */
export interface Duel extends Losses {
  /** All as likely, from the worst for the attacker to the best. */
  readonly results: readonly Result[];
}

export const RESULTS = 16;

/** How much of a unit is left, where being shaken counts for less than being dead. */
const conditionOf = ({ strength, fitness }: Pick<Standing, 'strength' | 'fitness'>): number =>
  strength * (0.65 + 0.35 * fitness);

/** So many of some things, spread evenly over their chances, in the order given. */
export function evenly<Item extends { readonly chance: number }>(items: readonly Item[], count: number): Item[] {
  const whole = items.reduce((sum, { chance }) => sum + chance, 0);
  let [index, passed] = [0, items[0]!.chance];
  return Array.from({ length: count }, (_, place) => {
    while (index < items.length - 1 && passed < ((place + 0.5) * whole) / count) passed += items[++index]!.chance;
    return items[index]!;
  });
}

/** From how the attacker and the target stand at each end. */
export function duelOf(
  ends: readonly { readonly chance: number; readonly after: readonly Omit<Standing, keyof Abilities>[] }[],
): Duel {
  const lossOf = (unit: number) =>
    ends.reduce((sum, { chance, after }) => sum + chance * (1 - conditionOf(after[unit]!)), 0);
  const lead = ({ after: [own, other] }: (typeof ends)[number]) => conditionOf(own!) - conditionOf(other!);
  const results = evenly(
    ends.toSorted((a, b) => lead(a) - lead(b)),
    RESULTS,
  ).map(({ after: [own, other] }) => ({
    harm: 1 - other!.strength,
    cost: 1 - own!.strength,
    shock: 1 - other!.fitness,
    strain: 1 - own!.fitness,
    obey: [own!.obeys, other!.obeys] as const,
    holds: other!.holds,
    locked: other!.engaged.length > 0,
  }));
  return { harm: lossOf(1), cost: lossOf(0), results };
}

/** A duel of which only the means are known. */
export const sureDuel = oncePer(({ harm, cost }: Losses): Duel => {
  const result = { harm, cost, shock: 0, strain: 0, obey: [1, 1] as const, holds: true, locked: false };
  return { harm, cost, results: Array<Result>(RESULTS).fill(result) };
});
