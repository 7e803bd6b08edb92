import { flat, measured, type Route } from '../../board.ts';
import { inchesOf, isDestroyed, listed, plural } from '../../toolkit.ts';
import type { Reaction } from './fields.ts';
import { type Piece, spanBetween } from './measuring.ts';
import type { Movement } from './movement.ts';
import type { Declared } from './reactions.ts';
import type { Shooting } from './shooting.ts';
import type { Card, Unit, World } from './units.ts';

/** As a player is offered them, which is as a question names them. */
export const REACTION_NAMES: Record<Reaction, string> = {
  none: 'No reaction',
  rally: 'Rally',
  evade: 'Evade',
  'blaze-away': 'Blaze away',
  fire: 'Fire',
};

const REACTING: Record<Reaction, string> = {
  none: 'No reaction',
  rally: 'Rallying',
  evade: 'Evading',
  'blaze-away': 'Blazing away',
  fire: 'Firing from overwatch',
};

/** Why a piece may not be crossed, by the rule that says so. */
export const BARRED = {
  'WP-TER-2': ' in a Double Move',
  'WP-TER-3': ', which is impassable',
  'WP-TER-9': ' without entering it',
};

/** Whether it can matter which of a unit's models falls. */
export const areToldApart = ({ board }: World, { uniform, memberNames }: Card): boolean =>
  board !== undefined || !uniform || memberNames.length > 0;

type Named = { readonly name: string };

const plainly = (text: string) => (card: Card) => `${card.name}: ${text}`;

