import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { sidesFrom } from '../../engine/scenario/scenario.ts';
import { end, go, withWorld, worldOf } from '../../engine/steps.ts';
import type { Orders } from './fields.ts';
import { scattered } from './movement.ts';
import { isGrounded, isSuppressed, recover, supportFor } from './suppression.ts';
import { has, isDestroyed, marked, NO_MARKS, type Unit } from './units.ts';
import { type Activation, type Next, withUnits, type World } from './world.ts';

export const isReady = (unit: Unit): boolean => !isDestroyed(unit) && !unit.marks.activated && !unit.marks.overwatch;

/** The activation that still has actions left, if any. */
export function openActivation({ activation, units }: World): Activation | undefined {
  return activation && activation.left > 0 && !isDestroyed(units[activation.unit]!) ? activation : undefined;
}

const sidesIn = ({ units }: World) => units.map(({ roster }) => roster.side);

/** WP-ACT-4: sides take turns, and a side with no unit left to activate passes. */
export function sideToAct(world: World): string | undefined {
  const open = openActivation(world);
  if (open) return world.units[open.unit]!.roster.side;
  return sidesFrom(sidesIn(world), world.side).find((side) =>
    world.units.some((unit) => unit.roster.side === side && isReady(unit)),
  );
}

/** WP-ACT-4: the turn ends when every unit is marked, and the marks are then cleared. */
export function endTurn(ref: Referee, { world }: { readonly world: World }): Next {
  ref.note('WP-ACT-4', () => `Turn ${world.turn} ends`);
  const units = world.units.map((unit) => ({
    ...unit,
    marks: { ...NO_MARKS, engaged: unit.marks.engaged, overloaded: unit.marks.overloaded },
  }));
  return end({ ...world, units, turn: world.turn + 1, activation: undefined });
}

export function next(world: World): { side: string } | { upkeep: Next } {
  const side = sideToAct(world);
  return side === undefined ? { upkeep: go(endTurn, { world }) } : { side };
}

/** A script need not end one unit's activation before it goes on to another. */
export function prelude(world: World, { unit }: Orders): Orders | undefined {
  const active = world.units[openActivation(world)?.unit ?? -1]?.roster.name;
  return active === undefined || active === unit ? undefined : { unit: active, do: 'end' };
}

/** WP-TRT-4: Headstrong removes a token on activating. */
export const roused = (unit: Unit): Unit =>
  unit.tokens > 0 && has(unit, 'Headstrong') ? { ...unit, tokens: unit.tokens - 1 } : unit;

/** The world with this unit's activation begun, before its WP-SUP-3 roll. */
export function activating(world: World, unit: Unit): World {
  const { index, name, side } = unit.roster;
  const [open, toAct] = [openActivation(world), sideToAct(world)];
  if (isDestroyed(unit)) throw new Refusal('WP-ACT-4', `${name} is destroyed`);
  if (open) throw new Refusal('WP-ACT-4', `${world.units[open.unit]!.roster.name} must end its activation first`);
  if (world.activation?.unit === index)
    throw new Refusal('WP-ACT-1', `${name} has used its activation: one long action or two short ones`);
  if (unit.marks.overwatch)
    throw new Refusal('WP-ACT-6', `${name} is on overwatch, and does not activate again this turn`);
  if (unit.marks.activated) throw new Refusal('WP-ACT-4', `${name} has already been activated this turn`);
  if (side !== toAct) throw new Refusal('WP-ACT-4', `it is the turn of ${toAct} to activate a unit`);
  const begun = withUnits(world, marked(roused(unit), { activated: true }));
  return {
    ...begun,
    side: sidesFrom(sidesIn(world), side)[1] ?? side,
    activation: { unit: index, left: 2, moved: false },
  };
}

interface Beginning {
  readonly world: World;
  readonly unit: number;
  readonly headstrong: boolean;
  readonly action: Next;
}

