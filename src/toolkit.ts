// What a game is written with. Ours import nothing else but the board.
export { needs, signed } from './dice/describe.ts';
export { dice, type DiceExpression, highest, makeDice, parseDice } from './dice/expression.ts';
export { meanSuccesses, mostSuccesses, multipliedBy, type Tally, type Watch } from './dice/pool.ts';
export { bendsWholeRoll, type Effect, type Faces, readFace, type Stage } from './dice/stage.ts';
export { type AtOnce, atOnce, type Clash, type Lead, type Scene } from './engine/at-once.ts';
export { bentTotal, passes, type Test } from './engine/bent-sum.ts';
export { defineGame, type GameParts } from './engine/defining.ts';
export { extendGame, type Variation } from './engine/extending.ts';
export type { Look } from './engine/actions/guiding.ts';
export type { IdeasFor } from './engine/actions/ideas.ts';
export { type OrderOfPlay, takingTurns } from './engine/actions/order-of-play.ts';
export type { ActionRule, Order, Unless } from './engine/actions/rows.ts';
export { ActionTable } from './engine/actions/table.ts';
export { ifPossible, InputError, Refusal, refusalOf, wrongState } from './engine/errors.ts';
export type { RestsOn } from './engine/house-rulings.ts';
export { oncePer } from './engine/once.ts';
export {
  enemiesOf,
  isDestroyed,
  marked,
  nextTurn,
  type Position,
  sidesInTurn,
  sideToAct,
  type Unit,
  unitNamed,
  withMarks,
  withSide,
  withUnits,
} from './engine/position/position.ts';
export { inchesOf, listed, percent, plural, suggestion } from './engine/wording.ts';
export { foiled } from './engine/foiled.ts';
export { keyed, list, readOrThrow, record } from './engine/scenario/field-groups.ts';
export { pathsField } from './engine/scenario/scenario-fields.ts';
export { citeImpossibleRoll, citeMissingRoll } from './engine/trait-use.ts';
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
export { type CardParts, type Model, muster, type Profile, UnitCard, type Weapon } from './engine/muster.ts';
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
export { end, go, type Next, type Step, withWorld, worldOf } from './engine/steps.ts';
export { type Bearing, type TraitEffect, traitEffects, type TraitRule, type Traits } from './engine/traits.ts';
export type { Point } from './space/point.ts';
export { conform, type Finding, type KitOptions } from './kit/conformance.ts';
export { chanceOfNone } from './dice/tallies.ts';
