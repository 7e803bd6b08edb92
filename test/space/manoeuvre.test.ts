import { describe, expect, test } from 'vitest';
import { pathCost } from '../../src/space/course.ts';
import { distance, heading, stepped, within } from '../../src/space/point.ts';
import { area, leastGap } from '../../src/space/shape.ts';
import { advance } from '../../src/space/units/advance.ts';
import { regroup } from '../../src/space/units/regroup.ts';
import { canClear } from '../../src/space/units/room-to-withdraw.ts';
import { withdraw } from '../../src/space/units/withdraw.ts';
import {
  among,
  block,
  corners,
  endsOf,
  faults,
  foe,
  INCH_SQUARE,
  model,
  OPEN,
  randomBattle,
  solid,
  times,
  wary,
} from './scenes.ts';

const nearestGap = (movers, paths, shapes) => Math.min(...endsOf(movers, paths).map((end) => leastGap(end, shapes)));
const after = (movers, paths) => movers.map((mover, index) => ({ ...mover, at: paths[index].at(-1) ?? mover.at }));
const totalMoved = (movers, paths) => movers.reduce((sum, mover, index) => sum + pathCost(mover, paths[index]), 0);

/** The gap to the enemy after a withdrawal, which must be legal; undefined if there is none. */
function gapAfter(movers, enemies, far, table = OPEN) {
  const course = among(table, enemies.map(wary));
  const paths = withdraw(movers, course, enemies, { clear: 1, far });
  expect(paths ? faults(movers, course, paths) : []).toEqual([]);
  return paths && nearestGap(movers, paths, enemies);
}

describe('withdrawing', () => {
  test('far, in the open, adds exactly the allowance to the gap, however the line is angled', () => {
    for (let degrees = 0; degrees < 180; degrees += 11) {
      const movers = times(5, (at) => model(...stepped([24, 20], heading(degrees), 1.5 * (at - 2))));
      const enemies = [block(21, 28, 24.3, 30)];
      const before = nearestGap(movers, [[], [], [], [], []], enemies);
      expect(gapAfter(movers, enemies, true)).toBeCloseTo(before + 6, 5);
    }
  });

  test('from contact gets just clear, or the whole allowance away', () => {
    for (const [mover, enemy] of [
      [model(20, 20), foe(20, 21)],
      [model(20, 20, 6, INCH_SQUARE), block(20.2, 20.5, 21.2, 21.5)],
    ]) {
      expect(gapAfter([mover], [enemy], false)).toBeCloseTo(1.02, 3);
      expect(gapAfter([mover], [enemy], true)).toBeCloseTo(6, 5);
    }
  });

  test("with its back to the table's edge, a model runs along it", () => {
    expect(gapAfter([model(20, 0.5)], [foe(20, 3.5)], true)).toBeCloseTo(Math.hypot(6, 3) - 1, 1);
  });

  test('a model trapped in a corner cannot get clear, until one way is left open', () => {
    const [mover, enemies] = [model(0.5, 0.5), [foe(1.5, 0.5), foe(0.5, 1.5)]];
    expect(gapAfter([mover], enemies, false)).toBeUndefined();
    expect(canClear(mover, among(OPEN, enemies.map(wary)), enemies, 1)).toBe(false);
    expect(gapAfter([mover], [enemies[0]], false)).toBeGreaterThan(1);
    expect(canClear(mover, among(OPEN, [wary(enemies[0])]), [enemies[0]], 1)).toBe(true);
  });

  test('exactly an inch away is not clear, and a hair more is', () => {
    expect(gapAfter([model(20, 20, 1)], [foe(20, 21)], false)).toBeUndefined();
    expect(gapAfter([model(20, 20, 1.001)], [foe(20, 21)], false)).toBeGreaterThan(1);
  });

  test('a unit that surrounds its enemy breaks ranks to get clear', () => {
    const ring = times(5, (at) => model(...stepped([20, 20], heading(72 * at), 1)));
    expect(gapAfter(ring, [foe(20, 20)], false)).toBeGreaterThan(1);
  });

  test('on random tables is legal and clear, and is nearly always found when each model alone could get clear', () => {
    let possible = 0;
    let found = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { movers, targets, course } = randomBattle(seed);
      const [near, far] = [false, true].map((isFar) => gapAfter(movers, targets, isFar, course));
      possible += Number(movers.every((mover) => canClear(mover, among(course, targets.map(wary)), targets, 1)));
      if (near === undefined) continue;
      found++;
      expect([within(near, 1), within(near, far)], `seed ${seed}`).toEqual([false, true]);
    }
    expect(found).toBeGreaterThan(Math.max(150, 0.97 * possible));
  });
});

