import { InputError, type Problem } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord, list, record } from '../engine/scenario/field-groups.ts';
import { type Field, oneOf, Place, text, whole } from '../engine/scenario/fields.ts';
import { unitField } from '../engine/scenario/scenario-fields.ts';
import type { UnitText } from '../engine/scenario/scenario.ts';
import { TraitBook } from '../engine/traits.ts';
import { nameKey, quoted, suggestion } from '../engine/wording.ts';
import { checkVersion } from './bounds.ts';
import { located, parseDocumentText } from './document.ts';
import { markedUnits, type Remark } from './missing-files.ts';
import { kindOf, rulesetNamed, valueAt, wrongKind } from './scenario.ts';
import { checkUnit } from './unit-checks.ts';
import { validityFrom } from './validity.ts';

export const ARMY_VERSION = 1;
/** Each unit carries the text of its special rules, so a whole catalogue can outgrow a scenario. */
export const MOST_ARMY_BYTES = 50_000_000;

export type { Remark };

/** Units that scenarios and questions can call on by name. It is plain JSON, and reads back as itself. */
export interface Army {
  readonly affray: 'army';
  readonly version: 1;
  readonly game: string;
  readonly title?: string;
  readonly units: readonly UnitText[];
  /** The units that were left out. */
  readonly skipped: readonly Remark[];
  /** What was assumed about the others, or not applied to them. */
  readonly notes: readonly Remark[];
}

const remarks = list(
  record({ name: text({ required: true }), reason: text({ required: true }), place: text(), needs: text() }),
  {
    default: [],
  },
);

/** A scenario's unit, except that it need not have a side yet. */
export function armyUnitField(ruleset: Ruleset): Field<UnitText> {
  return record({ ...unitField(ruleset).fields, side: text({ default: 'army' }) }) as Field as Field<UnitText>;
}

export function readArmy(raw: unknown, rulesets: readonly Ruleset[]): Army {
  if (!isRecord(raw) || kindOf(raw) !== 'army') throw wrongKind(raw, 'an army file');
  checkVersion(valueAt(raw, 'version'), ARMY_VERSION);
  const ruleset = rulesetNamed(valueAt(raw, 'game'), rulesets, ['game']);
  const problems: Problem[] = [];
  const place = new Place(problems);
  // What `affray import --json` prints is an army file too; these two lists are worked out afresh.
  const { 'not-applied': _unknown, 'no-bearing': _aside, ...kept } = raw;
  const army = record({
    affray: oneOf(['army'], { required: true }),
    version: whole({ min: 1, max: ARMY_VERSION, default: 1 }),
    game: oneOf([ruleset.id], { required: true }),
    title: text(),
    units: list(armyUnitField(ruleset), { required: true }),
    skipped: remarks,
    notes: remarks,
  }).read(kept, place) as Army;
  const [book, names] = [new TraitBook(ruleset.traits), new Set<string>()];
  const isValid = validityFrom(problems);
  army.units?.forEach((unit, index) => {
    if (!unit) return;
    const key = nameKey(unit.name ?? '');
    if (key && names.has(key)) place.at('units', index, 'name').wrong(`two units are called ${quoted(unit.name)}`);
    names.add(key);
    checkUnit(unit, ruleset.fields, book, place.at('units', index), (...path) => isValid('units', index, ...path));
  });
  if (problems.length > 0) throw new InputError(problems);
  return { ...army, units: markedUnits(army.units, army.notes) };
}

export function parseArmyText(text: string | Uint8Array, file: string | undefined, rulesets: readonly Ruleset[]): Army {
  const { value, locate } = parseDocumentText(text, file, MOST_ARMY_BYTES);
  return located(locate, () => readArmy(value, rulesets));
}

/** For an import that is to be kept: one with no units is refused, with whatever says why. */
export function requireUnits({ units, skipped, notes }: Army, otherwise: string): void {
  if (units.length > 0) return;
  // A note speaks for all the units that want a file.
  const wanting = notes.filter(({ needs }) => needs);
  const causes = [...skipped.filter(({ needs }) => !needs), ...(wanting.length > 0 ? wanting : notes)];
  const why = causes.map(({ name, reason, place }) => ({ file: place, message: `${name}: ${reason}` }));
  throw new InputError([...why, { message: otherwise }]);
}

/** The first unit of this name, or why there is none. */
export function unitCalled(
  name: string,
  armies: readonly (Pick<Army, 'units'> & Partial<Pick<Army, 'skipped'>>)[],
): UnitText | string {
  const key = nameKey(name);
  const isIt = (each: { name: string }) => nameKey(each.name) === key;
  // Another army's unit of the same name does not stand in for one that was refused for want of a file.
  const wanting = armies.findIndex(({ skipped = [] }) => skipped.some((each) => each.needs && isIt(each)));
  const units = (wanting < 0 ? armies : armies.slice(0, wanting + 1)).flatMap((army) => army.units);
  const found = units.find((unit) => unit.name === name) ?? units.find(isIt);
  if (found) return found;
  const skipped = armies.flatMap((army) => army.skipped ?? []).find(isIt);
  if (skipped) return `${quoted(skipped.name)} was not imported: ${skipped.reason}`;
  const names = units.map((unit) => unit.name);
  const partly = names.filter((each) => nameKey(each).includes(key));
  return `there is no unit called ${quoted(name)}; ${suggestion(name, partly.length > 0 ? partly : names)}`;
}
