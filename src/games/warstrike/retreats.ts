import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Path } from '../../space/course.ts';
import { type Point, within } from '../../space/point.ts';
import { awayFrom, inchesBetween, inContact, isNear, isNearAny, nearestTo } from '../../space/sliding/body.ts';
import { shoved, type Shoved } from '../../space/sliding/shove.ts';
import { type Fray, isEngaged } from './combat.ts';
import { otherCamp, type Unit } from './models.ts';
import { type Manner, measured, surroundings, takeWay, type Way, wholeWay } from './ways.ts';
import { type Stand, standing, standsOf, stateOf, without, type World } from './world.ts';

const policy =
  'Straight away: a model that gives ground takes the straightest way that goes the whole distance, and those that run keep abreast.';
const RETREAT: Manner = { name: 'retreat', verb: 'retreats', rule: 'WS-LD-6', policy };
const RUN: Manner = { name: 'retreat', verb: 'runs', rule: 'WS-LD-7', policy };
const WITHDRAW: Manner = { name: 'retreat', verb: 'withdraws', rule: 'WS-CC-12', policy };
const FALL_BACK: Manner = { name: 'retreat', verb: 'falls back', rule: 'WS-ACT-1', policy };

/** Directly away from some enemies, the nearer counting for more. */
export function awayFromAll(stand: Stand, enemies: readonly Stand[]): Point {
  if (enemies.length === 1) return awayFrom(stand, enemies[0]!);
  let [x, y] = [0, 0];
  for (const enemy of enemies) {
    const dx = stand.x - enemy.x;
    const dy = stand.y - enemy.y;
    const square = dx * dx + dy * dy;
    x += dx / square;
    y += dy / square;
  }
  const length = Math.sqrt(x * x + y * y);
  return length > 1e-9 ? [x / length, y / length] : awayFrom(stand, enemies[0]!);
}

/** Those at the back go first, to make room. */
function rearFirst(stands: readonly Stand[], enemies: readonly Stand[]): Stand[] {
  const gaps = stands.map((stand) => ({ stand, gap: inchesBetween(stand, nearestTo(stand, enemies)!) }));
  return gaps.sort((a, b) => b.gap - a.gap).map(({ stand }) => stand);
}

function flightOf(
  world: World,
  body: Stand,
  inches: number,
  enemies: readonly Stand[],
  from: readonly Stand[],
  heading = awayFromAll(body, enemies),
): Shoved {
  const shove = {
    body,
    inches,
    heading,
    from,
    alsoFrom: from.length < enemies.length ? enemies : [],
  };
  return shoved(shove, surroundings(world, body.of.camp, true));
}

/** WS-LD-8 destroys runners that fan out, so all take one heading, but for any whose own way is over 60° off it. */
function abreast(stands: readonly Stand[], enemies: readonly Stand[]): Point[] {
  const own = stands.map((stand) => awayFromAll(stand, enemies));
  const [x, y] = own.reduce((sum, each) => [sum[0] + each[0], sum[1] + each[1]], [0, 0]);
  const length = Math.sqrt(x * x + y * y);
  return own.map((each) => (each[0] * x + each[1] * y > length / 2 + 1e-9 ? [x / length, y / length] : each));
}

/** The enemies that a running model may not close on: those that it touches, or else the nearest. */
function pursuers(stand: Stand, enemies: readonly Stand[]): Stand[] {
  const touching = enemies.filter((enemy) => inContact(stand, enemy));
  return touching.length > 0 ? touching : [nearestTo(stand, enemies)!];
}

/** WS-LD-7: as directly away as it can, so it must gain about as much ground as the straightest way does. */
function asDirectly(way: Way, path: Path): void {
  wholeWay(way, path);
  const { stand, from, usual, manner } = way;
  const gain = (taken: Path) => inchesBetween(stand.movedTo(taken.at(-1) ?? stand.at), from[0]!);
  if (gain(path) < gain(usual) - 0.5)
    throw new Refusal(manner.rule, `${stand.of.label} can get more directly away than this`, measured(stand, path));
}

