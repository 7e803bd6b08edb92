import { type Measurement, Refusal } from '../../engine/errors.ts';
import { inchesOf } from '../../engine/wording.ts';
import { type Path, pathCost } from '../../space/course.ts';
import { facingOut, type Flank, FLANKS, flanksTowards, isEnd } from '../../space/flanks.ts';
import { edgeOf, SLIVER } from '../../space/flush.ts';
import { CONTACT, pathLength, TOLERANCE, within } from '../../space/point.ts';
import { routeToTouch } from '../../space/routes/route-to-touch.ts';
import { gap } from '../../space/shape.ts';
import {
  baseOf,
  enemiesTouching,
  type Ground,
  measured,
  oblongOf,
  shapeOfBase,
  spanBetween,
  type Stand,
} from './ground.ts';
import {
  checkMove,
  courseFor,
  difficultOn,
  flushAgainst,
  type Gait,
  type Going,
  type Move,
  inTheWay,
  moverOf,
  RULE_OF,
  type Stride,
  tape,
} from './movement.ts';
import { sightRefusal } from './sight.ts';

interface Approach {
  readonly side: Flank;
  readonly path: Path;
  readonly inches: number;
  /** The way that it turns before it sets out, if it does. */
  readonly facing: number | undefined;
}

const keyOf = ({ model, gait, target }: Going) => `${model} ${gait} ${target}`;

/** The shortest way to touch one side of the target, if that side has room. Only a Charge ignores difficult terrain. */
function approach(going: Going, side: Flank, facing?: number): Approach | undefined {
  const { ground, model, gait } = going;
  const mover = { ...moverOf(going), ...(facing !== undefined && { facing }) };
  const [target, start] = [oblongOf(ground, going.target!), { ...oblongOf(ground, model), facing: mover.facing }];
  if (!within(gap(shapeOfBase(start), edgeOf(target, side)), going.inches + SLIVER + CONTACT)) return undefined;
  if (facing !== undefined && inTheWay(ground, model, start)) return undefined;
  const spot = flushAgainst(ground, model, going.target!, side);
  if (!spot) return undefined;
  const course = { ...courseFor(going, spot), slow: gait === 'Charge' ? [] : difficultOn(ground) };
  const isOnSide = (path: Path) =>
    flanksTowards(target, shapeOfBase({ ...start, at: path.at(-1) ?? start.at })).includes(side);
  const nearest = routeToTouch(mover, course, shapeOfBase(target), 0);
  const route = !nearest || isOnSide(nearest.path) ? nearest : routeToTouch(mover, course, edgeOf(target, side), 0);
  return route && isOnSide(route.path) ? { side, facing, ...route } : undefined;
}

const approachTo = (going: Going, side: Flank) =>
  measured(going.ground, `approach ${keyOf(going)} ${side}`, () => approach(going, side));

/** The shortest way to any side that has room. */
function shortest(going: Going): Approach | undefined {
  const [target, base] = [oblongOf(going.ground, going.target!), baseOf(going.ground, going.model)];
  const asTheCrowFlies = gap(base, shapeOfBase(target));
  let best: Approach | undefined;
  for (const side of new Set([...flanksTowards(target, base), ...FLANKS])) {
    if (best && within(best.inches, asTheCrowFlies)) break;
    if (best && best.inches < gap(base, edgeOf(target, side)) - SLIVER) continue;
    const found = approachTo(going, side);
    if (found && (!best || found.inches < best.inches - TOLERANCE)) best = found;
  }
  return best;
}

/** VG-RND-8: a base may square up to its target before it moves, and may then fit a gap that it did not. */
function turningFirst(going: Going, asked: Flank | undefined): Approach | undefined {
  const { facing } = oblongOf(going.ground, going.target!);
  for (const turn of [0, 90]) {
    const ways = (asked ? [asked] : FLANKS).flatMap((side) => approach(going, side, (facing + turn) % 360) ?? []);
    if (ways.length > 0) return ways.reduce((best, each) => (each.inches < best.inches - TOLERANCE ? each : best));
  }
  return undefined;
}

const DIRECT_ENOUGH = 0.25;

