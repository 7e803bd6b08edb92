import type { Point } from '../space/point.ts';

export type KeyPath = readonly (string | number)[];

/** One thing wrong with the input, and where it is. */
export interface Problem {
  readonly message: string;
  readonly path?: KeyPath;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export function makePath(path: KeyPath): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

export function describeProblem({ message, path = [], file, line, column }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return [place, makePath(path), message].filter(Boolean).join(': ');
}

/** The input or the call is wrong. Holds every problem that was found. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const list = typeof problems === 'string' ? [{ message: problems }] : problems;
    super(list.map(describeProblem).join('\n'));
    this.problems = list;
  }

  // Known by name, as a user's ruleset and the bundled command each hold their own copy of this class.
  static override [Symbol.hasInstance](value: unknown): value is InputError {
    return value instanceof Error && value.name === 'InputError';
  }
}

/** What is wrong with one key of a unit's state, whether a scenario or a referee gave it. */
export const wrongState = (unit: number, key: string, message: string): InputError =>
  new InputError([{ path: ['units', unit, 'state', key], message }]);

/** The line that a tape measure would lie along. */
export interface Measurement {
  readonly from: Point;
  readonly to: Point;
  /** On a hex map, hexes. */
  readonly inches: number;
}

/** The rules forbid it. Nothing has changed. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly rule: string;
  readonly reason: string;
  readonly measurement: Measurement | undefined;

  constructor(rule: string, reason: string, measurement?: Measurement) {
    // Refusals are made by the thousand while actions are sifted, and their stacks tell nobody anything.
    const frames: unknown = Reflect.get(Error, 'stackTraceLimit');
    Reflect.set(Error, 'stackTraceLimit', 0);
    super(`${reason} (${rule})`);
    Reflect.set(Error, 'stackTraceLimit', frames);
    this.rule = rule;
    this.reason = reason;
    this.measurement = measurement;
  }

  static override [Symbol.hasInstance](value: unknown): value is Refusal {
    return value instanceof Error && value.name === 'Refusal';
  }
}

/** What `attempt` gives; or nothing, if the rules refuse it or a stat that it needs was left out. */
export function ifPossible<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError || error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The refusal that `attempt` meets, if any. */
export function refusalOf(attempt: () => unknown): Refusal | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const nobodyToFight = (): InputError =>
  new InputError([{ path: ['fight'], message: 'its attacker or its defender has no models left' }]);
