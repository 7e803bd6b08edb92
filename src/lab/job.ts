import type { Ruleset } from '../engine/ruleset.ts';

/** Asks for some pieces of work, is given their results, and so on until it has its answer. */
export type Steps<Result, Piece = unknown, Done = unknown> = Generator<readonly Piece[], Result, readonly Done[]>;

/**
 * Numbered rows of plain JSON. Each depends only on the job and its number, never on which were worked out before it.
 * That is what lets any number of workers share them, and a run resume.
 */
export interface Plan<Row = unknown> {
  readonly count: number;
  row(index: number): Row;
  /** Where the rows are too few to keep the workers busy: the same rows, by way of pieces that can be shared out. */
  readonly split?: {
    steps(index: number): Steps<Row>;
    piece(piece: unknown): unknown;
  };
}

/** A kind of job. Its `spec` is plain JSON that may have come from another machine, and it throws if that is wrong. */
export type Task<Spec = never, Row = unknown> = (spec: Spec, rulesets: readonly Ruleset[]) => Plan<Row>;

/** Runs steps to their end, one piece after another. */
export function stepThrough<Result, Piece, Done>(
  steps: Steps<Result, Piece, Done>,
  work: (piece: Piece) => Done,
): Result {
  let step = steps.next([]);
  while (!step.done) step = steps.next(step.value.map(work));
  return step.value;
}

export interface Progress {
  /** Rows finished. A row under way may count for a fraction. */
  readonly done: number;
  readonly count: number;
  /** Unknown until some work is done. */
  readonly secondsLeft: number | undefined;
}

/** Turns rows done into progress, at the pace since it was made. `from` rows were done before that. */
export function pace(count: number, from = 0): (done: number) => Progress {
  const began = performance.now();
  return (done) => {
    const seconds = (performance.now() - began) / 1000;
    return { done, count, secondsLeft: done > from ? (seconds * (count - done)) / (done - from) : undefined };
  };
}

export interface RunOptions {
  /** Stops the run, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const BREATH_MS = 50;

/** Every row in order, on this thread. It pauses now and then, so that a message to stop can arrive. */
export async function* rowsOf<Row>(plan: Plan<Row>, { signal, onProgress }: RunOptions = {}): AsyncGenerator<Row> {
  const progressAt = pace(plan.count);
  let breathed = performance.now();
  const breathe = async (done: number) => {
    if (performance.now() - breathed > BREATH_MS) {
      onProgress?.(progressAt(done));
      await new Promise((resolve) => setTimeout(resolve));
      breathed = performance.now();
    }
    signal?.throwIfAborted();
  };
  const inPieces = async (split: NonNullable<typeof plan.split>, index: number) => {
    const steps = split.steps(index);
    let step = steps.next([]);
    while (!step.done) {
      const results: unknown[] = [];
      for (const piece of step.value) {
        await breathe(index);
        results.push(split.piece(piece));
      }
      step = steps.next(results);
    }
    return step.value;
  };
  for (let index = 0; index < plan.count; index++) {
    await breathe(index);
    yield plan.split ? await inPieces(plan.split, index) : plan.row(index);
  }
  onProgress?.(progressAt(plan.count));
}
