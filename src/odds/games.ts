import { Game, type GameOptions } from '../engine/play/game.ts';
import type { Setting } from '../engine/ruleset.ts';
import { Sampler } from './sampler.ts';

/** A game whose fights may leave a decision to whatever is `best`. */
export function gameOf<World>(setting: Setting<World>, options: GameOptions = {}): Game<World> {
  return new Game(setting, options, new Sampler(setting).chooser);
}
