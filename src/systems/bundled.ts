// The systems that come with Affray. The build makes bundled.json of the files in systems/, so that no YAML is read here.
import type { Ruleset } from '../engine/ruleset.ts';
import files from './bundled.json' with { type: 'json' };
import { custom } from './custom/index.ts';
import { gameOf } from './game.ts';
import { readKeys } from './language/checking.ts';

/** Making them all would take a tenth of a command's start, and to find one game it reads only the others' ids. */
function madeWhenUsed(file: { readonly id: string }): Ruleset {
  const game = { id: file.id } as Ruleset;
  let made: Ruleset | undefined;
  const whole = () => (made ??= Object.assign(game, gameOf(readKeys(file))));
  return new Proxy(game, {
    get: (_, key) => Reflect.get(key === 'id' ? game : whole(), key),
    has: (_, key) => key in whole(),
    ownKeys: () => Reflect.ownKeys(whole()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(whole(), key),
  });
}

export const systems: readonly Ruleset[] = files.map(madeWhenUsed);

/** Those, and the short form. */
export const ALL_SYSTEMS: readonly Ruleset[] = [...systems, custom];
