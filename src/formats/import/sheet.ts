import { InputError } from '../../engine/errors.ts';
import type { Fields } from '../../engine/scenario/fields.ts';
import { listed, quoted } from '../../engine/wording.ts';
import { nameKey } from '../../engine/wording.ts';
import { type Cell, isBlank, readCells, type Reader, splitTraits } from './cells.ts';
import { type Column, columnsFor, type Header, headerOf } from './columns.ts';
import { letters, mergesByRow, type Sheet, textOf, topRows } from './grid.ts';
import type { ImportedArmy } from './imported-army.ts';
import { checkBlanks, type Row, rowOf } from './rows.ts';
import { type Note, Unreadable } from './selection.ts';
import { tidy } from './tree.ts';

const hasStats = ({ ruleset: { fields } }: Reader) => Object.keys({ ...fields.stats, ...fields.weapon }).length > 0;

/** The row that is most like headings: a name, and something of a model or a weapon. */
export function findHeader(
  sheet: Pick<Sheet, 'rows' | 'merges'>,
  reader: Reader,
): (Header & { at: number; known: number }) | undefined {
  const found = topRows(sheet).flatMap((row, at) => {
    const header = headerOf(row.map(tidy), reader);
    const known = header.columns.filter((column) => column !== undefined);
    const isHeader =
      known.some(({ of, key }) => of === 'unit' && key === 'name') &&
      (hasStats(reader) ? known.some(({ of }) => of !== 'unit') : known.length > 1);
    return isHeader ? [{ ...header, at, known: known.length }] : [];
  });
  return found.toSorted((a, b) => b.known - a.known)[0];
}

export function noHeader(file: string, reader: Reader, hidden: readonly string[]): InputError {
  const headings = columnsFor(reader).flatMap(({ of, heading }) => (of === 'stats' ? heading : []));
  const message = `no row of headings was found: expected Name and stats such as ${listed(headings.slice(0, 4))}; "affray template ${reader.ruleset.id}" writes them all`;
  const unread = hidden.length > 0 ? `. Hidden sheets are not read: ${listed(hidden.map((name) => quoted(name)))}` : '';
  return new InputError([{ file, message: message + unread }]);
}

const only = (cells: ReadonlyMap<string, Cell>, fields: Fields) => new Map([...cells].filter(([key]) => key in fields));

/** One unit from its rows: the first, and then any that add a weapon or a member. */
function unitFrom(rows: readonly Row[], army: ImportedArmy, note: Note): object {
  const { reader, rules } = army;
  const { models, base, points, weapons } = army.field.fields!;
  const { traits: _, ...weaponFields } = weapons!.item!.fields!;
  const faults = rows.flatMap((row) => [...row.faults, ...checkBlanks(row, row === rows[0], reader, note)]);
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (!faults.some(({ place }) => place === error.place)) faults.push(error);
      return undefined;
    }
  };
  const read = (fields: Fields, cells: ReadonlyMap<string, Cell>): Record<string, unknown> =>
    Object.assign(
      {},
      ...[...only(cells, fields)].map((cell) => attempt(() => readCells(fields, new Map([cell]), reader))),
    );
  const traitsIn = (cell: Cell | undefined) =>
    rules.merged(
      splitTraits(cell?.value ?? '').flatMap(
        (name) => attempt(() => rules.read({ name, text: '' }, cell!.place, note)) ?? [],
      ),
    );
  const bodies: (Record<string, unknown> & { weapons?: object[] })[] = [];
  for (const row of rows) {
    const [member, written] = [row.unit.get('member'), row.unit.get('base')];
    if (row.stray) note(`${quoted(row.stray.value)} is under no heading, so it was not read`, row.stray.place);
    if (written) {
      const meant = reader.dialect.base?.(written.value) ?? { base: written.value };
      if (meant.note) note(meant.note, written.place);
      row.unit.set('base', { ...written, value: meant.base });
    }
    const isBody = row === rows[0] || member !== undefined;
    if (isBody) {
      const { models: count, ...keys } = read({ models: models!, base: base!, points: points! }, row.unit);
      const size = row === rows[0] ? { models: count } : { name: member!.value, count };
      bodies.push({
        ...keys,
        ...size,
        stats: read(reader.ruleset.fields.stats, row.stats),
        traits: traitsIn(row.unit.get('traits')),
      });
      if (row === rows[0] && member)
        faults.push(new Unreadable('a member goes on a row of its own, below its unit', member.place));
    }
    if (row.weapon.size > 0) {
      const traits = [...traitsIn(row.weapon.get('traits')), ...(isBody ? [] : traitsIn(row.unit.get('traits')))];
      (bodies.at(-1)!.weapons ??= []).push({ ...read(weaponFields, row.weapon), traits });
    }
  }
  const [first, ...more] = faults;
  if (!first) return { ...bodies[0], members: bodies.slice(1) };
  const others = more.slice(0, 20).map(({ message, place }) => `; and in ${place.split(' ').at(-1)}, ${message}`);
  throw new Unreadable(first.message + others.join(''), first.place);
}

