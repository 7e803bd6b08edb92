import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { isRecord, readOrThrow } from '../../engine/scenario/field-groups.ts';
import { pathsField } from '../../engine/scenario/scenario-fields.ts';
import type { Spot } from '../../engine/scenario/scenario.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf } from '../../engine/wording.ts';
import type { Path } from '../../space/course.ts';
import type { Point } from '../../space/point.ts';
import { isNearAny, spanOf } from '../../space/sliding/body.ts';
import { tiersOf } from './allocation.ts';
import { isEngaged } from './combat.ts';
import { ACTIONS, type Orders, type Pace } from './fields.ts';
import { shed, testLeadership, testToAct } from './leadership.ts';
import { otherCamp, type Unit } from './models.ts';
import { allowanceOf, checkMove, marched, PACE_NAMES } from './moves.ts';
import { closestPair, findPaths } from './pathfinding.ts';
import { fallBack } from './retreats.ts';
import { markFor, sees } from './sight.ts';
import { suppress } from './suppression.ts';
import { OCCASIONS } from './traits.ts';
import { campToAct } from './turn.ts';
import { costOf } from './ways.ts';
import { modelsLeft, type Next, type Sequel, standing, standsOf, stateOf, withState, type World } from './world.ts';
import { join, type Toll, unleash, type Volley } from './wounds.ts';

/** One unit's action in the Action Phase. */
export interface Deed {
  readonly unit: Unit;
  readonly pace: Pace | 'hold';
  readonly target: Unit | undefined;
  readonly paths: readonly Path[] | undefined;
  readonly towards: Point | undefined;
  readonly sequel: Sequel;
}

interface Acting {
  readonly world: World;
  readonly deed: Deed;
}

export const flat = (paths: readonly (readonly Spot[])[]): Path[] =>
  paths.map((path) => path.map(([x, y]): Point => [x, y]));

export function isLocked(world: World, unit: Unit): boolean {
  const enemies = standsOf(world, otherCamp(unit.camp));
  return standing(world, unit.models).some((stand) => isEngaged(stand, enemies));
}

/** WS-ACT-3: each unengaged model with range and sight fires one gun, the deadliest that it has. */
export function volleysAt(world: World, unit: Unit, target: Unit, pace: Pace): Volley[] {
  const volleys: Volley[] = [];
  if (pace === 'at-the-double') return volleys;
  const [marks, enemies] = [standing(world, target.models), standsOf(world, target.camp)];
  for (const stand of standing(world, unit.models)) {
    if (stand.of.guns.length === 0 || isEngaged(stand, enemies)) continue;
    const shots = stand.of.guns.flatMap((gun) => {
      const kind = markFor(world, stand, gun, marks)?.of.kind;
      // WS-ACT-1: an Advance fires half its shots, or all of them with one-handed weapons.
      const dice = gun.weapon.shots / (pace === 'advance' && gun.weapon.hands === 2 ? 2 : 1);
      return kind ? [{ gun, kind, dice }] : [];
    });
    const worth = ({ gun, kind, dice }: (typeof shots)[number]) =>
      dice * gun.against(kind, OCCASIONS.openFire).deadliness;
    const [best] = shots.sort((a, b) => worth(b) - worth(a));
    if (best) join(volleys, stand, best.gun, best.kind, best.dice);
  }
  for (const volley of volleys) volley.dice = Math.ceil(volley.dice);
  return volleys;
}

function afterFire(ref: Referee, world: World, toll: Toll, { target, sequel }: Deed): Next {
  return sequel(suppress(ref, world, [target!], toll.dead.length > 0, toll.count));
}

export function openFire(ref: Referee, { world, deed }: Acting): Next {
  const { unit, target, pace } = deed;
  const volleys = target && pace !== 'hold' ? volleysAt(world, unit, target, pace) : [];
  if (!target || volleys.length === 0) return deed.sequel(world);
  ref.note('WS-ACT-3', () => `${unit.name} shoots at ${target.name}`);
  const [occasion, victims] = [OCCASIONS.openFire, tiersOf(world, standing(world, target.models), [])];
  return unleash(world, { volleys, occasion, victims, beyond: undefined, brief: true, rest: deed, finish: afterFire });
}

const PATHS = pathsField('inches');

function choosePaths(ref: Referee, world: World, unit: Unit, pace: Pace, goal: Point | Unit): readonly Path[] {
  const pick = () => ({ paths: ref.survey(findPaths, { world, unit, pace, goal }) });
  return ref.choose<{ readonly paths: readonly Path[] }>({
    name: 'paths',
    rule: 'WS-ACT-1',
    side: unit.side,
    prompt: () => `Which way does ${unit.name} go?`,
    policy: 'Shortest way: a unit sent at an enemy brings as many models into contact as it can.',
    routine: true,
    moves: { unit: unit.name, distance: allowanceOf(unit.models[0]!, pace) },
    world,
    pick,
    options: () => [{ answer: pick(), label: 'The shortest way' }],
    vet(answer) {
      const paths = flat(readOrThrow(PATHS, isRecord(answer) ? answer.paths : answer, ['paths']) ?? []);
      checkMove(world, unit, pace, paths);
      return { paths };
    },
  }).paths;
}

