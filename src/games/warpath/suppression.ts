import { isDestroyed, type Referee, traitEffects } from '../../toolkit.ts';
import { traitsNow, valueOf } from './bearing.ts';
import { shed, takeTokens } from './tokens.ts';
import { profilesOf, type Unit, type World } from './units.ts';

/** WP-TRT-12: a mixed unit uses its highest Nerve. */
function nerveOf(world: World, unit: Unit): number {
  const own = unit.card.uniform?.need('nerve') ?? Math.max(...profilesOf(unit).map((model) => model.need('nerve')));
  return Math.max(1, valueOf(world, unit, 'nerve', own));
}

/** WP-TRT-11: a unit near Protection cannot be grounded. */
export const isProtected = (world: World, unit: Unit): boolean => valueOf(world, unit, 'can-be-grounded', 1) === 0;

const hasTokens = (unit: Unit) => unit.marks.suppression > 0 && !isDestroyed(unit);

/** WP-SUP-1: a unit is suppressed at tokens equal to its Nerve, and grounded at `grounded-at` times that. */
export const isSuppressed = (world: World, unit: Unit): boolean =>
  hasTokens(unit) && unit.marks.suppression >= nerveOf(world, unit);

export const tokensToGround = (world: World, unit: Unit): number =>
  unit.card.options['grounded-at'] * nerveOf(world, unit);

export const isGrounded = (world: World, unit: Unit): boolean =>
  hasTokens(unit) && unit.marks.suppression >= tokensToGround(world, unit) && !isProtected(world, unit);

/** Says that a result rests on whether this unit is grounded. */
export function citeGrounding(ref: Referee, unit: Unit): void {
  if (unit.marks.suppression > 0) ref.cite('WP-SUP-1');
}

/** `isGrounded`, where a result rests on it. */
export function provesGrounded(ref: Referee, world: World, unit: Unit): boolean {
  citeGrounding(ref, unit);
  return isGrounded(world, unit);
}

export function conditionOf(world: World, unit: Unit): 'destroyed' | 'grounded' | 'suppressed' | 'unshaken' {
  if (isDestroyed(unit)) return 'destroyed';
  return isGrounded(world, unit) ? 'grounded' : isSuppressed(world, unit) ? 'suppressed' : 'unshaken';
}

/** WP-SHT-2: a token for being hit at all, and more for each model removed. */
export function takeShotTokens(ref: Referee, world: World, unit: Unit, hurt: Unit, wasHit: boolean): Unit {
  const forLosses = (unit.alive.length - hurt.alive.length) * unit.card.options['tokens-per-casualty'];
  return takeTokens(ref, hurt, (wasHit ? valueOf(world, unit, 'tokens-for-hit', 1) : 0) + forLosses, 'WP-SHT-2');
}

/** WP-SUP-2: a Rally removes `rally-removes` tokens. */
export const rally = (ref: Referee, world: World, unit: Unit): Unit =>
  shed(ref, unit, valueOf(world, unit, 'rally', unit.card.options['rally-removes']), 'WP-SUP-2', 'rallying');

/** WP-SUP-3. A unit activates once a turn, so Leadership's one re-roll a turn (WP-TRT-11) needs no record. */
export function recover(ref: Referee, world: World, unit: Unit): Unit {
  if (unit.marks.suppression === 0) return unit;
  const effects = traitEffects('recover', { own: [traitsNow(world, unit)], enemy: [], circumstances: [] });
  const stage = { name: 'recover', rule: 'WP-SUP-3', sides: 6, target: 4, effects };
  const passed = ref.roll({ by: unit.card, dice: 1, stages: [stage] });
  return passed > 0 ? shed(ref, unit, passed, 'WP-SUP-3', 'recovering') : unit;
}
