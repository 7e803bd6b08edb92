import { end, isDestroyed } from '../../toolkit.ts';
import type { Clash, Lead, Referee, Scene } from '../../toolkit.ts';
import { bearingOf, type Edge, edgeOf } from './bearing.ts';
import { damageRoll, takeDamage } from './damage.ts';
import { REACH, withSurvivors } from './engagement.ts';
import { closeRanks, destroyed, gainGround, wipedOut } from './gaining-ground.ts';
import { type Board, enemiesNear, type Stand } from './measuring.ts';
import { citeGrounding, isGrounded, provesGrounded } from './suppression.ts';
import { takeTokens } from './tokens.ts';
import type { Card, Next, Profile, Rank, Unit, Weapon, World } from './units.ts';
import { havingUsed, hitRoll, isSpent, weaponRoll, rollVolley, takeRiders, volleyOf, weaponsUsed } from './weapons.ts';
import type { Blow, Guard, Volley, WeaponRoll } from './weapons.ts';
import { says } from './wording.ts';
import { withWrecksEmptied } from './wrecks.ts';

/** A unit in an Assault, with how it comes to this round. `inReach` is left out if all its models are. */
export interface Assaulting extends Unit {
  readonly round: {
    readonly inReach?: readonly number[];
    readonly charged: boolean;
    readonly halved: boolean;
    readonly rams?: true;
    /** The models that the last round took, where they may explode. */
    readonly fallen?: readonly number[];
  };
}

/** The models of one unit that roll. */
export interface Attack {
  readonly by: Card;
  readonly ranks: readonly Rank[];
  readonly charged: boolean;
  readonly halved: boolean;
  /** This is the Assault of its own charge. */
  readonly rams?: true;
  /** Its Limited weapons, once for each use so far. */
  readonly fired?: readonly string[];
  readonly edge?: Edge;
}

type Dice = { readonly model: Profile; readonly weapon: Weapon; dice: number }[];
type Striking = { readonly attack: Attack; readonly guard: Guard };

/** WP-ASL-1: only models within 3 inches of an enemy model fight. */
export const modelsInReach = (board: Board, card: Card): Stand[] =>
  board.of(card).filter((stand) => enemiesNear(board, stand, REACH).length > 0);

/** WP-VEH-1: a ram is used only in the Assault of its own unit's charge. */
const assaultWeapons = (model: Profile, rams: true | undefined, fired: readonly string[]) =>
  model.weapons.filter(
    (weapon) => (weapon.range === 'assault' || (rams && weapon.range === 'ram')) && !isSpent(model, weapon, fired),
  );

/** WP-TRT-15: each round that its bearer fights is one use of a Limited assault weapon. */
export function havingStruck(ref: Referee, world: World, unit: Assaulting): Unit {
  const { card, alive, marks, round } = unit;
  const ranks = isGrounded(world, unit) ? [] : card.ranksOf(round.inReach ?? alive);
  const armed = ({ model }: Rank) =>
    assaultWeapons(model, round.rams, marks.fired).map((weapon) => ({ model, weapon }));
  return havingUsed(ref, unit, ranks.flatMap(armed));
}

/** WP-ASL-2: each rolls the dice of its assault weapon, plus one die per weapon if its unit charged this turn. */
function diceOf(ref: Referee, striking: Striking): Dice {
  const [{ by, ranks, charged, rams, fired = [] }, all] = [striking.attack, [] as Dice];
  const each = (weapon: Weapon) => weapon.dice + (charged ? 1 : 0);
  for (const { model, count } of ranks) {
    const carried = assaultWeapons(model, rams, fired);
    const rollWith = (weapon: Weapon) => rollOf(striking, { model, weapon, dice: each(weapon) }).pool;
    for (const weapon of weaponsUsed(ref, 'WP-ASL-2', by, model, carried, rollWith)) {
      const alike = all.find((other) => other.weapon === weapon && other.model.isLike(model));
      if (alike) alike.dice += count * each(weapon);
      else all.push({ model, weapon, dice: count * each(weapon) });
    }
  }
  return all;
}

/** WP-ASL-3: in Firefight, a die hits on Melee or more. A 1 always misses, and a 6 always hits. */
const onMelee = (model: Profile) => ({
  rule: 'WP-ASL-3',
  target: model.need('melee'),
  effects: [{ source: 'Natural rolls', rule: 'WP-ASL-3', fails: [1], succeeds: [6] }],
});

/** WP-ASL-4: in Warpath, teams have no Melee, and every die goes straight to the damage roll. */
const STRAIGHT_TO_DAMAGE = {
  rule: 'WP-ASL-4',
  target: 1,
  effects: [{ source: 'Teams have no Melee', rule: 'WP-ASL-13', automatic: 'all' as const }],
};

function rollOf({ attack: { by, charged, edge }, guard }: Striking, armed: Dice[number]): WeaponRoll {
  const { model, weapon, dice } = armed;
  const bearing = bearingOf(model, weapon, guard, charged ? ['assault', 'charging'] : ['assault'], edge);
  const hit = hitRoll('hit', by.variant.hasMelee ? onMelee(model) : STRAIGHT_TO_DAMAGE, bearing);
  const pool = { by, using: weapon.name, dice, stages: [hit, damageRoll(weapon.ap, guard, bearing)] };
  return weaponRoll(armed, pool, bearing, guard);
}

