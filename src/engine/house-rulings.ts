import { CONTACT } from '../space/point.ts';
import { ShapeIndex } from '../space/shape-index.ts';
import { area, isWithin, overlaps, type Shape, touches } from '../space/shape.ts';
import { isHouseRule, type Setting } from './ruleset.ts';
import { placedModels } from './scenario/placed.ts';
import { type Fight, type GameFields, namesIn, onTable, type Scenario, type UnitText } from './scenario/scenario.ts';
import { parseTrait, traitName } from './traits.ts';
import { plainKey } from './wording.ts';

/** What is known of a question once its odds are in. */
export interface Asked<G extends GameFields = GameFields> {
  readonly scenario: Scenario<G>;
  readonly fights: readonly Fight<G>[];
  /** Those that the fights name. */
  readonly units: readonly UnitText<G>[];
  readonly onTable: boolean;
  /** Whether any bases are placed a hair apart, or a hair into one another, and are taken to touch. */
  readonly nearContact: boolean;
  /** Whether a step has cited any of these rules. */
  readonly cites: (...rules: string[]) => boolean;
  /** Whether the table has terrain of any of these kinds; or of any kind, if none is given. */
  readonly hasTerrain: (...kinds: string[]) => boolean;
  /** Whether one of the `units`, or a member of one, has any of these traits. */
  readonly hasTrait: (...names: string[]) => boolean;
}

/**
 * The house rulings that an answer can rest on with no step citing them, as geometry and set-up have no referee to
 * cite to. `false` marks one that only bears on whole games.
 */
export type RestsOn<G extends GameFields = GameFields> = (asked: Asked<G>) => Readonly<Record<string, boolean>>;

function hasNearContact(scenario: Scenario): boolean {
  const models = placedModels(scenario);
  const index = new ShapeIndex([
    ...models,
    ...(scenario.table?.terrain ?? []).map(({ outline }) => ({ shape: area(outline) })),
  ]);
  const isNearly = (a: Shape, b: Shape) =>
    touches(a, b) && !overlaps(a, b) && (!isWithin(a, b, 0) || overlaps(a, b, 0));
  return models.some(({ shape }) => index.near(shape, CONTACT).some((other) => isNearly(shape, other.shape)));
}

/** The rules of ours, or with a clause of ours, that an answer rests on, in the order of the game's list. */
export function houseRulesOf<World>(
  { ruleset, scenario }: Setting<World>,
  fights: readonly Fight[],
  cited: ReadonlySet<string>,
): string[] {
  const named = fights.flatMap((fight) => [...namesIn(fight, 'attacker'), ...namesIn(fight, 'defender')]);
  const units = scenario.units.filter(({ name }) => named.includes(name));
  const traits = units
    .flatMap((unit) => [unit, ...unit.members].flatMap((holder) => holder.traits))
    .map((trait) => plainKey(parseTrait(traitName(trait)).name));
  const restsOn = ruleset.question.restsOn?.({
    scenario,
    fights,
    units,
    onTable: onTable(scenario),
    nearContact: ruleset.map === 'inches' && onTable(scenario) && hasNearContact(scenario),
    cites: (...rules) => rules.some((rule) => cited.has(rule)),
    hasTerrain: (...kinds) =>
      scenario.table?.terrain.some(({ kind }) => kinds.length === 0 || kinds.includes(kind)) ?? false,
    hasTrait: (...names) => names.some((name) => traits.includes(plainKey(name))),
  });
  return ruleset.rules
    .filter((rule) => (cited.has(rule.id) || restsOn?.[rule.id]) && isHouseRule(rule))
    .map(({ id }) => id);
}
