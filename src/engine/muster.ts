import { type Base, parseBase } from '../space/base.ts';
import { InputError, type KeyPath, wrongState } from './errors.ts';
import { same } from './same.ts';
import type { Fields, Values } from './scenario/fields.ts';
import {
  type GameFields,
  type MemberText,
  NO_FIELDS,
  type Scenario,
  type TraitText,
  type UnitText,
  type WeaponText,
} from './scenario/scenario.ts';
import { withChanges, withGrants } from './trait-values.ts';
import { TraitBook, traitName, type TraitRule, type Traits } from './traits.ts';
import { plainKey, quoted, suggestion } from './wording.ts';

/** A weapon, with the game's own keys. */
export type Weapon<G extends GameFields> = Values<G['weapon']> & {
  readonly name: string;
  readonly traits: Traits;
  readonly 'mode-of'?: string;
};

type Stats<G extends GameFields> = Values<G['stats']>;

/** What traits settle as a game is set up: these stats and keys of a weapon, and perhaps what they grant. */
export interface Fixed {
  readonly values: readonly [stats: Fields, weapon: Fields];
  readonly grants: boolean;
}

const ALWAYS = { enemy: [], circumstances: [] };

/** One kind of model in a unit. Models that are alike in every way share one. */
export class Profile<G extends GameFields = GameFields> {
  readonly name: string;
  readonly base: Base;
  readonly stats: Stats<G>;
  readonly weapons: readonly Weapon<G>[];
  readonly traits: Traits;
  /** Whether it is one of the unit's `members`, and differs from the rest in more than its name. */
  readonly special: boolean;
  readonly #member: MemberText<G> | undefined;
  readonly #path: KeyPath;

  /** @internal */
  constructor(
    unit: UnitText<G>,
    member: MemberText<G> | undefined,
    weapons: readonly Weapon<G>[],
    book: TraitBook,
    path: KeyPath,
    { values: [stats, keys], grants }: Fixed,
  ) {
    this.name = member?.name ?? unit.name;
    this.base = parseBase(member?.base ?? unit.base)!;
    const own = book.ofModel([...unit.traits, ...(member?.traits ?? [])]);
    this.traits = grants ? withGrants(book, own, ALWAYS) : own;
    const carried = [this.traits, ...weapons.map(({ traits }) => traits)];
    this.stats = withChanges({ ...unit.stats, ...member?.stats }, stats, { ...ALWAYS, own: carried });
    this.weapons = weapons.map((weapon) =>
      withChanges(weapon, keys, { ...ALWAYS, own: [this.traits, weapon.traits], weapon }),
    );
    this.special = member !== undefined;
    this.#member = member;
    this.#path = path;
  }

  /** Whether another profile of the same unit differs from this one only in its weapons. */
  isLike(other: Profile<G>): boolean {
    return this.#member === other.#member;
  }

  /** Its weapons of a name that a user has typed. Throws an `InputError` if it has none. */
  weaponsCalled(name: string): Weapon<G>[] {
    const named = this.weapons.filter((weapon) => plainKey(weapon.name) === plainKey(name));
    if (named.length > 0) return named;
    const names = this.weapons.map((weapon) => weapon.name);
    throw new InputError(`${this.name} has no weapon called ${quoted(name)}; ${suggestion(name, names)}`);
  }

