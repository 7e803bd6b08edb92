import { hexDistance } from '../space/hex.ts';
import { centroid, distance, type Point, within } from '../space/point.ts';
import { area, covers, disc, gap, middle, type Shape } from '../space/shape.ts';
import type { Ruleset } from './ruleset.ts';
import type { Objective } from './scenario/mission.ts';
import type { Scenario } from './scenario/scenario.ts';

/** The distance between two points, in a map's own measure. */
export const measureOn = (map: Ruleset['map']): ((a: Point, b: Point) => number) =>
  map === 'hexes' ? hexDistance : distance;

/** An objective as it lies on the table. */
export interface Site {
  readonly name: string;
  readonly objective: Objective;
  readonly middle: Point;
  /** How near a model must be; for terrain, 0 is inside it. */
  readonly within: number;
  /** How much further a model has to go to be at the objective; 0 once it is. */
  shortfall(at: Point, base: Shape): number;
}

type Lie = Pick<Scenario, 'table' | 'mission'>;

function siteOf({ table }: Lie, map: Ruleset['map'], objective: Objective, index: number): Site {
  const name = objective.name ?? objective.terrain ?? `Objective ${index + 1}`;
  const outline = objective.at
    ? [objective.at]
    : table!.terrain.find((each) => each.name === objective.terrain)!.outline;
  const near = objective.within ?? (objective.at ? (map === 'hexes' ? 1 : 3) : 0);
  const beyond = (away: number) => (within(away, near) ? 0 : away - near);
  const site = { name, objective, within: near };
  if (map === 'hexes') {
    const shortfall = (at: Point) => beyond(Math.min(...outline.map((hex) => hexDistance(at, hex))));
    return { ...site, middle: centroid(outline), shortfall };
  }
  const shape = objective.at ? disc(objective.at, 0) : area(outline);
  // A base that only touches a building is not in it.
  const outside = (at: Point) => (covers(shape, at) ? 0 : gap(shape, disc(at, 0)));
  const shortfall: Site['shortfall'] = objective.at || near > 0 ? (_, base) => beyond(gap(shape, base)) : outside;
  return { ...site, middle: middle(shape), shortfall };
}

export function sitesOf(scenario: Lie, map: Ruleset['map']): Site[] {
  return (scenario.mission?.objectives ?? []).map((objective, index) => siteOf(scenario, map, objective, index));
}

/** The side with more models at an objective than any other. */
export function holderOf(models: ReadonlyMap<string, number>): string | undefined {
  const [first, second] = [...models].toSorted(([, a], [, b]) => b - a);
  return first && first[1] > (second?.[1] ?? 0) ? first[0] : undefined;
}
