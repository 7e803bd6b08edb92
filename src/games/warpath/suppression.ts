import type { Referee } from '../../engine/referee.ts';
import { traitEffects } from '../../engine/traits.ts';
import { plural } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { gapBetween } from './ground.ts';
import { has, isDestroyed, livingRanks, marked, type Support, traitsOf, type Unit, worn } from './units.ts';
import type { World } from './world.ts';

const AURA = 8;

/** WP-TRT-5 and WP-TRT-11: what the other friendly units within 8 inches do for this one. */
export function supportFor({ units, ground, support }: World, { roster }: Unit): Support {
  if (!ground) return support[roster.index]!;
  const near = (trait: string) =>
    units.some(
      (friend) =>
        friend.roster !== roster &&
        friend.roster.side === roster.side &&
        !isDestroyed(friend) &&
        has(friend, trait) &&
        within(gapBetween(ground, roster.index, friend.roster.index), AURA),
    );
  return { inspired: near('Inspiring'), protected: near('Protection') };
}

export function nerveOf(unit: Unit, support: Support): number {
  const own =
    unit.roster.uniform?.need('nerve') ?? Math.max(...livingRanks(unit).map(({ model }) => model.need('nerve')));
  return own + (support.inspired || has(unit, 'Inspiring') ? 1 : 0);
}

export const isProtected = (unit: Unit, support: Support): boolean => support.protected || has(unit, 'Protection');

/** WP-SUP-1 */
export function isSuppressed(unit: Unit, support: Support): boolean {
  return unit.tokens > 0 && !isDestroyed(unit) && unit.tokens >= nerveOf(unit, support);
}

export function isGrounded(unit: Unit, support: Support): boolean {
  if (unit.tokens === 0 || isDestroyed(unit)) return false;
  return unit.tokens >= unit.roster.options['grounded-at'] * nerveOf(unit, support) && !isProtected(unit, support);
}

export function conditionOf(unit: Unit, support: Support): 'destroyed' | 'grounded' | 'suppressed' | 'unshaken' {
  if (isDestroyed(unit)) return 'destroyed';
  if (isGrounded(unit, support)) return 'grounded';
  return isSuppressed(unit, support) ? 'suppressed' : 'unshaken';
}

export function overloaded<U extends Unit>(ref: Referee, unit: U): U {
  ref.note('WP-TRT-9', () => `${unit.roster.name}: Shield overloaded for the rest of the game`);
  return marked(unit, { overloaded: true });
}

/** WP-TRT-9: in Firefight, a Shield is overloaded once the unit has twice its figure in tokens. */
export function tokensOverload(unit: Unit): boolean {
  const { shielded, variant } = unit.roster;
  if (!shielded || variant.shield.overloadedBy !== 'tokens' || isDestroyed(unit)) return false;
  const shield = traitsOf(unit).number('Shield');
  return shield > 0 && unit.tokens >= 2 * shield;
}

export function takeTokens<U extends Unit>(ref: Referee, unit: U, tokens: number, rule: string): U {
  ref.cite(rule);
  if (tokens === 0) return unit;
  if (!isDestroyed(unit))
    ref.note(rule, () => `${unit.roster.name}: ${plural(tokens, 'suppression token')}, making ${unit.tokens + tokens}`);
  const shaken = worn(unit, unit.lost, unit.damage, unit.tokens + tokens);
  return !unit.marks.overloaded && tokensOverload(shaken) ? overloaded(ref, shaken) : shaken;
}

function shed(ref: Referee, unit: Unit, most: number, rule: string, how: string): Unit {
  const tokens = Math.max(0, unit.tokens - most);
  ref.note(
    rule,
    () => `${unit.roster.name}: ${how} removes ${plural(unit.tokens - tokens, 'token')}, leaving ${tokens}`,
  );
  return { ...unit, tokens };
}

/** WP-SUP-2, and one more for Leadership (WP-TRT-11). */
export function rally(ref: Referee, unit: Unit): Unit {
  return shed(
    ref,
    unit,
    unit.roster.options['rally-removes'] + (has(unit, 'Leadership') ? 1 : 0),
    'WP-SUP-2',
    'rallying',
  );
}

/** WP-SUP-3. A unit activates once a turn, so Leadership's one re-roll a turn (WP-TRT-11) needs no record. */
export function recover(ref: Referee, unit: Unit): Unit {
  if (unit.tokens === 0) return unit;
  const effects = traitEffects('recover', { own: [traitsOf(unit)], enemy: [], circumstances: [] });
  if (has(unit, 'Leadership')) effects.push({ source: 'Leadership', rule: 'WP-TRT-11', reroll: 'failures' });
  const stage = { name: 'recover', rule: 'WP-SUP-3', sides: 6, target: 4, effects };
  const shaken = ref.roll({ by: unit.roster, dice: 1, stages: [stage] });
  return shaken > 0 ? shed(ref, unit, shaken, 'WP-SUP-3', 'recovering') : unit;
}
