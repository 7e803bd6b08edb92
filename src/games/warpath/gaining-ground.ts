import { type Route, touches } from '../../board.ts';
import { end, isDestroyed, type Referee, Refusal } from '../../toolkit.ts';
import { checkContact, disengaging, engaging, isEngaged, opponentsOf, withSurvivors } from './engagement.ts';
import { afterLosses } from './losses.ts';
import { type Board, shapesOf } from './measuring.ts';
import { askRoute, checkClear, checkFreeMove, checkRoute, moved, scattered, standingStill } from './movement.ts';
import type { Movement } from './movement.ts';
import { findCharge, findClosing, findRetreat, findRoom, pickFollowUp, pickDrivingBack } from './policies.ts';
import { type Card, type Next, profilesOf, type Unit, type World, worn } from './units.ts';
import { asks, says } from './wording.ts';

interface Victory {
  readonly world: World;
  /** The table before the casualties were taken off it. */
  readonly before: Board | undefined;
  readonly winner: Card;
  readonly loser: Card;
  readonly outcome: string;
}

export const destroyed = (unit: Unit): Unit => worn(unit, [], 0, unit.marks.suppression);

export const wipedOut = (ref: Referee, world: World, card: Card): World =>
  afterLosses(ref, world, withSurvivors(world, destroyed(world.units[card.index]!)), card);

// A question may leave Speed out, and its units then stay where they fought.
const canMove = (unit: Unit) => profilesOf(unit).every(({ stats }) => stats.speed !== undefined);

/** WP-GND-2: on its way, the loser may pass as near to the winner's models as it likes. */
function givingGround({ world, winner, loser }: Victory, board: Board): Movement {
  return { board, card: loser, close: [winner], leaving: opponentsOf(world, world.units[loser.index]!) };
}

/** Some way for the loser to get clear. If there was room before the casualties there is room now, which saves looking. */
function roomFor(ref: Referee, victory: Victory): Route | undefined {
  const [{ winner, loser }, before, board] = [victory, victory.before!, victory.world.board!];
  const forAll = ref.survey(findRoom, { movement: givingGround(victory, before), from: [winner] });
  if (!forAll) return ref.survey(findRoom, { movement: givingGround(victory, board), from: [winner] });
  return { paths: forAll.paths.filter((_, index) => board.stands[before.of(loser)[index]!.of.id]) };
}

/** WP-GND-1: the winner's player may move the loser. WP-GND-2: it must end clear of every enemy, or be destroyed. */
export function gainGround(ref: Referee, victory: Victory): Next {
  const { world, winner, loser, outcome } = victory;
  const beaten = world.units[loser.index]!;
  if (isDestroyed(beaten)) return end(world, outcome, world.board && ((later) => followUp(later, world, winner)));
  if (!world.board) return end(world, outcome, (later) => drivenBack(later, world, loser));
  if (!canMove(beaten)) return end(world, outcome);
  if (!pickDrivingBack(ref, winner, loser)) {
    ref.note('WP-GND-1', () => says.leftInPlace(loser));
    return end(world, outcome);
  }
  ref.cite('WP-GND-2');
  const room = roomFor(ref, victory);
  if (room) return end(world, outcome, (later) => followUp(later, driveBack(later, victory, room), winner, loser));
  ref.note('WP-GND-2', () => says.trapped(loser));
  const trapped = wipedOut(ref, world, loser);
  if (isDestroyed(trapped.units[winner.index]!)) return end(trapped, 'both-destroyed');
  return end(trapped, outcome, (later) => followUp(later, trapped, winner));
}

function drivenBack(ref: Referee, world: World, loser: Card): World {
  ref.note('WP-GND-1', () => says.drivenBack(loser));
  return disengaging(world, loser);
}

/** WP-GND-2: the winner cannot pick a bad spot where a good one exists. */
function driveBack(ref: Referee, victory: Victory, room: Route): World {
  const [{ world, winner, loser }, movement] = [victory, givingGround(victory, victory.world.board!)];
  const find = () => ref.survey(findRetreat, { movement, from: [winner] }) ?? room;
  const check = (own: Route) => {
    const after = checkRoute(movement, own);
    checkClear(after, loser, 'WP-GND-2');
    const refusal = scattered(after, loser);
    if (refusal && !scattered(moved(movement, find()), loser)) throw refusal;
  };
  const asking = { rule: 'WP-GND-1', side: winner.side, prompt: asks.drive(loser), find, check };
  return drivenBack(ref, { ...world, board: moved(movement, askRoute(ref, world, movement, asking)) }, loser);
}

/** WP-GND-3: the winner may then make a free Move, which may re-engage the loser and no other unit. */
function followUp(ref: Referee, world: World, card: Card, loser?: Card): World {
  const [unit, free] = [world.units[card.index]!, { board: world.board!, card }];
  if (isEngaged(unit) || !canMove(unit)) return world;
  const pursuit = () => loser && ref.survey(findCharge, { ...free, close: [loser] })?.route;
  const plan = pickFollowUp(ref, world, card, () => pursuit() !== undefined);
  if (plan === 'hold') return world;
  const pursued = plan === 're-engage' ? loser : undefined;
  const movement = { ...free, close: pursued && [pursued] };
  const route = askRoute(ref, world, movement, {
    rule: 'WP-GND-3',
    asked: !pursued,
    find: () => (pursued ? pursuit()! : standingStill(movement)),
    check(own) {
      checkFreeMove(movement, own);
      if (pursued) checkContact(moved(movement, own), card, pursued);
    },
  });
  ref.note('WP-GND-3', () => says.freeMove(card, pursued));
  const after = { ...world, board: moved(movement, route) };
  return pursued ? engaging(after, card, pursued) : after;
}

/** WP-GND-4: after a draw neither unit moves, except to bring more of its models into base contact. */
export const closeRanks = (world: World, attacker: Card, defender: Card): Next =>
  end(world, 'draw', world.board && ((ref) => closeIn(ref, closeIn(ref, world, attacker), defender)));

function closeIn(ref: Referee, world: World, card: Card): World {
  const [unit, before] = [world.units[card.index]!, world.board!];
  if (!canMove(unit)) return world;
  const movement = { board: before, card, close: opponentsOf(world, unit) };
  const isTouching = (board: Board, model: number) => {
    const { shape, level } = board.of(card)[model]!;
    return movement.close.some((enemy) => shapesOf(board, enemy, level).some((other) => touches(shape, other)));
  };
  const check = (own: Route) => {
    const after = checkRoute(movement, own);
    if (own.paths.some((path, model) => path.length > 0 && (isTouching(before, model) || !isTouching(after, model))))
      throw new Refusal('WP-GND-4', 'after a draw, a model may move only to come into base contact');
    const refusal = scattered(after, card);
    if (refusal && !scattered(before, card)) throw refusal;
  };
  const find = () => ref.survey(findClosing, movement);
  const route = askRoute(ref, world, movement, { rule: 'WP-GND-4', prompt: asks.closeUp(card), find, check });
  const movers = route.paths.filter((path) => path.length > 0).length;
  if (movers === 0) return world;
  ref.note('WP-GND-4', () => says.closedUp(card, movers));
  return { ...world, board: moved(movement, route) };
}
