import type { Answered, Chances, Comparison, Contest, OutcomeText } from '../../engine/ruleset.ts';
import { inchesOf, percent } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { chargeRange } from './charging.ts';
import { spanBetween } from './contact.ts';
import type { Keys, Question, Reaction } from './fields.ts';
import { hasJustShot, inCover, isCharge, linesFor, pacesFor, threatOf } from './question.ts';
import { reactionsTo } from './reactions.ts';
import { isDestroyed, marked, slowestSpeed } from './units.ts';
import { unitNamed, withUnits, type World } from './world.ts';

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: 'Win for {attacker}', phrase: 'to win', favours: 'attacker' },
  draw: { label: 'Draw', phrase: 'to draw', favours: 'neither' },
  stalemate: { label: 'Stalemate', phrase: 'to end in stalemate', favours: 'neither' },
  'both-destroyed': { label: 'Both destroyed', phrase: 'that both are destroyed', favours: 'neither' },
  'charge-fails': { label: 'The charge fails', phrase: 'that the charge fails', favours: 'defender' },
  'defender-wins': { label: 'Win for {defender}', phrase: 'to lose', favours: 'defender' },
  destroyed: { label: '{defender} destroyed', phrase: 'to destroy them', favours: 'attacker' },
  grounded: { label: '{defender} grounded', phrase: 'to ground them', favours: 'attacker' },
  suppressed: { label: '{defender} suppressed', phrase: 'to suppress them', favours: 'attacker' },
  unshaken: { label: '{defender} unshaken', phrase: 'to leave them unshaken', favours: 'defender' },
};

export function title({ attacker, defender, action, charge }: Question): string {
  const doing = { shoot: 'shooting at', 'blaze-away': 'blazing away at', assault: charge ? 'charging' : 'assaulting' }[
    action
  ];
  return `${attacker} ${doing} ${defender}`;
}

const bothStand = (world: World, { attacker, defender }: Question) =>
  [attacker, defender].every((name) => !isDestroyed(unitNamed(world, name)));

const reactionsIn = (world: World, fight: Question): Reaction[] =>
  bothStand(world, fight) && isCharge(world, fight) ? reactionsTo(threatOf(world, fight)) : [];

const forTheDefender = (outcomes: Chances) => (outcomes['defender-wins'] ?? 0) - (outcomes['attacker-wins'] ?? 0);

export function contest(world: World, fight: Question): Contest<Keys> | undefined {
  if (fight.reaction !== 'best' || fight.action !== 'assault') return undefined;
  const reactions = reactionsIn(world, fight);
  const options = (reactions.length > 0 ? reactions : ['none' as const]).map((reaction) => ({
    name: reaction,
    fight: { ...fight, reaction },
  }));
  return { key: 'reaction', options, score: forTheDefender };
}

const DEEDS: Record<Reaction, string> = {
  none: 'do nothing',
  rally: 'rally',
  evade: 'evade',
  'blaze-away': 'blaze away',
  fire: 'fire',
};

/** What each reaction comes to in the Assault, which is why some have the same figures. */
const EFFECTS: Partial<Record<Reaction, string>> = {
  rally: 'Only removes suppression, and does not activate them.',
  evade: 'One Move away. If caught they are activated, so strike with half their dice.',
  'blaze-away': 'No damage: it stops a charge only by grounding it. They then strike with half their dice.',
  fire: 'Shots at the charger. They then strike with half their dice.',
};

const [NOW, LATER] = ['now', 'once they have activated'] as const;

export function comparisons(world: World, fights: readonly Question[]): Comparison<World, Keys>[] {
  const last = fights.at(-1)!;
  const lastWith = (changes: Partial<Question>) => fights.with(-1, { ...last, ...changes });
  const reactions = reactionsIn(world, last).map((reaction) => ({
    name: reaction,
    fights: lastWith({ reaction }),
    asked: reaction === last.reaction,
    note: EFFECTS[reaction],
  }));
  const defender = unitNamed(world, last.defender);
  const spent = withUnits(world, marked(defender, { activated: true, overwatch: false }));
  const waiting = [
    { name: NOW, fights, asked: true },
    {
      name: LATER,
      fights: lastWith({ reaction: 'none' }),
      world: spent,
      note: 'They cannot react, and strike with half their dice.',
    },
  ];
  return [
    ...(reactions.length > 1
      ? [{ key: 'reaction', title: `By the reaction of ${last.defender}`, options: reactions }]
      : []),
    ...(last.action === 'assault' && !defender.marks.activated
      ? [{ key: 'timing', title: `Now, or after ${last.defender} activate`, options: waiting }]
      : []),
  ];
}

