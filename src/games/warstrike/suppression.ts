import { type Referee } from '../../toolkit.ts';
import { type Card, cardsOf } from './cards.ts';
import { changed, type InCombat, modelsOf } from './combat.ts';
import { say } from './wording.ts';
import { marksOf, withBoard, type World } from './world.ts';

function withMore(world: World, card: Card, markers: number): World {
  const { alive, marks: before } = world.units[card.index]!;
  const marks = Object.assign({}, before, { suppression: before.suppression + markers });
  return withBoard(world, world.board, world.units.with(card.index, { card, alive, marks }));
}

function gain(ref: Referee, before: World, cards: readonly Card[], markers: number, rule: string, why: string): World {
  if (markers === 0) return before;
  const world = cards.reduce((each, card) => withMore(each, card, markers), before);
  ref.note(rule, say.gains(world, cards, markers, why));
  return world;
}

export function shed(ref: Referee, world: World, card: Card, most: number, rule: string): World {
  const { suppression } = marksOf(world, card);
  const markers = Math.min(most, suppression);
  if (markers === 0) return world;
  ref.note(rule, say.sheds(card, markers, suppression - markers));
  return withMore(world, card, -markers);
}

/** WS-CC-7: the first model killed gives one marker. WS-CC-8: so does each `marker-count` of hits and penetrations. */
export function suppress(
  ref: Referee,
  before: World,
  cards: readonly Card[],
  firstKill: boolean,
  count: number,
): World {
  const world = gain(ref, before, cards, Number(firstKill), 'WS-CC-7', 'the first model killed');
  return gain(ref, world, cards, Math.floor(count / world.options['marker-count']), 'WS-CC-8', 'hits and penetrations');
}

/** WS-CC-6: a side in a combat is suppressed as one unit, and each marker goes to every unit involved. */
export function suppressSide(ref: Referee, state: InCombat, side: string, kills: boolean, added: number): InCombat {
  const { world, combat } = state;
  const [firstKill, count] = [kills && !combat.lostAModel.includes(side), combat.counts[side]! + added];
  if (added === 0 && !firstKill) return state;
  ref.cite('WS-CC-6');
  ref.cite('WS-CC-8');
  const cards = cardsOf(modelsOf(combat, side));
  const lostAModel = firstKill ? [...combat.lostAModel, side] : combat.lostAModel;
  const counts = { ...combat.counts, [side]: count % world.options['marker-count'] };
  return { world: suppress(ref, world, cards, firstKill, count), combat: changed(combat, { lostAModel, counts }) };
}
