import type { Site } from '../../engine/sites.ts';
import type { Next as NextIn } from '../../engine/steps.ts';
import { type Hex, hexDistance, hexKey, inSight, onMap, sameHex } from '../../space/hex.ts';
import type { Point } from '../../space/point.ts';
import { type Combatant, isSlain, NOBODY } from './combatants.ts';

/** The ground, which never changes. */
export class Ground {
  readonly size: Point | undefined;
  readonly sites: readonly Site[];
  /** The name of the terrain in each blocked hex. */
  readonly #blocked: ReadonlyMap<number, string>;

  constructor(size: Point | undefined, blocked: ReadonlyMap<number, string>, sites: readonly Site[]) {
    [this.size, this.#blocked, this.sites] = [size, blocked, sites];
  }

  /** HX-MOV-3: why nobody can stand in a hex, if nobody can. */
  bar(hex: Hex): string | undefined {
    // An open map still ends where a scenario's coordinates do.
    if (!onMap(hex, this.size) || Math.abs(hex[0]) > 10_000 || Math.abs(hex[1]) > 10_000) return 'off the map';
    const name = this.#blocked.get(hexKey(hex));
    return name === undefined ? undefined : `blocked by ${name}`;
  }

  /** HX-MOV-4 */
  sees(from: Hex, to: Hex): boolean {
    return this.#blocked.size === 0 || inSight(from, to, (hex) => this.#blocked.has(hexKey(hex)));
  }
}

export interface World {
  readonly combatants: readonly Combatant[];
  readonly ground: Ground;
  readonly round: number;
  /** The side that acted last, which goes on while it has anyone left to act. */
  readonly side: string;
  /** How many hexes chargers have cleared so far. */
  readonly cleared: number;
}

export type Next = NextIn<World>;

export function named({ combatants }: World, name: string): Combatant {
  const one = combatants.find(({ is }) => is.name === name);
  if (!one) throw new Error(`there is no combatant called ${name}`);
  return one;
}

export function changed(world: World, index: number, changes: Partial<Combatant>): World {
  return { ...world, combatants: world.combatants.with(index, { ...world.combatants[index]!, ...changes }) };
}

/** Whoever holds a hex. The slain hold none. */
export const holderOf = ({ combatants }: World, hex: Hex): Combatant | undefined =>
  combatants.find((one) => one.at !== undefined && sameHex(one.at, hex) && !isSlain(one));

export const isFree = (world: World, hex: Hex): boolean => !world.ground.bar(hex) && !holderOf(world, hex);

export const enemiesOf = ({ combatants }: World, { is }: Combatant): Combatant[] =>
  combatants.filter((other) => other.is.side !== is.side && !isSlain(other));

export const areBeside = (a: Combatant, b: Combatant): boolean =>
  a.at && b.at ? hexDistance(a.at, b.at) === 1 : a.foes.includes(b.is.index) || b.foes.includes(a.is.index);

/** HX-MOV-2: a combatant is in melee with the enemies beside it. */
export const inMeleeWith = (world: World, one: Combatant): Combatant[] =>
  enemiesOf(world, one).filter((enemy) => areBeside(one, enemy));

/** Without a map, two that have met are remembered as being in melee. */
export function meeting(world: World, a: number, b: number): World {
  const one = world.combatants[a]!;
  if (one.at || areBeside(one, world.combatants[b]!)) return world;
  return changed(world, a, { foes: [...one.foes, b] });
}

/** Without a map, one that has moved off is in melee with nobody. */
export function parting(world: World, index: number): World {
  const without = (one: Combatant, place: number) => {
    if (place === index) return one.foes.length > 0 ? { ...one, foes: NOBODY } : one;
    return one.foes.includes(index) ? { ...one, foes: one.foes.filter((foe) => foe !== index) } : one;
  };
  return { ...world, combatants: world.combatants.map(without) };
}
