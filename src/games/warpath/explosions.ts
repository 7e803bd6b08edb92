import { isWithin } from '../../board.ts';
import { isDestroyed, plural, type Referee } from '../../toolkit.ts';
import { damageRoll, guardOf, takeDamage } from './damage.ts';
import { withSurvivors } from './engagement.ts';
import { type Board, hullOf, shapesOf } from './measuring.ts';
import { takeShotTokens } from './suppression.ts';
import { type Card, has, type Unit, type World } from './units.ts';
import { withWrecksEmptied } from './wrecks.ts';

const [RADIUS, AP] = [3, 2];

export interface Fallen {
  readonly card: Card;
  readonly models: readonly number[];
  /** The table with them still on it. With none, they reach only the enemies that are `beside` them. */
  readonly board: Board | undefined;
  readonly beside: readonly string[];
}

/** WP-TRT-17: each that explodes as it dies gives every enemy within 3 inches, but for the Plague, its Resilience in hits. */
export function explode(ref: Referee, before: World, { card, models, board, beside }: Fallen): World {
  const bursting = models.filter((model) => card.models[model]!.traits.has(card.variant.bursting));
  const reaches = (model: number, other: Card) =>
    board
      ? !hullOf(board, other) &&
        shapesOf(before.board!, other).some((shape) =>
          isWithin(board.stands[card.roster[model]!.id]!.shape, shape, RADIUS),
        )
      : beside.includes(other.name);
  const isSpared = (unit: Unit) => unit.card.side === card.side || isDestroyed(unit) || has(unit, 'Plague');
  return before.units.reduce((world, { card: other }) => {
    const unit = world.units[other.index]!;
    const near = isSpared(unit) ? [] : bursting.filter((model) => reaches(model, other));
    const dice = near.reduce((sum, model) => sum + card.models[model]!.need('resilience'), 0);
    if (dice === 0) return world;
    const exploding = `${plural(near.length, card.variant.model)} exploding`;
    ref.note('WP-TRT-17', () => `${card.name}: ${exploding}, for ${plural(dice, 'hit')} on ${other.name}`);
    const guard = guardOf(world, unit);
    const stage = damageRoll(AP, guard, { own: [], enemy: [guard.traits], circumstances: [] });
    const hurt = takeDamage(ref, world, unit, ref.roll({ by: card, using: 'the explosion', dice, stages: [stage] }));
    const after = withSurvivors(world, takeShotTokens(ref, world, unit, hurt, true));
    return explodeLost(ref, world, withWrecksEmptied(ref, world.board, after, other), other);
  }, before);
}

/** The same, for all the models that a unit has lost between two worlds. */
export function explodeLost(ref: Referee, before: World, after: World, card: Card): World {
  const [{ alive, marks }, left] = [before.units[card.index]!, after.units[card.index]!.alive];
  const models = alive.filter((model) => !left.includes(model));
  return explode(ref, after, { card, models, board: before.board, beside: marks.engaged });
}
