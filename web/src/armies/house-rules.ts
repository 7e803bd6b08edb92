// How options and traits get from a question into the user's house rules.
import type { Ruleset, TraitRule } from 'affray';
import { overlaid, same } from '#ui';
import { changedOptions, NO_RULES, type Ruled } from '../forms/HouseRulesForm.tsx';
import { change, offerUndo, put } from '../store/database.ts';
import type { StoredHouseRules } from '../store/records.ts';

export const recordOf = (ruleset: Ruleset, { options, traits }: Ruled): StoredHouseRules => ({
  id: ruleset.id,
  options: changedOptions(ruleset, options),
  traits,
});

const changeRules = (ruleset: Ruleset, next: (rules: Ruled) => Ruled) =>
  change('house-rules', ruleset.id, (stored) => recordOf(ruleset, next(stored ?? NO_RULES)));

/** Lays these over the house rules. A question seldom has them all, so those that it lacks stay. */
export async function keepRules(ruleset: Ruleset, rules: Ruled): Promise<void> {
  let before = NO_RULES;
  const { revision } = await changeRules(ruleset, (stored) => overlaid((before = stored), rules));
  offerUndo('Added to your house rules.', () => put('house-rules', { ...recordOf(ruleset, before), revision }));
}

/** A trait is defined once, and then applies wherever it turns up. `earlier` is the definition that was edited. */
export async function keepTrait(ruleset: Ruleset, trait: TraitRule, earlier?: TraitRule): Promise<void> {
  await changeRules(ruleset, ({ options, traits }) =>
    overlaid({ options, traits: traits.filter((each) => !same(each, earlier)) }, { options: {}, traits: [trait] }),
  );
}
