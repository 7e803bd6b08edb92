// Sweeps that were stopped part-way. Their rows may have taken minutes, so the latest few are stored.
import { all, change, get, remove } from '../store/database.ts';
import type { StoredSweep } from '../store/records.ts';

const MOST_KEPT = 5;

export const stoppedSweep = (id: string) => get('sweeps', id).catch(() => undefined);

export async function keepSweep(sweep: StoredSweep): Promise<void> {
  // Another tab may have got further.
  await change('sweeps', sweep.id, (stored) => (stored && stored.rows.length > sweep.rows.length ? stored : sweep));
  for (const old of (await all('sweeps')).slice(MOST_KEPT)) await remove('sweeps', old);
}

export async function forgetSweep(id: string): Promise<void> {
  const stored = await stoppedSweep(id);
  if (stored) await remove('sweeps', stored);
}
