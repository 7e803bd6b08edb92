import { within } from '../../board.ts';
import { agree, type Answered, type Chances, inchesOf, unitNamed } from '../../toolkit.ts';
import { chargeRange } from './charging.ts';
import { forTheDefender, LATER, NOW, reactionsIn, SHOT_DOWN } from './comparisons.ts';
import type { Fight, Reaction } from './fields.ts';
import { bothStand, isCharge, leavesShort, pacesFor, shootingIn } from './question.ts';
import { type Card, slowestSpeed, type World } from './units.ts';

const VERBS: Record<Reaction, readonly [one: string, many: string]> = {
  none: ['does nothing', 'do nothing'],
  rally: ['rallies', 'rally'],
  evade: ['evades', 'evade'],
  'blaze-away': ['blazes away', 'blaze away'],
  fire: ['fires', 'fire'],
};

const ifThey = (card: Card, reaction: Reaction) => `if ${agree(card, 'it', 'they')} ${agree(card, ...VERBS[reaction])}`;

/** Whether a typed distance is within the charge, before any reaction. */
function onReach(world: World, fights: readonly Fight[], { outcomes, compared }: Answered): string[] {
  const fight = fights[0]!;
  if (world.board || fights.length > 1) return [];
  if (!bothStand(world, fight) || !isCharge(world, fight)) return [];
  // From no distance only an evasion needs the charger's Speed, so without one it may not have been given.
  if (fight.distance === 0 && !compared['reaction']?.['evade']) return [];
  const [charger, target] = [unitNamed(world, fight.attacker), unitNamed(world, fight.defender).card];
  const range = chargeRange(charger, pacesFor(world, fight, false), fight.obstacle);
  const reaches = agree(charger.card, 'reaches', 'reach');
  if (fight.distance === 0) return [`${fight.attacker} ${reaches} from up to ${inchesOf(range)} away.`];
  const stoppable = [outcomes, ...Object.values(compared['reaction'] ?? {})].some(
    (each) => (each['charge-fails'] ?? 0) > 0.5,
  );
  const reach = stoppable ? `${reaches} unless ${target.name} ${agree(target, 'reacts', 'react')}` : reaches;
  const verdict = within(fight.distance, range)
    ? reach
    : `${agree(charger.card, 'falls', 'fall')} ${inchesOf(fight.distance - range)} short`;
  return [`${fight.attacker} ${verdict}: ${agree(charger.card, 'its', 'their')} charge covers ${inchesOf(range)}.`];
}

/** Exact figures this close are the same, and the earlier reaction is then the best. */
const TIE = 1e-10;

type Reacted = readonly [reaction: Reaction, outcomes: Chances];

const reactionsAmong = (compared: Answered['compared']) => Object.entries(compared['reaction'] ?? {}) as Reacted[];

const bestOf = (options: readonly Reacted[]) =>
  options.reduce((best, each) => (forTheDefender(each[1]) > forTheDefender(best[1]) + TIE ? each : best));

/** A gain smaller than this is not worth giving up the initiative for. */
const WORTH_WAITING = 0.01;

function onTiming(world: World, { defender, reaction }: Fight, { compared, shown, noise }: Answered): string[] {
  const { [NOW]: asked, [LATER]: later } = compared['timing'] ?? {};
  if (!asked || !later?.['attacker-wins']) return [];
  // Waiting is meant to deny a reaction, so a question that supposes none is weighed against the best.
  const [best, now] = bestOf([['none', asked], ...(reaction === 'none' ? reactionsAmong(compared) : [])]);
  const [gain, doubt] = [forTheDefender(now) - forTheDefender(later), 2 * noise(now, later)];
  if (gain + doubt < WORTH_WAITING) return [`Little is gained by making ${defender} activate first.`];
  if (gain < Math.max(doubt, WORTH_WAITING))
    return [`There were too few trials to tell whether to make ${defender} activate first.`];
  const [then, sooner] = [later, now].map((outcomes) => shown(outcomes, 'attacker-wins'));
  return [
    `Better to make ${defender} activate first: ${then} to win, against ${sooner} now${best === 'none' ? '' : ` ${ifThey(unitNamed(world, defender).card, best)}`}.`,
  ];
}

function onEscaping(world: World, fights: readonly Fight[]): string {
  const fight = fights.at(-1)!;
  const paces = pacesFor(world, fight, leavesShort(world, fight, fights.slice(0, -1)));
  const range = chargeRange(unitNamed(world, fight.attacker), paces, fight.obstacle);
  const inescapable = range - slowestSpeed(unitNamed(world, fight.defender));
  const where = world.board ? ', in the open' : '';
  return inescapable > 0
    ? `${fight.defender} cannot escape a charge from within ${inchesOf(inescapable)}${where}.`
    : `${fight.defender} can escape this charge from any distance${where}.`;
}

const WORTH_TELLING = 0.05;

/** The best reaction, whether or not it is the one that the question supposes. */
function onReacting(world: World, fights: readonly Fight[], answer: Answered): string[] {
  const { outcomes, chosen, compared, shown, noise } = answer;
  const { defender, reaction: supposed } = fights.at(-1)!;
  const [options, { card }] = [reactionsAmong(compared), unitNamed(world, defender)];
  if (chosen['reaction'] && reactionsIn(world, fights.at(-1)!).length === 1) return [`${defender} cannot react.`];
  if (options.every(([, each]) => (each['charge-fails'] ?? 0) > 1 - TIE && !each[SHOT_DOWN])) return [];
  const [best, after] = options.find(([name]) => name === chosen['reaction']) ?? bestOf(options);
  const toWin = (chances: Chances) => `${shown(chances, 'attacker-wins')} to win`;
  const isClear = options.every(
    ([name, each]) => name === best || forTheDefender(after) - forTheDefender(each) >= 2 * noise(after, each) - TIE,
  );
  const told = `The best reaction for ${defender} ${isClear ? 'is' : 'may be'} to ${VERBS[best][1]}`;
  const escaping = best === 'evade' ? [onEscaping(world, fights)] : [];
  if (supposed !== 'best' && supposed !== best)
    return [
      `${told}: the charge is then ${toWin(after)}, against ${shown(outcomes, 'attacker-wins')} ${ifThey(card, supposed)}.`,
      ...escaping,
    ];
  const shotDown = (chances: Chances) =>
    (chances[SHOT_DOWN] ?? 0) >= WORTH_TELLING
      ? `, with a chance of ${shown(chances, SHOT_DOWN)} to destroy the charger before contact`
      : '';
  if (best !== 'evade') return [`${told}${shotDown(after)}.`];
  const [standing, stood] = bestOf(options.filter(([name]) => name !== 'evade'));
  const toLose = `${shown(stood, 'defender-wins')} to lose${shotDown(stood)}`;
  return [
    `${told}. If ${agree(card, 'it stands', 'they stand')} and ${agree(card, ...VERBS[standing])}, the charge is ${toWin(stood)} and ${toLose}.`,
    ...escaping,
  ];
}

export function advice(world: World, fights: readonly Fight[], answer: Answered): string[] {
  const fight = fights.at(-1)!;
  if (fights.length === 1 && fight.action !== 'assault' && shootingIn(world, fight).lines.length === 0) {
    return [`No gun of ${fight.attacker} can be used: none has range and sight, or its traits forbid it.`];
  }
  return [...onReach(world, fights, answer), ...onReacting(world, fights, answer), ...onTiming(world, fight, answer)];
}
