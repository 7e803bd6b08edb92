import { makeDice, parseDice } from '../dice/expression.ts';
import { InputError } from '../engine/errors.ts';
import type { Figures, Setting } from '../engine/ruleset.ts';
import { isRecord, readField } from '../engine/scenario/field-groups.ts';
import { type Field, Place } from '../engine/scenario/fields.ts';
import { readScenario } from '../formats/scenario.ts';
import { importanceOf, type Change, changeBetween } from './change.ts';
import { openSweep } from './lab.ts';
import type { PointOdds, Study } from './study.ts';

/** An answer, as `odds` gives it. */
interface Answer extends Figures {
  readonly 'house-rules': readonly string[];
  readonly trials?: number;
  readonly seed?: number;
}

/** One house option moved by one step, and what that did. */
export interface Sensitivity {
  readonly option: string;
  readonly rule: string;
  readonly from: unknown;
  readonly to: unknown;
  /** In words, where the game has its own way to move this option. */
  readonly step?: string;
  /** It moves an outcome by a percentage point, or the mean of a measure by a twentieth, beyond any noise. */
  readonly matters: boolean;
  /** Missing, with the `reason`, where the fight cannot be fought so. */
  readonly change?: Change;
  readonly reason?: string;
  /** How many fights each figure was sampled from; missing where it is exact. */
  readonly trials?: { readonly before: number | undefined; readonly after: number | undefined };
}

type Nudge = Omit<Sensitivity, 'matters' | 'change' | 'reason'>;

const [LEAST_CHANCE, LEAST_OF_A_MEAN] = [0.01, 0.05];

/** The values one step away. Some may not be allowed. */
function stepsFrom(field: Field, value: unknown): unknown[] {
  const words = (field.words ?? []).filter((word) => word !== value);
  if (field.kind === 'flag') return [!value];
  if (typeof value === 'number') {
    const step = field.kind === 'number' && !Number.isInteger(value) ? 0.1 : 1;
    return [...[-step, step].map((by) => Number((value + by).toFixed(9))), ...words];
  }
  const roll = field.kind === 'dice' ? parseDice(String(value)) : undefined;
  if (roll) return [-1, 1].map((by) => makeDice({ ...roll, plus: roll.plus + by }));
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, each]) => {
      const inner = field.fields?.[key] ?? field.item;
      return inner ? stepsFrom(inner, each).map((moved) => ({ ...value, [key]: moved })) : [];
    });
  if (!Array.isArray(value) || !field.item) return words;
  const { item } = field;
  if (item.kind !== 'word')
    return value.flatMap((each, index) => stepsFrom(item, each).map((moved) => value.with(index, moved)));
  return (item.words ?? []).map((word) =>
    value.includes(word) ? value.filter((each) => each !== word) : [...value, word],
  );
}

function nudgesOf({ ruleset, scenario }: Setting, answer: Answer): Nudge[] {
  return Object.entries(ruleset.fields.options).flatMap(([option, field]) => {
    const [{ rule, guess, steps }, from] = [field, scenario.options[option]];
    if (rule === undefined || !(guess ?? answer['house-rules'].includes(rule))) return [];
    const moves = steps ? Object.entries(steps(from)) : stepsFrom(field, from).map((to) => [undefined, to] as const);
    return moves.flatMap(([step, moved]) => {
      const place = new Place();
      const to = readField(field, moved, place);
      return place.problems.length === 0 ? [{ option, rule, from, to, ...(step && { step }) }] : [];
    });
  });
}

function matters({ outcomes, means }: Change): boolean {
  return (
    Object.values(outcomes).some(({ change, real }) => real && Math.abs(change) >= LEAST_CHANCE) ||
    Object.values(means).some(
      ({ before, change, real }) => real && Math.abs(change) >= LEAST_OF_A_MEAN * Math.max(1, Math.abs(before)),
    )
  );
}

/**
 * The sweep that moves each house option that an answer rests on, if there is any; and how to read its rows,
 * biggest change first; `here` does both on this thread. A sampled answer is sampled again with the same dice.
 */
export function sensitivityStudy(setting: Setting, answer: Answer) {
  const { scenario, ruleset } = setting;
  const tried = nudgesOf(setting, answer).flatMap((nudge) => {
    const moved = { ...scenario, options: { ...scenario.options, [nudge.option]: nudge.to } };
    try {
      return [{ nudge, name: nudge.option, scenario: readScenario(moved, [ruleset]).scenario }];
    } catch (error) {
      // A step that makes the set-up itself impossible is no variant of this question.
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  const scenarios = tried.map(({ name, scenario: moved }) => ({ name, scenario: moved }));
  const study: Study | undefined =
    tried.length > 0 ? { scenarios, sample: answer.trials, seed: answer.seed } : undefined;
  const read = (rows: readonly PointOdds[]): Sensitivity[] =>
    rows
      .map((row, index): Sensitivity => {
        const { nudge } = tried[index]!;
        if (row.method === 'skipped') return { ...nudge, matters: false, reason: row.reason };
        const change = changeBetween(answer, row, rows.length);
        return {
          ...nudge,
          matters: matters(change),
          change,
          ...(row.trials && { trials: { before: answer.trials, after: row.trials } }),
        };
      })
      .toSorted((a, b) => importanceOf(b) - importanceOf(a));
  const here = () => {
    const lab = study && openSweep(study, [ruleset]);
    return read(lab ? tried.map((_, index) => lab.row(index)) : []);
  };
  return { study, read, here };
}