/** Whether a typed distance is within the charge, before any reaction. */
function onReach(world: World, fights: readonly Question[], { outcomes, compared }: Answered): string[] {
  const fight = fights[0]!;
  if (world.ground || fights.length > 1) return [];
  if (!bothStand(world, fight) || !isCharge(world, fight)) return [];
  // From no distance only an evasion needs the charger's Speed, so without one it may not have been given.
  if (fight.distance === 0 && !compared['reaction']?.['evade']) return [];
  const range = chargeRange(unitNamed(world, fight.attacker), pacesFor(world, fight, []), fight.obstacle);
  if (fight.distance === 0) return [`${fight.attacker} reach from up to ${inchesOf(range)} away.`];
  const stoppable = [outcomes, ...Object.values(compared['reaction'] ?? {})].some(
    (each) => (each['charge-fails'] ?? 0) > 0.5,
  );
  const reach = stoppable ? `reach unless ${fight.defender} react` : 'reach';
  const verdict = within(fight.distance, range) ? reach : `fall ${inchesOf(fight.distance - range)} short`;
  return [`${fight.attacker} ${verdict}: their charge covers ${inchesOf(range)}.`];
}

/** Exact figures this close are the same, and the earlier reaction is then the best. */
const TIE = 1e-9;

type Reacted = readonly [reaction: Reaction, outcomes: Chances];

const reactionsAmong = (compared: Answered['compared']) => Object.entries(compared['reaction'] ?? {}) as Reacted[];

const bestOf = (options: readonly Reacted[]) =>
  options.reduce((best, each) => (forTheDefender(each[1]) > forTheDefender(best[1]) + TIE ? each : best));

/** A gain smaller than this is not worth giving up the initiative for. */
const WORTH_WAITING = 0.01;

function onTiming({ defender, reaction }: Question, { compared }: Answered): string[] {
  const { [NOW]: asked, [LATER]: later } = compared['timing'] ?? {};
  if (!asked || !later?.['attacker-wins']) return [];
  // Waiting is meant to deny a reaction, so a question that supposes none is weighed against the best.
  const [best, now] = bestOf([['none', asked], ...(reaction === 'none' ? reactionsAmong(compared) : [])]);
  if (forTheDefender(now) - forTheDefender(later) < WORTH_WAITING)
    return [`Little is gained by making ${defender} activate first.`];
  const [then, sooner] = [later, now].map((outcomes) => percent(outcomes['attacker-wins'] ?? 0));
  return [
    `Better to make ${defender} activate first: ${then} to win, against ${sooner} now${best === 'none' ? '' : ` if they ${DEEDS[best]}`}.`,
  ];
}

function onEscaping(world: World, fights: readonly Question[]): string {
  const fight = fights.at(-1)!;
  const paces = pacesFor(world, fight, fights.slice(0, -1));
  const range = chargeRange(unitNamed(world, fight.attacker), paces, fight.obstacle);
  const inescapable = range - slowestSpeed(unitNamed(world, fight.defender));
  const where = world.ground ? ', in the open' : '';
  return inescapable > 0
    ? `${fight.defender} cannot escape a charge from within ${inchesOf(inescapable)}${where}.`
    : `${fight.defender} can escape this charge from any distance${where}.`;
}

