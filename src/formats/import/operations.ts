// What each type of modifier does to a value.
import type { Tag } from './tree.ts';

export const MOST_TEXT = 100_000;

interface Operation {
  /** New Recruit applies modifiers by this step, and only then in the order listed. */
  readonly step: number;
  /** The value afterwards, or nothing if the modifier makes no sense on it. */
  readonly change: (value: string, modifier: Tag, times: number) => string | undefined;
}

const isEmpty = (value: string) => /^-?$/.test(value);

/** Rewrites the match at a modifier's `position`, counted from 1 or back from -1; or else every match. */
function rewritten(parts: readonly string[], modifier: Tag, rewrite: (match: string) => string): string | undefined {
  const [position, matches] = [Number(modifier.get('position')), (parts.length - 1) / 2];
  if (!Number.isInteger(position)) return undefined;
  const wanted = position < 0 ? matches + position + 1 : position;
  const isWanted = (index: number) => index % 2 === 1 && (position === 0 || (index + 1) / 2 === wanted);
  return parts.map((part, index) => (isWanted(index) ? rewrite(part) : part)).join('');
}

/** Arithmetic keeps what is round the figure: 4+ becomes 3+, and 2D8 becomes 3D8. */
const arithmetic = (step: number, work: (value: number, by: number, times: number) => number): Operation => ({
  step,
  change(written, modifier, times) {
    const [value, by] = [isEmpty(written) ? '0' : written, Number(modifier.get('value') || Number.NaN)];
    const parts = Number(modifier.get('position'))
      ? value.split(/((?:^-)?\d+(?:\.\d+)?)/)
      : /^()(-?\d+(?:\.\d+)?)(\D*|d\d+)$/i.exec(value)?.slice(1);
    const result = (figure: string) => String(Number(work(Number(figure), by, times).toFixed(6)));
    const after = parts && rewritten(parts, modifier, result);
    return after && !/NaN|Infinity/.test(after) ? after : undefined;
  },
});

const joining = (join: (value: string, added: string, between: string) => string): Operation => ({
  step: 2,
  change(value, modifier, times) {
    const [added, unless] = [modifier.get('value'), modifier.get('skipIfPresent')];
    const between = modifier.keys.includes('join') ? modifier.written('join') : ' ';
    const isPresent = (text: string) => !/^(false)?$/.test(unless) && text.includes(unless === 'true' ? added : unless);
    let text = value;
    for (let time = 0; time < Math.min(times, MOST_TEXT) && text.length <= MOST_TEXT && !isPresent(text); time++)
      text = isEmpty(text) ? added.replace(/^, *|, *$/g, '') : join(text, added, between);
    return text;
  },
});

function replace(value: string, modifier: Tag): string | undefined {
  const [sought, by] = [modifier.written('arg'), modifier.written('value')];
  if (!sought) return value || by;
  const parts = value.split(sought).flatMap((part, index) => (index > 0 ? [sought, part] : part));
  return parts.length * by.length > 2 * MOST_TEXT ? undefined : rewritten(parts, modifier, () => by);
}

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map<string, Operation>([
  ['set', { step: 1, change: (_, modifier) => modifier.get('value') }],
  ['append', joining((value, added, between) => value + between + added)],
  ['prepend', joining((value, added, between) => added + between + value)],
  ['increment', arithmetic(3, (value, by, times) => value + by * times)],
  ['decrement', arithmetic(3, (value, by, times) => value - by * times)],
  ['multiply', arithmetic(3, (value, by, times) => value * by ** times)],
  ['divide', arithmetic(3, (value, by, times) => value / by ** times)],
  ['modulo', arithmetic(3, (value, by) => value % by)],
  ['power', arithmetic(3, (value, by, times) => value ** (by ** times))],
  ['floor', arithmetic(4, (value, by) => Math.max(value, by))],
  ['ceil', arithmetic(4, (value, by) => Math.min(value, by))],
  ['replace', { step: 5, change: replace }],
]);
