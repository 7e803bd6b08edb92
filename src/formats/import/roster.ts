import { grouped, LIMITS } from '../../engine/limits.ts';
import { quoted } from '../../engine/wording.ts';
import { Assembly } from './assembling.ts';
import { isMeantAsUnit } from './catalogue.ts';
import type { Reader } from './cells.ts';
import type { ImportedArmy } from './imported-army.ts';
import type { Library } from './library.ts';
import { isUnitProfile } from './profiles.ts';
import { everything, numberIn, isHidden, isPoints, profileOf, type Selection, Unreadable } from './selection.ts';
import { unitsWithin } from './systems/models.ts';
import { fitsAny } from './systems/patterns.ts';
import type { Tag } from './tree.ts';

/** What was picked at the top of every force, and of the forces within it. */
const picksIn = (holder: Tag): (readonly [force: Tag, pick: Tag])[] =>
  holder
    .list('forces')
    .flatMap((force) => [...force.list('selections').map((pick) => [force, pick] as const), ...picksIn(force)]);

const shown = (tag: Tag, list: string) => tag.list(list).filter((each) => !isHidden(each));

/** A roster has had its links followed and its modifiers applied. Its numbers and costs are totals. */
function selectionOf(tag: Tag, library: Library): Selection {
  const number = numberIn(tag.get('number') || '1', `the number of ${tag.get('name')}`, tag);
  if (number < 0 || !Number.isInteger(number))
    throw new Unreadable(`the number of ${tag.get('name')}: expected a whole number, not ${number}`, tag.place);
  const cost = tag.list('costs').find(isPoints);
  return {
    tag,
    name: tag.get('name'),
    nickname: tag.get('customName'),
    type: tag.get('type'),
    group: tag.get('group') || (library.find(tag.get('entryGroupId').split('::').at(-1)!)?.get('name') ?? ''),
    number,
    points: cost && numberIn(cost.get('value'), 'points', cost),
    categories: tag.list('categories').map((category) => category.get('name')),
    profiles: shown(tag, 'profiles').map(profileOf),
    rules: shown(tag, 'rules').map((rule) => ({ name: rule.get('name'), text: rule.textOf('description') })),
    children: tag
      .list('selections')
      .map((child) => selectionOf(child, library))
      .filter((child) => child.number > 0),
  };
}

/** One of several that are alike. */
function oneOf(selection: Selection, copies: number): Selection {
  const { number, points, children } = selection;
  return {
    ...selection,
    number: Math.ceil(number / copies),
    points: points && points / copies,
    children: children.map((child) => oneOf(child, copies)),
  };
}

/** The units of any game's roster, by name. */
export function unitsIn(roster: Tag): string[] {
  const isUnit = (tag: Tag): boolean =>
    ['unit', 'model'].includes(tag.get('type')) || tag.list('selections').some(isUnit);
  return picksIn(roster).flatMap(([, tag]) => (isUnit(tag) ? tag.get('name') : []));
}

/** A game may tell one model's upgrade by its group, which BattleScribe writes only as an id. */
function isUngrouped(pick: Selection, reader: Reader): boolean {
  const [{ tag, type, group, number, profiles, rules }, { dialect }] = [pick, reader];
  if (!dialect.upgrade || group || !tag.get('entryGroupId') || type !== 'upgrade' || number > 1) return false;
  const isModel = profiles.some((profile) => isUnitProfile(profile, reader));
  return !isModel && profiles.length + rules.length > 0 && !dialect.upgrade(pick);
}

function addUnit(
  selection: Selection,
  from: { side: string; catalogue: string },
  library: Library,
  army: ImportedArmy,
): void {
  const { reader } = army;
  const { name: written, nickname, type, number, tag } = selection;
  const name = nickname || (reader.dialect.named?.(written).name ?? written);
  const copies = reader.dialect.singles || type !== 'model' ? number : 1;
  if (army.units.length + copies > LIMITS.models)
    throw new Unreadable(`the roster would have too many models; the limit is ${grouped(LIMITS.models)}`, tag.place);
  const [one, skipped] = [oneOf(selection, copies), army.skipped.length];
  for (let copy = 0; copy < copies && army.skipped.length === skipped; copy++) {
    army.addUnit({ name, ...from, place: tag.place }, (note) => {
      const assembly = new Assembly({ ...army.reading(library), note });
      const unit = assembly.unit(one);
      for (const profile of everything(one).flatMap(({ profiles }) => profiles))
        if (isUnitProfile(profile, reader) && !assembly.used.has(profile.tag))
          note(`no model is known to use the profile ${quoted(profile.name)}`, profile.tag.place);
      for (const pick of everything(one)) {
        if (!pick.tag.get('number')) note(`${quoted(pick.name)} has no number, so it was taken as 1`, pick.tag.place);
        if (Number(unit['models']) > 1 && one.children.includes(pick) && isUngrouped(pick, reader))
          note(
            `only its catalogue says whether ${quoted(pick.name)} is for one model; it was given to all`,
            pick.tag.place,
          );
      }
      return unit;
    });
  }
}

export function readRoster(roster: Tag, library: Library, army: ImportedArmy): void {
  const side = roster.get('name') || 'Roster';
  army.titles.add(side);
  const { mapping } = army.reader.dialect;
  const isWorthNoting = (name: string) =>
    army.rules.namesFor(name).length > 0 && !fitsAny(name, mapping?.glossary ?? []);
  for (const [force, tag] of picksIn(roster)) {
    try {
      const selection = selectionOf(tag, library);
      if (selection.number === 0) continue;
      for (const pick of mapping ? unitsWithin(selection, army.reader) : [selection]) {
        if (isMeantAsUnit(pick, army)) addUnit(pick, { side, catalogue: force.get('catalogueName') }, library, army);
        else if (isWorthNoting(pick.name)) army.note(pick.name, 'this is not a unit, so it was left out', tag.place);
      }
    } catch (error) {
      army.skip(tag.get('name'), error);
    }
  }
  const forces = (holder: Tag): Tag[] => holder.list('forces').flatMap((force) => [force, ...forces(force)]);
  for (const rule of forces(roster).flatMap((force) => shown(force, 'rules')))
    if (isWorthNoting(rule.get('name')))
      army.note(rule.get('name'), 'this is a rule of the whole force, so it was not applied', rule.place);
}
