import { gameNamed, type Scenario } from 'affray';
import {
  area,
  asFielded,
  between,
  boxRound,
  covers,
  distance,
  footprint,
  gap,
  middleOf,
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

/** From a base's middle to its edge, for the largest in a unit; and how far apart its models are stood. */
function spacingOf({ game }: Scenario, unit: UnitText) {
  const [plane, fielded] = [planeOf(gameNamed(game)), asFielded(unit, gameNamed(game).fields)];
  const at = Array.from({ length: fielded.models }, (): Point => [0, 0]);
  const { figures } = unitsOf({ units: [{ ...fielded, at, lost: undefined }] })[0]!;
  const radius = Math.max(...figures.map((figure) => radiusOf(plane, figure)));
  return { plane, models: fielded.models, radius, pitch: plane.hexes ? 1 : Math.ceil((2 * radius + 0.3) * 10) / 10 };
}

const zoneOf = ({ mission }: Scenario, unit: UnitText) =>
  Object.entries(mission?.deployment ?? {}).find(([side]) => side === unit.side)?.[1];

const touches = (outline: readonly Point[], at: Point, radius: number) =>
  gap(area(outline), footprint({ shape: 'round', diameter: 2 * radius }, at, 0)) <= 0;

/** A unit that has been changed, where it stood. Larger bases open its ranks, and new models take the nearest free ground. */
export function regrouped(draft: Scenario, index: number, unit: UnitText): UnitText {
  const [{ plane, models, radius, pitch }, before] = [spacingOf(draft, unit), spacingOf(draft, draft.units[index]!)];
  if (plane.hexes || (models === unit.at!.length && radius <= before.radius)) return unit;
  const stood = unit.at!.slice(0, models);
  const middle = middleOf(boxRound(stood.map(([x, y]) => [x, y])));
  const opening = Math.max(1, radius / before.radius);
  const kept = stood.map(([x, y, ...up]) => [...rounded(between(middle, [x, y], opening)), ...up] as const);
  const [left, front, ...up] = kept[0]!;
  const others = unitsOn({ ...draft, units: draft.units.toSpliced(index, 1) }).flatMap(({ figures }) => figures);
  const size = draft.table?.size;
  const zone = zoneOf(draft, unit);
  const isInZone = ([x, y]: Point) =>
    !zone || [-radius, radius].every((by) => covers(area(zone), [x + by, y]) && covers(area(zone), [x, y + by]));
  const isFree = (at: Point) =>
    isInZone(at) &&
    (!size || at.every((inches, axis) => inches >= radius && inches <= size[axis]! - radius)) &&
    others.every((other) => distance(at, other.at) > radius + radiusOf(plane, other) + 0.3) &&
    (draft.table?.terrain ?? []).every(
      ({ outline }) => touches(outline, at, radius) === touches(outline, [left, front], radius),
    );
  const reach = Math.ceil(Math.sqrt(models)) + 5;
  const steps = Array.from({ length: 2 * reach + 1 }, (_, step) => (step - reach) * pitch);
  const vacant = steps
    .flatMap((down) => steps.map((across) => rounded([left + across, front + down])))
    .filter((at) => kept.every(([x, y]) => distance(at, [x, y]) > 2 * radius + 0.05))
    .toSorted((a, b) => distance(a, middle) - distance(b, middle));
  const added = [...new Set([...vacant.filter(isFree), ...vacant])].slice(0, models - kept.length);
  const at = [...kept, ...added.map((spot) => [...spot, ...up] as const)];
  const { facing, lost } = unit;
  return {
    ...unit,
    at,
    ...(lost && { lost: lost.filter((model) => model <= models) }),
    ...(facing && facing.length > 1 && { facing: at.map((_, model) => facing[model] ?? facing[0]!) }),
  };
}

/** Puts a unit in ranks on the first free ground along its side's edge. */
export function drawnUp(draft: Scenario, unit: UnitText): UnitText {
  const { plane, models, radius, pitch } = spacingOf(draft, unit);
  const files = Math.min(models, Math.max(5, Math.ceil(Math.sqrt(models))));
  const zone = zoneOf(draft, unit);
  const [width, height] = draft.table?.size ?? [24, 24];
  const box = zone ? boxRound(zone) : { x: 0, y: 0, width, height };
  const near = zone ? box.y + box.height / 2 < height / 2 : (draft.units[0]?.side ?? unit.side) === unit.side;
  const others = unitsOn(draft).flatMap((each) => each.figures);
  const holds = (outline: readonly Point[], at: Point, margin: number) =>
    plane.hexes
      ? outline.some((hex) => distance(hex, at) === 0)
      : margin > 0
        ? touches(outline, at, margin)
        : covers(area(outline), at);
  const inset = plane.hexes ? Number(!zone) : Math.ceil(radius + 2);
  const fits = (at: Point) =>
    at[0] >= box.x + inset / 2 &&
    at[0] <= box.x + box.width - Math.max(1, inset / 2) &&
    others.every((other) => distance(at, other.at) > (plane.hexes ? 1 : radius + radiusOf(plane, other) + 1.5)) &&
    !draft.table?.terrain.some(({ outline }) => holds(outline, at, radius * 1.5)) &&
    (!zone || holds(zone, at, 0));
  const ranksAt = (across: number, deep: number) =>
    Array.from({ length: models }, (_, model) => {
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
