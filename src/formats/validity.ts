import type { KeyPath, Problem } from '../engine/errors.ts';
import { plainKey } from '../engine/wording.ts';

/** Whether the value at a path was read without fault, so that it can be checked against others. */
export type IsValid = (...path: KeyPath) => boolean;

const keyOf = (path: KeyPath) => path.map((key) => (typeof key === 'string' ? plainKey(key) : key)).join('\n');

/** Goes by the problems found so far. A misspelt key spoils the one that it was most likely meant for. */
export function validityFrom(problems: readonly Problem[]): IsValid {
  if (problems.length === 0) return () => true;
  const paths = problems.flatMap(({ path = [], message }) => {
    const [, meant] = /^unknown key .*; did you mean "([^"]+)"/s.exec(message) ?? [];
    return meant ? [path, [...path.slice(0, -1), meant]] : [path];
  });
  const above = (path: KeyPath) => path.map((_, index) => keyOf(path.slice(0, index + 1)));
  const [faulty, holding] = [new Set(paths.map(keyOf)), new Set(paths.flatMap(above))];
  return (...path) => !holding.has(keyOf(path)) && !above(path).some((key) => faulty.has(key));
}
