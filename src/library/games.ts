import type { Ruleset, RuleText } from '../engine/ruleset.ts';
import { jsonSchemaFor } from '../formats/json-schema.ts';
import { rulesetNamed } from '../formats/scenario.ts';
import { custom } from '../games/custom/index.ts';
import { hexCharge } from '../games/hex-charge/index.ts';
import { vanguard } from '../games/vanguard/index.ts';
import { firefight, warpath } from '../games/warpath/index.ts';
import { warstrike } from '../games/warstrike/index.ts';

/** The games that come with Affray. */
export const games: readonly Ruleset[] = [firefight, warpath, vanguard, warstrike, hexCharge, custom];

export interface ReadOptions {
  /** The name to give in error messages. */
  readonly file?: string;
  /** Games of your own, besides those that come with Affray. */
  readonly rulesets?: readonly Ruleset[];
}

export const withOurs = ({ rulesets = [] }: ReadOptions) => [...rulesets, ...games];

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
