import type { Ruleset } from '../engine/ruleset.ts';

/** Pieces of work that can be done in any order, and about what share of the whole is done once they are. */
interface Round<Piece> {
  readonly pieces: readonly Piece[];
  readonly upTo: number;
}

/** Asks for a round of work, is given its results, and so on until it has its answer. */
export type Steps<Result, Piece = unknown, Done = unknown> = Generator<Round<Piece>, Result, readonly Done[]>;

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
  while (!step.done) step = steps.next(step.value.pieces.map(work));
  return step.value;
}

/** The same, with each round's pieces handed out at once. `tell` hears what share of the whole is done. */
export async function shareOut<Result>(
  steps: Steps<Result>,
  work: (piece: unknown) => Promise<unknown>,
  tell: (share: number) => void,
): Promise<Result> {
  let [step, share] = [steps.next([]), 0];
  while (!step.done) {
    const { pieces, upTo } = step.value;
    // A row is never shown as whole before it is, nor as going backwards.
    const each = Math.max(0, Math.min(upTo, 0.99) - share) / pieces.length;
    const results = pieces.map((piece) => work(piece).then((result) => (tell((share += each)), result)));
    step = steps.next(await Promise.all(results));
  }
  return step.value;
}

/** Two lots of steps, with their rounds side by side, so that neither leaves workers idle. */
export function* together<Result, Piece, Done>(
  ...both: [Steps<Result, Piece, Done>, Steps<Result, Piece, Done>]
): Steps<[Result, Result], Piece, Done> {
  let [a, b] = [both[0].next([]), both[1].next([])];
  while (!a.done || !b.done) {
    const [first, second] = [a, b].map((step) => (step.done ? { pieces: [], upTo: 1 } : step.value));
    const results = yield { pieces: [...first!.pieces, ...second!.pieces], upTo: (first!.upTo + second!.upTo) / 2 };
    if (!a.done) a = both[0].next(results.slice(0, first!.pieces.length));
    if (!b.done) b = both[1].next(results.slice(first!.pieces.length));
  }
  return [a.value, b.value];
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
  /** @internal How many rows are done already, and so left out. */
  readonly from?: number;
}

const BREATH_MS = 50;

/** Every row in order, on this thread. It pauses now and then, so that a message to stop can arrive. */
export async function* rowsOf<Row>(plan: Plan<Row>, options: RunOptions = {}): AsyncGenerator<Row> {
  const { signal, onProgress, from = 0 } = options;
  const progressAt = pace(plan.count, from);
  let breathed = performance.now();
  const breathe = async (done: number) => {
    if (performance.now() - breathed > BREATH_MS) {
      onProgress?.(progressAt(done));
      await new Promise((resolve) => setTimeout(resolve));
      breathed = performance.now();
    }
    signal?.throwIfAborted();
  };
  const inPieces = (split: NonNullable<typeof plan.split>, index: number) => {
    let [turn, share]: [Promise<unknown>, number] = [Promise.resolve(), 0];
    const inTurn = (piece: unknown) => (turn = turn.then(() => breathe(index + share)).then(() => split.piece(piece)));
    return shareOut(split.steps(index), inTurn, (done) => (share = done));
  };
  for (let index = from; index < plan.count; index++) {
    await breathe(index);
    yield plan.split ? await inPieces(plan.split, index) : plan.row(index);
  }
  onProgress?.(progressAt(plan.count));
}
