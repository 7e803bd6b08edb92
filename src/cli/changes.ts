import { dirname, resolve } from 'node:path';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { MOST_ARMY_BYTES } from '../formats/army.ts';
import {
  gameFor,
  matchUp,
  parseArmy,
  parseHouseRules,
  parseScenario,
  type Scenario,
  withHouseRules,
} from '../index.ts';
import type { ReadOptions } from '../library/games.ts';
import { pathOf } from '../node/examples.ts';
import { readNamed } from '../node/files.ts';
import { FILE, repeated } from './arguments.ts';
import { loadDocument, loadInput, reading } from './inputs.ts';

type Flag = 'attacker' | 'defender' | 'army' | 'set' | 'houseRules';

/** How this run's flags change its scenario. */
let changes: Partial<Record<Flag, readonly string[]>> = {};

export const changesScenario = (): boolean => Object.keys(changes).length > 0;

export function changesOnlyRules(): boolean {
  const { houseRules: _rules, set = [], ...units } = changes;
  return Object.keys(units).length === 0 && set.every((each) => /^\s*options\./i.test(each));
}

const FLAGS: Readonly<Record<Flag, readonly [flag: string, help: string]>> = {
  attacker: ['--attacker <name>', 'ask about this unit, from FILE or an --army'],
  defender: ['--defender <name>', 'against this one'],
  army: ['--army <file>', 'another army file to find them in'],
  set: [
    '--set <key=value>',
    'such as distance=8, defender.activated, attacker.models=10, attacker.take=NAME or options.KEY=VALUE',
  ],
  houseRules: ['--house-rules <file>', "lay these house rules over the scenario's own"],
};

/** The usual ways of putting a question wrongly, which are otherwise only "too many arguments" or "unknown option". */
function hintFor(error: string): string {
  if (error.includes('too many arguments'))
    return 'A second army goes after --army, a name with spaces in quotes, and a value as --set KEY=VALUE.\n';
  const [, key] = /unknown option '--([\w.-]+)[^\n]*\n$/.exec(error) ?? [];
  return key ? `If that is a fact of the fight, write --set ${key}=VALUE.\n` : '';
}

/** Gives a command that takes a FILE the flags that change its scenario. Each may be repeated. */
export function takingChanges<Taker extends CommandUnknownOpts>(taker: Taker): Taker {
  if (!taker.registeredArguments.some(({ description }) => description.includes(FILE))) return taker;
  const free = Object.entries(FLAGS).filter(
    ([, [flag]]) => !taker.options.some(({ long }) => flag.startsWith(`${long} `)),
  );
  for (const [, [flag, help]] of free) taker.option(flag, help, repeated);
  taker.configureOutput({ outputError: (error, write) => write(error + hintFor(error)) });
  taker.hook('preAction', () => {
    const given = free.flatMap(([key]) => (taker.getOptionValue(key) ? [[key, taker.getOptionValue(key)]] : []));
    changes = Object.fromEntries(given) as typeof changes;
  });
  return taker;
}

/** What `--set` was given, by key. A key with no value is set to true, and picks add up. */
export function settingsIn(typed: readonly string[]): Record<string, string | true> {
  const settings = new Map<string, string | true>();
  for (const [written = '', value] of typed.map((each) => each.split(/=(.*)/s))) {
    const [key, earlier] = [written.trim(), settings.get(written.trim())];
    settings.set(key, earlier && value && /\.take$/i.test(key) ? `${earlier},${value}` : (value ?? true));
  }
  return Object.fromEntries(settings);
}

/** The options for reading a file that goes with a scenario, whose own system it may be for. */
function besides(scenario: Scenario | undefined, options: ReadOptions): ReadOptions {
  return scenario ? { ...options, rulesets: [gameFor(scenario, reading), ...reading.rulesets] } : options;
}

function loadArmy(file: string, scenario: Scenario | undefined) {
  const { bytes, options } = loadInput(file, MOST_ARMY_BYTES);
  return parseArmy(bytes, besides(scenario, options));
}

/** The scenario in a FILE argument that has been read already, as this run's flags change it. */
export function scenarioIn(file: string, { bytes, options, kind }: ReturnType<typeof loadDocument>): Scenario {
  const { attacker, defender, army = [], set = [], houseRules = [] } = changes;
  const open = (name: string) => readNamed(resolve(dirname(pathOf(file)), name), MOST_ARMY_BYTES);
  const written = kind === 'army' && (attacker ?? defender) ? undefined : parseScenario(bytes, { ...options, open });
  if (army.length > 0 && !attacker && !defender) throw new InputError('--army needs an --attacker or a --defender');
  const armies = [...(written ? [] : [parseArmy(bytes, options)]), ...army.map((name) => loadArmy(name, written))];
  const ruled = (scenario: Scenario) =>
    houseRules.reduce((under, name) => {
      const input = loadInput(name, LIMITS.scenarioBytes);
      return withHouseRules(
        under,
        parseHouseRules(input.bytes, { ...besides(under, input.options), game: under.game }),
        reading,
      );
    }, scenario);
  const scenario = ruled(
    written && !attacker && !defender
      ? written
      : matchUp({ scenario: written, armies }, { attacker, defender }, reading),
  );
  if (set.length === 0) return scenario;
  return matchUp({ scenario }, { set: settingsIn(set) }, reading);
}

export const loadScenario = (file: string): Scenario => scenarioIn(file, loadDocument(file, MOST_ARMY_BYTES));
