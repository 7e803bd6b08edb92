import { bentTotal, type Referee } from '../../toolkit.ts';
import { effectsOn } from './hitting.ts';
import type { Card } from './units.ts';
import * as say from './wording.ts';

interface Rival {
  readonly card: Card;
  readonly how: readonly string[];
  readonly bonus: number;
}

function roll(ref: Referee, { card, how, bonus }: Rival, against: Card, toBeat?: number): number {
  const dice = { handfuls: [{ count: 1, sides: 6 }], plus: card.stats.initiative + bonus };
  const sum = { by: card, name: 'initiative', rule: 'HX-CHG-6', dice, ...say.forInitiative(card, bonus, toBeat) };
  const effects = effectsOn('initiative', card, against, how);
  return effects.length > 0 ? bentTotal(ref, sum, effects) : ref.total(sum);
}

/** HX-CHG-6: a d6 each, plus `initiative`. Above 0 if the first wins, below if the second does, and 0 for a tie. */
export function rollInitiative(ref: Referee, [first, second]: readonly [Rival, Rival]): number {
  const own = roll(ref, first, second.card);
  const other = roll(ref, second, first.card, own);
  ref.note('HX-CHG-6', () => say.initiative((own > other ? first : second).card, own, other));
  return Math.sign(own - other);
}
