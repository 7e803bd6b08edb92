import { type Route, within } from '../../board.ts';
import { end, go, inchesOf, isDestroyed, type Referee, Refusal, refusalOf, withMarks } from '../../toolkit.ts';
import { endingActivation } from './activation.ts';
import { type Assault, beginAssault } from './assault-rounds.ts';
import { raise, takeUp } from './bearing.ts';
import { distanceOf } from './distances.ts';
import { checkContact, engaging, REACH } from './engagement.ts';
import type { Pace, Reaction } from './fields.ts';
import { type Board, spanBetween } from './measuring.ts';
import { askRoute, checkCoherency, checkFreeMove, checkRoute, moved } from './movement.ts';
import { disembarked, givenRoute } from './moves.ts';
import { findAdvance, findCharge, POLICIES } from './policies.ts';
import { turnsOn } from './protectors.ts';
import { type Declared, react } from './reactions.ts';
import { provesGrounded } from './suppression.ts';
import { stopsDouble } from './terrain.ts';
import { transportOf } from './transports.ts';
import { type Card, type Next, type Order, profilesOf, type Unit, type World } from './units.ts';
import { asks, says } from './wording.ts';

export interface Charge extends Declared, Assault {
  /** The moves that it may make, the first for preference. */
  readonly paces: readonly Pace[];
  /** The reaction that a question dictates; in a game, the defender is asked. */
  readonly reaction?: Reaction;
  /** The route that the player gave, and the models that its paths are for. */
  readonly planned?: { readonly route: Route; readonly models: readonly number[] };
}

type Approach = Pick<Charge, 'attacker' | 'defender' | 'paces' | 'planned'> & { readonly board: Board };

function movementOf({ board, attacker, defender }: Approach, pace: Pace) {
  return { board, card: attacker, double: pace === 'double-move', close: [defender] };
}

/** WP-CHG-1: a charge is a legal move that ends in contact with its target. */
function refusalOfRoute(approach: Approach, pace: Pace, route: Route): Refusal | undefined {
  return refusalOf(() => {
    const after = checkRoute(movementOf(approach, pace), route);
    checkContact(after, approach.attacker, approach.defender);
    checkCoherency(movementOf(approach, pace), after);
  });
}

/** The greatest distance that a charge can cover, where there is no table. WP-TER-2: an obstacle stops a Double Move. */
export function chargeRange(unit: Unit, paces: readonly Pace[], overObstacle: boolean): number {
  const models = profilesOf(unit);
  const double = paces.includes('double-move') && !(overObstacle && stopsDouble(unit.card, models, 'obstacle'));
  return Math.min(...models.map((model) => distanceOf(model, double))) + unit.card.options['engage-within'];
}

/** WP-TER-6: on a table, an obstacle in front of the target can be met up to 3 inches short of it. */
export const chargeReach = ({ board }: World, unit: Unit, pace: Pace): number =>
  chargeRange(unit, [pace], false) + (board ? REACH : 0);

/** The player's own route if it still reaches; or else the one, of any pace allowed, that brings most models to fight. */
function findApproach(approach: Approach): Route | undefined {
  const { board, attacker, paces, planned } = approach;
  const stands = board.of(attacker);
  const own = planned && {
    ...planned.route,
    paths: stands.map(({ of }) => planned.route.paths[planned.models.indexOf(of.index)] ?? []),
  };
  let best: ReturnType<typeof findCharge>;
  for (const pace of paces) {
    if (own && !refusalOfRoute(approach, pace, own)) return own;
    const found = findCharge(movementOf(approach, pace));
    if (found && found.worth > (best?.worth ?? -Infinity)) best = found;
    // A Move can only do better than a Double Move by crossing terrain.
    if (found?.worth === stands.length || board.table.pieces.length === 0) break;
  }
  return best?.route;
}

export function orderCharge(order: Order, defender: Card, pace: Pace): Next {
  const [{ world, unit }, route, board] = [order, givenRoute(order), order.world.board!];
  const planned = route && { route, models: board.of(unit.card).map(({ of }) => of.index) };
  const charge = { attacker: unit.card, defender, paces: [pace], planned };
  const refusal = route && refusalOfRoute({ ...charge, board }, pace, route);
  if (refusal) throw refusal;
  if (route ?? findApproach({ ...charge, board }))
    return go(declareCharge, { ...charge, world, distance: 0, obstacle: false });
  const span = spanBetween(board, unit.card, defender);
  const reason = `${defender.name} is ${inchesOf(span.inches)} away, and no legal ${pace.replace('-', ' ')} reaches it`;
  throw new Refusal('WP-CHG-1', reason, span);
}

