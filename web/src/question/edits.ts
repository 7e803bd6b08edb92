import type { Field, Fight, Ruleset, Scenario } from 'affray';
import { type Fields, namesIn, onTable, ROLES, type SystemGame, type UnitText } from '#ui';
import { defaultOf, unusedName, type Values } from '../forms/values.ts';

export type Role = 'attacker' | 'defender';
export const otherRole = (role: Role): Role => (role === 'attacker' ? 'defender' : 'attacker');

/** A scenario that has a fight, with its game. Its parts are well formed, but may not yet agree with each other. */
export interface Question {
  readonly ruleset: Ruleset;
  readonly scenario: Scenario & { readonly fight: readonly Fight[] };
}

type Asked = Question['scenario'];

export const isSystem = (ruleset: Ruleset): ruleset is SystemGame => 'inPlay' in ruleset;

/** Whether a role may be taken by several units at once. */
export const takesSeveral = ({ fields }: Ruleset, role: Role): boolean => fields.fight[role]?.kind !== 'unit';

const naming = (ruleset: Ruleset, role: Role, names: readonly string[]) =>
  takesSeveral(ruleset, role) && names.length > 0 ? names : names[0];

/** Changes or drops a unit's name wherever these fields hold it. */
function renamedIn(fields: Fields, values: Values, from: string, to: string | undefined): Values {
  const renamed = (field: Field | undefined, value: unknown): unknown => {
    if (field?.kind !== 'unit' && field?.item?.kind !== 'unit') return value;
    if (Array.isArray(value)) return value.flatMap((each) => renamed(field, each) ?? []);
    return value === from ? to : value;
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, renamed(fields[key], value)]));
}

/** Puts a unit in another's place, or with `undefined` takes it away. Whatever named the old one follows. */
export function withUnit({ ruleset: { fields }, scenario }: Question, name: string, unit: UnitText | undefined): Asked {
  const others = scenario.units.filter((each) => each.name !== name);
  const named = unit && { ...unit, name: unit.name === name ? name : unusedName(unit.name, others) };
  const units = scenario.units.flatMap((each) => (each.name === name ? (named ?? []) : each));
  if (named?.name === name) return { ...scenario, units };
  return {
    ...scenario,
    title: undefined,
    description: undefined,
    actions: undefined,
    units: units.map((each) => ({ ...each, state: renamedIn(fields.state, each.state, name, named?.name) })),
    fight: scenario.fight.map((fight) => renamedIn(fields.fight, fight, name, named?.name)),
  };
}

export const withFight = (scenario: Asked, step: number, changes: Values): Asked => ({
  ...scenario,
  fight: scenario.fight.with(step, { ...scenario.fight[step], ...changes }),
});

/** Paths are drawn on a table, and never typed. */
export const isPaths = ({ kind, item }: Field): boolean => kind === 'list' && item?.kind === 'list';

/** The same fight with its facts typed in, and only those who take part. */
export function offTheTable({ ruleset, scenario }: Question): Asked {
  if (!onTable(scenario)) return scenario;
  const fighting = scenario.fight.flatMap((fight) => ROLES.flatMap((role) => namesIn(fight, role)));
  const left = scenario.units
    .filter(({ name }) => !fighting.includes(name))
    .reduce((rest, { name }) => withUnit({ ruleset, scenario: rest }, name, undefined), scenario);
  return {
    ...left,
    title: undefined,
    table: undefined,
    mission: undefined,
    actions: undefined,
    units: left.units.map((unit) => ({ ...unit, at: undefined, facing: undefined })),
    fight: left.fight.map((fight) =>
      Object.fromEntries(Object.entries(fight).filter(([key]) => !isPaths(ruleset.fields.fight[key]!))),
    ),
  };
}

const sideOf = (scenario: Asked, name: string | undefined) => scenario.units.find((unit) => unit.name === name)?.side;

/** The weapons that were chosen go with the unit that had them. */
const unchosen = (scenario: Asked): Asked => ({
  ...scenario,
  fight: scenario.fight.map(({ choose: _choose, ...fight }) => fight),
});

/** Brings a unit in from an army: in place of the one named, or else beside those who have that role. */
export function cast(
  { ruleset, scenario: given }: Question,
  step: number,
  role: Role,
  unit: UnitText,
  replacing?: string,
): Asked {
  const scenario = offTheTable({ ruleset, scenario: role === 'attacker' ? unchosen(given) : given });
  const fight = scenario.fight[step]!;
  const enemy = sideOf(scenario, namesIn(fight, otherRole(role))[0]);
  const side = sideOf(scenario, namesIn(fight, role)[0]) ?? (enemy === role ? otherRole(role) : role);
  const joining = { ...unit, side, at: undefined, facing: undefined };
  if (replacing !== undefined) return withUnit({ ruleset, scenario }, replacing, joining);
  const name = unusedName(unit.name, scenario.units);
  const joined = { ...scenario, title: undefined, units: [...scenario.units, { ...joining, name }] };
  return withFight(joined, step, { [role]: naming(ruleset, role, [...namesIn(fight, role), name]) });
}

/** Gives a role to a unit that the scenario has already. */
export function recast(
  { ruleset, scenario }: Question,
  step: number,
  role: Role,
  name: string,
  replacing?: string,
): Asked {
  const names = namesIn(scenario.fight[step]!, role);
  const changed = replacing === undefined ? [...names, name] : names.map((each) => (each === replacing ? name : each));
  return withFight({ ...unchosen(scenario), title: undefined }, step, { [role]: naming(ruleset, role, changed) });
}

export function dismissed(question: Question, step: number, role: Role, name: string): Asked {
  const { ruleset, scenario } = question;
  const left = namesIn(scenario.fight[step]!, role).filter((each) => each !== name);
  const changed = withFight(scenario, step, { [role]: naming(ruleset, role, left) });
  const needed =
    onTable(scenario) || changed.fight.some((fight) => ROLES.some((each) => namesIn(fight, each).includes(name)));
  return needed ? changed : withUnit({ ruleset, scenario: changed }, name, undefined);
}

export function swapped({ ruleset, scenario }: Question, step: number): Asked {
  const fight = scenario.fight[step]!;
  const roles = ROLES.map((role) => [role, naming(ruleset, role, namesIn(fight, otherRole(role)))]);
  return withFight({ ...unchosen(scenario), title: undefined }, step, Object.fromEntries(roles));
}

/** Another fight between the same units, to follow the last. */
export function withFollowUp({ ruleset, scenario }: Question): Asked {
  const last = scenario.fight.at(-1)!;
  const fresh = Object.entries(ruleset.fields.fight).map(([key, field]) => [
    key,
    field.measured || key === 'attacker' || key === 'defender' ? last[key] : defaultOf(field),
  ]);
  return { ...scenario, title: undefined, fight: [...scenario.fight, Object.fromEntries(fresh)] };
}
