import {
  awaits,
  end,
  foiled,
  go,
  ifPossible,
  InputError,
  isDestroyed,
  type Referee,
  Refusal,
  type Trait,
  unitNamed,
  withMarks,
  withWorld,
  worldOf,
} from '../../toolkit.ts';
import { ACTIONS, paceOf } from './actions.ts';
import { activating, isActing, notReady, withActivation } from './activation.ts';
import { armedFor, type Shot } from './aiming.ts';
import { abilitiesIn, checkUse, namedBy, useAbilities, withUse } from './asking.ts';
import { breakAway } from './breaking-away.ts';
import { closeIn, type ClosingIn, wayIn } from './closing-in.ts';
import { isExtra } from './costs.ts';
import { engagedWith, isEngaged, joined } from './engaging.ts';
import { checkFallback } from './fallback.ts';
import { say } from './log-wording.ts';
import { strike, type Terms, termsOf } from './melee.ts';
import {
  type Action,
  type Card,
  type Fight,
  type Next,
  type Order,
  type Unit,
  unitOf,
  warbandOf,
  type World,
  woundsLeft,
} from './models.ts';
import { countsAsBroken, isBelowHalf } from './nerve.ts';
import { drained } from './power.ts';
import { traitsOf } from './scopes.ts';
import { shotIn } from './shoot-actions.ts';
import { shoot } from './shooting.ts';
import { announcing, cannotUse, chosenIn, namesOf, paidFor } from './using.ts';
import { tire, wake } from './waking.ts';

export const isAttack = ({ action }: Fight): boolean => action !== 'break-away' && action !== 'fallback';

export const cardsIn = (world: World, { attacker, defender = attacker }: Fight): [Card, Card] => [
  unitNamed(world, attacker).card,
  unitNamed(world, defender).card,
];

/** Whether the attacker must move first: not if the two are engaged already. */
export function closesIn(world: World, fight: Fight): boolean {
  const [card, enemy] = cardsIn(world, fight);
  return (fight.action === 'charge' || fight.engage === true) && !engagedWith(world, card).includes(enemy);
}

const boughtIn = (fight: Fight) => (fight['bonus-dice'] === 'best' ? 0 : fight['bonus-dice']);

function attackOf(world: World, fight: Fight) {
  const [[by, on], bought] = [cardsIn(world, fight), boughtIn(fight)];
  return { world: drained(world, by.side, bought), terms: termsOf(by, on, fight), by, bought };
}

/** An order that leaves the model something of its activation for the attack. */
function beforeAttacking(world: World, action: Action): Order {
  const order = ACTIONS.allow(world, action);
  if (!isActing(order.world, order.unit.card)) throw notReady(order.world, order.unit)!;
  return order;
}

function stoodUp(world: World, { attacker: unit }: Fight): World {
  const { card, marks } = unitNamed(world, unit);
  if (!marks['knocked-down']) return world;
  return withMarks(beforeAttacking(world, { unit, do: 'stand-up' }).world, card, { 'knocked-down': false });
}

/** The fight's shot, with the order that has paid for it. Throws if the model may not make it. */
export function shotOf(before: World, fight: Fight): { order: Order; shot: Shot } {
  const [world, [card, enemy], { weapon, distance, obscured, hurried }] = [
    stoodUp(before, fight),
    cardsIn(before, fight),
    fight,
  ];
  const given = { weapon, distance, obscured };
  // Which weapon is in range decides how long the action is.
  const picked =
    card.profile.weapons.length > 1 ? armedFor({ ...attackOf(world, fight), ...given }).plan.weapon!.name : weapon;
  const action = { unit: card.name, do: 'shoot', target: enemy.name, weapon: picked, hurried };
  const named = withUse(ACTIONS.order(world, action), fight);
  const order = ACTIONS.allow(named.world, { ...named.action, fatigue: isExtra(world, card, named.action.do) });
  return { order, shot: shotIn(order, { ...attackOf(order.world, fight), ...given }) };
}

/** A Charge; or a Walk into contact, or a Run where that falls short. Throws if the model may make no such move. */
export function closingIn(world: World, fight: Fight, use?: readonly string[]): ClosingIn {
  const { attacker: unit, defender: target, distance, side } = fight;
  const by = (action: string) => {
    const order = beforeAttacking(world, { unit, do: action, target });
    const pace = paceOf({ ...order, action: { ...order.action, use } }, distance);
    return { ...attackOf(order.world, fight), pace, distance, side };
  };
  if (fight.action === 'charge') return by('charge');
  const walk = by('walk');
  return (wayIn(walk) instanceof Refusal && ifPossible(() => by('run'))) || walk;
}

