import { InputError } from './errors.ts';
import { inForce, type Referee, type Rule } from './referee.ts';
import type { Battle, Ruleset, RuleText } from './ruleset.ts';
import type { Fields } from './scenario/fields.ts';
import type { GameFields } from './scenario/scenario.ts';
import type { TraitRule } from './traits.ts';
import { quoted, suggestion } from './wording.ts';

type Needed = 'id' | 'name' | 'die' | 'rules' | 'setUp' | 'snapshot' | 'question';

/** What a new game must say. The rest of a `Ruleset` has defaults, which suit a game with no table. */
export type GameParts<World, G extends GameFields> = Pick<Ruleset<World, G>, Needed> &
  Partial<Omit<Ruleset<World, G>, Needed | 'fields'>> & { readonly fields: Pick<G, 'stats' | 'fight'> & Partial<G> };

function noBattle<World, G extends GameFields>(name: string): Battle<World, G> {
  const refuse = () => {
    throw new InputError(`${name} has no table, and so no actions and no battles; give a "fight"`);
  };
  return { next: refuse, act: refuse, ideas: refuse };
}

export function defineGame<World, G extends GameFields = GameFields>(parts: GameParts<World, G>): Ruleset<World, G> {
  const none = { weapon: {}, state: {}, options: {}, terrain: {}, action: {}, side: {} };
  return {
    edition: 'home-made',
    credit: '',
    map: 'none',
    traits: [],
    rolls: [],
    circumstances: [],
    steps: {},
    amend() {
      throw new InputError(`${parts.name} does not let a referee change a unit's state`);
    },
    battle: noBattle(parts.name),
    ...parts,
    fields: { ...none, ...parts.fields } as G,
  };
}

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
  };
}
