import { centroid, type Edge, overlaps } from '../../board.ts';
import { InputError, isDestroyed, marked, type Position, withSide, withUnits, wrongState } from '../../toolkit.ts';
import { firstToFinish } from './activation.ts';
import { UNENGAGED, withUnit } from './engaging.ts';
import { EDGES } from './fields.ts';
import { type Card, removed, type Unit, warbandOf, type World } from './models.ts';
import { obstacleTo } from './movement.ts';
import { isBelowHalf } from './nerve.ts';

/** A model with no wounds left is removed; and one that a referee gives some comes back. */
export function checkMarks(world: World, unit: Unit, given: Partial<Unit['marks']>): World {
  const [{ card, marks }, most] = [unit, unit.card.profile.stats.wounds ?? Infinity];
  const wrong = (key: string, message: string) => wrongState(card.index, key, message);
  if (marks.wounds && marks.wounds > most)
    throw wrong('wounds', `${card.name} cannot have more wounds left than the ${most} that it starts with`);
  if (marks['knocked-down'] && given.braced) throw wrong('braced', 'a model that is knocked down is no longer braced');
  if (marks.wounds === 0 || (isDestroyed(unit) && !marks.wounds)) return withUnit(world, removed(unit));
  const obstacle = world.board && isDestroyed(unit) && obstacleTo(world.board, world.board.standOf(card));
  if (obstacle) throw new InputError(`${card.name} cannot come back, as it would stand ${obstacle}`);
  return withUnits(world, marked({ ...unit, alive: [0] }, { braced: marks.braced && !marks['knocked-down'] }));
}

function placed(world: World, { card }: Unit): World {
  const board = world.board!;
  const [{ at, level, facing, shape }, path] = [board.standOf(card), ['units', card.index, 'at']];
  if (level) throw new InputError([{ path, message: 'a place is [x, y]: this game has no levels' }]);
  const piece = board.table.pieces.find((each) => each.kind === 'impassable' && overlaps(each.shape, shape));
  if (piece && board.of(card).length > 0)
    throw new InputError([{ path, message: `this model stands in ${piece.name}, which is impassable` }]);
  return facing >= 0 && facing < 360
    ? world
    : { ...world, board: board.placed(card, at, ((facing % 360) + 360) % 360) };
}

const OPPOSITE = { bottom: 'top', top: 'bottom', left: 'right', right: 'left' } as const;

/** VG-NRV-9: the warband nearest to an edge owns it, and its opponent the opposite one. */
function edgeOf({ board, units, sides }: World, side: string): Edge {
  const middleOf = (some: readonly Unit[]) => centroid(some.map(({ card }) => board!.standOf(card).at));
  // A bare table is taken to be centred on the models.
  const [width, depth] = board!.table.size ?? [0, 0];
  const centre = board!.table.size ? ([width / 2, depth / 2] as const) : middleOf(units);
  const claims = [...new Set(units.map(({ card }) => card.side))].map((name) => {
    const middle = middleOf(units.filter(({ card }) => card.side === name));
    const [x, y, given] = [middle[0] - centre[0], middle[1] - centre[1], sides[name]!.edge];
    const gaps = { bottom: depth / 2 + y, top: depth / 2 - y, left: width / 2 + x, right: width / 2 - x };
    const edge = given ?? EDGES.reduce((best, each) => (gaps[each] < gaps[best] ? each : best));
    return { name, edge, gap: given ? -Infinity : gaps[edge] };
  });
  const [own, nearest] = [claims.find(({ name }) => name === side)!, claims.toSorted((a, b) => a.gap - b.gap)[0]!];
  return claims.length !== 2 || own === nearest || sides[side]!.edge ? own.edge : OPPOSITE[nearest.edge];
}

export function deploy(position: Position<Card>): World {
  const { units } = position;
  const gone = units.filter((unit) => isDestroyed(unit) || unit.marks.wounds === 0).map(removed);
  const bare = withUnits<World>({ ...position, activations: [], contacts: units.map(() => UNENGAGED) }, ...gone);
  const world = bare.board ? units.reduce(placed, bare) : bare;
  const given = new Map(Object.entries(units[0]!.card.scenario.sides ?? {}));
  return Object.keys(world.sides).reduce((each, side) => {
    const listed = units.filter(({ card }) => card.side === side).length;
    const starting = given.get(side)?.starting ?? listed;
    if (starting < listed)
      throw new InputError([{ path: ['sides', side, 'starting'], message: `${side} has ${listed} models listed` }]);
    // VG-NRV-2: unless it says otherwise, a scenario is counted as at the start of a round.
    const broken = given.get(side)?.broken ?? isBelowHalf(warbandOf(world, side).length, starting);
    return withSide(each, side, { edge: world.board && edgeOf(world, side), starting, broken });
  }, world);
}

export const savedMarks = (_world: World, { card, marks }: Unit) =>
  marks.wounds === card.profile.stats.wounds ? { ...marks, wounds: undefined } : marks;

export const savedSide = (world: World, side: string) => ({
  ...world.sides[side]!,
  'finished-first': (world.board && firstToFinish(world) === side) || undefined,
});
