import type { FaceGroup } from '../../dice/counting.ts';
import { needs } from '../../dice/describe.ts';
import { facesOf } from '../../dice/expression.ts';
import type { Faces } from '../../dice/stage.ts';
import type { Choice, Option } from '../referee.ts';
import { describeCall, type DiceCall, groupsOf } from './dice-call.ts';
import { vetAnswer } from './tape.ts';

export interface WaitingForRoll {
  readonly kind: 'roll';
  readonly name: string;
  readonly rule: string;
  readonly side: string;
  readonly unit: string;
  readonly dice: number;
  /** What one die can show. */
  readonly faces: Faces;
  readonly needs: string | undefined;
  /** Whose roll it is and what is needed, in words. */
  readonly text: string;
  /** What a count stands for, where the faces are not given; `nothing`, where they must be. */
  readonly counts: 'successes' | 'total' | 'nothing';
  /** The faces that a count must also report. */
  readonly special: readonly FaceGroup[];
}

export interface WaitingForChoice {
  readonly kind: 'choice';
  readonly name: string;
  readonly rule: string;
  readonly side: string;
  readonly text: string;
  /** Whether answers other than the options are allowed. */
  readonly open: boolean;
  readonly routine: boolean;
  /** The unit that is to be moved, where the answer is its paths. */
  readonly moves: Choice['moves'];
  /** @internal The game's own record of the table, where that has changed since the last checkpoint. */
  readonly world: unknown;
  /** Throws if this answer would be refused. Nothing is played. */
  check(answer: unknown): void;
  options(): readonly Option<unknown>[];
  /** The default policy's answer. */
  suggestion(): unknown;
  /** @internal */
  readonly tactics: Choice['tactics'];
}

/** A game always stands at a roll, a choice or the end. */
export type Waiting = WaitingForRoll | WaitingForChoice | { readonly kind: 'over'; readonly outcome: string };

export function waitingForChoice(choice: Choice): WaitingForChoice {
  const { name, rule, side, routine = false } = choice;
  return {
    kind: 'choice',
    name,
    rule,
    side,
    text: choice.prompt(),
    open: choice.vet !== undefined,
    routine,
    moves: choice.moves,
    world: choice.world,
    check: (answer) => void vetAnswer(choice, answer),
    options: () => choice.options?.() ?? [],
    suggestion: () => choice.pick(),
    tactics: choice.tactics,
  };
}

export function waitingAt(stop: DiceCall | Choice | string): Waiting {
  if (typeof stop === 'string') return { kind: 'over', outcome: stop };
  if (!('handful' in stop)) return waitingForChoice(stop);
  const { name, rule, by, handful, stage } = stop;
  return {
    kind: 'roll',
    name,
    rule,
    side: by.side,
    unit: by.name,
    dice: handful.count,
    faces: [...new Set(facesOf(handful))],
    needs: stage ? needs(stage) : 'sum' in stop ? stop.sum.needs : undefined,
    text: describeCall(stop),
    counts: stage ? 'successes' : stop.apart ? 'nothing' : 'total',
    special: groupsOf(stop)?.special ?? [],
  };
}
