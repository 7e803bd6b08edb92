// The traits that other traits grant, and the values that they change.
import type { Effect } from '../dice/stage.ts';
import { oncePer } from './once.ts';
import type { Fields } from './scenario/fields.ts';
import { amountOf, type Bearing, type Borne, effectsHolding, sourceOf } from './trait-effects.ts';
import {
  isCalled,
  makeTrait,
  OWN_TRAIT,
  parseTrait,
  type Trait,
  type TraitBook,
  type TraitEffect,
  Traits,
} from './traits.ts';

// Odds tell sets of traits apart by identity, so each is made once.
const derivedFrom = oncePer((_traits: Traits) => new Map<unknown, Traits>());

export function derived(traits: Traits, key: unknown, make: () => readonly Trait[]): Traits {
  const known = derivedFrom(traits);
  return known.get(key) ?? known.set(key, new Traits(make())).get(key)!;
}

/** Some traits with one more. Of two figures the higher stands, unless the new one is written as `(+1)`. */
export function gaining(book: TraitBook, traits: Traits, name: string): Traits {
  return derived(traits, name, () => {
    const gained = book.find(name);
    const had = traits.all.find(({ is, lent }) => is === gained?.is && !lent);
    if (!gained || !had) return gained ? [...traits.all, gained] : traits.all;
    const [before, given] = [amountOf(had, 'X')!, amountOf(gained, 'X')!];
    const after = gained.value?.startsWith('+') ? before + given : given;
    return after > before
      ? traits.all.map((each) => (each === had ? { ...had, value: `${after}` } : each))
      : traits.all;
  });
}

/** The traits that an effect names, with the figure of its own trait for X, and multiplied so many times. */
export function namedBy({ value }: Trait, names: readonly string[] = [], times = 1): string[] {
  return names.map((text) => {
    const { name, value: written } = parseTrait(text);
    const figure = written?.replace(/\bX\b/, value ?? '0');
    return makeTrait({ name, value: figure?.replace(/\d+/, (digits) => `${Number(digits) * times}`) });
  });
}

export const timesOf = (data: TraitEffect, { counts }: Pick<Bearing, 'counts'>): number =>
  data['for-each'] ? (counts?.[data['for-each']] ?? 0) : 1;

const isGrant = ({ grant, remove, event }: TraitEffect) => (grant ?? remove) !== undefined && !event;
const grantsAny = oncePer(({ all }: Traits) => all.some(({ is }) => is.effects?.some(isGrant)));

/** Some traits, with all that they grant in these circumstances, and without what they or the enemy's take away. */
export function withGrants(book: TraitBook, traits: Traits, bearing: Omit<Bearing, 'own'>): Traits {
  if (!grantsAny(traits) && !bearing.enemy.some(grantsAny)) return traits;
  const [{ enemy, circumstances, weapon }, met] = [bearing, new Set<TraitEffect>()];
  let all = traits;
  for (
    let more;
    (more = effectsHolding({ own: [all], enemy, circumstances, weapon }, (data) => isGrant(data) && !met.has(data)))[0];
  ) {
    const names = more.flatMap(({ trait, data }) => {
      met.add(data);
      return timesOf(data, bearing) > 0 ? namedBy(trait, data.grant, timesOf(data, bearing)) : [];
    });
    // What adds to a figure comes after what sets it.
    for (const name of names.toSorted((a, b) => Number(a.includes('(+')) - Number(b.includes('(+'))))
      all = gaining(book, all, name);
  }
  const [lost, { all: had }] = [[...met].flatMap(({ remove = [] }) => remove), all];
  if (lost.length === 0) return all;
  return derived(all, `less ${lost.join()}`, () => had.filter((each) => !lost.some((name) => isCalled(each, name))));
}

const changesAny = oncePer(({ all }: Traits) => all.some(({ is }) => is.effects?.some(({ change }) => change)));

function changesTo(name: string, bearing: Bearing): Borne[] {
  if (!bearing.own.some(changesAny) && !bearing.enemy.some(changesAny)) return [];
  return effectsHolding(bearing, ({ change }) => change === name);
}

/** A value as traits change it. What is set comes before what is added, and a limit only holds back its own effect. */
export function changed<Base extends number | undefined>(name: string, base: Base, bearing: Bearing): number | Base {
  const changes = changesTo(name, bearing);
  let value = changes.reduce<number | Base>((each, { trait, data }) => amountOf(trait, data.set) ?? each, base);
  for (const { trait, data } of changes) {
    if (value === undefined) break;
    const [least = 0, most = Infinity] = [amountOf(trait, data['at-least']), amountOf(trait, data['at-most'])];
    const added = value + (amountOf(trait, data.add) ?? 0);
    value = Math.max(Math.min(least, value), Math.min(Math.max(most, value), added));
  }
  return value;
}

/** What changes a value, as effects that only say so, for the log of a roll that it bears on. */
export const changesTold = (name: string, bearing: Bearing, says: string): Effect[] =>
  changesTo(name, bearing).map(({ trait }) => ({ source: sourceOf(trait), rule: trait.is.rule ?? OWN_TRAIT, says }));

/** Stats, or a weapon, with the changes that always hold. Each stays within what its key allows. */
export function withChanges<Values extends object>(values: Values, fields: Fields, bearing: Bearing): Values {
  if (!bearing.own.some(changesAny)) return values;
  const changes = Object.entries(fields).flatMap(([key, { min = -Infinity, max = Infinity }]) => {
    const given = values[key as keyof Values];
    const value = typeof given === 'string' ? given : changed(key, given as number | undefined, bearing);
    return typeof value === 'number' && value !== given ? [[key, Math.max(min, Math.min(max, value))]] : [];
  });
  return changes.length > 0 ? { ...values, ...Object.fromEntries(changes) } : values;
}