/** WP-ASL-5: the defender strikes back at the same moment, so its dead still roll. This is one side's dice. */
export const strike = (ref: Referee, striking: Striking): Blow => rollVolley(ref, ref.call(gatherDice, striking));

function gatherDice(ref: Referee, striking: Striking): Volley {
  const all = diceOf(ref, striking);
  const rolled = (striking.attack.halved ? halve(all) : all).filter(({ dice }) => dice > 0);
  return volleyOf(rolled.map((each) => rollOf(striking, each)));
}

/** WP-ASL-6: a defender already activated this turn rolls half its dice, rounded up: half of each kind of weapon's. */
export const isHalved = (defender: Unit): boolean => defender.marks.activated;

function halve(all: Dice): Dice {
  const totals = new Map<string, number>();
  return all.map((each) => {
    const before = totals.get(each.weapon.name) ?? 0;
    totals.set(each.weapon.name, before + each.dice);
    return { ...each, dice: Math.ceil((before + each.dice) / 2) - Math.ceil(before / 2) };
  });
}

/** WP-ASL-7: a grounded unit rolls nothing. */
export function attackOf(ref: Referee, unit: Assaulting, { world }: Scene<World, unknown>): Attack {
  const [{ card }, { inReach = unit.alive, charged, halved, rams }] = [unit, unit.round];
  if (provesGrounded(ref, world, unit)) {
    ref.note('WP-ASL-7', () => says.noDice(card));
    return { by: card, ranks: [], charged: false, halved: false };
  }
  ref.note('WP-ASL-1', () => says.inReach(unit, inReach));
  if (charged) ref.note('WP-ASL-2', () => says.extraDice(card));
  if (halved) ref.note('WP-ASL-6', () => says.halfDice(card));
  if (card.hasRam) ref.note('WP-VEH-1', () => says.ram(card, rams));
  return {
    by: card,
    ranks: card.ranksOf(inReach),
    charged,
    halved,
    rams,
    fired: unit.marks.fired,
    edge: edgeOf(world, unit),
  };
}

/** WP-ASL-10: the side that took less damage wins, if it is still alive; a sole survivor wins whatever it took. */
export function winnerOf(ref: Referee, { a, b }: Clash<World, unknown, Unit>, lead: Lead): Unit | undefined {
  if (isDestroyed(a) && isDestroyed(b)) return undefined;
  const winner = isDestroyed(b) ? a : isDestroyed(a) ? b : lead === 0 ? undefined : lead > 0 ? a : b;
  ref.note('WP-ASL-10', () => says.winner(winner));
  return winner;
}

/** WP-ASL-11: both sides take suppression: tokens if they took any damage, and more for each model removed. */
export function tokensFor({ card: { options }, alive }: Unit, hurt: Unit, damage: number): number {
  const removed = alive.length - hurt.alive.length;
  return (damage > 0 ? options['tokens-for-damage'] : 0) + removed * options['tokens-per-casualty'];
}

/** WP-ASL-9 and WP-ASL-11, and then whatever the weapons' traits add. */
export function suffer(ref: Referee, world: World, unit: Unit, blow: Blow): Unit {
  const hurt = takeDamage(ref, world, unit, blow.damage);
  return takeRiders(ref, takeTokens(ref, hurt, tokensFor(unit, hurt, blow.damage), 'WP-ASL-11'), blow);
}

/** WP-ASL-12: a loser that is grounded, counting those new tokens, is overrun: the whole unit is destroyed. */
export const isOverrun = (world: World, loser: Unit): boolean => isGrounded(world, loser);

/** How an Assault ends: with both units destroyed (WP-ASL-5), in a draw, or with its winner gaining ground. */
export function conclude(ref: Referee, { world, a, b }: Clash<World, unknown, Unit>, winner: Unit | undefined): Next {
  const left = (...both: Unit[]) => withWrecksEmptied(ref, world.board, withSurvivors(world, ...both), a.card, b.card);
  if (isDestroyed(a) && isDestroyed(b)) {
    ref.note('WP-ASL-5', says.bothDestroyed);
    return end(left(a, b), 'both-destroyed');
  }
  if (!winner) return closeRanks(left(a, b), a.card, b.card);
  const loser = winner === a ? b : a;
  citeGrounding(ref, loser);
  const overrun = isOverrun(world, loser);
  if (overrun) ref.note('WP-ASL-12', () => says.overrun(loser.card));
  const after =
    overrun && loser.card.bursts
      ? wipedOut(ref, left(a, b), loser.card)
      : left(winner, overrun ? destroyed(loser) : loser);
  if (isDestroyed(after.units[winner.card.index]!)) return end(after, 'both-destroyed');
  const outcome = winner === a ? 'attacker-wins' : 'defender-wins';
  // Passengers who are thrown out take up room that was free before.
  const before = a.card.isTransport || b.card.isTransport ? after.board : world.board;
  return gainGround(ref, { world: after, before, winner: winner.card, loser: loser.card, outcome });
}
