import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { inchesOf } from '../../engine/wording.ts';
import { type Point, stepped, within } from '../../space/point.ts';
import { routeToTouch } from '../../space/routes/route-to-touch.ts';
import { gap, type Shape, shapeOf } from '../../space/shape.ts';
import { advance } from '../../space/units/advance.ts';
import { checkStride, costOf } from './engaging.ts';
import type { Edge } from './fields.ts';
import { enemiesTouching, oblongOf, shapeOfBase } from './ground.ts';
import { removed } from './models.ts';
import { checkPath, courseFor, type Going, moverOf, type Stride, tape } from './movement.ts';
import { choosePath, makeMove } from './moves.ts';
import { isInspired, testNerve } from './nerve.ts';
import { asFarAs } from './routes.ts';
import { isEngaged, marked, warbandOf, withModel, type World } from './world.ts';

export const OUTWARDS: Readonly<Record<Edge, Point>> = { bottom: [0, -1], top: [0, 1], left: [-1, 0], right: [1, 0] };

interface Flight {
  readonly going: Going;
  readonly edge: Edge;
}

const FAR = 100_000;

/** The edge as a line. A bare table has none, so one is imagined well beyond the move. */
function lineOf({ going: { ground, model, inches }, edge }: Flight): Shape {
  const { size } = ground.field;
  const { base, at } = oblongOf(ground, model);
  const [x, y] = stepped(at, OUTWARDS[edge], 5 * inches + base.width + base.depth);
  const [across, along] = [edge === 'left' || edge === 'right', size ?? [x + FAR, y + FAR]];
  const place = size ? { bottom: 0, top: size[1], left: 0, right: size[0] }[edge] : across ? x : y;
  const ends = [size ? 0 : -FAR, along[across ? 1 : 0]];
  return shapeOf(
    ends.map((end): Point => (across ? [place, end] : [end, place])),
    0,
  );
}

function inchesToEdge(flight: Flight, { paths: [path] }: Stride): number {
  const start = oblongOf(flight.going.ground, flight.going.model);
  return gap(shapeOfBase({ ...start, at: path.at(-1) ?? start.at }), lineOf(flight));
}

/** VG-NRV-5: by the most direct path round terrain and enemies, as far as it can. */
function findFlight(flight: Flight): Stride {
  const { going, edge } = flight;
  const [mover, course] = [moverOf(going), courseFor(going)];
  const route = routeToTouch({ ...mover, allowance: Infinity }, course, lineOf(flight), 0);
  // One that leaves the table needs no room to stand in.
  if (route && within(costOf(going.ground, going.model, route.path), going.inches)) return { paths: [route.path] };
  const path = route?.path ?? advance([mover], course, stepped(mover.at, OUTWARDS[edge], going.inches))[0]!;
  return asFarAs(going, path);
}

const DIRECT_ENOUGH = 0.25;

/** A player may steer a flight, so long as it ends as near to the edge. */
function checkFlight(flight: Flight, stride: Stride): void {
  const { going } = flight;
  const { ground, model, inches } = going;
  const [start, [path], { name }] = [oblongOf(ground, model), stride.paths, ground.field.fighters[model]!];
  const [least, left] = [inchesToEdge(flight, findFlight(flight)), inchesToEdge(flight, stride)];
  const refuse = (rule: string, reason: string) => new Refusal(rule, reason, tape(start.at, path));
  if (!within(left, within(least, 0) ? 0 : least + DIRECT_ENOUGH))
    throw refuse('VG-NRV-5', `${name} would end ${inchesOf(left - least)} further from its edge than it can get`);
  if (within(left, 0) && within(costOf(ground, model, path), inches)) return checkPath(going, moverOf(going), path);
  const { stand } = checkStride(going, stride);
  if (stand.facing !== start.facing || enemiesTouching(ground, model, shapeOfBase({ ...start, ...stand })).length > 0)
    throw refuse('VG-NRV-9', `${name} must keep its facing, and stop short of any enemy`);
}

/** VG-NRV-5: it goes up to twice its Speed; or stands, and goes up to its Speed. */
export function fallBack(ref: Referee, before: World, model: number): World {
  const { who, down } = before.models[model]!;
  if (down) ref.note('VG-NRV-5', () => `${who.name}: stands up to fall back`);
  const world = marked(before, model, { down: false });
  if (!world.ground) {
    ref.note('VG-NRV-5', () => `${who.name}: falls back`);
    return world;
  }
  const inches = down ? who.speed : 2 * who.speed;
  const going: Going = { ground: world.ground, model, gait: 'Fallback', inches, target: undefined };
  const flight = { going, edge: warbandOf(world, who.side).edge! };
  ref.cite('VG-NRV-9');
  const find = () => ref.survey(findFlight, flight);
  const stride = choosePath(ref, going, 'VG-NRV-5', find, (given) => checkFlight(flight, given));
  if (!within(inchesToEdge(flight, stride), 0))
    return { ...world, ground: makeMove(ref, going, stride, 'VG-NRV-5').ground };
  ref.cite('VG-NRV-5');
  ref.note('VG-NRV-7', () => `${who.name}: falls back to the ${flight.edge} edge, and leaves the game`);
  return withModel(world, removed(world.models[model]!));
}

/** VG-NRV-3: an unengaged model of a broken warband must check. */
export function mustCheck(world: World, model: number): boolean {
  return warbandOf(world, world.models[model]!.who.side).broken && !isEngaged(world, model);
}

/** VG-NRV-3: a Fallback Check on this model's Nerve. */
export function holds(ref: Referee, world: World, model: number, inspired: readonly string[]): boolean {
  const { who } = world.models[model]!;
  const passed = ref.call(testNerve, {
    who,
    rule: 'VG-NRV-3',
    label: 'for a Fallback Check',
    inspired: isInspired(world, who, inspired),
    belowZero: 0,
    bearing: { own: [who.traits], enemy: [], circumstances: ['fallback'] },
  });
  ref.note('VG-NRV-3', () => `${who.name}: ${passed ? 'holds' : 'fails its Fallback Check'}`);
  return passed;
}
