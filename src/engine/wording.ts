import { closestMatch } from 'leven';

/** As in "1 model" and "2 models". */
export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** The words that agree with a unit: "Knight reaches", but "Reavers reach". */
export const agree = (card: { readonly models: readonly unknown[] }, one: string, many: string): string =>
  card.models.length === 1 ? one : many;

/** As in "a, b and c". */
export function listed(items: readonly string[], last = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');
}

/** A distance to two places. One that only just misses a whole number says so, as a rule may turn on it. */
export function inchesOf(inches: number): string {
  const shown = Number(inches.toFixed(2)) + 0;
  const words = plural(shown, 'inch', 'inches');
  if (!Number.isInteger(shown) || Number(inches.toFixed(5)) === shown) return words;
  return shown === 0 ? 'less than 0.01 inches' : `just ${inches > shown ? 'over' : 'under'} ${words}`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `double-move` as "Double move". */
export function titleOf(key: string): string {
  return capital(key.replaceAll('-', ' '));
}

/** A chance as a percentage that is never rounded to certainty, nor to none. */
export function percent(chance: number, places = 1): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  const shown = (chance * 100).toFixed(places);
  const least = places === 0 ? '1' : `0.${'1'.padStart(places, '0')}`;
  if (Number(shown) === 0) return `<${least}%`;
  return Number(shown) === 100 ? `>${(100 - Number(least)).toFixed(places)}%` : `${shown}%`;
}

/** A user's own words, short enough for a message. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'a set of keys';
  const text = String(value);
  return typeof value === 'string' ? `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"` : text;
}

/** The end of an error message: the nearest valid word, and the rest if they are few. */
export function suggestion(word: string, valid: readonly string[]): string {
  const lower = valid.map((each) => each.toLowerCase());
  const nearest = valid[lower.indexOf(closestMatch(word.slice(0, 80).toLowerCase(), lower) ?? '')];
  if (nearest === undefined) return 'none is allowed here';
  return `did you mean "${nearest}"?${valid.length > 1 && valid.length <= 16 ? ` (one of: ${valid.join(', ')})` : ''}`;
}

/** A name as people type it: in any case, and with either kind of apostrophe. */
export const nameKey = (name: string): string => plainKey(name).replaceAll('’', "'");

const ALREADY_PLAIN = /^(?!.*(?:defense|armor))[a-z]+(?:-[a-z]+)*$/;

/** The same few names are looked up again and again. */
const plainKeys = new Map<string, string>();
const [MOST_KEPT, LONGEST_KEPT] = [5000, 100];

/** A key or name without its accidents of case, spacing and spelling. */
export function plainKey(key: string): string {
  let plain = plainKeys.get(key);
  if (plain !== undefined) return plain;
  plain = ALREADY_PLAIN.test(key) ? key : madePlain(key);
  if (plainKeys.size >= MOST_KEPT) plainKeys.clear();
  if (key.length <= LONGEST_KEPT) plainKeys.set(key, plain);
  return plain;
}

function madePlain(key: string): string {
  const words = key
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .split(/[\s_-]+/);
  return words
    .join('-')
    .replaceAll('defense', 'defence')
    .replaceAll(/armor(?!y)/g, 'armour');
}
