import { CONTACT } from '../../board.ts';
import { chanceOfNone, type GameParts, oncePer } from '../../toolkit.ts';
import { COMBATS } from './actions.ts';
import type { Card } from './cards.ts';
import { leadershipDice } from './leadership.ts';
import { closest, enemiesWithin, startOf, type World } from './world.ts';

/** For each count of markers, the chance that a unit would fail its test to act. It is asked very often. */
const failures = oncePer<Card, number[]>(() => []);

export const condition: GameParts<World>['condition'] = (world, { card, marks }) => {
  const { suppression: markers } = marks;
  const { leadership: dice, nerve } = card.rankAndFile.stats;
  const tests = markers > 0 && dice !== undefined && nerve !== undefined;
  const fails = tests ? (failures(card)[markers] ??= chanceOfNone(leadershipDice({ unit: card, dice, markers }))) : 0;
  const [enemies, { engaged, apart }] = [enemiesWithin(world, card), COMBATS(card.options)];
  const pending = enemies
    .filter((enemy) => startOf(world, card) <= startOf(world, enemy))
    .map((enemy) => ({ enemy: enemy.index, fight: closest(world, [card], [enemy])[2] > CONTACT ? apart : engaged }));
  const started = marks['started-combat'];
  return { started, fitness: 1 - 0.8 * fails, obeys: 1 - fails, engaged: enemies.map(({ index }) => index), pending };
};
