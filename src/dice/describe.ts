import { makeDice } from './expression.ts';
import { type Effect, type Faces, needsNoRoll, readings, type Stage } from './stage.ts';

/** As in "+2" and "−1". */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const countOfDice = (count: number): string => `${count} ${count === 1 ? 'die' : 'dice'}`;

export const listFaces = (faces: Faces): string =>
  faces.length > 1 ? `${faces.slice(0, -1).join(', ')} or ${faces.at(-1)}` : faces.join();

export const labelOf = (stage: Stage): string => stage.label ?? `to ${stage.name}`;

/** What a die must show once everything is counted: "4+", "3 or less". */
export function needs(stage: Stage): string {
  if (needsNoRoll(stage)) return 'no roll';
  const faces = readings(stage).flatMap(({ success }, index) => (success ? [index + 1] : []));
  const [first, last] = [faces[0], faces.at(-1)];
  if (first === undefined || last === undefined) return 'more than a die can show';
  if (faces.length === stage.sides) return 'anything';
  if (faces.length === 1 || last - first + 1 !== faces.length) return listFaces(faces);
  if (last === stage.sides) return `${first}+`;
  return first === 1 ? `${last} or less` : listFaces(faces);
}

/** What an effect does, in words. Natural successes and failures say nothing, as they show in what is needed. */
export function changesOf(effect: Effect): string {
  const { dice, reroll, modify, cap, bonusCap, explode, explodeOnce, outright, bonus = 0, bonusDice, on } = effect;
  const { automatic, ignore, multiply, diceTimes, atLeast, atMost, says } = effect;
  const parts = [
    dice && `${signed(dice)} ${Math.abs(dice) === 1 ? 'die' : 'dice'}`,
    reroll && `re-roll ${typeof reroll === 'string' ? reroll : `any ${listFaces(reroll)}`}`,
    effect.rerollOne && `re-roll one ${effect.rerollOne}`,
    modify && signed(modify),
    cap !== undefined && `modifiers count for ${cap} at most`,
    bonusCap !== undefined && `modifiers help by ${bonusCap} at most`,
    explode && `each ${listFaces(explode)} adds a die`,
    explodeOnce && `each ${listFaces(explodeOnce)} adds a die, once`,
    outright && !effect.isCounted && `each ${listFaces(outright)} skips the next roll`,
    on && bonusDice && `each ${listFaces(on)} counts ${makeDice({ handfuls: bonusDice, plus: bonus + 1 })} times`,
    on && !bonusDice && bonus && `each ${listFaces(on)} counts ${bonus} more`,
    automatic && (automatic === 'all' ? 'succeeds without a roll' : `${automatic} more without a roll`),
    ignore && `the first ${ignore} ignored`,
    multiply && `each success counts ${makeDice(multiply)} times`,
    diceTimes && `${diceTimes} times the dice`,
    atLeast !== undefined && `at least ${atLeast}`,
    atMost !== undefined && `at most ${atMost}`,
    says,
  ].filter(Boolean);
  return parts.join(', ');
}

/** The same after its source; or nothing, if it says nothing. A cap is told only if it holds back the roll's modifiers. */
export function describeEffect(effect: Effect, among: readonly Effect[]): string | undefined {
  const total = among.reduce((sum, { modify = 0 }) => sum + modify, 0);
  const { cap = Infinity, bonusCap = Infinity } = effect;
  const changes = changesOf({
    ...effect,
    cap: Math.abs(total) > cap ? cap : undefined,
    bonusCap: total > bonusCap ? bonusCap : undefined,
  });
  return changes ? `${effect.source}: ${changes}` : undefined;
}

export const describeEffects = ({ effects }: Stage): string[] =>
  effects.flatMap((effect) => describeEffect(effect, effects) ?? []);
