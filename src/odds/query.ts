import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/play/game.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import type { Setting } from '../engine/ruleset.ts';
import { fightOf } from '../engine/scenario/scenario-fields.ts';
import type { Action, Fight } from '../engine/scenario/scenario.ts';
import type { Next } from '../engine/steps.ts';

/** A question: some fights, and how far they have got. */
export interface Query<World> {
  /** What the measures count from. */
  readonly start: World;
  readonly fights: readonly Fight[];
  /** Where one of the fights is under way: how many have begun, its step, and that step's part of the tape. */
  readonly underWay?: {
    readonly begun: number;
    readonly next: Next<World>;
    readonly tape: readonly TapeEntry[];
    readonly outcome: string | undefined;
  };
}

export function openingOf<World>({ scenario, world }: Setting<World>): Query<World> {
  if (scenario.fight) return { start: world, fights: scenario.fight };
  throw new InputError([
    { path: ['fight'], message: 'odds need a fight, such as "fight: { attacker: …, defender: … }"' },
  ]);
}

/** The fight that a game is in the middle of. */
export function queryOf<World>(game: Game<World>): Query<World> {
  const { next, cursor, entries, opening } = game.checkpoint;
  const tape = game.tape.slice(entries);
  if (game.mode === 'fight') return { ...openingOf(game.setting), underWay: { ...cursor, next, tape } };
  const action = game.tape.slice(opening.entries).find((entry) => 'choice' in entry && entry.choice === 'action');
  const fight =
    action && 'answer' in action ? fightOf(game.setting.ruleset, opening.world, action.answer as Action) : undefined;
  if (!fight) throw new InputError('no fight is under way');
  return { start: opening.world, fights: [fight], underWay: { begun: 1, next, tape, outcome: undefined } };
}
