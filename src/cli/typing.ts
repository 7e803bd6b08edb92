import { load } from 'js-yaml';
import { InputError } from '../engine/errors.ts';
import type { Thrown } from '../engine/play/tape.ts';
import { plainKey, quoted, suggestion } from '../engine/wording.ts';

export function yamlOf(text: string): unknown {
  try {
    return load(text, { maxAliases: 0 });
  } catch {
    throw new InputError(`cannot read ${quoted(text)}; try "help"`);
  }
}

/** Faces, or a count. One number alone is a count too, unless it is for one die. */
export function parseThrown(text: string, dice: number): Thrown {
  const words = text
    .replace(/^=\s*/, '=')
    .split(/[\s,]+/)
    .filter(Boolean);
  const [first = '', ...rest] = words;
  if (/^=?-?\d+$/.test(first) && (first.startsWith('=') || (dice > 1 && rest.every((word) => word.includes(':'))))) {
    const pairs = rest.map((word) => /^(\d+):(\d+)$/.exec(word) ?? undefined);
    if (pairs.includes(undefined))
      throw new InputError('after a count, give each face that matters as face:count, such as 6:1');
    return {
      count: Number(first.replace('=', '')),
      ...(rest.length > 0 && { showing: Object.fromEntries(pairs.map((pair) => [pair![1]!, Number(pair![2])])) }),
    };
  }
  const wrong = words.length === 0 ? text : words.find((word) => !/^\d+$/.test(word));
  if (wrong !== undefined)
    throw new InputError(`expected faces such as "4 5 6" or a count such as "=2", not ${quoted(wrong)}; try "help"`);
  return words.map(Number);
}

/** "-2, mud" or "-2 for mud"; or "#3 -2 mud" for an earlier roll. */
export function parseRuling(text: string): { roll: string | undefined; modify: number; reason: string } {
  const [, roll, modifier, reason = ''] =
    /^(?:#?(\d+|last):?\s+(?=[+−–-]))?([+−–-]?\d+)(?:[\s,]+(.*))?$/s.exec(text) ?? [];
  if (!modifier) throw new InputError('expected a modifier and its reason, as in "rule -2 mud" or "rule #3 +1 uphill"');
  return { roll, modify: Number(modifier.replace(/[−–]/, '-')), reason: reason.replace(/^for\s+/i, '') };
}

const LONGEST_FIAT = 1000;

/** "Wardens suppression=2 activated, miscounted". A key alone is set to true. */
export function parseFiat(
  text: string,
  names: readonly string[],
): { unit: string; state: Record<string, unknown>; reason: string } {
  if (text.length > LONGEST_FIAT) throw new InputError(`a change of state is ${LONGEST_FIAT} characters at most`);
  const words = text.split(/\s+/);
  const lengthOf = (name: string) => name.split(/\s+/).length;
  const [unit] = names
    .filter((name) => plainKey(words.slice(0, lengthOf(name)).join(' ')) === plainKey(name))
    .toSorted((a, b) => b.length - a.length);
  const example = 'as in "set NAME key=value, the reason"';
  if (text === '') throw new InputError(`expected a unit and what changes, ${example}`);
  if (!unit) throw new InputError(`${quoted(text)} does not start with a unit's name; ${suggestion(words[0]!, names)}`);
  const state = new Map<string, unknown>();
  let rest = words.slice(lengthOf(unit)).join(' ');
  // A comma starts the reason, unless another key=value follows it.
  for (
    let pair;
    (pair = /^(?:, ?(?=[\w-]+ ?=))?([\w-]+)(?: ?= ?(\[[^\]]*\]|[^\s,]+))? ?/.exec(rest));
    rest = rest.slice(pair[0].length)
  )
    state.set(pair[1]!, pair[2] === undefined ? true : yamlOf(pair[2]));
  if (rest !== '' && !rest.startsWith(','))
    throw new InputError(`cannot read ${quoted(rest)}: say what changes, ${example}`);
  return { unit, state: Object.fromEntries(state), reason: rest.slice(1).trim() };
}
