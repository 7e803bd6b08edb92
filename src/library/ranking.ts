import { InputError } from '../engine/errors.ts';
import type { Remark } from '../formats/army.ts';
import type { HouseRules } from '../formats/house-rules.ts';
import { rowsOf, type RunOptions } from '../lab/job.ts';
import { lineUp } from '../lab/ranking/line-up.ts';
import { openPairings, type Pairing } from '../lab/ranking/pairings.ts';
import { type Ranking, rankingOf } from '../report/ranking/ranking.ts';
import { type ReadOptions, withOurs } from './games.ts';

/** An army, a scenario, or any units of one game. */
export interface UnitList {
  readonly game: string;
  /** As a scenario has it. */
  readonly system?: object;
  readonly units: readonly object[];
  /** As an army has it. */
  readonly skipped?: readonly Remark[];
}

export interface RankOptions extends Pick<RunOptions, 'signal' | 'onProgress'> {
  /** Whether each of my units is also tried bare, and with each of its upgrades. It is, if this is left out. */
  readonly loadouts?: boolean;
  readonly houseRules?: Partial<HouseRules>;
  /** The same for every pair, such as `{ distance: 8, 'defender.activated': true }`. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Play every attack this many times, and do not try for exact odds. */
  readonly sample?: number;
  readonly seed?: number;
}

/** My units and loadouts against theirs, best value for their points first. It runs on the calling thread. */
export async function rank(
  mine: UnitList,
  theirs: UnitList,
  options: RankOptions & ReadOptions = {},
): Promise<Ranking> {
  const [{ game }, { loadouts, houseRules, set, sample, seed, signal, onProgress }] = [mine, options];
  if (theirs.game !== game) throw new InputError(`one list is for "${game}", and the other for "${theirs.game}"`);
  const lists = { game, system: mine.system ?? theirs.system, attackers: mine.units, defenders: theirs.units };
  const unimported = [mine, theirs].flatMap(({ skipped = [] }) => skipped);
  const linedUp = lineUp({ ...lists, unimported, loadouts, houseRules, set, sample, seed }, withOurs(options));
  const pairings: Pairing[] = [];
  for await (const row of rowsOf(openPairings(linedUp.pairings, withOurs(options)), { signal, onProgress }))
    pairings.push(row);
  return rankingOf(linedUp, pairings);
}