/** The first step of a melee, a Charge or a Break Away, once the optional traits that it uses are paid for. */
function closeQuarters(world: World, fight: Fight, order: Order): Next {
  const [[card, enemy], { attacker: unit, enemies }, chosen] = [cardsIn(world, fight), fight, namesOf(chosenIn(order))];
  if (fight.action === 'break-away') {
    const [allowed, bought] = [ACTIONS.allow(world, { unit, do: 'break-away' }), fight['armour-dice'] ?? 0];
    const paid = bought === 'best' ? allowed.world : drained(allowed.world, card.side, bought);
    const [from, using] = [world.board || enemy === card ? undefined : enemy, termsOf(card, enemy, fight)];
    return go(breakAway, { world: paid, card, pace: paceOf(allowed), enemies, from, bought, chosen, using });
  }
  if (closesIn(world, fight)) return go(closeIn, { ...closingIn(world, fight, order.action.use), chosen });
  const engaged = joined(stoodUp(world, fight), card, enemy);
  const melee = { unit, do: 'melee', target: enemy.name, fatigue: isExtra(engaged, card, 'melee') };
  return go(strike, { ...attackOf(ACTIONS.allow(engaged, melee).world, fight), chosen });
}

/** The table of actions says whether the fight may be. Having no sight or no route is an outcome, and no refusal. */
function firstStep(world: World, fight: Fight): Next {
  const [[card], { attacker: unit, action, inspired }] = [cardsIn(world, fight), fight];
  if (action === 'fallback') return go(checkFallback, { world, card, inspired });
  if (action === 'shoot') {
    const { order, shot } = shotOf(world, fight);
    return announcing(order, go(shoot, shot));
  }
  const kind = action === 'charge' && !closesIn(world, fight) ? 'melee' : action;
  const order = withUse(ACTIONS.order(world, { unit, do: kind, 'bonus-dice': boughtIn(fight) }), fight);
  const refusal = cannotUse(order);
  if (refusal) throw refusal;
  return announcing(order, closeQuarters(paidFor(order, order.world), fight, order));
}

/** `before` is the attacker as it was; it is told of as `waking` if that has not been done. */
type Opening = Readonly<{ world: World; before: Unit; next: Next; waking: boolean; using: Terms }>;

function open(ref: Referee, { world, before, next, waking, using }: Opening): Next {
  const { card, marks } = unitOf(world, before.card);
  if (waking) wake(ref, world, before, undefined);
  if (before.marks['knocked-down'] && !marks['knocked-down']) ref.note('VG-RND-2', () => say.standsUp(card));
  return withWorld(next, marks.fatigued ? tire(ref, world, card, using) : world);
}

function opening(world: World, fight: Fight, before: Unit, waking: boolean): Next {
  const next = firstStep(world, fight);
  return go(open, { world: worldOf(next), before, next, waking, using: termsOf(...cardsIn(world, fight), fight) });
}

/** What a fight comes to when the rules do not let it begin. */
function unfought(world: World, fight: Fight): Next {
  const [attacker, defender] = cardsIn(world, fight).map((card) => isDestroyed(unitOf(world, card)));
  if (!isAttack(fight)) return end(world, attacker ? 'slain' : 'cannot-leave');
  if (attacker || defender) return end(world, defender ? 'attacker-wins' : 'defender-wins');
  return end(world, closesIn(world, fight) ? 'charge-fails' : 'both-remain');
}

type Preparing = Readonly<{ world: World; before: Unit; fight: Fight; wakes: boolean }>;

/** VG-SPC-9 and VG-ABL-2: what traits do as the attacker activates, and the abilities that are used first. */
function prepare(ref: Referee, { world: activated, before, fight, wakes }: Preparing): Next {
  const cards = cardsIn(activated, fight);
  const using = termsOf(...cards, fight);
  const { world: woken, recovered } = wake(ref, activated, before, wakes ? using : undefined);
  const world = useAbilities(
    ref,
    recovered ? withActivation(woken, before.card, { left: 2 }) : woken,
    fight,
    cards,
    using,
  );
  if (cards.some((card) => isDestroyed(unitOf(world, card)) && !isDestroyed(unitOf(activated, card))))
    return unfought(world, fight);
  try {
    return opening(world, fight, before, false);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ref.note(error.rule, () => error.reason);
    return unfought(world, fight);
  }
}

