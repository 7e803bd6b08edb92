import { type Effect, needsNoRoll, type Stage } from '../dice/stage.ts';
import type { Referee, Roller } from './referee.ts';
import { OWN_TRAIT } from './traits.ts';

/** One of a user's traits meeting a roll, or the place where the roll would have been. */
export interface TraitUse {
  readonly by: Roller;
  readonly roll: string;
  readonly effect: Effect;
  readonly applied: boolean;
}

export type Changes = readonly (keyof Effect)[];

/** The changes that mean nothing unless a die is thrown. */
export const ON_FACES: Changes = [
  'reroll',
  'rerollOne',
  'fails',
  'succeeds',
  'explode',
  'explodeOnce',
  'outright',
  'on',
];
/** Those that only dice which are added up can take. */
export const ON_A_TOTAL: Changes = ['diceTimes', 'atLeast', 'atMost'];
const ON_A_THROW: Changes = [...ON_FACES, ...ON_A_TOTAL, 'modify', 'cap', 'bonusCap'];

/** Every change, for a roll that is not made at all. */
const NO_ROLL: Changes = [...ON_A_THROW, 'dice', 'automatic', 'ignore', 'multiply', 'says'];

/** Records what bends a roll. An effect with one of the `idle` changes, which this roll cannot take, is not applied. */
export function citeEffects(ref: Referee, by: Roller, roll: string, effects: readonly Effect[], idle: Changes): void {
  for (const effect of effects) {
    if (effect.rule !== OWN_TRAIT) ref.cite(effect.rule);
    else ref.citeTrait({ by, roll, effect, applied: idle.every((change) => effect[change] === undefined) });
  }
}

/** Records that these effects wait for a roll that is not made, so that an answer lists them as not applied. */
export function citeMissingRoll(ref: Referee, by: Roller, roll: string, effects: readonly Effect[]): void {
  citeEffects(ref, by, roll, effects, NO_ROLL);
}

/** The same for a roll that no die could pass, where its modifiers and automatic successes have been counted. */
export function citeImpossibleRoll(ref: Referee, by: Roller, roll: string, effects: readonly Effect[]): void {
  citeEffects(ref, by, roll, effects, [...ON_FACES, ...ON_A_TOTAL, 'dice', 'ignore', 'multiply']);
}

export function citeStage(ref: Referee, by: Roller, stage: Stage): void {
  ref.cite(stage.rule);
  citeEffects(ref, by, stage.name, stage.effects, needsNoRoll(stage) ? ON_A_THROW : ON_A_TOTAL);
}
