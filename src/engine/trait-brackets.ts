import { lowest, parseDice } from '../dice/expression.ts';
import type { TraitRule } from './traits.ts';

/** The keys of an effect that take dice. */
const ROLLED = ['multiply', 'bonus', 'add', 'set', 'inflict'];
/** Those in which X is no figure. */
const NAMING = ['against', 'weapon', 'to', 'near'];

/** What a trait needs in its brackets. For a user's own, that follows from where its effects use X. */
export function figureTaken({ rule, takes, cost, uses: times, effects = [] }: TraitRule): TraitRule['takes'] {
  if (rule !== undefined) return takes;
  const uses = [...effects, { cost, times }].flatMap((effect) =>
    Object.entries(effect).flatMap(([key, value]) =>
      !NAMING.includes(key) && /\bX\b/.test(JSON.stringify(value ?? 0)) ? [ROLLED.includes(key)] : [],
    ),
  );
  if (uses.length === 0) return undefined;
  return uses.every(Boolean) && takes !== 'number' ? 'dice' : 'number';
}

/** The figure of `6+` or `3"`. */
export const figureIn = (value: string) => value.replace(/\s*(\+|["”″]|in|inches)$/i, '');

/** What is wrong with this in a trait's brackets, if anything. A user's own that has no use for it may have anything there. */
export function bracketFault(is: TraitRule, value: string | undefined): string | undefined {
  const [takes, own] = [figureTaken(is), is.rule === undefined];
  if (!takes)
    return own || is.worded || is['no-bearing'] || value === undefined
      ? undefined
      : `${is.name} takes nothing in brackets`;
  const figure = parseDice(figureIn(value ?? ''));
  if (figure && lowest(figure) >= 0 && figure.plus <= 1000 && (takes === 'dice' || figure.handfuls.length === 0))
    return undefined;
  return `${is.name} needs ${takes === 'dice' ? 'a number or dice' : 'a whole number'} in brackets, as in "${is.name} (2)"`;
}
