import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import type { UnitText } from '../engine/scenario/scenario.ts';
import { quoted } from '../engine/wording.ts';
import { MOST_ARMY_BYTES, unitCalled } from '../formats/army.ts';
import { overlaid } from '../formats/house-rules.ts';
import { whyNotWhole } from '../formats/missing-files.ts';
import { gameFor, type HouseRules, parseArmy, parseHouseRules, type Ruleset, type Study } from '../index.ts';
import { EXAMPLE } from '../node/examples.ts';
import { scenarioIn, settingsIn } from './changes.ts';
import { loadDocument, reading } from './inputs.ts';
import type { LabFlags } from './lab-flags.ts';

type Input = ReturnType<typeof loadDocument> & { readonly file: string };

interface Asked {
  readonly study: Study;
  readonly title: string;
  readonly games: readonly Ruleset[];
}

const shortName = (file: string) => basename(file.replace(EXAMPLE, '')).replace(/\.(ya?ml|json)$/i, '');
const nameOf = ({ options }: Input) => (options.file === '-' ? 'standard input' : shortName(options.file ?? ''));

const forGame = (game: Ruleset) => ({ game: game.id, rulesets: [game, ...reading.rulesets] });

function houseRulesIn(file: string, game: Ruleset): HouseRules {
  const { bytes, options } = loadDocument(file, LIMITS.scenarioBytes);
  return parseHouseRules(bytes, { ...options, ...forGame(game) });
}

/** A draft: a house-rules file, no house rules at all, or options typed as `KEY=VALUE` with `;` or `,` between them. */
export function draftIn(typed: string, games: readonly Ruleset[]): { name: string; draft: Partial<HouseRules> } {
  const isFile = existsSync(typed);
  if (typed === 'default' && !isFile) return { name: 'the default rules', draft: {} };
  if (isFile || !/^[\w -]+=/.test(typed)) {
    const [draft] = games.map((game) => houseRulesIn(typed, game));
    return { name: draft!.title ?? shortName(typed), draft: draft! };
  }
  const lines = typed.split(/;|,(?=[\w -]+=)/).map((pair) => `  ${pair.trim().replace('=', ': ')}`);
  try {
    const [draft] = games.map((game) => parseHouseRules(['options:', ...lines].join('\n'), forGame(game)));
    return { name: typed, draft: draft! };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map(({ path, message }) => ({ file: `the draft ${quoted(typed)}`, path, message })),
    );
  }
}

type ListFlags = Pick<LabFlags, 'set' | 'houseRules' | 'attacker' | 'defender'>;

/** The units of these names; or all, if there are none. */
function only(
  names: readonly string[] | undefined,
  list: Parameters<typeof unitCalled>[1][number],
): readonly UnitText[] {
  const found = names?.map((name) => {
    const unit = unitCalled(name, [list]);
    if (typeof unit === 'string') throw new InputError(unit);
    return unit;
  });
  // One that is asked for by name stands by itself.
  return found ? Array.from(new Set(found), ({ 'bought-with': _with, ...unit }) => unit) : list.units;
}

function listsIn(inputs: readonly Input[], { set = [], houseRules = [], attacker, defender }: ListFlags) {
  if (inputs.length > 2) throw new InputError('give one or two army files, or any number of scenarios');
  const lists = inputs.map((input) => {
    const list = input.kind === 'army' ? parseArmy(input.bytes, input.options) : scenarioIn(input.file, input);
    const message =
      ('skipped' in list && whyNotWhole(list.skipped)) || (list.units.length === 0 && 'this has no units');
    if (message) throw new InputError([{ file: input.file, message }]);
    return { ...list, name: list.title ?? nameOf(input) };
  });
  const [first, last] = [lists[0]!, lists.at(-1)!];
  const { game } = first;
  if (last.game !== game) throw new InputError(`one list is for "${game}", and the other for "${last.game}"`);
  const system = lists.flatMap((list) => ('system' in list && list.system) || [])[0];
  const ruleset = gameFor({ game, system }, reading);
  const layers = [
    ...lists.flatMap((list) => ('options' in list ? [list] : [])),
    ...houseRules.map((file) => houseRulesIn(file, ruleset)),
  ];
  // One scenario by itself is two lists: its first side, and the rest.
  const ours = first.units.filter(({ side }) => side === first.units[0]!.side);
  const sided = lists.length === 1 && ours.length < first.units.length;
  const attackers = only(attacker, sided ? { units: ours } : first);
  const defenders = only(defender, sided ? { units: first.units.filter((unit) => !ours.includes(unit)) } : last);
  const ruled = layers.reduce<Parameters<typeof overlaid>[0]>(overlaid, { options: {}, traits: [] });
  return {
    lists: { game, system, attackers, defenders, houseRules: ruled, set: settingsIn(set) },
    title: sided ? first.name : `${first.name} against ${first === last ? 'itself' : last.name}`,
    games: [ruleset],
    unimported: [!attacker && first, !defender && last].flatMap((list) =>
      list && 'skipped' in list ? list.skipped : [],
    ),
  };
}

function scenariosIn(inputs: readonly Input[]) {
  const scenarios = inputs.map((input) => ({ name: nameOf(input), scenario: scenarioIn(input.file, input) }));
  const [{ name, scenario }] = scenarios as [(typeof scenarios)[number]];
  return {
    scenarios,
    title: scenarios.length > 1 ? `${scenarios.length} scenarios` : (scenario.title ?? name),
    games: [...new Set(scenarios.map((each) => gameFor(each.scenario, reading)))],
  };
}

const loaded = (files: readonly string[]) => files.map((file) => ({ file, ...loadDocument(file, MOST_ARMY_BYTES) }));

/** The two lists that one or two files stand for. */
export const listsFrom = (files: readonly string[], flags: ListFlags) => listsIn(loaded(files), flags);

/** The study that these files and flags ask for. Army files with no unit named stand for every pair of their units. */
export function studyIn(files: readonly string[], flags: LabFlags, asLists: boolean): Asked {
  const inputs = loaded(files);
  const armies = !flags.attacker && !flags.defender && inputs.every(({ kind }) => kind === 'army');
  const read = asLists || armies ? listsIn(inputs, flags) : scenariosIn(inputs);
  const [{ title, games }, source] = [read, 'lists' in read ? { lists: read.lists } : { scenarios: read.scenarios }];
  const { vary, when, sample, precision, seed } = flags;
  return { title, games, study: { ...source, vary, when, sample, precision, seed } };
}
