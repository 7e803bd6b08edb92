import type { Ruleset } from '../engine/ruleset.ts';
import { carrierOf } from '../engine/scenario/carried.ts';
import type { Place } from '../engine/scenario/fields.ts';
import { basesOf, type Placed, placedModels } from '../engine/scenario/placed.ts';
import type { Scenario, UnitText } from '../engine/scenario/scenario.ts';
import { TraitBook, traitsIn } from '../engine/traits.ts';
import { inchesOf } from '../engine/wording.ts';
import { hexDistance } from '../space/hex.ts';
import { centroid, distance, heading, leftOf, minus, type Point, rounded, stepped } from '../space/point.ts';
import { ShapeIndex } from '../space/shape-index.ts';
import { area, contains, disc, footprint, isWithin, middle, onTable, overlaps, type Shape } from '../space/shape.ts';

type Zone = readonly Point[];

/** Inches between bases in a unit, which is coherent in every game, and between one unit and the next. */
const [SPACING, ELBOW_ROOM] = [0.4, 1.25];
/** A large zone is searched more coarsely, so that a unit with no room is refused at once. */
const MOST_SPOTS = 2500;

const hasHex = (hexes: Zone, [q, r]: readonly [number, number, ...unknown[]]) =>
  hexes.some((hex) => hex[0] === q && hex[1] === r);

/** The nearest quarter turn to the way from one zone to the others. */
function facingFrom(zone: Zone, enemies: readonly Zone[]): number {
  if (enemies.length === 0) return 90;
  const [x, y] = minus(centroid(enemies.map((each) => middle(area(each)))), middle(area(zone)));
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? 0 : 180) : y < 0 ? 270 : 90;
}

/** Each model's place in a block of up to five abreast, from the middle of the front rank. */
function blockOf(unit: UnitText, facing: number): Point[] {
  const sizes = basesOf(unit).map((base) =>
    base.shape === 'round' ? base.diameter : Math.max(base.width, base.depth),
  );
  const [pitch, files] = [Math.max(...sizes) + SPACING, Math.min(unit.models, Math.max(5, Math.sqrt(unit.models) | 0))];
  const forward = heading(facing);
  return sizes.map((_, model) => {
    const behind = stepped([0, 0], forward, -Math.floor(model / files) * pitch);
    return stepped(behind, leftOf(forward), ((model % files) - (files - 1) / 2) * pitch);
  });
}

/** The place that is `share` of the way along a zone's front. */
function alongFront(zone: Shape, facing: number, share: number): Point {
  return facing % 180 === 0
    ? [facing === 0 ? zone.maxX : zone.minX, zone.minY + (zone.maxY - zone.minY) * share]
    : [zone.minX + (zone.maxX - zone.minX) * share, facing === 90 ? zone.maxY : zone.minY];
}

/** Points in a zone, the nearest first to some place. */
function spotsIn(zone: Shape, ideal: Point): Point[] {
  const [width, depth] = [zone.maxX - zone.minX, zone.maxY - zone.minY];
  const step = Math.max(0.5, Math.sqrt((width * depth) / MOST_SPOTS), Math.max(width, depth) / MOST_SPOTS);
  const spots: Point[] = [];
  for (let x = zone.minX; x <= zone.maxX; x += step)
    for (let y = zone.minY; y <= zone.maxY; y += step) spots.push([x, y]);
  return spots.toSorted((a, b) => distance(a, ideal) - distance(b, ideal));
}

function placeInInches(
  scenario: Scenario,
  unit: UnitText,
  outline: Zone,
  taken: readonly Placed[],
  wish: Point | undefined,
): UnitText | undefined {
  const { table, mission, units } = scenario;
  const enemies = Object.values(mission!.deployment!).filter((each) => each !== outline);
  const [zone, facing, bases] = [area(outline), facingFrom(outline, enemies), basesOf(unit)];
  const things = new ShapeIndex([
    ...taken.map(({ shape }) => ({ shape, room: ELBOW_ROOM })),
    ...(table?.terrain ?? []).map((piece) => ({ shape: area(piece.outline), room: 0 })),
  ]);
  const fits = (at: Point, model: number) => {
    const base = footprint(bases[model]!, at, facing);
    if (!contains(zone, base) || (table?.size && !onTable(base, table.size))) return false;
    return !things.near(base, ELBOW_ROOM).some(({ shape, room }) => isWithin(shape, base, room));
  };
  const friends = units.filter(({ side }) => side === unit.side);
  const block = blockOf(unit, facing);
  const around = (spot: Point) => block.map((offset) => rounded(stepped(spot, offset, 1)));
  const ideal = wish
    ? minus(wish, centroid(block))
    : alongFront(zone, facing, (friends.indexOf(unit) + 0.5) / friends.length);
  const spot = spotsIn(zone, ideal).find((each) => contains(zone, disc(each, 0)) && around(each).every(fits));
  return spot && { ...unit, at: around(spot), facing: [facing] };
}

