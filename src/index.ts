import { checkActions, type Verdict } from './engine/check.ts';
import type { Game, GameOptions } from './engine/game.ts';
import type { Ruleset, RuleText, Setting } from './engine/ruleset.ts';
import type { Scenario } from './engine/scenario.ts';
import { type Army, parseArmyText, readArmy } from './formats/army.ts';
import { asked, type Asking } from './formats/asking.ts';
import { type Locate, located, parseDocumentText } from './formats/document.ts';
import { type HouseRules, houseRulesFor, overlaid, readHouseRules } from './formats/house-rules.ts';
import { jsonSchemaFor } from './formats/json-schema.ts';
import { packLink, unpackLink } from './formats/link.ts';
import { type Open, readWithReferences } from './formats/references.ts';
import { type OpenedGame, parseSave, readSave, saveOf } from './formats/saved-game.ts';
import { kindOf, readScenario, rulesetNamed } from './formats/scenario.ts';
import { custom } from './games/custom/index.ts';
import { hexCharge } from './games/hex-charge/index.ts';
import { vanguard } from './games/vanguard/index.ts';
import { firefight, warpath } from './games/warpath/index.ts';
import { warstrike } from './games/warstrike/index.ts';
import { type Sensitivity, sensitivityStudy } from './lab/sensitivity.ts';
import {
  type CompareRow,
  type DraftStudy,
  type Lab,
  openComparison,
  openSweep,
  probed,
  type Study,
  type SweepRow,
} from './lab/study.ts';
import { gameOf } from './odds/games.ts';
import { junctureOf, openingOf } from './odds/juncture.ts';
import { answer, type Odds, type OddsOptions } from './report/answer.ts';
import { type DrawingOptions, drawInches } from './report/drawing.ts';
import { explainFight, type Explanation } from './report/explain.ts';
import { drawHexes } from './report/hex-drawing.ts';

export * from './toolkit.ts';
export { custom, firefight, hexCharge, vanguard, warpath, warstrike };

/** The games that come with Affray. */
export const games: readonly Ruleset[] = [firefight, warpath, vanguard, warstrike, hexCharge, custom];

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

function remembered({ scenario, ruleset }: Setting, locate: Locate = (problem) => problem): Scenario {
  origins.set(scenario, { locate, ruleset });
  return scenario;
}

/**
 * Reads YAML, JSON or a link. Throws an `InputError` that lists every problem with its place.
 * `open` supplies the army and house-rules files that it names; the scenario that comes back needs them no more.
 */
export function parseScenario(
  text: string | Uint8Array,
  options: ReadOptions & { readonly open?: Open } = {},
): Scenario {
  const parsed = parseDocumentText(text, options.file);
  const setting = readWithReferences(parsed, withOurs(options), parsed.linked ? undefined : options.open);
  return remembered(setting, setting.locate);
}

/** Reads an army file. */
export function parseArmy(text: string | Uint8Array, options: ReadOptions = {}): Army {
  return parseArmyText(text, options.file, withOurs(options));
}

/** The scenario in which one unit attacks another, each found by name in a scenario or in armies. */
export function matchUp(
  from: { readonly scenario?: ScenarioInput; readonly armies?: readonly Army[] },
  asking: Asking,
  options: ReadOptions = {},
): Scenario {
  const setting = from.scenario && withSetting(from.scenario, options, (each) => each);
  const { armies = [] } = from;
  const ruleset = setting?.ruleset ?? gameNamed(armies[0]?.game ?? '', options);
  const scenario = asked(ruleset, setting?.scenario, armies, asking);
  return remembered(readScenario(scenario, [ruleset]), from.scenario && origins.get(from.scenario)?.locate);
}

/** What a link holds. A question is a scenario with a `fight`. */
export type Linked =
  | { readonly kind: 'scenario'; readonly scenario: Scenario }
  | { readonly kind: 'army'; readonly army: Army }
  | ({ readonly kind: 'saved-game' } & OpenedGame);

