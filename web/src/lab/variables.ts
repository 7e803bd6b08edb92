import type { Field } from 'affray';
import {
  type Fields,
  LIMITS,
  namesIn,
  oneOf,
  onTable,
  ROLES,
  sidesOf,
  statsInForce,
  titleOf,
  tryEquipping,
  unitField,
} from '#ui';
import { hasSize, inUse } from '../forms/units.ts';
import { isNumeric, labelOf, startingValue, type Values } from '../forms/values.ts';
import type { Question } from '../question/edits.ts';

/** Something in a question that the lab can vary. */
export interface Variable {
  readonly path: string;
  readonly group: string;
  readonly label: string;
  readonly field: Field;
  readonly value: unknown;
}

export interface Range {
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

export const hasRange = (field: Field): boolean => isNumeric(field) && field.min !== field.max;

function variablesIn(group: string, path: string, prefix: string, fields: Fields, values: Values): Variable[] {
  return Object.entries(fields)
    .filter(([, field]) => isNumeric(field) || ['word', 'flag', 'dice'].includes(field.kind))
    .map(([key, field]) => {
      const label = labelOf(key, field);
      return {
        path: `${path}.${key}`,
        group,
        label: prefix ? `${prefix}: ${label}` : label,
        field,
        value: values[key],
      };
    });
}

/** A name, unless it would be mistaken for a part of the path. */
const stepTo = (name: string, index: number) => (/[=[*]/.test(name) ? String(index) : name);

export function variablesOf({ ruleset, scenario }: Question): Variable[] {
  const { fields } = ruleset;
  const { fight: fights, units, options } = scenario;
  const named = new Set(ROLES.flatMap((role) => fights.flatMap((fight) => namesIn(fight, role))));
  const ofUnit = (name: string) => {
    const index = units.findIndex((unit) => unit.name === name);
    const [unit, path] = [units[index], `units.${stepTo(name, index)}`];
    if (!unit) return [];
    const min = Math.max(
      1,
      unit.members.reduce((sum, { count }) => sum + count, 0),
    );
    const equipped = tryEquipping(unit, fields);
    const label = typeof equipped !== 'string' && equipped.models > unit.models ? 'Models before upgrades' : undefined;
    const models = { ...unitField(ruleset).fields!['models']!, label, min, max: unit.at?.length ?? LIMITS.models };
    // Each value is one upgrade that can be taken by itself, and whose name can stand in a list of values.
    const picks = (unit.upgrades ?? [])
      .map((upgrade) => upgrade.name)
      .filter((pick) => !/,|\.\./.test(pick) && typeof tryEquipping({ ...unit, take: [pick] }, fields) !== 'string');
    const take = { ...oneOf(['-', ...picks]), label: 'Upgrade' };
    return [
      ...variablesIn(name, path, name, hasSize(unit, ruleset, options) && models.max > min ? { models } : {}, {
        models: unit.models,
      }),
      ...variablesIn(name, path, name, picks.length > 0 ? { take } : {}, {}),
      ...variablesIn(name, `${path}.stats`, name, inUse(fields.stats, options), statsInForce(unit, fields)),
      ...unit.weapons.flatMap((weapon, place) =>
        variablesIn(
          name,
          `${path}.weapons.${stepTo(weapon.name, place)}`,
          weapon.name,
          inUse(fields.weapon, options),
          weapon,
        ),
      ),
      ...variablesIn(name, `${path}.state`, name, fields.state, unit.state),
    ];
  };
  const all = [
    ...fights.flatMap((fight, index) =>
      fights.length === 1
        ? variablesIn('Circumstances', 'fight', '', fields.fight, fight)
        : variablesIn('Circumstances', `fight.${index}`, `Fight ${index + 1}`, fields.fight, fight),
    ),
    ...[...named].flatMap(ofUnit),
    ...sidesOf(scenario).flatMap((side) =>
      variablesIn('Sides', `sides.${side}`, titleOf(side), fields.side, scenario.sides?.[side] ?? {}),
    ),
    ...variablesIn('Options', 'options', '', fields.options, options),
  ];
  return all.filter(
    ({ path, field }, index) =>
      !(field.measured && onTable(scenario)) && all.findIndex((each) => each.path === path) === index,
  );
}

export const writeRange = ({ from, to, step }: Range): string => `${from}..${to}${step === 1 ? '' : `:${step}`}`;

export function readRange(values: string): Range | undefined {
  const [, from, to, step = '1'] = /^(-?[\d.]+?)\.\.(-?[\d.]+)(?::([\d.]+))?$/.exec(values) ?? [];
  return from === undefined ? undefined : { from: Number(from), to: Number(to), step: Number(step) };
}

/** Every word, or a dozen or so figures around the present one. */
export function usualValues({ field, value }: Variable): string {
  const { kind, words = [], min = 0, max = Infinity } = field;
  if (kind === 'flag') return ['false', 'true', ...words].join(',');
  if (kind === 'dice') return '1,d3,d6,2d6';
  if (!hasRange(field)) return [...(kind === 'word' ? [] : [min]), ...words].join(',');
  const now = Math.round(
    typeof value === 'number' ? value : Number(startingValue({ ...field, words: [], default: undefined })),
  );
  const step = now > 30 ? Math.round(now / 10) : 1;
  const [below, above] = kind === 'target' ? [2, 2] : [5, kind === 'inches' ? 10 : 5];
  return writeRange({ from: Math.max(min, now - below * step), to: Math.min(max, now + above * step), step });
}

/** What the lab opens on: the size of a unit, or else a number that dice must reach, or the defender's first stat. */
export function usualVariable(variables: readonly Variable[]): Variable | undefined {
  const stats = variables.filter(({ path, value }) => path.includes('.stats.') && typeof value === 'number');
  return (
    variables.find(({ path, value }) => path.endsWith('.models') && value !== 1) ??
    stats.find(({ field }) => field.kind === 'target') ??
    stats.find(({ group }) => group === stats.at(-1)?.group) ??
    variables[0]
  );
}
