import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf, suggestion } from '../../engine/wording.ts';
import { pathLength, type Point } from '../../space/point.ts';
import { leastGap } from '../../space/shape.ts';
import { longRefusal, spending } from './activation.ts';
import { chargeGoing, checkCharge, declareCharge, findApproach, type Pace } from './charging.ts';
import { spanBetween } from './contact.ts';
import { type Going, paceOf } from './course.ts';
import type { Orders } from './fields.ts';
import { entryRefusal, placesInside } from './garrisons.ts';
import { bodiesOf, type Ground, pieceHeld } from './ground.ts';
import { checkCoherency, chooseMarch, notClear, scattered } from './movement.ts';
import { findAdvance, findFlight, findRegroup } from './pathfinding.ts';
import { checkPaths, type March, marched } from './paths.ts';
import { takeTokens } from './suppression.ts';
import { carries, slowestSpeed, type Unit } from './units.ts';
import { disengaging, type Next, withUnits, type World } from './world.ts';

/** A move that has been found legal: with the player's paths, or with what the engine is to find paths for. */
interface Move {
  readonly world: World;
  readonly going: Going;
  readonly kind: 'move' | 'disengage';
  readonly couldDouble: boolean;
  readonly given?: March;
  readonly found?: March;
  readonly towards?: Point;
}

function checkMove({ going, kind, couldDouble }: Omit<Move, 'world'>, march: March): void {
  const after = checkPaths(going, march);
  const refusal = kind === 'disengage' && notClear(after, going.unit, 'WP-ACT-5');
  if (refusal) throw refusal;
  checkCoherency(going, after, couldDouble);
}

function makeMove(ref: Referee, move: Move): Next {
  const { world, going, kind, towards } = move;
  const unit = world.units[going.unit]!;
  const { name, side } = unit.roster;
  const march =
    move.given ??
    chooseMarch(ref, {
      rule: 'WP-MOVE-2',
      side,
      prompt: `Where to move ${name}?`,
      going,
      world,
      find: () => move.found ?? ref.survey(findAdvance, { going, towards: towards! }),
      check: (own) => checkMove(move, own),
    });
  const ground = marched(going.ground, going.unit, march);
  const [left, entered] = [pieceHeld(going.ground, going.unit), pieceHeld(ground, going.unit)];
  if (entered && entered !== left) ref.note('WP-TER-9', () => `${name}: into ${entered.name}`);
  else if (left && !entered) ref.note('WP-TER-10', () => `${name}: out of ${left.name}`);
  else {
    ref.note(kind === 'disengage' ? 'WP-ACT-5' : 'WP-MOVE-1', () => {
      const lengths = march.paths.map((path, index) =>
        pathLength(
          going.ground.stands[going.unit]![index]!.at,
          path.map(([x, y]) => [x, y]),
        ),
      );
      return `${name}: a ${kind === 'disengage' ? 'Disengage' : going.double ? 'Double Move' : 'Move'} of ${inchesOf(Math.max(...lengths))}`;
    });
  }
  if (kind === 'move') return end({ ...world, ground });
  return end(disengaging(withUnits({ ...world, ground }, takeTokens(ref, unit, 1, 'WP-ACT-5')), going.unit));
}

/** The player's paths. Those for models already lost may be left in, so that a script need not know who fell. */
function givenMarch(ground: Ground, { roster }: Unit, { paths, facing }: Orders): March | undefined {
  const stands = ground.stands[roster.index]!;
  if (!paths) return undefined;
  const alive = paths.length === roster.models.length ? stands.map(({ model }) => paths[model]!) : paths;
  return { paths: alive, ...(facing !== undefined && { facing }) };
}

