// Armies whose catalogue was imported without a file that it links to.
import type { UnitText } from '../engine/scenario/scenario.ts';
import { listed, plural, quoted } from '../engine/wording.ts';

/** Something that an import could not read or apply. */
export interface Remark {
  readonly name: string;
  readonly reason: string;
  /** The file, with the line and column or the cell. */
  readonly place?: string;
  /** The files that would mend it, in words, if they were imported too. */
  readonly needs?: string;
}

/** The files that these remarks ask for, in words; or nothing. */
export const filesNeeded = (remarks: readonly Remark[]): string =>
  listed([...new Set(remarks.flatMap(({ needs }) => needs ?? []))]);

/** Why an army cannot stand for all its units, if some were refused for want of a file. */
export function whyNotWhole(skipped: readonly Remark[]): string | undefined {
  const [first, ...more] = skipped.filter(({ needs }) => needs);
  if (!first) return undefined;
  const who = `${quoted(first.name)}${more.length > 0 ? ` and ${plural(more.length, 'other unit')}` : ''}`;
  return `this army lacks ${who} for want of a file: import it again together with ${filesNeeded(skipped)}`;
}

/** How the first release noted, under a catalogue's name, that it had kept that catalogue's units without a file. */
const KEPT_WITHOUT = /^[\d,]+ links? leads? to nothing in the files given/;

/** An army's units, with `imported-without` on those that the first release kept so. The mark goes wherever they do. */
export function markedUnits(units: readonly UnitText[], notes: readonly Remark[] = []): readonly UnitText[] {
  const lacks = notes.filter(({ reason, needs }) => needs && KEPT_WITHOUT.test(reason));
  if (lacks.length === 0 || units.some((unit) => unit['imported-without'])) return units;
  // A unit's side is its catalogue's name, unless someone has changed it.
  const renamed = lacks.filter(({ name }) => !units.some(({ side }) => side === name));
  return units.map((unit) => {
    const files = filesNeeded([...lacks.filter(({ name }) => name === unit.side), ...renamed]);
    return files ? { ...unit, 'imported-without': files } : unit;
  });
}
