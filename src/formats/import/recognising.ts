import { InputError, type Problem } from '../../engine/errors.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
// Which game a file is for.
import type { Dialect } from '../../engine/scenario/dialect.ts';
import { listed, plainKey, plural } from '../../engine/wording.ts';
import type { Reader } from './cells.ts';
import { columnsFor } from './columns.ts';
import { delimitedTops } from './delimited.ts';
import { topRows } from './grid.ts';
import type { Library } from './library.ts';
import type { Opened } from './opening.ts';
import { statsListed } from './profiles.ts';
import { unitsIn } from './roster.ts';
import { profileOf } from './selection.ts';
import { dialectOf } from './systems/dialect.ts';
import { fitsAny, wordsOf } from './systems/patterns.ts';
import type { Tag } from './tree.ts';

/** A game with no dialect of its own is read by its declared keys alone. */
export function readerFor(ruleset: Ruleset, dialects: readonly Dialect[]): Reader {
  if (ruleset.rosters) return { ruleset, dialect: dialectOf(ruleset, ruleset.rosters) };
  const plain = { game: ruleset.id, system: /(?!)/, stats: Object.keys(ruleset.fields.stats), classes: [] };
  return { ruleset, dialect: dialects.find(({ game }) => game === ruleset.id) ?? plain };
}

const systemOf = (root: Tag) => (root.kind === 'gameSystem' ? root.get('name') : root.get('gameSystemName'));

const isSystemOf = ({ ruleset, dialect }: Reader, system: string) =>
  dialect.system.test(system) || [ruleset.id, ruleset.name].some((name) => plainKey(name) === plainKey(system));

/** The game that a file says it is for; or, for a catalogue alone, the one whose stats its profiles list. */
export function gameOf(
  opened: Opened,
  library: Library,
  readers: readonly Reader[],
): { reader?: Reader; system?: string } {
  if (!('root' in opened)) return {};
  const system = systemOf(library.find(opened.root.get('gameSystemId')) ?? opened.root);
  if (system) return { system, reader: readers.find((reader) => isSystemOf(reader, system)) };
  const tags = library.dataFiles.find(({ root }) => root === opened.root)?.tags ?? [];
  const profiles = tags
    .filter(({ kind }) => kind === 'profile')
    .slice(0, 200)
    .map(profileOf);
  // A dice system's few stats are those of many a game.
  const reader = readers
    .filter(({ ruleset }) => !ruleset.summary)
    .find((each) =>
      profiles.some((profile) => statsListed(profile, each).toSorted().join() === each.dialect.stats.toSorted().join()),
    );
  return { reader };
}

/** What is read of a game that begins with the same three words. */
function otherEdition(system: string, readers: readonly Reader[]): string {
  const start = wordsOf(system).slice(0, 3).join(' ');
  const near = readers.find(({ ruleset, dialect }) => dialect.mapping && fitsAny(ruleset.edition, [`* ${start} *`]));
  return near ? `; ${near.ruleset.id} is ${near.ruleset.edition}, and reads no other edition` : '';
}

/** Why a roster or a catalogue cannot be read as the game that was chosen, if it cannot. */
export function wrongGame(
  opened: Opened,
  library: Library,
  readers: readonly Reader[],
  chosen: Reader | undefined,
): Problem[] {
  const { reader, system = reader?.ruleset.name } = gameOf(opened, library, readers);
  if (!('root' in opened) || !system || (reader && reader === chosen) || (chosen && isSystemOf(chosen, system)))
    return [];
  const { file, root } = opened;
  const what = root.kind === 'gameSystem' ? 'game system' : root.kind;
  const why =
    reader && chosen
      ? `not ${chosen.ruleset.name}; import it by itself, as ${reader.ruleset.id}`
      : `which Affray does not referee${otherEdition(system, readers)}`;
  const units = opened.kind === 'roster' ? unitsIn(root) : undefined;
  const holds = units
    ? `. It holds ${units.length > 0 ? `${plural(units.length, 'unit')}: ${listed(units.slice(0, 200))}` : 'no units'}`
    : '';
  return [{ file, message: `this ${what} is for ${system.slice(0, 200)}, ${why}${holds}` }];
}

/** The game whose template a spreadsheet was made from. One game's headings may be among another's, so the fullest wins. */
export function templateOf(opened: Opened, readers: readonly Reader[], likely: Reader | undefined): Reader | undefined {
  const tops =
    opened.kind === 'workbook'
      ? opened.sheets.map(topRows)
      : opened.kind === 'text'
        ? delimitedTops(opened.text).map(({ rows }) => rows)
        : [];
  const rows = tops.flat().map((row) => new Set(row.flatMap((cell) => plainKey(cell.slice(0, 80)) || [])));
  // Those of a dice system may be little more than every game has, so it must have no others.
  const fits = (row: Set<string>, { ruleset }: Reader, headings: string[]) =>
    headings.every((heading) => row.has(heading)) && (!ruleset.summary || row.size === new Set(headings).size);
  const fitting = readers
    .map((reader) => ({ reader, headings: columnsFor(reader).map(({ heading }) => plainKey(heading)) }))
    .filter(({ reader, headings }) => rows.some((row) => fits(row, reader, headings)))
    .toSorted((a, b) => b.headings.length - a.headings.length);
  const fullest = fitting
    .filter(({ headings }) => headings.length === fitting[0]!.headings.length)
    .map(({ reader }) => reader);
  if (likely && fullest.includes(likely)) return likely;
  if (fullest.length < 2) return fullest[0];
  const message = `these are the headings of ${listed(fullest.map(({ ruleset }) => ruleset.id))} alike; say which game it is for`;
  throw new InputError([{ file: opened.file, message }]);
}
