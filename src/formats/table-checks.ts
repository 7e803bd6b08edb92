import type { Place } from '../engine/fields.ts';
import { facingOf } from '../engine/muster.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Scenario, UnitText } from '../engine/scenario.ts';
import { type Base, parseBase } from '../space/base.ts';
import type { Point } from '../space/point.ts';
import { ShapeIndex } from '../space/shape-index.ts';
import { footprint, isSimple, onTable, overlaps, type Shape } from '../space/shape.ts';

/** A living model that is on the table. */
export interface Placed {
  readonly unit: number;
  readonly model: number;
  readonly base: Base;
  readonly at: Point;
  readonly up: number;
  readonly facing: number;
  readonly shape: Shape;
}

function basesOf(unit: UnitText): Base[] {
  const bases = unit.members.flatMap((member) => Array<Base>(member.count).fill(parseBase(member.base ?? unit.base)!));
  return [...bases, ...Array<Base>(Math.max(0, unit.models - bases.length)).fill(parseBase(unit.base)!)];
}

export function placedModels({ units }: Pick<Scenario, 'units'>): Placed[] {
  return units.flatMap((text, unit) => {
    const [bases, lost] = [basesOf(text), new Set(text.lost)];
    return (text.at ?? []).flatMap(([x, y, up = 0], model) => {
      const [base, facing] = [bases[model]!, facingOf(text, model)];
      return lost.has(model + 1)
        ? []
        : [{ unit, model, base, at: [x, y] as const, up, facing, shape: footprint(base, [x, y], facing) }];
    });
  });
}

const MOST_REPORTED = 50;

/** No two models in one place, none off the table, and no terrain that crosses itself. */
export function checkTable(scenario: Scenario, map: Ruleset['map'], place: Place): void {
  const { table, units } = scenario;
  const models = placedModels(scenario);
  const index = new ShapeIndex(models);
  const hexes = new Map<string, Placed>();
  for (const model of models) {
    if (place.problems.length >= MOST_REPORTED) return;
    const at = place.at('units', model.unit, 'at', model.model);
    const earlier = (other: Placed) =>
      other.unit < model.unit || (other.unit === model.unit && other.model < model.model);
    const other =
      map === 'hexes'
        ? hexes.get(model.at.join())
        : index.near(model.shape, 0).find((each) => earlier(each) && overlaps(each.shape, model.shape));
    hexes.set(model.at.join(), model);
    if (other) at.wrong(`this model overlaps model ${other.model + 1} of ${units[other.unit]!.name}`);
    if (map === 'inches' && table?.size && !onTable(model.shape, table.size))
      at.wrong(`this model is off the ${table.size.join(' by ')} inch table`);
  }
  if (map === 'hexes') return;
  table?.terrain.forEach(({ outline }, piece) => {
    if (!isSimple(outline))
      place
        .at('table', 'terrain', piece, 'outline')
        .wrong('an outline must enclose some ground, and must not cross itself');
  });
}
