// Which effects of both sides' traits apply, and what each does to a roll.
import { dice } from '../dice/expression.ts';
import type { Effect } from '../dice/stage.ts';
import { oncePer } from './once.ts';
import { figureIn } from './trait-brackets.ts';
import { isOfKind } from './trait-kinds.ts';
import type { Amount } from './trait-language.ts';
import { isCalled, isInForce, makeTrait, OWN_TRAIT, type Trait, type TraitEffect, type Traits } from './traits.ts';

/** Everything that decides which traits bend a roll. */
export interface Bearing {
  /** The traits of whoever rolls and of its weapon, and those of its opponent. */
  readonly own: readonly Traits[];
  readonly enemy: readonly Traits[];
  readonly circumstances: readonly string[];
  /** The weapon in use, whoever's it is; and the figures that `for-each` may name. */
  readonly weapon?: { readonly name: string; readonly traits: Traits } | undefined;
  readonly counts?: Readonly<Record<string, number>> | undefined;
}

/** A trait as the log names it. */
export const sourceOf = ({ is, value }: Trait): string =>
  makeTrait({ name: is.name, value: value === is.default ? undefined : value });

/** A figure in a trait, where X is the one in its brackets. */
export const amountOf = ({ value }: Trait, given: Amount | undefined): number | undefined =>
  typeof given === 'string' ? Number(value && figureIn(value)) * (given === 'X' ? 1 : -1) : given;

/** What one of a trait's effects does to a roll. */
export function effectOf(trait: Trait, data: TraitEffect): Effect {
  const { is, value } = trait;
  const figure = value && figureIn(value);
  const amount = (given: Amount | undefined) => amountOf(trait, given);
  const rolled = (given: number | string | undefined) =>
    given === undefined ? undefined : dice(given === 'X' ? (figure ?? 1) : given);
  const multiply = rolled(data.multiply);
  // Multiplying only some faces is the same as a bonus on them.
  const bonus = data.on && multiply ? { ...multiply, plus: multiply.plus - 1 } : rolled(data.bonus);
  return {
    source: sourceOf(trait),
    rule: is.rule ?? OWN_TRAIT,
    dice: amount(data.dice),
    reroll: data.reroll,
    rerollOne: data['reroll-one'],
    modify: amount(data.modify),
    cap: amount(data.cap),
    bonusCap: amount(data['bonus-cap']),
    fails: data.fails,
    succeeds: data.succeeds,
    explode: data.explode,
    explodeOnce: data['explode-once'],
    outright: data.outright,
    bonus: bonus?.plus,
    bonusDice: bonus?.handfuls.length ? bonus.handfuls : undefined,
    on: data.on,
    automatic: data.automatic === 'all' ? 'all' : amount(data.automatic),
    ignore: amount(data.ignore),
    multiply: data.on ? undefined : multiply,
    diceTimes: amount(data['dice-times']),
    atLeast: amount(data['at-least']),
    atMost: amount(data['at-most']),
  };
}

/** One effect of a trait that one side has. */
export interface Borne {
  readonly trait: Trait;
  readonly data: TraitEffect;
}

/** The effects of some traits, by whose rolls they bend. */
const effectsInForce = oncePer(({ all }: Traits) => {
  const borne = { own: [] as Borne[], enemy: [] as Borne[] };
  for (const trait of all)
    for (const data of trait.lent ? [trait.lent] : isInForce(trait) ? (trait.is.effects ?? []) : [])
      // One that depends on who is where counts only as it is lent.
      if (trait.lent || data.event || !(data.to ?? data.near)) borne[data.whose ?? 'own'].push({ trait, data });
  return borne;
});

/** Those effects of both sides' traits that are `wanted` and apply. `holds` judges each of their circumstances. */
export function effectsBorne(
  { own, enemy }: Pick<Bearing, 'own' | 'enemy'>,
  wanted: (data: TraitEffect) => boolean,
  holds: (circumstance: string, borne: Borne) => boolean,
): Borne[] {
  const found: Borne[] = [];
  const gather = (holders: readonly Traits[], whose: 'own' | 'enemy', opponents: readonly Traits[]) => {
    for (const traits of holders) {
      for (const borne of effectsInForce(traits)[whose]) {
        if (!wanted(borne.data)) continue;
        const { against, when, unless } = borne.data;
        if (against && !opponents.some(({ all }) => all.some((each) => !each.lent && isCalled(each, against))))
          continue;
        if (!when?.some((each) => !holds(each, borne)) && !unless?.some((each) => holds(each, borne)))
          found.push(borne);
      }
    }
  };
  gather(own, 'own', enemy);
  gather(enemy, 'enemy', own);
  return found;
}

/** The same in a game on a table, whose circumstances are names. */
export function effectsHolding(bearing: Bearing, wanted: (data: TraitEffect) => boolean): Borne[] {
  const { circumstances, weapon } = bearing;
  const isArmedFor = ({ trait, data: { weapon: name } }: Borne) =>
    !name ||
    (name === 'own' ? weapon?.traits.all.some(({ is }) => is === trait.is) : isOfKind(weapon?.name ?? '', name));
  return effectsBorne(bearing, wanted, (circumstance) => circumstances.includes(circumstance)).filter(isArmedFor);
}

/** The effects of both sides' traits on one named roll. */
export function traitEffects(roll: string, bearing: Bearing): Effect[] {
  const borne = effectsHolding(bearing, (data) => data.roll?.includes(roll) ?? false);
  return borne.map(({ trait, data }) => effectOf(trait, data));
}