/** The lines of the log. */
export const says = {
  turnEnds: ({ turn }: World) => `Turn ${turn} ends`,
  activated: plainly('activated'),
  headstrong: ({ name }: Card, tokens: number) =>
    `${name}: Headstrong removes ${tokens > 1 ? `${tokens} tokens` : 'a token'}`,
  overwatch: plainly('on overwatch'),
  entered: ({ name }: Card, piece: Piece) => `${name}: into ${piece.name}`,
  left: ({ name }: Card, piece: Piece) => `${name}: out of ${piece.name}`,
  embarked: ({ name }: Card, hull: Named) => `${name}: aboard ${hull.name}`,
  disembarked: ({ name }: Card, hull: Named) => `${name}: out of ${hull.name}`,
  thrownOut: ({ name, variant }: Card, transport: Card, lost: number) =>
    `${name}: out of the wreck of ${transport.name}${lost > 0 ? `, with ${plural(lost, variant.model)} lost for want of room` : ''}`,
  openTopped: ({ name }: Card, transport: Card, isTarget: boolean) =>
    `${name}: ${isTarget ? 'in cover aboard' : 'shooting from'} ${transport.name}, which is Open-Topped`,
  moved({ board, card, double, leaving }: Movement, { paths, facing }: Route) {
    const inches = Math.max(...board.of(card).map(({ at }, index) => measured(at, flat(paths[index]!)).inches));
    if (inches === 0 && facing !== undefined) return `${card.name}: turning on the spot`;
    return `${card.name}: a ${leaving ? 'Disengage' : double ? 'Double Move' : 'Move'} of ${inchesOf(inches)}`;
  },
  charging({ world: { board }, attacker, defender, distance }: Declared) {
    const inches = board ? spanBetween(board, attacker, defender).inches : distance;
    return `${attacker.name}: charging ${defender.name}, ${inchesOf(inches)} away`;
  },
  reacting: ({ name }: Card, reaction: Reaction) => `${name}: ${REACTING[reaction].toLowerCase()}`,
  markedActivated: plainly('marked as activated'),
  evading: ({ name }: Card, inches: number) => `${name}: evading to ${inchesOf(inches)} away`,
  stopped({ name }: Card, why: 'destroyed' | 'grounded' | 'short', range?: number) {
    const short = range === undefined ? 'no legal path reaches' : `it reaches only ${inchesOf(range)}`;
    const reasons = { destroyed: 'nobody is left', grounded: 'the unit is grounded', short };
    return `${name}: the charge is stopped, as ${reasons[why]}`;
  },
  movedInstead: plainly('a single Move instead'),
  engaged: ({ name }: Card, enemy: Card) => `${name}: engaged with ${enemy.name}, and assaulting at once`,
  assaulting: ({ name }: Card, enemy: Card) => `${name}: an Assault on ${enemy.name}`,
  inReach: ({ card, alive }: Unit, near: readonly number[]) =>
    `${card.name}: ${near.length} of ${plural(alive.length, card.variant.model)} within 3 inches of an enemy`,
  extraDice: plainly('one more die per weapon, for charging'),
  ram: ({ name }: Card, rams?: true) => `${name}: ${rams ? 'ramming' : 'no ram, as this is not its own charge'}`,
  halfDice: plainly('half dice, for being activated already'),
  noDice: plainly('grounded, and so no dice'),
  casualties(world: World, { card, alive }: Unit, hurt: Unit, damage: number) {
    const fallen = alive.slice(0, alive.length - hurt.alive.length).map((model) => String(model + 1));
    const which = fallen.length > 0 && areToldApart(world, card) ? ` (${listed(fallen)})` : '';
    const wounded = hurt.marks.damage > 0 ? `, one with ${hurt.marks.damage} damage` : '';
    const left = isDestroyed(hurt) ? 'none left' : `${hurt.alive.length} left${wounded}`;
    return `${card.name}: ${damage} damage removes ${plural(fallen.length, card.variant.model)}${which}; ${left}`;
  },
  winner: (unit: Unit | undefined) => (unit ? `The Assault is won by ${unit.card.name}` : 'Equal damage: a draw'),
  bothDestroyed: () => 'Both units are destroyed',
  stalemate: () => 'Neither side can harm the other any more',
  overrun: plainly('beaten while grounded, and so overrun and destroyed'),
  leftInPlace: plainly('left in place, and still engaged'),
  drivenBack: plainly('driven back'),
  trapped: plainly('nowhere to go that is over 1 inch from the enemy, and so destroyed'),
  freeMove: ({ name }: Card, pursued: Card | undefined) =>
    `${name}: a free Move${pursued ? ' back into contact, with no Assault until one of them activates' : ''}`,
  closedUp: ({ name }: Card, models: number) => `${name}: ${models} more into base contact`,
  shooting({ shooter, target, blaze, lines }: Shooting) {
    const [doing, models] = [blaze ? 'blazing away' : 'shooting', lines.reduce((sum, { count }) => sum + count, 0)];
    return `${shooter.name}: ${doing} at ${target.name}, with ${plural(models, shooter.variant.model)} in range and sight`;
  },
  condition: ({ name }: Card, condition: string) => `${name}: ${condition}`,
  tokensTaken: ({ card, marks }: Unit, tokens: number) =>
    `${card.name}: ${plural(tokens, 'suppression token')}, making ${marks.suppression}`,
  tokensShed: ({ card, marks }: Unit, tokens: number, how: string) =>
    `${card.name}: ${how} removes ${plural(tokens, 'token')}, leaving ${marks.suppression - tokens}`,
  overloaded: plainly('Shield overloaded for the rest of the game'),
  smoked: plainly('in Smoke for the rest of the turn'),
  stunned: plainly('stunned, and so marked as activated'),
  tagged: plainly('tagged for the rest of the turn'),
};

/** What a player is asked when a unit is to be moved. */
export const asks = {
  place: ({ name }: Card) => `Where to place ${name}?`,
  evade: ({ name }: Card) => `Where to evade with ${name}?`,
  moveInstead: ({ name }: Card) => `Where to move ${name} instead?`,
  drive: ({ name }: Card) => `Where to drive ${name}?`,
  closeUp: ({ name }: Card) => `Which models of ${name} close up?`,
};
