import type { Ruleset } from '../../engine/ruleset.ts';
import type { Dialect } from '../../engine/scenario/dialect.ts';
import { keyFor } from '../../engine/scenario/field-groups.ts';
import { type Field, type Fields, isAbsent, Place } from '../../engine/scenario/fields.ts';
import { plainKey, quoted } from '../../engine/wording.ts';
import { Unreadable } from './selection.ts';

/** A game, with the habits of those who write its lists. */
export interface Reader {
  readonly ruleset: Ruleset;
  readonly dialect: Dialect;
}

/** A value as it was written, under its heading. */
export interface Cell {
  readonly heading: string;
  readonly value: string;
  readonly place: string;
}

export const TRAIT_HEADINGS = ['traits', 'special', 'special-rules', 'rules', 'abilities', 'keywords'];

export const isBlank = (value: string): boolean => isAbsent(value) || /^\s*(n\/a|none)\s*$/i.test(value);

/** The key that a heading stands for: by its name, an alias or its label. */
export function keyOf(fields: Fields, heading: string): string | undefined {
  const labelled = () => Object.keys(fields).find((key) => plainKey(fields[key]!.label ?? key) === plainKey(heading));
  return keyFor(fields, heading) ?? labelled();
}

/** What a game's lists mean by a heading, where that is not what it says. */
export function meaningOfHeading({ headings = {} }: Dialect, heading: string): string | undefined {
  return Object.hasOwn(headings, plainKey(heading)) ? headings[plainKey(heading)] : undefined;
}

function asTyped({ kind }: Field, value: string, { die }: Ruleset): string | string[] {
  if (kind === 'list') return value.split(/[,;]/).filter((each) => each.trim());
  if (!['whole', 'number', 'inches', 'target'].includes(kind)) return value;
  // A count of the game's own dice: 2D8 in a game of d8s. A comma before three digits could be either mark, so it is left to fail.
  const [, count, sides] = /^(\d+) ?(d\d+)$/i.exec(value) ?? [];
  return kind === 'whole' && sides?.toLowerCase() === die ? count! : value.replace(/^(\d+),(\d{1,2})(?!\d)/, '$1.$2');
}

const halfWidth = (text: string) => text.replaceAll(/[！-～]/g, (char) => char.normalize('NFKC'));

/** Reads one cell as a scenario would. A value that does not fit is never guessed at. */
function readCell(declared: Field, { heading, value, place }: Cell, { ruleset }: Reader): unknown {
  const at = new Place();
  const read = declared.read(asTyped(declared, halfWidth(value.trim()), ruleset), at);
  if (at.problems.length === 0) return read;
  const isDice = declared.kind === 'whole' && /^\d*d\d/i.test(value);
  const reason = isDice
    ? `expected a fixed number of ${ruleset.die} dice, not ${quoted(value)}`
    : at.problems[0]!.message;
  throw new Unreadable(`${heading}: ${reason}`, place);
}

/** Reads cells by their keys. A range such as 12-40" is two values. */
export function readCells(fields: Fields, cells: ReadonlyMap<string, Cell>, reader: Reader): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [key, cell] of cells) {
    const [declared, least] = [fields[key]!, fields[`min-${key}`]];
    const [, from, to] = (least && /^([\d.]+) ?(?:["”″]|in)? ?(?:[-–—]|to) ?(\d.*)$/.exec(cell.value.trim())) || [];
    if (least && from && to) {
      values[`min-${key}`] = readCell(least, { ...cell, value: from }, reader);
      values[key] = readCell(declared, { ...cell, value: to }, reader);
      if (Number(values[`min-${key}`]) > Number(values[key]))
        throw new Unreadable(`${cell.heading}: ${quoted(cell.value)} ends before it begins`, cell.place);
    } else if (!isBlank(cell.value)) values[key] = readCell(declared, cell, reader);
    else if (cell.value.trim() && reader.dialect.zero?.includes(key)) values[key] = 0;
  }
  return values;
}

/** The figure that a field takes for a blank, unless that is as good as none. */
export function assumedFor({ default: usual }: Field): string | undefined {
  return (typeof usual === 'number' && usual !== 0) || (typeof usual === 'string' && /[1-9]/.test(usual))
    ? String(usual)
    : undefined;
}

export const blankNote = ({ heading, value }: Cell, assumed: string): string =>
  `${heading} is ${value.trim() ? quoted(value) : 'empty'}, so it was taken as ${assumed}`;

/** "Blast (D3), Area Effect (2, 1D8)" as two names. */
export function splitTraits(written: string): string[] {
  const names = [''];
  let depth = 0;
  for (const char of written) {
    depth = Math.max(0, depth + Number(char === '(') - Number(char === ')'));
    if (depth === 0 && ',;\n'.includes(char)) names.push('');
    else names[names.length - 1] += char;
  }
  return names.map((name) => name.trim()).filter((name) => !isBlank(name));
}
