import { Thread } from '../work/thread.ts';
import type { jobs as forecastJobs } from './forecasts.thread.ts';
import forecastsUrl from './forecasts.thread.ts?thread';
import type { jobs } from './table-game.thread.ts';
import tableGameUrl from './table-game.thread.ts?thread';

export const referee = new Thread<typeof jobs>(tableGameUrl);
const forecaster = new Thread<typeof forecastJobs>(forecastsUrl);

let followed: string | undefined;

/** The worker that finds odds, brought up to this point in the game. */
export function forecasterAt({ save }: { readonly save: string }): typeof forecaster {
  if (followed !== save) forecaster.run('follow', (followed = save)).catch(() => (followed = undefined));
  return forecaster;
}
