import { InputError } from '../engine/errors.ts';
import { grouped, LIMITS } from '../engine/limits.ts';
import { quoted } from '../engine/wording.ts';

export const tooLarge = (file: string | undefined, limit: number, what = 'this is'): InputError =>
  new InputError([{ file, message: `${what} too large; the limit is ${grouped(limit / 1e6)} MB` }]);

export const tooDeep = (file: string | undefined): InputError =>
  new InputError([{ file, message: `this is nested too deeply; the limit is ${LIMITS.nesting} levels` }]);

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= LIMITS.nesting || Object.values(value).some((each) => isTooDeep(each, depth + 1));
}

/** Refuses what a later release wrote, before its new keys can be taken for mistakes. */
export function checkVersion(version: unknown, newest: number, key = 'version'): void {
  if (Number(version) <= newest || Number.isNaN(Number(version))) return;
  const message = `this is ${key} ${quoted(version)}, which needs a newer Affray; this one reads ${key} ${newest}`;
  throw new InputError([{ path: [key], message }]);
}
