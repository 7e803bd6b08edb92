import { describe, expect, test } from 'vitest';
import { strays } from '../../src/space/coherency.ts';
import { breach, endOf, pathCost } from '../../src/space/course.ts';
import { heading, rounded, stepped, within } from '../../src/space/point.ts';
import { Journey } from '../../src/space/routes/journey.ts';
import { routeToTouch } from '../../src/space/routes/route-to-touch.ts';
import { area, disc, gap } from '../../src/space/shape.ts';
import {
  among,
  block,
  corners,
  faults,
  foe,
  INCH_ROUND,
  INCH_SQUARE,
  model,
  OPEN,
  randomBattle,
  solid,
  times,
  wary,
} from './scenes.ts';

function findRoute(mover, course, to) {
  const spot = new Journey(mover, course).spotAt(rounded(to));
  return spot && { path: spot.path, inches: spot.inches };
}

const through = (...barriers) => among(OPEN, barriers);

function expectAbout(route, shortest) {
  expect(route.inches).toBeGreaterThan(shortest - 1e-5);
  expect(route.inches).toBeLessThan(shortest * 1.01);
}

describe('barriers', () => {
  test('passing at exactly the clearance is a breach, and a hair further off is not', () => {
    expect(breach(model(0, 0), [[0, 6]], wary(foe(2, 3)))).toEqual({ from: [0.5, 3], to: [1.5, 3], inches: 1 });
    expect(breach(model(0, 0), [[0, 6]], wary(foe(2.001, 3)))).toBeUndefined();
  });

  test('a model that starts too near may leave, but may not come nearer first', () => {
    expect(breach(model(0, 0), [[0, 3]], wary(foe(1.5, 0)))).toBeUndefined();
    expect(breach(model(0, 0), [[-3, 0]], wary(foe(1, 0)))).toBeUndefined();
    expect(breach(model(0, 0), corners(0.1, 0, -3, 0), wary(foe(1.5, 0))).inches).toBeCloseTo(0.4);
    expect(breach(model(0, 0), [[3, 0]], wary(foe(1, 0))).inches).toBe(0);
  });

  test('a model that starts on a barrier can only stay put', () => {
    expect(breach(model(0, 0), [[-3, 0]], solid(foe(0.9, 0)))).toBeDefined();
    expect(breach(model(0, 0), [], solid(foe(0.9, 0)))).toBeUndefined();
  });

  test('distant pairs are coherent but are no chain, and a lone model is both', () => {
    const shapes = [0, 2, 10, 12, 14, 20].map((x) => foe(x, 0));
    expect(strays(shapes, { inches: 1, chain: false })).toEqual([5]);
    expect(strays(shapes, { inches: 1, chain: true })).toEqual([0, 1, 5]);
    expect(strays([foe(0, 0)], { inches: 1, chain: true })).toEqual([]);
  });
});

