// A roll in which each die succeeds or fails by itself.
import { describeEffects, labelOf, needs } from '../dice/describe.ts';
import { followDie, plainWorth, settled, withExtras } from '../dice/pool.ts';
import { bendsWholeRoll, type Effect, type Faces, needsNoRoll, readFace, type Stage } from '../dice/stage.ts';
import { checkPool } from '../engine/limits.ts';
import type { Referee, Roller } from '../engine/referee.ts';
import { citeStage } from '../engine/trait-use.ts';
import { type Bend, bendsOn, keptBy, THE_GAME } from './bends.ts';
import type { Facts } from './facts.ts';
import type { RollText } from './language/system.ts';
import { repeat, type Times } from './repeating.ts';

export interface Roll {
  readonly by: Roller;
  readonly using: string | undefined;
  readonly stage: Stage;
  /** As a `Bend` has it. */
  readonly keep: number;
}

const OUT_OF_REACH = 1e6;

/** One side's roll, and all that bends it. There is none if it needs nothing, unless it `stops` dice and an effect grants it. */
export function rollOf(
  facts: Facts,
  written: RollText,
  stops: boolean,
  carried: readonly Effect[] = [],
): { readonly roll: Roll | undefined; readonly bends: readonly Bend[] } {
  const { roll: name, label, rule, under, die: sides = facts.system.die } = written;
  const needed = facts.number(written.needs);
  const bends = bendsOn(
    facts,
    needed === undefined ? { ...written, succeeds: undefined, critical: undefined } : written,
    sides,
  );
  const effects = [...bends.map(({ effect }) => effect), ...carried];
  const isGranted =
    stops && effects.some(({ source, succeeds, automatic }) => source !== THE_GAME && (succeeds ?? automatic));
  if (needed === undefined && !isGranted) return { roll: undefined, bends };
  const stage = { name, label, rule, sides, target: needed ?? (under ? -OUT_OF_REACH : OUT_OF_REACH), under, effects };
  return { roll: { by: facts.own.card, using: facts.own.weapon?.name, stage, keep: keptBy(bends) }, bends };
}

/** Whether each die fares as it would by itself. Where successes stop dice, one that counts for more stops another. */
export function isByItself({ stage }: Roll, stops: boolean): boolean {
  const countsMore = ({ on, explode, explodeOnce, multiply }: Effect) => on ?? explode ?? explodeOnce ?? multiply;
  return !bendsWholeRoll(stage) && !(stops && stage.effects.some(countsMore));
}

/** The same roll without some of what its effects do. */
function without(roll: Roll, ...changes: readonly (keyof Effect)[]): Roll {
  const isLost = (effect: Effect, change: keyof Effect) => effect[change] !== undefined && effect[change] !== 'all';
  const less = (effect: Effect) =>
    changes.reduce((rest, change) => (isLost(rest, change) ? { ...rest, [change]: undefined } : rest), effect);
  return { ...roll, stage: { ...roll.stage, effects: roll.stage.effects.map(less) } };
}

/** The same roll for more of its dice, as what an effect does once a roll has been done. */
export const continued = (roll: Roll): Roll => without(roll, 'dice', 'ignore', 'automatic');

/** What so many of a roll's successes count for. */
export function multiplied(ref: Referee, { by, using, stage }: Roll, successes: number): number {
  const effects = stage.effects.flatMap(({ source, rule, multiply }) =>
    multiply ? [{ source, rule, multiply, automatic: 'all' as const }] : [],
  );
  return effects.length > 0 ? ref.roll({ by, using, dice: successes, stages: [{ ...stage, effects }] }) : successes;
}

interface Watched {
  readonly roll: Roll;
  /** Sets of successful faces, each of which is counted apart. */
  readonly groups: readonly Faces[];
}

/** The successes, and then how many of them show each group's faces. */
type Counts = readonly number[];

function oneDie(ref: Referee, { roll: { by, using, stage: given, keep }, groups }: Watched): Counts {
  const stage = { ...given, effects: [...given.effects, ...ref.rulings()] };
  const { name, rule, sides, under = false } = stage;
  const dice = { handfuls: [{ count: Math.abs(keep) || 1, sides }], plus: 0 };
  const sum = { by, name, rule, dice, label: `${labelOf(stage)}${using ? ` with ${using}` : ''}`, needs: needs(stage) };
  const faces = followDie(stage, () => (keep > 0 === under ? Math.min : Math.max)(...ref.faces(sum)));
  let successes = 0;
  for (const reading of faces.map((face) => readFace(stage, face)))
    successes += reading.outright + ref.total({ by, name: 'bonus', rule, dice: plainWorth(reading) });
  return [successes, ...groups.map((group) => faces.filter((face) => group.includes(face)).length)];
}

const addOneDie = (ref: Referee, { input, state }: Times<Watched, Counts>): Counts =>
  ref.call(oneDie, input).map((count, index) => count + state[index]!);

/** For what a pool cannot tell: the best of two throws, or several kinds of face. */
function dieByDie(ref: Referee, input: Watched, dice: number): Counts {
  const { by, stage } = input.roll;
  checkPool({ dice, stages: [stage] }, by.name);
  citeStage(ref, by, stage);
  ref.note(stage.rule, () => `${by.name}, ${labelOf(stage)}: ${describeEffects(stage).join('; ')}`);
  const state = [0, ...input.groups.map(() => 0)];
  const [successes, ...shown] = repeat(ref, {
    rule: addOneDie,
    input,
    state,
    count: withExtras(dice, stage),
    together: false,
  });
  return [settled(successes!, stage), ...shown];
}

/** Throws so many dice. Successes are not yet `multiplied`, and those that are ignored are the plain ones first. */
export function throwDice(ref: Referee, given: Roll, groups: readonly Faces[], dice: number): Counts {
  const roll = without(given, 'multiply');
  const { by, using, stage, keep } = roll;
  const pool = { by, using, dice, stages: [stage] };
  let counts: Counts;
  if (dice > 0 && !needsNoRoll(stage) && (keep || groups.length > 1)) counts = dieByDie(ref, { roll, groups }, dice);
  else if (groups.length === 0) counts = [ref.roll(pool)];
  else {
    const { successes, watched } = ref.tally(pool, { faces: groups[0] });
    counts = [successes, watched];
  }
  let left = counts[0]!;
  return [left, ...groups.map((_, group) => left - (left -= Math.min(left, counts[group + 1] ?? 0)))];
}

/** The successes of so many dice, where no face is counted apart. */
export function successesOf(ref: Referee, roll: Roll, dice: number): number {
  const { by, using, stage, keep } = roll;
  return keep
    ? multiplied(ref, roll, throwDice(ref, roll, [], dice)[0]!)
    : ref.roll({ by, using, dice, stages: [stage] });
}
