import { InputError, type Problem } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { quoted } from '../engine/wording.ts';
import { checkCountsInText, isTooDeep, tooDeep, tooLarge } from './bounds.ts';
import { decodeText } from './decoding.ts';
import { jsonFault } from './json-faults.ts';
import { isLink, unpackLink } from './link.ts';
import { Yaml } from './yaml.ts';

/** Adds the file, line and column to a problem that has only its path. */
export type Locate = (problem: Problem) => Problem;

export interface Parsed {
  readonly value: unknown;
  readonly locate: Locate;
  /** It came from a link, and so may name no file. */
  readonly linked?: true;
}

/** Above this, JSON skips the YAML parser, which is ten times slower but notices a key given twice. */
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

function parseJson(text: string): unknown {
  try {
    return text.length > LARGE ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** JSON is read as the YAML that it is, but its faults are named as JSON's. */
function parseYaml(text: string, file: string | undefined): { value: unknown; yaml: Yaml } {
  const fault = jsonFault(text, file);
  if (fault?.isComment) throw fault.error;
  try {
    const yaml = new Yaml(text, file);
    return { value: yaml.value, yaml };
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
  let [yaml, value] = [undefined as Yaml | undefined, parseJson(text)];
  if (value === undefined) ({ value, yaml } = parseYaml(text, file));
  if (isTooDeep(value)) throw tooDeep(file);
  const locate: Locate = (problem) => {
    if (problem.file !== undefined || problem.line !== undefined) return problem;
    // A limit is broken by a whole list, and its refusal should not wait for a second reading.
    const isPlaced = problem.path && (yaml ?? problem.path.length > 1);
    return { ...problem, file, ...(isPlaced && (yaml ??= new Yaml(text, file)).placeOf(problem.path)) };
  };
  return { value, locate };
}
