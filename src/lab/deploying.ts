import { bestSpots } from '../bot/search/deployment.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { carrierOf } from '../engine/scenario/carried.ts';
import { Place } from '../engine/scenario/fields.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { deployed } from '../formats/deployment.ts';
import { type Reading, readScenario } from '../formats/scenario.ts';
import { distance, type Point } from '../space/point.ts';
import { area, contains, disc } from '../space/shape.ts';

/** A zone is tried at so many points each way, and some that are well apart are kept. */
const [GRID, SPOTS] = [16, 8];

/** Points of a zone with room round them: the nearest to the enemy, and then each as far as can be from those before. */
function spotsIn(zone: readonly Point[], map: Ruleset['map'], room: number, enemy: readonly Point[]): Point[] {
  const shape = map === 'hexes' ? undefined : area(zone);
  const along = (least: number, most: number, step: number) => least + room + ((most - least - 2 * room) * step) / GRID;
  const grid = Array.from(
    { length: (GRID + 1) * (GRID + 1) },
    (_, index) =>
      shape && [
        along(shape.minX, shape.maxX, index % (GRID + 1)),
        along(shape.minY, shape.maxY, Math.floor(index / (GRID + 1))),
      ],
  ) as Point[];
  const open = shape ? grid.filter((spot) => contains(shape, disc(spot, 0.9 * room))) : zone;
  const gapTo = (points: readonly Point[], spot: Point) => Math.min(...points.map((point) => distance(point, spot)));
  const spots: Point[] = [];
  // The front is tried more closely than the rear.
  const rank = (spot: Point) => Math.min(100, gapTo(spots, spot)) - gapTo(enemy, spot) / 2;
  while (spots.length < Math.min(SPOTS, open.length)) spots.push(open.reduce((a, b) => (rank(a) >= rank(b) ? a : b)));
  return spots;
}

const unplaced = (scenario: Scenario, side: string): Scenario => ({
  ...scenario,
  units: scenario.units.map(({ at, facing, ...unit }) => (unit.side === side ? unit : { ...unit, at, facing })),
});

/**
 * A battle with one side deployed by the bot. It is unchanged if somebody has placed any of that side's units, which is
 * known by their standing anywhere but where they would be lined up; or if the battle has begun.
 */
export function deployedByBot(reading: Reading, side: string, strength: number): Reading {
  const { ruleset, scenario, written } = reading;
  const zone = Object.entries(scenario.mission?.deployment ?? {}).find(([name]) => name === side)?.[1];
  if (!zone || scenario.mission!.scored || scenario.actions || scenario.fight || (scenario.turn?.number ?? 1) > 1)
    return reading;
  const units = [...scenario.units.keys()].filter(
    (unit) => scenario.units[unit]!.side === side && !carrierOf(scenario.units[unit], ruleset.fields),
  );
  const placed = (wishes?: ReadonlyMap<number, Point>) => {
    const place = new Place();
    const drawnUp = deployed(unplaced(scenario, side), ruleset, place, wishes).units;
    return place.problems.length > 0 ? undefined : drawnUp;
  };
  const line = placed();
  if (!units.every((unit) => String(line?.[unit]!.at) === String(scenario.units[unit]!.at))) return reading;
  const enemy = scenario.units.flatMap(({ side: own, at = [] }) =>
    own === side ? [] : at.slice(0, 1).map(([x, y]): Point => [x, y]),
  );
  const chosen = placed(bestSpots(reading, side, units, (room) => spotsIn(zone, ruleset.map, room, enemy), strength));
  if (!chosen) return reading;
  const moved = unplaced(written, side).units.map((unit, index) => {
    const { at, facing } = chosen[index]!;
    return unit.side === side ? { ...unit, at, facing } : unit;
  });
  return readScenario({ ...written, units: moved }, [ruleset]);
}
