import { Hex } from '../../board.ts';
import { plural, signed } from '../../toolkit.ts';
import type { Blow } from './hitting.ts';
import { ON_FOOT, RUNNING } from './movement.ts';
import type { Move } from './moving.ts';
import type { Opportunity, Mover } from './opportunity.ts';
import type { Run } from './run-up.ts';
import type { Card, Unit, Weapon, World } from './units.ts';

// The sentences of the log.

export const hexes = (count: number) => plural(count, 'hex', 'hexes');
export const points = (count: number) => plural(count, 'action point');
export const hexName = (hex?: Hex) => (hex ? Hex.name(hex) : 'the hex');
const at = (word: string, hex?: Hex) => (hex ? `${word} ${Hex.name(hex)}` : '');

export function paceOf(stride: number): string {
  if (stride < RUNNING) return stride === 1 ? 'wary' : 'walking';
  return stride <= 5 ? 'running' : stride <= ON_FOOT ? 'sprinting' : 'galloping';
}

// Rounds and moves
export const roundEnds = ({ turn }: World) => `Round ${turn} ends`;
export const recovers = ({ name }: Card) => `${name} loses this round, and is no longer stunned`;
export const endsRound = ({ name }: Card, left: number) => `${name} ends its round, with ${points(left)} unspent`;
export const sets = ({ name, weapon }: Card) => `${name} sets ${weapon!.name} against a charge`;
export const inMelee = (card: Card, enemy: Card) => `${card.name} is in melee with ${enemy.name}`;
export const costs = (length: number, stride: number, cost: number) =>
  `${hexes(length)} at stride ${stride} costs ${points(cost)}${cost > Math.ceil(length / stride) ? ' with its turns' : ''}`;

export function moves({ card: { name }, path, stride, facing, cost, leaving, fleeing }: Move): string {
  const paid = `for ${points(cost)}${leaving > 0 ? `, ${leaving} of them to leave melee` : ''}`;
  if (path.length === 0)
    return fleeing ? `${name} has nowhere to flee to` : `${name} turns to face ${facing}°, ${paid}`;
  return `${name} ${fleeing ? 'flees' : 'moves'} ${hexes(path.length)}${at(' to', path.at(-1))}, ${paceOf(stride)} at stride ${stride}, ${paid}`;
}

// The charge
export const declares = (kind: string, run: Run) =>
  `${run.card.name} declares a ${kind} charge on ${run.target.name}, over ${hexes(run.hexes)}`;
export const isFastEnough = ({ card, stride }: Run) =>
  `${card.name} is fast enough: stride ${stride} is ${paceOf(stride)}`;
export const runCosts = ({ card, points: cost, path, contact: step }: Run) =>
  `The run costs ${points(cost)}, and the blow ${card.options['blow-costs']} more${at('; contact will be in', path?.[step])}`;
export const bothCharge = () => 'As both charge, there is no attack of opportunity and no morale check';
export const opportunity = ({ card, path }: Mover, { weapon, step }: Opportunity) =>
  `an attack of opportunity on ${card.name} with ${weapon.name}${at(', at', path?.[step])}`;
export const noOpportunity = ({ name }: Card, why = 'cannot reach the run') =>
  `${name} ${why}, and so gets no attack of opportunity`;
export const contact = ({ board }: World, ...cards: Card[]) =>
  `Contact: ${cards.map((card) => card.name + at(' in', board?.standOf(card).at)).join(' meets ')}`;
export const morale = ({ name }: Card, holds: boolean) => `${name} ${holds ? 'holds' : 'breaks, and will not strike'}`;
export const noMoraleCheck = ({ name }: Card, hasChecked: boolean) =>
  `${name} ${hasChecked ? 'has checked morale this round' : 'does not check morale'}`;
export const noInitiative = ({ name }: Card) => `${name} cannot strike, so there is no initiative`;
export const initiative = ({ name }: Card, a: number, b: number) =>
  a === b ? `Initiative is tied at ${a}` : `${name} wins initiative, ${Math.max(a, b)} to ${Math.min(a, b)}`;

export function forInitiative({ stats }: Card, bonus: number, toBeat?: number) {
  const parts = [stats.initiative && `Initiative: ${signed(stats.initiative)}`, bonus && `Charging: ${signed(bonus)}`];
  const label = `for initiative${parts.some(Boolean) ? ` (${parts.filter(Boolean).join('; ')})` : ''}`;
  return { label, ...(toBeat !== undefined && { needs: `a total of ${toBeat + 1} to strike first` }) };
}

