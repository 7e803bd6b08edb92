// What each of the host's worker threads runs. A job brings its whole game, so any thread can do it.
import { parentPort, workerData } from 'node:worker_threads';
import { capped, spendInForce } from '../../dice/budget.ts';
import type { HostedGame, Move } from '../../table/hosting.ts';
import { digest } from '../fingerprint.ts';
import { HostReferee } from './referee.ts';
import { type Refused, refusedFor } from './refusals.ts';

export type Job = { readonly id: string; readonly secret: string; readonly side: string } & (
  | { readonly save: string }
  | { readonly game: HostedGame; readonly move: Move }
);

/** The counted work that a thread gives to one move; and to a job that must first play its game from the start. */
export interface Patience {
  readonly move: number;
  readonly replay: number;
}

/** None, for a job that needs more work than that. */
export type Verdict = { readonly game: HostedGame } | Refused | undefined;

const MOST_HELD = 200;
/** For each character of a save, which the rules do not count. */
const [WRITING_WORK, READING_WORK] = [1, 10];

const patience = workerData as Patience;

/** The games last played here, latest last, which spares playing each again from its start. */
const held = new Map<string, { readonly at: string; readonly referee: HostReferee }>();

const markOf = ({ save, seats }: HostedGame) => digest(JSON.stringify(seats) + save);

function hold(id: string, referee: HostReferee, game: HostedGame): HostedGame {
  held.set(id, { at: markOf(game), referee });
  if (held.size > MOST_HELD) held.delete(held.keys().next().value!);
  return game;
}

function take(job: Job): HostReferee | undefined {
  const known = held.get(job.id);
  held.delete(job.id);
  return 'game' in job && known?.at === markOf(job.game) ? known.referee : undefined;
}

function work(job: Job, known: HostReferee | undefined): HostedGame {
  const { id, secret, side } = job;
  spendInForce(('save' in job ? job : job.game).save.length * (known ? WRITING_WORK : READING_WORK));
  if ('save' in job) return hold(id, ...HostReferee.begin(secret, job.save, side));
  const referee = known ?? HostReferee.resume(secret, job.game);
  try {
    return hold(id, referee, referee.make(job.game, side, job.move));
  } catch (error) {
    // It is used again only if the refusal has left it as it was.
    if (!refusedFor(error).fault) hold(id, referee, referee.hosted(job.game.revision));
    throw error;
  }
}

function judge(job: Job): Verdict {
  const known = take(job);
  try {
    const game = capped(known ? patience.move : patience.replay, () => work(job, known));
    if (!game) held.delete(job.id);
    return game && { game };
  } catch (error) {
    return refusedFor(error);
  }
}

parentPort!.on('message', (job: Job) => parentPort!.postMessage(judge(job)));
