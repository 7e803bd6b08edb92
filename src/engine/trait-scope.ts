// Whom a trait reaches, and so which traits a unit has where it stands.
import { within } from '../space/point.ts';
import { oncePer } from './once.ts';
import { type CardIn, isDestroyed, type Position, type UnitIn } from './position/position.ts';
import { list } from './scenario/field-groups.ts';
import { text } from './scenario/fields.ts';
import type { Scenario } from './scenario/scenario.ts';
import type { Bearing } from './trait-effects.ts';
import { isOfKind, kindsIn } from './trait-kinds.ts';
import type { Scope } from './trait-language.ts';
import { derived, gaining, withGrants } from './trait-values.ts';
import { isCalled, type Trait, TraitBook, traitName, type TraitRule, type Traits } from './traits.ts';

/** The marks that a game adds to its `state`, for traits that last and traits that run out. */
export const TRAIT_MARKS = {
  gained: list(text(), { single: true, max: 200, lasts: 'turn', help: 'Traits that it has until the round ends.' }),
  used: list(text(), { single: true, max: 200, help: 'Traits of limited use, once for each time that it used them.' }),
};

export const traitMarksOf = ({ marks }: UnitIn<Position>) =>
  marks as Readonly<Record<keyof typeof TRAIT_MARKS, readonly string[]>>;

/** What the engine must be told of a game, to say whom a trait reaches. */
export interface Surroundings<World extends Position> {
  readonly traits: readonly TraitRule[];
  /** The traits of a unit's living models. */
  own(unit: UnitIn<World>): Traits;
  /** Whatever else says what kind of unit it is, besides those and its name. */
  kinds?(unit: UnitIn<World>): readonly string[];
  /** The inches between two units; 0 if they are in contact. */
  gap(world: World, a: UnitIn<World>, b: UnitIn<World>): number;
  /** Whether one of its language's `states` holds of a unit. */
  is(world: World, unit: UnitIn<World>, state: string): boolean;
}

/** A trait where it is held, with the other party to whatever is going on. */
export interface Held<World extends Position> {
  readonly unit: UnitIn<World>;
  readonly trait: Trait;
  readonly other?: UnitIn<World> | undefined;
}

/** Each lasting effect that depends on who is where, as a trait that has only that. */
const lendingsOf = oncePer((trait: Trait): Trait[] =>
  (trait.is.effects ?? []).flatMap((lent) => (!lent.event && (lent.to ?? lent.near) ? { ...trait, lent } : [])),
);
const lendingsIn = oncePer(({ all }: Traits) => all.flatMap(lendingsOf));

// By a unit's text and not its card, as a ranking sets one unit up against each enemy in turn.
const kindsOf = oncePer((_text: object) => oncePer((_traits: Traits) => new Map<string, boolean>()));
const lentIn = oncePer((_world: object) => oncePer((_card: object) => new Map<Traits, Traits>()));
const noneIn = oncePer((book: TraitBook) => book.resolve([]));

const AT_REST = { enemy: [], circumstances: [] };

/** Says which traits each unit has as the game stands: its own, those that it has gained, and those of others in reach. */
export class TraitScopes<World extends Position> {
  readonly #game: Surroundings<World>;
  #builtIn: TraitBook | undefined;
  #latest: { readonly units: World['units']; readonly lenders: Held<World>[] } | undefined;
  readonly #bookOf: (scenario: Scenario) => TraitBook;

  constructor(game: Surroundings<World>) {
    this.#game = game;
    this.#bookOf = oncePer(({ traits, units }: Scenario) => new TraitBook(game.traits, traits, units));
  }

  /** @internal */
  bookOf(card: CardIn<World>): TraitBook {
    return this.#bookOf(card.scenario);
  }

  /** Some traits with more, by name. Of two figures the higher stands, unless the new one is written as `(+1)`. */
  gaining(card: CardIn<World>, traits: Traits, names: readonly string[]): Traits {
    return names.reduce((each, name) => gaining(this.bookOf(card), each, name), traits);
  }

  /** The traits of these names. */
  named(card: CardIn<World>, names: readonly string[]): Traits {
    return this.gaining(card, noneIn(this.bookOf(card)), names);
  }

