import type { Answered, Chances, OutcomeText } from '../../engine/ruleset.ts';
import { inchesOf, listed, percent, plural } from '../../engine/wording.ts';
import { standingFoes } from './breaking-away.ts';
import { CHOICES, hindrance, inPlay } from './comparisons.ts';
import { FIELDS, type Question } from './fields.ts';
import { spanBetween } from './ground.ts';
import { inchesFor } from './movement.ts';
import { countsAsBroken, isInspired } from './nerve.ts';
import { breakingKey, closesIn, isAttack, nearBreaking } from './question.ts';
import { isEngaged, modelNamed, modelsOf, warbandOf, type World } from './world.ts';

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: '{defender} removed', phrase: 'to remove {defender}', favours: 'attacker' },
  'defender-down': { label: '{defender} down', phrase: 'to knock {defender} down', favours: 'attacker' },
  'both-remain': { label: 'Both remain', phrase: 'that both remain', favours: 'neither' },
  'attacker-down': { label: '{attacker} down', phrase: 'to be knocked down', favours: 'defender' },
  'defender-wins': { label: '{attacker} removed', phrase: 'to be removed', favours: 'defender' },
  'charge-fails': { label: 'Does not reach', phrase: 'that it does not reach', favours: 'defender' },
  escapes: { label: '{attacker} escapes', phrase: 'to escape', favours: 'attacker' },
  slain: { label: '{attacker} slain', phrase: 'to be slain', favours: 'defender' },
  holds: { label: '{attacker} holds', phrase: 'to hold', favours: 'attacker' },
  'falls-back': { label: '{attacker} falls back', phrase: 'to fall back', favours: 'defender' },
  'leaves-table': { label: '{attacker} leaves the table', phrase: 'to leave the table', favours: 'defender' },
};

export function title({ attacker, defender, action, rear, side, rounds }: Question): string {
  if (action === 'break-away') return `${attacker} breaking away`;
  if (action === 'fallback') return `the Fallback Check of ${attacker}`;
  const verb = { charge: 'charging', melee: 'attacking', shoot: 'shooting at' }[action];
  const finish = rounds === 'all' ? ', to the finish' : '';
  return `${attacker} ${verb} ${defender}${rear || side === 'rear' ? ' from the rear' : ''}${finish}`;
}

/** VG-NRV-1 and VG-NRV-2: the chance that these losses leave a warband to be found broken next round. */
function breaking(world: World, fights: readonly Question[], { measures }: Answered): string[] {
  return nearBreaking(world, fights).flatMap((side) => {
    const chance = measures[breakingKey(side)]?.['broken'];
    const [{ length }, { starting }] = [modelsOf(world, side), warbandOf(world, side)];
    const losses = length - Math.ceil(starting / 2) + 1;
    const more = losses === 1 ? 'one more loss breaks' : `${losses} more losses break`;
    return chance
      ? [
          `${side} has ${length} of its ${starting} models, so ${more} it at the start of the next round: ${percent(chance)} here.`,
        ]
      : [];
  });
}

function unchecked(world: World, { attacker }: Question): string[] {
  const { index, side } = modelNamed(world, attacker).who;
  const warband = warbandOf(world, side);
  if (isEngaged(world, index)) return [`${attacker} is engaged, and so takes no Fallback Check.`];
  if (warband.broken) return [];
  const count = `${modelsOf(world, side).length} of its ${warband.starting} models`;
  return [
    countsAsBroken(world, warband)
      ? `${side} has ${count}, but is not broken until the next round starts, so there is no check yet.`
      : `${side} is not broken, with ${count}, so there is no check. Under "sides", give it "starting" or "broken: true".`,
  ];
}

/** What each comparison comes to, in a sentence. */
function lessons(last: Question, { compared }: Answered): string[] {
  const [attacker, defender] = [last.attacker, last.defender ?? 'its enemy'];
  const change = (key: string, from: string, to: string, outcome: string) => {
    const [before, after]: (Chances | undefined)[] = [compared[key]?.[from], compared[key]?.[to]];
    const [was, becomes] = [before, after].map((chances) => chances && percent(chances[outcome] ?? 0));
    return was && becomes && was !== becomes && `from ${was} to ${becomes}`;
  };
  const dice = Object.keys(compared['bonus-dice'] ?? {}).slice(-2);
  const behind = Object.keys(compared['rear'] ?? {}).find((name) => name !== CHOICES.asItIs);
  const [rear, die, reply] = [
    behind && change('rear', CHOICES.asItIs, behind, 'attacker-wins'),
    change('bonus-dice', dice[0]!, dice[1]!, isAttack(last) ? 'attacker-wins' : 'escapes'),
    change('retaliate', CHOICES.never, CHOICES.always, 'defender-wins'),
  ];
  return [
    rear && `The chance to remove ${defender} goes ${rear} if ${attacker} ${behind}.`,
    die && `A point of Power takes the chance to ${isAttack(last) ? `remove ${defender}` : 'escape'} ${die}.`,
    reply && `Fought to the finish, retaliating takes the chance that ${defender} wins ${reply}.`,
  ].filter((line): line is string => Boolean(line));
}

