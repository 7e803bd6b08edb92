import { type DicePool, mostAtEachStage } from '../dice/pool.ts';
import { needsNoRoll, readFace, type Stage } from '../dice/stage.ts';
import { InputError } from './errors.ts';

export const LIMITS = {
  scenarioBytes: 5_000_000,
  nesting: 64,
  files: 20,
  importBytes: 200_000_000,
  /** Each level of a catalogue is a list and an item, so this allows the same depth as a scenario has, and more. */
  xmlNesting: 256,
  /** A catalogue's links can loop, or multiply without end. */
  linked: 20_000,
  cells: 50_000_000,
  merged: 1_000_000,
  models: 5000,
  upgrades: 500,
  corners: 100_000,
  dice: 10_000,
  sweepPoints: 10_000_000,
  pairings: 200_000,
} as const;

export const grouped = (count: number): string => String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');

function alwaysExplodes(stage: Stage): boolean {
  for (let face = 1; face <= stage.sides; face++) if (!readFace(stage, face).explodes) return false;
  return !needsNoRoll(stage);
}

/** Refuses a roll that could take too many dice, or never end. */
export function checkPool(pool: DicePool, unit: string): void {
  let mayGrow = false;
  for (const stage of pool.stages) {
    for (const effect of stage.effects) {
      mayGrow ||= Boolean(effect.multiply ?? effect.dice ?? effect.bonus ?? effect.automatic);
      if (effect.explode && alwaysExplodes(stage)) {
        throw new InputError(`every face of the ${stage.name} roll of ${unit} explodes, so it would never end`);
      }
    }
  }
  const most = mayGrow ? Math.max(...mostAtEachStage(pool, false).slice(0, -1)) : pool.dice;
  if (most > LIMITS.dice) {
    throw new InputError(
      `${unit} could roll ${grouped(most)} dice at once; the limit is ${grouped(LIMITS.dice)} dice in one roll`,
    );
  }
}

/** All the work that one question may take, in a `Budget`'s units: about two seconds' worth. */
export const QUESTION_WORK = 90_000_000;

/** More steps than any fight takes that is ever going to end. */
export const MOST_STEPS = 20_000;
