import { within } from '../../board.ts';
import { isDestroyed, marked, type Referee, traitEffects } from '../../toolkit.ts';
import { gapBetween } from './measuring.ts';
import { has, profilesOf, traitsOf, type Unit, type World, worn } from './units.ts';
import { says } from './wording.ts';

const AURA = 8;

/** Whether a unit has a trait, or is within 8 inches of a friend that has. With no table, its `mark` says which. */
function isHelpedBy({ board, units }: World, unit: Unit, trait: string, mark: boolean): boolean {
  if (has(unit, trait)) return true;
  if (!board) return mark;
  const friends = units.filter(({ card }) => card !== unit.card && card.side === unit.card.side);
  return friends.some((friend) => has(friend, trait) && within(gapBetween(board, unit.card, friend.card), AURA));
}

/** WP-TRT-12: a mixed unit uses its highest Nerve. WP-TRT-5: Inspiring adds 1. */
function nerveOf(world: World, unit: Unit): number {
  const own = unit.card.uniform?.need('nerve') ?? Math.max(...profilesOf(unit).map((model) => model.need('nerve')));
  return own + (isHelpedBy(world, unit, 'Inspiring', unit.marks.inspired) ? 1 : 0);
}

/** WP-TRT-11: a unit near Protection cannot be grounded. */
export const isProtected = (world: World, unit: Unit): boolean =>
  isHelpedBy(world, unit, 'Protection', unit.marks.protected);

const hasTokens = (unit: Unit) => unit.marks.suppression > 0 && !isDestroyed(unit);

/** WP-SUP-1: a unit is suppressed at tokens equal to its Nerve, and grounded at `grounded-at` times that. */
export const isSuppressed = (world: World, unit: Unit): boolean =>
  hasTokens(unit) && unit.marks.suppression >= nerveOf(world, unit);

export const tokensToGround = (world: World, unit: Unit): number =>
  unit.card.options['grounded-at'] * nerveOf(world, unit);

export const isGrounded = (world: World, unit: Unit): boolean =>
  hasTokens(unit) && unit.marks.suppression >= tokensToGround(world, unit) && !isProtected(world, unit);

/** `isGrounded`, where a result rests on it. */
export function provesGrounded(ref: Referee, world: World, unit: Unit): boolean {
  if (unit.marks.suppression > 0) ref.cite('WP-SUP-1');
  return isGrounded(world, unit);
}

export function conditionOf(world: World, unit: Unit): 'destroyed' | 'grounded' | 'suppressed' | 'unshaken' {
  if (isDestroyed(unit)) return 'destroyed';
  return isGrounded(world, unit) ? 'grounded' : isSuppressed(world, unit) ? 'suppressed' : 'unshaken';
}

/** WP-TRT-9: in Firefight, a Shield is overloaded once the unit has twice its figure in tokens. */
export function tokensOverload(unit: Unit): boolean {
  if (unit.card.variant.shield.overloadedBy !== 'tokens' || !has(unit, 'Shield')) return false;
  return hasTokens(unit) && unit.marks.suppression >= 2 * (traitsOf(unit).number('Shield') || Infinity);
}

export function overload(ref: Referee, unit: Unit): Unit {
  ref.note('WP-TRT-9', () => says.overloaded(unit.card));
  return marked(unit, { overloaded: true });
}

export function takeTokens(ref: Referee, unit: Unit, tokens: number, rule: string): Unit {
  ref.cite(rule);
  if (tokens === 0) return unit;
  const shaken = worn(unit, unit.alive, unit.marks.damage, unit.marks.suppression + tokens);
  if (!isDestroyed(unit)) ref.note(rule, () => says.tokensTaken(shaken, tokens));
  return !unit.marks.overloaded && tokensOverload(shaken) ? overload(ref, shaken) : shaken;
}

function shed(ref: Referee, unit: Unit, most: number, rule: string, how: 'rallying' | 'recovering'): Unit {
  const tokens = Math.min(most, unit.marks.suppression);
  ref.note(rule, () => says.tokensShed(unit, tokens, how));
  return marked(unit, { suppression: unit.marks.suppression - tokens });
}

/** WP-SUP-2: a Rally removes `rally-removes` tokens, and one more for Leadership (WP-TRT-11). */
export const rally = (ref: Referee, unit: Unit): Unit =>
  shed(ref, unit, unit.card.options['rally-removes'] + (has(unit, 'Leadership') ? 1 : 0), 'WP-SUP-2', 'rallying');

/** WP-SUP-3. A unit activates once a turn, so Leadership's one re-roll a turn (WP-TRT-11) needs no record. */
export function recover(ref: Referee, unit: Unit): Unit {
  if (unit.marks.suppression === 0) return unit;
  const effects = traitEffects('recover', { own: [traitsOf(unit)], enemy: [], circumstances: [] });
  if (has(unit, 'Leadership')) effects.push({ source: 'Leadership', rule: 'WP-TRT-11', reroll: 'failures' });
  const stage = { name: 'recover', rule: 'WP-SUP-3', sides: 6, target: 4, effects };
  const passed = ref.roll({ by: unit.card, dice: 1, stages: [stage] });
  return passed > 0 ? shed(ref, unit, passed, 'WP-SUP-3', 'recovering') : unit;
}