describe('regrouping', () => {
  test('a straggler comes just into coherency, and the rest stand still', () => {
    expect(regroup([model(10, 10), model(12, 10), model(17, 10)], OPEN)).toEqual([[], [], [[14, 10]]]);
  });

  test('models that are too far apart meet half way, or close up as far as they can', () => {
    const pair = (x) => [model(10, 10, 3), model(x, 10, 3)];
    expect(regroup(pair(18), OPEN)).toEqual([[[13, 10]], [[15, 10]]]);
    expect(regroup(pair(30), OPEN)).toEqual([[[13, 10]], [[27, 10]]]);
  });

  test('two halves of a chain join up', () => {
    const movers = [10, 12, 14, 20, 22, 24].map((x) => model(x, 10));
    const paths = regroup(movers, OPEN);
    expect(faults(movers, OPEN, paths)).toEqual([]);
    expect(totalMoved(movers, paths)).toBeLessThanOrEqual(12.001);
  });

  test('on random tables a unit that has lost models moves legally, and nearly always ends coherent', () => {
    let broken = 0;
    let mended = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { movers: all, course } = randomBattle(seed);
      const movers = all.filter((_, index) => index % 2 === 1);
      if (
        faults(
          movers,
          course,
          movers.map(() => []),
        ).length === 0
      )
        continue;
      const found = faults(movers, course, regroup(movers, course));
      expect(
        found.filter((fault) => !fault.includes('strays')),
        `seed ${seed}`,
      ).toEqual([]);
      broken++;
      mended += Number(found.length === 0);
    }
    expect(mended).toBeGreaterThan(Math.max(50, 0.95 * broken));
  });
});

describe('advancing', () => {
  const squad = times(6, (at) => model(22.5 + 1.5 * (at % 3), 10 + 1.5 * Math.floor(at / 3)));

  test('in the open keeps formation and uses the whole allowance', () => {
    expect(advance(squad, OPEN, [24, 40])).toEqual(squad.map(({ at }) => [[at[0], at[1] + 6]]));
  });

  test.each([
    ['a long wall', [solid(block(8, 20, 44, 21))], 8],
    ['a dead end', [solid(area(corners(16, 8, 17, 8, 17, 20, 31, 20, 31, 8, 32, 8, 32, 21, 16, 21)))], 8],
    ['a doorway', [solid(block(0, 20, 30, 21)), solid(block(31.2, 20, 48, 21))], 5],
    ['a wall with the enemy on the goal', [solid(block(8, 20, 44, 21)), wary(foe(24, 30))], 8],
  ])('gets a unit past %s over several moves', (_, barriers, moves) => {
    const course = among(OPEN, barriers);
    let movers = squad;
    for (let move = 0; move < moves; move++) {
      const paths = advance(movers, course, [24, 30]);
      expect(faults(movers, course, paths)).toEqual([]);
      movers = after(movers, paths);
    }
    expect(Math.max(...movers.map(({ at }) => distance(at, [24, 30])))).toBeLessThan(5);
  });

  test('goes up to a wall that there is no way round', () => {
    const [path] = advance([model(24, 16)], among(OPEN, [solid(block(0, 20, 48, 21))]), [24, 30]);
    expect(path).toEqual([[24, 19.5]]);
  });

  test('on random tables is legal, and repeated moves nearly always arrive', () => {
    let arrived = 0;
    for (let seed = 0; seed < 80; seed++) {
      const { random, movers: unit, targets, course: table } = randomBattle(seed);
      const course = among(table, targets.map(wary));
      const goal = [random(2, 22), random(2, 22)];
      let movers = unit.map((mover) => ({ ...mover, allowance: 6 }));
      for (let move = 0; move < 7; move++) {
        const paths = advance(movers, course, goal);
        expect(faults(movers, course, paths), `seed ${seed}`).toEqual([]);
        movers = after(movers, paths);
      }
      arrived += Number(movers.some(({ at }) => distance(at, goal) < 5));
    }
    expect(arrived).toBeGreaterThan(72);
  });
});
