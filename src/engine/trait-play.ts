// Traits that are chosen, paid for or limited, and what traits do at an event.
import { InputError, Refusal } from './errors.ts';
import { oncePer } from './once.ts';
import { type CardIn, isDestroyed, marked, type Position, type UnitIn, withMarks } from './position/position.ts';
import type { Referee } from './referee.ts';
import { amountOf, type Bearing, effectsHolding, sourceOf } from './trait-effects.ts';
import { isOfKind } from './trait-kinds.ts';
import { isOptional } from './trait-language.ts';
import { type Held, type Surroundings, traitMarksOf, TraitScopes } from './trait-scope.ts';
import { derived, namedBy, timesOf } from './trait-values.ts';
import { isCalled, OWN_TRAIT, type Trait, type TraitEffect, Traits } from './traits.ts';
import { listed, quoted, suggestion } from './wording.ts';

/** One thing that a trait does to one unit. `source` and `rule` are for the log. */
export interface Deed<World extends Position, U extends Using = Using> {
  readonly by: UnitIn<World>;
  readonly on: UnitIn<World>;
  readonly amount: number;
  readonly with: Traits;
  readonly event: string;
  readonly using: U;
  readonly source: string;
  readonly rule: string;
}

/** What the engine must be told of a game, to play its traits. */
export interface TraitHooks<World extends Position, U extends Using = Using> extends Surroundings<World> {
  /** The rule by which optional traits are used. */
  readonly rule: string;
  /** What costs are paid in, how much of it a unit can draw on, and the world once it has paid. */
  readonly purse?: {
    readonly name: string;
    left(world: World, unit: UnitIn<World>): number;
    pay(world: World, unit: UnitIn<World>, cost: number): World;
  };
  /** How many of so many dice reach what they need. */
  roll(ref: Referee, world: World, deed: Deed<World, U>, dice: number, needs: number): number;
  /** Whether the unit that a deed is done to passes each of its language's `tests`. */
  readonly tests?: Readonly<
    Record<string, (ref: Referee, world: World, deed: Deed<World, U>, modify: number) => boolean>
  >;
  /** Its language's `deeds`. One that is left out changes nothing, and is for the rule that raised the event to heed. */
  readonly deeds: Readonly<Record<string, (ref: Referee, world: World, deed: Deed<World, U>) => World>>;
}

/** The optional traits that are to be used, by name. In a game, players are asked about any others. */
export interface Using {
  readonly use: readonly string[];
  /** The side whose action names them. A question names them for both. */
  readonly side?: string | undefined;
  readonly asks: boolean;
}

/** An event, as it befalls one unit. The bearing's `own` are that unit's traits. */
export interface Happening<World extends Position, U extends Using = Using> extends Bearing {
  readonly event: string;
  readonly unit: UnitIn<World>;
  readonly other?: UnitIn<World> | undefined;
  readonly using: U;
  /** The world in which to see whom it reaches, where the unit has since been removed. */
  readonly seenIn?: World;
}

/** What came of an event. */
export interface Happened<World extends Position> {
  readonly world: World;
  readonly done: { readonly name: string; readonly on: CardIn<World> }[];
}

/** The traits that wait for each event. */
const eventsOf = oncePer(({ all }: Traits) => {
  const waiting = new Map<string | undefined, Set<Trait>>();
  for (const trait of all)
    for (const { event } of trait.is.effects ?? [])
      waiting.set(event, (waiting.get(event) ?? new Set<Trait>()).add(trait));
  return waiting;
});

/** Whether any of these traits waits for an event. */
export const awaits = (traits: Traits, event: string): boolean => eventsOf(traits).has(event);

/** Whether an optional trait is chosen only when one of its events comes. */
export const isReaction = ({ is }: Trait) => !is.action && (is.effects ?? []).every(({ event }) => event);

const asChosen = oncePer((trait: Trait): Trait => ({ ...trait, chosen: true }));
const alone = oncePer((trait: Trait) => new Traits([asChosen(trait)]));

/** The optional traits among some. */
export const optionalIn = oncePer(({ all }: Traits) => all.filter(({ is, lent }) => isOptional(is) && !lent));

/** Some traits, with the optional ones of these names in use. */
export function choosing(traits: Traits, names: readonly string[]): Traits {
  if (names.length === 0) return traits;
  const isNamed = (trait: Trait) => !trait.lent && names.some((name) => isCalled(trait, name));
  return derived(traits, `using ${names.join()}`, () =>
    traits.all.map((each) => (isNamed(each) ? asChosen(each) : each)),
  );
}