/** How far a Charge goes, where there is no table to show it. */
function reach(world: World, fight: Question): string[] {
  if (world.ground || fight.distance === 0 || fight.action !== 'charge') return [];
  if (!inPlay(world, fight) || !closesIn(world, fight)) return [];
  const covers = inchesOf(inchesFor('Charge', modelNamed(world, fight.attacker).who.speed));
  return [`${fight.attacker} reaches: its Charge covers ${covers}.`];
}

export function advice(world: World, fights: readonly Question[], answer: Answered): string[] {
  const [first, last] = [fights[0]!, fights.at(-1)!];
  const hindered = hindrance(world, first);
  return [
    ...(hindered ? [`${first.attacker} cannot attack from here: ${hindered}.`] : reach(world, first)),
    ...(first.action === 'fallback' && world.ground ? unchecked(world, first) : []),
    ...breaking(world, fights, answer),
    ...(hindered ? [] : lessons(last, answer)),
  ];
}

function assumedOfAttack(world: World, fight: Question, first: boolean): (string | false)[] {
  const { attacker, defender, action } = fight;
  const [a, d] = [attacker, defender!].map((name) => modelNamed(world, name).who.index);
  const { ground } = world;
  const [moves, melee] = [closesIn(world, fight), action !== 'shoot'];
  const apart = ground ? spanBetween(ground, a!, d!).inches : fight.distance;
  const facts = [
    `is ${fight.rear ? '' : 'not '}in the rear arc`,
    melee
      ? fight.outnumbering
        ? 'outnumbers'
        : 'does not outnumber'
      : `has ${fight.obscured ? 'partly blocked' : 'clear'} sight`,
  ];
  return [
    (moves || !melee) && (first || !ground) && `${attacker} and ${defender} are ${inchesOf(apart)} apart.`,
    melee && !moves && (first || !ground) && `${attacker} and ${defender} are engaged already, so there is no Charge.`,
    moves && action === 'melee' && `${attacker} engages by a Walk if it can, or else by a Run and its extra action.`,
    !ground && `${attacker} ${listed(facts)}.`,
    fight['bonus-dice'] > 0 &&
      `${attacker} buys ${plural(fight['bonus-dice'], 'attack die', 'attack dice')} with Power.`,
    !melee &&
      fight.weapon === undefined &&
      modelNamed(world, attacker).who.profile.weapons.length > 1 &&
      `${attacker} shoots with the most promising weapon in range.`,
    melee && (fight.retaliate ? `${defender} retaliates whenever it may.` : `${defender} does not retaliate.`),
    fight.action === 'shoot' &&
      fight.rounds === 'all' &&
      `They then shoot in turn, ${defender} first, and neither moves or turns.`,
    melee && fight.rounds === 'all' && `They then activate in turn, ${defender} first, and nobody else joins in.`,
  ];
}

const ONLY_FOR: readonly (readonly [keyof Question, readonly Question['action'][]])[] = [
  ['rounds', ['charge', 'melee']],
  ['outnumbering', ['charge', 'melee']],
  ['obscured', ['shoot']],
  ['weapon', ['shoot']],
  ['rear', ['charge', 'melee', 'shoot']],
  ['bonus-dice', ['charge', 'melee', 'shoot']],
  ['armour-dice', ['charge', 'melee', 'shoot', 'break-away']],
  ['enemies', ['break-away']],
];

/** The keys that were given, and that this action has no use for. */
function unused(fight: Question): string[] {
  return ONLY_FOR.filter(
    ([key, actions]) => !actions.includes(fight.action) && fight[key] !== FIELDS.fight[key].default,
  ).map(([key, actions]) => `"${key}" is left out of account, as it is only for ${listed(actions)}.`);
}

function assumedOf(world: World, fight: Question, first: boolean): (string | false)[] {
  const { attacker, action } = fight;
  if (!inPlay(world, fight)) return [];
  const { who } = modelNamed(world, attacker);
  const { broken, edge } = warbandOf(world, who.side);
  const inspired = [attacker, ...(isAttack(fight) ? [fight.defender!] : [])].filter((name) =>
    isInspired(world, modelNamed(world, name).who, fight.inspired),
  );
  const foes = world.ground ? standingFoes(world, who.index).length : fight.enemies;
  const buyer = isAttack(fight) ? fight.defender : attacker;
  return [
    ...unused(fight),
    ...(isAttack(fight) ? assumedOfAttack(world, fight, first) : []),
    action === 'break-away' &&
      (first || !world.ground) &&
      `${attacker} breaks away from ${plural(foes, 'standing enemy', 'standing enemies')}.`,
    action === 'fallback' &&
      (!world.ground
        ? `${attacker} is unengaged, of a broken warband, and far from its edge.`
        : `${who.side} falls back to the ${edge} edge${world.ground.field.size ? '' : ', which a table with no size never reaches'}.`),
    action !== 'fallback' && broken && !isEngaged(world, who.index) && `${attacker} has passed any Fallback Check.`,
    Boolean(fight['armour-dice']) &&
      `${buyer} buys ${plural(fight['armour-dice']!, 'Armour die', 'Armour dice')} with Power.`,
    inspired.length > 0 &&
      action !== 'shoot' &&
      action !== 'break-away' &&
      `Within reach of Inspiring at the start: ${listed(inspired)}.`,
  ];
}

export function assumptions(world: World, fights: readonly Question[]): string[] {
  return fights.flatMap((fight, index) => assumedOf(world, fight, index === 0)).filter((line) => line !== false);
}
