// `#ui`: what our own screens are built from, and no entry of the package.
// It loads no game and no YAML reader until asked, so a page starts small.
import type { Ruleset } from './engine/ruleset.ts';
import { rulesetFor } from './formats/scenario.ts';

const LOADERS: Readonly<Record<string, () => Promise<Ruleset>>> = {
  firefight: async () => (await import('./games/warpath/index.ts')).firefight,
  warpath: async () => (await import('./games/warpath/index.ts')).warpath,
  vanguard: async () => (await import('./games/vanguard/index.ts')).vanguard,
  warstrike: async () => (await import('./games/warstrike/index.ts')).warstrike,
  'hex-charge': async () => (await import('./games/hex-charge/index.ts')).hexCharge,
};

/** One of the games that come with Affray, or a user's own `system`, fetched when first needed. */
export async function loadGame(game: string, system?: unknown): Promise<Ruleset> {
  if (!system && Object.hasOwn(LOADERS, game)) return LOADERS[game]!();
  return rulesetFor(game, system, (await import('./systems/bundled.ts')).ALL_SYSTEMS);
}

// What forms are made from.
export { isRecord, readOrThrow } from './engine/scenario/field-groups.ts';
export { carrierOf } from './engine/scenario/carried.ts';
export { oneOf, whole } from './engine/scenario/fields.ts';
export { scenarioField, unitField } from './engine/scenario/scenario-fields.ts';
export {
  type MemberText,
  namesIn,
  onTable,
  ROLES,
  sidesOf,
  type TraitText,
  type WeaponText,
} from './engine/scenario/scenario.ts';
export { same } from './engine/same.ts';
export { traitRuleField } from './engine/scenario/trait-fields.ts';
export { isOptional } from './engine/trait-language.ts';
export { figureTaken } from './engine/trait-brackets.ts';
export { OWN_TRAIT, parseTrait, TraitBook, traitName } from './engine/traits.ts';
export { carriersIn } from './formats/carriers.ts';
export { fewestCarriers, fewestModels, refitted, resized } from './formats/resizing.ts';
export { effectsOf, headedUpgrades } from './formats/upgrades/describing.ts';
export { asFielded, tryEquipping } from './formats/upgrades/equipping.ts';
export { isForStandard, tallied } from './formats/upgrades/picks.ts';
export { takenBy, withoutPick, withPick } from './formats/upgrades/ticking.ts';
export { overriderOf, statsInForce, withStat } from './formats/stats.ts';

// Questions, their links and their answers.
export { describeProblem, InputError, Refusal } from './engine/errors.ts';
export { LIMITS } from './engine/limits.ts';
export { requireUnits } from './formats/army.ts';
export { isTooDeep, tooLarge } from './formats/bounds.ts';
export { decodeText } from './formats/decoding.ts';
export { overlaid } from './formats/house-rules.ts';
export { checksum, isLink, packLink, unpackLink } from './formats/link.ts';
export { filesNeeded, markedUnits } from './formats/missing-files.ts';
export { kindOf, readScenario } from './formats/scenario.ts';
export { openingOf } from './odds/query.ts';
export { meansOf } from './odds/figures.ts';
export { answer } from './report/answer.ts';
/** It plays a game out, which the first screen does not need. */
export const loadExplainer = async () => (await import('./report/explain.ts')).explainFight;

// The words that the command uses, so that a screen can say the same.
export { isHouseRule } from './engine/ruleset.ts';
export { capital, listed, percent, plainKey, plural, titleOf } from './engine/wording.ts';
export { bandsOf, measureLabel } from './report/measures.ts';
export { leanOf, methodText, outcomesAmong, outcomeText, titleOfFights } from './report/outcomes.ts';
export { shownChance, shownMean } from './odds/sampled.ts';
export { optionalNamesOf } from './report/not-applied.ts';
export { mentioning } from './report/rule-search.ts';
export { traitInWords } from './report/trait-wording.ts';
export { specialRulesOf } from './report/special-rules.ts';
export { unitsInvolved, warningsAbout } from './report/warnings.ts';
export * from './table/index.ts';
export { type Label, placeLabels, type Placing, type View } from './table/labels.ts';

// The lab's own reports.
export { readHouseRules } from './formats/house-rules.ts';
export { type Draft, DRAFTS } from './lab/study.ts';
export { type Condition, fightsWhere, measureCalled, parseCondition } from './lab/when.ts';
export { type Chart, type ChartAxis, drawChart, type HeatMap, type SeriesChart } from './report/lab/charts.ts';
export { Swing } from './report/lab/Swing.tsx';
export { csvLines } from './report/lab/csv.ts';
export { chanceOf, type Happening, isCompared, type Row } from './report/lab/findings.ts';
export { notesOf } from './report/lab/notes.ts';
export { type ShiftLine, shiftLinesOf } from './report/lab/shifts.ts';
export { Summary } from './report/lab/summary.ts';
export { conditionText, rarityOf } from './report/lab/wording.ts';
export { overriding } from './engine/scenario/field-groups.ts';
export { bestAttack, type RankedAttack, type RankedUnit } from './lab/ranking/values.ts';
export { notAppliedLines } from './report/not-applied.ts';
export * from './report/ranking/wording.ts';

// The shapes of what the package's functions give.
export type { Drag } from './engine/guides.ts';
export type { GameOptions } from './engine/play/game.ts';
export type { LogLine } from './engine/play/tape-reader.ts';
export type { TapeEntry, Thrown } from './engine/play/tape.ts';
export type { WaitingForRoll } from './engine/play/waiting.ts';
export type { Option } from './engine/referee.ts';
export type { RuleText } from './engine/ruleset.ts';
export type { Fields } from './engine/scenario/fields.ts';
export type { UnitText } from './engine/scenario/scenario.ts';
export type { Remark } from './formats/army.ts';
export type { Progress } from './lab/job.ts';
export type { CompareRow, DraftStudy, Lab, PointOdds, Replay, SweepRow } from './lab/study.ts';
export type { ScenarioInput } from './library/settings.ts';
export type { Compared } from './report/answer.ts';
export type { Explanation } from './report/explain.ts';
export type { NotApplied } from './report/not-applied.ts';
export type { InPlay, SystemGame } from './systems/in-play.ts';
