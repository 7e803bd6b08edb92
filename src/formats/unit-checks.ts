import type { Place } from '../engine/scenario/fields.ts';
import type { TraitText, UnitText, WeaponText } from '../engine/scenario/scenario.ts';
import { bracketFault } from '../engine/trait-brackets.ts';
import { type TraitBook, traitName } from '../engine/traits.ts';
import { plural, quoted, suggestion } from '../engine/wording.ts';
import type { IsValid } from './validity.ts';

/** What is wrong with the figure in a known trait's brackets, if anything. */
export function traitFault(text: TraitText, book: TraitBook): string | undefined {
  const trait = book.find(text);
  return trait && bracketFault(trait.is, trait.value);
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

/** What a unit's keys must agree on among themselves. It has holes wherever it is not valid. */
export function checkUnit(unit: UnitText, book: TraitBook, place: Place, isValid: IsValid = () => true): void {
  const { models, members, lost = [], at, facing } = unit;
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
  if (!isValid('models')) return;
  if (isValid('lost') && (lost.some((model) => model > models) || new Set(lost).size < lost.length))
    place.at('lost').wrong(`expected models from 1 to ${models}, each once`);
  if (at && at.length !== models)
    place.at('at').wrong(`expected ${plural(models, 'position')}, one for each model, not ${at.length}`);
  if (facing && facing.length !== 1 && facing.length !== models)
    place.at('facing').wrong(`expected one facing, or ${models}`);
}
