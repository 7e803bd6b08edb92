import { type Mistake, review, type Review } from '../bot/review.ts';
import type { Game } from '../engine/play/game.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { gameBefore } from '../report/story.ts';
import type { Figure, Scene } from './scene.ts';
import { type Aim, aimAt, type Journey, Narrator } from './telling.ts';

/** A mistake, with the table as it stood and what the better answer would have done there. */
export interface Moment extends Mistake {
  /** How many lines of the log came before it. */
  readonly lines: number;
  readonly scene: Scene;
  readonly aim: Aim | undefined;
  readonly journeys: readonly Journey[];
  /** The models that would have moved, where they would have ended. */
  readonly ends: readonly Figure[];
}

export interface TableReview extends Review {
  readonly mistakes: readonly Moment[];
}

function momentOf(game: Game, side: string, mistake: Mistake): Moment {
  const [{ entry, unit, best }, copy] = [mistake, gameBefore(game, mistake.entry)];
  const narrator = new Narrator(copy);
  const { scene } = narrator;
  copy.choose(best.answer);
  const aim = aimAt(copy.tape, { ...game.checkpoints.findLast((each) => each.entries <= entry)!, entries: entry + 1 });
  // A move may wait for a roll to recover. What follows any other roll is luck, and is not shown.
  const { paths, towards } = unit === undefined ? { paths: undefined, towards: undefined } : (best.answer as Action);
  copy.playOn((choice) => (choice.name === 'action' ? undefined : choice.suggestion()), {
    realDice: !(paths ?? towards),
  });
  const isOurs = ({ unit: moved }: Journey) => scene.units.some((each) => each.name === moved && each.side === side);
  const beat = narrator.catchUp().find((each) => each.journeys.some(isOurs));
  const journeys = beat?.journeys.filter(isOurs) ?? [];
  const ends = (beat?.scene.units ?? []).flatMap(({ name, figures }) =>
    figures.filter(({ model }) => journeys.some((each) => each.unit === name && each.model === model)),
  );
  return { ...mistake, lines: game.log.findLastIndex((line) => line.entries <= entry) + 1, scene, aim, journeys, ends };
}

/** One side's review, for a board to show. `tell` hears what share of the work is done. */
export function reviewAtTable(game: Game, side: string, tell: (share: number) => void): TableReview {
  const [found] = review(game, { side, onProgress: tell });
  return { ...found!, mistakes: found!.mistakes.map((mistake) => momentOf(game, side, mistake)) };
}
