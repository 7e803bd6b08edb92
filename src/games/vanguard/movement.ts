import { Refusal } from '../../engine/errors.ts';
import { inchesOf } from '../../engine/wording.ts';
import { breach, type Course, type Mover, type Path, pathCost } from '../../space/course.ts';
import { facingOut, type Flank, FLANKS, flanksTowards, type Oblong } from '../../space/flanks.ts';
import { edgeOf, placeFlush } from '../../space/flush.ts';
import { CONTACT, pathLength, type Point, rounded, samePoint, within } from '../../space/point.ts';
import { disc, isWithin, nearest, onTable, overlaps, touches } from '../../space/shape.ts';
import {
  baseOf,
  bodiesWithin,
  enemiesOf,
  enemiesTouching,
  type Ground,
  oblongOf,
  obstaclesNear,
  shapeOfBase,
  type Stand,
} from './ground.ts';

export type Gait = 'Walk' | 'Run' | 'Charge' | 'Fallback';

export const RULE_OF = { Walk: 'VG-RND-2', Run: 'VG-RND-2', Charge: 'VG-ENG-4', Fallback: 'VG-NRV-5' } as const;

/** A move that is about to be made. */
export interface Going {
  readonly ground: Ground;
  readonly model: number;
  readonly gait: Gait;
  readonly inches: number;
  /** The enemy that it must engage. */
  readonly target: number | undefined;
}

/** A move as a player gives it. */
export interface Stride {
  readonly paths: readonly [Path];
  readonly facing?: number;
  readonly side?: Flank;
}

/** What a legal move comes to. */
export interface Move {
  readonly stand: Stand;
  readonly length: number;
  readonly cost: number;
  /** Whether any part of it was in difficult terrain. */
  readonly slowed: boolean;
  readonly engages: { readonly target: number; readonly side: Flank } | undefined;
}

/** VG-RND-2: a Walk is Speed, and a Run twice that. VG-ENG-4: a Charge moves as a Run. */
export const inchesFor = (gait: Gait, speed: number): number => (gait === 'Walk' ? speed : 2 * speed);

export function goingOf(ground: Ground, model: number, gait: Gait, target?: number): Going {
  return { ground, model, gait, inches: inchesFor(gait, ground.field.fighters[model]!.speed), target };
}

const nameOf = (ground: Ground, model: number) => ground.field.fighters[model]!.name;

export const moverOf = ({ ground, model, inches }: Going): Mover => ({ ...oblongOf(ground, model), allowance: inches });

export const difficultOn = (ground: Ground) => ground.field.ofKind('difficult').map(({ shape }) => shape);

const CHARGE_BERTH = 1;

/** VG-RND-6: what no path crosses. VG-ENG-4: a Charge also keeps clear of enemies that it does not end near. */
function barriersTo({ ground, model, gait }: Going, end?: Oblong) {
  const base = gait === 'Charge' && end ? shapeOfBase(end) : undefined;
  return [
    ...ground.field.ofKind('impassable').map(({ name, shape }) => ({ name, shape, clearance: 0 })),
    ...enemiesOf(ground, model).map(({ who, shape }) => ({
      name: who.name,
      shape,
      clearance: base && !isWithin(base, shape, CHARGE_BERTH) ? CHARGE_BERTH : 0,
    })),
  ];
}

/** The table for a route finder, which is left to say whether difficult terrain is to be steered round. */
export function courseFor(going: Going, end?: Oblong): Course {
  return { size: going.ground.field.size, barriers: barriersTo(going, end), occupied: [] };
}

/** VG-ENG-2: flush against this side of the target, as centrally as there is room for. */
export function flushAgainst(ground: Ground, model: number, target: number, side: Flank, from?: Oblong) {
  const mover = from ?? oblongOf(ground, model);
  const near = obstaclesNear(ground, model, baseOf(ground, target), mover.base.width + mover.base.depth);
  const room = { taken: near.map(({ shape }) => shape), size: ground.field.size };
  return placeFlush(mover, oblongOf(ground, target), side, room);
}

/** VG-RND-8: what stops a base from standing there, in words. */
export function inTheWay(ground: Ground, model: number, oblong: Oblong, slack = CONTACT): string | undefined {
  const [shape, { size }] = [shapeOfBase(oblong), ground.field];
  if (size && !onTable(shape, size)) return 'off the table';
  const other = obstaclesNear(ground, model, shape, 0).find((each) => overlaps(each.shape, shape, slack));
  return other && `on ${other.name}`;
}

export function checkPath(going: Going, mover: Mover, path: Path, end?: Oblong): void {
  const { ground, model } = going;
  const [name, { size }] = [nameOf(ground, model), ground.field];
  const off =
    size && path.find((at) => !onTable(shapeOfBase({ ...oblongOf(ground, model), at, facing: mover.facing }), size));
  if (off)
    throw new Refusal(
      'VG-RND-8',
      `${name} would leave the table`,
      tape(mover.at, path.slice(0, path.indexOf(off) + 1)),
    );
  for (const barrier of barriersTo(going, end)) {
    const span = breach(mover, path, barrier);
    if (!span) continue;
    if (barrier.clearance === 0) {
      const ahead = nearest(baseOf(ground, model), barrier.shape);
      throw new Refusal('VG-RND-6', `the path of ${name} crosses ${barrier.name}`, ahead);
    }
    const reason = `${name} would pass ${inchesOf(span.inches)} from ${barrier.name}; a Charge stays over 1 inch from other enemies`;
    throw new Refusal('VG-ENG-4', reason, span);
  }
}

