import { average, type DiceExpression, type Handful, highest } from './expression.ts';
import {
  type Effect,
  type Faces,
  finalFaces,
  forAddedDice,
  needsNoRoll,
  NO_DICE,
  readFace,
  type Reading,
  readings,
  singledOut,
  type Stage,
  sumOf,
} from './stage.ts';

/** Dice that go through one or more stages in turn. */
export interface DicePool {
  readonly dice: number;
  readonly stages: readonly Stage[];
}

/** A second figure to report from the first stage: its successes before any are ignored, or its dice showing `faces`. */
export interface Watch {
  readonly faces?: Faces;
  /** Counting stops here, which keeps odds quick when only "any at all" matters. */
  readonly upTo?: number;
  /** Also report how many of the last stage's successes are outright, for a rule that makes the next roll itself. */
  readonly outright?: boolean;
}

export interface Tally {
  readonly successes: number;
  readonly watched: number;
  /** Given only where the watch asks for it. */
  readonly outright?: number;
}

/** How far a pool has been rolled. Odds can start from any such point. */
export interface Progress {
  stage: number;
  /** Dice still to throw at this stage, and dice waiting for their re-roll. */
  fresh: number;
  again: number;
  /** How many times fresh dice have been thrown at this stage. All but the first were added by explosions. */
  throws?: number;
  /** Dice that its faces have earned, to be added up once the rest are thrown. */
  bonusDice: readonly Handful[];
  plain: number;
  outright: number;
  watched: number;
}

/** The dice that reach a stage, with any that its effects add or take away. */
export const withExtras = (dice: number, stage: Stage): number => Math.max(0, dice + sumOf(stage, 'dice'));

/** The start of a stage, with the dice that reach it and those that pass it outright. Past the last, `plain` is both. */
export function enter(pool: DicePool, index: number, dice: number, passed: number, watched: number): Progress {
  const progress = { stage: index, fresh: 0, again: 0, bonusDice: NO_DICE, plain: passed, outright: 0, watched };
  const stage = pool.stages[index];
  if (!stage) [progress.plain, progress.outright] = [dice + passed, passed];
  // Extra dice and automatic successes need a roll to be added to.
  else if (dice + passed > 0) {
    const count = withExtras(dice, stage);
    progress.plain += sumOf(stage, 'automatic');
    if (needsNoRoll(stage)) progress.plain += count;
    else progress.fresh = count;
  }
  return progress;
}

function withHandful(handfuls: readonly Handful[], more: Handful): readonly Handful[] {
  const index = handfuls.findIndex(({ sides }) => sides === more.sides);
  return index < 0
    ? [...handfuls, more]
    : handfuls.with(index, { ...more, count: more.count + handfuls[index]!.count });
}

/** A face's plain successes, with its bonus dice. */
export const plainWorth = ({ plain, bonusDice }: Reading): DiceExpression => ({ handfuls: bonusDice, plus: plain });

/** The stage as it is for the next throw. */
export const stageInHand = (stage: Stage, { again, throws = 0 }: Progress): Stage =>
  throws > (again > 0 ? 1 : 0) ? forAddedDice(stage) : stage;

/** Counts a throw into `progress`: the waiting re-rolls if there are any, or else the fresh dice. */
export function countThrow(progress: Progress, stage: Stage, faces: Faces, watch: Watch | undefined): void {
  const rerolled = progress.again > 0;
  if (rerolled) progress.again = 0;
  else [progress.fresh, progress.throws] = [0, (progress.throws ?? 0) + 1];
  const watching = progress.stage === 0 ? watch?.faces : undefined;
  const singled = rerolled || progress.throws! > 1 ? [] : singledOut(stage);
  const picked = singled.map((order) => faces.indexOf(order.find((face) => faces.includes(face)) ?? 0));
  for (const [index, face] of faces.entries()) {
    const reading = readFace(stage, face);
    if ((reading.reroll && !rerolled) || picked.includes(index)) {
      progress.again++;
      continue;
    }
    progress.plain += reading.plain;
    progress.outright += reading.outright;
    for (const handful of reading.bonusDice) progress.bonusDice = withHandful(progress.bonusDice, handful);
    if (reading.explodes) progress.fresh++;
    if (watching?.includes(face)) progress.watched++;
  }
}

