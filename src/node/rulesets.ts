import { realpathSync } from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord } from '../engine/scenario/field-groups.ts';
import { parseSystem } from '../library/systems.ts';
import { fileError, noteRead, readBytes } from './files.ts';
import { type LoadedModule, loadModule } from './module-loading.ts';

const NEEDED = ['id', 'name', 'rules', 'fields', 'traits', 'setUp', 'snapshot', 'question', 'battle'];

export interface RulesetModule extends LoadedModule {
  readonly games: readonly Ruleset[];
}

function loadSystem(file: string): RulesetModule {
  const game = parseSystem(readBytes(file, LIMITS.scenarioBytes), { file });
  const path = realpathSync(file);
  return { exported: game, games: [game], path, imports: [], files: [path] };
}

async function load(file: string): Promise<RulesetModule> {
  if (/\.(ya?ml|json)$/i.test(file)) return loadSystem(file);
  const loaded = await loadModule(file).catch((error: unknown) => {
    throw fileError(file, 'load it', error);
  });
  const { exported, files } = loaded;
  for (const each of files) noteRead(each);
  const games: unknown[] = Array.isArray(exported) ? exported : [exported];
  const missing = NEEDED.filter((key) => games.some((game) => !isRecord(game) || game[key] === undefined));
  if (missing.length === 0 && games.length > 0) return { ...loaded, games: games as Ruleset[] };
  const lacks = missing.length < NEEDED.length && missing.length > 0 ? `; this one has no ${missing.join(', ')}` : '';
  const message = `its default export must be a game from defineGame or extendGame, or a list of them${lacks}`;
  throw new InputError([{ file, message }]);
}

/** These modules, with the games that they export. This runs their code, so only a command line may name them. */
export async function loadRulesets(files: readonly string[]): Promise<RulesetModule[]> {
  const modules = [];
  for (const file of files) modules.push(await load(file));
  return modules;
}
