// The patterns of a system's `rosters`: words, with `*` for any words and `X` for a figure. They are no regular
// expressions, as a system may come in a link.

/** Words without their accidents of case, punctuation, number and articles. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[^\p{L}\p{N}+]+/u)
    .map((word) => word.replace(/(?<=..)s$/, ''))
    .filter((word) => !/^(an?|the|)$/.test(word));

const partsOf = (pattern: string) => pattern.split(/(\*|\bX\b)/).flatMap((part, at) => (at % 2 ? part : wordsOf(part)));

const FIGURE = /^(\d+|\d*d\d+(\+\d+)?)\+*$/;

/** If the words fit the pattern, the figure that is where it has an X; or '', if it has none. */
export function figureIn(words: readonly string[], pattern: string): string | undefined {
  // The figure so far, for each number of words that the pattern so far can cover.
  let reached: (string | undefined)[] = ['', ...words.map(() => undefined)];
  for (const part of partsOf(pattern)) {
    let earliest: string | undefined;
    reached = reached.map((figure, count, before) => {
      if (part === '*') return (earliest ??= figure);
      const [word = '', earlier] = [words[count - 1], before[count - 1]];
      if (earlier === undefined) return undefined;
      if (part === 'X') return FIGURE.test(word) ? word.replace(/\++$/, '+') : undefined;
      return word === part ? earlier : undefined;
    });
  }
  return reached.at(-1);
}

export function fitsAny(text: string, patterns: readonly string[]): boolean {
  const words = wordsOf(text);
  return patterns.some((pattern) => figureIn(words, pattern) !== undefined);
}
