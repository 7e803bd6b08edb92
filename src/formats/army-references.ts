import { InputError, type Problem } from '../engine/errors.ts';
import { isRecord } from '../engine/field-groups.ts';
import { isAbsent } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import { plainKey, quoted } from '../engine/wording.ts';
import { type Army, unitCalled } from './army.ts';
import { valueAt } from './scenario.ts';

/** Finds the army that a scenario names. */
export type Armies = (name: string) => Army | undefined;

type Keys = Readonly<Record<string, unknown>>;

const plainKeys = (raw: Keys): Keys => Object.fromEntries(Object.entries(raw).map(([k, v]) => [plainKey(k), v]));

/** Stats and state are changed one by one; anything else is replaced. */
function overlaid(unit: Keys, changes: Keys): Keys {
  const merged = (key: string) =>
    isRecord(changes[key]) && { [key]: { ...(unit[key] as Keys), ...plainKeys(changes[key]) } };
  return { ...unit, ...changes, ...merged('stats'), ...merged('state') };
}

/** The units that one entry stands for, or what is wrong with it. */
function unitsOf(entry: Keys, game: unknown, armies: Armies): readonly Keys[] | { key: string; message: string } {
  const { army: file, unit, ...changes } = plainKeys(entry);
  const army = typeof file === 'string' ? armies(file.trim()) : undefined;
  if (!army) return { key: 'army', message: `no army called ${quoted(file)} is at hand` };
  if (plainKey(army.game) !== plainKey(String(game)))
    return { key: 'army', message: `this army is for "${army.game}", not ${quoted(game)}` };
  const name = unit ?? changes['name'];
  if (isAbsent(name)) return army.units.map((each) => overlaid({ ...each }, changes));
  const found = unitCalled(String(name), [army]);
  return typeof found === 'string'
    ? { key: unit === undefined ? 'name' : 'unit', message: found }
    : [overlaid({ ...found }, changes)];
}

/**
 * A scenario with the units that it takes from armies written out, so that it needs no other file from then on.
 * `relocate` turns a problem's path back into the one that was written.
 */
export function withArmyUnits(
  raw: unknown,
  armies: Armies = () => undefined,
): { value: unknown; problems: Problem[]; relocate: (problem: Problem) => Problem } {
  const [entries, problems] = [valueAt(raw, 'units'), [] as Problem[]];
  const refers = (entry: unknown): entry is Keys => valueAt(entry, 'army') !== undefined;
  if (!isRecord(raw) || !Array.isArray(entries) || !entries.some(refers))
    return { value: raw, problems, relocate: (problem) => problem };
  const [units, written] = [[] as unknown[], [] as number[]];
  for (const [index, entry] of (entries as unknown[]).entries()) {
    // Past the limit the scenario is refused, however many more there are.
    if (units.length > LIMITS.models) break;
    try {
      const found = refers(entry) ? unitsOf(entry, valueAt(raw, 'game'), armies) : [entry];
      if ('message' in found) problems.push({ path: ['units', index, found.key], message: found.message });
      else for (const unit of found) written[units.push(unit) - 1] = index;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems.filter((problem) => !problems.includes(problem)));
    }
  }
  const others = Object.entries(raw).filter(([key]) => plainKey(key) !== 'units');
  const relocate = (problem: Problem) => {
    const [key, index, ...rest] = problem.path ?? [];
    return typeof index === 'number' && plainKey(String(key)) === 'units'
      ? { ...problem, path: [key!, written[index] ?? index, ...rest] }
      : problem;
  };
  return { value: { ...Object.fromEntries(others), units }, problems, relocate };
}
