// Which entries of a roster are units and models, whatever type they are given, and whose each profile is.
import { quoted } from '../../../engine/wording.ts';
import type { Reader } from '../cells.ts';
import { answersTo, isNamedAfter } from '../names.ts';
import { isUnitProfile, isWeaponProfile, type Reading } from '../profiles.ts';
import { everything, type Profile, type Selection } from '../selection.ts';
import { wordsOf } from './patterns.ts';

const statLinesOf = ({ profiles }: Selection, reader: Reader) => profiles.filter((each) => isUnitProfile(each, reader));

/** The units in a pick: itself, and those that come with it, such as a lore's summoned creatures or a hero's companions. */
export function unitsWithin(pick: Selection, reader: Reader): Selection[] {
  const apart: Selection[] = [];
  const hasStats = (selection: Selection) => statLinesOf(selection, reader).length > 0;
  const isUnit = (child: Selection, holder: Selection | undefined) =>
    child.type === 'unit' &&
    everything(child).some(hasStats) &&
    (!holder ||
      (hasStats(child) && child.categories.length > 0 && child.children.some(({ type }) => type === 'model')));
  const without = (selection: Selection, above: Selection | undefined): Selection => {
    const holder = selection.type !== 'upgrade' || hasStats(selection) ? selection : above;
    const units = selection.children.filter((child) => isUnit(child, holder));
    apart.push(...units.flatMap((unit) => unitsWithin(unit, reader)));
    const others = selection.children.filter((child) => !units.includes(child));
    return { ...selection, children: others.map((child) => without(child, holder)) };
  };
  return [without(pick, undefined), ...apart];
}

/** A name up to "with", after which it lists kit. */
const bareName = ({ name }: Selection) => name.split(/ w\/| with /i)[0]!;

const wordsShared = (a: string, b: string) => wordsOf(a).filter((word) => wordsOf(b).includes(word)).length;

class Unit {
  readonly #root: Selection;
  readonly #reading: Reading;
  readonly #profiles: readonly Profile[];
  /** The entries that are models or hold them, each with the profiles that are nearest to it. */
  readonly #bodies = new Map<Selection, readonly Profile[]>();

  constructor(root: Selection, reading: Reading) {
    [this.#root, this.#reading] = [root, reading];
    this.#profiles = everything(root).flatMap((each) => statLinesOf(each, reading));
    this.#find(root, undefined, this.#profiles);
  }

  /** Its weapons, short of those of any model under it. */
  #armsOf({ profiles, children }: Selection): Profile[] {
    return [
      ...profiles.filter((profile) => isWeaponProfile(profile, this.#reading)),
      ...children.flatMap((child) => (this.#bodies.has(child) || child.type === 'model' ? [] : this.#armsOf(child))),
    ];
  }

  #isBody(entry: Selection, holder: Selection): boolean {
    const [arms, hasStats] = [this.#armsOf(entry), statLinesOf(entry, this.#reading).length > 0];
    const isLone = holder.type === 'model' && this.#armsOf(holder).length > 0;
    // What a model has with neither stats nor weapons is a token.
    if (entry.type !== 'upgrade') return hasStats || arms.length > 0 || !isLone;
    if (hasStats) return arms.length > 0 || holder.type !== 'model';
    const name = bareName(entry);
    const isKit = entry.profiles.length > 0 || arms.some((arm) => answersTo(name, arm.name.replace(/^\W+/, '')));
    if (holder.type === 'model' || everything(entry).some(({ type }) => type === 'model')) return false;
    if (this.#profiles.some((profile) => isNamedAfter(entry.name, profile.name))) return true;
    // Anything else with kit of its own is a model if it is named like the rest, or armed for every sort of fight.
    const isAlike = [this.#root, ...this.#profiles].some((each) => wordsShared(name, each.name) > 0);
    const hasFellows = entry.number > 1 || holder.children.some(({ type }) => type === 'model');
    return (
      arms.length * entry.number > 1 &&
      !isKit &&
      (isAlike || (hasFellows && new Set(arms.map(({ type }) => type)).size > 1))
    );
  }

  #find(entry: Selection, holder: Selection | undefined, offered: readonly Profile[]): void {
    const own = statLinesOf(entry, this.#reading);
    const nearest = own.length > 0 ? own : offered;
    const isBody = !holder || this.#isBody(entry, holder);
    if (isBody) this.#bodies.set(entry, nearest);
    for (const child of entry.children) this.#find(child, isBody ? entry : holder, nearest);
  }

  #profileOf(model: Selection): Profile | undefined {
    const offered = this.#bodies.get(model)!;
    const namedFor = ({ name }: Selection) =>
      offered.find((profile) => isNamedAfter(name, profile.name)) ??
      offered.toSorted((a, b) => b.name.length - a.name.length).find((profile) => answersTo(name, profile.name));
    const named = namedFor(model);
    if (named ?? offered.length < 2) return named ?? offered[0];
    const taken = new Set([...this.#bodies.keys()].filter((each) => each !== this.#root).map(namedFor));
    const free = offered.some((each) => !taken.has(each)) ? offered.filter((each) => !taken.has(each)) : offered;
    const likeness = ({ name }: Profile) => wordsShared(name, model.name) - wordsOf(name).length / 100;
    const [likest] = free.toSorted((a, b) => likeness(b) - likeness(a)) as [Profile];
    if (new Set(free.map(({ cells }) => cells.join())).size > 1)
      this.#reading.note(
        `no profile is named after ${quoted(model.name)}, so it was given ${quoted(likest.name)}`,
        model.tag.place,
      );
    return likest;
  }

  /** The same entries, of which only the models are typed so, and have a profile of stats. */
  typed(entry: Selection): Selection {
    const profiles = entry.profiles.filter((profile) => !isUnitProfile(profile, this.#reading));
    const rest = { ...entry, type: 'upgrade', profiles, children: entry.children.map((child) => this.typed(child)) };
    if (!this.#bodies.has(entry)) return rest;
    const profile = () => [this.#profileOf(entry) ?? []].flat();
    const others = rest.children.filter((child) => everything(child).some(({ type }) => type === 'model'));
    if (others.length === 0) return { ...rest, type: 'model', profiles: [...profile(), ...profiles] };
    const isTaken = (own: Profile) =>
      others.flatMap(everything).some((each) => each.profiles.some(({ name }) => name === own.name));
    const isModel = entry.type === 'model' || statLinesOf(entry, this.#reading).some((own) => !isTaken(own));
    if (!isModel || this.#armsOf(entry).length === 0) return { ...rest, type: 'unit' };
    // One that fights beside the models under it keeps its weapons, and shares its abilities.
    const arms = profiles.filter((each) => isWeaponProfile(each, this.#reading));
    const kit = rest.children.filter((child) => !others.includes(child));
    const itself = { ...rest, type: 'model', points: undefined, rules: [], profiles: [...profile(), ...arms] };
    const shared = profiles.filter((each) => !arms.includes(each));
    return { ...rest, type: 'unit', profiles: shared, children: [{ ...itself, children: kit }, ...others] };
  }
}

export const withModels = (unit: Selection, reading: Reading): Selection => new Unit(unit, reading).typed(unit);
