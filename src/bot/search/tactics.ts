import { oncePer } from '../../engine/once.ts';
import { onTable } from '../../engine/scenario/scenario.ts';
import type { Situation } from '../situation.ts';
import { breadthAt, WORK } from '../work.ts';
import { Decision } from './decision.ts';
import { Forecaster } from './forecaster.ts';
import { playOut } from './play-outs.ts';
import { meanOf, race } from './race.ts';

/** The first tactic is the soundest, so another must show that it gains this share of an army. */
const DOUBT = 0.015;
/** Each tactic's usual trials, which may take this much work in all. The two best may then have four times as many. */
const [FEWEST_TRIALS, MOST_TRIALS, MOST_WORK] = [2, 16, 1.5 * WORK];

function search<World>(situation: Situation<World>, strength: number): number {
  const [{ choice, next, played }, decision] = [situation, new Decision(situation, strength)];
  const [{ name, tactics }, forecaster] = [choice, new Forecaster(situation, decision, strength)];
  const [breadth, most] = [breadthAt(strength), forecaster.trials(MOST_TRIALS)];
  if (most === 0) return 0;
  const begun = played.findIndex((entry) => 'choice' in entry && entry.choice === name);
  const tape = begun < 0 ? played : played.slice(0, begun);
  const runners = tactics!.slice(0, breadth.tactics).map((_, place) => ({
    place,
    start: place === 0 ? DOUBT * forecaster.sketch.stakes.army : 0,
    trial: (index: number) => playOut(forecaster, index, next, tape, { name, place }),
  }));
  for (const runner of runners) meanOf(runner, FEWEST_TRIALS);
  const first = Math.floor(breadth.tacticTrials * Math.min(most, (FEWEST_TRIALS * MOST_WORK) / decision.spent));
  return race(runners, Math.max(FEWEST_TRIALS, first), 4 * first)[0]!.runner.place;
}

const known = oncePer((_step: object) => new Map<string, number>());

/** The place of the tactic that does best in sampled fights. It is the same for the whole of a step, so it is sought once. */
export function bestTactic<World>(situation: Situation<World>, strength: number): number {
  const { choice, next, setting } = situation;
  if (choice.tactics!.length < 2 || !onTable(setting.scenario)) return 0;
  const [found, key] = [known(next), [choice.side, choice.name, strength].join()];
  if (!found.has(key)) found.set(key, search(situation, strength));
  return found.get(key)!;
}
