import type { Ruleset } from 'affray';
import { type Result, Thread } from '../work/thread.ts';
import type { jobs } from './odds.thread.ts';
import url from './odds.thread.ts?thread';

export const solver = new Thread<typeof jobs>(url);

export type Answer = Result<typeof jobs.odds> & { readonly ruleset: Ruleset };
