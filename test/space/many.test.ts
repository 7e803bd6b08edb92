// Whatever makes many models, pieces or corners quick must answer as measuring to every one of them does.
import { expect, test } from 'vitest';
import { linkedGroups } from '../../src/space/coherency.ts';
import { breach } from '../../src/space/course.ts';
import { edgeCrossing, edgeDistance, encloses } from '../../src/space/geometry/outline.ts';
import { segmentsMeet, squareToSegment, turn } from '../../src/space/geometry/segment.ts';
import { heading, stepped } from '../../src/space/point.ts';
import { routeToTouch } from '../../src/space/routes/route-to-touch.ts';
import { Body } from '../../src/space/sliding/body.ts';
import { Crowd, linked } from '../../src/space/sliding/crowd.ts';
import { Rank } from '../../src/space/sliding/rank.ts';
import { shoved } from '../../src/space/sliding/shove.ts';
import { Surfaces } from '../../src/space/sliding/surfaces.ts';
import { Whereabouts } from '../../src/space/sliding/whereabouts.ts';
import { block, INCH_ROUND, INCH_SQUARE, randomBase, randomShape, seeded, solid, times } from './scenes.ts';

const numbers = (bodies) => bodies.map(({ of }) => of);
const scattered = (random, count, [wide, deep]) =>
  times(count, (at) => new Body(at, randomBase(random), [random(0, wide), random(0, deep)], random(0, 360), at % 2));

test.each([[[80, 10]], [[10, 80]]])('a crowd spread over %j finds who is near, nearest and linked', (size) => {
  const random = seeded(size[0]);
  const bodies = scattered(random, 120, size);
  const crowd = new Crowd(bodies);
  for (const body of scattered(random, 60, [90, 90])) {
    const inches = random(0, 12);
    const near = bodies.filter((other) => body.isNear(other, inches));
    expect([numbers(crowd.near(body, inches)), crowd.isNear(body, inches)]).toEqual([numbers(near), near.length > 0]);
    expect(crowd.nearest(body).of).toBe(body.nearestOf(bodies).of);
  }
  expect(linked(bodies, 0.5).map(numbers)).toEqual(linkedGroups(bodies, (a, b) => a.isNear(b, 0.5)).map(numbers));
});

test('among hundreds that move in turn, each is shoved as if every other were measured', () => {
  const [random, surfaces] = [seeded(3), new Surfaces(undefined, [], [])];
  const ranked = (at, y) => new Body(at, INCH_ROUND, [1.1 * (at % 40), y + 1.1 * Math.floor(at / 40)]);
  const enemies = new Crowd(times(80, (at) => ranked(at, -3)));
  let bodies = times(200, (at) => ranked(at, 0));
  let whereabouts = new Whereabouts(new Rank(bodies));
  for (let move = 0; move < 200; move++) {
    const body = bodies[Math.floor(random(0, 200))];
    const shove = { body, inches: random(1, 5), heading: heading(random(0, 180)), alsoFrom: [] };
    const { path } = shoved({ ...shove, from: enemies.all }, { bodies, surfaces });
    expect(shoved({ ...shove, from: enemies.outermostTo(body) }, { bodies, whereabouts, surfaces }).path).toEqual(path);
    bodies = bodies.with(body.of, body.movedTo(path.at(-1) ?? body.at));
    whereabouts = whereabouts.after([body.of]) ?? new Whereabouts(new Rank(bodies));
  }
  expect(enemies.outermostTo(bodies[0])).toHaveLength(4);
});

test('an outline of many corners is measured as it would be edge by edge', () => {
  const random = seeded(5);
  const outline = times(500, (at) => stepped([6, 6], heading(at * 0.72), 4 + heading(at * 7.2)[0] + random(0, 0.2)));
  const edgesOf = (corners) => corners.map((from, at) => [from, corners[(at + 1) % corners.length]]);
  const least = (corners, others) =>
    Math.min(...edgesOf(others).flatMap((edge) => corners.map((corner) => squareToSegment(corner, ...edge))));
  for (const { corners } of times(80, () => randomShape(random, 12))) {
    const [point] = corners;
    const passes = ([from, to]) =>
      from[1] > point[1] !== to[1] > point[1] && to[1] > from[1] === turn(from, to, point) > 0;
    expect(encloses(outline, point)).toBe(edgesOf(outline).filter(passes).length % 2 === 1);
    const meets = edgesOf(corners).some((own) => edgesOf(outline).some((edge) => segmentsMeet(...own, ...edge)));
    expect([edgeCrossing(corners, outline), edgeCrossing(outline, corners)].map(Boolean)).toEqual([meets, meets]);
    const inches = Math.sqrt(Math.min(least(corners, outline), least(outline, corners)));
    expect([edgeDistance(corners, outline), edgeDistance(outline, corners)]).toEqual([inches, inches]);
  }
});

test.each([INCH_ROUND, INCH_SQUARE])(
  'a detour among walls is the shortest, whatever was asked before it: %j',
  (base) => {
    const random = seeded(7);
    const walls = times(40, () => {
      const [x, y] = [random(8, 20), random(12, 15)];
      return { name: 'post', height: 1, shape: block(x, y, x + 0.3, y + 0.3) };
    });
    const surfaces = () => new Surfaces([40, 40], walls, []);
    const [kept, barriers] = [surfaces(), walls.map(({ shape }) => solid(shape))];
    for (let trial = 0; trial < 8; trial++) {
      const [body, { shape }] = [10, 17].map((y) => new Body(0, base, [random(6, 22), y]));
      const route = kept.detours.route(body, 30, shape);
      expect(route).toEqual(surfaces().detours.route(body, 30, shape));
      expect(route.inches).toBeCloseTo(routeToTouch(body.mover(30), { barriers, occupied: [] }, shape, 0).inches, 4);
      expect(barriers.filter((barrier) => breach(body.mover(30), route.path, barrier))).toEqual([]);
    }
  },
);
