import type { Ruleset } from '../engine/ruleset.ts';
import { list, readOrThrow } from '../engine/scenario/field-groups.ts';
import { unitField } from '../engine/scenario/scenario-fields.ts';
import type { UnitText } from '../engine/scenario/scenario.ts';
import { readHouseRules } from '../formats/house-rules.ts';
import { rulesetFor } from '../formats/scenario.ts';
import type { Lists } from './study.ts';

/** Names told apart by a number, where some are the same. */
export function distinct(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} #${count}` : name;
  });
}

/** Two lists, checked and off any table, with what a scenario for some of their units begins with. */
export function readLists(lists: Lists, rulesets: readonly Ruleset[]) {
  const ruleset = rulesetFor(lists.game, lists.system, rulesets);
  const { options, traits } = readHouseRules(lists.houseRules ?? {}, ruleset);
  const [attackers, defenders] = (['attackers', 'defenders'] as const).map((side) => {
    const offTable = lists[side].map((unit) => ({ ...unit, side, at: undefined, facing: undefined }));
    const units = readOrThrow(list(unitField(ruleset), { required: true, min: 1 }), offTable, [side]);
    const names = distinct(units.map(({ name }) => name));
    return units.map((unit, index) => ({ ...unit, name: names[index]! })) as unknown as UnitText[];
  }) as [UnitText[], UnitText[]];
  return { ruleset, attackers, defenders, head: { version: 1, game: ruleset.id, options, traits } as const };
}
