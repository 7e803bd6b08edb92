import type { Refusal } from './errors.ts';
import type { Referee } from './referee.ts';
import { end, go, type Next } from './steps.ts';

interface Foiled<World> {
  readonly world: World;
  readonly rule: string;
  readonly reason: string;
  readonly outcome: string;
}

function tellWhy<World>(ref: Referee, { world, rule, reason, outcome }: Foiled<World>): Next<World> {
  ref.note(rule, () => reason);
  return end(world, outcome);
}

/** A later fight of a list that the dice have ruled out: it says why, and ends with this outcome. */
export function comeToNothing<World>(world: World, { rule, reason }: Refusal, outcome: string): Next<World> {
  return go(tellWhy<World>, { world, rule, reason, outcome });
}
