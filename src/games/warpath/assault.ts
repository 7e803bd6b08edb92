import { end, isDestroyed, traitEffects } from '../../toolkit.ts';
import type { Bearing, Clash, Lead, Pool, Referee, Scene, Stage } from '../../toolkit.ts';
import { REACH, withSurvivors } from './engagement.ts';
import { closeRanks, destroyed, gainGround } from './gaining-ground.ts';
import { type Board, enemiesNear, type Stand } from './measuring.ts';
import { pickCasualties } from './policies.ts';
import { provesGrounded, takeTokens } from './suppression.ts';
import { ranksOf, traitsOf, without, worn } from './units.ts';
import type { Card, Next, Profile, Rank, Unit, Weapon, World } from './units.ts';
import { bearingOf, hitRoll, rollVolley, takeRiders, volleyOf, weaponsUsed } from './weapons.ts';
import type { Blow, Guard, Volley } from './weapons.ts';
import { says } from './wording.ts';
import { withWrecksEmptied } from './wrecks.ts';

/** A unit in an Assault, with how it comes to this round. `inReach` is left out if all its models are. */
export interface Assaulting extends Unit {
  readonly round: {
    readonly inReach?: readonly number[];
    readonly charged: boolean;
    readonly halved: boolean;
    readonly rams?: true;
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
}

type Dice = { readonly model: Profile; readonly weapon: Weapon; dice: number }[];
type Striking = { readonly attack: Attack; readonly guard: Guard };

/** WP-ASL-1: only models within 3 inches of an enemy model fight. */
export const modelsInReach = (board: Board, card: Card): Stand[] =>
  board.of(card).filter((stand) => enemiesNear(board, stand, REACH).length > 0);

/** WP-ASL-2: each rolls the dice of its assault weapon, plus one die per weapon if its unit charged this turn. */
function diceOf(ref: Referee, striking: Striking): Dice {
  const [{ by, ranks, charged, rams }, all] = [striking.attack, [] as Dice];
  const each = (weapon: Weapon) => weapon.dice + (charged ? 1 : 0);
  for (const { model, count } of ranks) {
    // WP-VEH-1: a ram is used only in the Assault of its own unit's charge.
    const carried = model.weapons.filter(({ range }) => range === 'assault' || (rams && range === 'ram'));
    const rollWith = (weapon: Weapon) => rollOf(striking, { model, weapon, dice: each(weapon) });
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

function rollOf({ attack: { by, charged }, guard }: Striking, { model, weapon, dice }: Dice[number]): Pool {
  const bearing = bearingOf(model, weapon, guard, charged ? ['assault', 'charging'] : ['assault']);
  const hit = hitRoll('hit', by.variant.hasMelee ? onMelee(model) : STRAIGHT_TO_DAMAGE, bearing);
  return { by, using: weapon.name, dice, stages: [hit, damageRoll(weapon.ap, guard, bearing)] };
}

/** WP-ASL-5: the defender strikes back at the same moment, so its dead still roll. This is one side's dice. */
export const strike = (ref: Referee, striking: Striking): Blow => rollVolley(ref, ref.call(gatherDice, striking));

function gatherDice(ref: Referee, striking: Striking): Volley {
  const all = diceOf(ref, striking);
  const rolled = (striking.attack.halved ? halve(all) : all).filter(({ dice }) => dice > 0);
  return volleyOf(rolled.map((each) => ({ ...each, pool: rollOf(striking, each) })));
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
  return { by: card, ranks: card.ranksOf(inReach), charged, halved, rams };
}

/** WP-ASL-8: each hit rolls again, and the die plus AP must reach Defence. A 1 always fails; a 6 is not automatic. */
export function damageRoll(ap: number, { defence, model }: Guard, bearing: Bearing): Stage {
  const effects = [
    { source: 'Natural rolls', rule: 'WP-ASL-8', fails: [1] },
    { source: 'AP', rule: 'WP-ASL-8', modify: ap },
    ...traitEffects('damage', bearing),
  ];
  return { name: 'damage', rule: 'WP-ASL-8', sides: 6, target: defence ?? model.need('defence'), effects };
}

/** WP-ASL-8: a mixed unit uses its commonest Defence, the higher on a tie. */
export function guardOf(unit: Unit): Guard {
  const ranks = ranksOf(unit).map(({ model, count }) => ({ model, count, defence: model.stats.defence }));
  const share = ({ defence }: (typeof ranks)[number]) =>
    ranks.reduce((sum, rank) => sum + (rank.defence === defence ? rank.count : 0), 0);
  const { model, defence } = ranks.toSorted((a, b) => share(b) - share(a) || (b.defence ?? 0) - (a.defence ?? 0))[0]!;
  return { model, defence, traits: traitsOf(unit) };
}

/** WP-ASL-9: damage goes on one model at a time, and a model is removed when it has taken its Resilience. */
export function damaged(unit: Unit, amount: number): Unit {
  const { card, alive, marks } = unit;
  let damage = marks.damage + amount;
  let removed = 0;
  for (; amount > 0 && removed < alive.length; removed++) {
    const model = card.models[alive[removed]!]!;
    const resilience = model.stats.resilience ?? model.need('resilience');
    if (damage < resilience) break;
    damage -= resilience;
  }
  if (removed === alive.length || card.options['leftover-damage'] === 'discarded') damage = 0;
  return removed === 0 && damage === marks.damage
    ? unit
    : worn(unit, without(alive, removed), damage, marks.suppression);
}

/** WP-ASL-9: the owner picks the model. */
export function takeDamage(ref: Referee, world: World, unit: Unit, amount: number): Unit {
  const picked = amount > 0 ? pickCasualties(ref, world, unit, amount) : unit;
  const hurt = damaged(picked, amount);
  if (amount > 0) ref.note('WP-ASL-9', () => says.casualties(world, picked, hurt, amount));
  return hurt;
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
export const isOverrun = (ref: Referee, world: World, loser: Unit): boolean => provesGrounded(ref, world, loser);

/** How an Assault ends: with both units destroyed (WP-ASL-5), in a draw, or with its winner gaining ground. */
export function conclude(ref: Referee, { world, a, b }: Clash<World, unknown, Unit>, winner: Unit | undefined): Next {
  const left = (...both: Unit[]) => withWrecksEmptied(ref, world.board, withSurvivors(world, ...both), a.card, b.card);
  if (isDestroyed(a) && isDestroyed(b)) {
    ref.note('WP-ASL-5', says.bothDestroyed);
    return end(left(a, b), 'both-destroyed');
  }
  if (!winner) return closeRanks(left(a, b), a.card, b.card);
  const loser = winner === a ? b : a;
  const overrun = isOverrun(ref, world, loser);
  if (overrun) ref.note('WP-ASL-12', () => says.overrun(loser.card));
  const after = left(winner, overrun ? destroyed(loser) : loser);
  const outcome = winner === a ? 'attacker-wins' : 'defender-wins';
  // Passengers who are thrown out take up room that was free before.
  const before = a.card.isTransport || b.card.isTransport ? after.board : world.board;
  return gainGround(ref, { world: after, before, winner: winner.card, loser: loser.card, outcome });
}
