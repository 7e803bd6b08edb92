import { availableParallelism } from 'node:os';
import { InputError } from '../../engine/errors.ts';
import { HOST_LIMITS, type HostedGame } from '../../table/hosting.ts';
import { Lane, type LaneOptions } from './lane.ts';
import { errorFor } from './refusals.ts';
import type { Job } from './thread.ts';

/**
 * Quickest first. Work is counted, so that a busy machine makes no game look costly. The middle lane keeps a large
 * battle from waiting behind moves that never end.
 */
const LANES: readonly LaneOptions[] = [
  { threads: Math.min(4, availableParallelism()), move: 1_500_000, replay: 4_000_000, seconds: 5, waitsForHome: true },
  { threads: 2, move: 30_000_000, replay: 60_000_000, seconds: Infinity },
  { threads: 4, move: Infinity, replay: Infinity, seconds: Infinity },
];

/** A game may have been costly only once. */
const COSTLY_FOR_MS = 60_000;

/** The rules run here, and never beside the sockets. A job that is too much for one lane begins again in the next. */
export class RefereeThreads {
  readonly #lanes: readonly Lane[];
  /** The lane that each game goes straight to, if it has been too much for the first. */
  readonly #costly = new Map<string, { readonly lane: number; readonly timer: NodeJS.Timeout }>();
  readonly #seconds: number;

  constructor(seconds: number = HOST_LIMITS.moveSeconds) {
    this.#seconds = seconds;
    this.#lanes = LANES.map((lane) => new Lane({ ...lane, seconds: Math.min(lane.seconds, seconds) }));
  }

  async run(job: Job): Promise<HostedGame> {
    for (let lane = this.#costly.get(job.id)?.lane ?? 0; lane < this.#lanes.length; lane++) {
      const verdict = await this.#lanes[lane]!.run(job);
      if (verdict && 'game' in verdict) return verdict.game;
      if (verdict) throw errorFor(verdict);
      this.#sendTo(Math.min(lane + 1, this.#lanes.length - 1), job.id);
    }
    throw new InputError(`that takes the rules too long; the limit is ${this.#seconds} seconds for one move`);
  }

  #sendTo(lane: number, id: string): void {
    clearTimeout(this.#costly.get(id)?.timer);
    this.#costly.set(id, { lane, timer: setTimeout(() => this.#costly.delete(id), COSTLY_FOR_MS).unref() });
  }

  async close(): Promise<void> {
    await Promise.all(this.#lanes.map((lane) => lane.close()));
  }
}
