import type { UnitText } from '../engine/scenario/scenario.ts';
import { printable } from '../report/plain-text.ts';
import { warningsKey } from '../report/warnings.ts';

export const EXIT = { done: 0, refused: 1, wrong: 2 } as const;

export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Progress and warnings, which never mix with an answer. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Begins an answer with any warnings about its units: at once for people, and as its first key for JSON. */
export function beginAnswer(json: boolean | undefined, units: readonly UnitText[]): { warnings?: string[] } {
  const head = warningsKey(units);
  if (!json) for (const warning of head.warnings ?? []) say(`${warning}\n`);
  return head;
}

/** One JSON value with `--json`, and otherwise text for people. */
export function report(json: boolean | undefined, value: unknown, text: () => string): void {
  if (json) process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
  else say(text());
}
