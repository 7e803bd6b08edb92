import {
  type Board,
  distance,
  type Flank,
  isWithin,
  measured,
  overlaps,
  type Route,
  SingleMove,
  type Stand,
  within,
} from '../../board.ts';
import { ifPossible, Refusal } from '../../toolkit.ts';
import { placedFlush } from './engaging.ts';
import type { Card, World } from './models.ts';
import { traitsOf } from './scopes.ts';

/** A kind of move, with how far this model goes by it, and the rule that says so. */
export interface Pace {
  readonly name: string;
  readonly rule: string;
  readonly distance: number;
  readonly flies?: boolean;
  readonly findsPaths?: boolean;
}

/** VG-SPC-11: a move as a model with Fly or Pathfinder makes it. */
export function paceFor(world: World, card: Card, pace: Pace): Pace {
  const traits = traitsOf(world, card);
  const [flies, findsPaths] = [traits.has('Fly'), traits.has('Pathfinder')];
  return flies || findsPaths ? { ...pace, flies, findsPaths } : pace;
}

/** A move that is about to be made, with the enemy that it must engage. */
export interface Moving {
  readonly board: Board<Card>;
  readonly card: Card;
  readonly pace: Pace;
  readonly target?: Card | undefined;
}

export type SidedRoute = Route & { readonly side?: Flank };

export const isCharge = ({ name }: Pace): boolean => name === 'Charge';

export const CHARGE_KEEPS_AWAY = 1;

/** VG-ENG-4: a Charge stays over 1 inch from enemies, except those within 1 inch of where it ends. */
const keptAwayFrom = ({ board, card, pace }: Moving, end: Stand) =>
  (pace.flies ? [] : board.enemiesOf(card))
    .filter(({ shape }) => !isWithin(end.shape, shape, CHARGE_KEEPS_AWAY))
    .map(({ of, shape }) => ({ name: of.name, rule: 'VG-ENG-4', shape, clearance: CHARGE_KEEPS_AWAY }));

/** VG-RND-6: difficult terrain costs double, and no path crosses impassable terrain or an enemy. */
export function moveOf(moving: Moving): SingleMove<Card> {
  const { board, card, pace } = moving;
  return board.once(`${pace.name} ${pace.distance} ${pace.flies} ${pace.findsPaths} ${card.index}`, () => {
    const terrain = (kind: string) => board.table.pieces.filter((piece) => piece.kind === kind);
    const solid = ({ name, shape }: Pick<Stand, 'shape'> & { name: string }) => ({
      name,
      rule: 'VG-RND-6',
      shape,
      clearance: 0,
    });
    const base = ({ of, shape }: Stand) => solid({ name: of.name, shape });
    const impassable = terrain('impassable').map(solid);
    const barriers = pace.flies ? [] : [...impassable, ...board.enemiesOf(card).map(base)];
    return new SingleMove(board, card, {
      ...pace,
      distance: () => pace.distance,
      barriers,
      slow: (pace.flies || pace.findsPaths ? [] : terrain('difficult')).map(({ shape }) => shape),
      slowRule: 'VG-RND-6',
      // VG-RND-8: it may cross friends, but may not end on another base or leave the table.
      occupied: [...board.all.filter(({ of }) => of.unit !== card).map(base), ...impassable],
      placingRule: 'VG-RND-8',
      ...(isCharge(pace) && { direct: true, barriersTo: (end) => [...barriers, ...keptAwayFrom(moving, end)] }),
    });
  });
}

/** For asking where a model could stand, or what a path would cost it. */
export const noMove = (board: Board<Card>, card: Card): SingleMove<Card> =>
  moveOf({ board, card, pace: { name: 'turn', rule: 'VG-RND-8', distance: 0 } });

export const obstacleTo = (board: Board<Card>, stand: Stand<Card>): string | undefined =>
  noMove(board, stand.of.unit).obstacleAt(stand);

function follow(moving: Moving, route: SidedRoute, turnsFirst: boolean) {
  const [{ board, card, pace, target }, move] = [moving, moveOf(moving)];
  const [start, path] = [move.stand, move.pathIn(route.paths)];
  const turned = move.after(path, route.facing);
  const arrived = turnsFirst ? turned : move.after(path);
  const mover = { ...start.mover(pace.distance), facing: arrived.facing };
  move.checkWay(start, mover, path);
  move.checkDistance(start, mover, path);
  // A model that has broken away need not move, and is not placed again if it does not.
  const stays = distance(start.at, arrived.at) === 0 && board.touching(start).length > 0;
  const touching = board.touching(arrived).length > 0 ? arrived : turned;
  const engages = stays ? undefined : placedFlush(move, touching, target, route.side);
  const [end, span] = [engages?.stand ?? turned, measured(start.at, path)];
  const obstacle = !engages && move.obstacleAt(end);
  if (obstacle) throw new Refusal('VG-RND-8', `${card.name} would end ${obstacle}`, span);
  if (isCharge(pace)) move.checkWay(start, mover, path, keptAwayFrom(moving, end));
  const cost = move.cost(path, arrived.facing);
  const isInDifficult = ({ shape }: Stand) =>
    !pace.findsPaths && board.table.pieces.some((piece) => piece.kind === 'difficult' && overlaps(shape, piece.shape));
  const slowed = !within(cost, span.inches) || (pace.flies ? [end] : [start, end]).some(isInDifficult);
  return { board: board.with(end), inches: span.inches, cost, slowed, engages };
}

/** What a move comes to; throws if it is illegal. VG-RND-8: the base turns after its path, or else before it. */
export function checkMove(moving: Moving, route: SidedRoute): ReturnType<typeof follow> {
  try {
    return follow(moving, route, false);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const move = moveOf(moving);
    // A path that ends where the model would stand flush need not say that it turns.
    const facing = route.facing ?? move.flushFacing(move.pathIn(route.paths), moving.target);
    const mayTurn = facing !== undefined && !move.obstacleAt(move.after([], facing));
    const made = mayTurn && ifPossible(() => follow(moving, { ...route, facing }, true));
    if (!made) throw refusal;
    return made;
  }
}
