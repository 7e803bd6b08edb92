import { stemmer } from 'stemmer';
import type { Ruleset, RuleText } from '../engine/ruleset.ts';
import { plainKey } from '../engine/wording.ts';

const stemsIn = (text: string) => Array.from(text.matchAll(/\p{L}+|\d+/gu), ([word]) => stemmer(word)).join(' ');

/** Whether a rule has all these words, in any of their forms, in its id, its text or the names of the traits that it gives. */
export function mentioning(
  { traits }: Ruleset,
  words: string,
): (rule: Pick<RuleText, 'id' | 'text'> & { name?: string }) => boolean {
  const terms = words.split(/\s+/).filter(Boolean).map(plainKey);
  return ({ id, text, name: special }) => {
    const given = special ? [] : traits.flatMap(({ name, rule }) => (rule === id ? name : []));
    const all = plainKey([id, text, ...given].join(' '));
    const stems = ` ${stemsIn(all)} `;
    return terms.every((term) => all.includes(term) || stems.includes(` ${stemsIn(term)} `));
  };
}
