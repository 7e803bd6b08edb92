import type { Game } from '../engine/play/game.ts';
import type { Thrown } from '../engine/play/tape.ts';
import type { WaitingForRoll } from '../engine/play/waiting.ts';
import { describeRevision, gameBefore } from '../report/story.ts';

/** The referee overrules the dice or the rules. `index` is a roll's place on the tape. */
export type Intervention =
  | { readonly do: 'correct'; readonly index: number; readonly thrown: Thrown }
  | { readonly do: 'rule'; readonly modify: number; readonly reason: string; readonly index?: number | undefined }
  | {
      readonly do: 'amend';
      readonly unit: string;
      readonly state: Readonly<Record<string, unknown>>;
      readonly reason: string;
    };

/** Makes the change, and says what became of the later rolls. */
export function intervene(game: Game, act: Intervention): string | undefined {
  if (act.do === 'correct') return describeRevision(game.correct(act.index, act.thrown));
  if (act.do === 'rule') return describeRevision(game.rule(act.modify, act.reason, act.index));
  return describeRevision(game.amend(act.unit, act.state, act.reason));
}

/** An earlier roll, as it was asked for. */
export function rollAt(game: Game, index: number): WaitingForRoll | undefined {
  const { waiting } = gameBefore(game, index);
  return waiting.kind === 'roll' ? waiting : undefined;
}