function orderCharge(world: World, unit: Unit, target: Unit, pace: Pace, given: March | undefined): Next {
  const [ground, attacker, defender] = [world.ground!, unit.roster.index, target.roster.index];
  const planned = given && { march: given, models: ground.stands[attacker]!.map(({ model }) => model) };
  if (given) checkCharge(chargeGoing(ground, attacker, defender, pace), given);
  else if (!findApproach({ ground, attacker, defender, paces: [pace], planned })) {
    const span = spanBetween(ground, attacker, defender);
    const allowed = inchesOf(paceOf(slowestSpeed(unit), pace === 'double-move'));
    throw new Refusal(
      'WP-CHG-1',
      `${target.roster.name} is ${inchesOf(span.inches)} away, and no legal move of ${allowed} reaches it`,
      span,
    );
  }
  return go(declareCharge, {
    world,
    attacker,
    defender,
    distance: 0,
    obstacle: false,
    toTheFinish: false,
    paces: [pace],
    planned,
  });
}

/** WP-TER-9: paths into the piece that is named, or else into the nearest. */
function findEntry(going: Going, name: string | undefined): March {
  const { ground, unit } = going;
  if (!ground.field.rosters[unit]!.variant.garrisons)
    throw new Refusal('WP-TER-9', 'in this game, models walk into terrain by an ordinary move');
  const pieces = ground.field.pieces.filter(({ kind }) => kind === 'defensible');
  const bodies = bodiesOf(ground, unit);
  const [piece] = pieces
    .filter((each) => name === undefined || each.name === name)
    .toSorted((a, b) => leastGap(a.shape, bodies) - leastGap(b.shape, bodies));
  if (!piece && name !== undefined)
    throw new InputError(
      `no defensible terrain is called "${name}"; ${suggestion(
        name,
        pieces.map((each) => each.name),
      )}`,
    );
  if (!piece) throw new Refusal('WP-TER-9', 'there is no defensible terrain to enter');
  const refusal = entryRefusal(going, piece);
  const places = refusal ? undefined : placesInside(going, piece);
  if (!places) throw refusal ?? new Refusal('WP-TER-9', `the unit does not all fit inside ${piece.name}`);
  return { paths: places.map((place) => [place]) };
}

/** A Move or a Double Move: a charge if it has a target (WP-CHG-1). */
export function orderMove(before: World, unit: Unit, orders: Orders, target: Unit | undefined): Next {
  const double = orders.do === 'double-move';
  const world = spending(before, unit, 'a Double Move', double ? 'long' : 'short', !double);
  const ground = world.ground!;
  const given = givenMarch(ground, unit, orders);
  if (target) return orderCharge(world, unit, target, double ? 'double-move' : 'move', given);
  const going = { ground, unit: unit.roster.index, double, engaging: [] };
  const move = { world, going, kind: 'move', couldDouble: !longRefusal(before, unit, 'a Double Move') } as const;
  const { towards } = orders;
  const regrouping = scattered(ground, going.unit, 'WP-MOVE-4') !== undefined;
  const entering = orders.do === 'enter' || orders.terrain !== undefined;
  if (!given && !entering && !regrouping) {
    if (towards) return go(makeMove, { ...move, towards });
    throw new InputError('a move needs "paths", a "target" to charge, or a point to go "towards"');
  }
  const found = given ? undefined : entering ? findEntry(going, orders.terrain) : findRegroup(going);
  checkMove(move, (given ?? found)!);
  return go(makeMove, { ...move, given, found });
}

/** WP-ACT-5: a Disengage is long: a Move that ends over 1 inch from every enemy, for one suppression token. */
export function orderDisengage(before: World, unit: Unit, orders: Orders): Next {
  const { name, index } = unit.roster;
  const holder = unit.marks.engaged.map((enemy) => before.units[enemy]!).find((enemy) => carries(enemy, 'Tenacious'));
  if (holder) throw new Refusal('WP-TRT-7', `${name} cannot Disengage from ${holder.roster.name}, which is Tenacious`);
  const world = spending(before, unit, 'a Disengage', 'long');
  const going = { ground: world.ground!, unit: index, double: false, engaging: [], leaving: unit.marks.engaged };
  const move = { world, going, kind: 'disengage', couldDouble: false } as const;
  const given = givenMarch(going.ground, unit, orders);
  const found = given ? undefined : findFlight({ going, from: unit.marks.engaged });
  const march = given ?? found;
  if (!march) throw new Refusal('WP-ACT-5', `${name} has nowhere to go that is over 1 inch from every enemy`);
  checkMove(move, march);
  return go(makeMove, { ...move, given, found });
}
