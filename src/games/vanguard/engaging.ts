import { type Flank, flanksTowards, nearest, type SingleMove, type Stand } from '../../board.ts';
import { inchesOf, isDestroyed, Refusal, withUnits } from '../../toolkit.ts';
import type { Card, Order, Unit, World } from './models.ts';

/** VG-ENG-1: a model is engaged with the enemies that its base touches. */
export const engagedWith = ({ board, contacts }: World, card: Card): readonly Card[] =>
  board ? board.inContactWith(card) : contacts[card.index]!.enemies;

export const isEngaged = (world: World, card: Card): boolean => engagedWith(world, card).length > 0;

/** Refuses an engaged model something that a rule forbids it. */
export function whileEngaged(world: World, card: Card, rule: string, forbidden: string): Refusal | undefined {
  const [enemy] = engagedWith(world, card);
  const span = enemy && world.board?.span(card, enemy);
  return enemy && new Refusal(rule, `${card.name} is engaged with ${enemy.name}, and ${forbidden}`, span);
}

/** VG-ENG-1: Melee is against an enemy in base contact. With no table, the two are taken to be. */
export function notInContact({ world, unit: { card }, enemy }: Order): Refusal | undefined {
  if (!world.board) return undefined;
  if (enemy ? engagedWith(world, card).includes(enemy.card) : isEngaged(world, card)) return undefined;
  const span = enemy && !isDestroyed(enemy) ? world.board.span(card, enemy.card) : undefined;
  const away = span ? `${inchesOf(span.inches)} from ${enemy!.card.name}, and so not` : 'not';
  return new Refusal('VG-ENG-1', `${card.name} is ${away} in base contact with ${span ? 'it' : 'an enemy'}`, span);
}

/** VG-ENG-2: a model that ends touching an enemy is placed flush against the side that it touched. */
export function placedFlush(move: SingleMove<Card>, arrived: Stand<Card>, target: Card | undefined, asked?: Flank) {
  const { board, unit: card } = move;
  const touched = board.touching(arrived).filter(({ of }) => of.unit === (target ?? of.unit));
  if (target && touched.length === 0) {
    const span = nearest(arrived.shape, board.standOf(target).shape);
    throw new Refusal('VG-ENG-1', `${card.name} would end ${inchesOf(span.inches)} short of ${target.name}`, span);
  }
  const sides = touched.flatMap((enemy) => flanksTowards(enemy, arrived).map((side) => ({ enemy, side })));
  const wanted = sides.filter(({ side }) => side === (asked ?? side));
  for (const { enemy, side } of wanted) {
    const stand = move.flushAgainst(enemy, side, arrived);
    if (stand) return { stand, enemy: enemy.of.unit, side };
  }
  if (!sides[0]) return undefined;
  const [{ side }, enemy] = [wanted[0] ?? sides[0], sides[0].enemy.of.unit];
  const [place, span] = [`the ${side} side of ${enemy.name}`, board.span(card, enemy)];
  // VG-ENG-7: a side with no room cannot be engaged.
  if (wanted.length > 0) throw new Refusal('VG-ENG-7', `there is no room for ${card.name} at ${place}`, span);
  throw new Refusal('VG-ENG-2', `${card.name} would touch ${place}, not the ${asked}`, span);
}

export const UNENGAGED: World['contacts'][number] = { enemies: [], faces: undefined };

export function withContact(world: World, { index }: Card, changes: Partial<typeof UNENGAGED>): World {
  return { ...world, contacts: world.contacts.with(index, { ...world.contacts[index]!, ...changes }) };
}

/** With no table, remembers that two models are in contact. */
export function joined(world: World, a: Card, b: Card): World {
  if (world.board || engagedWith(world, a).includes(b)) return world;
  const half = withContact(world, a, { enemies: [...engagedWith(world, a), b] });
  return withContact(half, b, { enemies: [...engagedWith(world, b), a] });
}

/** With no table, remembers that a model has left its enemies. */
export function parted(world: World, card: Card): World {
  const left = (each: World, enemy: Card) =>
    withContact(each, enemy, { enemies: engagedWith(each, enemy).filter((other) => other !== card), faces: undefined });
  return withContact(engagedWith(world, card).reduce(left, world), card, UNENGAGED);
}

/** The world with a model as it now is. One that is removed engages nobody. */
export const withUnit = (world: World, unit: Unit): World =>
  withUnits(isDestroyed(unit) && !world.board ? parted(world, unit.card) : world, unit);
