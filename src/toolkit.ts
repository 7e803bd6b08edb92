// What a game is written with.
export { dice, type DiceExpression, makeDice, parseDice } from './dice/expression.ts';
export type { Tally, Watch } from './dice/pool.ts';
export type { Effect, Stage } from './dice/stage.ts';
export { type AtOnce, atOnce, type Clash, type Lead, type Scene } from './engine/at-once.ts';
export { bentTotal, passes, type Test } from './engine/bent-sum.ts';
export { defineGame, extendGame, type GameParts, type Variation } from './engine/defining.ts';
export { keyed, list, record } from './engine/field-groups.ts';
export {
  decimal,
  diceExpression,
  type Field,
  type Fields,
  flag,
  inches,
  oneOf,
  target,
  text,
  unitName,
  type Values,
  whole,
} from './engine/fields.ts';
export type { Arc, Drag, Guides, Leeway, Marker, Models } from './engine/guides.ts';
export { type InTurn, inTurn, type Swing, type Turns, type TurnStep } from './engine/in-turn.ts';
export { muster, type Mustered, type Profile, type Weapon } from './engine/muster.ts';
export type { Choice, Option, Pool, Referee, Rule, Sum } from './engine/referee.ts';
export {
  type Battle,
  type Chances,
  type Idea,
  type Question,
  type Ruleset,
  type RuleText,
  ruleTexts,
  type Snapshot,
  type Standing,
  type Threat,
} from './engine/ruleset.ts';
export type { Action, Fight, GameFields, Scenario, UnitText } from './engine/scenario.ts';
export { end, go, type Next, type Step } from './engine/steps.ts';
export { type TraitEffect, traitEffects, type TraitRule, type Traits } from './engine/traits.ts';
export { conform, type Finding, type KitOptions } from './kit/conformance.ts';
