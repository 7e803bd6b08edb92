import { marked, oncePer, type Pool, readFace, type Referee, type Stage } from '../../toolkit.ts';
import { againstAttack, armourAgainst, type Attack, attackDice, bought, inAttack } from './dice.ts';
import { say } from './log-wording.ts';
import { type Card, removed, type Unit, woundsOf } from './models.ts';
import { testNerve } from './nerve.ts';
import { buyArmourDice, type Purse } from './policies.ts';
import { valueOf } from './scopes.ts';
import { pastHope } from './solver-hints.ts';

/** An Armour die for each hit, and any that were bought. Gives the saves; `matter` says how many can make a difference. */
export function rollArmour(
  ref: Referee,
  card: Card,
  armour: Stage,
  hits: number,
  extra: number,
  matter: Pick<Pool, 'enough' | 'tooFew'>,
): number {
  const dice = bought(extra);
  const stage = dice ? { ...armour, effects: [...armour.effects, dice] } : armour;
  return ref.roll({ by: card, dice: hits, stages: [stage], enough: matter.enough, tooFew: matter.tooFew });
}

/** What traits will ask of an attack's dice: its hits, counted `upTo` so many, and perhaps whether any missed. */
export type Asked = Readonly<{ upTo: number; misses: boolean }>;
export type Scored = Readonly<{ hits: number; allHit: boolean }>;

const missesOf = oncePer((stage: Stage) => [1, 2, 3, 4, 5, 6, 7, 8].filter((face) => !readFace(stage, face).success));

function rollHits(ref: Referee, { pool, asked }: Pick<Dice, 'pool' | 'asked'>) {
  const stage = pool.stages[0]!;
  const faces = asked?.misses ? missesOf(stage) : [];
  const {
    successes,
    watched,
    outright = 0,
  } = asked?.misses || stage.effects.some((effect) => effect.outright)
    ? ref.tally(pool, { faces, upTo: 1, outright: true })
    : { successes: ref.roll(pool), watched: 0 };
  const scored = asked && { hits: Math.min(successes, asked.upTo), allHit: asked.misses && watched === 0 };
  return { hits: successes - outright, outright, scored };
}

interface Dice {
  readonly pool: Pool;
  readonly on: Card;
  readonly armour: Stage;
  readonly wounds: number;
  /** To lose more wounds than this is no worse. */
  readonly worst: number;
  readonly purse: Purse;
  readonly asked?: Asked | undefined;
}

/** VG-MEL-1: hits less saves, if that is above zero. A trait may let some hits skip the Armour roll. */
export function rollWounds(ref: Referee, dice: Dice) {
  const { pool, on, armour, wounds, worst, purse } = dice;
  const { hits, outright, scored } = ref.call(rollHits, dice);
  if (hits === 0) return { lost: outright, spent: 0, scored };
  const spent = buyArmourDice(ref, { card: on, wounds: wounds - outright, hits, from: pool.by.name }, purse);
  const saves = rollArmour(ref, on, armour, hits, spent, { enough: hits, tooFew: hits - worst });
  return { lost: outright + Math.max(0, hits - saves), spent, scored };
}

/** Where traits have `asked` about the dice, they may have a say in a knock-down too, so that is left undone. */
type Injury = Readonly<{ attack: Attack; target: Unit; inspired: boolean; purse: Purse; asked?: Asked | undefined }>;

/** VG-RND-3: being knocked down ends a Brace. */
export const knockedDown = (unit: Unit): Unit => marked(unit, { 'knocked-down': true, braced: false });

/** VG-MEL-3: at zero wounds a Grunt or a knocked-down model is removed, and any other tests its Nerve. */
function survives(
  ref: Referee,
  { attack, target: { card }, inspired }: Injury,
  terms: Terms,
  belowZero: number,
): boolean {
  const { bearing, doomed } = terms;
  if (terms.cheatsDeath) return (ref.cite('VG-ABL-1'), true);
  const test = { card, rule: 'VG-MEL-3', label: 'for Nerve', inspired, belowZero, bearing };
  // VG-SHT-1: a model shot to zero wounds takes no test.
  if (attack.weapon) ref.note('VG-SHT-1', () => say.removed(card));
  else if (doomed !== undefined || !ref.call(testNerve, test)) ref.note('VG-MEL-3', () => say.removed(card, doomed));
  else return true;
  return false;
}

function diceOf(ref: Referee, injury: Injury): Dice {
  const { attack, target, purse, asked } = injury;
  const [pool, armour, wounds] = [attackDice(attack), armourAgainst(attack), woundsOf(target)];
  return { pool, on: attack.on, armour, wounds, worst: wounds + ref.call(termsOf, injury).pastHope, purse, asked };
}

/** What traits say of an attack, which odds then need not work out for each way that its dice fall. */
function termsOf(_ref: Referee, { attack, target }: Injury) {
  const [bearing, isDown] = [againstAttack(attack), target.marks['knocked-down']];
  const doomed = isDown ? 'knocked down already' : attack.against.has('Grunt') ? 'a Grunt' : undefined;
  return {
    bearing,
    harmless: valueOf('harm', 1, inAttack(attack)) === 0,
    cheatsDeath: !isDown && valueOf('survival', 0, bearing) > 0,
    doomed,
    pastHope: attack.weapon || doomed ? 0 : pastHope(attack.on, bearing),
  };
}

type Terms = ReturnType<typeof termsOf>;

export interface Injured {
  readonly target: Unit;
  readonly spent: number;
  readonly scored?: (Scored & { readonly wounded: boolean; readonly felled: boolean }) | undefined;
}

/** One attack, from its first die to what becomes of its target. */
export function injure(ref: Referee, injury: Injury): Injured {
  const { attack, target, asked } = injury;
  const terms = ref.call(termsOf, injury);
  if (terms.harmless) {
    const { scored } = rollHits(ref, { pool: attackDice(attack), asked });
    return {
      target,
      spent: 0,
      scored: scored && { hits: scored.hits, allHit: scored.allHit, wounded: false, felled: false },
    };
  }
  const dice = ref.call(diceOf, injury);
  const { lost, spent, scored } = ref.call(rollWounds, dice);
  ref.note(dice.armour.rule, () => say.loses(dice.on, lost, Math.max(0, dice.wounds - lost)));
  const left = woundsOf(target) - lost;
  const felled = left <= 0 && survives(ref, injury, terms, Math.abs(left));
  const hurt =
    left <= 0 && !felled ? removed(target) : lost > 0 ? marked(target, { wounds: Math.max(1, left) }) : target;
  if (scored)
    return { target: hurt, spent, scored: { hits: scored.hits, allHit: scored.allHit, wounded: lost > 0, felled } };
  if (felled) ref.note('VG-MEL-3', () => say.knockedDown(target.card, 1));
  return { target: felled ? knockedDown(hurt) : hurt, spent };
}
