import { type FaceGroups, groupFaces } from '../../dice/counting.ts';
import { countOfDice, describeEffects, labelOf, needs } from '../../dice/describe.ts';
import { type Handful, makeDice } from '../../dice/expression.ts';
import type { Progress, Watch } from '../../dice/pool.ts';
import { type Faces, type Stage, succeeds } from '../../dice/stage.ts';
import type { Pool, Roller, Sum } from '../referee.ts';

interface Call {
  readonly by: Roller;
  readonly name: string;
  readonly rule: string;
  readonly handful: Handful;
  /** Each face is read by itself, so no count or total can stand for them. */
  readonly apart?: true;
}

/** One throw towards a pool's result: `pool` and `progress` are enough to go on from. */
export interface PoolCall extends Call {
  readonly pool: Pool;
  readonly watch: Watch | undefined;
  readonly progress: Progress;
  /** The stage whose dice these are. Without one, they are added up to multiply that stage's successes. */
  readonly stage: Stage | undefined;
  /** How the throw comes about, where it is not a stage's first. */
  readonly cause: string | undefined;
}

/** One throw towards a total. `sum` holds the dice still to throw, with those already thrown in its `plus`. */
export interface SumCall extends Call {
  readonly sum: Sum;
  readonly stage?: undefined;
}

export type DiceCall = PoolCall | SumCall;

/** A lone large die goes by its name, as it is thrown among dice of other kinds. */
export const diceThrown = (count: number, { sides }: Stage): string =>
  count === 1 && sides > 10 ? `d${sides}` : countOfDice(count);

/** What a player needs to know to make the throw: "Reavers: 10 dice to hit with Blades, needing 4+". */
export function describeCall(call: DiceCall): string {
  const { by, handful } = call;
  if ('sum' in call) {
    const { dice, label = `for ${call.name}`, needs: needed } = call.sum;
    const thrown = makeDice({ handfuls: [handful], plus: dice.handfuls.length === 1 ? dice.plus : 0 });
    return `${by.name}: ${thrown} ${label}${needed ? `, needing ${needed}` : ''}`;
  }
  if (!call.stage) return `${by.name}: ${makeDice({ handfuls: [handful], plus: 0 })} for ${call.cause}`;
  const what = `${diceThrown(handful.count, call.stage)} ${labelOf(call.stage)}${call.pool.using ? ` with ${call.pool.using}` : ''}`;
  const effects = call.cause ? [call.cause] : describeEffects(call.stage);
  return `${by.name}: ${what}, needing ${needs(call.stage)}${effects.length > 0 ? ` (${effects.join('; ')})` : ''}`;
}

/** The call with how it fell. A throw that was reported as a count has no faces to show. */
export function describeThrow(call: DiceCall, faces: Faces, counted: boolean): string {
  const { stage } = call;
  if (call.apart) return `${describeCall(call)}: ${faces.join(' ')}`;
  const shown = counted || faces.length > 60 ? '' : `${faces.join(' ')} → `;
  if (stage) {
    const count = faces.filter((face) => succeeds(stage, face)).length;
    if (faces.length === 1 && stage.sides > 10)
      return `${describeCall(call)}: ${shown}${count ? 'success' : 'failure'}`;
    return `${describeCall(call)}: ${shown}${count === 1 ? '1 success' : `${count} successes`}`;
  }
  const last = 'sum' in call && call.sum.dice.handfuls.length === 1;
  const total = faces.reduce((sum, face) => sum + face, last ? call.sum.dice.plus : 0);
  return `${describeCall(call)}: ${faces.length === 1 && faces[0] === total ? '' : shown}${total}`;
}

/** How the faces of a call's dice divide, for reporting it as a count. Dice that are added up have no groups. */
export function groupsOf(call: DiceCall): FaceGroups | undefined {
  if (!call.stage) return undefined;
  return groupFaces(call.stage, call.progress.again > 0, call.progress.stage === 0 ? call.watch?.faces : undefined);
}
