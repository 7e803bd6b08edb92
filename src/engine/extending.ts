import { InputError } from './errors.ts';
import { inForce, type Referee, type Rule } from './referee.ts';
import type { Ruleset, RuleText } from './ruleset.ts';
import type { Fields } from './scenario/fields.ts';
import type { GameFields } from './scenario/scenario.ts';
import type { TraitRule } from './traits.ts';
import { quoted, suggestion } from './wording.ts';

/** A variant states only its differences. */
export interface Variation {
  readonly id: string;
  readonly name?: string;
  /** New rules, and new texts for rules with these ids. */
  readonly rules?: readonly RuleText[];
  readonly traits?: readonly TraitRule[];
  /** Keys to add to a scenario, such as `{ options: { … } }`. */
  readonly fields?: { readonly [Part in keyof GameFields]?: Fields };
  /** New steps, under the names in the game's `steps`. Each is given the step that it replaces, to call or not. */
  readonly replace?: Readonly<Record<string, (ref: Referee, input: never, original: never) => unknown>>;
}

/** A game that is another with some changes. */
export function extendGame<World, G extends GameFields>(
  base: Ruleset<World, G>,
  changes: Variation,
): Ruleset<World, G> {
  const { id, name = `${base.name}, varied`, rules = [], traits = [], fields = {}, replace = {} } = changes;
  const replacements = new Map(base.replacements);
  for (const [called, instead] of Object.entries(replace)) {
    const step = Object.hasOwn(base.steps, called) ? base.steps[called] : undefined;
    if (!step)
      throw new InputError(
        `${base.name} has no step called ${quoted(called)}; ${suggestion(called, Object.keys(base.steps))}`,
      );
    const original = inForce(base.replacements, step);
    const replacement: Rule<never, unknown> = (ref, input) => instead(ref, input, original as never);
    replacements.set(step, replacement);
  }
  const parts = Object.keys(base.fields) as (keyof GameFields)[];
  const merged = Object.fromEntries(parts.map((part) => [part, { ...base.fields[part], ...fields[part] }]));
  return {
    ...base,
    id,
    name,
    rules: [...new Map([...base.rules, ...rules].map((rule) => [rule.id, rule])).values()],
    traits: [...base.traits, ...traits],
    fields: merged as unknown as G,
    replacements,
    // No scenario can carry a variant's code, so it carries none of it.
    system: undefined,
  };
}
