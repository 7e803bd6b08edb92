import { type Result, Thread } from '../work/thread.ts';
import type { jobs } from './referee.thread.ts';
import url from './referee.thread.ts?thread';

export const referee = new Thread<typeof jobs>(url);
/** The odds have a thread of their own, so that the next roll never waits for them. */
export const bookmaker = new Thread<typeof jobs>(url);

export type View = Result<typeof jobs.view>;
