import { grouped, LIMITS } from '../../engine/limits.ts';
import type { RosterMapping, Upgrade } from '../../engine/scenario/dialect.ts';
import { parseTrait, traitName } from '../../engine/traits.ts';
import { listed, plainKey, plural, quoted } from '../../engine/wording.ts';
import { bearersOf } from './bearers.ts';
import { isBlank } from './cells.ts';
import { adjust, type Figure, figureFrom, unitOf } from './figures.ts';
import { answersTo, isNamedAfter, profileFor } from './names.ts';
import { gearOf, isUnitProfile, type Reading, withWeapons } from './profiles.ts';
import { everything, type Profile, type Selection, Unreadable } from './selection.ts';
import { withModels } from './systems/models.ts';
import { applyStatements } from './systems/statements.ts';
import { tidied, withModes } from './systems/tidying.ts';
import type { Tag } from './tree.ts';

const MOST_COPIES = 100;

export interface Assembled {
  readonly figures: readonly Figure[];
  readonly points: number | undefined;
}

/** Works out which models a selection holds, and what each of them has. */
export class Assembly {
  /** The unit profiles that some model has taken. */
  readonly used = new Set<Tag>();
  readonly #reading: Reading;
  #models = 0;

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** The keys of a scenario's unit, yet to be checked. */
  unit(selection: Selection): Record<string, unknown> {
    const { figures, points } = this.assembled(selection);
    return { points, ...unitOf(figures, this.#reading) };
  }

  assembled(selection: Selection): Assembled {
    const { mapping } = this.#reading.dialect;
    const figures = mapping
      ? this.#mapped(selection, mapping)
      : this.#figures(this.#withModelsTyped(selection, []), []);
    for (const figure of figures.filter(({ base }) => !base)) {
      figure.base = this.#reading.dialect.hull?.(figure.stats, figure.traits.map(traitName));
      if (figure.base) this.#reading.hulls.add(figure.base);
    }
    const costs = everything(selection).flatMap(({ points }) => points ?? []);
    const points = costs.length > 0 ? Number(costs.reduce((sum, each) => sum + each).toFixed(6)) : undefined;
    return { figures, points };
  }

  /** The models of a unit in a dice system, read as its file says. */
  #mapped(selection: Selection, mapping: RosterMapping): Figure[] {
    const reading = this.#reading;
    const figures = this.#figures(withModels(tidied(selection, mapping, reading), reading), []);
    for (const figure of figures) figure.weapons = withModes(figure.weapons, mapping);
    applyStatements(figures, mapping, reading);
    return figures;
  }

  /** Some catalogues keep a unit's profiles on the unit, and list its models as upgrades that are named after them. */
  #withModelsTyped(selection: Selection, above: readonly Profile[]): Selection {
    if (this.#reading.dialect.singles) return selection;
    const own = this.#profilesOf(selection);
    const isCalledModel =
      above.length === 1 && selection.children.length > 0 && this.#reading.dialect.isModel?.(selection.name);
    const profile = own.length === 0 && above.find(({ name }) => isCalledModel || isNamedAfter(selection.name, name));
    const isModel = profile && selection.type === 'upgrade' && this.#upgrade(selection)?.does !== 'add';
    const offered = isModel || selection.type === 'model' ? [] : own.length > 0 ? own : above;
    // Where a unit's name gives its size, one pick of its usual model stands for them all.
    const isSized = own.length > 0 && this.#reading.dialect.named?.(selection.name).models !== undefined;
    const usual = isSized ? profileFor(selection, own) : undefined;
    const children = selection.children.map((child) =>
      this.#withModelsTyped(child, child.number === 1 ? offered.filter((each) => each !== usual) : offered),
    );
    // A heading such as "Troopers" may hold the models themselves.
    if (!isModel || children.some((child) => this.#isModel(child))) return { ...selection, children };
    return { ...selection, type: 'model', profiles: [profile, ...selection.profiles], children };
  }

  #profilesOf({ profiles }: Selection): Profile[] {
    return profiles.filter((profile) => isUnitProfile(profile, this.#reading));
  }

  #upgrade(selection: Selection): Upgrade | undefined {
    return this.#profilesOf(selection).length > 0 ? undefined : this.#reading.dialect.upgrade?.(selection);
  }

  #isModel(selection: Selection): boolean {
    if (this.#profilesOf(selection).length > 0) return true;
    const { type } = selection;
    return !this.#reading.dialect.singles && (type === 'model' || type === 'unit') && !this.#upgrade(selection);
  }

  /** What it has picked, down to the next models. */
  #within({ children }: Selection): Selection[] {
    return children.flatMap((child) => [child, ...(this.#isModel(child) ? [] : this.#within(child))]);
  }

  /** How many models it is in itself. One whose models are listed under it is none. */
  #ownCount(selection: Selection, profiles: readonly Profile[]): number {
    const [within, own] = [this.#within(selection), this.#profilesOf(selection)];
    const models = within.filter((each) => this.#isModel(each));
    const alike = models.filter((each) =>
      this.#profilesOf(each).every(({ name }) => own.some((mine) => mine.name === name)),
    );
    const count = (those: readonly Selection[]) => those.reduce((sum, { number }) => sum + number, 0);
    const added = count(within.filter((each) => this.#upgrade(each)?.does === 'add'));
    const size = this.#reading.dialect.named?.(selection.name).models;
    if (size !== undefined) return Math.max(0, size * selection.number - count(alike)) + added;
    const isHolder = alike.length > 0 || (models.length > 0 && profiles.length === 0);
    return (isHolder ? 0 : selection.number) + added;
  }

  #figures(selection: Selection, inherited: readonly Profile[]): Figure[] {
    const { place } = selection.tag;
    const own = this.#profilesOf(selection);
    const profiles = own.length > 0 ? own : inherited;
    const count = this.#ownCount(selection, profiles);
    if ((this.#models += count) > LIMITS.models)
      throw new Unreadable(`it has ${grouped(this.#models)} models; the limit is ${grouped(LIMITS.models)}`, place);
    const figures = count > 0 ? this.#raise(selection, profiles, count) : [];
    for (const model of this.#within(selection).filter((each) => this.#isModel(each))) {
      const isApart = count > 0 && this.#profilesOf(model).some((profile) => !own.includes(profile));
      for (const figure of this.#figures(model, profiles))
        figures.push({ ...figure, own: figure.weapons, attached: isApart || figure.attached });
    }
    if (figures.length === 0) throw new Unreadable('it has no models', place);
    const bearers = figures.filter(({ attached }) => !attached);
    this.#give(selection, bearers, true);
    const later: (() => void)[] = [];
    this.#equip(selection, bearers, selection.number > 1 && count === selection.number, later);
    // A specialist is made once the unit has its usual arms, whatever order they are listed in.
    for (const upgrade of later) upgrade();
    return figures;
  }

  #raise(selection: Selection, profiles: readonly Profile[], count: number): Figure[] {
    const profile = profileFor(selection, profiles);
    if (!profile) {
      const empty = selection.profiles.find(({ cells }) => cells.every(([, value]) => isBlank(value)));
      const reason = empty ? `its profile is a ${empty.type} profile with no values` : 'it has no unit profile';
      throw new Unreadable(reason, (empty ?? selection).tag.place);
    }
    this.used.add(profile.tag);
    const figure = figureFrom(profile, selection, this.#reading);
    return Array.from({ length: count }, () => ({ ...figure }));
  }

  #give(
    selection: Selection,
    figures: readonly Figure[],
    isModel: boolean,
    gear = gearOf(selection, this.#reading, isModel),
  ): void {
    const { weapons, traits, adjustments } = gear;
    const categories = isModel ? selection.categories.map(plainKey) : [];
    const classes = this.#reading.dialect.classes.filter((name) => categories.includes(plainKey(name)));
    for (const figure of figures) {
      figure.weapons = withWeapons(figure.weapons, weapons);
      figure.traits = [...classes, ...figure.traits, ...traits];
      for (const profile of adjustments) adjust(figure, profile, selection, this.#reading);
    }
  }

  /** Shares out what `owner` has picked. Upgrades that single a model out are left for `later`. */
  #equip(owner: Selection, figures: readonly Figure[], counted: boolean, later: (() => void)[]): void {
    const loads = owner.children.flatMap((child) => {
      const [upgrade, { number }] = [this.#upgrade(child), child];
      if (this.#isModel(child) || upgrade?.does === 'add') return [];
      if (upgrade && (figures.length > 1 || (upgrade.does === 'arm' && upgrade.replacing))) {
        later.push(() => this.#singleOut(child, upgrade, figures));
        return [];
      }
      if (number > MOST_COPIES * figures.length)
        throw new Unreadable(
          `it has ${grouped(number)} of ${child.name}; the limit is ${MOST_COPIES} a model`,
          child.tag.place,
        );
      return {
        child,
        number,
        sortedBy: this.#reading.dialect.mapping?.sortedBy,
        ...gearOf(child, this.#reading, false),
      };
    });
    const carried = bearersOf(loads, figures, counted);
    for (const load of loads) {
      const [{ child }, { bearers, isForAll }] = [load, carried.get(load)!];
      const others =
        isForAll && bearers.length < figures.length ? figures.filter((each) => !bearers.includes(each)) : [];
      if (others.length > 0) {
        const names = listed([...new Set(others.map(({ name }) => name))]);
        this.#reading.note(
          `${quoted(child.name)} was not given to ${names}, who picked another weapon`,
          child.tag.place,
        );
      }
      this.#give(child, bearers, false, load);
      this.#equip(child, [...new Set(bearers)], !isForAll, later);
    }
  }

  #singleOut(selection: Selection, upgrade: Exclude<Upgrade, { does: 'add' }>, figures: readonly Figure[]): void {
    const { name, tag } = selection;
    const number = selection.number * ((upgrade.does === 'arm' && upgrade.models) || 1);
    const replacing = upgrade.does === 'arm' ? upgrade.replacing : undefined;
    const freshFirst = () => figures.toSorted((a, b) => Number(a.upgraded) - Number(b.upgraded));
    if (number > figures.length)
      throw new Unreadable(`it has ${number} of ${name}, but only ${plural(figures.length, 'model')}`, tag.place);
    const chosen = Array.from({ length: number }, () => {
      const bearer =
        (typeof replacing === 'object' && this.#disarm(freshFirst(), replacing, selection)) || freshFirst()[0]!;
      if (replacing === 'all') bearer.weapons = [];
      if (figures.length > 1 && !bearer.upgraded) bearer.name = parseTrait(name).name;
      bearer.upgraded = true;
      return bearer;
    });
    this.#give(selection, chosen, upgrade.does === 'promote');
    const later: (() => void)[] = [];
    this.#equip(selection, chosen, number === selection.number, later);
    for (const each of later) each();
  }

  /** Takes a weapon from so many models, and gives the first of them. */
  #disarm(figures: readonly Figure[], { count, weapon }: { count: number; weapon: string }, by: Selection) {
    const names = figures.flatMap(({ weapons }) => weapons.map(({ name }) => name));
    const lost = names.filter((name) => answersTo(name, weapon)).toSorted((a, b) => a.length - b.length)[0];
    const losers = figures.filter(({ weapons }) => weapons.some(({ name }) => name === lost)).slice(0, count);
    if (losers.length < count)
      this.#reading.note(`${quoted(by.name)} found ${plural(losers.length, 'such weapon')} to replace`, by.tag.place);
    for (const loser of losers) {
      const index = loser.weapons.findIndex(({ name }) => name === lost);
      loser.weapons = loser.weapons.filter((each, at) => at !== index && each['mode-of'] !== lost);
    }
    for (const crew of losers.slice(1)) [crew.name, crew.upgraded] = [`${parseTrait(by.name).name} crew`, true];
    return losers[0];
  }
}
