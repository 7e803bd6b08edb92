import { describe, expect, test } from 'vitest';
import { within } from '../../src/space/point.ts';
import { findSpot } from '../../src/space/routes/find-spot.ts';
import { Journey } from '../../src/space/routes/journey.ts';
import { routeToTouch } from '../../src/space/routes/route-to-touch.ts';
import { gap, leastGap } from '../../src/space/shape.ts';
import { chargeInto } from '../../src/space/units/charge.ts';
import { pileIn } from '../../src/space/units/pile-in.ts';
import {
  among,
  block,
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

/** Each model's gap to the targets after a charge, which must be legal; undefined if there is no charge. */
function charge(movers, targets, goal = {}, table = OPEN) {
  const course = among(table, targets.map(solid));
  const paths = chargeInto(movers, course, { contacts: targets, within: 0, targets, reach: 3, ...goal });
  expect(paths ? faults(movers, course, paths) : []).toEqual([]);
  return paths && endsOf(movers, paths).map((end) => leastGap(end, targets));
}

const countWithin = (gaps, limit) => gaps.filter((inches) => within(inches, limit)).length;

describe('a charge', () => {
  test('reaches a base that its allowance leaves it in contact with, and none further', () => {
    expect(charge([model(10, 10)], [foe(17, 10)])).toEqual([0]);
    expect(charge([model(10, 10)], [foe(17.01, 10)])[0]).toBeCloseTo(0.01);
    expect(charge([model(10, 10)], [foe(17.011, 10)])).toBeUndefined();
  });

  test('that need only come within an inch reaches an inch further, but touches when it can', () => {
    expect(charge([model(10, 10)], [foe(18, 10)], { within: 1 })).toEqual([1]);
    expect(charge([model(10, 10)], [foe(15, 10)], { within: 1 })).toEqual([0]);
  });

  test('of a line against a line puts every model in contact', () => {
    const movers = times(10, (at) => model(10 + 1.5 * at, 10));
    expect(
      countWithin(
        charge(
          movers,
          times(10, (at) => foe(10.4 + 1.5 * at, 15)),
        ),
        0,
      ),
    ).toBe(10);
  });

  test('surrounds a lone model, and stands the rest within reach', () => {
    const gaps = charge(
      times(10, (at) => model(18 + (at % 5), 10 + Math.floor(at / 5), 12)),
      [foe(20, 15)],
    );
    expect(countWithin(gaps, 0)).toBeGreaterThanOrEqual(5);
    expect(countWithin(gaps, 3)).toBe(10);
  });

  test('goes round a full front, to the flanks of a block', () => {
    const ranks = (y, make) => times(12, (at) => make(20 + 1.3 * (at % 4), y + 1.3 * Math.floor(at / 4)));
    expect(
      countWithin(
        charge(
          ranks(10, (x, y) => model(x, y, 12)),
          ranks(16, foe),
        ),
        0,
      ),
    ).toBe(12);
  });

  test('takes a gap in the front that is just the width of its base', () => {
    const movers = [model(19, 14, 0), model(21, 14, 0), model(20, 10, 4)];
    expect(charge(movers, [foe(19, 15), foe(20, 15), foe(21, 15)])).toEqual([0, 0, 0]);
  });

  test('gets a model into contact though a friend has taken the ground that it stood on', () => {
    const target = foe(20, 15);
    const journey = new Journey(model(20, 13.5), among(OPEN, [solid(target)]));
    const spot = findSpot(journey, { zones: [{ shapes: [target], inches: 0 }], taken: [foe(20, 14)] });
    expect(gap(spot.shape, target)).toBeCloseTo(0, 6);
  });

  test('of square bases meets a rank of square bases', () => {
    const movers = times(4, (at) => model(10.2 + at, 10, 6, INCH_SQUARE, 90));
    expect(
      countWithin(
        charge(
          movers,
          times(4, (at) => block(10 + at, 14, 11 + at, 15)),
        ),
        0,
      ),
    ).toBe(4);
  });

  test('by a column whose front model just reaches strings the rest out behind', () => {
    const gaps = charge(
      times(6, (at) => model(20 - 2 * at, 10)),
      [foe(27, 10)],
    );
    expect(gaps).toEqual([0, 2, 4, 6, 8, 10]);
  });

  test('leaves models behind to keep a slow one in the chain, and fails when they are too few', () => {
    const unit = (count) => [model(10, 10, 0), ...times(count, (at) => model(11, 9 + at, 12))];
    expect(countWithin(charge(unit(3), [foe(16.5, 10)]), 0)).toBe(1);
    expect(charge(unit(2), [foe(16.5, 10)])).toBeUndefined();
  });

  test('keeps its distance from other enemies, even if that puts the target out of reach', () => {
    const screened = among(OPEN, [wary(foe(13, 10))]);
    expect(charge([model(10, 10, 6.5)], [foe(17, 10)], {}, screened)).toBeUndefined();
    expect(charge([model(10, 10, 8)], [foe(17, 10)], {}, screened)[0]).toBeCloseTo(0, 6);
  });

  test('may touch a wall in place of the target, but only where that is accepted', () => {
    const [wall, target] = [block(0, 15, 40, 15.5), foe(16, 16)];
    const goal = { contacts: [wall], accepts: (end) => within(gap(end, target), 3) };
    const walled = among(OPEN, [solid(wall)]);
    expect(charge([model(10, 10, 5.3)], [target], goal, walled)[0]).toBeLessThanOrEqual(3);
    expect(charge([model(10, 10, 4.8)], [target], goal, walled)).toBeUndefined();
  });

  test('on random tables is legal and engages, and is nearly always found when one model could get there', () => {
    let possible = 0;
    let found = 0;
    for (let seed = 0; seed < 300; seed++) {
      const { movers, targets, course } = randomBattle(seed);
      const inches = seed % 2;
      const gaps = charge(movers, targets, { within: inches }, course);
      const table = among(course, targets.map(solid));
      possible += Number(movers.some((mover) => targets.some((target) => routeToTouch(mover, table, target, inches))));
      found += Number(gaps !== undefined);
      expect(gaps && countWithin(gaps, inches), `seed ${seed}`).not.toBe(0);
    }
    expect(found).toBeGreaterThan(Math.max(150, 0.98 * possible));
  });
});

describe('closing up', () => {
  test('moves only the models that can get into contact, by the shortest route', () => {
    const targets = [foe(10, 11), foe(12, 11)];
    const movers = [model(10, 10), model(12, 9.5), model(10, 8.5, 0.5)];
    expect(pileIn(movers, among(OPEN, targets.map(solid)), targets)).toEqual([[], [[12, 10]], []]);
  });

  test('does not leave a model out of coherency', () => {
    const targets = [foe(10, 11)];
    const movers = [model(10, 10), model(10, 8), model(10, 6, 1)];
    const course = among(OPEN, targets.map(solid));
    expect(pileIn(movers, course, targets)).toEqual([[], [], []]);
    expect(pileIn(movers, { ...course, coherency: undefined }, targets)[1]).not.toEqual([]);
  });

  test('on random tables is legal, and every model that moves ends in contact', () => {
    let moved = 0;
    for (let seed = 0; seed < 150; seed++) {
      const { movers, targets, course: table } = randomBattle(seed);
      const course = among(table, targets.map(solid));
      const paths = pileIn(movers, course, targets);
      const ends = endsOf(movers, paths).filter((_, index) => paths[index].length > 0);
      expect(faults(movers, course, paths), `seed ${seed}`).toEqual([]);
      expect(ends.filter((end) => !within(leastGap(end, targets), 0))).toEqual([]);
      moved += ends.length;
    }
    expect(moved).toBeGreaterThan(100);
  });
});