  /** A stat that may be left out until a rule needs it. */
  need<Key extends keyof Stats<G> & string>(stat: Key): NonNullable<Stats<G>[Key]> {
    const value = this.stats[stat];
    if (value !== undefined && value !== null) return value;
    throw new InputError([{ path: [...this.#path, 'stats'], message: `${this.name} needs a "${stat}" stat for this` }]);
  }
}

/** One model of a unit, whatever becomes of it. */
export class Model<Card extends UnitCard = UnitCard> {
  readonly unit: Card;
  /** Its place in its unit, and among all the models of the scenario, counted from 0. */
  readonly index: number;
  readonly id: number;
  readonly profile: Card['models'][number];
  /** As a refusal or the log calls it. */
  readonly name: string;
  readonly side: string;

  /** @internal */
  constructor(unit: Card, index: number, id: number) {
    [this.unit, this.index, this.id, this.profile] = [unit, index, id, unit.models[index]!];
    [this.name, this.side] = [unit.nameOf(index), unit.side];
  }
}

/** What a `UnitCard` is made from. A game's own kind of card passes it on unread. */
export interface CardParts<G extends GameFields = GameFields> {
  readonly scenario: Scenario<G>;
  readonly index: number;
  readonly models: readonly Profile<G>[];
  readonly firstId: number;
  readonly fields: G;
}

/** All about a unit that never changes. A game may extend it with what it works out once. */
export class UnitCard<G extends GameFields = GameFields> {
  /** The keys that its game declares. */
  readonly fields: G;
  /** Its place among the scenario's units. */
  readonly index: number;
  readonly name: string;
  readonly side: string;
  readonly scenario: Scenario<G>;
  readonly options: Values<G['options']>;
  readonly text: UnitText<G>;
  /** The profile of each model, and the models themselves. */
  readonly models: readonly Profile<G>[];
  readonly roster: readonly Model<this>[];
  /** The name of each model that is one of the unit's `members`. */
  readonly memberNames: readonly string[];
  /** The models that the scenario begins with, counted from 0. */
  readonly alive: readonly number[];

  constructor({ scenario, index, models, firstId, fields }: CardParts<G>) {
    const text = scenario.units[index]!;
    const lost = new Set(text.lost);
    [this.index, this.name, this.side, this.text] = [index, text.name, text.side, text];
    [this.scenario, this.options, this.fields, this.models] = [scenario, scenario.options, fields, models];
    this.memberNames = text.members.flatMap(({ name, count }) => Array<string>(count).fill(name));
    this.roster = models.map((_, model) => new Model(this, model, firstId + model));
    this.alive = [...models.keys()].filter((model) => !lost.has(model + 1));
  }

  /** What one of its models is called. A game may override it, using nothing that its own card adds. */
  nameOf(model: number): string {
    return this.models.length > 1 ? `model ${model + 1} of ${this.name}` : this.name;
  }

  /** The model that one of its marks names, by a member's name or a number. Throws an `InputError` if there is none. */
  modelCalled(name: string, mark: string): Model<this> {
    const member = this.memberNames.map(plainKey).indexOf(plainKey(name));
    const model = this.roster[member >= 0 || !/^\d+$/.test(name) ? member : Number(name) - 1];
    if (model) return model;
    const names = new Set(this.models.map((_, each) => this.memberNames[each] ?? `${each + 1}`));
    throw wrongState(this.index, mark, `${this.name} has no model ${quoted(name)}; ${suggestion(name, [...names])}`);
  }
}

type SlotOf<G extends GameFields> = (weapon: WeaponText<G>) => string;

// Counted weapons of one slot are dealt out in turn, so that four rifles and one cannon arm five different models.
export function dealWeapons<G extends GameFields>(
  weapons: readonly WeaponText<G>[],
  models: number,
  slotOf: SlotOf<G>,
): number[][] {
  const carried = Array.from({ length: models }, (): number[] => []);
  const nextInSlot = new Map<string, number>();
  const firstCarrier = new Map<string, number>();
  weapons.forEach((weapon, index) => {
    const parent = weapons.find(({ name }) => name === weapon['mode-of']);
    const count = Math.min(models, weapon.count ?? parent?.count ?? models);
    const first = (parent && firstCarrier.get(parent.name)) ?? nextInSlot.get(slotOf(weapon)) ?? 0;
    if (!parent) nextInSlot.set(slotOf(weapon), (first + count) % models);
    firstCarrier.set(weapon.name, first);
    for (let model = 0; model < count; model++) carried[(first + model) % models]!.push(index);
  });
  return carried;
}

/** A member's traits, less those that its unit gives it anyway. */
export function traitsBeyond(unit: Pick<UnitText, 'traits'>, member: Pick<MemberText, 'traits'>): TraitText[] {
  const given = new Set(unit.traits.map((trait) => plainKey(traitName(trait))));
  return member.traits.filter((trait) => !given.has(plainKey(traitName(trait))));
}

/** A member without whatever it repeats from its unit. Nothing, if that leaves only its name: it is one of the rest. */
function differences<G extends GameFields>(member: MemberText<G>, unit: UnitText<G>): MemberText<G> | undefined {
  const armedAlike = same(member.weapons, unit.weapons) && unit.weapons.every(({ count }) => count === undefined);
  const weapons = armedAlike ? undefined : member.weapons;
  const traits = traitsBeyond(unit, member);
  const alike =
    same({ ...unit.stats, ...member.stats }, unit.stats) &&
    same(parseBase(member.base ?? unit.base), parseBase(unit.base));
  return alike && !weapons && traits.length === 0 ? undefined : { ...member, weapons, traits };
}

/** Expands each unit into its models. `slotOf` says which weapons stand in for one another, such as all guns. */
export function muster<G extends GameFields>(
  scenario: Scenario<G>,
  traits: readonly TraitRule[],
  slotOf: SlotOf<G>,
): UnitCard<G>[] {
  return cardParts(scenario, traits, slotOf).map((parts) => new UnitCard({ ...parts, fields: NO_FIELDS as G }));
}

function profilesOf<G extends GameFields>(
  unit: UnitText<G>,
  path: KeyPath,
  book: TraitBook,
  slotOf: SlotOf<G>,
  fixed: Fixed,
): Profile<G>[] {
  const arm = (weapons: readonly WeaponText<G>[]) =>
    weapons.map((weapon) => {
      const own = book.resolve(weapon.traits);
      return { ...weapon, traits: fixed.grants ? withGrants(book, own, ALWAYS) : own } as Weapon<G>;
    });
  const members = unit.members.flatMap((member) =>
    Array<MemberText<G> | undefined>(member.count).fill(differences(member, unit)),
  );
  while (members.length < unit.models) members.push(undefined);
  const armouries = new Map<readonly WeaponText<G>[], { weapons: Weapon<G>[]; dealt: number[][] }>();
  const profiles = new Map<string, Profile<G>>();
  return members.map((member) => {
    const texts = member?.weapons ?? unit.weapons;
    let armoury = armouries.get(texts);
    if (!armoury) {
      const carriers = members.filter((each) => (each?.weapons ?? unit.weapons) === texts).length;
      armoury = { weapons: arm(texts), dealt: dealWeapons(texts, carriers, slotOf).toReversed() };
      armouries.set(texts, armoury);
    }
    const { weapons, dealt } = armoury;
    const carried = dealt.pop() ?? [];
    const key = `${member ? members.indexOf(member) : -1}:${carried.join()}`;
    const armed = () => carried.map((each) => weapons[each]!);
    return profiles.get(key) ?? profiles.set(key, new Profile(unit, member, armed(), book, path, fixed)).get(key)!;
  });
}

/** A unit's latest profiles, with all else that they were made from. A ranking sets one unit up against each enemy in turn. */
const latestProfiles = new WeakMap<object, { readonly from: readonly unknown[]; readonly models: unknown }>();

export function cardParts<G extends GameFields>(
  scenario: Scenario<G>,
  traits: readonly TraitRule[],
  slotOf: SlotOf<G>,
  fixed: Fixed = { values: [{}, {}], grants: false },
): Omit<CardParts<G>, 'fields'>[] {
  let ids = 0;
  let book: TraitBook | undefined;
  function modelsOf(unit: UnitText<G>, index: number): readonly Profile<G>[] {
    const [from, latest] = [[index, traits, scenario.traits, slotOf, fixed], latestProfiles.get(unit)];
    if (latest?.from.every((each, at) => each === from[at])) return latest.models as Profile<G>[];
    book ??= new TraitBook(traits, scenario.traits, scenario.units);
    const models = profilesOf(unit, ['units', index], book, slotOf, fixed);
    if (!book.readsUnits) latestProfiles.set(unit, { from, models });
    return models;
  }
  return scenario.units.map((unit, index) => {
    const models = modelsOf(unit, index);
    ids += models.length;
    return { scenario, index, models, firstId: ids - models.length };
  });
}

/** A model's facing as the scenario gives it. */
export const facingOf = (unit: Pick<UnitText, 'facing'>, model: number): number =>
  unit.facing?.[model] ?? unit.facing?.[0] ?? 0;
