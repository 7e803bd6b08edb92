import {
  constructFromEvents,
  CORE_SCHEMA,
  type Event,
  EVENT_ID,
  getScalarValue,
  mergeTag,
  parseEvents,
  YAMLException,
} from 'js-yaml';
import { InputError, type KeyPath } from '../engine/errors.ts';
import { grouped, LIMITS } from '../engine/limits.ts';
import { plainKey } from '../engine/wording.ts';
import { tooDeep } from './bounds.ts';
import { linesOf } from './lines.ts';

/** Plain data only: no tag can name a type or code. */
const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
const MOST_EXPANDED = LIMITS.scenarioBytes;
/** A dash for none, which YAML takes for the start of a list. Only the parser is shown a stand-in: values keep the dash. */
const BARE_DASH = /-(?= *(?:$|[,}#]))(?<=\S *: +-)/gm;

/** Where a value is written; for one under a key, where its key is. */
interface Written {
  readonly offset: number;
  readonly isMapping: boolean;
  readonly items?: Map<string | number, Written>;
}

function offsetOf(event: Event): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart;
  return event.type === EVENT_ID.ALIAS ? event.anchorStart : 'start' in event ? event.start : 0;
}

function outline(events: readonly Event[], text: string): Written {
  let next = 1;
  const read = (outer: number): Written => {
    const event = events[next++];
    const offset = Math.max(outer, event ? offsetOf(event) : 0);
    const isMapping = event?.type === EVENT_ID.MAPPING;
    if (!isMapping && event?.type !== EVENT_ID.SEQUENCE) return { offset, isMapping };
    const items = new Map<string | number, Written>();
    for (let first = events[next]!; first.type !== EVENT_ID.POP; first = events[next]!) {
      const item = read(offset);
      const key = first.type === EVENT_ID.SCALAR && isMapping ? plainKey(getScalarValue(text, first)) : items.size;
      items.set(key, isMapping ? { ...read(offset), offset: item.offset } : item);
    }
    next++;
    return { offset, isMapping, items };
  };
  return read(0);
}

function writtenAt(written: Written, [key, ...rest]: KeyPath): Written {
  if (key === undefined) return written;
  // A list of one may have been written without its brackets.
  if (written.isMapping && key === 0) return writtenAt(written, rest);
  const item = written.items?.get(written.isMapping ? plainKey(String(key)) : key);
  return item ? writtenAt(item, rest) : written;
}

/** An alias costs nothing to read, but everything that it stands for is gone through afterwards. */
function checkAliases(value: unknown, text: string, file: string | undefined): void {
  let room = MOST_EXPANDED + text.length;
  const visit = (each: unknown, depth: number) => {
    if (depth > LIMITS.nesting) throw tooDeep(file);
    if ((room -= typeof each === 'string' ? each.length + 2 : 2) < 0) {
      const message = `its aliases repeat too much; the limit is ${grouped(MOST_EXPANDED / 1e6)} MB once they are written out`;
      throw new InputError([{ file, message }]);
    }
    if (typeof each === 'object' && each !== null) for (const inner of Object.values(each)) visit(inner, depth + 1);
  };
  visit(value, 0);
}

function reworded({ reason, mark }: YAMLException, text: string): string {
  const line = text.slice(mark?.position ?? 0).split('\n', 1)[0]!;
  if (reason.includes('duplicated')) return `"${line.slice(0, 60).split(/["']? *:/)[0]}" is given twice`;
  if (reason.includes('tab character')) return 'indent with spaces, as YAML allows no tabs there';
  if (reason.includes('null byte')) return 'this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8';
  if (reason.includes('end of the stream or'))
    return 'this is not valid YAML or JSON: expected "key: value" here or just above';
  if (/unknown \w+ tag/.test(reason)) return `${reason.slice(0, 100)}; a file holds plain data only`;
  return `this is not valid YAML or JSON: ${reason.slice(0, 200)}`;
}

export interface Yaml {
  readonly value: unknown;
  /** The place of the value at this path, or of the nearest that holds it. */
  placeOf(path: KeyPath): { line: number; column: number };
}

/** Reads YAML, or the JSON that is part of it. */
export function parseYaml(text: string, file?: string): Yaml {
  const placeAt = linesOf(text);
  let events: Event[], documents: unknown[];
  try {
    events = parseEvents(text.replaceAll(BARE_DASH, '~'), { maxDepth: 2 * LIMITS.nesting });
    documents = constructFromEvents(events, { source: text, schema: SCHEMA, maxTotalMergeKeys: 1_000_000 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes('maxDepth')) throw tooDeep(file);
    throw new InputError([{ file, ...(error.mark && placeAt(error.mark.position)), message: reworded(error, text) }]);
  }
  const [value, ...more] = documents;
  if (more.some((each) => each !== null))
    throw new InputError([{ file, message: 'a file holds one document, with no second "---"' }]);
  if (events.some(({ type }) => type === EVENT_ID.ALIAS)) checkAliases(value, text, file);
  let root: Written | undefined;
  return { value, placeOf: (path) => placeAt(writtenAt((root ??= outline(events, text)), path).offset) };
}
