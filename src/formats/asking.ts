import { InputError, type KeyPath, type Problem } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { keyFor, readField } from '../engine/scenario/field-groups.ts';
import { type Field, type Fields, Place } from '../engine/scenario/fields.ts';
import { unitField } from '../engine/scenario/scenario-fields.ts';
import { namesIn, ROLES, type Scenario, type UnitText } from '../engine/scenario/scenario.ts';
import { plainKey, quoted, suggestion } from '../engine/wording.ts';
import { type Army, unitCalled } from './army.ts';
import { checkEffect, PARTS, type Target, targetsOf, weaponsLast, withValue } from './paths.ts';

/** A question put by name, with no scenario written for it. */
export interface Asking {
  readonly attacker?: string | readonly string[];
  readonly defender?: string | readonly string[];
  /** A fight's key such as `distance`; `attacker.KEY` or `defender.KEY` for state, a stat, its weapons' key, `models` or `take`; `options.KEY`;
   * or a path written out, such as `units.Reavers.weapons.Maul.dice` or `sides.red.broken`. */
  readonly set?: Readonly<Record<string, unknown>>;
}

type Keys = Record<string, unknown>;
type Draft = Keys & { units: (Keys & UnitText)[]; fight?: Keys[]; options?: Keys };
type Role = 'attacker' | 'defender';

export function unusedName(name: string, taken: (name: string) => boolean): string {
  let unused = name;
  for (let count = 2; taken(unused); count++) unused = `${name} #${count}`;
  return unused;
}

/** The names of those who take this role, having joined the scenario if they come from an army. */
function namesForRole(
  draft: Draft,
  own: readonly UnitText[],
  armies: readonly Army[],
  role: Role,
  typed: readonly string[],
) {
  // Where two armies have a unit of one name, the first army attacks the last.
  const searched = [{ units: own }, ...(role === 'attacker' ? armies : armies.toReversed())];
  return typed.map((name) => {
    const unit = unitCalled(name, searched);
    if (typeof unit === 'string') throw new InputError([{ path: [role], message: unit }]);
    if (own.includes(unit)) return unit.name;
    const joined = unusedName(unit.name, (each) => draft.units.some((other) => other.name === each));
    draft.units.push({ ...structuredClone(unit), name: joined, side: role });
    return joined;
  });
}

function pairUp(draft: Draft, armies: readonly Army[], asking: Asking, { fields }: Ruleset): void {
  const [own, last] = [[...draft.units], draft.fight?.at(-1)];
  const [attackers, defenders] = ROLES.map((role) => {
    const typed = [asking[role] ?? []].flat();
    return typed.length > 0 ? namesForRole(draft, own, armies, role, typed) : namesIn(last ?? {}, role);
  }) as [readonly string[], readonly string[]];
  const missing = ROLES.find(
    (role, index) => [attackers, defenders][index]!.length === 0 && fields.fight[role]?.required,
  );
  if (missing) throw new InputError(`say which unit is the ${missing}`);
  // A game that fights one against one takes several in turn.
  const turns = (role: Role, names: readonly string[]) =>
    names.length > 1 && fields.fight[role]?.kind === 'unit' ? names : [names.length > 1 ? names : names[0]];
  draft.fight = turns('attacker', attackers).flatMap((attacker) =>
    turns('defender', defenders).map((defender) => ({ ...last, attacker, defender })),
  );
}

/** Where a key may be: the fields that it could be one of, and the records that it would go into. */
type Home = readonly [fields: Fields, into: readonly KeyPath[]];

function homesOf(draft: Draft, ruleset: Ruleset, [first = '', ...rest]: readonly string[]): [readonly Home[], string] {
  const { fields } = ruleset;
  const part = plainKey(first);
  const fight: Home = [fields.fight, draft.fight?.map((_, index) => ['fight', index]) ?? []];
  if (rest.length === 0) return [[fight], first];
  if (part === 'fight') return [[fight], rest.join('.')];
  if (part === 'options') return [[[fields.options, [['options']]]], rest.join('.')];
  const role = ROLES.find((each) => each === part);
  if (!role) throw new InputError(`${quoted(first)} is not known; ${suggestion(first, [...ROLES, ...PARTS])}`);
  const units = draft.units.flatMap(({ name }, index) =>
    draft.fight?.some((each) => namesIn(each, role).includes(name)) ? [['units', index]] : [],
  );
  const { models, base, traits, take } = unitField(ruleset).fields!;
  const state: Home = [fields.state, units.map((unit) => [...unit, 'state'])];
  const stats: Home = [fields.stats, units.map((unit) => [...unit, 'stats'])];
  const named = rest.length > 1 && { state, stats }[plainKey(rest[0]!)];
  if (named) return [[named], rest.slice(1).join('.')];
  return [[state, stats, [{ models: models!, base: base!, traits: traits!, take: take! }, units]], rest.join('.')];
}

