// The words that values and conditions are written in. They are read into plain data, and never run.
import { type DiceExpression, parseDice } from '../../dice/expression.ts';
import { plainKey, quoted, suggestion } from '../../engine/wording.ts';
import { MOST } from './system.ts';

const WHOSE = ['enemy', 'attacker', 'defender'] as const;
const COMPARISONS = ['is', 'above', 'below', 'at least', 'at most'] as const;
export type Whose = (typeof WHOSE)[number];
export type Comparison = (typeof COMPARISONS)[number];

/** The words of the grammar, which nothing may be called. */
export const GRAMMAR = [...WHOSE, ...'all and or not has failed is above below at up x otherwise critical'.split(' ')];

export interface Name {
  readonly name: string;
  readonly whose: Whose | undefined;
  /** Added up over all the unit's models. */
  readonly all: boolean;
}

export type Factor = DiceExpression | 'X' | Name;

export interface Term {
  readonly sign: 1 | -1;
  readonly factors: readonly { readonly factor: Factor; readonly divides: boolean }[];
}

export interface Sum {
  readonly terms: readonly Term[];
  readonly upTo?: readonly Term[];
}

export type Test = { readonly not: boolean } & (
  | { readonly has: string; readonly whose: Whose | undefined }
  | { readonly left: Sum; readonly is: Comparison; readonly right: Sum }
);

/** It holds if all the tests of any one of these do. */
export type Condition = readonly (readonly Test[])[];

export class PhraseFault extends Error {}

const ZERO: Sum = { terms: [] };

class Words {
  readonly #left: string[];

  constructor(text: string) {
    if (text.length > MOST.phrase) throw new PhraseFault(`this is too long; the limit is ${MOST.phrase} characters`);
    const spaced = text.replaceAll(/[−–]/g, '-').replaceAll('×', ' x ');
    this.#left = spaced
      .replaceAll(/(^|\s)([+-])(?=\S)/g, '$1$2 ')
      .trim()
      .split(/\s+/);
  }

  /** Takes whichever of these comes next, if any does. */
  take<Word extends string>(...offered: readonly Word[]): Word | undefined {
    const found = offered.find((each) => each.split(' ').every((word, at) => this.#left[at]?.toLowerCase() === word));
    if (found) this.#left.splice(0, found.split(' ').length);
    return found;
  }

  #factor(): Factor {
    if (this.take('x')) return 'X';
    const [whose, all] = [this.take(...WHOSE), this.take('all') !== undefined];
    const word = this.#left.shift();
    if (!word) throw new PhraseFault('this ends too soon: expected a number, dice or a name');
    const figure = whose || all ? undefined : parseDice(word.replace(/\+$/, ''));
    if (figure) return figure;
    if (/^\p{L}[\p{L}\d_-]*$/u.test(word)) return { name: plainKey(word), whose, all };
    throw new PhraseFault(`expected a number, dice or a name, not ${quoted(word)}; put spaces round + - x and /`);
  }

  #terms(): Term[] {
    const terms: Term[] = [];
    for (let sign = this.take('+', '-') ?? '+'; sign; sign = this.take('+', '-')!) {
      const factors: Term['factors'][number][] = [];
      for (let by: string | undefined = 'x'; by; by = this.take('x', '/'))
        factors.push({ factor: this.#factor(), divides: by === '/' });
      terms.push({ sign: sign === '-' ? -1 : 1, factors });
    }
    return terms;
  }

  sum(): Sum {
    const terms = this.#terms();
    return this.take('up to') ? { terms, upTo: this.#terms() } : { terms };
  }

  #test(): Test {
    const not = this.take('not') !== undefined;
    const has = this.take('has', ...WHOSE.map((whose) => `${whose} has`));
    if (has) {
      const end = this.#left.findIndex((word) => word === 'and' || word === 'or');
      const whose = WHOSE.find((each) => has.startsWith(each));
      return { not, whose, has: this.#left.splice(0, end < 0 ? Infinity : end).join(' ') };
    }
    if (this.take('failed')) return { not, left: this.sum(), is: 'is', right: ZERO };
    const [left, is] = [this.sum(), this.take(...COMPARISONS)];
    return is ? { not, left, is, right: this.sum() } : { not, left, is: 'above', right: ZERO };
  }

  condition(): Condition {
    const any: Test[][] = [];
    do {
      const tests: Test[] = [];
      do tests.push(this.#test());
      while (this.take('and'));
      any.push(tests);
    } while (this.take('or'));
    return any;
  }

  end(expected: readonly string[]): void {
    const [word] = this.#left;
    if (word !== undefined) throw new PhraseFault(`cannot read ${quoted(word)} here; ${suggestion(word, expected)}`);
  }
}

const SIGNS = ['+', '-', 'x', '/', 'up to'];
const MOST_KEPT = 5000;

function reader<Phrase>(read: (words: Words) => Phrase, expected: readonly string[]): (text: string) => Phrase {
  const known = new Map<string, Phrase>();
  return (text) => {
    let phrase = known.get(text);
    if (phrase) return phrase;
    const words = new Words(text);
    phrase = read(words);
    words.end(expected);
    if (known.size > MOST_KEPT) known.clear();
    known.set(text, phrase);
    return phrase;
  };
}

/** These throw a `PhraseFault`. */
export const parseSum = reader((words) => words.sum(), SIGNS);
export const parseCondition = reader((words) => words.condition(), [...COMPARISONS, 'and', 'or', ...SIGNS]);

/** `X or more` as its value and its direction. */
export function parseRange(text: string): { readonly value: string; readonly more: boolean } | undefined {
  const words = text.trim().split(/\s+/);
  const way = words.slice(-2).join(' ').toLowerCase();
  if (way !== 'or more' && way !== 'or less') return undefined;
  return { value: words.slice(0, -2).join(' '), more: way === 'or more' };
}

export const factorsOf = ({ terms, upTo = [] }: Sum): Factor[] =>
  [...terms, ...upTo].flatMap(({ factors }) => factors.map(({ factor }) => factor));

export const isName = (factor: Factor | undefined): factor is Name => typeof factor === 'object' && 'name' in factor;

/** The name that is all there is to a sum, if one is. */
export function loneName({ terms, upTo }: Sum): Name | undefined {
  const factors = terms.length === 1 && !upTo ? terms[0]!.factors : undefined;
  const factor = factors?.length === 1 ? factors[0]!.factor : undefined;
  return isName(factor) ? factor : undefined;
}