export const tape = (from: Point, path: Path) => ({ from, to: path.at(-1) ?? from, inches: pathLength(from, path) });

/** VG-ENG-1 and VG-ENG-2: a move that ends touching an enemy engages it, and is placed against the side it touched. */
function engagement({ ground, model, target }: Going, arrived: Oblong, asked: Flank | undefined) {
  const [name, base] = [nameOf(ground, model), shapeOfBase(arrived)];
  const touched = enemiesTouching(ground, model, base);
  if (target !== undefined && !touched.includes(target)) {
    const span = nearest(base, baseOf(ground, target));
    throw new Refusal(
      'VG-ENG-1',
      `${name} would end ${inchesOf(span.inches)} short of ${nameOf(ground, target)}`,
      span,
    );
  }
  const choices = (target === undefined ? touched : [target]).flatMap((enemy) =>
    flanksTowards(oblongOf(ground, enemy), base).map((side) => ({ target: enemy, side })),
  );
  const [first] = choices;
  if (!first) return undefined;
  for (const engages of choices.filter(({ side }) => side === (asked ?? side))) {
    const spot = flushAgainst(ground, model, engages.target, engages.side, arrived);
    if (spot) return { engages, spot };
  }
  const [other, span] = [nameOf(ground, first.target), nearest(baseOf(ground, model), baseOf(ground, first.target))];
  if (asked && !choices.some(({ side }) => side === asked))
    throw new Refusal('VG-ENG-2', `${name} would touch the ${first.side} side of ${other}, not the ${asked}`, span);
  throw new Refusal('VG-ENG-7', `there is no room for ${name} at the ${asked ?? first.side} side of ${other}`, span);
}

function travel(going: Going, { paths, facing, side }: Stride, turnedFirst: boolean): Move {
  const { ground, model, gait, inches } = going;
  const [name, start, path] = [nameOf(ground, model), oblongOf(ground, model), paths[0].map(rounded)];
  const at = path.at(-1) ?? start.at;
  const last = { ...start, at, facing: facing === undefined ? start.facing : ((facing % 360) + 360) % 360 };
  const mover = { ...moverOf(going), facing: turnedFirst ? last.facing : start.facing };
  checkPath(going, mover, path);
  // VG-RND-6: each inch in difficult terrain costs two.
  const [length, cost] = [pathLength(start.at, path), pathCost(mover, path, difficultOn(ground))];
  if (!within(cost, inches)) {
    const slow = within(cost, length) ? '' : `, which costs ${inchesOf(cost)} with difficult terrain`;

    const reason = `${name} would go ${inchesOf(length)}${slow}, and its ${gait} is ${inchesOf(inches)}`;
    throw new Refusal(within(length, inches) ? 'VG-RND-6' : RULE_OF[gait], reason, tape(start.at, path));
  }
  // A model that has broken away need not move, and is not placed again if it does not.
  const stays = samePoint(at, start.at) && enemiesTouching(ground, model).length > 0;
  const arrived = { ...last, facing: mover.facing };
  const meets = enemiesTouching(ground, model, shapeOfBase(arrived)).length > 0;
  const met = stays ? undefined : engagement(going, meets ? arrived : last, side);
  const end = met?.spot ?? last;
  const blocked = met ? undefined : inTheWay(ground, model, end);
  if (blocked) throw new Refusal('VG-RND-8', `${name} would end ${blocked}`, tape(start.at, path));
  if (gait === 'Charge') checkPath(going, mover, path, end);
  const ends = [start, end].map(shapeOfBase);
  const slowed =
    !within(cost, length) || difficultOn(ground).some((piece) => ends.some((base) => overlaps(base, piece)));
  return { stand: { at: end.at, facing: end.facing }, length, cost, slowed, engages: met?.engages };
}

/** VG-ENG-2: the facing that puts a base at the end of this path flush against an enemy, if there is one. */
function flushFacing({ ground, model, target }: Going, path: Path): number | undefined {
  const [start, at] = [oblongOf(ground, model), path.at(-1)];
  if (!at) return undefined;
  const near = bodiesWithin(ground, disc(at, 0), start.base.depth / 2 + CONTACT);
  const { side } = ground.field.fighters[model]!;
  for (const { who, shape } of near.filter((body) => body.who.side !== side)) {
    if (target !== undefined && who.index !== target) continue;
    const facing = FLANKS.map((flank) => (facingOut(oblongOf(ground, who.index), flank) + 180) % 360).find((each) => {
      const oblong = { ...start, at, facing: each };
      return touches(edgeOf(oblong, 'front'), shape) && !overlaps(shapeOfBase(oblong), shape);
    });
    if (facing !== undefined) return facing;
  }
  return undefined;
}

/**
 * What a move comes to; throws if it is illegal. VG-RND-8: the base turns after its path, or else before it.
 * A path that ends where the model would stand flush need not say that it turns.
 */
export function checkMove(going: Going, stride: Stride): Move {
  try {
    return travel(going, stride, false);
  } catch (first) {
    const { ground, model } = going;
    const facing = stride.facing ?? flushFacing(going, stride.paths[0]);
    if (facing === undefined || inTheWay(ground, model, { ...oblongOf(ground, model), facing })) throw first;
    try {
      return travel(going, { ...stride, facing }, true);
    } catch (second) {
      throw second instanceof Refusal ? first : second;
    }
  }
}
