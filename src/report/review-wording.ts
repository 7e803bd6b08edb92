import type { Mistake, Review } from '../bot/review.ts';
import { plural } from '../engine/wording.ts';

export const HOW_JUDGED =
  "Each decision is judged by the odds as they stood, and not by how the dice fell. Costs are the bot's estimates, in the mission's points.";

export function reviewSummary({ side, decisions, mistakes: { length } }: Review): string {
  if (decisions === 0) return `No decision of ${side} is there to judge.`;
  const judged = `${plural(decisions, 'decision')} by ${side}`;
  if (length === 0) return `In ${judged}, the bot finds nothing clearly better.`;
  return `Of ${judged}, ${length === 1 ? 'this' : `these ${length}`} cost most.`;
}

export const whenOf = ({ turn, unit, choice }: Mistake): string =>
  `Turn ${turn}, ${unit ?? choice.replaceAll('-', ' ')}`;

export const costOf = ({ cost }: Mistake): string => `about ${cost.toFixed(1)} points`;