/** The optional trait that a user has named. Throws an `InputError` if there is none. */
export function optionalCalled(name: string, among: readonly Trait[], holders: string): Trait {
  const found = among.find((trait) => isCalled(trait, name));
  if (found) return found;
  const names = [...new Set(among.map(({ is }) => is.name))];
  const hint = names.length > 0 ? suggestion(name, names) : 'there is no optional rule here';
  throw new InputError(`${holders} cannot use ${quoted(name)}; ${hint}`);
}

/** A trait's cost, which is 0 if it has none. */
export const costOf = (trait: Trait): number => amountOf(trait, trait.is.cost) ?? 0;

const ruleOf = ({ is }: Trait) => is.rule ?? OWN_TRAIT;

/** Plays a game's traits: it pays for them, counts their uses, and does what they say at each event. */
export class TraitPlay<World extends Position, U extends Using = Using> extends TraitScopes<World> {
  readonly #game: TraitHooks<World, U>;

  constructor(game: TraitHooks<World, U>) {
    super(game);
    this.#game = game;
  }

  /** Why a unit cannot use a trait, if it has used it up or cannot pay so much. */
  refusal(world: World, unit: UnitIn<World>, trait: Trait, cost = costOf(trait)): Refusal | undefined {
    const [{ name, uses, per = 'round' }, { rule, purse }] = [trait.is, this.#game];
    if (traitMarksOf(unit).used.filter((each) => each === name).length >= (amountOf(trait, uses) ?? Infinity))
      return new Refusal(rule, `${unit.card.name} has no use of ${name} left this ${per}`);
    const left = purse?.left(world, unit) ?? 0;
    if (left >= cost) return undefined;
    return new Refusal(rule, `${name} costs ${cost} ${purse!.name}, and ${unit.card.side} has ${left}`);
  }

  /** The world once a unit has paid for a trait, and used it once. */
  spending(before: World, unit: UnitIn<World>, trait: Trait, cost = costOf(trait)): World {
    const world = cost > 0 ? this.#game.purse!.pay(before, unit, cost) : before;
    const now = world.units[unit.card.index]!;
    if (trait.is.uses === undefined || isDestroyed(now)) return world;
    return withMarks(world, unit.card, { used: [...traitMarksOf(now).used, trait.is.name] } as never);
  }

  /** A trait with its price, as in "Frenzy, for 1 Power". */
  priced(trait: Trait, cost = costOf(trait)): string {
    return cost > 0 ? `${trait.is.name}, for ${cost} ${this.#game.purse!.name}` : trait.is.name;
  }

  /** Tells of a trait's use. */
  tell(ref: Referee, { card }: UnitIn<World>, trait: Trait): void {
    ref.cite(this.#game.rule);
    ref.note(ruleOf(trait), () => `${card.name}: uses ${this.priced(trait, costOf(trait))}`);
  }

  /** The world once a unit has taken up an optional trait, if it can and does. A question is taken to be able to pay. */
  offer(ref: Referee, world: World, unit: UnitIn<World>, trait: Trait, using: Using): World | undefined {
    const { use, asks, side = unit.card.side } = using;
    const isNamed = side === unit.card.side && use.some((name) => isCalled(trait, name));
    if (this.refusal(world, unit, trait, isNamed && !asks ? 0 : costOf(trait))) return undefined;
    const asked = () =>
      ref.choose<boolean>({
        name: 'use',
        rule: this.#game.rule,
        side: unit.card.side,
        prompt: () => `Does ${unit.card.name} use ${this.priced(trait)}?`,
        ...(asks
          ? { policy: 'A special rule that answers an event is used whenever it can be.' }
          : { routine: true, supposed: true }),
        pick: () => asks || isNamed,
        options: () => [
          { answer: true, label: `Use ${this.priced(trait)}` },
          { answer: false, label: 'Do not use it' },
        ],
        declined: isNamed,
      });
    if (!(asks && isNamed) && !asked()) return undefined;
    this.tell(ref, unit, trait);
    return this.spending(world, unit, trait);
  }

  /**
   * Whether a trait, or one that it grants, has an effect that is `wanted` and may hold. `holds` says nothing of a
   * circumstance that is not yet known.
   */
  bears(
    card: CardIn<World>,
    trait: Trait,
    wanted: (data: TraitEffect) => boolean,
    holds: (circumstance: string) => boolean | undefined,
    weapons: readonly string[],
  ): boolean {
    const traits = new Set([trait.is]);
    for (const { effects = [] } of traits)
      for (const data of effects) {
        const { when = [], unless = [], weapon, grant = [], event } = data;
        if (when.some((each) => holds(each) === false) || unless.some(holds)) continue;
        if (weapon && weapon !== 'own' && !weapons.some((name) => isOfKind(name, weapon))) continue;
        if (wanted(data)) return true;
        for (const { is } of event ? [] : this.named(card, namedBy(trait, grant)).all) traits.add(is);
      }
    return false;
  }

  /** A unit as a new round finds it: what it had gained is lost, and its uses for the round are back. */
  renewed(unit: UnitIn<World>): UnitIn<World> {
    const { gained, used } = traitMarksOf(unit);
    if (gained.length + used.length === 0) return unit;
    return marked(unit, {
      gained: [],
      used: used.filter((name) => this.bookOf(unit.card).find(name)?.is.per === 'game'),
    } as never);
  }

  /** The effects of one trait at an event that would reach somebody, each with whom. */
  due(now: World, happening: Happening<World, U>, trait: Trait): { data: TraitEffect; reached: UnitIn<World>[] }[] {
    const { event, unit, other, seenIn: world = now, enemy, circumstances, weapon } = happening;
    const bearing = { own: [alone(trait)], enemy, circumstances, weapon };
    const held: Held<World> = { unit: world.units[unit.card.index]!, trait, other };
    return effectsHolding(bearing, (data) => data.event === event).flatMap(({ data }) => {
      if (timesOf(data, happening) === 0 || (data.near && this.reached(world, held, data.near).length === 0)) return [];
      const away = (each: UnitIn<World>) => (each.card === unit.card ? 0 : this.#game.gap(world, held.unit, each));
      // The furthest go first, so that those who are pushed make room for the rest.
      const reached = this.reached(world, held, data.to ?? { who: 'self' }).sort((a, b) => away(b) - away(a) || 0);
      return reached.length > 0 ? [{ data, reached }] : [];
    });
  }

  /** Does all that a unit's traits say at an event. `done` lists the deeds that came of it. */
  happen(ref: Referee, before: World, happening: Happening<World, U>): Happened<World> {
    const result = { world: before, done: [] as Happened<World>['done'] };
    for (const traits of happening.own)
      for (const trait of eventsOf(traits).get(happening.event) ?? []) {
        const [isDormant, unit] = [
          isOptional(trait.is) && !trait.chosen,
          result.world.units[happening.unit.card.index]!,
        ];
        const due = isDormant && !isReaction(trait) ? [] : this.due(result.world, happening, trait);
        if (due.length === 0) continue;
        const { world } = result;
        const paid = isDormant
          ? this.offer(ref, world, unit, trait, happening.using)
          : trait.chosen
            ? world
            : !this.refusal(world, unit, trait) && this.spending(world, unit, trait);
        if (!paid) continue;
        result.world = paid;
        for (const { data, reached } of due)
          for (const { card } of reached) result.world = this.#do(ref, result, happening, trait, data, card.index);
      }
    return result;
  }

  #do(
    ref: Referee,
    { world, done }: Happened<World>,
    happening: Happening<World, U>,
    trait: Trait,
    data: TraitEffect,
    index: number,
  ): World {
    const [on, { unit: by, event, using }, { deeds, tests }] = [world.units[index]!, happening, this.#game];
    if (isDestroyed(on)) return world;
    const [source, rule, traits] = [sourceOf(trait), ruleOf(trait), this.named(by.card, namedBy(trait, data.with))];
    const [deed, needs] = [
      { by, on, amount: 1, with: traits, event, using, source, rule },
      amountOf(trait, data.needs),
    ];
    ref.cite(rule);
    const successes =
      needs === undefined ? 1 : this.#game.roll(ref, world, deed, amountOf(trait, data.dice) ?? 1, needs);
    if (successes === 0 || (data.test && tests![data.test]!(ref, world, deed, amountOf(trait, data.modify) ?? 0)))
      return world;
    const times = successes * timesOf(data, happening);
    const amount = (amountOf(trait, data.amount) ?? 1) * times;
    let after = this.#granted(ref, world, deed, namedBy(trait, data.grant, times));
    for (const name of data.do ?? []) {
      done.push({ name, on: on.card });
      if (!isDestroyed(after.units[index]!))
        after = deeds[name]?.(ref, after, { ...deed, on: after.units[index]!, amount }) ?? after;
    }
    return after;
  }

  #granted(ref: Referee, world: World, { on, source, rule }: Deed<World, U>, names: readonly string[]): World {
    const { gained } = traitMarksOf(on);
    const more = names.filter((name) => name.includes('(+') || !gained.includes(name));
    if (more.length === 0) return world;
    ref.note(rule, () => `${on.card.name}: has ${listed(more)} for the rest of the round, by ${source}`);
    return withMarks(world, on.card, { gained: [...gained, ...more] } as never);
  }
}