/** The best reaction, whether or not it is the one that the question supposes. */
function onReacting(world: World, fights: readonly Question[], { outcomes, chosen, compared }: Answered): string[] {
  const { defender, reaction: supposed } = fights.at(-1)!;
  const options = reactionsAmong(compared);
  if (chosen['reaction'] && reactionsIn(world, fights.at(-1)!).length === 1) return [`${defender} cannot react.`];
  if (options.every(([, each]) => (each['charge-fails'] ?? 0) > 1 - TIE)) return [];
  const [best, after] = options.find(([name]) => name === chosen['reaction']) ?? bestOf(options);
  const toWin = (chances: Chances) => `${percent(chances['attacker-wins'] ?? 0)} to win`;
  const told = `The best reaction for ${defender} is to ${DEEDS[best]}`;
  const escaping = best === 'evade' ? [onEscaping(world, fights)] : [];
  if (supposed !== 'best' && supposed !== best)
    return [
      `${told}: the charge is then ${toWin(after)}, against ${percent(outcomes['attacker-wins'] ?? 0)} if they ${DEEDS[supposed]}.`,
      ...escaping,
    ];
  if (best !== 'evade') return [`${told}.`];
  const [standing, stood] = bestOf(options.filter(([name]) => name !== 'evade'));
  const toLose = `${percent(stood['defender-wins'] ?? 0)} to lose`;
  return [`${told}. If they stand and ${DEEDS[standing]}, the charge is ${toWin(stood)} and ${toLose}.`, ...escaping];
}

export function advice(world: World, fights: readonly Question[], answer: Answered): string[] {
  const fight = fights.at(-1)!;
  if (fights.length === 1 && fight.action !== 'assault' && linesFor(world, fight).length === 0) {
    return [`No gun of ${fight.attacker} can be used: none has range and sight, or its traits forbid it.`];
  }
  return [...onReach(world, fights, answer), ...onReacting(world, fights, answer), ...onTiming(fight, answer)];
}

function assumedOf(world: World, fight: Question, earlier: readonly Question[]): (string | false)[] {
  const { attacker, defender, distance } = fight;
  if (!bothStand(world, fight)) return [];
  const threat = threatOf(world, fight);
  const apart = world.ground
    ? earlier.length === 0 &&
      `On the table, ${attacker} and ${defender} are ${inchesOf(spanBetween(world.ground, threat.attacker, threat.defender).inches)} apart.`
    : (fight.action !== 'assault' || fight.charge) &&
      `${attacker} and ${defender} are ${inchesOf(distance)} apart${fight.obstacle ? ', to the obstacle between them' : ''}.`;
  if (fight.action !== 'assault')
    return [
      apart,
      !world.ground && `Every model has sight, and ${defender} ${inCover(fight) ? 'are' : 'are not'} in cover.`,
      fight.rounds === 'all' && `${attacker} shoot once: only an Assault is fought to the finish.`,
    ];
  const charging = isCharge(world, fight);
  const reach = (name: string, count: Question['attackers-in-reach']) =>
    `${typeof count === 'number' ? `up to ${count}` : 'all'} of ${name}`;
  const [pace] = pacesFor(world, fight, earlier);
  return [
    apart,
    !charging && `${attacker} and ${defender} are engaged already, so there is no reaction and no charge.`,
    charging &&
      `The charge is a ${pace === 'move' ? 'Move' : fight.move === 'best' ? 'Double Move where one is legal' : 'Double Move'}.`,
    charging &&
      hasJustShot(fight, earlier) &&
      `${attacker} charge ${pace === 'move' ? 'with the short action left after shooting' : 'in a later activation than their shooting'}.`,
    charging &&
      (fight.reaction === 'best'
        ? `${defender} make the reaction that is best for them.`
        : `The reaction of ${defender}: ${fight.reaction}.`),
    !world.ground &&
      `Within 3 inches of an enemy: ${reach(attacker, fight['attackers-in-reach'])}, and ${reach(defender, fight['defenders-in-reach'])}.`,
    !world.ground && fight.rounds === 1 && 'The loser has room to give ground.',
    fight.rounds === 'all' &&
      'In later rounds the winner re-engages, every survivor is in reach, nobody has charged or is activated, and no token is removed.',
  ];
}

export function assumptions(world: World, fights: readonly Question[]): string[] {
  const lines = fights.flatMap((fight, index) => assumedOf(world, fight, fights.slice(0, index)));
  const shaken = fights.some(({ attacker }) => unitNamed(world, attacker).tokens > 0);
  return [...lines, shaken && 'The attacker has its tokens after any that it sheds on activating.'].filter(
    (line) => line !== false,
  );
}
