import { plainKey } from './wording.ts';

const wordsIn = (text: string) =>
  ` ${plainKey(text)
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => word.replace(/ves$/, 'f').replace(/men$/, 'man').replace(/ies$/, 'y').replace(/s$/, ''))
    .join(' ')
    .trim()} `;

/** Whether a name has all the words of a kind in a row, in the singular or the plural: a Hill Troll is one of the Trolls. */
export const isOfKind = (name: string, kind: string): boolean => wordsIn(name).includes(wordsIn(kind));

/** The kinds that a trait's brackets list, as in "Scouts & Beasts (all types) only". */
export const kindsIn = (words: string): string[] =>
  words
    .replaceAll(/\(.*?\)|\b(only|models?)\b/gi, '')
    .split(/[,&/]|\b(?:and|or)\b/i)
    .flatMap((kind) => kind.trim() || []);
