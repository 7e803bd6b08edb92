import { type ChangeText, type LimitText, STANDARD, type UpgradeText } from '../../../engine/scenario/upgrades.ts';
import { parseTrait } from '../../../engine/traits.ts';
import { listed, nameKey } from '../../../engine/wording.ts';
import { countedBy } from '../modifiers.ts';
import type { Most, Offer } from '../offers.ts';
import { gistOf } from './differences.ts';

/** Where an entry is offered. */
export interface Owner {
  readonly entry: Offer;
  /** What its models answer to under `for`, unless they are the unit's own. */
  readonly kind: string | undefined;
  /** Each such model picks for itself; and the most of them that the unit can have. */
  readonly isSingle: boolean;
  readonly most: number;
}

/** One way to pick an entry. */
export interface Option {
  readonly entry: Offer;
  readonly owner: Owner;
  readonly name: string;
  readonly points: number;
  readonly changes: readonly ChangeText[];
  /** The kinds of model that it is for, and the kind that it makes. */
  readonly kinds: readonly string[];
  readonly as: string | undefined;
  readonly attaches: boolean;
  readonly most: Most;
  /** The groups that it is listed in, the innermost first, with the room that they leave it. */
  readonly groups: readonly { readonly offer: Offer; readonly name: string; readonly room: Most }[];
}

/** So many of an entry, which change what may be taken of another. */
export interface Cause {
  readonly entry: Offer;
  readonly times: number;
}

interface Listed {
  readonly name: string;
  readonly group: string[];
  readonly options: Option[];
}

/** A catalogue that sets no limit seldom means that there is none. */
const [MOST_ADDED, MOST_UNLIMITED] = [20, 1];

const isBeneath = (entry: Offer, owner: Offer): boolean =>
  entry.parent === owner || (entry.parent?.parent !== undefined && isBeneath(entry.parent as Offer, owner));

/** A limit in the keys of a scenario. */
function limitKeys({ each, all }: Most, isSingle: boolean) {
  const max = isSingle ? all : Math.min(each, all);
  return { ...(max < Infinity && { max }), ...(isSingle && each < Infinity && { 'per-model': each }) };
}

/** The most of an option for each of its owner's models. */
export function mostEach({ most, groups, changes }: Option): number {
  const each = Math.min(...[most, ...groups.map(({ room }) => room)].flatMap((limit) => [limit.each, limit.all]));
  return each < Infinity ? each : changes[0]!.models ? MOST_ADDED : MOST_UNLIMITED;
}

/** Gathers a unit's options as upgrades and limits. What several kinds of model are offered alike is listed once. */
export class Listing {
  readonly #upgrades = new Map<string, Listed>();
  readonly #groups = new Map<unknown, string>();
  readonly #own: ReadonlySet<string>;
  readonly #limits: LimitText[] = [];
  readonly #names = new Set<string>([STANDARD]);
  readonly #needs = new Map<Offer, Cause[]>();
  readonly #changed: { of: Offer; by: Most; to: Most; cause: Cause; unless: readonly Offer[] }[] = [];

  /** `own` are the names of the unit's own options, which one for a leader must not be mistaken for. */
  constructor(own: readonly string[]) {
    this.#own = new Set(own.map((name) => nameKey(parseTrait(name).name)));
  }

  get size(): number {
    return this.#upgrades.size;
  }

  #unused(name: string, apart?: string): string {
    let unused = apart && this.#names.has(nameKey(name)) ? `${name} (${apart})` : name;
    for (let count = 2; this.#names.has(nameKey(unused)); count++) unused = `${name} #${count}`;
    this.#names.add(nameKey(unused));
    return unused;
  }

