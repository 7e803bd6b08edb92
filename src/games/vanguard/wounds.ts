import { marked, type Pool, type Referee, type Stage } from '../../toolkit.ts';
import { againstAttack, armourAgainst, type Attack, attackDice, bought } from './dice.ts';
import { withUnit } from './engaging.ts';
import { say } from './log-wording.ts';
import { type Card, removed, type Unit, unitOf, type World, woundsOf } from './models.ts';
import { isInspired, testNerve } from './nerve.ts';
import { buyArmourDice, buyBestAttackDice, type Purse } from './policies.ts';
import { drained, powerOf } from './power.ts';
import { pastHope } from './solver-hints.ts';

/** An Armour die for each hit, and any that were bought. Gives the hits beyond the saves. */
export function rollArmour(ref: Referee, card: Card, armour: Stage, hits: number, extra: number): number {
  const dice = bought(extra);
  const stage = dice ? { ...armour, effects: [...armour.effects, dice] } : armour;
  return Math.max(0, hits - ref.roll({ by: card, dice: hits, stages: [stage] }));
}

type Dice = Readonly<{ pool: Pool; on: Card; armour: Stage; wounds: number; purse: Purse }>;

/** VG-MEL-1: hits less saves, if that is above zero. A user's trait may let some hits skip the Armour roll. */
export function rollWounds(ref: Referee, { pool, on, armour, wounds, purse }: Dice) {
  const skips = pool.stages[0]!.effects.some((effect) => effect.outright);
  const { successes, outright = 0 } = skips
    ? ref.tally(pool, { faces: [], outright: true })
    : { successes: ref.roll(pool) };
  const hits = successes - outright;
  if (hits === 0) return { lost: outright, spent: 0 };
  const spent = buyArmourDice(ref, { card: on, wounds: wounds - outright, hits, from: pool.by.name }, purse);
  return { lost: outright + rollArmour(ref, on, armour, hits, spent), spent };
}

type Injury = Readonly<{ attack: Attack; target: Unit; inspired: boolean; purse: Purse }>;

/** VG-MEL-3: at zero wounds a Grunt or a knocked-down model is removed, and any other tests its Nerve. */
function wounded(ref: Referee, { attack, target, inspired }: Injury, lost: number): Unit {
  const [{ card, marks }, left] = [target, woundsOf(target) - lost];
  ref.note(attack.weapon ? 'VG-SHT-1' : 'VG-MEL-1', () => say.loses(card, lost, Math.max(0, left)));
  if (left > 0) return lost > 0 ? marked(target, { wounds: left }) : target;
  const doomed = marks['knocked-down'] ? 'knocked down already' : card.traits.has('Grunt') ? 'a Grunt' : undefined;
  const bearing = againstAttack(attack);
  const belowZero = Math.min(-left, pastHope(bearing));
  const test = { card, rule: 'VG-MEL-3', label: 'for Nerve', inspired, belowZero, bearing };
  // VG-SHT-1: a model shot to zero wounds takes no test.
  if (attack.weapon) ref.note('VG-SHT-1', () => say.removed(card));
  else if (doomed !== undefined || !ref.call(testNerve, test)) ref.note('VG-MEL-3', () => say.removed(card, doomed));
  else {
    ref.note('VG-MEL-3', () => say.knockedDown(card));
    // VG-RND-3: being knocked down ends a Brace.
    return marked(target, { wounds: 1, 'knocked-down': true, braced: false });
  }
  return removed(target);
}

function diceOf(_ref: Referee, { attack, target, purse }: Injury): Dice {
  return { pool: attackDice(attack), on: attack.on, armour: armourAgainst(attack), wounds: woundsOf(target), purse };
}

/** One attack, from its first die to what becomes of its target. */
export function injure(ref: Referee, injury: Injury): { readonly target: Unit; readonly spent: number } {
  const { lost, spent } = ref.call(rollWounds, ref.call(diceOf, injury));
  return { target: wounded(ref, injury, lost), spent };
}

/** What a question settles for the target of an attack. */
export interface Defence {
  readonly inspired: readonly string[];
  readonly armourDice: number | undefined;
  readonly spendsBest: readonly Card[];
}

export function resolveAttack(ref: Referee, before: World, plain: Attack, defence: Defence): World {
  const [{ by, on, circumstances }, { spendsBest, armourDice }] = [plain, defence];
  const power = spendsBest.includes(by) && !circumstances.includes('retaliating') ? powerOf(before, by.side) : 0;
  const extra = power > 0 ? buyBestAttackDice(ref, unitOf(before, by), unitOf(before, on), power) : 0;
  const [world, attack] = [drained(before, by.side, extra), extra > 0 ? { ...plain, bought: extra } : plain];
  const { target, spent } = ref.call(injure, {
    attack,
    target: unitOf(world, on),
    inspired: isInspired(world, on, defence.inspired),
    purse: { power: powerOf(world, on.side), asked: spendsBest.includes(on) ? ('best' as const) : armourDice },
  });
  return withUnit(drained(world, on.side, spent), target);
}
