// The entry `affray/import`. It stands apart so that asking for odds never loads the XML and spreadsheet readers.
import type { UnitText } from './engine/scenario/scenario.ts';
import type { Army } from './formats/army.ts';
import { VANGUARD_DIALECT } from './formats/import/games/vanguard.ts';
import { FIREFIGHT_DIALECT, WARPATH_DIALECT } from './formats/import/games/warpath.ts';
import { type ImportFile, importFiles } from './formats/import/importing.ts';
import { readerFor } from './formats/import/recognising.ts';
import { rowsOf, writeDelimited, writeWorkbook } from './formats/import/writing.ts';
import { gameNamed, games, type ReadOptions } from './library/games.ts';

const DIALECTS = [FIREFIGHT_DIALECT, WARPATH_DIALECT, VANGUARD_DIALECT];

/** Which game the files are for, where they do not say. */
export interface ImportOptions extends Pick<ReadOptions, 'rulesets'> {
  /** Rosters, catalogues and filled-in templates say which game they are for; other spreadsheets need this. */
  readonly game?: string;
  /** In place of `game`: it is used only if none of the files says. */
  readonly likelyGame?: string;
}

/**
 * Reads rosters, catalogues, spreadsheets and army files into one army. Links are followed across all the files given.
 * A bad value costs its unit, which is listed in `skipped`; a file that cannot be read at all is an `InputError`.
 */
export function importArmy(
  files: readonly ImportFile[],
  { rulesets = [], ...which }: ImportOptions = {},
): Promise<Army> {
  return importFiles(files, which, [...rulesets, ...games], DIALECTS);
}

/** What a spreadsheet is filled with. */
export interface TemplateOptions extends Pick<ReadOptions, 'rulesets'> {
  /** Units to fill it with. */
  readonly units?: readonly UnitText[];
}

const rowsFor = (game: string, options: TemplateOptions) =>
  rowsOf(options.units ?? [], readerFor(gameNamed(game, options), DIALECTS));

/** A spreadsheet to fill in, as CSV or with another delimiter. */
export function template(game: string, options: TemplateOptions & { readonly delimiter?: string } = {}): string {
  return writeDelimited(rowsFor(game, options), options.delimiter ?? ',');
}

/** The same, as an XLSX workbook. */
export function templateWorkbook(game: string, options: TemplateOptions = {}): Uint8Array {
  return writeWorkbook(rowsFor(game, options));
}

export type { ImportFile };
export { writeArmy } from './formats/import/writing.ts';
