import { printable } from '../report/plain-text.ts';

export const EXIT = { done: 0, refused: 1, wrong: 2 } as const;

export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Progress and warnings, which never mix with an answer. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** One JSON value with `--json`, and otherwise text for people. */
export function report(json: boolean | undefined, value: unknown, text: () => string): void {
  if (json) process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
  else say(text());
}
