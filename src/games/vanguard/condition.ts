import { isDestroyed } from '../../toolkit.ts';
import { type Unit, type World, woundsLeft } from './models.ts';
import { isInCover } from './sight.ts';

/** A model as missions and computer players see it. One that is knocked down holds no objective. */
export function condition({ board }: World, unit: Unit) {
  const [{ card, marks }, wounds] = [unit, woundsLeft(unit) ?? 1];
  return {
    strength: wounds && wounds / (card.profile.stats.wounds ?? wounds),
    // Each costs it a short action, and so its next Run or Charge.
    fitness: (marks['knocked-down'] ? 0.5 : 1) * (marks.fatigued ? 0.7 : 1),
    holds: !marks['knocked-down'],
    cover: board !== undefined && !isDestroyed(unit) && isInCover(board, card),
  };
}
