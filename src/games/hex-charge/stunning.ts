import { type Referee, withMarks } from '../../toolkit.ts';
import { type Blow, strike } from './hitting.ts';
import { type Card, type Health, healthOf, isSlain, unitOf, withHealth, type World } from './units.ts';
import * as say from './wording.ts';

/** What a hit leaves, and whether it stunned. */
export type Hurt = { readonly health: Health; readonly stuns: boolean };
export type Struck = { readonly world: World; readonly stuns: boolean };

/** HX-STUN-2: a quarter removes one attack, a third two, a half three, two thirds four, three quarters five… */
function attacksRemoved(damage: number, hp: number, attacks: number): number {
  const enoughFor = (count: number) =>
    count <= 2 ? damage * (5 - count) >= hp : damage * (count - 1) >= hp * (count - 2);
  let removed = 0;
  while (removed < attacks && enoughFor(removed + 1)) removed++;
  return removed;
}

/** HX-STUN-1 and HX-STUN-2: one who loses all its attacks is stunned. HX-STUN-3: at `dies-at`, it is slain. */
export function suffer(ref: Referee, card: Card, health: Health, damage: number): Hurt {
  if (damage <= 0) return { health, stuns: false };
  const [before, { attacks }, diesAt] = [health.hp ?? card.profile.need('hp'), card, card.stats['dies-at']];
  if (isSlain(card, { hp: before - damage })) {
    ref.note('HX-STUN-3', () => say.isSlain(card, damage));
    return { health: { hp: diesAt, stunned: false, 'attacks-lost': 0 }, stuns: false };
  }
  const removed = attacksRemoved(damage, before, attacks);
  const lost = health['attacks-lost'] + removed;
  const stuns = removed > 0 && lost >= attacks;
  ref.note(attacks > 1 ? 'HX-STUN-2' : 'HX-STUN-1', () => say.isHurt(card, damage, before, removed, stuns));
  if (stuns) ref.cite('HX-STUN-1');
  const stunned = stuns || health.stunned;
  return { health: { hp: before - damage, stunned, 'attacks-lost': stunned ? 0 : lost }, stuns };
}

/** One blow, unless it is slain already. */
export function takeBlow(ref: Referee, { blow, health }: { blow: Blow; health: Health }): Hurt {
  if (isSlain(blow.at, { hp: health.hp ?? blow.at.profile.need('hp') })) return { health, stuns: false };
  return suffer(ref, blow.at, health, ref.call(strike, blow));
}

/** Blows one after another. The earlier ones are a sub-rule, so that odds merge their results as they go. */
function takeBlows(ref: Referee, { blows, health }: { blows: readonly Blow[]; health: Health }): Hurt {
  const before = blows.length > 1 ? ref.call(takeBlows, { blows: blows.slice(0, -1), health }) : undefined;
  const after = ref.call(takeBlow, { blow: blows.at(-1)!, health: before?.health ?? health });
  return before?.stuns && after.health.stunned ? { ...after, stuns: true } : after;
}

/** One combatant strikes another, once or more. Nobody is moved. */
export function strikeAt(ref: Referee, before: World, blow: Blow, ...later: readonly Blow[]): Struck {
  const { by, at, weapon } = blow;
  // HX-HIT-3: the first attack uses up the setting, hit or miss. HX-HIT-4: a missile weapon is never set.
  const set = unitOf(before, by).marks.set && weapon.kind !== 'missile';
  const how = set && (blow.how.includes('charged') || blow.how.includes('charging')) ? [...blow.how, 'set'] : blow.how;
  const { health, stuns } = ref.call(takeBlows, {
    blows: [{ ...blow, how }, ...later],
    health: healthOf(unitOf(before, at)),
  });
  if (set) ref.note('HX-HIT-3', () => say.isNotSet(by));
  return { world: withHealth(set ? withMarks(before, by, { set: false }) : before, at, health), stuns };
}
