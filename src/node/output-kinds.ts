import { InputError } from '../engine/errors.ts';
import { parseDocumentText } from '../formats/document.ts';
import { MOST_SAVE_BYTES } from '../formats/saved-game.ts';
import { kindOf, valueAt } from '../formats/scenario.ts';

/** A file that is in an output's way. A report may be too large to read whole. */
export interface Existing {
  /** Its first and last 64 KB, as text. */
  readonly head: string;
  readonly tail: string;
  /** Nothing, if it is larger than the limit. */
  bytes(limit: number): Uint8Array | undefined;
}

/** A kind of output. It says why it may not take a file's place, or nothing if that is an earlier one of its kind. */
export type OutputKind = (existing: Existing) => string | undefined;

/** What one of Affray's own documents holds, if the file is of that kind. */
function documentIn(existing: Existing, kind: ReturnType<typeof kindOf>): unknown {
  const bytes = existing.bytes(MOST_SAVE_BYTES);
  // Any file may be in the way, and a large one is slow to parse.
  if (!bytes || !/affray/i.test(existing.head + existing.tail)) return undefined;
  try {
    const { value } = parseDocumentText(bytes, undefined, MOST_SAVE_BYTES);
    return kindOf(value) === kind ? value : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const REPORTS: Readonly<Record<string, (existing: Existing) => boolean>> = {
  table: ({ head, tail }) =>
    /^.*\n\n {2}/.test(head) && /^ {2}- (Real changes: \d|Exact: no dice|Sampled: \d)/m.test(tail),
  csv: ({ head }) => /^row,(.*,)?(before )?method\b.*\r?\n\d+,(.*,)?(exact|sampled|skipped)\b/.test(head),
  json: ({ head }) => /^\{\s*"version": ?\d+,.*"axes":.*"unending-rows":/s.test(head),
  html: ({ head }) => /^<!doctype html>.*<p class="eyebrow">Affray lab /s.test(head),
};

const DRAWING = /^<svg xmlns="[^"]*" viewBox="[^"]*" width="900" [^>]*role="img"><title>/;

export const ROWS_MARK = '{"affray":"rows",';

export const OUTPUT_KINDS = {
  army: (existing) => (documentIn(existing, 'army') ? undefined : 'this is not an army file'),
  drawing: ({ head }) => (DRAWING.test(head) ? undefined : "this is not one of Affray's drawings"),
  report: (existing) =>
    Object.values(REPORTS).some((is) => is(existing)) ? undefined : "this is not one of the lab's reports",
  // A run may have been cut off within the mark itself.
  rows: ({ head }) =>
    ROWS_MARK.startsWith(head.slice(0, ROWS_MARK.length)) ? undefined : 'this is not a file of rows',
  // The save says for itself whether it is over, as its ruleset may not be loaded.
  game(existing) {
    const save = documentIn(existing, 'saved-game');
    if (!save) return 'this is not a saved game';
    if (valueAt(save, 'outcome')) return undefined;
    return 'this holds a game that is not over (to go on with it, give it to "affray play")';
  },
  template: () => 'this is there already, and may have been filled in',
  new: () => 'this is there already',
} satisfies Record<string, OutputKind>;
