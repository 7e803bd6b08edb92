// A draft lives in the address as JSON. It holds only what it changes, so it still applies if the question is edited.
import { InputError, overlaid, plainKey, readHouseRules, same } from '#ui';
import { NO_RULES, type Ruled } from '../forms/HouseRulesForm.tsx';
import { defaultOf, labelOf, shown } from '../forms/values.ts';
import type { Question } from '../question/edits.ts';

export interface OpenedDraft {
  readonly rules: Ruled;
  /** Why the address's draft was set aside, if it was. */
  readonly error?: unknown;
}

export function draftIn(text: string | null, { ruleset }: Question): OpenedDraft {
  try {
    const { options, traits } = text ? readHouseRules(JSON.parse(text), ruleset) : NO_RULES;
    return { rules: { options, traits } };
  } catch (error) {
    const damaged = error instanceof SyntaxError && new InputError('it has been cut short or changed');
    return { rules: NO_RULES, error: damaged || error };
  }
}

export const writeDraft = (rules: Ruled): string | undefined =>
  same(rules, NO_RULES) ? undefined : JSON.stringify(rules);

/** The draft that turns the question's own rules into these. A trait is taken away by leaving it no effect. */
export function draftFor({ ruleset, scenario }: Question, { options, traits }: Ruled): Ruled {
  const changed = Object.entries(ruleset.fields.options)
    .map(([key, field]) => [key, options[key] ?? defaultOf(field), scenario.options[key] ?? defaultOf(field)] as const)
    .filter(([, to, from]) => to !== undefined && !same(to, from));
  const gone = scenario.traits.filter(({ name }) => !traits.some((trait) => plainKey(trait.name) === plainKey(name)));
  return {
    options: Object.fromEntries(changed.map(([key, to]) => [key, to])),
    traits: [
      ...traits.filter((trait) => !scenario.traits.some((own) => same(own, trait))),
      ...gone.map(({ name, takes }) => ({ name, takes })),
    ],
  };
}

/** What a draft changes, a line for each rule. */
export function changesIn({ ruleset, scenario }: Question, draft: Ruled): string[] {
  const options = Object.entries(draft.options).map(([key, value]) => {
    const field = ruleset.fields.options[key]!;
    const from = shown(field, scenario.options[key] ?? defaultOf(field));
    return `${labelOf(key, field)}: ${from && from.length < 20 ? `${from} → ` : ''}${shown(field, value)}`;
  });
  const isNew = (trait: Ruled['traits'][number]) =>
    overlaid(scenario, { options: {}, traits: [trait] }).traits.length > scenario.traits.length;
  return [...options, ...draft.traits.map((trait) => `${trait.name}: ${isNew(trait) ? 'new' : 'changed'}`)];
}