function placeOnHexes(
  { table }: Scenario,
  unit: UnitText,
  zone: Zone,
  taken: readonly Placed[],
  wish: Point | undefined,
): UnitText | undefined {
  const barred = [...taken.map(({ at }) => at), ...(table?.terrain ?? []).flatMap(({ outline }) => outline)];
  const free = zone.filter((hex) => !hasHex(barred, hex));
  if (wish) free.sort((a, b) => hexDistance(a, wish) - hexDistance(b, wish));
  return free.length >= unit.models ? { ...unit, at: free.slice(0, unit.models) } : undefined;
}

/** Before a game is under way, each side stands in its zone. Units with no `at` are lined up along its front, or put near their `wishes`. */
export function deployed(
  scenario: Scenario,
  { map, fields, traits }: Ruleset,
  place: Place,
  wishes: ReadonlyMap<number, Point> = new Map(),
): Scenario {
  const { mission } = scenario;
  if (!mission?.deployment || mission.scored) return scenario;
  const zones = new Map(Object.entries(mission.deployment));
  // A unit with the wrong number of places or members is reported by the checks that follow.
  const addsUp = ({ at, models, members }: UnitText) =>
    (at?.length ?? models) === models && members.reduce((sum, { count }) => sum + count, 0) <= models;
  if (!scenario.units.every(addsUp)) return scenario;
  const taken = placedModels(scenario).filter(({ unit }) => !carrierOf(scenario.units[unit], fields));
  const book = new TraitBook(traits, scenario.traits);
  const waysOf = (unit: number) => traitsIn(scenario.units[unit]!).map((trait) => book.find(trait)?.is.deploys);
  const isApart = (own: string, shape: Shape, { enemies, objectives }: Record<'enemies' | 'objectives', number>) => {
    const hostile = [
      ...[...zones].flatMap(([side, zone]) => (side === own ? [] : area(zone))),
      ...taken.flatMap((each) => (scenario.units[each.unit]!.side === own ? [] : each.shape)),
    ];
    const sites = mission.objectives.flatMap(({ at, terrain }) =>
      at
        ? disc(at, 0)
        : (scenario.table?.terrain ?? []).flatMap(({ name, outline }) => (name === terrain ? area(outline) : [])),
    );
    return (
      !hostile.some((each) => isWithin(each, shape, enemies)) &&
      !sites.some((each) => isWithin(each, shape, objectives))
    );
  };
  const isScouting = ({ unit, at, shape }: Placed) => {
    const text = scenario.units[unit]!;
    const ways = waysOf(unit);
    const isIn = ({ outline }: { outline: Zone }) => contains(area(outline), disc([at[0], at[1]], 0));
    const apart = ways.find((way) => typeof way === 'object');
    if (apart) return isApart(text.side, shape, apart);
    const isOpen = ways.includes('anywhere') || (ways.includes('in-terrain') && scenario.table?.terrain.some(isIn));
    return isOpen && [...zones].every(([side, zone]) => side === text.side || !overlaps(area(zone), shape));
  };
  const whyNot = (unit: number) => {
    const apart = waysOf(unit).find((way) => typeof way === 'object');
    if (!apart) return '';
    return `, and is not over ${inchesOf(apart.enemies)} from enemies and their zone, and ${inchesOf(apart.objectives)} from objectives`;
  };
  for (const placed of taken) {
    const { unit, model, at, shape } = placed;
    const { side } = scenario.units[unit]!;
    const zone = zones.get(side);
    if (zone && !(map === 'hexes' ? hasHex(zone, at) : contains(area(zone), shape)) && !isScouting(placed))
      place.at('units', unit, 'at', model).wrong(`this model is outside the deployment zone of ${side}${whyNot(unit)}`);
  }
  const units = scenario.units.map((unit, index) => {
    const zone = zones.get(unit.side);
    if (unit.at || !zone || carrierOf(unit, fields) || place.problems.length > 0) return unit;
    const placed = (map === 'hexes' ? placeOnHexes : placeInInches)(scenario, unit, zone, taken, wishes.get(index));
    if (placed) taken.push(...placedModels({ units: [placed] }));
    else place.at('units', index).wrong(`there is no room left in the zone of ${unit.side}; give this unit "at"`);
    return placed ?? unit;
  });
  return { ...scenario, units };
}
