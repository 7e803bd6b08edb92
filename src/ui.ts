// `affray/ui`: what screens are built from. It loads no game and no YAML reader until asked, so a page starts small.
import { InputError } from './engine/errors.ts';
import type { Ruleset, Setting } from './engine/ruleset.ts';
import { quoted, suggestion } from './engine/wording.ts';

const LOADERS: Readonly<Record<string, () => Promise<Ruleset>>> = {
  firefight: async () => (await import('./games/warpath/index.ts')).firefight,
  warpath: async () => (await import('./games/warpath/index.ts')).warpath,
  custom: async () => (await import('./games/custom/index.ts')).custom,
};

/** One of the games that come with Affray, fetched when first needed. */
export async function loadGame(game: string): Promise<Ruleset> {
  if (Object.hasOwn(LOADERS, game)) return LOADERS[game]!();
  throw new InputError(`there is no game called ${quoted(game)}; ${suggestion(game, Object.keys(LOADERS))}`);
}

export type { Setting };
export { describeProblem, InputError, type KeyPath, type Problem, Refusal } from './engine/errors.ts';
export { listed, percent, plural, titleOf } from './engine/wording.ts';
export { readScenario } from './formats/scenario.ts';
export { isHouseRule } from './engine/ruleset.ts';
export { OWN_TRAIT } from './engine/traits.ts';
export { plainKey } from './engine/wording.ts';
