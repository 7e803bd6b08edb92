import { inchesOf, listed, type OutcomeText, plural } from '../../toolkit.ts';
import { namedBy } from './asking.ts';
import { standingEnemies } from './breaking-away.ts';
import { inPlay } from './comparisons.ts';
import { isEngaged } from './engaging.ts';
import { FIELDS } from './fields.ts';
import { standingEnemiesIn } from './log-wording.ts';
import type { Fight, World } from './models.ts';
import { isInspired } from './nerve.ts';
import { cardsIn, closesIn, isAttack } from './question.ts';
import { optionalOf } from './using.ts';

const breakAway = ({ action }: Fight) => action === 'break-away';
const fallback = ({ action }: Fight) => action === 'fallback';

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: '{defender} removed', phrase: 'to remove {defender}', favours: 'attacker', of: isAttack },
  'defender-down': { label: '{defender} down', phrase: 'to knock {defender} down', favours: 'attacker', of: isAttack },
  'both-remain': { label: 'Both remain', phrase: 'that both remain', favours: 'neither', of: isAttack },
  'attacker-down': { label: '{attacker} down', phrase: 'to be knocked down', favours: 'defender', of: isAttack },
  'defender-wins': { label: '{attacker} removed', phrase: 'to be removed', favours: 'defender', of: isAttack },
  'charge-fails': { label: 'Does not reach', phrase: 'that it does not reach', favours: 'defender', of: isAttack },
  escapes: { label: '{attacker} escapes', phrase: 'to escape', favours: 'attacker', of: breakAway },
  slain: { label: '{attacker} slain', phrase: 'to be slain', favours: 'defender', of: breakAway },
  'cannot-leave': {
    label: '{attacker} cannot leave',
    phrase: 'that it cannot leave',
    favours: 'defender',
    of: breakAway,
  },
  holds: { label: '{attacker} holds', phrase: 'to hold', favours: 'attacker', of: fallback },
  'falls-back': { label: '{attacker} falls back', phrase: 'to fall back', favours: 'defender', of: fallback },
  'leaves-table': {
    label: '{attacker} leaves the table',
    phrase: 'to leave the table',
    favours: 'defender',
    of: fallback,
  },
};

export function title({ attacker, defender, action, rear, side, rounds }: Fight): string {
  if (action === 'break-away') return `${attacker} breaking away`;
  if (action === 'fallback') return `the Fallback Check of ${attacker}`;
  const verb = { charge: 'charging', melee: 'attacking', shoot: 'shooting at' }[action];
  const finish = rounds === 'all' ? ', to the finish' : '';
  return `${attacker} ${verb} ${defender}${rear || side === 'rear' ? ' from the rear' : ''}${finish}`;
}

function buying(name: string, dice: number | 'best', kind: string): string | false {
  if (dice === 'best') return `${name} spends Power as is best, and keeps none for after these fights.`;
  return dice > 0 && `${name} buys ${plural(dice, `${kind} die`, `${kind} dice`)} with Power.`;
}

function retaliating(name: string, asked: boolean | 'best' | undefined): string | false {
  if (asked === 'best') return `${name} retaliates when that is best.`;
  return asked !== undefined && (asked ? `${name} retaliates whenever it may.` : `${name} does not retaliate.`);
}

function assumedOfAttack(world: World, fight: Fight, isKnown: boolean): (string | false)[] {
  const [{ attacker, defender, action, 'bonus-dice': dice }, [card, enemy]] = [fight, cardsIn(world, fight)];
  const [moves, melee, toTheFinish] = [closesIn(world, fight), action !== 'shoot', fight.rounds === 'all'];
  const apart = world.board?.gap(card, enemy) ?? fight.distance;
  const numbers = fight.outnumbering ? 'outnumbers' : 'does not outnumber';
  const sight = `has ${fight.obscured ? 'partly blocked' : 'clear'} sight`;
  const picksWeapon = fight.weapon === undefined && !spellIn(world, fight) && card.profile.weapons.length > 1;
  return [
    isKnown && (moves || !melee) && `${attacker} and ${defender} are ${inchesOf(apart)} apart.`,
    isKnown && melee && !moves && `${attacker} and ${defender} are engaged already, so there is no Charge.`,
    moves && action === 'melee' && `${attacker} engages by a Walk if it can, or else by a Run and its extra action.`,
    !world.board && `${attacker} is ${fight.rear ? '' : 'not '}in the rear arc and ${melee ? numbers : sight}.`,
    buying(attacker, dice, 'attack'),
    !melee && picksWeapon && `${attacker} shoots with the most promising weapon in range.`,
    melee && retaliating(enemy.name, fight.retaliate),
    melee && toTheFinish && retaliating(attacker, fight['attacker-retaliates']),
    !melee && toTheFinish && `They then shoot in turn, ${defender} first, and neither moves or turns.`,
    melee && toTheFinish && `They then activate in turn, ${defender} first, and nobody else joins in.`,
  ];
}

