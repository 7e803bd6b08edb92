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
import { Lines } from './lines.ts';

/** Plain data only: no tag can name a type or code. */
const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
const MOST_EXPANDED = LIMITS.scenarioBytes;

/** Where a value is written; for one under a key, where its key is. */
interface Written {
  readonly offset: number;
  readonly isMapping: boolean;
  readonly items: Map<string | number, Written>;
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
    const [isMapping, items] = [event?.type === EVENT_ID.MAPPING, new Map<string | number, Written>()];
    if (!isMapping && event?.type !== EVENT_ID.SEQUENCE) return { offset, isMapping, items: NO_ITEMS };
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

const NO_ITEMS = new Map<string | number, Written>();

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
  if (reason.includes('end of the stream or'))
    return 'this is not valid YAML or JSON: expected "key: value" here or just above';
  if (/unknown \w+ tag/.test(reason)) return `${reason.slice(0, 100)}; a file holds plain data only`;
  return `this is not valid YAML or JSON: ${reason.slice(0, 200)}`;
}

/** YAML or JSON, which can say where each of its values is written. */
export class Yaml {
  readonly #text: string;
  readonly #file: string | undefined;
  readonly #lines: Lines;
  readonly #events: Event[];
  #outline: Written | undefined;

  constructor(text: string, file?: string) {
    [this.#file, this.#lines] = [file, new Lines(text)];
    const parse = (source: string) => [source, parseEvents(source, { maxDepth: 2 * LIMITS.nesting })] as const;
    this.#text = text;
    [this.#text, this.#events] = this.#attempt(() => {
      try {
        return parse(text);
      } catch (error) {
        // People write a bare dash for none, which YAML takes for the start of a list.
        const dashless = text.replaceAll(/(: +)-(?= *(?:$|[,}#]))/gm, '$1~');
        if (dashless === text) throw error;
        return parse(dashless);
      }
    });
  }

  get value(): unknown {
    const options = { source: this.#text, schema: SCHEMA, maxTotalMergeKeys: 1_000_000 };
    const [value, ...more] = this.#attempt(() => constructFromEvents(this.#events, options));
    if (more.some((each) => each !== null))
      throw new InputError([{ file: this.#file, message: 'a file holds one document, with no second "---"' }]);
    if (this.#events.some(({ type }) => type === EVENT_ID.ALIAS)) checkAliases(value, this.#text, this.#file);
    return value;
  }

  /** The place of the value at this path, or of the nearest that holds it. */
  placeOf(path: KeyPath): { line: number; column: number } {
    // The start of a top-level key is found without going through the whole of a file that is being refused for its size.
    const [only, ...rest] = path;
    const quick =
      typeof only === 'string' && rest.length === 0 && this.#text.length > 100_000
        ? this.#text.indexOf(`\n${only}:`)
        : -1;
    if (quick >= 0) return this.#lines.at(quick + 1);
    let written = (this.#outline ??= outline(this.#events, this.#text));
    for (const key of path) {
      // A list of one may have been written without its brackets.
      if (written.isMapping && key === 0) continue;
      const item = written.items.get(written.isMapping ? plainKey(String(key)) : key);
      if (!item) break;
      written = item;
    }
    return this.#lines.at(written.offset);
  }

  #attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      if (error.reason.includes('maxDepth')) throw tooDeep(this.#file);
      const place = error.mark && this.#lines.at(error.mark.position);
      throw new InputError([{ file: this.#file, ...place, message: reworded(error, this.#text) }]);
    }
  }
}