/** VG-ENG-4 and VG-ENG-7: a Charge goes straight, or as nearly so as it can. */
function checkDirect(going: Going, path: Path): void {
  const { at } = going.ground.stands[going.model]!;
  const least = path.length > 1 ? shortest(going)?.inches : undefined;
  if (least === undefined || within(pathLength(at, path), least + DIRECT_ENOUGH)) return;
  const reason = `a Charge takes the most direct route, which is ${inchesOf(least)}, and this one is ${inchesOf(pathLength(at, path))}`;
  throw new Refusal('VG-ENG-4', reason, tape(at, path));
}

/** What a move comes to, by every rule that its gait must keep. */
export function checkStride(going: Going, stride: Stride): Move {
  if (going.gait !== 'Charge') return checkMove(going, stride);
  // VG-ENG-4: the target is seen before moving.
  const unseen = sightRefusal(going.ground, going.model, going.target!);
  if (unseen) throw unseen;
  const move = checkMove(going, stride);
  checkDirect(going, stride.paths[0]);
  return move;
}

export function tooFar(gait: Gait, name: string, other: string, away: number, inches: number, span?: Measurement) {
  const reason = `${other} is ${inchesOf(away)} away, and the ${gait} of ${name} is ${inchesOf(inches)}`;
  return new Refusal(RULE_OF[gait], reason, span);
}

function noWay(going: Going, side: Flank | undefined): Refusal {
  const { ground, model, gait, inches } = going;
  const [name, other] = [model, going.target!].map((each) => ground.field.fighters[each]!.name);
  const [rule, span] = [RULE_OF[gait], spanBetween(ground, model, going.target!)];
  const goal = side ? `the ${side} side of ${other}` : other;
  if (!within(span.inches, inches + CONTACT)) return tooFar(gait, name!, other!, span.inches, inches, span);
  if (!(side ? [side] : FLANKS).some((each) => flushAgainst(ground, model, going.target!, each)))
    return new Refusal('VG-ENG-7', `there is no room for ${name} against ${goal}`, span);
  const berth = gait === 'Charge' ? ', staying over 1 inch from other enemies' : '';
  return new Refusal(rule, `${name} has no way to ${goal} within its ${gait} of ${inchesOf(inches)}${berth}`, span);
}

function engage(going: Going, side: Flank | undefined): Stride {
  const { ground, model, gait, inches } = going;
  const unseen = gait === 'Charge' && sightRefusal(ground, model, going.target!);
  if (unseen) throw unseen;
  const near = within(spanBetween(ground, model, going.target!).inches, inches + CONTACT);
  const found = near && ((side ? approachTo(going, side) : shortest(going)) ?? turningFirst(going, side));
  if (!found) throw noWay(going, side);
  const stride = {
    paths: [found.path],
    side: found.side,
    ...(found.facing !== undefined && { facing: found.facing }),
  } as const;
  checkStride(going, stride);
  return stride;
}

/** The legal move that engages the target by the shortest way, or why there is none. */
export function findEngagement({ going, side }: { going: Going; side: Flank | undefined }): Stride | Refusal {
  return measured(going.ground, `engage ${keyOf(going)} ${side}`, () => {
    try {
      return engage(going, side);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
}

/** What a path uses of a move. */
export function costOf(ground: Ground, model: number, path: Path): number {
  return pathCost({ ...oblongOf(ground, model), allowance: 0 }, path, difficultOn(ground));
}

/** VG-MEL-5: where a model stands once it has turned to face an enemy that it touches; nothing if it does not turn. */
export function turnToFace({
  ground,
  model,
  enemy,
}: {
  ground: Ground;
  model: number;
  enemy: number;
}): Stand | undefined {
  const own = oblongOf(ground, model);
  const side = flanksTowards(own, baseOf(ground, enemy))[0]!;
  if (side === 'front') return undefined;
  if (isEnd(side) || own.base.width === own.base.depth) return { at: own.at, facing: facingOut(own, side) };
  const spot = flushAgainst(ground, model, enemy, flanksTowards(oblongOf(ground, enemy), shapeOfBase(own))[0]!);
  const [before, after] = [enemiesTouching(ground, model), spot && enemiesTouching(ground, model, shapeOfBase(spot))];
  return spot && before.every((foe) => after!.includes(foe)) ? { at: spot.at, facing: spot.facing } : undefined;
}
