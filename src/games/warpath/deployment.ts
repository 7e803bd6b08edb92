import { overlaps } from '../../board.ts';
import { InputError, isDestroyed, marked, unitNamed, withMarks, withUnits, wrongState } from '../../toolkit.ts';
import type { Position } from '../../toolkit.ts';
import { disengaging, enemiesMet, engaging } from './engagement.ts';
import { type Board, garrisonOf, hullOf, type Stand } from './measuring.ts';
import { plainestFirst } from './policies.ts';
import { tokensOverload } from './shields.ts';
import { defensibleAt, holderOf, levelsOf } from './terrain.ts';
import { cannotCarry, noRoomIn, seated } from './transports.ts';
import type { Card, Unit, World } from './units.ts';

/** Why a model cannot begin where it stands. */
function* faultsOf(board: Board, stand: Stand): Generator<string> {
  const [card, { level }] = [stand.of.unit, stand];
  const [held, under, { garrisons }] = [garrisonOf(board, card), defensibleAt(board, stand.at), card.variant];
  for (const piece of board.table.terrain.near(stand.shape, 0).filter(({ shape }) => overlaps(shape, stand.shape))) {
    if (piece.kind === 'impassable') yield `this model stands in ${piece.name}, which is impassable`;
    if (garrisons && piece.kind === 'defensible' && piece !== held)
      yield `a unit is either wholly inside ${piece.name} or wholly outside`;
  }
  if (!Number.isInteger(level) || level < 0 || level >= (garrisons || !under ? 1 : levelsOf(under)))
    yield `there is no level ${level} here`;
  if (!held || stand !== board.of(card)[0]) return;
  if (holderOf(board, held) !== card) yield `${held.name} holds only one unit`;
  if (board.of(card).length > (held.capacity ?? Infinity)) yield `${held.name} holds only ${held.capacity} teams`;
}

/** WP-VEH-2: a unit that is said to be aboard. On a table its place says so from then on, and it keeps no mark. */
function withAboard(world: World, unit: Unit): World {
  const [{ card, marks }, { board }] = [unit, world];
  if (marks.aboard === undefined || isDestroyed(unit)) return world;
  const transport = unitNamed(world, marks.aboard);
  const wrong = (why: string) => wrongState(card.index, 'aboard', why);
  if (isDestroyed(transport)) throw wrong(`${marks.aboard} is destroyed`);
  if (marks.engaged.length > 0) throw wrong('an engaged unit cannot be aboard');
  if (!board) {
    const others = world.units.filter((other) => other.card !== card && other.marks.aboard === marks.aboard);
    const models = transport.alive.map((model) => transport.card.models[model]!);
    // With no table, a formation's passengers are not told apart by hull.
    const taken = models.length > 1 ? 0 : others.reduce((sum, { alive }) => sum + alive.length, 0);
    const refusals = models.map((model) => cannotCarry(transport.card, model, taken, unit));
    if (refusals.every(Boolean)) throw wrong(refusals[0]!.reason);
    return world;
  }
  const own = hullOf(board, card);
  const hulls = board.of(transport.card).toSorted((a, b) => Number(b === own) - Number(a === own));
  const hull = hulls.find((each) => !noRoomIn(board, each, unit));
  if (!hull) throw wrong(noRoomIn(board, hulls[0]!, unit)!.reason);
  return withMarks({ ...world, board: seated(board, card, hull) }, card, { aboard: undefined });
}

export function deploy(position: Position<Card>): World {
  const units = position.units.map((unit) => ({ ...unit, alive: plainestFirst(unit.card, unit.alive) }));
  let world = units.reduce<World>((each, unit) => withAboard(each, unit), {
    ...position,
    units,
    activation: undefined,
    use: undefined,
    chosen: undefined,
  });
  const { board } = world;
  if (!board) return world;
  const problems = board.all.flatMap((stand) => {
    if (hullOf(board, stand.of.unit)) return [];
    const path = ['units', stand.of.unit.index, 'at', stand.of.index];
    return Array.from(faultsOf(board, stand), (message) => ({ path, message }));
  });
  if (problems.length > 0) throw new InputError(problems);
  // WP-CHG-1: enemies that a scenario places in contact start engaged.
  for (const { card } of units) for (const enemy of enemiesMet(board, card)) world = engaging(world, card, enemy);
  return world;
}

/** Engagement is mutual. Naming some enemies adds to those that it has, and naming none frees it. */
function withEngagements(world: World, unit: Unit): World {
  const { card, marks } = unit;
  if (marks.engaged.length === 0) return disengaging(world, card);
  const others = world.units.filter((other) => other.marks.engaged.includes(card.name));
  const named = marks.engaged.map((name) => unitNamed(world, name));
  const friend = named.find((other) => other.card.side === card.side);
  if (friend) throw wrongState(card.index, 'engaged', `${friend.card.name} is not an enemy of ${card.name}`);
  const enemies = [...named, ...others].filter((other) => !isDestroyed(other) && !isDestroyed(unit));
  return enemies.reduce((each, enemy) => engaging(each, card, enemy.card), withMarks(world, card, { engaged: [] }));
}

export function checkMarks(before: World, marking: Unit, given: Partial<Unit['marks']>): World {
  const world = withAboard(before, marking);
  const unit = world.units[marking.card.index]!;
  const [{ card }, { damage, activated, overwatch, overloaded }, { wounded }] = [unit, unit.marks, given];
  if (wounded !== undefined && !unit.alive.includes(wounded - 1))
    throw wrongState(card.index, 'wounded', `model ${wounded} is not on the table`);
  if (activated && overwatch)
    throw wrongState(card.index, 'overwatch', 'a unit on overwatch does not count as activated');
  const alive = wounded === undefined ? unit.alive : [...new Set([wounded - 1, ...unit.alive])];
  if (damage > 0 && damage >= (card.models[alive[0] ?? -1]?.need('resilience') ?? 0))
    throw wrongState(card.index, 'damage', `${damage} damage would have removed the model already`);
  const checked = marked({ ...unit, alive }, { wounded: undefined, overloaded: overloaded || tokensOverload(unit) });
  return given.engaged ? withEngagements(withUnits(world, checked), checked) : withUnits(world, checked);
}

/** The wounded model is the first that would fall, so it is only named when a position is saved. */
export const savedMarks = ({ board }: World, { card, alive, marks }: Unit): Unit['marks'] => ({
  ...marks,
  aboard: board ? hullOf(board, card)?.of.unit.name : marks.aboard,
  wounded: marks.damage > 0 ? alive[0]! + 1 : undefined,
});
