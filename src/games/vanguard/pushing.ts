// Moves that a special rule forces on a model, or gives it.
import {
  type Board,
  direction,
  distance,
  gap,
  isWithin,
  type Route,
  shapeOf,
  type Stand,
  stepped,
  within,
} from '../../board.ts';
import { type Deed, type Referee, Refusal } from '../../toolkit.ts';
import { DIRECT_ENOUGH } from './charging.ts';
import { joined, parted } from './engaging.ts';
import { say } from './log-wording.ts';
import type { Card, World } from './models.ts';
import { checkMove, moveOf, noMove, paceFor } from './movement.ts';
import { chooseWay, findRoute, makeMove } from './moves.ts';
import { choosesToApproach } from './policies.ts';
import { speedOf } from './scopes.ts';

/** A push is followed in steps of this length, and the last is halved so many times. */
const [STEP, HALVINGS] = [0.1, 10];
/** VG-ABL-3: a push engages nobody, and so stops at least this far from an enemy. */
const SHY = 0.05;

type Push = Readonly<{ board: Board<Card>; card: Card; from: Card; inches: number; keepAway: number }>;

function pushed({ board, card, from, inches, keepAway }: Push): Stand<Card> {
  const [start, move] = [board.standOf(card), noMove(board, card)];
  const [away, engaged] = [direction(board.standOf(from).at, start.at), board.touching(start)];
  const after = (gone: number) => start.movedTo(stepped(start.at, away, gone));
  const others = board.enemiesOf(card).filter((enemy) => !engaged.includes(enemy));
  const limits = others.map(({ shape }) => ({ shape, least: Math.min(keepAway, gap(start.shape, shape)) }));
  const isClear = (end: Stand<Card>) =>
    !move.obstacleAt(end) && limits.every(({ shape, least }) => within(least, gap(end.shape, shape)));
  let gone = 0;
  for (let step = STEP, halved = 0; gone < inches && halved < HALVINGS;) {
    const next = Math.min(inches, gone + step);
    if (isClear(after(next))) gone = next;
    else [step, halved] = [step / 2, halved + 1];
  }
  return after(gone);
}

/** VG-MAG-2 and VG-MAG-4: straight away, until it meets impassable terrain or a model, or comes so near a new enemy. */
export function push(
  ref: Referee,
  world: World,
  { by, on: { card }, amount, rule }: Deed<World>,
  keepAway = SHY,
): World {
  const { board } = world;
  const end = board && ref.survey(pushed, { board, card, from: by.card, inches: amount, keepAway });
  ref.cite('VG-ABL-3');
  ref.note(rule, () => say.pushed(card, end ? distance(board.standOf(card).at, end.at) : amount));
  return end ? { ...world, board: board.with(end) } : parted(world, card);
}

/** Flush against the front of the model that pulls it; or nowhere, if there is no room or something is in the way. */
export function pull(ref: Referee, world: World, { by, on: { card }, rule }: Deed<World>): World | undefined {
  const { board } = world;
  const end = board && noMove(board, card).flushAgainst(board.standOf(by.card), 'front');
  const isBarred = ({ kind, shape }: Board<Card>['table']['pieces'][number]) =>
    kind === 'impassable' && isWithin(shapeOf([board!.standOf(card).at, end!.at], 0), shape, 0);
  if (board && (!end || board.table.pieces.some(isBarred))) return undefined;
  ref.note(rule, () => say.pulled(card, by.card));
  return end ? { ...world, board: board.with(end) } : joined(world, card, by.card);
}

/** A Walk that goes as far as it can, directly towards another model or away from it, and engages nobody. */
export function walk(
  ref: Referee,
  world: World,
  { by, on: { card }, rule, source }: Deed<World>,
  isAway: boolean,
): World {
  const { board } = world;
  if (!board || (!isAway && !choosesToApproach(ref, card, by.card, source))) return world;
  const pace = paceFor(world, card, { name: 'Walk', rule, distance: speedOf(world, card) });
  const [moving, { at }, from] = [{ board, card, pace }, board.standOf(card), board.standOf(by.card).at];
  const towards = isAway ? stepped(at, direction(from, at), pace.distance) : from;
  const find = () => ref.survey(findRoute, { moving, towards });
  const endOf = ({ paths }: Route) => moveOf(moving).pathIn(paths).at(-1) ?? at;
  const check = (route: Route) => {
    if (checkMove(moving, route).engages || !within(distance(endOf(route), endOf(find())), DIRECT_ENOUGH))
      throw new Refusal(rule, `${card.name} goes directly ${isAway ? 'away from' : 'towards'} ${by.card.name}`);
  };
  return { ...world, board: makeMove(ref, moving, chooseWay(ref, moving, rule, find, check), rule).board };
}
