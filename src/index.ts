// The entry `affray`. Whatever is exported here is a promise: see docs/commands.md.
export { advise } from './bot/advice.ts';
export { policies } from './bot/policies.ts';
export { review } from './bot/review.ts';
export type { Problem } from './engine/errors.ts';
export type { Verdict } from './engine/play/check.ts';
export type { Game, Player } from './engine/play/game.ts';
export type { Waiting } from './engine/play/waiting.ts';
export { percent } from './engine/wording.ts';
export type { Army } from './formats/army.ts';
export type { HouseRules } from './formats/house-rules.ts';
export { isLink } from './formats/link.ts';
export { makeSave as saveGame } from './formats/saved-game.ts';
export { conform } from './kit/conformance.ts';
export type { Study } from './lab/study.ts';
export { check, compareDrafts, explain, odds, sensitivity, sweep } from './library/asking.ts';
export { generateBattle } from './library/battles.ts';
export { drawTable } from './library/drawing.ts';
export {
  custom,
  firefight,
  gameFor,
  gameNamed,
  games,
  hexCharge,
  rules,
  scenarioSchema,
  vanguard,
  warpath,
  warstrike,
} from './library/games.ts';
export { makeLink, openLink } from './library/links.ts';
export { deploy, oddsFromHere, openGame, play, startGame } from './library/playing.ts';
export { rank } from './library/ranking.ts';
export { loadouts, matchUp, parseArmy, parseHouseRules, parseScenario, withHouseRules } from './library/reading.ts';
export { parseSystem, systemSchema } from './library/systems.ts';
export type { Odds } from './report/answer.ts';
export type { Ranking } from './report/ranking/ranking.ts';
export * from './toolkit.ts';
