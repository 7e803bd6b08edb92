import { type Document, isCollection, isMap, isNode, isPair, isScalar, LineCounter, parseDocument } from 'yaml';
import { InputError, type KeyPath, type Problem } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { plainKey } from '../engine/wording.ts';
import { isTooDeep, tooDeep, tooLarge } from './bounds.ts';
import { decodeText } from './decoding.ts';
import { isLink, unpackLink } from './link.ts';

/** Adds the file, line and column to a problem that has only its path. */
export type Locate = (problem: Problem) => Problem;

export interface Parsed {
  readonly value: unknown;
  readonly locate: Locate;
  /** It came from a link, and so may name no file. */
  readonly linked?: true;
}

const MOST_ALIASES = 1000;
/** Above this, JSON skips the YAML parser, which is a hundred times slower but notices a key given twice. */
const LARGE = 100_000;

/** Runs `work`, and gives any problem that it throws its place. */
export function located<Result>(locate: Locate | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw locate && error instanceof InputError ? new InputError(error.problems.map(locate)) : error;
  }
}

// The parser recurses, so runaway nesting is caught in the text first.
function looksTooDeep(text: string): boolean {
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"\n]*"|#.*|[[\]{}]|(?:[-?] +){200}/g)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    if (depth > 4 * LIMITS.nesting || token.startsWith('-') || token.startsWith('?')) return true;
  }
  return false;
}

function parseYaml(text: string): { document: Document; lines: LineCounter } {
  const parse = (source: string) => {
    const lines = new LineCounter();
    return {
      document: parseDocument(source, { lineCounter: lines, prettyErrors: false, merge: true, logLevel: 'error' }),
      lines,
    };
  };
  const first = parse(text);
  // People write a bare dash for none, which YAML takes for the start of a list.
  const dashless = first.document.errors.length > 0 ? text.replaceAll(/(: +)-(?= *(?:$|[,}#]))/gm, '$1~') : text;
  return dashless === text ? first : parse(dashless);
}

function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const key of path) {
    if (!isCollection(node)) break;
    const named = (item: unknown) =>
      isPair(item) && isScalar(item.key) && plainKey(String(item.key.value)) === plainKey(String(key));
    // A list of one may have been written without its brackets.
    if (isMap(node) && key === 0) continue;
    const item: unknown = isMap(node) ? node.items.find(named) : node.items[Number(key)];
    const at = isPair(item) ? item.key : item;
    if (!isNode(at)) break;
    offset = at.range?.[0] ?? offset;
    node = isPair(item) ? item.value : item;
  }
  return offset;
}

function parseJson(text: string): unknown {
  try {
    return text.length > LARGE ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads YAML, JSON or a link, within the limits. Nothing in it is ever run or loaded. */
export function parseDocumentText(
  input: string | Uint8Array,
  file?: string,
  mostBytes: number = LIMITS.scenarioBytes,
): Parsed {
  if (input.length > mostBytes) throw tooLarge(file, mostBytes);
  const text = decodeText(input);
  const inFile: Locate = (problem) => ({ file, ...problem });
  if (isLink(text)) return { value: located(inFile, () => unpackLink(text)), locate: inFile, linked: true };
  if (looksTooDeep(text)) throw tooDeep(file);
  let yaml: ReturnType<typeof parseYaml> | undefined;
  const at = (offset: number) => {
    const { line, col } = yaml!.lines.linePos(offset);
    return { file, line, column: col };
  };
  let value = parseJson(text);
  if (value === undefined) {
    const { document } = (yaml = parseYaml(text));
    const faults = [...document.errors, ...document.warnings].slice(0, 20);
    if (faults.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw tooDeep(file);
    const message = ({ code, message: own }: (typeof faults)[number]) =>
      code === 'MULTIPLE_DOCS' ? 'a file holds one document, with no second "---"' : own;
    if (faults.length > 0)
      throw new InputError(faults.map((fault) => ({ ...at(fault.pos[0]), message: message(fault) })));
    try {
      value = document.toJS({ maxAliasCount: MOST_ALIASES });
    } catch (error) {
      const reason =
        error instanceof Error && !error.message.includes('Excessive')
          ? error.message
          : `its aliases repeat too much; the limit is ${MOST_ALIASES}`;
      throw new InputError([{ file, message: reason }]);
    }
  }
  if (isTooDeep(value)) throw tooDeep(file);
  const locate: Locate = (problem) => {
    if (problem.file !== undefined || problem.line !== undefined) return problem;
    return problem.path && yaml ? { ...problem, ...at(offsetOf(yaml.document, problem.path)) } : { ...problem, file };
  };
  return { value, locate };
}
