import { InputError, Refusal } from '../engine/errors.ts';
import type { Game } from '../engine/play/game.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import type { WaitingForChoice } from '../engine/play/waiting.ts';
import type { Setting } from '../engine/ruleset.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { type Next, worldOf } from '../engine/steps.ts';

/** All that a policy may know: what any player at the table can see. The game's seed is no part of it. */
export interface Situation<World> {
  readonly setting: Setting<World>;
  readonly world: World;
  readonly choice: WaitingForChoice;
  /** The step in play, and the rolls and choices that it has had so far. */
  readonly next: Next<World>;
  readonly played: readonly TapeEntry[];
}

export function situationOf<World>(game: Game<World>, choice: WaitingForChoice): Situation<World> {
  const { next, entries } = game.checkpoint;
  return { setting: game.setting, world: worldOf(next), choice, next, played: game.tape.slice(entries) };
}

export const isAction = ({ choice }: Pick<Situation<unknown>, 'choice'>): boolean => choice.name === 'action';

/** The first step of an action, if it is legal. */
export function attempt<World>({ ruleset }: Setting<World>, world: World, action: Action): Next<World> | undefined {
  try {
    return ruleset.battle.act(world, action);
  } catch (error) {
    // A unit that lacks the stats for an action does not take it.
    if (error instanceof Refusal || error instanceof InputError) return undefined;
    throw error;
  }
}
