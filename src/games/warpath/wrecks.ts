import { chooseRoute, hasRoom, overlaps, type Route, spilled } from '../../board.ts';
import { InputError, isDestroyed, marked, type Referee, Refusal, withUnits } from '../../toolkit.ts';
import { ENEMY_LIMIT } from './distances.ts';
import { type Board, hullOf, isSeatedOn, shapeOf, type Stand } from './measuring.ts';
import { barredBy, profilesOn } from './terrain.ts';
import { takeTokens } from './tokens.ts';
import { ALONGSIDE } from './transports.ts';
import { type Card, type Unit, type World, worn } from './units.ts';
import { asks, says } from './wording.ts';

const TOKENS = 2;

interface Wreck {
  readonly board: Board;
  readonly hull: Stand;
  readonly card: Card;
  /** The unit's models, from the first that it would give up. */
  readonly alive: readonly number[];
}

/** Those who are still to be put down are in nobody's way. */
function groundFor({ board, hull, card }: Wreck) {
  const pieces = board.table.pieces.filter((piece) => barredBy(card, profilesOn(board, card), piece, false));
  const bases = board.all
    .filter((stand) => stand.level === 0 && !isSeatedOn(stand, hull) && !hullOf(board, stand.of.unit))
    .map((stand) => ({ shape: shapeOf(board, stand), clearance: stand.of.side === card.side ? 0 : ENEMY_LIMIT }));
  const avoid = [...pieces.map(({ shape }) => ({ shape, clearance: 0 })), ...bases];
  return { from: hull.shape, within: ALONGSIDE, size: board.table.size, avoid };
}

/** A place for each model that there is room for, the most valued first. */
function findPlaces(wreck: Wreck): Route {
  const [stands, order] = [wreck.board.of(wreck.card), wreck.alive.toReversed()];
  const movers = order.map((model) => stands.find(({ of }) => of.index === model)!.mover(0));
  const places = spilled(movers, groundFor(wreck));
  return {
    paths: stands.map(({ of }) => places[order.indexOf(of.index)]).map((at) => (at ? [[at[0], at[1], 0]] : [])),
  };
}

function checkPlaces(wreck: Wreck, { paths }: Route, found: Route): void {
  const [{ board, card, hull }, ground] = [wreck, groundFor(wreck)];
  const placed = (route: Route['paths']) => route.filter((path) => path.length > 0).length;
  if (paths.length !== found.paths.length) throw new InputError(`${card.name} needs one path for each model`);
  if (placed(paths) < placed(found.paths))
    throw new Refusal('WP-VEH-3', `there is room for ${placed(found.paths)} of ${card.name}`);
  const ends = board
    .moved(card, paths)
    .of(card)
    .filter((_, index) => paths[index]!.length > 0);
  const isFree = (end: Stand) =>
    end.level === 0 && !ends.some((other) => other !== end && overlaps(other.shape, end.shape));
  const wrong = ends.find((end) => !hasRoom(ground, end.shape) || !isFree(end));
  if (wrong)
    throw new Refusal(
      'WP-VEH-3',
      `${wrong.of.name} must be on clear ground within 3 inches of ${hull.of.name}, and over 1 inch from every enemy`,
    );
}

function thrownOut(ref: Referee, world: World, unit: Unit, transport: Card, hull?: Stand): World {
  const { card, marks } = unit;
  let { board } = world;
  let { alive } = unit;
  if (board && hull) {
    const wreck = { board, hull, card, alive };
    const find = () => ref.survey(findPlaces, wreck);
    const check = (own: Route) => checkPlaces(wreck, own, find());
    const { paths } = chooseRoute(ref, { rule: 'WP-VEH-3', unit: card, prompt: asks.place(card), world, find, check });
    const placed = board.of(card).flatMap(({ of }, index) => (paths[index]!.length > 0 ? of.index : []));
    [board, alive] = [board.moved(card, paths), alive.filter((model) => placed.includes(model))];
  }
  ref.note('WP-VEH-3', () => says.thrownOut(card, transport, unit.alive.length - alive.length));
  const left = worn(
    marked(unit, { aboard: undefined }),
    alive,
    alive[0] === unit.alive[0] ? marks.damage : 0,
    marks.suppression,
  );
  return withUnits({ ...world, board }, takeTokens(ref, left, TOKENS, 'WP-VEH-3'));
}

/**
 * WP-VEH-3: a unit whose transport is destroyed is placed within 3 inches with two tokens, and models with no room are
 * lost. `hurt` have just taken casualties, and `before` is the table as it was.
 */
export function withWrecksEmptied(
  ref: Referee,
  before: Board | undefined,
  after: World,
  ...hurt: readonly Card[]
): World {
  let world = after;
  for (const transport of hurt.filter(({ isTransport }) => isTransport)) {
    for (const unit of after.units.filter((each) => !isDestroyed(each))) {
      const hull = before && hullOf(before, unit.card);
      const isWrecked = before
        ? hull?.of.unit === transport && !after.board!.stands[hull.of.id]
        : unit.marks.aboard === transport.name && isDestroyed(after.units[transport.index]!);
      if (isWrecked) world = thrownOut(ref, world, unit, transport, hull);
    }
  }
  return world;
}