/** The moves of a unit that has failed its Leadership test. */
export function giveGround(ref: Referee, { world: before, combat }: Fray, unit: Unit): World {
  const runs = combat.running.includes(unit);
  const { markers } = stateOf(before, unit);
  const enemies = standing(before, combat.members[otherCamp(unit.camp)]);
  if (enemies.length === 0 || (!runs && markers === 0)) return before;
  const own = standing(before, combat.members[unit.camp]).filter(({ of }) => of.unit === unit);
  // WS-LD-10: engaged models stay, unless the option says otherwise.
  const free = own.filter((stand) => !isEngaged(stand, enemies));
  if (free.length < own.length) ref.cite('WS-LD-10');
  const everyEnemy = standsOf(before, otherCamp(unit.camp));
  let world = before;
  const movers = rearFirst(before.options['failed-engaged'] === 'stay' ? free : own, enemies);
  const headings = runs ? abreast(movers, enemies) : [];
  for (const [index, stand] of movers.entries()) {
    // WS-LD-6: 1 inch a marker, and no closer to any enemy. WS-LD-7: its full Move.
    const most = runs ? stand.of.profile.need('move') : markers;
    const from = runs ? pursuers(stand, enemies) : everyEnemy;
    const usual = flightOf(world, stand, most, enemies, from, headings[index]).path;
    const manner = runs ? RUN : RETREAT;
    world = takeWay(ref, {
      world,
      stand,
      manner,
      most,
      from,
      shy: manner.rule,
      usual,
      demand: runs ? asDirectly : wholeWay,
    });
  }
  return world;
}

/** WS-LD-8: a model that has run out of the combat is destroyed if it is not then in coherency. */
export function loseStragglers(ref: Referee, world: World, unit: Unit, gone: readonly Stand[]): World {
  if (gone.length === 0) return world;
  ref.cite('WS-LD-8');
  if (stateOf(world, unit).startingModels === 1) return world;
  const [coherency, fellows] = [unit.commonest.need('leadership'), standing(world, unit.models)];
  const alone = gone.filter((stand) => !fellows.some((other) => other !== stand && isNear(stand, other, coherency)));
  for (const { of } of alone)
    ref.note('WS-LD-8', () => `${of.label} has left the combat out of coherency, and is lost`);
  return without(
    world,
    alone.map(({ of }) => of),
    'coherency',
  );
}

const TRIES = [1, 1.5, 2.5, 4];

function outOfRange(way: Way, path: Path): void {
  const { world, stand, usual } = way;
  const enemies = standsOf(world, otherCamp(stand.of.camp));
  if (!isNearAny(stand.movedTo(path.at(-1) ?? stand.at), enemies, world.options['combat-range'])) return;
  if (JSON.stringify(path) === JSON.stringify(usual)) return;
  throw new Refusal('WS-CC-12', `${stand.of.label} must withdraw out of combat range`, measured(stand, path));
}

/** WS-CC-12: after a stalemate the first attacker withdraws out of range, or as far as it can. */
export function withdraw(ref: Referee, { world: before, combat }: Fray): World {
  const { first } = combat.terms;
  const [range, enemies] = [before.options['combat-range'], standsOf(before, otherCamp(first))];
  let world = before;
  for (const stand of rearFirst(standing(before, combat.members[first]), enemies)) {
    const [near, from] = [enemies.filter((enemy) => isNear(stand, enemy, range)), pursuers(stand, enemies)];
    const needed = range + 0.1 - inchesBetween(stand, from[0]!);
    let usual: Path = [];
    for (const times of TRIES) {
      usual = flightOf(world, stand, needed * times, near, from).path;
      if (!isNearAny(stand.movedTo(usual.at(-1) ?? stand.at), enemies, range)) break;
    }
    const most = needed * TRIES.at(-1)!;
    world = takeWay(ref, { world, stand, manner: WITHDRAW, most, from, shy: 'WS-CC-12', usual, demand: outOfRange });
  }
  return world;
}

/** WS-ACT-1: a unit that fails its test falls back its Move, and is removed if that reaches the table's edge. */
export function fallBack(ref: Referee, before: World, unit: Unit): World {
  const enemies = standsOf(before, otherCamp(unit.camp));
  const own = standing(before, unit.models);
  if (enemies.length === 0) return before;
  const order = rearFirst(own, enemies);
  // All go the same way, which keeps the unit together.
  const heading = awayFromAll(order.at(-1)!, enemies);
  const { size } = before.field.surfaces;
  let world = before;
  for (const stand of order) {
    const [most, from] = [stand.of.profile.need('move'), pursuers(stand, enemies)];
    const shove = { body: stand, inches: most, heading, from, alsoFrom: [], stopsAtTable: true };
    const { path: usual, brink } = shoved(shove, surroundings(world, unit.camp, true));
    const { minX, minY, maxX, maxY } = stand.movedTo(usual.at(-1) ?? stand.at).shape;
    const room = size ? Math.min(minX, minY, size[0] - maxX, size[1] - maxY) : Infinity;
    if (brink?.edge.kind === 'table' || (usual.length > 0 && within(room, 0))) {
      ref.note('WS-ACT-1', () => `${unit.name} falls back to the edge of the table, and is removed`);
      return without(world, unit.models, 'rout');
    }
    world = takeWay(ref, { world, stand, manner: FALL_BACK, most, from, shy: 'WS-ACT-1', usual, demand: asDirectly });
  }
  return world;
}
