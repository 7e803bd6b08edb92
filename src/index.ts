// The entry `affray`. Whatever is exported here is a promise: see docs/commands.md.
export { check, compareDrafts, explain, odds, sensitivity, sweep } from './library/asking.ts';
export { drawTable } from './library/drawing.ts';
export { gameNamed, games, type ReadOptions, rules, scenarioSchema } from './library/games.ts';
export { type Linked, makeLink, openLink } from './library/links.ts';
export { oddsFromHere, openGame, play, startGame } from './library/playing.ts';
export { matchUp, parseArmy, parseHouseRules, parseScenario, withHouseRules } from './library/reading.ts';
export type { ScenarioInput } from './library/settings.ts';

export { custom, firefight, hexCharge, vanguard, warpath, warstrike } from './library/games.ts';
export * from './toolkit.ts';

export { type Advice, type AdviceOptions, advise } from './bot/advice.ts';
export { type Policies, policies, type Policy, type PolicyOptions } from './bot/policies.ts';
export type { Verdict } from './engine/play/check.ts';
export { InputError, type Measurement, type Problem, Refusal } from './engine/errors.ts';
export type { Game, GameOptions, Player, PlayOptions, Revision } from './engine/play/game.ts';
export type { Mission, Objective } from './engine/scenario/mission.ts';
export type { Mode } from './engine/play/programme.ts';
export type { LogLine } from './engine/play/tape-reader.ts';
export type { Scoreboard } from './engine/scoring.ts';
export type { ChoiceEntry, RollEntry, TapeEntry, Thrown } from './engine/play/tape.ts';
export type { Waiting, WaitingForChoice, WaitingForRoll } from './engine/play/waiting.ts';
export { percent } from './engine/wording.ts';
export type { Army, Remark } from './formats/army.ts';
export type { Asking } from './formats/asking.ts';
export { isLink } from './formats/link.ts';
export type { HouseRules } from './formats/house-rules.ts';
export { makeSave as saveGame, type OpenedGame } from './formats/saved-game.ts';
export type { Change, Shift } from './lab/change.ts';
export type { Progress, RunOptions } from './lab/job.ts';
export type { Sensitivity } from './lab/sensitivity.ts';
export type { CompareRow, DraftStudy, Lab, PointOdds, Replay, Study, SweepRow } from './lab/study.ts';
export type { Compared, ComparedOption, Odds, OddsOptions } from './report/answer.ts';
export type { DrawingOptions } from './table/drawing/drawing.tsx';
export type { Explanation } from './report/explain.ts';
export type { NotApplied } from './report/not-applied.ts';