function move(ref: Referee, { world, deed }: Acting): Next {
  const { unit, pace, target } = deed;
  if (pace === 'hold') {
    ref.note('WS-ACT-1', () => `${unit.name} holds`);
    return deed.sequel(world);
  }
  const goal = deed.towards ?? (pace === 'open-fire' ? undefined : target);
  const paths = deed.paths ?? (goal ? choosePaths(ref, world, unit, pace, goal) : []);
  const own = standing(world, unit.models);
  const furthest = () => Math.max(0, ...paths.map((path, index) => costOf(world, own[index]!, path)));
  const moves = paths.some((path) => path.length > 0);
  ref.note(
    'WS-ACT-1',
    () => `${unit.name}: ${PACE_NAMES[pace]}${moves ? `, moving up to ${inchesOf(furthest())}` : ''}`,
  );
  if (!moves) return go(openFire, { world, deed });
  ref.cite('WS-ACT-2');
  const after = marched(world, unit, paths);
  // WS-CC-1: a move that brings any model within combat range starts a combat.
  const [enemies, range] = [standsOf(world, otherCamp(unit.camp)), world.options['combat-range']];
  if (!standing(after, unit.models).some((stand) => isNearAny(stand, enemies, range)))
    return go(openFire, { world: after, deed });
  ref.note('WS-CC-1', () => `${unit.name} is within ${inchesOf(range)} of the enemy, and starts a combat`);
  const started = 1 + Math.max(...world.states.map((state) => state.started));
  return go(openFire, { world: withState(after, unit, { started }), deed });
}

/** WS-ACT-1: a unit with markers first tests Leadership. It sheds one for each success; or else one, and falls back. */
export function takeAction(ref: Referee, { world, deed }: Acting): Next {
  const { unit } = deed;
  const { markers } = stateOf(world, unit);
  if (markers === 0) return go(move, { world, deed });
  const successes = ref.call(testLeadership, testToAct(unit, markers));
  if (successes > 0) return go(move, { world: shed(ref, world, unit, successes, 'WS-ACT-1'), deed });
  ref.note('WS-ACT-1', () => `${unit.name} fails, and gives ground in place of its action`);
  return deed.sequel(fallBack(ref, shed(ref, world, unit, 1, 'WS-ACT-1'), unit));
}

/** Why a unit that opens fire from here has no shot, if it has none. */
export function noShotRefusal(world: World, unit: Unit, target: Unit): Refusal | undefined {
  if (volleysAt(world, unit, target, 'open-fire').length > 0) return undefined;
  const [own, marks] = [standing(world, unit.models), standing(world, target.models)];
  const [from, to, inches] = closestPair(own, marks);
  const reason = own.some((stand) => marks.some((mark) => sees(world, stand, mark)))
    ? `${target.name} is ${inchesOf(inches)} away, and no gun of ${unit.name} has range and sight`
    : undefined;
  return new Refusal(
    reason ? 'WS-ACT-3' : 'WS-TER-2',
    reason ?? `${unit.name} cannot see ${target.name}`,
    spanOf(from, to),
  );
}

const AIMS = ['paths', 'towards', 'target'];
export const TAKES = Object.fromEntries(ACTIONS.map((pace) => [pace, AIMS]));

function checkKeys({ do: pace, paths, towards, target, facing }: Orders): void {
  if (facing !== undefined) throw new InputError('WarStrike has no facing, so an action takes none');
  if (paths && towards) throw new InputError('give "paths" or "towards", not both');
  if (pace !== 'hold' && (paths ?? towards ?? target) === undefined)
    throw new InputError(`"${pace}" needs "paths", "towards" or a "target"`);
}

export function act(world: World, orders: Orders): Next {
  checkKeys(orders);
  const { field } = world;
  const [unit, pace] = [field.unit(orders.unit), orders.do as Deed['pace']];
  const target = orders.target === undefined ? undefined : field.unit(orders.target);
  if (modelsLeft(world, unit) === 0) throw new Refusal('WS-ACT-1', `${unit.name} is destroyed`);
  if (stateOf(world, unit).activated) throw new Refusal('WS-ACT-1', `${unit.name} has already acted this turn`);
  if (unit.camp !== campToAct(world))
    throw new Refusal('WS-ACT-1', `it is the turn of ${field.sides[otherCamp(unit.camp)]} to act`);
  if (target?.camp === unit.camp) throw new Refusal('WS-ACT-3', `${target.name} is not an enemy of ${unit.name}`);
  if (target && modelsLeft(world, target) === 0) throw new Refusal('WS-ACT-3', `${target.name} is destroyed`);
  const paths = orders.paths && flat(orders.paths);
  if (pace !== 'hold') {
    // WS-ACT-2: a unit in contact with an enemy waits for the Close Combat Phase.
    if (isLocked(world, unit)) {
      const [from, to] = closestPair(standing(world, unit.models), standsOf(world, otherCamp(unit.camp)));
      throw new Refusal(
        'WS-ACT-2',
        `${unit.name} is engaged with ${to.of.unit.name}, and can only hold`,
        spanOf(from, to),
      );
    }
    const after = paths ? checkMove(world, unit, pace, paths) : world;
    const refusal = pace === 'open-fire' && target && !orders.towards && noShotRefusal(after, unit, target);
    if (refusal) throw refusal;
  }
  const { towards } = orders;
  const begun = { ...withState(world, unit, { activated: true }), active: otherCamp(unit.camp) };
  return go(takeAction, { world: begun, deed: { unit, pace, target, paths, towards, sequel: end } });
}
