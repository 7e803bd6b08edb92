import { statSync } from 'node:fs';
import module from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord } from '../engine/scenario/field-groups.ts';
import { packageFolder } from './examples.ts';
import { fileError } from './files.ts';

const NEEDED = ['id', 'name', 'rules', 'fields', 'traits', 'setUp', 'snapshot', 'question', 'battle'];

type Resolve = (name: string, context: unknown, next: (name: string, context: unknown) => unknown) => unknown;

let lent = false;

/** Lets a module that lies outside any project import `affray`, as it must when the command is installed globally. */
function lendLibrary(): void {
  if (lent) return;
  lent = true;
  const url = pathToFileURL(join(packageFolder(), 'dist/lib/index.js')).href;
  const toOurs: Resolve = (name, context, next) => next(name === 'affray' ? url : name, context);
  // Node 20 lacks the first way, and Node 26 warns against the second.
  const { registerHooks } = module as { registerHooks?: (hooks: { resolve: Resolve }) => void };
  if (registerHooks) return registerHooks({ resolve: toOurs });
  const hook = `export const resolve = (name, context, next) => next(name === 'affray' ? ${JSON.stringify(url)} : name, context);`;
  module.register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

async function load(file: string): Promise<Ruleset[]> {
  let exported: unknown;
  try {
    statSync(file);
    lendLibrary();
    exported = ((await import(pathToFileURL(resolve(file)).href)) as { default?: unknown }).default;
  } catch (error) {
    throw fileError(file, 'load it', error);
  }
  const games: unknown[] = Array.isArray(exported) ? exported : [exported];
  const missing = NEEDED.filter((key) => games.some((game) => !isRecord(game) || game[key] === undefined));
  if (missing.length === 0 && games.length > 0) return games as Ruleset[];
  const lacks = missing.length < NEEDED.length && missing.length > 0 ? `; this one has no ${missing.join(', ')}` : '';
  const message = `its default export must be a game from defineGame or extendGame, or a list of them${lacks}`;
  throw new InputError([{ file, message }]);
}

/** The games that these modules export. This runs their code, so only a command line may name them. */
export async function loadRulesets(files: readonly string[]): Promise<Ruleset[]> {
  return (await Promise.all(files.map(load))).flat();
}
