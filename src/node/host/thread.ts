// What each of the host's worker threads runs. A job brings its whole game, so any thread can do it.
import { parentPort } from 'node:worker_threads';
import type { HostedGame, Move } from '../../table/hosting.ts';
import { digest } from '../fingerprint.ts';
import { HostReferee } from './referee.ts';
import { type Refused, refusedFor } from './refusals.ts';

export type Job = { readonly id: string; readonly secret: string; readonly side: string } & (
  | { readonly save: string }
  | { readonly game: HostedGame; readonly move: Move }
);

export type Verdict = { readonly game: HostedGame } | Refused;

const MOST_HELD = 200;

/** The games last played here, latest last, which spares playing each again from its start. */
const held = new Map<string, { readonly at: string; readonly referee: HostReferee }>();

const markOf = ({ save, seats }: HostedGame) => digest(JSON.stringify(seats) + save);

function hold(id: string, referee: HostReferee, game: HostedGame): HostedGame {
  held.set(id, { at: markOf(game), referee });
  if (held.size > MOST_HELD) held.delete(held.keys().next().value!);
  return game;
}

function work(job: Job): HostedGame {
  const { id, secret, side } = job;
  if ('save' in job) return hold(id, ...HostReferee.begin(secret, job.save, side));
  const known = held.get(id);
  held.delete(id);
  const referee = known?.at === markOf(job.game) ? known.referee : HostReferee.resume(secret, job.game);
  try {
    return hold(id, referee, referee.make(job.game, side, job.move));
  } catch (error) {
    // It is used again only if the refusal has left it as it was.
    hold(id, referee, referee.hosted(job.game.revision));
    throw error;
  }
}

parentPort!.on('message', (job: Job) => {
  let verdict: Verdict;
  try {
    verdict = { game: work(job) };
  } catch (error) {
    verdict = refusedFor(error);
  }
  parentPort!.postMessage(verdict);
});