describe('routes', () => {
  test('in the open a route is straight, and may use all of the allowance but no more', () => {
    expect(findRoute(model(10, 10), OPEN, [16, 10])).toEqual({ path: [[16, 10]], inches: 6 });
    expect(findRoute(model(10, 10), OPEN, [16.01, 10])).toBeUndefined();
  });

  test('a route may cross occupied ground but not end on it', () => {
    const course = { ...OPEN, occupied: [solid(foe(13, 10))] };
    expect(findRoute(model(10, 10), course, [16, 10]).inches).toBe(6);
    expect(findRoute(model(10, 10), course, [13.5, 10])).toBeUndefined();
  });

  test.each([2, 2.01, 3, 8])(
    'a detour round a pillar from %f inches off its centre is within 1% of the shortest',
    (off) => {
      const shortest = 2 * Math.sqrt(off * off - 4) + 2 * (Math.PI - 2 * Math.acos(2 / off));
      for (let degrees = 0; degrees < 90; degrees += 3.7) {
        const [from, to] = [off, -off].map((inches) => stepped([20, 20], heading(degrees), inches));
        expectAbout(findRoute(model(...from, 30), through(solid(disc([20, 20], 1.5))), to), shortest);
      }
    },
  );

  test.each([INCH_ROUND, INCH_SQUARE])('a $shape base fits a doorway of its own width, and none narrower', (base) => {
    const door = (width) => through(solid(block(0, 20, 20, 21)), solid(block(20 + width, 20, 48, 21)));
    const mover = model(16, 17, 30, base);
    expect(faults([mover], door(1), [findRoute(mover, door(1), [25, 24]).path])).toEqual([]);
    expect(findRoute(mover, door(0.999), [25, 24])).toBeUndefined();
  });

  test('a gap between enemies that is just wide enough is found at any angle, and one just too narrow is closed', () => {
    for (let degrees = 0; degrees < 360; degrees += 7) {
      const at = (along, across) => stepped(stepped([20, 20], heading(degrees), along), heading(degrees + 90), across);
      const pair = (half) => through(wary(foe(...at(0, half))), wary(foe(...at(0, -half))));
      expect(findRoute(model(...at(-3, 1), 7), pair(2.0001), at(3, 1))).toBeDefined();
      expect(findRoute(model(...at(-3, 1), 7), pair(2), at(3, 1))).toBeUndefined();
    }
  });

  test('a model backs out of concave terrain to get behind it', () => {
    const cup = area(corners(10, 10, 16, 10, 16, 16, 15, 16, 15, 11, 11, 11, 11, 16, 10, 16));
    const route = findRoute(model(13, 12, 30, INCH_SQUARE), through(solid(cup)), [13, 9.5]);
    expectAbout(route, Math.hypot(1.5, 4.5) + 2 + 7 + 3.5);
  });

  test('slow ground costs double, and is skirted when that is cheaper', () => {
    const slow = (shape) => findRoute(model(10, 10, 20, INCH_SQUARE), { ...OPEN, slow: [shape] }, [20, 10]);
    expectAbout(slow(block(13, 0, 17, 48)), 15);
    expectAbout(slow(block(13, 9, 17, 11)), 5 + 2 * Math.hypot(2.5, 1.5));
  });

  test('a target behind a wall is met square on from the last turn', () => {
    const target = block(20, 0, 21, 48);
    const course = through(solid(target), solid(block(13, 0, 14, 13)));
    expectAbout(routeToTouch(model(10, 10, 20, INCH_SQUARE), course, target, 0), Math.hypot(2.5, 3.5) + 7);
    expect(routeToTouch(model(10, 10, 11.2, INCH_SQUARE), course, target, 0)).toBeUndefined();
  });

  test('terrain drawn with thousands of corners is rounded like any other', () => {
    const pond = area(times(5000, (step) => stepped([20, 20], heading(step * 0.072), 1.5)));
    const shortest = 2 * Math.sqrt(60) + 2 * (Math.PI - 2 * Math.acos(0.25));
    expectAbout(findRoute(model(12, 20, 30), through(solid(pond)), [28, 20]), shortest);
  });

  test('on random tables a route is legal, and no two legs picked at random are shorter', () => {
    let detours = 0;
    for (let seed = 0; seed < 150; seed++) {
      const { random, movers, targets, course: table } = randomBattle(seed);
      const mover = { ...movers[0], allowance: 25 };
      const course = { ...among(table, targets.map(solid)), slow: [] };
      const to = [random(2, 22), random(2, 22)];
      const route = findRoute(mover, course, to);
      const touch = routeToTouch(mover, course, targets[0], 0);
      const rivals = times(60, () => corners(...times(2, () => Math.round(random(0, 24))), ...to))
        .filter((path) => faults([mover], course, [path]).every((fault) => fault.includes('rounded')))
        .map((path) => pathCost(mover, path));
      expect(route?.inches ?? Infinity, `seed ${seed}`).toBeLessThanOrEqual(1.01 * Math.min(...rivals));
      expect([route, touch].flatMap((found) => (found ? faults([mover], course, [found.path]) : []))).toEqual([]);
      expect(!touch || within(gap(endOf(mover, touch.path), targets[0]), 0)).toBe(true);
      detours += Number(route?.path.length > 1);
    }
    expect(detours).toBeGreaterThan(30);
  });
});
