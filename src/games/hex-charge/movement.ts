import { Hex, type Paths } from '../../board.ts';
import { InputError, Refusal } from '../../toolkit.ts';
import { barTo, facingOf, hexOf } from './map.ts';
import type { Card, Unit, World } from './units.ts';

export const RUNNING = 4;
/** The fastest stride without a war-trained mount. */
export const ON_FOOT = 8;
const STRIDES = Array.from({ length: 17 }, (_, index) => index + 1);

/** HX-MOV-1 */
export const topStride = ({ mounted }: Card): number => (mounted ? STRIDES.length : ON_FOOT);

/** HX-MOV-1: the strides that it may take now, slowest first. */
export function stridesFor({ card, marks }: Unit): number[] {
  return marks['stride-changed'] && marks.stride ? [marks.stride] : STRIDES.slice(0, topStride(card));
}

/** The slowest stride that serves, or else the fastest. One that it has taken up already comes first. */
export function slowestStride(unit: Unit, serves: (stride: number) => boolean): number {
  const [strides, { stride }] = [stridesFor(unit), unit.marks];
  return [...(stride && strides.includes(stride) ? [stride] : []), ...strides].find(serves) ?? strides.at(-1)!;
}

/** A move so far, and how it stood a hex `before`. */
export interface Progress {
  readonly stride: number;
  readonly at: Hex;
  readonly facing: number;
  readonly hexes: number;
  readonly turns: number;
  /** The action points for moving, and for leaving melee. */
  readonly points: number;
  readonly leaving: number;
  /** Of the latest action point: the hexes gone, whether it has had its turn, and whether that came part-way. */
  readonly used: number;
  readonly hasTurned: boolean;
  readonly bent: boolean;
  /** Whether any action point was cut short to get another turn. */
  readonly slowed: boolean;
  readonly before: Progress | undefined;
}

export function atRest(world: World, card: Card, stride: number, facing = facingOf(world, card), points = 0): Progress {
  const [at, hexes, turns, leaving, used] = [hexOf(world, card), 0, 0, 0, stride];
  return {
    stride,
    at,
    facing,
    hexes,
    turns,
    points,
    leaving,
    used,
    hasTurned: true,
    bent: false,
    slowed: false,
    before: undefined,
  };
}

export const costOf = ({ points, leaving }: Progress): number => points + leaving;

/** HX-MOV-1: one 60-degree turn for each action point. */
export function turning(move: Progress, facing: number): Progress {
  let { points, used, hasTurned, bent, slowed } = move;
  for (let left = Hex.turnsBetween(move.facing, facing); left > 0; left--) {
    if (hasTurned) [points, slowed, used] = [points + 1, slowed || (move.hexes > 0 && used < move.stride), 0];
    [hasTurned, bent] = [true, used > 0 && used < move.stride];
  }
  const { stride, at, hexes, turns, leaving, before } = move;
  return { stride, at, facing, hexes, turns, points, leaving, used, hasTurned, bent, slowed, before };
}

/** HX-MOV-1: a stride of hexes for each action point. HX-MOV-2: a step out of melee with any of `enemies` costs one more. */
export function stepping(before: Progress, facing: number, enemies: readonly Hex[] = []): Progress {
  const [move, at] = [facing === before.facing ? before : turning(before, facing), Hex.ahead(before.at, facing)];
  const fresh = move.used === move.stride;
  const leaves = enemies.some((enemy) => Hex.distance(enemy, move.at) === 1 && Hex.distance(enemy, at) > 1);
  return {
    stride: move.stride,
    at,
    facing,
    hexes: move.hexes + 1,
    turns: move.turns + Hex.turnsBetween(before.facing, facing),
    points: move.points + Number(fresh),
    leaving: move.leaving + Number(leaves),
    used: fresh ? 1 : move.used + 1,
    hasTurned: move.hasTurned && !fresh,
    bent: move.bent && !fresh,
    slowed: move.slowed,
    before,
  };
}

export const along = (start: Progress, path: readonly Hex[], enemies?: readonly Hex[]): Progress =>
  path.reduce((move, hex) => stepping(move, Hex.facingTo(move.at, hex), enemies), start);

/** Every hex of a path as it is written, with straight lines between any that are not neighbours. */
export function pathOf(world: World, card: Card, paths: Paths = []): Hex[] {
  if (paths.length !== 1)
    throw new InputError([{ path: ['paths'], message: `expected one path for ${card.name}, not ${paths.length}` }]);
  const path: Hex[] = [];
  for (const [q, r] of paths[0]!) {
    const span = Hex.span(path.at(-1) ?? hexOf(world, card), [q, r]);
    if (path.length + span.inches > 1000)
      throw new Refusal('HX-MOV-1', `${card.name} cannot go so far in a round`, span);
    path.push(...Hex.line(span.from, span.to));
  }
  return path;
}

/** HX-MOV-2 and HX-MOV-3: refuses a path through a held or blocked hex, under `rule` if one is given. */
export function checkClear(world: World, card: Card, path: readonly Hex[], rule?: string): void {
  for (const hex of path) {
    const holder = world.board!.holderOf(hex)?.of.unit ?? card;
    const [bar, broken] = holder === card ? [barTo(world, hex), 'HX-MOV-3'] : [`held by ${holder.name}`, 'HX-MOV-2'];
    if (bar)
      throw new Refusal(
        rule ?? broken,
        `${card.name} cannot enter ${Hex.name(hex)}, which is ${bar}`,
        Hex.span(hexOf(world, card), hex),
      );
  }
}
