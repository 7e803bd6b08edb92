import { ifPossible } from '../engine/errors.ts';
import type { Game } from '../engine/play/game.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import type { WaitingForChoice } from '../engine/play/waiting.ts';
import type { Setting } from '../engine/ruleset.ts';
import type { Score } from '../engine/scenario/mission.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { type Next, worldOf } from '../engine/steps.ts';

/** All that a policy may know: what any player at the table can see. The game's seed is no part of it. */
export interface View<World> {
  readonly side: string;
  readonly setting: Setting<World>;
  readonly world: World;
  /** The points for objectives so far. */
  readonly scored: Score;
}

/** A view, with the choice that is waiting. */
export interface Situation<World> extends View<World> {
  readonly choice: WaitingForChoice;
  /** The step in play, and the rolls and choices that it has had so far. */
  readonly next: Next<World>;
  readonly played: readonly TapeEntry[];
}

export function situationOf<World>(game: Game<World>, choice: WaitingForChoice): Situation<World> {
  const [{ setting }, { next, entries, cursor }] = [game, game.checkpoint];
  const scored = cursor.scored ?? setting.scenario.mission?.scored ?? {};
  return { side: choice.side, setting, world: worldOf(next), scored, choice, next, played: game.tape.slice(entries) };
}

export const isAction = ({ choice }: Pick<Situation<unknown>, 'choice'>): boolean => choice.name === 'action';

/** The first step of an action, if it is legal. */
export const attempt = <World>({ ruleset }: Setting<World>, world: World, action: Action): Next<World> | undefined =>
  ifPossible(() => ruleset.battle.act(world, action));
