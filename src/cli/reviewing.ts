import { setImmediate } from 'node:timers/promises';
import { type Mistake, type Review, reviewing, type ReviewOptions } from '../bot/review.ts';
import type { Game } from '../index.ts';
import { pace } from '../lab/job.ts';
import { costOf, HOW_JUDGED, reviewSummary, whenOf } from '../report/review-wording.ts';
import { say, warn } from './output.ts';
import { progressLine, showing } from './progress.ts';
import { fitted } from './story.ts';
import { typedLines } from './typed-lines.ts';

export async function reviewWithProgress(game: Game, options: ReviewOptions): Promise<Review[]> {
  const [steps, progressAt] = [reviewing(game, options), pace(1)];
  let done = 0;
  const hide = showing(
    () => progressLine(progressAt(done), 'reviews'),
    () => undefined,
  );
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      done = step.value;
      // The bar is drawn between decisions.
      await setImmediate();
    }
  } finally {
    hide();
  }
}

function mistakeLines(mistake: Mistake, place: number): string[] {
  const { unit, question, made, best } = mistake;
  const line = (label: string, text: string) => `   ${label.padEnd(8)}${fitted(text, ' '.repeat(11))}`;
  return [
    '',
    `${place + 1}. ${whenOf(mistake)}: ${costOf(mistake)}`,
    ...(unit === undefined ? [line('Asked:', question)] : []),
    line('Played:', made.text),
    line('Better:', best.text),
  ];
}

export function reviewText(reviews: readonly Review[]): string {
  const lines = reviews.flatMap((each) => [reviewSummary(each), ...each.mistakes.flatMap(mistakeLines), '']);
  return [...lines, fitted(HOW_JUDGED, '')].join('\n');
}

/** Asks at a terminal whether to review a game that has just ended, and does so. */
export async function offerReview(game: Game, options: ReviewOptions): Promise<void> {
  warn('\nReview the game, for the decisions that cost most? Type "yes", or press Enter to finish.');
  let wanted = false;
  for await (const line of typedLines()) {
    wanted = /^(?:y|yes|review)$/i.test(line);
    break;
  }
  if (wanted) say(`\n${reviewText(await reviewWithProgress(game, options))}`);
}
