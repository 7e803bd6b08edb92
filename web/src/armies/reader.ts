import { Thread } from '../work/thread.ts';
import type { jobs } from './reader.thread.ts';
import url from './reader.thread.ts?thread';

/** Reads and writes users' files, which may be large. */
export const reader = new Thread<typeof jobs>(url);
