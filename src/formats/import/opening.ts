import { InputError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { isRecord } from '../../engine/scenario/field-groups.ts';
import { quoted } from '../../engine/wording.ts';
import { tooLarge } from '../bounds.ts';
import { decodeText } from '../decoding.ts';
import { parseDocumentText, previewOf, unpasted } from '../document.ts';
import { jsonFault } from '../json-faults.ts';
import { isLink } from '../link.ts';
import { kindOf, valueAt } from '../scenario.ts';
import { jsonTag, readXml, type Tag } from './tree.ts';
import { isZip, unzipped } from './unzipping.ts';
import { readWorkbook, type Workbook } from './workbook.ts';

/** A file, known by what is in it and not by its name. */
export type Opened = {
  readonly file: string;
  /** It was in a zip with others, and may have nothing to do with them. */
  readonly isExtra?: true;
} & (
  | { readonly kind: 'data' | 'roster'; readonly root: Tag }
  | { readonly kind: 'army' | 'text'; readonly text: string }
  | ({ readonly kind: 'workbook' } & Workbook)
  | { readonly kind: 'unread'; readonly error: InputError }
);

const ROOTS = ['roster', 'catalogue', 'gameSystem'];
const LISTS = /\.(gst|cat|ros)z?$/i;
const MAYBE_LISTS = /\.(json|csv|tsv|xlsx)$/i;
const READ = 'Affray imports BattleScribe and New Recruit files, and CSV, TSV or XLSX spreadsheets';

const refuse = (file: string, message: string) => new InputError([{ file, message }]);

function openXml(text: string, file: string): Opened {
  if (/<(!doctype )?html/i.test(text.slice(0, 1000)))
    throw refuse(file, 'this is a web page; save the roster or catalogue itself, as .rosz, .cat or JSON');
  const root = readXml(text, file);
  if (!ROOTS.includes(root.kind))
    throw refuse(file, `this XML is a ${quoted(root.kind)}, not a roster, a catalogue or a game system`);
  const version = root.get('battleScribeVersion');
  if (Number.parseFloat(version) < 2)
    throw refuse(
      file,
      `this is BattleScribe format ${version}; formats 2.01 to 2.03 are read, so save it again with a newer BattleScribe`,
    );
  return { file, root, kind: root.kind === 'roster' ? 'roster' : 'data' };
}

function jsonIn(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // A small file may be one that was pasted, which the reader of scenarios allows for.
    if (text.length > LIMITS.scenarioBytes)
      throw jsonFault(text, file)?.error ?? refuse(file, `this JSON is damaged: ${(error as Error).message}`);
    return parseDocumentText(text, file).value;
  }
}

function openJson(value: unknown, file: string): Opened {
  const keys = isRecord(value) ? value : {};
  const wrapped = ROOTS.find((each) => isRecord(keys[each]));
  const kind = wrapped ?? ('forces' in keys ? 'roster' : ROOTS.find((each) => each === keys['type']));
  if (!kind)
    throw refuse(file, 'this JSON is not from New Recruit, which has the key "roster", "catalogue" or "gameSystem"');
  const root = jsonTag(kind, wrapped ? (keys[wrapped] as typeof keys) : keys, file, wrapped ? [wrapped] : []);
  return { file, root, kind: kind === 'roster' ? 'roster' : 'data' };
}

function openText(text: string, file: string): Opened {
  const start = text.slice(0, 10_000).trimStart();
  if (start === '') throw refuse(file, 'this file is empty');
  if (start.startsWith('%PDF') || start.split('\0', 5).length === 5)
    throw refuse(file, `this is not a kind of file that can be read; ${READ}; UTF-16 needs its byte-order mark`);
  if (start.startsWith('<')) return openXml(text, file);
  const isJson = unpasted(start).trimStart().startsWith('{') || jsonFault(start, file);
  const value = isJson ? jsonIn(text, file) : previewOf(text);
  if (kindOf(value) === 'army') return { file, kind: 'army', text };
  // A spreadsheet's title may be "Game: Firefight", but then no other key parses.
  if (kindOf(value) === 'saved-game' || isLink(start) || (valueAt(value, 'game') && Object.keys(value!).length > 1))
    throw refuse(file, 'this is a scenario or a saved game, which needs no importing');
  return isJson ? openJson(value, file) : { file, kind: 'text', text };
}

/** `room` is what is left of the limit, which a zip shares with all that is in it. */
export async function open(
  file: string,
  content: string | Uint8Array,
  room = { bytes: LIMITS.importBytes as number },
  depth = 0,
): Promise<Opened[]> {
  if (content.length > LIMITS.importBytes) throw tooLarge(file, LIMITS.importBytes);
  if (typeof content !== 'string' && content[0] === 0xd0 && content[1] === 0xcf)
    throw refuse(file, 'this is an old Excel workbook, or one with a password; save it as XLSX or CSV');
  if (typeof content === 'string' || !isZip(content)) return [openText(decodeText(content), file)];
  if (depth > 1) throw refuse(file, 'this is a zip within a zip within a zip; the limit is two');
  const parts = await unzipped(content, file, room.bytes);
  for (const { length } of parts.values()) room.bytes -= length;
  if (parts.has('xl/workbook.xml')) return [{ file, kind: 'workbook', ...(await readWorkbook(parts, file)) }];
  if (parts.has('content.xml')) throw refuse(file, 'this is an OpenDocument file; save it as XLSX or CSV');
  const files = [...parts].filter(([name]) => !/(^|\/)(__MACOSX\/|\.)/.test(name));
  const wanted = files.length === 1 ? files : files.filter(([name]) => LISTS.test(name) || MAYBE_LISTS.test(name));
  if (wanted.length === 0) throw refuse(file, `this zip holds nothing that can be read; ${READ}`);
  const opened: Opened[] = [];
  for (const [name, bytes] of wanted) {
    const [inner, isExtra] = [wanted.length > 1 ? `${file}/${name}` : file, wanted.length > 1 && !LISTS.test(name)];
    try {
      for (const each of await open(inner, bytes, room, depth + 1)) opened.push(isExtra ? { ...each, isExtra } : each);
    } catch (error) {
      if (!isExtra || !(error instanceof InputError)) throw error;
      opened.push({ file: inner, kind: 'unread', error });
    }
  }
  const errors = opened.flatMap((each) => (each.kind === 'unread' ? each.error : []));
  if (errors.length === opened.length) throw new InputError(errors.flatMap(({ problems }) => problems));
  return opened;
}
