import { InputError, type Problem } from '../../engine/errors.ts';
import { groupBy } from '../../engine/grouping.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Dialect } from '../../engine/scenario/dialect.ts';
import { listed, plural, quoted } from '../../engine/wording.ts';
import { type Army, ARMY_VERSION, parseArmyText } from '../army.ts';
import { rulesetNamed } from '../scenario.ts';
import { readCatalogues } from './catalogue.ts';
import { textSheet } from './delimited.ts';
import { ImportedArmy } from './imported-army.ts';
import { Library } from './library.ts';
import { open, type Opened } from './opening.ts';
import { isUnitProfile } from './profiles.ts';
import { wrongGame, gameOf, readerFor, templateOf } from './recognising.ts';
import { readRoster } from './roster.ts';
import { profileOf } from './selection.ts';
import { noHeader, readSheet } from './sheet.ts';
import type { Tag } from './tree.ts';

/** A file to import: its name, and what it holds. */
export interface ImportFile {
  /** The name to give in messages. What kind of file it is goes by its content. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

function readOther(opened: Opened, army: ImportedArmy, rulesets: readonly Ruleset[]): void {
  const { file } = opened;
  const { ruleset } = army.reader;
  if (opened.kind === 'army') {
    const { game, title, units, skipped, notes } = parseArmyText(opened.text, file, rulesets);
    if (game !== ruleset.id)
      throw new InputError([{ file, message: `this army is for "${game}", not "${ruleset.id}"` }]);
    if (title) army.titles.add(title);
    for (const unit of units) army.addUnit({ ...unit, place: file }, () => unit);
    for (const remark of skipped) army.skipped.push(remark);
    for (const { name, reason, place, needs } of notes) army.note(name, reason, place, needs);
  } else if (opened.kind === 'text' || opened.kind === 'workbook') {
    const sheets = 'sheets' in opened ? opened.sheets : [textSheet(opened.text, file, army.reader)];
    const unread = sheets.filter((sheet) => !readSheet(sheet, army));
    const hidden = 'hidden' in opened ? opened.hidden : [];
    if (unread.length === sheets.length && !opened.isExtra) throw noHeader(file, army.reader, hidden);
    for (const name of hidden) army.note(name, 'this sheet is hidden, so it was not read', file);
    for (const { title, rows, file: place } of unread)
      if (rows.length > 0) army.note(title, 'this sheet has no row of headings, so it was not read', place);
  } else if (opened.kind === 'unread') army.note(file, `this file was not read: ${opened.error.message.slice(0, 500)}`);
}

function readData(all: readonly Opened[], library: Library, army: ImportedArmy): void {
  const rosters = all.flatMap((opened) => (opened.kind === 'roster' ? [opened.root] : []));
  // Beside a roster, catalogues only lend the text of their rules.
  for (const roster of rosters) readRoster(roster, library, army);
  const data = all.find(({ kind }) => kind === 'data');
  if (!data || rosters.length > 0) return;
  const profiles = library.dataFiles.flatMap(({ tags }) => tags.filter(({ kind }) => kind === 'profile'));
  if (
    profiles.length > 0 &&
    !profiles.some((tag) => isUnitProfile(profileOf(tag), army.reader)) &&
    library.dataFiles.some(({ root }) => root.kind === 'catalogue')
  ) {
    const { name, edition } = army.reader.ruleset;
    const headings = profileOf(profiles[0]!).cells.map(([heading]) => heading);
    const message = `no profile here has the stats of ${name} (${edition}); the first has ${quoted(headings.join(', '))}, so this may be for another game or edition`;
    throw new InputError([{ file: data.file, message }]);
  }
  readCatalogues(library, army);
  if (library.dataFiles.every(({ root }) => root.kind === 'gameSystem'))
    army.note(
      data.file,
      'a game system holds only what all its armies share; import it together with a catalogue (.cat)',
      undefined,
      'a catalogue (.cat)',
    );
}

/** A spreadsheet's author can see that a base is missing; someone else's catalogue gives no such warning. */
function noteBases(army: ImportedArmy): void {
  const hulls = listed([...army.hulls].sort(), 'or');
  if (hulls) army.note('Bases', `no vehicle is given a size, so each has a hull judged by its stats: ${hulls}`);
  if (army.baseless === 0 || army.reader.dialect.mapping) return;
  army.note(
    'Bases',
    `none is given for ${plural(army.baseless, 'unit')}, so 25mm is used; this matters only on a table`,
  );
}

/**
 * Catalogues come before their game system, so that an army's own unit keeps its name where a hireling shares it.
 * Of a file that is given twice, the later revision is read.
 */
function dataFilesIn(all: readonly Opened[]): Tag[] {
  const roots = all.flatMap((opened) => (opened.kind === 'data' ? [opened.root] : []));
  const isSystem = ({ kind }: Tag) => kind === 'gameSystem';
  // A catalogue that was begun as a copy of another keeps that one's id.
  const copies = groupBy(roots, (root) => [root.get('id'), isSystem(root) || root.get('name')].join());
  const latest = Array.from(copies.values(), (each) =>
    each.reduce((a, b) => (Number(a.get('revision')) > Number(b.get('revision')) ? a : b)),
  );
  return [...latest.filter((root) => !isSystem(root)), ...latest.filter(isSystem)];
}

/** Runs every step, and throws all their problems together. */
async function allAtOnce(steps: readonly (() => unknown)[]): Promise<void> {
  const problems: Problem[] = [];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems.slice(0, 1000));
    }
  }
  if (problems.length > 0) throw new InputError(problems);
}

export async function importFiles(
  files: readonly ImportFile[],
  { game, likelyGame }: { readonly game?: string; readonly likelyGame?: string },
  rulesets: readonly Ruleset[],
  dialects: readonly Dialect[],
): Promise<Army> {
  if (files.length === 0) throw new InputError('there are no files to import');
  const readers = rulesets.map((ruleset) => readerFor(ruleset, dialects));
  const named = (id: string) => readers[rulesets.indexOf(rulesetNamed(id, rulesets))]!;
  const [asked, likely] = [game, likelyGame].map((id) => (id === undefined ? undefined : named(id)));
  const all: Opened[] = [];
  await allAtOnce(
    files.map(
      ({ name, content }) =>
        async () =>
          all.push(...(await open(name, content))),
    ),
  );
  const library = new Library(dataFilesIn(all));
  const told = (opened: Opened) =>
    opened.kind === 'army'
      ? named(parseArmyText(opened.text, opened.file, rulesets).game)
      : gameOf(opened, library, readers).reader;
  const reader =
    asked ??
    all.map(told).find(Boolean) ??
    all.map((opened) => templateOf(opened, readers, likely)).find(Boolean) ??
    likely;
  const problems = all.flatMap((opened) => wrongGame(opened, library, readers, reader));
  if (problems.length > 0) throw new InputError(problems);
  if (!reader)
    throw new InputError(`say which game this is for, with --game: one of ${rulesets.map(({ id }) => id).join(', ')}`);
  const army = new ImportedArmy(reader);
  await allAtOnce([
    () => readData(all, library, army),
    () => noteBases(army),
    ...all.map((opened) => () => readOther(opened, army, rulesets)),
  ]);
  const { units, skipped, notes, titles } = army;
  const title = listed([...titles].filter((each) => /[^\s–—-]/.test(each)));
  return {
    affray: 'army',
    version: ARMY_VERSION,
    game: reader.ruleset.id,
    ...(title && { title }),
    units,
    skipped,
    notes,
  };
}