  #withGained(unit: UnitIn<World>, own = this.#game.own(unit)): Traits {
    return this.gaining(unit.card, own, traitMarksOf(unit).gained);
  }

  #isBuiltIn(kind: string): boolean {
    const book = (this.#builtIn ??= new TraitBook(this.#game.traits));
    return [kind, kind.replace(/s$/i, '')].some((name) => book.find(name));
  }

  #isA(unit: UnitIn<World>, kind: string): boolean {
    const known = kindsOf(unit.card.text)(this.#withGained(unit));
    return known.get(kind) ?? known.set(kind, this.#isNamed(unit, kind)).get(kind)!;
  }

  #isNamed(unit: UnitIn<World>, kind: string): boolean {
    const isIt = ({ name }: { name: string }) => isOfKind(name, kind) && isOfKind(kind, name);
    if (this.#withGained(unit).all.some((trait) => isCalled(trait, kind) || isIt(trait.is))) return true;
    // A Warrior, where the game has such a class, is not just anyone who is called so.
    if (this.#isBuiltIn(kind)) return false;
    const names = [unit.card.name, ...unit.card.text.traits.map(traitName), ...(this.#game.kinds?.(unit) ?? [])];
    return names.some((name) => isOfKind(name, kind));
  }

  /** Whether a unit is in a scope. */
  reaches(world: World, { unit: holder, trait, other }: Held<World>, scope: Scope, unit: UnitIn<World>): boolean {
    const [isItself, isFriend] = [unit.card === holder.card, unit.card.side === holder.card.side];
    const isAmong = {
      self: isItself,
      unit: isItself,
      target: unit.card === other?.card,
      friends: isFriend && !isItself,
      side: isFriend,
      enemies: !isFriend,
      others: !isItself,
    }[scope.who];
    if (!isAmong || isDestroyed(unit)) return false;
    if (scope.within !== undefined && !isItself && !within(this.#game.gap(world, holder, unit), scope.within))
      return false;
    const kinds = scope.having?.flatMap((kind) => (kind === 'X' ? kindsIn(trait.value ?? '') : kind)) ?? [];
    const [isA, is] = [(kind: string) => this.#isA(unit, kind), (state: string) => this.#game.is(world, unit, state)];
    return (
      (kinds.length === 0 || kinds.some(isA)) &&
      !scope.lacking?.some(isA) &&
      (scope.when ?? []).every(is) &&
      !scope.unless?.some(is) &&
      (scope.while ?? []).every((state) => this.#game.is(world, holder, state))
    );
  }

  /** Every unit in a scope. */
  reached(world: World, held: Held<World>, scope: Scope): UnitIn<World>[] {
    return world.units.filter((unit) => this.reaches(world, held, scope, unit));
  }

  #lenders(units: World['units']): Held<World>[] {
    if (this.#latest?.units === units) return this.#latest.lenders;
    const lenders: Held<World>[] = [];
    for (const unit of units)
      if (!isDestroyed(unit))
        for (const trait of lendingsIn(this.granting(unit.card, this.#withGained(unit)))) lenders.push({ unit, trait });
    this.#latest = { units, lenders };
    return lenders;
  }

  /** The traits of a unit, or of one of its models, given its `own`. An effect counts once, however many lend it. */
  of(world: World, unit: UnitIn<World>, own = this.#game.own(unit)): Traits {
    const [had, lenders] = [this.#withGained(unit, own), this.#lenders(world.units)];
    if (lenders.length === 0) return had;
    const known = lentIn(world)(unit.card);
    return known.get(had) ?? known.set(had, this.#withLent(world, unit, had, lenders)).get(had)!;
  }

  #withLent(world: World, unit: UnitIn<World>, had: Traits, lenders: readonly Held<World>[]): Traits {
    let traits = had;
    for (const held of lenders) {
      const [{ trait }, { all }] = [held, traits];
      const { to = { who: 'self' }, near } = trait.lent!;
      if (all.some(({ lent }) => lent === trait.lent) || !this.reaches(world, held, to, unit)) continue;
      if (!near || this.reached(world, held, near).length > 0) traits = derived(traits, trait, () => [...all, trait]);
    }
    return traits;
  }

  /** Those traits with what they grant, and less what is taken away, in some circumstances. */
  granting(card: CardIn<World>, traits: Traits, bearing: Omit<Bearing, 'own'> = AT_REST): Traits {
    return withGrants(this.bookOf(card), traits, bearing);
  }
}
