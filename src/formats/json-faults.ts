import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../engine/errors.ts';
import { quoted } from '../engine/wording.ts';
import { linesOf } from './lines.ts';

type Code = ReturnType<typeof printParseErrorCode>;

const REASONS: Partial<Record<Code, string>> = {
  InvalidCommentToken: 'it allows no comments, so take this one out',
  CommaExpected: 'expected a comma or a closing bracket here',
  ColonExpected: 'expected a colon here',
  CloseBraceExpected: 'expected "}" here; the file may be cut short',
  CloseBracketExpected: 'expected "]" here; the file may be cut short',
  EndOfFileExpected: 'there is more after its last bracket',
  PropertyNameExpected: 'expected a key in double quotation marks, or "}"',
  ValueExpected: 'expected a value here',
  UnexpectedEndOfString: 'a quotation mark opens here, and does not close on this line',
  InvalidSymbol: 'text goes in double quotation marks',
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'this number is cut short',
};

/** What is missing belongs after the last thing that was read, which may be on an earlier line. */
const MISSING: readonly Code[] = ['CommaExpected', 'ColonExpected', 'CloseBraceExpected', 'CloseBracketExpected'];

export interface JsonFault {
  readonly error: InputError;
  /** YAML would take a comment for part of the next key. */
  readonly isComment: boolean;
}

/**
 * The first fault of a text that is JSON as far as its first key; or nothing.
 * YAML is too lenient to place it: it reads on, and fails on a later line.
 */
export function jsonFault(text: string, file: string | undefined): JsonFault | undefined {
  let [isJson, first] = [false, undefined as { code: Code; offset: number } | undefined];
  const stop = new Error('The first fault is enough.');
  const onError = (error: ParseErrorCode, offset: number) => {
    const code = printParseErrorCode(error);
    first ??= { code, offset };
    if (isJson || code !== 'InvalidCommentToken') throw stop;
  };
  try {
    visit(
      text,
      { onError, onObjectProperty: () => void (isJson = true) },
      { disallowComments: true, allowTrailingComma: true },
    );
  } catch (error) {
    // Nesting past the stack is left to the limit on nesting.
    if (error !== stop && !(error instanceof RangeError)) throw error;
  }
  if (!first || !isJson) return undefined;
  const { code, offset } = first;
  const place = linesOf(text)(MISSING.includes(code) ? text.slice(0, offset).trimEnd().length : offset);
  const message = `this is not valid JSON: ${REASONS[code] ?? 'this text has a character or a backslash that is not allowed'}`;
  return { error: new InputError([{ file, ...place, message }]), isComment: code === 'InvalidCommentToken' };
}

/** `JSON.parse` would keep only the last of two alike. The text must be sound, and within the limit on nesting. */
export function refuseRepeatedKeys(text: string, file: string | undefined): void {
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      if (open.at(-1)!.has(key))
        throw new InputError([{ file, ...linesOf(text)(offset), message: `the key ${quoted(key)} is given twice` }]);
      open.at(-1)!.add(key);
    },
  });
}