/** WP-SUP-3 comes before the first action, which was checked without it (WP-ACT-8). */
function beginActivation(ref: Referee, { world, unit, headstrong, action }: Beginning): Next {
  const { name } = world.units[unit]!.roster;
  ref.note('WP-ACT-4', () => `${name}: activated`);
  if (headstrong) ref.note('WP-TRT-4', () => `${name}: Headstrong removes a token`);
  return withWorld(action, withUnits(world, recover(ref, world.units[unit]!)));
}

export function firstAction(before: Unit, action: Next): Next {
  const headstrong = roused(before) !== before;
  return go(beginActivation, { world: worldOf(action), unit: before.roster.index, headstrong, action });
}

const isMovement = ({ do: name }: Orders) => name === 'move' || name === 'double-move' || name === 'enter';

export function groundedRefusal(world: World, unit: Unit): Refusal | undefined {
  if (!isGrounded(unit, supportFor(world, unit))) return undefined;
  return new Refusal('WP-SUP-1', `${unit.roster.name} is grounded by ${unit.tokens} tokens, and can only Rally`);
}

/** WP-ACT-3: an engaged unit can neither shoot nor be shot at. */
export function engagedRefusal(shooter: Unit, target?: Unit): Refusal | undefined {
  const engaged = [shooter, target].find((unit) => unit && unit.marks.engaged.length > 0);
  const what = engaged === shooter ? 'shoot' : 'be shot at';
  return engaged && new Refusal('WP-ACT-3', `${engaged.roster.name} is engaged, and cannot ${what}`);
}

/** WP-ACT-7: being grounded comes first, then being engaged, then coherency. */
export function checkDuties(world: World, unit: Unit, orders: Orders): void {
  const { name, index } = unit.roster;
  const fresh = world.activation?.left === 2;
  const grounded = groundedRefusal(world, unit);
  if (grounded && orders.do !== 'rally' && orders.do !== 'end') throw grounded;
  if (grounded) return;
  if (orders.do === 'end' && !fresh) return;
  if (unit.marks.engaged.length > 0) {
    if (orders.do === 'assault' || orders.do === 'disengage') return;
    if (orders.do === 'shoot' || orders.do === 'blaze-away') throw engagedRefusal(unit)!;
    throw new Refusal('WP-ACT-5', `${name} is engaged, and must make an Assault or Disengage`);
  }
  if (orders.do === 'assault' || orders.do === 'disengage') throw new Refusal('WP-ACT-5', `${name} is not engaged`);
  const refusal = fresh && !isMovement(orders) && world.ground && scattered(world.ground, index, 'WP-MOVE-4');
  if (refusal)
    throw new Refusal(refusal.rule, `${name} must first move into coherency: ${refusal.reason}`, refusal.measurement);
}

/** Why a unit cannot take a long action now, if it cannot. */
export function longRefusal(world: World, unit: Unit, what: string): Refusal | undefined {
  const { name } = unit.roster;
  if ((world.activation?.left ?? 2) < 2)
    return new Refusal('WP-ACT-1', `${what} is a long action, and ${name} has only a short one left`);
  if (!isSuppressed(unit, supportFor(world, unit))) return undefined;
  return new Refusal('WP-SUP-1', `${what} is a long action, and ${name} is suppressed by ${unit.tokens} tokens`);
}

/** WP-ACT-1: an activation is one long action or two short ones. WP-ACT-2: a Move cannot follow a Move. */
export function spending(world: World, unit: Unit, what: string, length: 'short' | 'long', isMove = false): World {
  const activation = world.activation!;
  const refusal = length === 'long' && longRefusal(world, unit, what);
  if (refusal) throw refusal;
  if (isMove && activation.moved)
    throw new Refusal('WP-ACT-2', `${unit.roster.name} has just moved, and a Move cannot follow a Move`);
  return { ...world, activation: { ...activation, left: length === 'long' ? 0 : activation.left - 1, moved: isMove } };
}
