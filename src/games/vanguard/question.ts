import {
  end,
  foiled,
  go,
  ifPossible,
  InputError,
  isDestroyed,
  type Referee,
  Refusal,
  unitNamed,
  withMarks,
  withWorld,
  worldOf,
} from '../../toolkit.ts';
import { ACTIONS, paceOf } from './actions.ts';
import { activating, isActing, notReady, tellWaking } from './activation.ts';
import { breakAway } from './breaking-away.ts';
import { isExtra } from './costs.ts';
import { engagedWith, isEngaged, joined } from './engaging.ts';
import { checkFallback } from './fallback.ts';
import { say } from './log-wording.ts';
import { strike, termsOf } from './melee.ts';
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
import { closeIn, type ClosingIn, wayIn } from './moves.ts';
import { countsAsBroken, isBelowHalf } from './nerve.ts';
import { drained } from './power.ts';
import { shoot, type Shot } from './shooting.ts';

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

function attackOf(world: World, fight: Fight) {
  const [[by, on], bought] = [cardsIn(world, fight), fight['bonus-dice'] === 'best' ? 0 : fight['bonus-dice']];
  return { world: drained(world, by.side, bought), terms: termsOf(by, on, fight), by, bought };
}

export function shotOf(world: World, fight: Fight): Shot {
  return { ...attackOf(world, fight), weapon: fight.weapon, distance: fight.distance, obscured: fight.obscured };
}

/** An order that leaves the model something of its activation for the attack. */
function beforeAttacking(world: World, action: Action): Order {
  const order = ACTIONS.allow(world, action);
  if (!isActing(order.world, order.unit.card)) throw notReady(order.world, order.unit)!;
  return order;
}

/** A Charge; or a Walk into contact, or a Run where that falls short. Throws if the model may make no such move. */
export function closingIn(world: World, fight: Fight): ClosingIn {
  const { attacker: unit, defender: target, distance, side } = fight;
  const by = (action: string) => {
    const order = beforeAttacking(world, { unit, do: action, target });
    return { ...attackOf(order.world, fight), pace: paceOf(order, distance), distance, side };
  };
  if (fight.action === 'charge') return by('charge');
  const walk = by('walk');
  return (wayIn(walk) instanceof Refusal && ifPossible(() => by('run'))) || walk;
}

/** The table of actions says whether the fight may be. Having no sight or no route is an outcome, and no refusal. */
function firstStep(world: World, fight: Fight): Next {
  const [[card, enemy], { attacker: unit, inspired, enemies }] = [cardsIn(world, fight), fight];
  if (fight.action === 'fallback') return go(checkFallback, { world, card, inspired });
  if (fight.action === 'break-away') {
    const [order, bought] = [ACTIONS.allow(world, { unit, do: 'break-away' }), fight['armour-dice'] ?? 0];
    const paid = bought === 'best' ? order.world : drained(order.world, card.side, bought);
    return go(breakAway, { world: paid, card, pace: paceOf(order), enemies, bought });
  }
  if (closesIn(world, fight)) return go(closeIn, closingIn(world, fight));
  const stood = unitOf(world, card).marks['knocked-down']
    ? withMarks(beforeAttacking(world, { unit, do: 'stand-up' }).world, card, { 'knocked-down': false })
    : world;
  const allowed = (at: World, action: string) =>
    ACTIONS.allow(at, { unit, do: action, target: enemy.name, fatigue: isExtra(at, card, action) }).world;
  if (fight.action === 'shoot') return go(shoot, shotOf(allowed(stood, 'shoot'), fight));
  return go(strike, attackOf(allowed(joined(stood, card, enemy), 'melee'), fight));
}

function open(ref: Referee, { world, before, next }: Readonly<{ world: World; before: Unit; next: Next }>): Next {
  const { card, marks } = unitOf(world, before.card);
  tellWaking(ref, before);
  if (before.marks['knocked-down'] && !marks['knocked-down']) ref.note('VG-RND-2', () => say.standsUp(card));
  if (marks.fatigued) ref.note('VG-RND-4', () => say.tires(card));
  return withWorld(next, world);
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
}

export function begin(world: World, fight: Fight, earlier: readonly Fight[]): Next | undefined {
  checkKeys(world, fight);
  const [card, enemy] = cardsIn(world, fight);
  const [before, breaksAwayLater] = [unitOf(world, card), fight.action === 'break-away' && earlier.length > 0];
  // A Break Away that names a removed defender is still made from any other enemies.
  const needsItsEnemy = isAttack(fight) || (breaksAwayLater && !isEngaged(world, card));
  if (isDestroyed(before) || (needsItsEnemy && isDestroyed(unitOf(world, enemy)))) return undefined;
  try {
    const next = firstStep(earlier.length === 0 && isActing(world, card) ? world : activating(world, before), fight);
    return go(open, { world: worldOf(next), before, next });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // With nobody left to break away from, it has escaped. One that cannot try leaves the earlier outcome standing.
    if (breaksAwayLater) return error.rule === 'VG-ENG-5' ? end(world, 'escapes') : undefined;
    return foiled(error, earlier, () => end(world, closesIn(world, fight) ? 'charge-fails' : 'both-remain'));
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
