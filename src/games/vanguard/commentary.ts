import type { OutcomeText } from '../../engine/ruleset.ts';
import { inchesOf, listed, plural } from '../../engine/wording.ts';
import { standingFoes } from './breaking-away.ts';
import { inPlay } from './comparisons.ts';
import { FIELDS, type Question } from './fields.ts';
import { spanBetween } from './ground.ts';
import { isInspired } from './nerve.ts';
import { closesIn, isAttack } from './question.ts';
import { isEngaged, modelNamed, warbandOf, type World } from './world.ts';

const breakAway = ({ action }: Question) => action === 'break-away';
const fallback = ({ action }: Question) => action === 'fallback';

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: '{defender} removed', phrase: 'to remove {defender}', favours: 'attacker', of: isAttack },
  'defender-down': { label: '{defender} down', phrase: 'to knock {defender} down', favours: 'attacker', of: isAttack },
  'both-remain': { label: 'Both remain', phrase: 'that both remain', favours: 'neither', of: isAttack },
  'attacker-down': { label: '{attacker} down', phrase: 'to be knocked down', favours: 'defender', of: isAttack },
  'defender-wins': { label: '{attacker} removed', phrase: 'to be removed', favours: 'defender', of: isAttack },
  'charge-fails': { label: 'Does not reach', phrase: 'that it does not reach', favours: 'defender', of: isAttack },
  escapes: { label: '{attacker} escapes', phrase: 'to escape', favours: 'attacker', of: breakAway },
  slain: { label: '{attacker} slain', phrase: 'to be slain', favours: 'defender', of: breakAway },
  holds: { label: '{attacker} holds', phrase: 'to hold', favours: 'attacker', of: fallback },
  'falls-back': { label: '{attacker} falls back', phrase: 'to fall back', favours: 'defender', of: fallback },
  'leaves-table': {
    label: '{attacker} leaves the table',
    phrase: 'to leave the table',
    favours: 'defender',
    of: fallback,
  },
};

export function title({ attacker, defender, action, rear, side, rounds }: Question): string {
  if (action === 'break-away') return `${attacker} breaking away`;
  if (action === 'fallback') return `the Fallback Check of ${attacker}`;
  const verb = { charge: 'charging', melee: 'attacking', shoot: 'shooting at' }[action];
  const finish = rounds === 'all' ? ', to the finish' : '';
  return `${attacker} ${verb} ${defender}${rear || side === 'rear' ? ' from the rear' : ''}${finish}`;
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
    action === 'break-away' &&
      !first &&
      `If ${attacker} is by then knocked down or fatigued, it cannot break away, and the earlier outcome stands.`,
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
