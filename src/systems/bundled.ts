// The systems that come with Affray. The build makes bundled.json of the files in systems/, so that no YAML is read here.
import type { Ruleset } from '../engine/ruleset.ts';
import files from './bundled.json' with { type: 'json' };
import { custom } from './custom/index.ts';
import { gameOf } from './game.ts';
import { readKeys } from './language/checking.ts';

export const systems: readonly Ruleset[] = files.map((file) => gameOf(readKeys(file)));

/** Those, and the short form. */
export const ALL_SYSTEMS: readonly Ruleset[] = [...systems, custom];
