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

export function checkCounts(models: number, corners: number, about = ''): void {
  const refuse = (key: string, count: number, what: string, limit: number) =>
    new InputError([
      { path: [key], message: `there are ${about}${grouped(count)} ${what}; the limit is ${grouped(limit)}` },
    ]);
  if (models > LIMITS.models) throw refuse('units', models, 'models', LIMITS.models);
  if (corners > LIMITS.corners) throw refuse('table', corners, 'terrain corners', LIMITS.corners);
}

/**
 * Megabytes of YAML take over a second to parse, so a scenario that is plainly far past a limit is refused from its text.
 * The count is rough, and so must be half as much again as the limit; anything nearer is counted exactly once parsed.
 */
export function checkCountsInText(text: string): void {
  const sections = text.split(/^(?=[a-z])/im, 100);
  const count = (key: RegExp, pattern: RegExp, limit: number) => {
    const found =
      sections
        .find((each) => key.test(each))
        ?.replaceAll(/#.*/g, '')
        .match(pattern)?.length ?? 0;
    return found > 1.5 * limit ? found : 0;
  };
  const corners = count(/^table:/i, /\[ ?-?[\d.]{1,20}, ?-?[\d.]{1,20} ?\]|- - -?\d/g, LIMITS.corners);
  checkCounts(count(/^units:/i, /\bside: /g, LIMITS.models), corners, 'about ');
}
