// What a system's phrases come to, for one side at one moment.
import { spendInForce } from '../dice/budget.ts';
import { dice, type DiceExpression, makeDice, parseDice } from '../dice/expression.ts';
import { multipliedBy } from '../dice/pool.ts';
import { InputError } from '../engine/errors.ts';
import { grouped, LIMITS } from '../engine/limits.ts';
import type { Profile, Weapon } from '../engine/muster.ts';
import type { Fight, GameFields } from '../engine/scenario/scenario.ts';
import { figureIn } from '../engine/trait-brackets.ts';
import { type Borne, effectsBorne, sourceOf } from '../engine/trait-effects.ts';
import { isCalled, OWN_TRAIT, type Traits } from '../engine/traits.ts';
import { quoted } from '../engine/wording.ts';
import { defaultOf } from './language/key-fields.ts';
import {
  type Factor,
  isName,
  loneName,
  type Name,
  parseCondition,
  parseSum,
  type Sum,
  type Term,
  type Test,
  type Whose,
} from './language/phrases.ts';
import type { EffectText, Playable, Value } from './language/system.ts';
import type { Card } from './units.ts';

export type Figures = Readonly<Record<string, unknown>>;

/** One side, as one of its models stands for it. `figures` has those of the changing names that will be asked for. */
export interface View {
  readonly card: Card;
  readonly model: Profile;
  readonly weapon: Weapon<GameFields> | undefined;
  readonly attacking: boolean;
  readonly figures: Figures;
}

/** What is the same for both sides. */
export interface Occasion {
  readonly fight: Fight;
  /** Whose attack this is, if it is one. */
  readonly striker?: View;
  /** Whose the circumstances are, if not the striker's or else each side's own. */
  readonly subject?: View;
  /** Gathers the changes that traits make to stats, each in words with its rule. */
  readonly changes?: Map<string, string>;
  /** Stats are read without those changes, as they are by the changes themselves. */
  readonly unchanged?: true;
}

/** The figure in a trait's brackets, and the circumstance whose definition is being read. */
export interface Within {
  readonly x?: string | undefined;
  readonly defining?: string;
}

/** Dice or a number; or nothing, as for a stat that a model does without. */
type Amount = DiceExpression | undefined;

const [NAME_WORK, TRAITS_WORK] = [40, 100];
const MOST_POINTS = 1_000_000;
const own = <Item>(table: Readonly<Record<string, Item>>, name: string) =>
  Object.hasOwn(table, name) ? table[name] : undefined;
const flat = (plus: number): DiceExpression => ({ handfuls: [], plus });

export function added(a: DiceExpression, b: DiceExpression): DiceExpression {
  return { handfuls: [...a.handfuls, ...b.handfuls], plus: a.plus + b.plus };
}

function amountOf(raw: unknown): Amount {
  if (typeof raw === 'string') return parseDice(raw);
  return typeof raw === 'object' || raw === undefined ? (raw as Amount) : flat(Number(raw));
}

function numberOf({ handfuls, plus }: DiceExpression, use: string): number {
  if (handfuls.length === 0) return plus;
  throw new InputError(`${use} needs a number, not dice such as ${makeDice({ handfuls, plus })}`);
}

function product(a: DiceExpression, b: DiceExpression, divides: boolean): Amount {
  if (divides) return numberOf(b, 'dividing') === 0 ? undefined : flat(Math.floor(numberOf(a, 'dividing') / b.plus));
  const [rolled, by] = a.handfuls.length > 0 ? [a, b] : [b, a];
  const times = numberOf(by, 'multiplying dice');
  return times > 0 ? multipliedBy(times, rolled) : flat(times && times * numberOf(rolled, 'taking away'));
}

const traitsOf = ({ model, weapon }: View): Traits[] => (weapon ? [model.traits, weapon.traits] : [model.traits]);