/** The faces that stand for one die and any that it adds, where `next` gives them one at a time. */
export function followDie(stage: Stage, next: (again: boolean) => number): number[] {
  const progress: Progress = { stage: 0, fresh: 1, again: 0, bonusDice: NO_DICE, plain: 0, outright: 0, watched: 0 };
  const standing: number[] = [];
  while (progress.fresh + progress.again > 0) {
    const face = next(progress.again > 0);
    countThrow(progress, stageInHand(stage, progress), [face], undefined);
    if (progress.again === 0) standing.push(face);
  }
  return standing;
}

/** A stage whose dice are all thrown, less the successes that it ignores, plain ones first. */
export function closeStage(progress: Progress, stage: Stage, watch: Watch | undefined): Progress {
  const { plain, outright } = progress;
  const ignored = sumOf(stage, 'ignore');
  const watched = watch && progress.stage === 0 && !watch.faces ? plain + outright : progress.watched;
  // A spread is many times slower, and odds do this for every count.
  return {
    stage: progress.stage,
    fresh: 0,
    again: 0,
    bonusDice: NO_DICE,
    plain: Math.max(0, plain - ignored),
    outright: Math.max(0, outright - Math.max(0, ignored - plain)),
    watched: Math.min(watched, watch?.upTo ?? Infinity),
  };
}

/** What so many successes come to once a stage's effects have added some, and ignored some. */
export function settled(successes: number, stage: Stage): number {
  const progress = enter({ dice: 1, stages: [stage] }, 0, 1, 0, 0);
  return closeStage({ ...progress, plain: progress.plain + successes }, stage, undefined).plain;
}

/** The dice for what so many successes count for, as each rolls for itself. */
export const multipliedBy = (successes: number, { handfuls, plus }: DiceExpression): DiceExpression => ({
  handfuls: handfuls.map((handful) => ({ ...handful, count: handful.count * successes })),
  plus: plus * successes,
});

export function tallyOf(successes: number, outright: number, watched: number, watch: Watch | undefined): Tally {
  return watch?.outright ? { successes, watched, outright } : { successes, watched };
}

export function multipliers(stage: Stage): (Effect & { readonly multiply: DiceExpression })[] {
  return stage.effects.filter(
    (effect): effect is Effect & { multiply: DiceExpression } => effect.multiply !== undefined,
  );
}

/** The most dice that could reach each stage, and then the most successes. */
export function mostAtEachStage(pool: DicePool, explosions: boolean): number[] {
  const most: number[] = [];
  let [dice, passed] = [pool.dice, 0];
  for (const [index, stage] of pool.stages.entries()) {
    const progress = enter(pool, index, dice, passed, 0);
    most.push(progress.fresh);
    const read = readings(stage);
    const endless = explosions && progress.fresh > 0 && read.some(({ explodes }) => explodes);
    const count = endless ? Number.MAX_SAFE_INTEGER : progress.fresh;
    progress.plain += count * Math.max(...read.map((reading) => highest(plainWorth(reading))));
    progress.outright += count * Math.max(...read.map(({ outright }) => outright));
    const closed = closeStage(progress, stage, undefined);
    const times = multipliers(stage).reduce((product, { multiply }) => product * Math.max(0, highest(multiply)), 1);
    [dice, passed] = [closed.plain * times, closed.outright * times];
  }
  return [...most, dice + passed];
}

/** An upper bound on a pool's successes, which is 0 only if it cannot succeed. */
export const mostSuccesses = (pool: DicePool): number => mostAtEachStage(pool, true).at(-1) ?? 0;

/** The mean number of successes, for policies. It is rough where successes are ignored or dice added late. */
export function meanSuccesses(pool: DicePool): number {
  let [dice, passed] = [pool.dice, 0];
  for (const [index, stage] of pool.stages.entries()) {
    const progress = enter(pool, index, dice, passed, 0);
    const [first, added] = [readings(stage), forAddedDice(stage)];
    const chances = finalFaces(first);
    const mean = (worth: (reading: Reading) => number, read = first) =>
      read.reduce((sum, reading, face) => sum + worth(reading) * (chances[face] ?? 0), 0);
    const exploding = (read: Reading[]) => mean(({ explodes }) => Number(explodes), read);
    const thrown = progress.fresh * (1 + exploding(first) / (1 - exploding(added === stage ? first : readings(added))));
    progress.plain += thrown * mean((reading) => average(plainWorth(reading)));
    progress.outright += thrown * mean(({ outright }) => outright);
    const closed = closeStage(progress, stage, undefined);
    const times = multipliers(stage).reduce((product, { multiply }) => product * average(multiply), 1);
    [dice, passed] = [closed.plain * times, closed.outright * times];
  }
  return dice + passed;
}
