import type { Ruleset, RuleText } from '../engine/ruleset.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { jsonSchemaFor } from '../formats/json-schema.ts';
import { rulesetFor, rulesetNamed } from '../formats/scenario.ts';
import { hexCharge as hexGame } from '../games/hex-charge/index.ts';
import { vanguard as vanguardGame } from '../games/vanguard/index.ts';
import { firefight as firefightGame, warpath as warpathGame } from '../games/warpath/index.ts';
import { warstrike as warstrikeGame } from '../games/warstrike/index.ts';
import { ALL_SYSTEMS } from '../systems/bundled.ts';
import { custom as customGame } from '../systems/custom/index.ts';

// As plain rulesets, so that each game's own record of the table is no part of the package's types.
/** Warpath: Firefight. */
export const firefight: Ruleset = firefightGame;
/** Warpath. */
export const warpath: Ruleset = warpathGame;
/** Kings of War: Vanguard. */
export const vanguard: Ruleset = vanguardGame;
/** WarStrike. */
export const warstrike: Ruleset = warstrikeGame;
/** The role-playing charge on hexes. */
export const hexCharge: Ruleset = hexGame;
/** A game with no table, whose rolls a scenario lists. */
export const custom: Ruleset = customGame;

/** The games that come with Affray. */
export const games: readonly Ruleset[] = [firefight, warpath, vanguard, warstrike, hexCharge, ...ALL_SYSTEMS];

export interface ReadOptions {
  /** The name to give in error messages. */
  readonly file?: string;
  /** Games of your own, besides those that come with Affray. */
  readonly rulesets?: readonly Ruleset[];
}

export const withOurs = ({ rulesets = [] }: ReadOptions) => [...rulesets, ...games];

/** The ruleset with this id. Throws an `InputError` if there is none. */
export function gameNamed(game: string, options: ReadOptions = {}): Ruleset {
  return rulesetNamed(game, withOurs(options));
}

/** The game that a scenario is played by: the system that it carries, or else the one that it names. */
export function gameFor({ game, system }: Pick<Scenario, 'game' | 'system'>, options: ReadOptions = {}): Ruleset {
  return rulesetFor(game, system, withOurs(options));
}

/** A game's rules as implemented. */
export function rules(game: string, options: ReadOptions = {}): readonly RuleText[] {
  return gameNamed(game, options).rules;
}

/** The JSON Schema of a scenario. */
export function scenarioSchema(options: ReadOptions = {}): object {
  return jsonSchemaFor(withOurs(options));
}
