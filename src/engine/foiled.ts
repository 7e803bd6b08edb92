import type { Refusal } from './errors.ts';
import type { Referee } from './referee.ts';
import { go, type Next, withWorld, worldOf } from './steps.ts';

interface Foiled<World> {
  readonly world: World;
  readonly rule: string;
  readonly reason: string;
  readonly instead: Next<World>;
}

function tellWhy<World>(ref: Referee, { world, rule, reason, instead }: Foiled<World>): Next<World> {
  ref.note(rule, () => reason);
  return withWorld(instead, world);
}

/**
 * A fight that the rules refuse. The first of a list is the asker's mistake, and is thrown. A later one was ruled out
 * by the dice, so it says why and goes on to something else.
 */
export function foiled<World>(
  refusal: Refusal,
  earlier: readonly unknown[],
  otherwise: () => Next<World>,
): Next<World> {
  if (earlier.length === 0) throw refusal;
  const [{ rule, reason }, instead] = [refusal, otherwise()];
  return go(tellWhy<World>, { world: worldOf(instead), rule, reason, instead });
}