export const strikesHome = ({ name, weapon }: Card, first: boolean) =>
  `${name} ${weapon ? (first ? 'strikes first, at +2' : 'is not stunned, and strikes at +2') : 'has no weapon to strike with'}`;
export const strikesBack = ({ name }: Card) =>
  `${name} still holds its hex, and strikes back, with no bonus as it lost initiative`;
export const doesNotStrike = ({ card, marks }: Unit) =>
  `${card.name} ${marks.stunned ? 'is stunned' : 'has lost its hex'}, and does not strike`;
export const strikeTogether = (a: Card, b: Card) => `${a.name} and ${b.name} strike together`;
export const losesBonus = ({ name }: Card) => `${name} still strikes, but has lost the +2`;
export const enters = ({ name }: Card, hex?: Hex) => `${name} enters ${hexName(hex)}`;
export const goesOn = (by: Card, enemy: Card, weight: number) =>
  `${by.name} goes on into ${enemy.name}, at an effective weight of ${weight} lb`;
export const runsOn = ({ name }: Card, to: Hex | undefined, barred: boolean) =>
  `${name} runs on${at(' to', to)}${barred ? ', where the way is now barred' : ''}`;
export const contactIsOver = () => 'The moment of contact is over, and its bonuses with it';
export const isStopped = ({ name }: Card) => `The charge of ${name} is stopped before it strikes`;

// Blows
export const attacks = (by: Card, enemy: Card, cost: number) => `${by.name} attacks ${enemy.name}, for ${points(cost)}`;
export const routine = ({ name, attacks: all }: Card, weapons: readonly Weapon[]) =>
  `${name} makes ${weapons.length < all ? `${weapons.length} of its ${all} attacks` : 'its attacks'}: ${weapons.map((each) => each.name).join(', ')}`;
export const shoots = ({ by, at: target, weapon }: Blow, away: number, cost: number) =>
  `${by.name} shoots at ${target.name} with ${weapon.name}, from ${hexes(away)}, for ${points(cost)}`;
export const misses = (by: Card, enemy: Card) => `${by.name} misses ${enemy.name}`;
export const naturalTwenty = () => 'A natural 20, where an 18 would have hit: a critical, for double damage';
export const forDamage = ({ name }: Weapon, extra: number) =>
  `for damage with ${name}${extra ? ` (Charging: ${signed(extra)})` : ''}`;
export const multiplied = (why: string, damage: number, by: number) => `${why}: ${damage} × ${by} = ${damage * by}`;
export const isNotSet = ({ name }: Card) => `${name} is no longer set against a charge`;
export const isSlain = ({ name }: Card, damage: number) => `${name} takes ${damage} damage, and is slain`;

export function isHurt(
  { name, attacks: all }: Card,
  damage: number,
  hp: number,
  removed: number,
  stuns: boolean,
): string {
  const loses = removed > 0 ? `loses ${plural(removed, 'attack')} of ${all}` : 'is not stunned by it';
  return `${name} takes ${damage} damage, from ${hp} to ${hp - damage} hit points, and ${stuns ? 'is stunned' : loses}`;
}

export const overbears = (by: Card, enemy: Card) => `${enemy.name} still holds its hex, so ${by.name} overbears`;
export const weights = (own: number, other: number, share: number) => `${own} lb against ${other} lb is ${share}%`;
export const isTooLight = (a: Card, b: Card, why: string) => `${a.name} is too light to overbear ${b.name}: ${why}`;
export const failsToOverbear = (by: Card, enemy: Card) => `${by.name} fails to overbear ${enemy.name}`;
export const givesGround = ({ name }: Card, how: string, from?: Hex, to?: Hex) =>
  `${name} ${how}${to ? at(', from', from) + at(' to', to) : ' one hex'}`;
export const stays = ({ name }: Card, hex: Hex) => `${name} has no free hex to go to, and stays in ${Hex.name(hex)}`;
export const fightOn = (a: Card, b: Card) =>
  `${a.name} and ${b.name} fight on in ordinary melee, taking rounds in turn`;
export const neitherCanHarm = (a: Card, b: Card) => `Neither ${a.name} nor ${b.name} can harm the other in melee`;
export const losesRound = ({ name }: Card) => `${name} is stunned, and loses this round`;