const typedFor = (declared: Field, value: unknown) =>
  declared.kind === 'list' && typeof value === 'string' ? value.split(',').filter((each) => each.trim()) : value;

/** Whether a path says where it leads step by step, as `sides.red.broken` and `fight.1.distance` do. */
function isWrittenOut(path: string): boolean {
  const [first = '', ...rest] = path.split(/[.[]/);
  const part = plainKey(first);
  return PARTS.includes(part) && rest.length > (part === 'fight' || part === 'options' ? 1 : 0);
}

function targetsFor(draft: Draft, ruleset: Ruleset, path: string): Target[] {
  if (isWrittenOut(path)) return targetsOf(path, draft as unknown as Scenario, ruleset);
  const [homes, typed] = homesOf(draft, ruleset, path.split('.'));
  for (const [fields, into] of homes) {
    const key = keyFor(fields, typed);
    if (key === undefined) continue;
    if (into.length === 0)
      throw new InputError('there is no fight for this to change; name an attacker and a defender');
    return into.map((keys) => ({ keys: [...keys, key], field: fields[key]! }));
  }
  const arms = ROLES.some((role) => path.startsWith(`${role}.`)) ? ruleset.fields.weapon : undefined;
  if (arms && (keyFor(arms, typed) ?? /^(weapons|members)[.[]/i.test(typed)))
    return targetsOf(path, draft as unknown as Scenario, ruleset);
  const keys = [...homes.map(([fields]) => fields), arms ?? {}].flatMap((fields) => Object.keys(fields));
  const elsewhere = keyFor(ruleset.fields.options, path)
    ? `options.${path}`
    : (keyFor(ruleset.fields.state, path) ?? keyFor(ruleset.fields.stats, path)) && `defender.${path}`;
  throw new InputError(
    `unknown key ${quoted(typed)}; ${suggestion(typed, elsewhere ? [elsewhere] : [...new Set(keys)])}`,
  );
}

function set(draft: Draft, ruleset: Ruleset, path: string, value: unknown, place: Place): void {
  try {
    const targets = targetsFor(draft, ruleset, path);
    for (const target of targets) checkEffect(target, ruleset, draft.options ?? {});
    const read = targets[0] && readField(targets[0].field, typedFor(targets[0].field, value), place);
    Object.assign(draft, withValue(draft as unknown as Scenario, targets, read, ruleset));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    place.wrong(error.message);
  }
}

/** Options come first, as they say which stats count. */
const optionsFirst = (a: string, b: string) => Number(/^options\./i.test(b)) - Number(/^options\./i.test(a));

/** The scenario that asks this question, of a scenario's units and those of any armies. It is yet to be checked. */
export function asked(ruleset: Ruleset, scenario: Scenario | undefined, armies: readonly Army[], asking: Asking): Keys {
  const other = armies.find(({ game }) => game !== ruleset.id);
  if (other)
    throw new InputError(`${quoted(other.title ?? 'One army')} is for "${other.game}", not for "${ruleset.id}"`);
  const draft = structuredClone(scenario ?? { game: ruleset.id, units: [] }) as Draft;
  if (!scenario || ROLES.some((role) => [asking[role] ?? []].flat().length > 0)) {
    pairUp(draft, armies, asking, ruleset);
    delete draft['title'];
  }
  const problems: Problem[] = [];
  const changes = Object.entries(asking.set ?? {}).toSorted(([a], [b]) => optionsFirst(a, b) || weaponsLast(a, b));
  for (const [path, value] of changes) set(draft, ruleset, path, value, new Place(problems).at(path));
  if (problems.length > 0) throw new InputError(problems);
  return draft;
}
