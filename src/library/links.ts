import type { Game } from '../engine/play/game.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { type Army, readArmy } from '../formats/army.ts';
import { packLink, unpackLink } from '../formats/link.ts';
import { type OpenedGame, readSave, saveOf } from '../formats/saved-game.ts';
import { kindOf, readScenario } from '../formats/scenario.ts';
import { gameOf } from '../odds/games.ts';
import { type ReadOptions, withOurs } from './games.ts';
import { type ScenarioInput, remembered, withSetting } from './settings.ts';

/** What a link holds. A question is a scenario with a `fight`. */
export type Linked =
  | { readonly kind: 'scenario'; readonly scenario: Scenario }
  | { readonly kind: 'army'; readonly army: Army }
  | ({ readonly kind: 'saved-game' } & OpenedGame);

/** A link that holds the whole of a scenario, an army or a game, after the `#` of `address` if there is one. */
export function makeLink(
  shared: ScenarioInput | Army | Game | OpenedGame,
  options: ReadOptions & { readonly address?: string } = {},
): string {
  if ('position' in shared && 'log' in shared && !('checkpoint' in shared)) {
    const { game, save } = shared as OpenedGame;
    return packLink(game ? saveOf(game) : save, options.address);
  }
  if ('setting' in shared && 'checkpoint' in shared) return packLink(saveOf(shared as Game), options.address);
  if (kindOf(shared) === 'army') return packLink(readArmy(shared, withOurs(options)), options.address);
  return withSetting(shared as ScenarioInput, options, ({ written }) => packLink(written, options.address));
}

/** Opens what `makeLink` made. */
export function openLink(link: string, options: ReadOptions = {}): Linked {
  const value = unpackLink(link);
  const kind = kindOf(value);
  if (kind === 'saved-game') return { kind, ...readSave(value, withOurs(options), gameOf) };
  if (kind === 'army') return { kind, army: readArmy(value, withOurs(options)) };
  return { kind, scenario: remembered(readScenario(value, withOurs(options))) };
}
