import type { Ruleset } from '../engine/ruleset.ts';
import type { Place } from '../engine/scenario/fields.ts';
import { type Placed, placedModels } from '../engine/scenario/placed.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { isSimple } from '../space/geometry/simple-polygon.ts';
import { ShapeIndex } from '../space/shape-index.ts';
import { onTable, overlaps } from '../space/shape.ts';

const MOST_REPORTED = 50;

/** The parts of a scenario that were read without fault. */
interface Checkable {
  readonly size: boolean;
  unit(index: number): boolean;
  piece(index: number): boolean;
}

/** No two models in one place, none off the table, and no terrain that crosses itself. */
export function checkTable(scenario: Scenario, { map, basing }: Ruleset, place: Place, isValid: Checkable): void {
  const [{ table, units }, before] = [scenario, place.problems.length];
  const models = units.flatMap((unit, index) =>
    isValid.unit(index) ? placedModels({ units: [unit] }).map((model) => ({ ...model, unit: index })) : [],
  );
  const index = new ShapeIndex(models);
  const hexes = new Map<string, Placed>();
  for (const model of models) {
    if (place.problems.length - before >= MOST_REPORTED) return;
    const at = place.at('units', model.unit, 'at', model.model);
    const earlier = (other: Placed) =>
      other.unit < model.unit || (other.unit === model.unit && other.model < model.model);
    const isUnder = (each: Placed) => (!basing?.stacked || each.up === model.up) && overlaps(each.shape, model.shape);
    const other =
      map === 'hexes'
        ? hexes.get(model.at.join())
        : index.near(model.shape, 0).find((each) => earlier(each) && isUnder(each));
    hexes.set(model.at.join(), model);
    if (other) at.wrong(`this model overlaps model ${other.model + 1} of ${units[other.unit]!.name}`);
    if (map === 'inches' && isValid.size && table?.size && !onTable(model.shape, table.size))
      at.wrong(`this model is off the ${table.size.join(' by ')} inch table`);
  }
  if (map === 'hexes') return;
  table?.terrain?.forEach((terrain, piece) => {
    if (isValid.piece(piece) && !isSimple(terrain.outline))
      place
        .at('table', 'terrain', piece, 'outline')
        .wrong('an outline must enclose some ground, and must not cross itself');
  });
}
