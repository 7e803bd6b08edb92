import fc from 'fast-check';
import { expect, test } from 'vitest';
import { facingOut, FLANKS, flanksTowards, isEnd, reachOf } from '../../src/space/flanks.ts';
import { placeFlush } from '../../src/space/flush.ts';
import { distance, heading, leftOf, stepped } from '../../src/space/point.ts';
import { footprint, isWithin, overlaps } from '../../src/space/shape.ts';

const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const oblong = (spread) =>
  fc.record({
    base: fc.record({ shape: fc.constant('rectangle'), width: hundredths(0.7, 2), depth: hundredths(0.7, 2) }),
    at: fc.tuple(hundredths(-spread, spread), hundredths(-spread, spread)),
    facing: hundredths(0, 360),
  });
const shape = ({ base, at, facing }) => footprint(base, at, facing);

test('a base is placed flush, and no spot nearer the middle of the edge has room', () => {
  let slid = 0;
  const scene = [oblong(9), oblong(0), fc.constantFrom(...FLANKS), fc.array(oblong(3), { maxLength: 4 })] as const;
  const property = fc.property(...scene, (mover, target, flank, others) => {
    const taken = others.map(shape);
    const spot = placeFlush(mover, target, flank, { taken, size: undefined });
    const out = heading(facingOut(target, flank));
    const middle = stepped(target.at, out, reachOf(target, flank) + mover.base.depth / 2);
    const room = ((isEnd(flank) ? target.base.width : target.base.depth) + mover.base.width) / 2;
    const isFree = (each, slack = 0) => !taken.some((other) => overlaps(shape(each), other, slack));
    const off = spot ? distance(spot.at, middle) : room;
    for (let along = 0.01 - off; along < off - 0.01; along += 0.05)
      expect(isFree({ ...mover, at: stepped(middle, leftOf(out), along), facing: facingOut(target, flank) })).toBe(
        false,
      );
    if (!spot) return;
    if (off > 0.01) slid++;
    expect([isFree(spot, 0.01), isWithin(shape(spot), shape(target), 0)]).toEqual([true, true]);
    expect([flanksTowards(target, shape(spot)), flanksTowards(spot, shape(target))]).toEqual([[flank], ['front']]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(slid).toBeGreaterThan(20);
});
