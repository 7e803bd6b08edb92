import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { strays } from '../../src/space/coherency.ts';
import { breach, endBreach, endOf, pathCost } from '../../src/space/course.ts';
import { heading, rounded, stepped, within } from '../../src/space/point.ts';
import { area, disc, footprint, gap, onTable, overlaps } from '../../src/space/shape.ts';

export const INCH_ROUND = { shape: 'round', diameter: 1 };
export const INCH_SQUARE = { shape: 'rectangle', width: 1, depth: 1 };
export const OPEN = { size: [48, 48], barriers: [], occupied: [], coherency: { inches: 1, chain: true } };

export const model = (x, y, allowance = 6, base = INCH_ROUND, facing = 0) => ({ base, at: [x, y], facing, allowance });
export const foe = (x, y) => disc([x, y], 0.5);
export const solid = (shape) => ({ shape, clearance: 0 });
export const wary = (shape) => ({ shape, clearance: 1 });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const endsOf = (movers, paths) => movers.map((mover, index) => endOf(mover, paths[index]));

/** Corners from a flat list of coordinates. */
export const corners = (...numbers) => times(numbers.length / 2, (at) => [numbers[2 * at], numbers[2 * at + 1]]);
export const block = (left, low, right, high) => area(corners(left, low, right, low, right, high, left, high));

/** A seeded source of numbers in a range. */
export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (low = 0, high = 1) => low + (high - low) * uniformFloat64(generator);
}

export function randomBase(random) {
  return random() < 0.5
    ? { shape: 'round', diameter: random(0.8, 2) }
    : { shape: 'rectangle', width: random(0.8, 2), depth: random(0.8, 2) };
}

/** A star-shaped piece of terrain, which is usually concave. */
export function randomArea(random, centre, size) {
  const count = Math.floor(random(4, 9));
  return area(
    times(count, (at) => stepped(centre, heading(((at + random(0, 0.8)) * 360) / count), size * random(0.3, 1))),
  );
}

export function randomShape(random, spread) {
  const at = [random(0, spread), random(0, spread)];
  return random() < 0.35 ? randomArea(random, at, 3) : footprint(randomBase(random), at, random(0, 360));
}

/** A coherent unit and its enemy, among terrain, bystanders and other enemies, on a small table. */
export function randomBattle(seed) {
  const random = seeded(seed);
  const size = [24, 24];
  const somewhere = () => [random(2, 22), random(2, 22)];
  const terrain = times(Math.floor(random(0, 8)), () => randomArea(random, somewhere(), 3));
  const standing = [...terrain];
  const deploy = (count, near, allowance) => {
    const [base, facing] = [randomBase(random), random(0, 360)];
    const unit = [];
    for (let attempt = 0; attempt < 300 && unit.length < count; attempt++) {
      const anchor = unit[Math.floor(random(0, unit.length))]?.at ?? near;
      const at = stepped(anchor, heading(random(0, 360)), random(0, unit.length > 0 ? 3 : 3 + attempt / 10));
      const mover =
        random() < 0.85 ? { base, at, facing, allowance } : { base: randomBase(random), at, facing, allowance };
      const shape = endOf(mover, []);
      if (!onTable(shape, size) || standing.some((other) => overlaps(shape, other))) continue;
      if (unit.length > 0 && !unit.some((other) => gap(endOf(other, []), shape) <= 1)) continue;
      unit.push(mover);
      standing.push(shape);
    }
    return unit;
  };
  const shapesOf = (unit) => unit.map((mover) => endOf(mover, []));
  const movers = deploy(Math.floor(random(1, 9)), somewhere(), random(2, 10));
  const targets = shapesOf(deploy(Math.floor(random(1, 7)), stepped(movers[0].at, heading(random(0, 360)), 5), 0));
  const course = {
    size,
    barriers: [...terrain.map(solid), ...shapesOf(deploy(2, somewhere(), 0)).map(wary)],
    occupied: shapesOf(deploy(3, somewhere(), 0)).map(solid),
    slow: random() < 0.2 ? [randomArea(random, movers[0].at, 5)] : [],
    coherency: { inches: 1, chain: random() < 0.5 },
  };
  return { random, movers, targets, course };
}

export const among = (course, barriers) => ({ ...course, barriers: [...course.barriers, ...barriers] });

/** Everything that a referee would object to in a unit's move. */
export function faults(movers, course, paths) {
  const ends = endsOf(movers, paths);
  const found = movers.flatMap((mover, index) => {
    const path = paths[index];
    const checks = {
      'goes too far': !within(pathCost(mover, path, course.slow), mover.allowance),
      'breaches a barrier': course.barriers.some((barrier) => breach(mover, path, barrier)),
      'ends on something': course.occupied.some((barrier) => endBreach(mover, path, barrier)),
      'ends on its own unit': ends.some((end, other) => other < index && overlaps(end, ends[index])),
      'leaves the table': course.size && path.some((point) => !onTable(endOf(mover, [point]), course.size)),
      'is not rounded': path.some((point) => String(rounded(point)) !== String(point)),
    };
    return Object.keys(checks).flatMap((fault) => (checks[fault] ? [`${index} ${fault}`] : []));
  });
  return [...found, ...(course.coherency ? strays(ends, course.coherency) : []).map((index) => `${index} strays`)];
}
