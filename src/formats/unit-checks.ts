import type { Place } from '../engine/scenario/fields.ts';
import type { GameFields, TraitText, UnitText, WeaponText } from '../engine/scenario/scenario.ts';
import { STANDARD } from '../engine/scenario/upgrades.ts';
import { bracketFault } from '../engine/trait-brackets.ts';
import { type TraitBook, traitName, type TraitRule } from '../engine/traits.ts';
import { nameKey, plural, quoted, suggestion } from '../engine/wording.ts';
import { changesOf, tryEquipping } from './upgrades/equipping.ts';
import { isAmong, namesOf } from './upgrades/picks.ts';
import type { IsValid } from './validity.ts';

/** What is wrong with the figure in a known trait's brackets, if anything. */
export function traitFault(text: TraitText, book: TraitBook): string | undefined {
  const trait = book.find(text);
  return trait && bracketFault(trait.is, trait.value);
}

/** The traits that a trait's effects grant, remove or hit with must be known. */
export function checkTraitsNamed(
  { effects = [] }: TraitRule,
  book: TraitBook,
  place: Place,
  passing?: readonly string[],
): void {
  effects.forEach((effect, index) => {
    for (const key of ['grant', 'remove', 'with'] as const)
      for (const written of effect[key] ?? []) {
        const name = written.replace(/\bX\)$/, '1)');
        const unknown = !book.find(name) && `no trait is called ${quoted(written)}; ${suggestion(name, book.names)}`;
        const is = key === 'with' ? undefined : book.find(name)?.is;
        const isFixed = is?.rule !== undefined && passing?.includes(is.name) === false;
        const fault =
          unknown ||
          (isFixed && `${is.name} cannot come and go in this game; write it on the unit`) ||
          (key !== 'remove' && traitFault(name, book));
        if (fault) place.at('effects', index, key).wrong(fault);
      }
  });
}

function checkTraits(traits: readonly TraitText[] | undefined, book: TraitBook, place: Place): void {
  traits?.forEach((text, index) => {
    const fault = text && traitName(text) && traitFault(text, book);
    if (fault) place.at('traits', index).wrong(fault);
  });
}

function checkWeapons(
  weapons: readonly WeaponText[] | undefined,
  carriers: number,
  book: TraitBook,
  place: Place,
): void {
  weapons?.forEach((weapon, index) => {
    if (!weapon) return;
    const at = place.at('weapons', index);
    const [parent, earlier] = [weapon['mode-of'], weapons.slice(0, index).flatMap((each) => each?.name ?? [])];
    if ((weapon.count ?? 0) > Math.max(0, carriers))
      at.at('count').wrong(`only ${plural(Math.max(0, carriers), 'model')} could carry this`);
    if (parent !== undefined && !earlier.includes(parent))
      at.at('mode-of').wrong(`no earlier weapon is called ${quoted(parent)}; ${suggestion(parent, earlier)}`);
    checkTraits(weapon.traits, book, at);
  });
}

function checkUpgrades({ upgrades = [], limits = [], members }: UnitText, book: TraitBook, place: Place): void {
  const known = [...new Set(upgrades.flatMap(namesOf))];
  const made = upgrades.flatMap((upgrade) => [upgrade.name, ...changesOf(upgrade).flatMap(({ as }) => as ?? [])]);
  const kinds = [STANDARD, ...members.map(({ name }) => name), ...made];
  const check = (names: readonly string[] = [], among: readonly string[], at: Place) => {
    for (const name of names.filter((each) => !among.includes(each) && !isAmong(each, among)))
      at.wrong(`nothing here is called ${quoted(name)}; ${suggestion(name, among)}`);
  };
  const names = new Set(upgrades.flatMap(({ group = [] }) => group.map(nameKey)));
  upgrades.forEach((upgrade, index) => {
    const [at, key] = [place.at('upgrades', index), nameKey(upgrade.name)];
    if (names.has(key)) at.at('name').wrong(`another upgrade or a group is called ${quoted(upgrade.name)}`);
    names.add(key);
    check(upgrade.needs, known, at.at('needs'));
    changesOf(upgrade).forEach((change, part) => {
      const here = part > 0 ? at.at('also', part - 1) : at;
      if (change.models && change.count) here.wrong('give "models" to add some, or "count" to change some; not both');
      check(change.for, kinds, here.at('for'));
      checkTraits(change.traits, book, here);
      change.weapons?.forEach(({ traits }, weapon) => checkTraits(traits, book, here.at('weapons', weapon)));
    });
  });
  limits.forEach((limit, index) => {
    for (const key of ['of', 'with', 'unless'] as const)
      check([limit[key] ?? []].flat(), known, place.at('limits', index, key));
  });
}

/** What a unit's keys must agree on among themselves. It has holes wherever it is not valid. */
export function checkUnit(
  unit: UnitText,
  fields: GameFields,
  book: TraitBook,
  place: Place,
  isValid: IsValid = () => true,
): void {
  const [{ models, members }, known] = [unit, place.problems.length];
  const count = (those: typeof members) => those.reduce((sum, member) => sum + member.count, 0);
  const isCounted = isValid('models') && isValid('members');
  if (isCounted && count(members) > models)
    place
      .at('members')
      .wrong(`these are ${count(members)} models, but the unit has "models: ${models}", members included`);
  checkTraits(unit.traits, book, place);
  checkWeapons(
    unit.weapons,
    isCounted ? models - count(members.filter(({ weapons }) => weapons)) : Infinity,
    book,
    place,
  );
  members?.forEach((member, index) => {
    checkTraits(member?.traits, book, place.at('members', index));
    checkWeapons(member?.weapons, member?.count ?? Infinity, book, place.at('members', index));
  });
  if (['members', 'upgrades', 'limits'].every((key) => isValid(key))) checkUpgrades(unit, book, place);
  if (!isValid('models') || (unit.take && (!isValid() || place.problems.length > known))) return;
  const fitted = unit.take ? tryEquipping(unit, fields) : unit;
  if (typeof fitted === 'string') place.at('take').wrong(fitted);
  else checkPlaces(fitted, place, isValid);
}

function checkPlaces({ models, lost = [], at, facing }: UnitText, place: Place, isValid: IsValid): void {
  if (isValid('lost') && (lost.some((model) => model > models) || new Set(lost).size < lost.length))
    place.at('lost').wrong(`expected models from 1 to ${models}, each once`);
  if (at && at.length !== models)
    place.at('at').wrong(`expected ${plural(models, 'position')}, one for each model, not ${at.length}`);
  if (facing && facing.length !== 1 && facing.length !== models)
    place.at('facing').wrong(`expected one facing, or ${models}`);
}
