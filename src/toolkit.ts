// What a game is written with.
export { dice, type DiceExpression, makeDice, parseDice } from './dice/expression.ts';
export type { Tally, Watch } from './dice/pool.ts';
export type { Effect, Faces, Stage } from './dice/stage.ts';
export { type AtOnce, atOnce, type Clash, type Lead, type Scene } from './engine/at-once.ts';
export { bentTotal, passes, type Test } from './engine/bent-sum.ts';
export { defineGame, extendGame, type GameParts, type Variation } from './engine/defining.ts';
export { foiled } from './engine/foiled.ts';
export { keyed, list, record } from './engine/scenario/field-groups.ts';
export {
  decimal,
  diceExpression,
  type Field,
  type Fields,
  flag,
  inches,
  type Notes,
  oneOf,
  target,
  text,
  unitName,
  type Values,
  whole,
} from './engine/scenario/fields.ts';
export type { Arc, Drag, Guides, Leeway, Marker, Models } from './engine/guides.ts';
export { type InTurn, inTurn, type Swing, type Turns, type TurnStep } from './engine/in-turn.ts';
export { muster, type Mustered, type Profile, type Weapon } from './engine/muster.ts';
export type { Choice, Option, Pool, Referee, Roller, Rule, Sum } from './engine/referee.ts';
export {
  type Answered,
  type Battle,
  type Chances,
  type Comparison,
  type Contest,
  type Idea,
  type OutcomeText,
  type Question,
  type Ruleset,
  type RuleText,
  ruleTexts,
  type Snapshot,
  type Standing,
  type Threat,
} from './engine/ruleset.ts';
export {
  type Action,
  type Fight,
  type GameFields,
  type MemberText,
  openingTurn,
  type Scenario,
  type Spot,
  type TerrainText,
  type TraitText,
  type UnitText,
  type WeaponText,
} from './engine/scenario/scenario.ts';
export { end, go, type Next, type Step } from './engine/steps.ts';
export { type Bearing, type TraitEffect, traitEffects, type TraitRule, type Traits } from './engine/traits.ts';
export type { Point } from './space/point.ts';
export { conform, type Finding, type KitOptions } from './kit/conformance.ts';