const ONLY_FOR: readonly (readonly [keyof Fight, readonly Fight['action'][]])[] = [
  ['rounds', ['charge', 'melee']],
  ['outnumbering', ['charge', 'melee']],
  ['obscured', ['shoot']],
  ['weapon', ['shoot']],
  ['hurried', ['shoot']],
  ['group', ['charge', 'melee', 'shoot']],
  ['rear', ['charge', 'melee', 'shoot']],
  ['bonus-dice', ['charge', 'melee', 'shoot']],
  ['armour-dice', ['charge', 'melee', 'shoot', 'break-away']],
  ['enemies', ['break-away']],
];

/** The keys that were given, and that this action has no use for. */
function unused(fight: Fight): string[] {
  return ONLY_FOR.filter(
    ([key, actions]) => !actions.includes(fight.action) && fight[key] !== FIELDS.fight[key].default,
  ).map(([key, actions]) => `"${key}" is left out of account, as it is only for ${listed(actions)}.`);
}

const spellIn = (world: World, fight: Fight) =>
  namedBy(world, cardsIn(world, fight)[0], fight).some(({ is }) => is.action);

/** Says which optional traits are in use, and which are not, so that nobody takes them to be. */
function assumedOfUse(world: World, fight: Fight): (string | false)[] {
  return [...new Set(cardsIn(world, fight))].flatMap((card) => {
    const named = namedBy(world, card, fight).map(({ is }) => is.name);
    const idle = optionalOf(world, card).flatMap(({ is }) => (named.includes(is.name) ? [] : is.name));
    return [
      named.length > 0 &&
        `${card.name} uses ${listed(named)} where it can, and is taken to have any Power that this costs.`,
      idle.length > 0 && `${card.name} does not use ${listed(idle, 'or')}, which "use" would name.`,
    ];
  });
}

function assumedOf(world: World, fight: Fight, isFirst: boolean): (string | false)[] {
  if (!inPlay(world, fight)) return [];
  const [{ attacker, action, 'armour-dice': dice = 0 }, [card, enemy], { board }] = [
    fight,
    cardsIn(world, fight),
    world,
  ];
  const [{ broken, edge }, isKnown] = [world.sides[card.side]!, isFirst || !board];
  const testing = action === 'fallback' ? [card] : action === 'charge' || action === 'melee' ? [card, enemy] : [];
  const inspired = testing.filter((each) => isInspired(world, each, fight.inspired)).map(({ name }) => name);
  const enemies = board ? standingEnemies(world, card).length : fight.enemies;
  const endless = board?.table.size ? '' : ', which a table with no size never reaches';
  return [
    ...unused(fight),
    ...assumedOfUse(world, fight),
    ...(isAttack(fight) ? assumedOfAttack(world, fight, isKnown) : []),
    breakAway(fight) && isKnown && `${attacker} breaks away from ${standingEnemiesIn(enemies)}.`,
    breakAway(fight) &&
      !isFirst &&
      `If ${attacker} is by then knocked down or fatigued, it cannot break away, and the earlier outcome stands.`,
    fallback(fight) && !board && `${attacker} is unengaged, of a broken warband, and far from its edge.`,
    fallback(fight) && board !== undefined && `${card.side} falls back to the ${edge} edge${endless}.`,
    !fallback(fight) && broken && !isEngaged(world, card) && `${attacker} has passed any Fallback Check.`,
    buying((isAttack(fight) ? enemy : card).name, dice, 'Armour'),
    inspired.length > 0 && `Within reach of Inspiring at the start: ${listed(inspired)}.`,
  ];
}

export function assumptions(world: World, fights: readonly Fight[]): string[] {
  return fights.flatMap((fight, index) => assumedOf(world, fight, index === 0)).filter((line) => line !== false);
}
