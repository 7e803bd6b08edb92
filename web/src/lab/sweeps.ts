// Rows may have taken minutes, so the latest few sweeps are stored.
import { all, change, get, remove } from '../store/database.ts';
import type { StoredSweep } from '../store/records.ts';

const MOST_UNFINISHED = 5;

const isFinished = ({ rows, progress }: StoredSweep) => rows.length === progress.count;

export const keptSweep = (id: string) => get('sweeps', id).catch(() => undefined);

export async function keepSweep(sweep: StoredSweep): Promise<void> {
  // Another tab may have got further.
  await change('sweeps', sweep.id, (stored) => (stored && stored.rows.length > sweep.rows.length ? stored : sweep));
  const alike = (await all('sweeps')).filter((each) => isFinished(each) === isFinished(sweep));
  for (const old of alike.slice(isFinished(sweep) ? 1 : MOST_UNFINISHED)) await remove('sweeps', old);
}
