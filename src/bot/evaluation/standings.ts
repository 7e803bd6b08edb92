import type { Setting, Snapshot, Standing } from '../../engine/ruleset.ts';
import type { Point } from '../../space/point.ts';

const GUESSED = [{ reach: 12, ranged: false, fight: {} }];

export type StandingOf<World> = (world: World, unit: number) => Standing;

/** A ruleset's own account of its units; or, for one that gives none, what its snapshots show. */
export function standingsIn<World>({ ruleset }: Pick<Setting<World>, 'ruleset'>, models: readonly number[]) {
  const { battle } = ruleset;
  let latest: { readonly world: World; readonly snapshot: Snapshot } | undefined;
  const guess: StandingOf<World> = (world, unit) => {
    if (!latest || latest.world !== world) latest = { world, snapshot: ruleset.snapshot(world) };
    const { lost, at = [] } = latest.snapshot.units[unit]!;
    return {
      strength: 1 - lost.length / models[unit]!,
      fitness: 1,
      holds: true,
      ready: true,
      engaged: [],
      cover: false,
      pace: 12,
      threats: GUESSED,
      at: at.filter((_, model) => !lost.includes(model + 1)).map(([x, y]): Point => [x, y]),
    };
  };
  return battle.standing?.bind(battle) ?? guess;
}

/** How much of a unit is left, where being shaken counts for less than being dead. */
export const conditionOf = ({ strength, fitness }: Standing): number => strength * (0.65 + 0.35 * fitness);
