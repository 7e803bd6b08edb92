import { describeProblem, InputError, type Problem } from '../engine/errors.ts';
import { grouped, LIMITS } from '../engine/limits.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import type { Scenario, UnitText } from '../engine/scenario/scenario.ts';
import { asked, unusedName } from '../formats/asking.ts';
import { type HouseRules, overlaid } from '../formats/house-rules.ts';
import { checkEffect, targetsOf, weaponsLast, withValue } from '../formats/paths.ts';
import { readScenario } from '../formats/scenario.ts';
import { openingOf } from '../odds/query.ts';
import { type Axis, axisOf, listedAxis, parseVariation, placesOf } from './axes.ts';
import { distinct, readLists } from './lists.ts';
import type { Lists, Study } from './study.ts';

interface Matchup {
  readonly ruleset: Ruleset;
  readonly scenario: Scenario;
}

interface Source {
  readonly axes: readonly Axis[];
  /** Those that every path must suit. */
  readonly patterns: readonly Matchup[];
  at(places: readonly number[]): Matchup;
}

function fromScenarios(scenarios: NonNullable<Study['scenarios']>, rulesets: readonly Ruleset[]): Source {
  if (scenarios.length === 0) throw new InputError('give some scenarios, or two lists');
  const patterns = scenarios.map(({ name, scenario }) => {
    try {
      const setting = readScenario(scenario, rulesets);
      openingOf(setting);
      return { ruleset: setting.ruleset, scenario: setting.written };
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error.problems.map((each) => ({ file: name, ...each })))
        : error;
    }
  });
  const axes = scenarios.length > 1 ? [listedAxis('scenario', distinct(scenarios.map(({ name }) => name)))] : [];
  return { axes, patterns, at: ([place = 0]) => patterns[place]! };
}

function fromLists(lists: Lists, rulesets: readonly Ruleset[]): Source {
  const { ruleset, attackers, defenders, head } = readLists(lists, rulesets);
  const at = ([a = 0, d = 0]: readonly number[]): Matchup => {
    const [attacker, other] = [attackers[a]!, defenders[d]!];
    const defender = { ...other, name: unusedName(other.name, (name) => name === attacker.name) };
    const fight = [{ attacker: attacker.name, defender: defender.name }];
    const scenario = { ...head, units: [attacker, defender], fight };
    return { ruleset, scenario: asked(ruleset, scenario, [], { set: lists.set }) as unknown as Scenario };
  };
  const axisFor = (name: string, units: readonly UnitText[]) =>
    listedAxis(
      name,
      units.map((unit) => unit.name),
    );
  return { axes: [axisFor('attacker', attackers), axisFor('defender', defenders)], patterns: [at([])], at };
}

function readVariation(text: string, patterns: readonly Matchup[], optionsVary: boolean): Axis {
  try {
    const { path, runs } = parseVariation(text);
    const fields = patterns.flatMap(({ scenario, ruleset }) => {
      const targets = targetsOf(path, scenario, ruleset);
      for (const target of targets) checkEffect(target, ruleset, optionsVary ? undefined : scenario.options);
      return targets;
    });
    const [axis] = [...new Set(fields.map(({ field }) => field))].map((field) => axisOf(path, runs, field));
    return axis!;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const start = `cannot vary ${text.slice(0, 200)}`;
    throw new InputError(error.problems.map((problem) => ({ message: `${start}: ${describeProblem(problem)}` })));
  }
}

function readVariations(study: Study, patterns: readonly Matchup[]): Axis[] {
  const { vary = [] } = study;
  const optionsVary = 'after' in study || vary.some((text) => /^\s*options\./i.test(text));
  const problems: Problem[] = [];
  const written = new Set<string>();
  const axes = vary.flatMap((text) => {
    try {
      const axis = readVariation(text, patterns, optionsVary);
      const { scenario, ruleset } = patterns[0]!;
      const places = targetsOf(axis.name, scenario, ruleset).map(({ keys }) => keys.join('.'));
      if (places.some((place) => written.has(place))) throw new InputError(`${axis.name} is varied twice`);
      for (const place of places) written.add(place);
      return [axis];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new InputError(problems);
  return axes;
}

/** The points of a study, each found from its number. */
export class Grid {
  readonly axes: readonly Axis[];
  readonly count: number;
  /** Each scenario, or the first pair of the lists. */
  readonly patterns: readonly Matchup[];
  readonly #source: Source;

  constructor(study: Study, rulesets: readonly Ruleset[]) {
    this.#source = study.lists ? fromLists(study.lists, rulesets) : fromScenarios(study.scenarios ?? [], rulesets);
    this.patterns = this.#source.patterns;
    this.axes = [...this.#source.axes, ...readVariations(study, this.patterns)];
    this.count = this.axes.reduce((product, { count }) => product * count, 1);
    if (this.count > LIMITS.sweepPoints) {
      const count = this.count < 1e18 ? grouped(this.count) : 'far too many';
      throw new InputError(`this sweep has ${count} points; the limit is ${grouped(LIMITS.sweepPoints)}`);
    }
  }

  valuesAt(index: number): Record<string, unknown> {
    const places = placesOf(this.axes, index);
    return Object.fromEntries(this.axes.map((axis, at) => [axis.name, axis.at(places[at]!)]));
  }

  /** The nth point, set up. What is varied has the last word, over a draft too. Throws if it cannot be. */
  settingAt(index: number, draft?: HouseRules): Setting {
    const places = placesOf(this.axes, index);
    const own = this.#source.axes.length;
    const { ruleset, scenario: plain } = this.#source.at(places.slice(0, own));
    let scenario = draft ? { ...plain, ...overlaid(plain, draft) } : plain;
    const varied = [...this.axes.entries()].slice(own).toSorted(([, a], [, b]) => weaponsLast(a.name, b.name));
    for (const [at, axis] of varied)
      scenario = withValue(scenario, targetsOf(axis.name, scenario, ruleset), axis.at(places[at]!), ruleset);
    return readScenario(scenario, [ruleset]);
  }
}
