import { type Count, facesForCount, facesForTotal } from '../../dice/counting.ts';
import { listFaces, needs } from '../../dice/describe.ts';
import { facesOf } from '../../dice/expression.ts';
import type { Faces } from '../../dice/stage.ts';
import { InputError } from '../errors.ts';
import type { Choice } from '../referee.ts';
import { same } from '../same.ts';
import { plural } from '../wording.ts';
import { type DiceCall, groupsOf } from './dice-call.ts';
import type { Ruling } from './playing.ts';

/** Real dice, as their faces, or as the count of successes (the total, for dice that are added up). */
export type Thrown = Faces | Count;

export interface RollEntry {
  readonly roll: string;
  readonly rule: string;
  readonly unit: string;
  readonly dice: number;
  readonly sides: number;
  readonly needs?: string;
  /** Re-rolled or added dice, and not a stage's first throw. */
  readonly extra?: true;
  readonly thrown: Thrown;
  /** What it showed before each correction, oldest first. */
  readonly was?: readonly Thrown[];
}

export interface ChoiceEntry {
  readonly choice: string;
  readonly rule: string;
  readonly side: string;
  readonly answer: unknown;
  /** Answered by the default policy, with nobody asked. */
  readonly routine?: true;
}

export interface Fiat {
  readonly unit: string;
  readonly state: Readonly<Record<string, unknown>>;
  readonly reason: string;
}

/** A game is its scenario plus these, in order. */
export type TapeEntry = RollEntry | ChoiceEntry | { readonly ruling: Ruling } | { readonly fiat: Fiat };

/** An entry that a correction has set aside, or a roll that was undone. */
export type Spare = TapeEntry & {
  /** It was not the first that its unit or side made in its step. */
  readonly follows?: true;
  /** How many of the scenario's fights or actions had begun. */
  readonly part?: number;
  /** For a roll that was undone, how many rolls came before it. */
  readonly undone?: number;
};

/** The tape holds something other than what the rules ask for next. */
export class TapeMismatch extends Error {
  readonly entry: number;

  constructor(entry: number, message: string, cause?: Error) {
    super(message, { cause });
    this.entry = entry;
  }
}

export function rollEntry(call: DiceCall, thrown: Thrown, was?: readonly Thrown[]): RollEntry {
  const { name, rule, by, handful, stage } = call;
  return {
    roll: name,
    rule,
    unit: by.name,
    dice: handful.count,
    sides: handful.sides,
    ...(stage && { needs: needs(stage) }),
    ...(stage && call.cause !== undefined && { extra: true }),
    thrown,
    ...(was && { was }),
  };
}

/** A roll with other faces, which remembers those that it had. */
export function corrected(entry: RollEntry, thrown: Thrown): RollEntry {
  if (same(entry.thrown, thrown)) return entry;
  return { ...entry, thrown, was: [...(entry.was ?? []), entry.thrown] };
}

export function choiceEntry({ name, rule, side }: Choice, answer: unknown, routine: boolean): ChoiceEntry {
  return { choice: name, rule, side, answer, ...(routine && { routine }) };
}

export const isCount = (thrown: Thrown): thrown is Count => !Array.isArray(thrown);

export const describeThrown = (thrown: Thrown): string =>
  isCount(thrown) ? `a count of ${thrown.count}` : thrown.join(' ');

/** Which roll or choice an entry is, whatever came of it. */
export function identityOf(entry: TapeEntry): string | undefined {
  if ('roll' in entry) return `the ${entry.extra ? 'further ' : ''}${entry.roll} roll of ${entry.unit}`;
  return 'choice' in entry ? `the ${entry.choice} choice of ${entry.side}` : undefined;
}

/** Faces stand whatever the dice need, but a count only holds for the same need. */
export function stillApplies(entry: RollEntry, call: DiceCall): boolean {
  const asked = rollEntry(call, entry.thrown);
  const sameDice = identityOf(entry) === identityOf(asked) && entry.dice === asked.dice && entry.sides === asked.sides;
  return sameDice && (!isCount(entry.thrown) || entry.needs === asked.needs);
}

/** The faces of a throw, or faces that mean the same as its count. Throws if the dice could not have fallen so. */
export function facesThrown(call: DiceCall, thrown: Thrown): Faces {
  const { handful } = call;
  if (!isCount(thrown)) {
    const possible = [...new Set(facesOf(handful))];
    const wrong = thrown.findIndex((face) => !possible.includes(face));
    const shows = handful.faces ? listFaces(possible) : `1 to ${handful.sides}`;
    if (wrong >= 0) throw new InputError(`${String(thrown[wrong])} is not a face of this die, which shows ${shows}`);
    if (thrown.length !== handful.count)
      throw new InputError(`expected ${plural(handful.count, 'face')}, not ${thrown.length}`);
    return thrown;
  }
  if (call.apart) throw new InputError('give the face of each die');
  const groups = groupsOf(call);
  const missing = groups?.special.find(({ faces }) => thrown.showing?.[String(faces[0])] === undefined);
  if (missing) throw new InputError(`say too how many dice show ${listFaces(missing.faces)}`);
  const faces = groups ? facesForCount(handful.count, groups, thrown) : facesForTotal(handful, thrown.count);
  if (faces) return faces;
  throw new InputError(
    `${plural(handful.count, 'die', 'dice')} cannot give that ${groups ? 'count' : 'total'} (${thrown.count})`,
  );
}

/** Checks an answer to a choice, and gives it in its tidy form. */
export function vetAnswer<Answer>(choice: Choice<Answer>, answer: unknown): Answer {
  if (choice.vet) return choice.vet(answer);
  const options = choice.options?.() ?? [];
  const given = JSON.stringify(answer);
  const option = options.find((each) => JSON.stringify(each.answer) === given);
  if (option) return option.answer;
  throw new InputError(
    `${given} is not on offer; expected one of: ${options.map((each) => JSON.stringify(each.answer)).join(', ')}`,
  );
}
