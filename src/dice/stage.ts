import type { DiceExpression, Handful } from './expression.ts';

export type Faces = readonly number[];

/** One thing that bends a roll, with where it comes from. Faces are always natural, never modified. */
export interface Effect {
  /** The trait or circumstance, as the log names it. */
  readonly source: string;
  readonly rule: string;
  /** Dice added to the roll, or taken from it. */
  readonly dice?: number;
  /** Each such die is rolled once more, and the second face stands. */
  readonly reroll?: Faces | 'failures' | 'successes';
  /** Of the dice first thrown that are not re-rolled already, the best success is, or the worst failure. */
  readonly rerollOne?: 'success' | 'failure';
  /** A bonus always helps, whether the roll needs high or low. */
  readonly modify?: number;
  /** The most that all modifiers together may count for, either way. */
  readonly cap?: number;
  /** The most that they may help by. */
  readonly bonusCap?: number;
  readonly fails?: Faces;
  readonly succeeds?: Faces;
  /** Each of these faces adds another die, which can explode too. */
  readonly explode?: Faces;
  /** The same, but not on a die that was itself added. */
  readonly explodeOnce?: Faces;
  /** A success with one of these faces passes the next stage without a roll. */
  readonly outright?: Faces;
  /** Those are only to be counted apart, by a rule that makes the next roll itself. */
  readonly isCounted?: boolean;
  /** Plain successes added by each success that shows a face in `on`. */
  readonly bonus?: number;
  /** Dice that each of those successes rolls, for as many more. */
  readonly bonusDice?: readonly Handful[];
  readonly on?: Faces;
  /** Successes added without a roll, or `all` for no roll at all. */
  readonly automatic?: number | 'all';
  /** Successes that are discarded. */
  readonly ignore?: number;
  /** What each success that is left counts for. */
  readonly multiply?: DiceExpression;
  /** For a total: its dice are thrown so many times over, and its flat part counts once. */
  readonly diceTimes?: number;
  /** For a total: the least and the most that it comes to in the end. */
  readonly atLeast?: number;
  readonly atMost?: number;
  /** Words for the log, of whatever else the rules make of it. */
  readonly says?: string;
}

export const NO_EFFECTS: readonly Effect[] = [];

/** One named roll, such as `hit` or `damage`. Its successes are the dice of the stage after it. */
export interface Stage {
  readonly name: string;
  /** As in "5 dice to hit"; made from the name if left out. */
  readonly label?: string;
  readonly rule: string;
  readonly sides: number;
  readonly target: number;
  /** A die succeeds on its target or less, not its target or more. */
  readonly under?: boolean;
  readonly effects: readonly Effect[];
}

/** What one face means. */
export interface Reading {
  readonly success: boolean;
  readonly reroll: boolean;
  readonly explodes: boolean;
  /** Successes that roll the next stage, and successes that skip it. */
  readonly plain: number;
  readonly outright: number;
  /** Dice to roll for further plain successes. */
  readonly bonusDice: readonly Handful[];
}

export const NO_DICE: readonly Handful[] = [];

type Bent = Pick<Stage, 'effects'>;

export function netModifier({ effects }: Bent): number {
  let total = 0;
  let cap = Infinity;
  let most = Infinity;
  for (const effect of effects) {
    total += effect.modify ?? 0;
    cap = Math.min(cap, effect.cap ?? Infinity);
    most = Math.min(most, effect.bonusCap ?? Infinity);
  }
  return Math.max(-cap, Math.min(cap, most, total));
}

export function succeeds(stage: Stage, face: number): boolean {
  let natural = false;
  for (const effect of stage.effects) {
    if (effect.fails?.includes(face)) return false;
    if (effect.succeeds?.includes(face)) natural = true;
  }
  if (natural) return true;
  const modifier = netModifier(stage);
  return stage.under ? face - modifier <= stage.target : face + modifier >= stage.target;
}

/** The one place where a face is read, for play and for odds alike. */
export function readFace(stage: Stage, face: number): Reading {
  const success = succeeds(stage, face);
  let reroll = false;
  let explodes = false;
  let skips = false;
  let bonus = 0;
  let bonusDice = NO_DICE;
  for (const effect of stage.effects) {
    if (typeof effect.reroll === 'string') reroll ||= success === (effect.reroll === 'successes');
    else if (effect.reroll?.includes(face)) reroll = true;
    if (effect.explode?.includes(face) || effect.explodeOnce?.includes(face)) explodes = true;
    if (effect.outright?.includes(face)) skips = true;
    if (!effect.on?.includes(face)) continue;
    bonus += effect.bonus ?? 0;
    if (effect.bonusDice) bonusDice = [...bonusDice, ...effect.bonusDice];
  }
  if (!success) return { success, reroll, explodes, plain: 0, outright: 0, bonusDice: NO_DICE };
  return { success, reroll, explodes, plain: bonus + (skips ? 0 : 1), outright: skips ? 1 : 0, bonusDice };
}

/** A stage as it is for the dice that explosions add. */
export function forAddedDice(stage: Stage): Stage {
  if (!stage.effects.some(({ explodeOnce }) => explodeOnce)) return stage;
  return { ...stage, effects: stage.effects.map((effect) => ({ ...effect, explodeOnce: undefined })) };
}

/** The reading of each face, from 1 upwards. */
export function readings(stage: Stage): Reading[] {
  const read: Reading[] = [];
  for (let face = 1; face <= stage.sides; face++) read.push(readFace(stage, face));
  return read;
}

/** The chance of each face standing, once any re-roll has been made. */
export function finalFaces(read: readonly Reading[]): number[] {
  const again = read.filter(({ reroll }) => reroll).length / read.length;
  return read.map(({ reroll }) => ((reroll ? 0 : 1) + again) / read.length);
}

export function sumOf(stage: Bent, key: 'dice' | 'ignore' | 'automatic'): number {
  let sum = 0;
  for (const effect of stage.effects) {
    const value = effect[key];
    if (typeof value === 'number') sum += value;
  }
  return sum;
}

/** For each die that is singled out to be re-rolled, the faces that it may show, with the one that goes first at the front. */
export function singledOut(stage: Stage): Faces[] {
  if (!rerollsOne(stage)) return [];
  const read = readings(stage);
  return (['success', 'failure'] as const).flatMap((kind) => {
    if (!stage.effects.some(({ rerollOne }) => rerollOne === kind)) return [];
    const faces = read.flatMap(({ success, reroll }, index) =>
      !reroll && success === (kind === 'success') ? index + 1 : [],
    );
    return [(kind === 'success') === Boolean(stage.under) ? faces : faces.toReversed()];
  });
}

export const rerollsOne = ({ effects }: Bent): boolean => effects.some(({ rerollOne }) => rerollOne);

/** Whether it matters that dice are rolled together, as an effect counts once for the roll and not for each die. */
export const bendsWholeRoll = (stage: Bent): boolean =>
  sumOf(stage, 'dice') !== 0 || sumOf(stage, 'ignore') !== 0 || sumOf(stage, 'automatic') !== 0 || rerollsOne(stage);

export const needsNoRoll = (stage: Bent): boolean => stage.effects.some(({ automatic }) => automatic === 'all');
