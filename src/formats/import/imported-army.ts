import { InputError, makePath } from '../../engine/errors.ts';
import { type Field, isAbsent, Place } from '../../engine/scenario/fields.ts';
import type { UnitText } from '../../engine/scenario/scenario.ts';
import { TraitBook } from '../../engine/traits.ts';
import { nameKey } from '../../engine/wording.ts';
import { armyUnitField, type Remark } from '../army.ts';
import { checkUnit } from '../unit-checks.ts';
import type { Reader } from './cells.ts';
import type { Library } from './library.ts';
import type { Reading } from './profiles.ts';
import { type Note, Unreadable } from './selection.ts';
import { SpecialRules } from './special-rules.ts';

/** An army as it is gathered, from however many files. */
export class ImportedArmy {
  readonly units: UnitText[] = [];
  readonly skipped: Remark[] = [];
  readonly titles = new Set<string>();
  /** How many units came with no base. */
  baseless = 0;
  readonly hulls = new Set<string>();
  readonly reader: Reader;
  readonly rules: SpecialRules;
  readonly #notes = new Map<string, Remark>();
  /** How often each name has been wanted, and by which side first. */
  readonly #names = new Map<string, { count: number; readonly side: string }>();
  /** A unit's keys. */
  readonly field: Field<UnitText>;
  readonly #book: TraitBook;

  constructor(reader: Reader) {
    this.reader = reader;
    this.rules = new SpecialRules(reader);
    this.field = armyUnitField(reader.ruleset);
    this.#book = new TraitBook(reader.ruleset.traits);
  }

  reading(library: Library): Omit<Reading, 'note'> {
    return { ...this.reader, library, rules: this.rules, hulls: this.hulls };
  }

  get notes(): Remark[] {
    return [...this.#notes.values()];
  }

  note(name: string, reason: string, place?: string, needs?: string): void {
    const key = `${name}\n${reason}`;
    if (!this.#notes.has(key))
      this.#notes.set(key, {
        name: isAbsent(name) ? 'No name' : name,
        reason: reason.trim(),
        ...(place && { place }),
        ...(needs && { needs }),
      });
  }

  /** Adds the unit that `keys` gives, checked as a scenario would check it; or lists why it cannot be. */
  addUnit(who: { name: string; side: string; place: string; catalogue?: string }, keys: (note: Note) => object): void {
    const { name, side, place } = who;
    const notes: Parameters<Note>[] = [];
    try {
      const at = new Place();
      const given = keys((...note) => void notes.push(note));
      const read = this.field.read({ ...given, name, side }, at);
      const faction = this.reader.dialect.faction?.(who.catalogue ?? '') ?? [];
      const unit = faction.length > 0 ? { ...read, traits: [...read.traits, ...faction] } : read;
      if (at.problems.length === 0) checkUnit(unit, this.reader.ruleset.fields, this.#book, at);
      const problems = at.problems.map(({ path = [], message }) => `${makePath(path)}: ${message}`);
      if (problems.length > 0) throw new Unreadable(problems.slice(0, 5).join('; '), place);
      const called = this.#unused(unit.name, unit.side);
      if (!('base' in given && given.base)) this.baseless++;
      this.units.push({ ...unit, name: called });
      for (const note of notes) this.note(called, ...note);
    } catch (error) {
      this.skip(name, error instanceof InputError ? new Unreadable(error.message.slice(0, 500), place) : error);
    }
  }

  /** Lists a unit that could not be read. Any other error is no fault of the unit's, and is thrown on. */
  skip(name: string, error: unknown): void {
    if (!(error instanceof Unreadable)) throw error;
    const { message, place, needs } = error;
    this.skipped.push({
      name: isAbsent(name) ? 'No name' : name,
      reason: message.trim(),
      place,
      ...(needs && { needs }),
    });
  }

  /** A second unit of one name is told apart by its army, or else by a number. */
  #unused(name: string, side: string): string {
    const first = this.#names.get(nameKey(name));
    if (!first) {
      this.#names.set(nameKey(name), { count: 1, side });
      return name;
    }
    return this.#unused(first.side === side ? `${name} #${++first.count}` : `${name} (${side})`, side);
  }
}
