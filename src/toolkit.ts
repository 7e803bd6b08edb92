// What a game is written with. Ours import nothing else but the board.
export { needs, signed } from './dice/describe.ts';
export { dice, type DiceExpression, highest, parseDice } from './dice/expression.ts';
export { meanSuccesses, mostSuccesses, multipliedBy } from './dice/pool.ts';
export { bendsWholeRoll, type Effect, readFace, type Stage } from './dice/stage.ts';
export { chanceOfNone } from './dice/tallies.ts';
export type { Look } from './engine/actions/guiding.ts';
export type { IdeasFor } from './engine/actions/ideas.ts';
export { type OrderOfPlay, takingTurns } from './engine/actions/order-of-play.ts';
export type { ActionRule, Order, Unless } from './engine/actions/rows.ts';
export { ActionTable } from './engine/actions/table.ts';
export { type AtOnce, atOnce, type Clash, type Lead, type Scene } from './engine/at-once.ts';
export { bentTotal, passes } from './engine/bent-sum.ts';
export { defineGame, type GameParts } from './engine/defining.ts';
export { ifPossible, InputError, Refusal, refusalOf, wrongState } from './engine/errors.ts';
export { extendGame } from './engine/extending.ts';
export { foiled } from './engine/foiled.ts';
export type { Marker } from './engine/guides.ts';
export type { RestsOn } from './engine/house-rulings.ts';
export { inTurn, type Turns } from './engine/in-turn.ts';
export { type CardParts, type Model, muster, type Profile, UnitCard, type Weapon } from './engine/muster.ts';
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
export type { Choice, Pool, Referee, Roller } from './engine/referee.ts';
export { type Series, wholeSeries } from './engine/series.ts';
export {
  type Answered,
  type Chances,
  type Comparison,
  type Contest,
  type Idea,
  type OutcomeText,
  type Question,
  type Ruleset,
  ruleTexts,
  type Standing,
  type Threat,
} from './engine/ruleset.ts';
export { keyed, list, readOrThrow, record } from './engine/scenario/field-groups.ts';
export {
  decimal,
  diceExpression,
  type Field,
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
export { pathsField } from './engine/scenario/scenario-fields.ts';
export {
  type Action,
  type Fight,
  type GameFields,
  openingTurn,
  type Scenario,
  type Spot,
} from './engine/scenario/scenario.ts';
export { end, go, type Next, type Step, withWorld, worldOf } from './engine/steps.ts';
export { isOfKind, kindsIn } from './engine/trait-kinds.ts';
export type { Scope, TraitLanguage } from './engine/trait-language.ts';
export {
  awaits,
  choosing,
  costOf,
  isReaction,
  type Deed,
  type Happened,
  type Happening,
  optionalCalled,
  optionalIn,
  TraitPlay,
  type Using,
} from './engine/trait-play.ts';
export { TRAIT_MARKS, TraitScopes, type Surroundings } from './engine/trait-scope.ts';
export { changed, changesTold } from './engine/trait-values.ts';
export { citeImpossibleRoll, citeMissingRoll } from './engine/trait-use.ts';
export { type Bearing, sourceOf, traitEffects } from './engine/trait-effects.ts';
export { noBearing, isCalled, type Trait, type TraitEffect, type TraitRule, type Traits } from './engine/traits.ts';
export { agree, inchesOf, listed, plural, suggestion, titleOf } from './engine/wording.ts';
export type { Worth } from './engine/worth.ts';
export type { Point } from './space/point.ts';
