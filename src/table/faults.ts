// What is wrong with a scenario, for someone who sees a table and forms, and no file.
import { InputError, type Problem } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord } from '../engine/scenario/field-groups.ts';
import type { Field } from '../engine/scenario/fields.ts';
import { type Scenario, sidesOf } from '../engine/scenario/scenario.ts';
import { titleOf } from '../engine/wording.ts';
import { declaredFor, readScenario } from '../formats/scenario.ts';

/** Something on a table that is being set up. */
export interface Thing {
  readonly kind: 'unit' | 'piece' | 'objective';
  readonly index: number;
  /** One model of a unit, or one corner of a piece. */
  readonly part?: number | undefined;
}

export interface Fault {
  readonly text: string;
  /** What it is about, if that is on the table. */
  readonly thing?: Thing | undefined;
}

/** Keys that only hold other things, and that a form does not name. */
const UNSAID = new Set(['units', 'table', 'terrain', 'mission', 'objectives', 'stats', 'state', 'at', 'outline']);
const NAMELESS: Readonly<Record<string, string>> = { units: 'Unit', terrain: 'Terrain', objectives: 'Objective' };

/** A problem with its path in names and labels, as in "Reavers, Blades, Dice: …". */
function wordsFor({ path = [], message }: Problem, scenario: unknown, ruleset: Ruleset): string {
  let [value, field]: [unknown, Field | undefined] = [scenario, declaredFor(ruleset)];
  const names = path.flatMap((key, depth) => {
    value = typeof value === 'object' && value ? Reflect.get(value, key) : undefined;
    field = field?.fields?.[key] ?? field?.item;
    if (typeof key === 'string')
      return UNSAID.has(key) && typeof value === 'object' ? [] : (field?.label ?? titleOf(key));
    const [name, kind] = [isRecord(value) && (value['name'] ?? value['terrain']), NAMELESS[path[depth - 1]!]];
    return typeof name === 'string' && name.trim() ? name : kind ? `${kind} ${key + 1}` : [];
  });
  const [subject, model] = [names.join(', '), path.at(-2) === 'at' && Number(path.at(-1)) + 1];
  const said = model ? message.replace('this model', `model ${model}`) : message;
  return subject === '' || said.startsWith(`${subject} `) ? said : `${subject}: ${said}`;
}

/** The same error, with no path of keys in it. */
export function inPlainWords(
  error: unknown,
  scenario: { readonly units: readonly unknown[] },
  ruleset: Ruleset,
): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(error.problems.map((problem) => ({ message: wordsFor(problem, scenario, ruleset) })));
}

function thingAt({ path: [top, second, third, fourth] = [] }: Problem, draft: Scenario): Thing | undefined {
  if (top === 'units' && typeof second === 'number')
    return { kind: 'unit', index: second, part: third === 'at' && typeof fourth === 'number' ? fourth : undefined };
  if (typeof third !== 'number') return undefined;
  if (second === 'terrain') return { kind: 'piece', index: third };
  const objective = second === 'objectives' ? draft.mission?.objectives[third] : undefined;
  if (objective?.at) return { kind: 'objective', index: third };
  const index = draft.table?.terrain.findLastIndex(({ name }) => name === objective?.terrain) ?? -1;
  return index < 0 ? undefined : { kind: 'piece', index };
}

function read(raw: unknown, draft: Scenario, ruleset: Ruleset): { scenario?: Scenario; faults: Fault[] } {
  try {
    return { scenario: readScenario(raw, [ruleset]).written, faults: [] };
  } catch (error) {
    const problems = error instanceof InputError ? error.problems : [{ message: (error as Error).message }];
    return { faults: problems.map((each) => ({ text: wordsFor(each, draft, ruleset), thing: thingAt(each, draft) })) };
  }
}

/** A set-up as its game reads it, if it can; and whatever keeps it from being played. */
export function checkSetUp(draft: Scenario, ruleset: Ruleset): { scenario?: Scenario; faults: Fault[] } {
  const [sides, { scenario, faults }] = [sidesOf(draft).length, read(draft, draft, ruleset)];
  if (sides > 1) return { scenario, faults };
  const text = sides === 0 ? 'place a unit for each of two sides' : 'place a unit for the other side too';
  // A mission that names a missing side is not a second fault, but the reader stops at it. So the ground is read by itself.
  const bare = { game: draft.game, table: draft.table, units: [{ name: 'Anyone', side: 'any', at: [[1, 1]] }] };
  const ground = read(bare, draft, ruleset).faults.filter(({ thing }) => thing?.kind === 'piece');
  return { scenario, faults: [{ text }, ...ground, ...faults.filter(({ thing }) => thing && thing.kind !== 'piece')] };
}