export class Facts {
  readonly own: View;
  readonly enemy: View;
  readonly occasion: Occasion;
  readonly system: Playable;

  constructor(ours: View, enemy: View, occasion: Occasion) {
    [this.own, this.enemy, this.occasion, this.system] = [ours, enemy, occasion, ours.card.system];
  }

  /** The same moment, from the other side. */
  get turned(): Facts {
    return new Facts(this.enemy, this.own, this.occasion);
  }

  #of(whose: Whose | undefined): Facts {
    const isOwn = whose === undefined || (whose !== 'enemy' && this.own.attacking === (whose === 'attacker'));
    return isOwn ? this : this.turned;
  }

  /** The side that has an effect which was found from this one. */
  holderOf({ data }: Borne): Facts {
    return data.whose === 'enemy' ? this.turned : this;
  }

  /** Those effects of both sides' traits that are `wanted`, and apply to this side. */
  borne(wanted: (data: EffectText) => boolean): Borne[] {
    spendInForce(TRAITS_WORK);
    const bearing = { own: traitsOf(this.own), enemy: traitsOf(this.enemy) };
    return effectsBorne(bearing, wanted, (condition, each) =>
      this.holderOf(each).holds(condition, { x: each.trait.value }),
    );
  }

  #stat(name: string): unknown {
    const [{ card, model, weapon }, { stats, weapon: keys }] = [this.own, this.system];
    const key = own(stats, name) ?? keys[name]!;
    const given = own(weapon ?? {}, name) ?? own((key['of-unit'] ? card.text : model).stats, name) ?? defaultOf(key);
    const value = key.words || this.occasion.unchanged ? given : this.#changed(name, amountOf(given));
    if (value !== undefined || key.optional) return value;
    if (own(stats, name) || !weapon) {
      const message = `${model.name} needs a "${name}" stat for this`;
      if (own(stats, name)) throw new InputError([{ path: ['units', card.index, 'stats'], message }]);
      return undefined;
    }
    throw new InputError([
      { path: ['units', card.index, 'weapons'], message: `${weapon.name} needs a "${name}" for this` },
    ]);
  }

  /** What is `set` comes before what is added. */
  #changed(name: string, given: Amount): Amount {
    const plain = new Facts(this.own, this.enemy, { ...this.occasion, unchanged: true });
    const borne = plain.borne(({ change }) => change === name);
    let value = given;
    for (const how of ['set', 'add'] as const) {
      for (const each of borne) {
        const amount = plain.holderOf(each).amount((each.data as EffectText)[how], { x: each.trait.value });
        const shown = amount && makeDice(amount);
        if (!shown || (how === 'add' && (!value || shown === '0'))) continue;
        value = how === 'set' ? amount : added(value!, amount);
        const change = how === 'set' ? `is ${shown}` : `${shown.startsWith('-') ? '' : '+'}${shown}`;
        this.occasion.changes?.set(
          `${this.own.card.name}, ${sourceOf(each.trait)}: ${name} ${change}`,
          each.trait.is.rule ?? OWN_TRAIT,
        );
      }
    }
    return value;
  }

  #lead(): number {
    const [ours, theirs] = [this.own.figures, this.enemy.figures];
    return ours['gone'] || theirs['gone'] ? 0 : Number(theirs['damage-taken']) - Number(ours['damage-taken']);
  }

  #look({ name, whose, all }: Name, { defining }: Within): unknown {
    const [facts, { system, occasion }] = [this.#of(whose), this];
    const { card, figures } = facts.own;
    spendInForce(NAME_WORK);
    if (all) {
      const each = card.ranksOf(figures['models'] as number).map(({ model, count }) => {
        const one = new Facts({ ...facts.own, model }, facts.enemy, occasion).amount(name);
        return multipliedBy(count, one ?? flat(0));
      });
      return each.reduce(added, flat(0));
    }
    // In an attack, the circumstances are the striker's unless they are said to be another's.
    const isEnemys = !whose && (occasion.subject ?? occasion.striker)?.attacking === this.enemy.attacking;
    const subject = isEnemys ? this.turned : facts;
    const circumstance = name === defining ? undefined : own(system.circumstances, name);
    if (circumstance) return subject.holds(circumstance, { defining: name });
    if (Object.hasOwn(system.figures, name)) return facts.amount(system.figures[name]);
    if (Object.hasOwn(system.stats, name) || Object.hasOwn(system.weapon, name)) return facts.#stat(name);
    switch (name) {
      case 'attacking':
      case 'defending':
        return subject.own.attacking === (name === 'attacking');
      case 'striking':
        return occasion.striker !== undefined;
      case 'starting-models':
        return card.models.length;
      case 'ahead':
        return facts.#lead() > 0;
      case 'behind':
        return facts.#lead() < 0;
      default:
        return own(figures, name) ?? own(occasion.fight, name);
    }
  }

  #factor(factor: Factor, within: Within): Amount {
    if (factor === 'X') return dice(figureIn(within.x ?? '0'));
    return isName(factor) ? amountOf(this.#look(factor, within)) : factor;
  }

  #terms(terms: readonly Term[], within: Within): Amount {
    let sum = flat(0);
    for (const { sign, factors } of terms) {
      let term: Amount = flat(1);
      for (const { factor, divides } of factors) {
        const next = this.#factor(factor, within);
        term = term && next && product(term, next, divides);
      }
      if (!term) return undefined;
      sum = added(sum, sign > 0 ? term : flat(-numberOf(term, 'taking away')));
    }
    return sum;
  }

  #sum({ terms, upTo }: Sum, within: Within): Amount {
    const [sum, most] = [this.#terms(terms, within), upTo && this.#terms(upTo, within)];
    return sum && most ? flat(Math.min(numberOf(sum, '"up to"'), numberOf(most, '"up to"'))) : sum;
  }

  amount(value: Value | undefined, within: Within = {}): Amount {
    if (typeof value === 'object') {
      const row = Object.keys(value).find((condition) => condition === 'otherwise' || this.holds(condition, within));
      return row === undefined ? undefined : this.amount(value[row], within);
    }
    if (typeof value !== 'string') return amountOf(value);
    const amount = this.#sum(parseSum(value), within);
    if (amount && (Math.abs(amount.plus) > MOST_POINTS || amount.handfuls.some(({ count }) => count > LIMITS.dice)))
      throw new InputError(
        `${quoted(value)} comes to too much; the limit is ${grouped(LIMITS.dice)} dice, or ${grouped(MOST_POINTS)}`,
      );
    return amount;
  }

  number(value: Value | undefined, within: Within = {}): number | undefined {
    const amount = this.amount(value, within);
    return amount && numberOf(amount, quoted(value));
  }

  #passes(test: Test, within: Within): boolean {
    if ('has' in test)
      return traitsOf(this.#of(test.whose).own).some(({ all }) => all.some((trait) => isCalled(trait, test.has)));
    const [name, { stats, weapon, state, fight }] = [loneName(test.left), this.system];
    if (name && [fight, state, stats, weapon].some((keys) => own(keys, name.name)?.words))
      return this.#look(name, within) === loneName(test.right)?.name;
    const left = this.#sum(test.left, within);
    const right = left && this.#sum(test.right, within);
    if (!right) return false;
    const lead = numberOf(left, 'comparing') - numberOf(right, 'comparing');
    if (lead === 0) return test.is !== 'above' && test.is !== 'below';
    return lead > 0 ? test.is === 'above' || test.is === 'at least' : test.is === 'below' || test.is === 'at most';
  }

  /** With no condition, it holds. */
  holds(condition: string | undefined, within: Within = {}): boolean {
    if (condition === undefined) return true;
    return parseCondition(condition).some((tests) => tests.every((test) => this.#passes(test, within) !== test.not));
  }
}