  #group({ offer, name, room }: Option['groups'][number], { owner, changes }: Option): string {
    const keys = limitKeys(room, owner.isSingle && !changes[0]!.models);
    // Each model has its own allowance, so groups that are alike can be one.
    const isShared = owner.isSingle || keys.max === undefined;
    const key = JSON.stringify([name, keys, isShared || offer.chain.at(-1)!.place]);
    if (!this.#groups.has(key)) {
      this.#groups.set(key, this.#unused(name, owner.kind));
      if (Object.keys(keys).length > 0) this.#limits.push({ of: this.#groups.get(key)!, ...keys });
    }
    return this.#groups.get(key)!;
  }

  /** Gives the name that it is listed by. */
  add(option: Option): string {
    const { name, points, changes, as, most, groups, owner, entry } = option;
    const limited = groups.filter(({ room }, index) => index === 0 || Math.min(room.each, room.all) < Infinity);
    const group = limited.map((each) => this.#group(each, option)).reverse();
    const terms = [most.each, limited.map(({ room }) => room), entry.chain.flatMap(countedBy), owner.isSingle || group];
    const gist = gistOf([name, points, changes, as, terms]);
    // A model that is listed under a pick needs that pick, and no other.
    const key = `${gist}${changes[0]!.models ? owner.kind : ''}`;
    const isMistakable = owner.kind !== undefined && this.#own.has(nameKey(name));
    const known = this.#upgrades.get(key) ?? {
      name: this.#unused(isMistakable ? `${name} (${owner.kind})` : name, owner.kind ?? group.at(-1)),
      group,
      options: [],
    };
    this.#upgrades.set(key, known).get(key)!.options.push(option);
    for (const each of group) if (!known.group.includes(each)) known.group.unshift(each);
    return known.name;
  }

  has(entry: Offer): boolean {
    return this.#of(entry).length > 0;
  }

  /** An entry is on offer only with so many of another, or with any other that is given here. */
  need(entry: Offer, cause: Cause): void {
    this.#needs.set(entry, [...(this.#needs.get(entry) ?? []), cause]);
  }

  /** The most of an entry or a group goes from one figure to another. */
  limit(of: Offer, by: Most, to: Most, cause: Cause, unless: readonly Offer[]): void {
    this.#changed.push({ of, by, to, cause, unless });
  }

  #of(entry: Offer): Listed[] {
    return [...this.#upgrades.values()].filter(({ options }) => options.some((option) => option.entry === entry));
  }

  /** One name for any of these. */
  #anyOf(upgrades: readonly Listed[]): string {
    const names = upgrades.map(({ name }) => name);
    if (names.length === 1) return names[0]!;
    const membersOf = (name: string) => [...this.#upgrades.values()].filter(({ group }) => group.includes(name));
    const theirs = upgrades[0]!.group.find(
      (name) => membersOf(name).length === upgrades.length && upgrades.every(({ group }) => group.includes(name)),
    );
    if (theirs) return theirs;
    const key = listed(names, 'or');
    if (!this.#groups.has(key)) {
      this.#groups.set(key, this.#unused(key));
      for (const { group } of upgrades) group.splice(0, 0, this.#groups.get(key)!);
    }
    return this.#groups.get(key)!;
  }

  #named(causes: readonly Cause[]): string[] {
    const upgrades = [...new Set(causes.flatMap(({ entry }) => this.#of(entry)))];
    if (upgrades.length === 0) return [];
    return Array<string>(Math.min(...causes.map(({ times }) => times))).fill(this.#anyOf(upgrades));
  }

  /** A group whose limit changes is left to set it. */
  #mostEach(option: Option): number {
    const groups = option.groups.filter(({ offer }) => !this.#changed.some(({ of }) => of === offer));
    return Math.max(mostEach(option), mostEach({ ...option, groups }));
  }

  /** The most that all their owners could take together. Owners in one group share its room. */
  #mostOf(options: readonly Option[]): number {
    return [...new Set(options.map(({ owner }) => owner.entry.group))].reduce((sum, group) => {
      const alike = options.filter(({ owner }) => owner.entry.group === group);
      const each = alike.map((option) => this.#mostEach(option) * option.owner.most);
      const shared = Math.max(...each, (group?.most || Infinity) * this.#mostEach(alike[0]!));
      return (
        sum +
        Math.min(
          shared,
          each.reduce((a, b) => a + b),
        )
      );
    }, 0);
  }

  #conditionalLimits(): LimitText[] {
    const options = [...this.#upgrades.values()].flatMap(({ name, options: all }) =>
      all.map((each) => ({ name, each })),
    );
    const limits = this.#changed.flatMap(({ of, by, to, cause, unless }) => {
      const [taken, spared] = [
        this.#named([cause]),
        unless.flatMap((entry) => this.#of(entry).map(({ name }) => name)),
      ];
      const moved = (room: Most, key: keyof Most) =>
        to[key] === by[key] ? room[key] : Math.max(0, to[key] - (by[key] < Infinity ? by[key] - room[key] : 0));
      return options.flatMap(({ name, each }) => {
        const group = each.groups.find(({ offer }) => offer === of);
        if (taken.length === 0 || (!group && each.entry !== of)) return [];
        const room = group?.room ?? each.most;
        const keys = limitKeys({ each: moved(room, 'each'), all: moved(room, 'all') }, each.owner.isSingle);
        const limit = { of: group ? this.#group(group, each) : name, ...keys, with: taken };
        return { ...limit, ...(spared.length > 0 && { unless: spared }) };
      });
    });
    return [...new Map(limits.map((limit) => [JSON.stringify(limit), limit])).values()];
  }

  /** The unit's keys. `kinds` are those of the models that it has as standard. */
  keys(kinds: readonly string[]): { upgrades?: UpgradeText[]; limits?: LimitText[] } {
    const all = [...this.#upgrades.values()];
    const makers = all.flatMap(({ options }) => options.filter(({ as }) => as));
    const every = new Set([...kinds, ...makers.map(({ as }) => as!)]);
    // What is offered to a model is still offered once it is swapped for another that is listed beneath it.
    const kindsFor = ({ kinds: own, owner, as, changes }: Option) => [
      ...own,
      ...makers.flatMap((maker) => {
        const isKept = !as && !changes[0]!.models && !maker.attaches && isBeneath(maker.entry, owner.entry);
        return isKept && maker.owner.kind === owner.kind ? maker.as! : [];
      }),
    ];
    const limits = [...this.#conditionalLimits(), ...this.#limits];
    const needed = all.map(({ options }) => this.#named(options.flatMap(({ entry }) => this.#needs.get(entry) ?? [])));
    const upgrades = all.map(({ name, group, options }, index): UpgradeText => {
      const [first, needs] = [options[0]!, needed[index]!];
      const { points, as, owner, most, changes } = first;
      const max = Math.min(most.all, this.#mostOf(options));
      const able = [...new Set(options.flatMap(kindsFor))];
      const isForAny = able.length === every.size && able.every((kind) => every.has(kind));
      const [change, ...also] = changes.map((each) => ({
        ...(!isForAny && !(each.models && !owner.kind) && { for: able }),
        ...each,
      }));
      const each = owner.isSingle ? Math.min(most.each, max) : 1;
      return {
        name,
        points,
        ...(group.length > 0 && { group }),
        ...(max !== 1 && { max }),
        ...(each > 1 && this.#mostEach(first) > 1 && { 'per-model': each }),
        ...(needs.length > 0 && { needs }),
        ...(as && { as }),
        ...change,
        ...(also.length > 0 && { also }),
      };
    });
    return { ...(upgrades.length > 0 && { upgrades }), ...(limits.length > 0 && { limits }) };
  }
}