function checkKeys(world: World, fight: Fight): void {
  const { defender, action } = fight;
  const wrong = (message: string) => new InputError([{ path: ['fight'], message }]);
  if (defender === undefined && isAttack(fight)) throw wrong(`a ${action} needs a "defender"`);
  if (fight.side && !world.board) throw wrong('"side" needs a table; without one, say "rear: true"');
  if (fight.side && action !== 'charge' && !fight.engage) throw wrong('"side" goes with a charge, or with "engage"');
  for (const [key, name] of [
    ['bonus-dice', fight.attacker],
    ['armour-dice', isAttack(fight) ? defender! : fight.attacker],
  ] as const) {
    const { side } = unitNamed(world, name).card;
    if (fight[key] === 'best' && world.sides[side]!.power === undefined)
      throw wrong(
        `"${key}: best" needs to know how much Power there is to spend: give ${side} its "power" under "sides"`,
      );
  }
  if (fight.engage && action !== 'melee') throw wrong('"engage" goes with "action: melee"');
  if (fight.boost && !namedBy(world, cardsIn(world, fight)[0], fight).some(({ is }) => is.action === 'cast'))
    throw wrong('"boost" goes with a spell of the attacker, under "use"');
  if (fight.use) checkUse(world, fight, cardsIn(world, fight));
}

export function begin(world: World, fight: Fight, earlier: readonly Fight[]): Next | undefined {
  checkKeys(world, fight);
  const [card, enemy] = cardsIn(world, fight);
  const [before, breaksAwayLater] = [unitOf(world, card), fight.action === 'break-away' && earlier.length > 0];
  // A Break Away that names a removed defender is still made from any other enemies.
  const needsItsEnemy = isAttack(fight) || (breaksAwayLater && !isEngaged(world, card));
  if (isDestroyed(before) || (needsItsEnemy && isDestroyed(unitOf(world, enemy)))) return undefined;
  try {
    const wakes = earlier.length > 0 || !isActing(world, card);
    const woken = wakes ? activating(world, before) : world;
    const activated = wakes && fight.group !== undefined ? withActivation(woken, card, { leads: true }) : woken;
    const stirs = wakes && awaits(traitsOf(world, card), 'activation');
    if (!stirs && abilitiesIn(world, fight, [card, enemy]).length === 0) return opening(activated, fight, before, true);
    // What it could not do even if it shook off its fatigue is refused at once.
    const recovers = (trait: Trait) =>
      trait.is.effects?.some((effect) => effect.do?.includes('recover') && effect.event === 'activation');
    firstStep(
      wakes && traitsOf(world, card).all.some(recovers) ? withActivation(activated, card, { left: 2 }) : activated,
      fight,
    );
    return go(prepare, { world: activated, before, fight, wakes });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // With nobody left to break away from, it has escaped. One that cannot try leaves the earlier outcome standing.
    if (breaksAwayLater) return error.rule === 'VG-ENG-5' ? end(world, 'escapes') : undefined;
    return foiled(error, earlier, () => unfought(world, fight));
  }
}

/** The sides that are not below half strength, but would be with survivors left if these fights went badly. */
export function nearBreaking(world: World, fights: readonly Fight[]): string[] {
  const atRisk = fights.flatMap((fight) => {
    const isSafe = fight.action === 'shoot' ? fight.rounds !== 'all' : fight.action === 'fallback' && !world.board;
    return [!isSafe && fight.attacker, isAttack(fight) && fight.defender];
  });
  return Object.keys(world.sides).filter((side) => {
    const [warband, starting] = [warbandOf(world, side), world.sides[side]!.starting!];
    const fewest = Math.max(1, warband.filter(({ card }) => !atRisk.includes(card.name)).length);
    return fewest < warband.length && !isBelowHalf(warband.length, starting) && isBelowHalf(fewest, starting);
  });
}

export const breakingKey = (side: string): string => `warband-${side}-next-round`;

export function measure(start: World, world: World, fights: readonly Fight[]): Record<string, number | string> {
  const [last, measures] = [fights.at(-1)!, {} as Record<string, number | string>];
  const roles = isAttack(last) ? (['attacker', 'defender'] as const) : (['attacker'] as const);
  for (const role of last.action === 'fallback' ? [] : roles) {
    const wounds = woundsLeft(unitNamed(world, last[role]!));
    if (wounds !== undefined) measures[`${role}-wounds-left`] = wounds;
  }
  for (const side of nearBreaking(start, fights))
    measures[breakingKey(side)] = countsAsBroken(world, side) ? 'broken' : 'unbroken';
  return measures;
}
