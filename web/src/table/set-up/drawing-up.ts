import { gameNamed, type Scenario } from 'affray';
import {
  area,
  asFielded,
  boxRound,
  covers,
  distance,
  footprint,
  gap,
  planeOf,
  type Point,
  radiusOf,
  rounded,
  unitsOf,
  type UnitText,
} from '#ui';

/** A draft's units as they are drawn, with their picks made. */
export function unitsOn({ game, units }: Pick<Scenario, 'game' | 'units'>) {
  return unitsOf({ units: units.map((unit) => asFielded(unit, gameNamed(game).fields)) });
}

/** Puts a unit in ranks on the first free ground along its side's edge. */
export function drawnUp(draft: Scenario, unit: UnitText): UnitText {
  const plane = planeOf(gameNamed(draft.game));
  const fielded = asFielded(unit, gameNamed(draft.game).fields);
  const { figures } = unitsOf({
    units: [{ ...fielded, at: Array.from({ length: fielded.models }, () => [0, 0]) }],
  })[0]!;
  const radius = Math.max(...figures.map((figure) => radiusOf(plane, figure)));
  const pitch = plane.hexes ? 1 : Math.ceil((2 * radius + 0.3) * 10) / 10;
  const files = Math.min(fielded.models, Math.max(5, Math.ceil(Math.sqrt(fielded.models))));
  const zone = Object.entries(draft.mission?.deployment ?? {}).find(([side]) => side === unit.side)?.[1];
  const [width, height] = draft.table?.size ?? [24, 24];
  const box = zone ? boxRound(zone) : { x: 0, y: 0, width, height };
  const near = zone ? box.y + box.height / 2 < height / 2 : (draft.units[0]?.side ?? unit.side) === unit.side;
  const others = unitsOn(draft).flatMap((each) => each.figures);
  const holds = (outline: readonly Point[], at: Point, margin: number) =>
    plane.hexes
      ? outline.some((hex) => distance(hex, at) === 0)
      : margin > 0
        ? gap(area(outline), footprint({ shape: 'round', diameter: 2 * margin }, at, 0)) <= 0
        : covers(area(outline), at);
  const inset = plane.hexes ? Number(!zone) : Math.ceil(radius + 2);
  const fits = (at: Point) =>
    at[0] >= box.x + inset / 2 &&
    at[0] <= box.x + box.width - Math.max(1, inset / 2) &&
    others.every((other) => distance(at, other.at) > (plane.hexes ? 1 : radius + radiusOf(plane, other) + 1.5)) &&
    !draft.table?.terrain.some(({ outline }) => holds(outline, at, radius * 1.5)) &&
    (!zone || holds(zone, at, 0));
  const ranksAt = (across: number, deep: number) =>
    figures.map((_, model) => {
      const depth = inset + deep + Math.floor(model / files) * pitch;
      const x = box.x + Math.round(box.width / 2 - ((files - 1) * pitch) / 2) + across + (model % files) * pitch;
      return rounded([x, near ? box.y + depth : box.y + box.height - depth - Number(plane.hexes && !zone)]);
    });
  const facing = [(plane.hexes ? 60 : 90) + (near ? 0 : 180)];
  for (let deep = 0; deep < Math.min(60, box.height / 2); deep++) {
    for (let step = 0; step < Math.min(120, box.width); step++) {
      const at = ranksAt(step % 2 ? -(step + 1) / 2 : step / 2, deep);
      if (at.every(fits)) return { ...unit, at, facing };
    }
  }
  return { ...unit, at: ranksAt(0, 0), facing };
}
