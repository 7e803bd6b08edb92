import type { Scenario, UnitText } from '../engine/scenario/scenario.ts';
import { type Army, parseArmyText } from '../formats/army.ts';
import { asked, type Asking } from '../formats/asking.ts';
import { located, parseDocumentText } from '../formats/document.ts';
import { type HouseRules, houseRulesFor, overlaid, readHouseRules } from '../formats/house-rules.ts';
import { type Open, readWithReferences } from '../formats/references.ts';
import { readScenario } from '../formats/scenario.ts';
import { type Loadout, loadoutsOf } from '../formats/upgrades/loadouts.ts';
import { type ReadOptions, withOurs, gameNamed } from './games.ts';
import { type ScenarioInput, origins, remembered, withSetting } from './settings.ts';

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

/** The ways to field a unit: as it is given, bare, and with each one of its upgrades and whatever that needs. */
export function loadouts(game: string, unit: UnitText, options: ReadOptions = {}): Loadout[] {
  return loadoutsOf(unit, gameNamed(game, options).fields);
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
  const scenario = asked(ruleset, setting?.written, armies, asking);
  return remembered(readScenario(scenario, [ruleset]), from.scenario && origins.get(from.scenario)?.locate);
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
  return withSetting(scenario, options, ({ ruleset, written: plain }) => {
    const changed = { ...plain, ...overlaid(plain, readHouseRules(houseRules, ruleset)) };
    return remembered(readScenario(changed, [ruleset]), origins.get(scenario)?.locate);
  });
}
