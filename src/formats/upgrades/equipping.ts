import { InputError } from '../../engine/errors.ts';
import type { GameFields, UnitText } from '../../engine/scenario/scenario.ts';
import { type ChangeText, STANDARD, type UpgradeText } from '../../engine/scenario/upgrades.ts';
import { parseTrait } from '../../engine/traits.ts';
import { listed, plural } from '../../engine/wording.ts';
import { checkCounts } from '../bounds.ts';
import { changed, keysOf, lackOf, type Outfit, outfitsOf } from './outfits.ts';
import { checkLimits, isAmong, limitOf, namesOf, picksOf, timesIn } from './picks.ts';

export const changesOf = (upgrade: UpgradeText): ChangeText[] => [upgrade, ...(upgrade.also ?? [])];

const isFor = ({ is }: Outfit, change: ChangeText) => change.for?.some((name) => isAmong(name, is)) ?? true;

/** Gives a unit's picks to its models. */
class Fitting {
  outfits: readonly Outfit[];
  readonly #unit: UnitText;
  readonly #picks: readonly UpgradeText[];
  /** What a model that is added begins as. */
  readonly #recruit: Outfit;

  constructor(unit: UnitText, picks: readonly UpgradeText[], fields: GameFields) {
    [this.#unit, this.#picks, this.outfits] = [unit, picks, outfitsOf(unit, fields)];
    const standard = this.outfits.filter(({ is }) => is.includes(STANDARD));
    const rarity = ({ weapons }: Outfit) => weapons.filter(({ count = Infinity }) => 2 * count <= standard.length);
    const [commonest] = standard.sort((a, b) => rarity(a).length - rarity(b).length);
    this.#recruit = { ...commonest!, weapons: commonest!.weapons.filter((each) => !rarity(commonest!).includes(each)) };
  }

  /** The limit that one more of a pick would pass on this model. */
  #limitMet({ taken }: Outfit, pick: UpgradeText): string | undefined {
    return namesOf(pick).find(
      (name) => timesIn(taken, name) >= limitOf(this.#unit, this.#picks, name, 'per-model').most,
    );
  }

  /** The models that a change goes to, or why there are too few. */
  #bearers(outfits: readonly Outfit[], change: ChangeText, at: number, used: readonly number[]): number[] | string {
    const [pick, { count }] = [this.#picks[at]!, change];
    const able = outfits.filter((outfit) => isFor(outfit, change));
    if (able.length === 0) return `it is for ${listed(change.for!, 'or')}, and the unit has no such model left`;
    if (change.models) return [];
    const armed = able.filter((outfit) => !lackOf(outfit, change));
    const free = armed.filter((outfit) => !count || !this.#limitMet(outfit, pick));
    const places = free.map((outfit) => outfits.indexOf(outfit)).filter((place) => !count || !used.includes(place));
    if (places.length < (count ?? 1)) {
      const lack = able.map((outfit) => lackOf(outfit, change)).find(Boolean);
      if (free.length < armed.length)
        return `every model that could has all that it may of ${armed.map((each) => this.#limitMet(each, pick)).find(Boolean)}`;
      return lack ? `too few models have ${lack} left to give up` : `it is for ${plural(count!, 'more model')}`;
    }
    // It goes to the model that was named last before it, or else to the plainest.
    const named = (place: number) =>
      this.#picks.findLastIndex(
        (each, index) =>
          index < at && outfits[place]!.taken.includes(each) && (each.as || isAmong(each.name, change.for)),
      );
    const plainness = (place: number) => outfits[place]!.taken.length + Number(!outfits[place]!.is.includes(STANDARD));
    return count ? places.sort((a, b) => named(b) - named(a) || plainness(a) - plainness(b)).slice(0, count) : places;
  }

  /** Makes all the changes of one pick; or none, and says why. */
  fit(at: number): string | undefined {
    const [pick, outfits, used] = [this.#picks[at]!, [...this.outfits], [] as number[]];
    for (const [part, change] of changesOf(pick).entries()) {
      const places = this.#bearers(outfits, change, at, used);
      if (typeof places === 'string') return `${this.#unit.name} cannot take ${pick.name}: ${places}`;
      const { models = 0, count, as, base, stats, replaces, weapons, traits } = change;
      for (let model = 0; model < models; model++) places.push(outfits.push(this.#recruit) - 1);
      const isApart = Boolean(count ?? (models > 0 && (as ?? base ?? stats ?? replaces ?? weapons ?? traits)));
      const isOfAll = !isApart && (models > 0 || places.length === outfits.length);
      places.forEach((place, nth) => {
        const { name, is, taken, history } = outfits[place]!;
        outfits[place] = {
          ...changed(outfits[place]!, change, nth),
          name:
            as ??
            (isApart && taken.length === 0
              ? `${parseTrait(pick.name).name}${part > 0 && !weapons ? ' crew' : ''}`
              : name),
          is: as ? [as] : [...is, pick.name],
          taken: isApart ? [...taken, pick] : taken,
          history: isOfAll ? history : `${history} ${pick.name} ${part}`,
        };
      });
      if (count) used.push(...places);
    }
    this.outfits = outfits;
    return undefined;
  }
}

/** A unit as its `take` leaves it, with nothing more to pick. Throws an `InputError` if it may not take those. */
export function equipped(unit: UnitText, fields: GameFields): UnitText {
  if (!unit.upgrades && !unit.limits && !unit.take) return unit;
  const { upgrades: _upgrades, limits: _limits, take: _take, ...plain } = unit;
  const picks = picksOf(unit);
  if (picks.length === 0) return plain;
  checkLimits(unit, picks);
  checkCounts(
    picks.flatMap(changesOf).reduce((sum, { models = 0 }) => sum + models, unit.models),
    0,
  );
  // Models are added, then changed all together or swapped, and then singled out: those with least choice first.
  const turnOf = (pick: UpgradeText) =>
    pick.models ? 0 : !pick.count || pick.as ? 1 : picks.some((each) => isAmong(pick.name, each.for)) ? 2 : 3;
  const order = picks.map((pick) => 1000 * turnOf(pick) + (pick.for?.length ?? 999));
  const fitting = new Fitting(unit, picks, fields);
  for (let waiting = [...picks.keys()].sort((a, b) => order[a]! - order[b]!); waiting.length > 0;) {
    const faults = waiting.map((at) => fitting.fit(at));
    if (faults.every(Boolean)) throw new InputError(faults[0]!);
    waiting = waiting.filter((_, index) => faults[index]);
  }
  const points = picks.reduce((sum, pick) => sum + pick.points, unit.points ?? 0);
  const { base = unit.base, ...keys } = keysOf(fitting.outfits);
  return { ...plain, ...keys, base, points: Math.max(0, Number(points.toFixed(6))) };
}

/** The same for a unit that is being edited, which is shown as it is written while its picks are wrong. */
export function asFielded(unit: UnitText, fields: GameFields): UnitText {
  const fitted = tryEquipping(unit, fields);
  return typeof fitted === 'string' ? unit : fitted;
}

/** The unit as its `take` leaves it; or why it may not take those. */
export function tryEquipping(unit: UnitText, fields: GameFields): UnitText | string {
  try {
    return equipped(unit, fields);
  } catch (error) {
    if (error instanceof InputError) return error.problems[0]!.message;
    throw error;
  }
}
