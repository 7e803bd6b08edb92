import type { Referee } from '../../engine/referee.ts';
import { plural } from '../../engine/wording.ts';
import { type Body, type Fighter, hpOf } from './combatants.ts';
import { type Blow, strike } from './hitting.ts';

/** A body after a hit, and whether the hit stunned it. */
export interface Hurt {
  readonly body: Body;
  readonly stuns: boolean;
}

/** HX-STUN-2: a quarter removes one attack, a third two, a half three, two thirds four, three quarters five… */
function attacksRemoved(damage: number, hp: number, attacks: number): number {
  const enoughFor = (count: number) =>
    count <= 2 ? damage * (5 - count) >= hp : damage * (count - 1) >= hp * (count - 2);
  let removed = 0;
  while (removed < attacks && enoughFor(removed + 1)) removed++;
  return removed;
}

export function suffer(ref: Referee, is: Fighter, body: Body, damage: number): Hurt {
  if (damage <= 0) return { body, stuns: false };
  const before = hpOf({ is, body });
  const [hp, { attacks, 'dies-at': diesAt }] = [before - damage, is.stats];
  const takes = () => `${is.name} takes ${damage} damage`;
  if (hp <= diesAt) {
    ref.note('HX-STUN-3', () => `${takes()}, and is slain`);
    return { body: { hp: diesAt, stunned: false, attacksLost: 0 }, stuns: false };
  }
  const removed = attacksRemoved(damage, before, attacks);
  const [rule, attacksLost] = [attacks > 1 ? 'HX-STUN-2' : 'HX-STUN-1', body.attacksLost + removed];
  const stuns = removed > 0 && attacksLost >= attacks;
  const stunned = stuns || body.stunned;
  ref.note(rule, () => {
    const loses = removed > 0 ? `loses ${plural(removed, 'attack')} of ${attacks}` : 'is not stunned by it';
    return `${takes()}, from ${before} to ${hp} hit points, and ${stuns ? 'is stunned' : loses}`;
  });
  if (stuns) ref.cite('HX-STUN-1');
  return { body: { hp, stunned, attacksLost: stunned ? 0 : attacksLost }, stuns };
}

export interface Assault {
  readonly blow: Blow;
  readonly body: Body;
  readonly times: number;
}

/** A body after so many blows. They stop if it is slain. */
export function takeBlows(ref: Referee, { blow, body, times }: Assault): Hurt {
  const before = times > 1 ? ref.call(takeBlows, { blow, body, times: times - 1 }) : { body, stuns: false };
  if (hpOf({ is: blow.at, body: before.body }) <= blow.at.stats['dies-at']) return before;
  const after =
    times > 1
      ? ref.call(takeBlows, { blow, body: before.body, times: 1 })
      : suffer(ref, blow.at, body, ref.call(strike, blow));
  return before.stuns && after.body.stunned ? { body: after.body, stuns: true } : after;
}