/** WP-CHG-3: before the charger moves, the target may react. */
export function declareCharge(ref: Referee, charge: Charge): Next {
  ref.note('WP-CHG-1', () => says.charging(charge));
  return go(chargeHome, { ...charge, ...react(ref, charge, charge.reaction), reaction: undefined });
}

/** WP-CHG-6: a stopped charger makes a single Move, and its activation ends. WP-CHG-7: a grounded one makes none. */
function stopped(ref: Referee, charge: Charge, why: 'destroyed' | 'grounded' | 'short', range?: number): Next {
  const { world, attacker: card, defender } = charge;
  ref.note('WP-CHG-6', () => says.stopped(card, why, range));
  const [{ board }, after] = [world, endingActivation(world)];
  if (!board || why !== 'short') return end(after, 'charge-fails');
  return end(after, 'charge-fails', (later): World => {
    const movement = { board, card };
    const route = askRoute(later, world, movement, {
      rule: 'WP-CHG-6',
      prompt: asks.moveInstead(card),
      find: () => later.survey(findAdvance, { movement, towards: spanBetween(board, card, defender).to }),
      check: (own) => checkFreeMove(movement, own),
    });
    later.note('WP-CHG-6', () => says.movedInstead(card));
    return { ...after, board: moved(movement, route) };
  });
}

/** WP-TRT-16: a charger whose way a protector has barred may charge that instead, or stay where it is. */
function barred(ref: Referee, charge: Charge, defender: Card): Next {
  const { world, attacker, paces } = charge;
  const isOpen = ref.survey(findApproach, { board: world.board!, attacker, defender, paces }) !== undefined;
  const turns = isOpen && turnsOn(ref, attacker, defender);
  ref.note(
    'WP-TRT-16',
    () => `${attacker.name}: ${turns ? `charging ${defender.name} instead` : 'the charge is abandoned'}`,
  );
  if (!turns) return end(endingActivation(world), 'charge-fails');
  return go(chargeHome, { ...charge, defender, planned: undefined, barring: undefined });
}

/** WP-CHG-7: a charger that is left destroyed, grounded or out of reach has been stopped. */
export function chargeHome(ref: Referee, charge: Charge): Next {
  const { world, attacker, defender, paces, planned, distance, obstacle } = charge;
  const unit = world.units[attacker.index]!;
  let { board } = world;
  if (isDestroyed(unit)) return stopped(ref, charge, 'destroyed');
  if (provesGrounded(ref, world, unit)) return stopped(ref, charge, 'grounded');
  if (isDestroyed(world.units[defender.index]!)) {
    ref.note('WP-ASL-10', () => `${attacker.name}: nobody is left to charge`);
    return end(endingActivation(world), 'attacker-wins');
  }
  if (board) {
    const approach = { board, attacker, defender, paces, planned };
    const found = ref.survey(findApproach, approach);
    if (!found && charge.barring && defender.variant.protection.bars) return barred(ref, charge, charge.barring);
    if (!found) return stopped(ref, charge, 'short');
    const check = (own: Route) => {
      const refusals = paces.map((pace) => refusalOfRoute(approach, pace, own));
      if (refusals.every(Boolean)) throw refusals[0]!;
    };
    const asking = { rule: 'WP-CHG-1', prompt: asks.place(attacker), policy: POLICIES.charge, find: () => found };
    const movement = movementOf(approach, paces[0]!);
    board = moved(movement, askRoute(ref, world, movement, { ...asking, check }));
  } else if (!within(distance, attacker.options['engage-within'])) {
    if (obstacle) ref.cite('WP-TER-2');
    const range = chargeRange(unit, paces, obstacle);
    if (!within(distance, range)) return stopped(ref, charge, 'short', range);
  }
  const transport = transportOf(world, unit);
  const out = transport ? disembarked(ref, world, attacker, transport.unit.card, transport.model) : world;
  // WP-CHG-2: a unit that engages makes an Assault at once.
  ref.note('WP-CHG-2', () => says.engaged(attacker, defender));
  const charged = withMarks({ ...out, board }, attacker, { charged: true, aboard: undefined });
  const joined = raise(ref, engaging(charged, attacker, defender), 'charge', attacker, defender);
  return beginAssault({ ...charge, world: takeUp(ref, joined, 'attack', attacker, defender) }, true);
}
