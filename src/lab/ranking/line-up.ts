// Who is to be ranked, against whom, and which of them need to fight.
import { InputError } from '../../engine/errors.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Scenario, TraitText, UnitText } from '../../engine/scenario/scenario.ts';
import { TraitBook } from '../../engine/traits.ts';
import { listed } from '../../engine/wording.ts';
import type { Remark } from '../../formats/army.ts';
import { asked, unusedName } from '../../formats/asking.ts';
import { equipped } from '../../formats/upgrades/equipping.ts';
import { loadoutsOf } from '../../formats/upgrades/loadouts.ts';
import { picksOf } from '../../formats/upgrades/picks.ts';
import { readLists } from '../lists.ts';
import type { Lists } from '../study.ts';
import { type Pairings, withNoTable } from './pairings.ts';

export interface RankStudy extends Lists {
  /** Whether each attacker is also tried bare, and with each of its upgrades. It is, if this is left out. */
  readonly loadouts?: boolean;
  readonly sample?: number;
  readonly seed?: number;
  /** The units that the two armies lack, as they could not be imported. */
  readonly unimported?: readonly Remark[];
}

/** A unit with its picks made. */
export interface Entry {
  readonly name: string;
  readonly take: readonly string[];
  readonly points: number;
  /** Whether these are the picks that its list gives it. */
  readonly listed: boolean;
  readonly unit: UnitText;
  /** Its place in the pairings' list. Units and loadouts that fight alike share one. */
  readonly place: number;
}

export interface LineUp {
  readonly ruleset: Ruleset;
  readonly mine: readonly Entry[];
  readonly theirs: readonly Entry[];
  readonly pairings: Pairings;
  readonly skipped: readonly Remark[];
  /** No unit has points, so each model counts as one. */
  readonly byModels: boolean;
}

/** A unit without the marks that name others, such as the transport that it is aboard, since it is to fight alone. */
function byItself(unit: UnitText, { fields }: Ruleset): UnitText {
  const namesUnits = (key: string) => (fields.state[key]!.item ?? fields.state[key]!).kind === 'unit';
  return { ...unit, state: Object.fromEntries(Object.entries(unit.state).filter(([key]) => !namesUnits(key))) };
}

/** Both lists in one scenario, in which every unit has a role, so that `set` finds them all. */
function withSettings(study: RankStudy, rulesets: readonly Ruleset[]) {
  const { ruleset, attackers, defenders, head } = readLists(study, rulesets);
  const names = [...attackers, ...defenders].map(({ name }) => name);
  const taken = new Set(names);
  const apart = defenders.map((unit) => {
    if (!attackers.some(({ name }) => name === unit.name)) return unit;
    const name = unusedName(unit.name, (each) => taken.has(each));
    taken.add(name);
    return { ...unit, name };
  });
  const fight = [{ attacker: attackers.map(({ name }) => name), defender: apart.map(({ name }) => name) }];
  const plain = { ...head, units: [...attackers, ...apart].map((unit) => byItself(unit, ruleset)), fight } as Scenario;
  const isSet = Object.keys(study.set ?? {}).length > 0;
  const {
    units,
    fight: [keys] = [],
    ...rest
  } = isSet ? (asked(ruleset, plain, [], study) as unknown as Scenario) : plain;
  const { attacker: _attacker, defender: _defender, ...given } = keys!;
  return { ruleset, head: rest, given, units: units.map((unit, index) => ({ name: names[index]!, unit })) };
}

/** All about a unit that a fight can read. */
function likenessOf(unit: UnitText, book: TraitBook): string {
  const bears = (trait: TraitText) => {
    const known = book.find(trait)?.is;
    return known && !known['no-bearing'];
  };
  return JSON.stringify({ ...unit, name: undefined, points: undefined }, (key, value: unknown) =>
    key === 'traits' ? (value as TraitText[]).filter(bears) : value,
  );
}

function placed(entries: readonly Omit<Entry, 'place'>[], book: TraitBook) {
  const [places, unlike] = [new Map<string, number>(), [] as UnitText[]];
  const placeOf = (unit: UnitText) => {
    const likeness = likenessOf(unit, book);
    return places.get(likeness) ?? places.set(likeness, unlike.push(unit) - 1).get(likeness)!;
  };
  return { entries: entries.map((entry) => ({ ...entry, place: placeOf(entry.unit) })), unlike };
}

const isOption = (unit: UnitText) => Boolean(unit['bought-with']?.length);

export function lineUp(study: RankStudy, rulesets: readonly Ruleset[]): LineUp {
  const { ruleset, head, given, units } = withSettings(study, rulesets);
  const fielded = withNoTable(ruleset, head);
  const skipped = (study.unimported ?? []).map(({ name, reason }) => ({
    name,
    reason: `it was not imported: ${reason}`,
  }));
  const byModels = units.every(({ unit }) => !equipped(unit, ruleset.fields).points);
  const [mine, theirs] = (['attackers', 'defenders'] as const).map((side) =>
    units.flatMap(({ name, unit: written }) => {
      if (written.side !== side) return [];
      // Its points are only a part of what it takes to field it.
      if (isOption(written) && units.some(({ unit }) => unit.side === side && !isOption(unit))) {
        skipped.push({ name, reason: `it can be bought only with ${listed(written['bought-with']!, 'or')}` });
        return [];
      }
      const ways =
        side === 'attackers' && study.loadouts !== false
          ? loadoutsOf(written, ruleset.fields)
          : [{ take: picksOf(written).map((pick) => pick.name), unit: equipped(written, ruleset.fields) }];
      const priced = ways.map(({ take, unit: fitted }, index) => {
        const unit = ruleset.basing?.single && fitted.models > 1 ? fielded(fitted) : fitted;
        return { name, take, unit, points: byModels ? unit.models : (unit.points ?? 0), listed: index === 0 };
      });
      if (priced[0]!.points === 0) skipped.push({ name, reason: 'it has no "points"' });
      return priced.filter(({ points }) => points > 0);
    }),
  ) as [Omit<Entry, 'place'>[], Omit<Entry, 'place'>[]];
  if (mine.length === 0 || theirs.length === 0)
    throw new InputError(
      `no unit of the ${mine.length === 0 ? 'first' : 'second'} list has "points", and the other's do`,
    );
  const everyone = [...mine, ...theirs].map(({ unit }) => unit);
  const book = new TraitBook(ruleset.traits, head.traits, everyone);
  const [ours, others, { system, sample, seed }] = [placed(mine, book), placed(theirs, book), study];
  return {
    ruleset,
    mine: ours.entries,
    theirs: others.entries,
    pairings: { head, system, given, attackers: ours.unlike, defenders: others.unlike, sample, seed },
    skipped,
    byModels,
  };
}
