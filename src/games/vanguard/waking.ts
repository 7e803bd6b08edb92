import type { Referee } from '../../toolkit.ts';
import { came, type Defence, raise } from './deeds.ts';
import { holding } from './language.ts';
import { say } from './log-wording.ts';
import { type Card, isHurt, type Unit, type World } from './models.ts';
import { bearingOf } from './scopes.ts';

/**
 * Tells of a model's activating, and does what its traits then do. `before` is the model as it was, and the world has
 * it activated. VG-SPC-9: one that has `recovered` spends no action on its fatigue.
 */
export function wake(ref: Referee, activated: World, before: Unit, using: Defence | undefined) {
  const { card, marks } = before;
  ref.note('VG-RND-1', () => say.activated(card));
  if (marks.braced) ref.note('VG-RND-3', () => say.unbraced(card));
  const circumstances = holding({
    fatigued: marks.fatigued,
    activated: marks.activated,
    'knocked-down': marks['knocked-down'],
    hurt: isHurt(before),
  });
  const woken = using && raise(ref, activated, 'activation', card, using, bearingOf(activated, card, circumstances));
  const recovered = marks.fatigued && woken !== undefined && came(woken, 'recover', card);
  if (marks.fatigued && !recovered) ref.note('VG-RND-4', () => say.recovers(card));
  return { world: woken?.world ?? activated, recovered };
}

/** VG-RND-4: a model takes its extra action. */
export function tire(ref: Referee, world: World, card: Card, using: Defence): World {
  ref.note('VG-RND-4', () => say.tires(card));
  return raise(ref, world, 'extra-action', card, using).world;
}
