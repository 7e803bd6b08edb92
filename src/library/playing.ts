import { type AdviceOptions, strengthIn } from '../bot/advice.ts';
import { checkSides } from '../bot/policies.ts';
import type { Game, GameOptions } from '../engine/play/game.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { type OpenedGame, parseSave } from '../formats/saved-game.ts';
import { deployedByBot } from '../lab/deploying.ts';
import { gameOf } from '../odds/games.ts';
import { queryOf } from '../odds/query.ts';
import { answer, type Odds, type OddsOptions } from '../report/answer.ts';
import { type ReadOptions, withOurs } from './games.ts';
import { remembered, type ScenarioInput, withSetting } from './settings.ts';

/** A game, waiting at its first roll or choice. */
export function startGame(scenario: ScenarioInput, options: GameOptions & ReadOptions = {}): Game {
  return withSetting(scenario, options, (setting) => gameOf(setting, options));
}

/** A battle with a side deployed by the bot, against the enemy as it stands. A side that somebody has placed stays where it is. */
export function deploy(scenario: ScenarioInput, side: string, options: AdviceOptions & ReadOptions = {}): Scenario {
  return withSetting(scenario, options, (setting) => {
    checkSides([side], setting.scenario);
    return remembered(deployedByBot(setting, side, strengthIn({ strength: options.strength })));
  });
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
  return answer(game.setting, queryOf(game), options);
}
