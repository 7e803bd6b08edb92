import type { Ruleset, RuleText } from '../engine/ruleset.ts';
import { plainKey } from '../engine/wording.ts';

/** Whether a rule has all these words, in its id, its text or the names of the traits that it gives. */
export function mentioning(
  { traits }: Ruleset,
  words: string,
): (rule: Pick<RuleText, 'id' | 'text'> & { name?: string }) => boolean {
  const terms = words.split(/\s+/).filter(Boolean).map(plainKey);
  return ({ id, text, name: special }) => {
    const given = special ? [] : traits.flatMap(({ name, rule }) => (rule === id ? name : []));
    const all = plainKey([id, text, ...given].join(' '));
    return terms.every((term) => all.includes(term));
  };
}
