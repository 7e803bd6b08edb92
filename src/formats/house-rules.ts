import { InputError } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { list, overriding, readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { text, whole } from '../engine/scenario/fields.ts';
import { traitRuleField } from '../engine/scenario/trait-fields.ts';
import type { TraitRule } from '../engine/traits.ts';
import { plainKey, quoted } from '../engine/wording.ts';
import { checkVersion } from './bounds.ts';
import { isUnmarked, rulesetNamed, valueAt, wrongKind } from './scenario.ts';

/** Options and traits that several scenarios share: a club's house rules, or a designer's draft. */
export interface HouseRules {
  readonly version: 1;
  readonly game?: string;
  readonly title?: string;
  readonly description?: string;
  /** Only those that it sets. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly traits: readonly TraitRule[];
}

export function readHouseRules(raw: unknown, ruleset: Ruleset): HouseRules {
  if (!isUnmarked(raw)) throw wrongKind(raw, 'house rules');
  checkVersion(valueAt(raw, 'version'), 1);
  const keys = {
    version: whole({ min: 1, max: 1, default: 1 }),
    game: text(),
    title: text(),
    description: text(),
    options: record(overriding(ruleset.fields.options), { default: {} }),
    traits: list(traitRuleField(ruleset), { default: [], max: 500 }),
  };
  return readOrThrow(record(keys, { required: true }), raw) as HouseRules;
}

/** Reads house rules for `game`, or else for the game that they name. */
export function houseRulesFor(raw: unknown, game: unknown, rulesets: readonly Ruleset[]): HouseRules {
  // Another kind of file may name a game too.
  if (!isUnmarked(raw)) throw wrongKind(raw, 'house rules');
  const named = valueAt(raw, 'game');
  const ruleset = rulesetNamed(game ?? named, rulesets, ['game']);
  if (named === undefined || rulesetNamed(named, rulesets, ['game']) === ruleset) return readHouseRules(raw, ruleset);
  const message = `these house rules are for ${quoted(named)}, not "${ruleset.id}"; without "game" they suit any game that has their options and rolls`;
  throw new InputError([{ path: ['game'], message }]);
}

type Ruled = Pick<HouseRules, 'options' | 'traits'>;

/** Options and traits with others laid over them. A trait replaces one of the same name. */
export function overlaid(under: Ruled, over: Ruled): Ruled {
  const traits = new Map([...under.traits, ...over.traits].map((trait) => [plainKey(trait.name), trait]));
  return { options: { ...under.options, ...over.options }, traits: [...traits.values()] };
}
