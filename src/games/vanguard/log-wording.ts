import { inchesOf, listed, plural } from '../../toolkit.ts';
import { type Card, type Unit, woundsOf } from './models.ts';
import type { Moving } from './movement.ts';

const does = (words: string) => (card: Card) => `${card.name}: ${words}`;
const doesTo = (words: string) => (card: Card, enemy: Card) => `${card.name}: ${words} ${enemy.name}`;

export const standingEnemiesIn = (count: number): string => plural(count, 'standing enemy', 'standing enemies');

export const bonusDiceIn = (dice: number): string =>
  dice === 0 ? 'no bonus die' : plural(dice, 'bonus die', 'bonus dice');

/** The lines of the log. */
export function conditionOf(unit: Unit): string {
  const marks = (['fatigued', 'activated', 'knocked-down'] as const).filter((mark) => unit.marks[mark]);
  const also = marks.length > 0 ? ` (${marks.join(', ').replace('-', ' ')})` : '';
  return `${unit.card.name} has ${plural(woundsOf(unit), 'wound')}${also}`;
}

export const say = {
  round: (turn: number, verb: string) => `Round ${turn} ${verb}`,
  newRound: () => 'A new round begins',
  broken: (side: string, left: number, of: number) => `${side} is broken, with ${left} of its ${of} models left`,
  hasPower: (side: string, power: number) => `${side} has ${power} Power`,
  extraActivation: ({ side }: Card) => `${side} buys an extra activation, for 1 Power`,
  group: ({ name }: Card, friends: readonly string[]) => `${name}: a group action with ${listed(friends)}, for 2 Power`,
  fatigueCleared: does('fatigue cleared, for 1 Power'),
  activated: does('activated'),
  unbraced: does('no longer braced'),
  recovers: does('spends a short action to recover from fatigue'),
  tires: does('takes its extra action, and becomes fatigued'),
  standsUp: does('stands up'),
  braces: does('braces'),

  whichWay: ({ card, pace }: Moving) => `Which way does ${card.name} go in its ${pace.name}?`,
  moves({ card, pace }: Moving, { inches, cost, slowed }: { inches: number; cost: number; slowed: boolean }) {
    const costing = slowed ? `, costing ${inchesOf(cost)} with difficult terrain` : '';
    return `${card.name}: a ${pace.name} ${inches === 0 ? 'on the spot' : `of ${inchesOf(inches)}${costing}`}`;
  },
  placedFlush: (card: Card, enemy: Card, side: string) =>
    doesTo(`placed flush against the ${side} side of`)(card, enemy),
  intoContact: (card: Card, enemy: Card, pace: string) => doesTo(`a ${pace} into contact with`)(card, enemy),
  noFreeMelee: does('engaged, with no free Melee'),
  doesNotReach: (card: Card, enemy: Card, why: string) => `${card.name} does not reach ${enemy.name}: ${why}`,
  losesChargeDie: does('difficult terrain costs the Charge its bonus die'),
  breaksAway: ({ name }: Card, enemies: number) => `${name}: breaks away from ${standingEnemiesIn(enemies)}`,

  turns: doesTo('turns to face'),
  attacks: doesTo('a Melee attack on'),
  retaliates: ({ name }: Card, price?: string) => `${name}: retaliates, ${price ? `and becomes ${price}` : 'for free'}`,
  shoots: doesTo('shoots at'),
  noShot: ({ name }: Card, why: string) => `${name} has no shot: ${why}`,
  loses({ name }: Card, lost: number, left: number | undefined) {
    const fate = left === undefined ? 'is removed' : `has ${left} left`;
    return lost === 0 ? `${name}: unharmed` : `${name}: loses ${plural(lost, 'wound')}, and ${fate}`;
  },
  removed: ({ name }: Card, being?: string) => `${name}: removed${being ? `, being ${being}` : ''}`,
  knockedDown: ({ name }: Card, wounds: number) => `${name}: knocked down, with ${plural(wounds, 'wound')}`,

  casts: ({ name }: Card, spell: string, at?: Card) => `${name}: casts ${spell}${at ? ` at ${at.name}` : ''}`,
  caught: ({ name }: Card, by: string) => `${name}: caught by ${by}`,
  by: ({ name }: Card, words: string, source: string) => `${name}: ${words}, by ${source}`,
  heals: ({ name }: Card, regained: number, wounds: number, source: string) =>
    `${name}: regains ${plural(regained, 'wound')} by ${source}, and has ${wounds}`,
  pushed: ({ name }: Card, inches: number) => `${name}: pushed back ${inchesOf(inches)}`,
  pulled: doesTo('pulled against the front of'),

  noCheck: does('no Fallback Check to take'),
  groupChecks: ({ name }: Card) => `The group checks on the Nerve of ${name}`,
  checked: ({ name }: Card, passed: boolean) => `${name}: ${passed ? 'holds' : 'fails its Fallback Check'}`,
  standsToFallBack: does('stands up to fall back'),
  fallsBack: does('falls back'),
  leavesTheGame: ({ name }: Card, edge: string) => `${name}: falls back to the ${edge} edge, and leaves the game`,
};
