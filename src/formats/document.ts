import { InputError, type Problem } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { quoted } from '../engine/wording.ts';
import { checkCountsInText, isTooDeep, tooDeep, tooLarge } from './bounds.ts';
import { decodeText } from './decoding.ts';
import { jsonFault, refuseRepeatedKeys } from './json-faults.ts';
import { isLink, unpackLink } from './link.ts';
import { kindOf } from './scenario.ts';
import { parseYaml, type Yaml } from './yaml.ts';

/** Adds the file, line and column to a problem that has only its path. */
export type Locate = (problem: Problem) => Problem;

export interface Parsed {
  readonly value: unknown;
  readonly locate: Locate;
  /** It came from a link, and so may name no file. */
  readonly linked?: true;
}

/** Above this, JSON skips the YAML parser, which is ten times slower. */
const LARGE = 1_000_000;

/** Runs `work`, and gives any problem that it throws its place. */
export function located<Result>(locate: Locate | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!locate || !(error instanceof InputError)) throw error;
    const [problems, last] = [error.problems.map(locate), Number.MAX_SAFE_INTEGER];
    throw new InputError(
      problems.toSorted((a, b) => (a.line ?? last) - (b.line ?? last) || (a.column ?? 0) - (b.column ?? 0)),
    );
  }
}

/** Text pasted from a page or a chat comes with no-break spaces, or within a fence. Its lines and columns stay as they are. */
export function unpasted(text: string): string {
  const spaced = text.replaceAll('\u00A0', ' ');
  return /^```\w*\n/.test(spaced) ? spaced.replaceAll(/^```\w*$/gm, '') : spaced;
}

function largeJson(text: string): unknown {
  try {
    return text.length > LARGE ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** JSON is read as the YAML that it is, but its faults are named as JSON's. */
function parseEither(text: string, file: string | undefined): Yaml {
  const fault = jsonFault(text, file);
  if (fault?.isComment) throw fault.error;
  try {
    return parseYaml(text, file);
  } catch (error) {
    throw error instanceof InputError && fault ? fault.error : error;
  }
}

/** Reads YAML, JSON or a link, within the limits. Nothing in it is ever run or loaded. */
export function parseDocumentText(
  input: string | Uint8Array,
  file?: string,
  mostBytes: number = LIMITS.scenarioBytes,
): Parsed {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input))
    throw new InputError([{ file, message: `expected a file's text or bytes, not ${quoted(input)}` }]);
  if (input.length > mostBytes) throw tooLarge(file, mostBytes);
  const text = unpasted(decodeText(input));
  if (text.trim() === '') throw new InputError([{ file, message: 'this file is empty' }]);
  const inFile: Locate = (problem) => ({ file, ...problem });
  if (isLink(text)) return { value: located(inFile, () => unpackLink(text)), locate: inFile, linked: true };
  if (text.trimStart().startsWith('PK\u0003') || /^\s*<(\?xml|roster|catalogue|gameSystem)/.test(text))
    throw new InputError([
      {
        file,
        message: 'this looks like a roster, a catalogue or a workbook; "affray import" turns it into an army file',
      },
    ]);
  if (text.length > LARGE && mostBytes === LIMITS.scenarioBytes) located(inFile, () => checkCountsInText(text));
  const json = largeJson(text);
  let yaml = json === undefined ? parseEither(text, file) : undefined;
  const value = yaml ? yaml.value : json;
  if (isTooDeep(value)) throw tooDeep(file);
  if (!yaml) refuseRepeatedKeys(text, file);
  const locate: Locate = (problem) => {
    if (problem.file !== undefined || problem.line !== undefined) return problem;
    // A limit is broken by a whole list, and its refusal should not wait for a second reading.
    const isPlaced = problem.path && (yaml ?? problem.path.length > 1);
    return { ...problem, file, ...(isPlaced && (yaml ??= parseYaml(text, file)).placeOf(problem.path)) };
  };
  return { value, locate };
}

function valueIn(text: string): unknown {
  try {
    return largeJson(text) ?? parseDocumentText(text).value;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const firstKeyIn = (text: string) =>
  valueIn(text.split('\n', 100).find((line) => line.split('#')[0]!.includes(':')) ?? '');

/** What a file holds; or its first key alone, if it is broken or too large for a scenario. Its reader has the last word. */
export function previewOf(input: string | Uint8Array): unknown {
  const text = decodeText(input);
  return valueIn(text) ?? firstKeyIn(text);
}

export function kindOfFile(input: string | Uint8Array): ReturnType<typeof kindOf> {
  const text = decodeText(input);
  // A file that has no such key, or that begins with it, is spared a second parsing.
  if (!text.toLowerCase().includes('affray')) return 'scenario';
  const first = kindOf(firstKeyIn(text));
  return first === 'scenario' ? kindOf(previewOf(text)) : first;
}