/** Whether a row only adds a weapon or a member to the unit above it. */
function continues(row: Row, [first]: readonly Row[]): boolean {
  const [name, above] = [row, first].map((each) => each?.unit.get('name')?.value);
  if (!first || (name !== undefined && nameKey(name) !== nameKey(above ?? ''))) return false;
  if (row.unit.has('member')) return true;
  const repeats = (of: 'unit' | 'stats') =>
    [...row[of]].every(
      ([key, { value }]) =>
        isBlank(value) || key === 'name' || (key === 'traits' && !name) || value === first[of].get(key)?.value,
    );
  if (row.weapon.size === 0 || !repeats('unit') || !repeats('stats')) return false;
  // The unit's own traits, written again, are not this weapon's.
  if (name) row.unit.delete('traits');
  return !name || row.weapon.get('name')?.value !== first.weapon.get('name')?.value;
}

/** Reads a sheet that has headings, and says whether it had. */
export function readSheet(sheet: Sheet, army: ImportedArmy): boolean {
  const [{ file, title, rows }, header] = [sheet, findHeader(sheet, army.reader)];
  if (!header) return false;
  const [{ headings }, merged] = [header, mergesByRow(sheet)];
  const cellAt = (index: number) => `${file}, row ${header.at + 1}, cell ${letters(index)}${header.at + 1}`;
  if (header.faults.length > 0)
    throw new InputError(header.faults.map(({ index, message }) => ({ file: cellAt(index), message })));
  for (const index of header.ignored)
    army.note(
      headings[index]!,
      `${army.reader.ruleset.name} has no such stat or key, so this column was not read`,
      cellAt(index),
    );
  army.titles.add(title);
  let unit: Row[] = [];
  const finish = () => {
    const [first] = unit;
    if (!first) return;
    const name = tidy(first.unit.get('name')?.value ?? '');
    if (
      first.stats.size + first.weapon.size + first.faults.length === 0 &&
      unit.length === 1 &&
      (hasStats(army.reader) || first.unit.size < 2)
    ) {
      army.note(name, 'this row has no stats, so it was not read as a unit', first.place);
      return;
    }
    army.addUnit({ name, side: first.unit.get('side')?.value ?? title, place: first.place }, (note) =>
      unitFrom(unit, army, note),
    );
  };
  for (let at = header.at + 1; at < rows.length; at++) {
    if (rows[at]!.map(textOf).every((value, index) => !value.trim() || tidy(value) === headings[index])) continue;
    const merges = merged.get(at)?.filter(({ top }) => top > header.at) ?? [];
    const taking = (takes: (column: Column) => boolean) => rowOf(sheet, at, header, merges, takes);
    const own = taking(() => false);
    // Within one unit, a cell that is merged down says nothing again, except to a further weapon or member.
    const isMember = own.unit.has('member');
    const isTaken = ({ of }: Column) =>
      of === 'weapon' ? isMember || own.weapon.size > 0 : of === 'stats' && isMember;
    const further = merges.length > 0 ? taking(isTaken) : own;
    if (continues(further, unit)) unit.push(further);
    else {
      finish();
      unit = [merges.length > 0 ? taking(() => true) : own];
    }
  }
  finish();
  if (unit.length === 0) army.note(title, 'this sheet has headings, but no rows under them', file);
  return true;
}
