import { agree, inchesOf, listed, needs, plural, type Roller } from '../../toolkit.ts';
import type { Arm } from './attacks.ts';
import { type Card, cardsOf, type Model } from './cards.ts';
import type { Occasion } from './traits.ts';
import { type Defeat, marksOf, type Stand, type World } from './world.ts';

const DEFEATS: Readonly<Record<Defeat, string>> = {
  'wiped-out': 'has nobody left in it',
  fled: 'has fled',
  'destroyed-below-a-quarter': 'has broken below a quarter of its strength',
  'pushed-out': 'has been pushed out of it',
  'moved-away': 'has moved away',
};

/** What comes of a failed test, for one model and for many. */
const FAILURES = { 'is destroyed': 'are destroyed', runs: 'run', 'is shaken': 'are shaken' };

const named = (stands: readonly Stand[]) => listed(stands.map(({ of }) => of.name));
const does = (card: Card, one: string, many: string) => `${card.name} ${agree(card, one, many)}`;
const rangeOf = ({ options }: Card) => inchesOf(options['combat-range']);
const rollCall = (models: readonly Model[]) =>
  listed(cardsOf(models).map((card) => `${card.name} (${models.filter(({ unit }) => unit === card).length})`));

/** The lines of the log. Each is only put into words if someone is reading. */
// prettier-ignore
export const say = {
  holds: (card: Card) => () => does(card, 'holds', 'hold'),
  acts: (card: Card, action: string, furthest?: () => number) => () =>
    `${card.name}: ${action}${furthest ? `, moving up to ${inchesOf(furthest())}` : ''}`,
  givesGround: (card: Card) => () => `${does(card, 'fails, and gives', 'fail, and give')} ground in place of ${agree(card, 'its', 'their')} action`,
  leavesTable: (card: Card) => () => `${does(card, 'falls', 'fall')} back to the edge of the table, and ${agree(card, 'is', 'are')} removed`,
  shoots: (card: Card, target: Card) => () => `${does(card, 'shoots', 'shoot')} at ${target.name}`,
  startsCombat: (card: Card) => () => `${does(card, 'is', 'are')} within ${rangeOf(card)} of the enemy, and ${agree(card, 'starts', 'start')} a combat`,
  noCombat: (gap: () => number) => () => `No combat: the nearest enemies are ${inchesOf(gap())} apart`,
  lapses: (card: Card) => () =>
    `The combat that ${card.name} started is not fought: ${agree(card, 'it has', 'they have')} no model within ${rangeOf(card)} of an enemy`,
  turnEnds: (turn: number) => () => `Turn ${turn} ends`,

  attacksFirst: (starter: Card | undefined, side: string) => () =>
    starter ? `${starter.name} started this combat, and ${agree(starter, 'attacks', 'attack')} first` : `Nobody started this combat, so ${side} attacks first`,
  round: (round: number, attackers: readonly Model[], defenders: readonly Model[]) => () =>
    `Round ${round}: ${rollCall(attackers)} attacking ${rollCall(defenders)}`,
  combatOver: (rounds: number, side: string, how: Defeat) => () =>
    `The combat is over after ${plural(rounds, 'round')}: ${side} ${DEFEATS[how]}`,
  stalemate: (isIdle: boolean, rounds: number) => () =>
    `Stalemate: ${isIdle ? 'two rounds with no attack and no move' : plural(rounds, 'round')}`,
  gains: (world: World, cards: readonly Card[], markers: number, why: string) => () =>
    `${plural(markers, 'marker')} for ${why}, taking ${listed(cards.map((card) => `${card.name} to ${marksOf(world, card).suppression}`))}`,
  sheds: (card: Card, markers: number, left: number) => () => `${does(card, 'sheds', 'shed')} ${plural(markers, 'marker')}, leaving ${left}`,

  leaderless: (card: Card) => () => `${does(card, 'has', 'have')} 1 less Leadership, as ${agree(card, 'its', 'their')} leader is not in the combat`,
  lends: (hero: Model, card: Card, leadership: number) => () => `${hero.name} lends ${card.name} Leadership ${leadership}`,
  passes: (card: Card) => () => does(card, 'passes', 'pass'),
  fails: (card: Card, left: number, starting: number, result: keyof typeof FAILURES) => () =>
    `${does(card, 'fails', 'fail')} at ${left} of ${starting} models, and ${agree(card, result, FAILURES[result])}`,
  straggles: (model: Model) => () => `${model.name} has left the combat out of coherency, and is lost`,

  faces: (arm: Arm, target: Model, occasion: Occasion) => () => {
    const { save, certain, toughness, survive } = arm.against(target, occasion).toKill;
    const saving = !save ? 'allows no save' : certain ? 'is saved on all but a 1+1' : `is saved on ${needs(save[0])}`;
    const living = `${plural(toughness, 'die', 'dice')} of Toughness, where any one needs ${needs(survive[0])}`;
    return `A hit with ${arm.weapon.name} on ${target.profile.name} ${saving}; then ${living}`;
  },
  noSave: (model: Roller) => () => `${model.name}: no save`,
  isKilled: (model: Model, how = '') => () => `${model.name} is killed${how}`,
  hitsLost: (hits: number) => () => `${plural(hits, 'hit')} lost, with nobody left to take any`,

  pushes: (ours: number, attackers: readonly Stand[], theirs: number, defenders: readonly Stand[]) => () =>
    `Push-Back ${ours} (${named(attackers)}) against ${theirs} (${named(defenders)})`,
  hasNoRoom: (model: Model) => () => `${model.name} has no room to go the whole way`,
};