/** A link that holds the whole of a scenario, an army or a game, after the `#` of `address` if there is one. */
export function makeLink(
  shared: ScenarioInput | Army | Game,
  options: ReadOptions & { readonly address?: string } = {},
): string {
  if ('setting' in shared && 'checkpoint' in shared) return packLink(saveOf(shared as Game), options.address);
  if (kindOf(shared) === 'army') return packLink(readArmy(shared, withOurs(options)), options.address);
  return withSetting(shared as ScenarioInput, options, ({ scenario }) => packLink(scenario, options.address));
}

/** Opens what `makeLink` made. */
export function openLink(link: string, options: ReadOptions = {}): Linked {
  const value = unpackLink(link);
  const kind = kindOf(value);
  if (kind === 'saved-game') return { kind, ...readSave(value, withOurs(options), gameOf) };
  if (kind === 'army') return { kind, army: readArmy(value, withOurs(options)) };
  return { kind, scenario: remembered(readScenario(value, withOurs(options))) };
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
  return located(locate, () => houseRulesFor(value, options.game, withOurs(options)));
}

/** A scenario with these house rules laid over its own options and traits. */
export function withHouseRules(scenario: ScenarioInput, houseRules: HouseRules, options: ReadOptions = {}): Scenario {
  return withSetting(scenario, options, ({ ruleset, scenario: plain }) => {
    const changed = { ...plain, ...overlaid(plain, readHouseRules(houseRules, ruleset)) };
    return remembered(readScenario(changed, [ruleset]), origins.get(scenario)?.locate);
  });
}

/** The odds of the scenario's `fight`. Throws a `Refusal` if the rules forbid it. */
export function odds(scenario: ScenarioInput, options: OddsOptions & ReadOptions = {}): Odds {
  return withSetting(scenario, options, (setting) => answer(setting, openingOf(setting), options));
}

/** Each house option that the odds rest on, moved by one step each way; biggest change first. */
export function sensitivity(scenario: ScenarioInput, options: OddsOptions & ReadOptions = {}): Sensitivity[] {
  return withSetting(scenario, options, (setting) =>
    sensitivityStudy(setting, answer(setting, openingOf(setting), options)).here(),
  );
}

/** The odds over a grid of fights, ready to run. Whatever is wrong with the study is thrown here, before any work. */
export function sweep(study: Study, options: ReadOptions = {}): Lab<SweepRow> {
  return probed(openSweep(study, withOurs(options)));
}

/** What two drafts of house rules do to the same fights, ready to run. */
export function compareDrafts(study: DraftStudy, options: ReadOptions = {}): Lab<CompareRow> {
  return probed(openComparison(study, withOurs(options)));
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
  return withSetting(scenario, options, (setting) =>
    (setting.ruleset.map === 'hexes' ? drawHexes : drawInches)(setting.scenario, options),
  );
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

export { type Advice, type AdviceOptions, advise } from './bot/advice.ts';
export { POLICIES, type Policies, policies, type Policy, type PolicyOptions } from './bot/policies.ts';
export type { Verdict } from './engine/check.ts';
export { InputError, type Measurement, type Problem, Refusal } from './engine/errors.ts';
export type { Game, GameOptions, Player, Revision } from './engine/game.ts';
export type { Mission, Objective } from './engine/mission.ts';
export type { LogLine } from './engine/reel.ts';
export type { Scoreboard } from './engine/scoring.ts';
export type { TapeEntry, Thrown } from './engine/tape.ts';
export type { Waiting, WaitingForChoice, WaitingForRoll } from './engine/waiting.ts';
export { percent } from './engine/wording.ts';
export type { Army, Remark } from './formats/army.ts';
export type { Asking } from './formats/asking.ts';
export { isLink } from './formats/link.ts';
export type { HouseRules } from './formats/house-rules.ts';
export { makeSave as saveGame, type OpenedGame } from './formats/saved-game.ts';
export type { Change, Shift } from './lab/change.ts';
export type { Progress, RunOptions } from './lab/job.ts';
export type { PointOdds } from './lab/point.ts';
export type { CompareRow, DraftStudy, Lab, Sensitivity, Study, SweepRow };
export type { Compared, ComparedOption, Odds, OddsOptions } from './report/answer.ts';
export type { DrawingOptions } from './report/drawing.ts';
export type { Explanation } from './report/explain.ts';
export type { NotApplied } from './report/not-applied.ts';
