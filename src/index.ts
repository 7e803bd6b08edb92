import { checkActions, type Verdict } from './engine/check.ts';
import { InputError } from './engine/errors.ts';
import type { Game, GameOptions } from './engine/game.ts';
import type { Ruleset, RuleText, Setting } from './engine/ruleset.ts';
import type { Scenario } from './engine/scenario.ts';
import { quoted } from './engine/wording.ts';
import { type Locate, located, parseDocumentText } from './formats/document.ts';
import { type HouseRules, overlaid, readHouseRules } from './formats/house-rules.ts';
import { jsonSchemaFor } from './formats/json-schema.ts';
import { type OpenedGame, parseSave } from './formats/saved-game.ts';
import { readScenario, rulesetNamed, valueAt } from './formats/scenario.ts';
import { custom } from './games/custom/index.ts';
import { firefight, warpath } from './games/warpath/index.ts';
import { gameOf } from './odds/games.ts';
import { junctureOf, openingOf } from './odds/juncture.ts';
import { answer, type Odds, type OddsOptions } from './report/answer.ts';
import { type DrawingOptions, drawInches } from './report/drawing.ts';
import { explainFight, type Explanation } from './report/explain.ts';

export * from './toolkit.ts';
export { custom, firefight, warpath };

/** The games that come with Affray. */
export const games: readonly Ruleset[] = [firefight, warpath, custom];

export interface ReadOptions {
  /** The name to give in error messages. */
  readonly file?: string;
  /** Games of your own, besides those that come with Affray. */
  readonly rulesets?: readonly Ruleset[];
}

/** A scenario from `parseScenario`, or any plain object of the same shape. Either is checked before it is used. */
export type ScenarioInput = Scenario | Readonly<Record<string, unknown>>;

const withOurs = ({ rulesets = [] }: ReadOptions) => [...rulesets, ...games];

// Lets a stat that is found missing later be reported by its line, and a scenario keep a game of the user's own.
const origins = new WeakMap<object, { readonly locate: Locate; readonly ruleset: Ruleset }>();

/** Reads YAML or JSON. Throws an `InputError` that lists every problem with its place. */
export function parseScenario(text: string | Uint8Array, options: ReadOptions = {}): Scenario {
  const { value, locate } = parseDocumentText(text, options.file);
  const { scenario, ruleset } = located(locate, () => readScenario(value, withOurs(options)));
  origins.set(scenario, { locate, ruleset });
  return scenario;
}

/** Sets a scenario up, and runs `work` on it. */
export function withSetting<Result>(
  scenario: ScenarioInput,
  options: ReadOptions,
  work: (setting: Setting) => Result,
): Result {
  const origin = origins.get(scenario);
  const rulesets = [...(options.rulesets ?? []), ...(origin ? [origin.ruleset] : []), ...games];
  return located(origin?.locate, () => work(readScenario(scenario, rulesets)));
}

/** Reads a house-rules file, for `game` or else for the game that it names. */
export function parseHouseRules(
  text: string | Uint8Array,
  options: ReadOptions & { readonly game?: string } = {},
): HouseRules {
  const { value, locate } = parseDocumentText(text, options.file);
  return located(locate, () => {
    const named = valueAt(value, 'game');
    const ruleset = rulesetNamed(options.game ?? named, withOurs(options), ['game']);
    if (named === undefined || rulesetNamed(named, withOurs(options), ['game']) === ruleset)
      return readHouseRules(value, ruleset);
    const message = `these house rules are for ${quoted(named)}, not "${ruleset.id}"; without "game" they suit any game that has their options and rolls`;
    throw new InputError([{ path: ['game'], message }]);
  });
}

/** A scenario with these house rules laid over its own options and traits. */
export function withHouseRules(scenario: ScenarioInput, houseRules: HouseRules, options: ReadOptions = {}): Scenario {
  return withSetting(scenario, options, ({ ruleset, scenario: plain }) => {
    const changed = { ...plain, ...overlaid(plain, readHouseRules(houseRules, ruleset)) };
    const ruled = readScenario(changed, [ruleset]).scenario;
    origins.set(ruled, { locate: origins.get(scenario)?.locate ?? ((problem) => problem), ruleset });
    return ruled;
  });
}

/** The odds of the scenario's `fight`. Throws a `Refusal` if the rules forbid it. */
export function odds(scenario: ScenarioInput, options: OddsOptions & ReadOptions = {}): Odds {
  return withSetting(scenario, options, (setting) => answer(setting, openingOf(setting), options));
}

/** The dice, the targets and the rule behind each, along a fight in which every roll is typical. */
export function explain(scenario: ScenarioInput, options: ReadOptions = {}): Explanation[] {
  return withSetting(scenario, options, explainFight);
}

/** Are the scenario's `actions` legal? */
export function check(scenario: ScenarioInput, options: ReadOptions = {}): Verdict {
  return withSetting(scenario, options, checkActions);
}

/** A game, waiting at its first roll or choice. */
export function startGame(scenario: ScenarioInput, options: GameOptions & ReadOptions = {}): Game {
  return withSetting(scenario, options, (setting) => gameOf(setting, options));
}

/** A game played to its end, with seeded dice and the default policies. */
export function play(scenario: ScenarioInput, options: GameOptions & ReadOptions = {}): Game {
  return withSetting(scenario, options, (setting) => gameOf(setting, options).playOn());
}

/** Opens what `saveGame` wrote. */
export function openGame(text: string | Uint8Array, options: ReadOptions = {}): OpenedGame {
  return parseSave(text, options.file, withOurs(options), gameOf);
}

/** The odds of the fight that a game is in the middle of, with the dice so far as they fell. */
export function oddsFromHere(game: Game, options: OddsOptions = {}): Odds {
  return answer(game.setting, junctureOf(game), options);
}

/** A scenario's table, or a game's `position()`, as SVG. */
export function drawTable(scenario: ScenarioInput, options: DrawingOptions & ReadOptions = {}): string {
  return withSetting(scenario, options, (setting) => drawInches(setting.scenario, options));
}

export function gameNamed(game: string, options: ReadOptions = {}): Ruleset {
  return rulesetNamed(game, withOurs(options));
}

/** A game's rules as implemented. */
export function rules(game: string, options: ReadOptions = {}): readonly RuleText[] {
  return gameNamed(game, options).rules;
}

/** The JSON Schema of a scenario. */
export function scenarioSchema(options: ReadOptions = {}): object {
  return jsonSchemaFor(withOurs(options));
}

export type { Verdict } from './engine/check.ts';
export { InputError, type Measurement, type Problem, Refusal } from './engine/errors.ts';
export type { Game, GameOptions, Player } from './engine/game.ts';
export type { LogLine } from './engine/reel.ts';
export type { TapeEntry, Thrown } from './engine/tape.ts';
export type { Waiting, WaitingForChoice, WaitingForRoll } from './engine/waiting.ts';
export { percent } from './engine/wording.ts';
export type { HouseRules } from './formats/house-rules.ts';
export { makeSave as saveGame, type OpenedGame } from './formats/saved-game.ts';
export type { Compared, ComparedOption, Odds, OddsOptions } from './report/answer.ts';
export type { DrawingOptions } from './report/drawing.ts';
export type { Explanation } from './report/explain.ts';
export type { NotApplied } from './report/not-applied.ts';
