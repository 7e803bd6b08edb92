import { Hex } from '../../board.ts';
import { enemiesOf, marked, withMarks } from '../../toolkit.ts';
import { type Card, type Unit, unitOf, type World } from './units.ts';

export const hexOf = ({ board }: World, card: Card): Hex => board!.standOf(card).at;

export const enemyHexes = ({ board }: World, card: Card): Hex[] => board!.enemiesOf(card).map(({ at }) => at);

export const facingOf = ({ board }: World, card: Card): number => board?.standOf(card).facing ?? 0;

export const facingTo = (world: World, from: Card, to: Card): number =>
  world.board ? Hex.facingTo(hexOf(world, from), hexOf(world, to)) : 0;

export const placed = (world: World, card: Card, at: Hex, facing?: number): World => ({
  ...world,
  board: world.board!.placed(card, at, facing),
});

export function turnedOn(world: World, card: Card, enemy: Card): World {
  const facing = facingTo(world, card, enemy);
  return facing === facingOf(world, card) ? world : placed(world, card, hexOf(world, card), facing);
}

/** HX-MOV-3: why nobody can stand in a hex, if nobody can. */
export function barTo({ board }: Pick<World, 'board'>, hex: Hex): string | undefined {
  const wall = board!.table.pieceAt(hex, 'blocked');
  return board!.table.hasHex(hex) ? wall && `blocked by ${wall.name}` : 'off the map';
}

export const isFree = (world: World, hex: Hex): boolean => !world.board!.holderOf(hex) && !barTo(world, hex);

/** HX-MOV-4: only blocked hexes block sight. */
export const sees = ({ board }: World, from: Hex, to: Hex): boolean => board!.table.seesHex(from, to, 'blocked');

const hasMet = (unit: Unit, other: Unit) => unit.marks['in-melee'].includes(other.card.name);

export const areBeside = (world: World, a: Unit, b: Unit): boolean =>
  world.board ? Hex.distance(hexOf(world, a.card), hexOf(world, b.card)) === 1 : hasMet(a, b) || hasMet(b, a);

/** HX-MOV-2: a combatant is in melee with the enemies beside it. */
export const inMeleeWith = (world: World, unit: Unit): Unit[] =>
  enemiesOf(world, unit).filter((enemy) => areBeside(world, unit, enemy));

/** Without a map, two that have met are marked as in melee. */
export function meeting(world: World, card: Card, enemy: Card): World {
  if (world.board || areBeside(world, unitOf(world, card), unitOf(world, enemy))) return world;
  return withMarks(world, card, { 'in-melee': [...unitOf(world, card).marks['in-melee'], enemy.name] });
}

/** Without a map, one that has moved off is in melee with nobody. */
export function parting(world: World, card: Card): World {
  const without = (unit: Unit) => {
    const left = unit.card === card ? [] : unit.marks['in-melee'].filter((name) => name !== card.name);
    return left.length < unit.marks['in-melee'].length ? marked(unit, { 'in-melee': left }) : unit;
  };
  return { ...world, units: world.units.map(without) };
}
