import { expect, test } from 'vitest';
import { breach, endOf, pathCost } from '../../src/space/course.ts';
import { distance, heading, pathLength, stepped, within } from '../../src/space/point.ts';
import { leastGap, onTable, overlaps } from '../../src/space/shape.ts';
import { Body } from '../../src/space/sliding/body.ts';
import { shoved } from '../../src/space/sliding/shove.ts';
import { Surfaces } from '../../src/space/sliding/surfaces.ts';
import { canClear } from '../../src/space/units/room-to-withdraw.ts';
import { foe, model, randomArea, randomBase, seeded, solid, times } from './scenes.ts';

// A wider search is run by hand, with TABLES=1000.
const SEEDS = times(5 * Number(process.env.TABLES ?? 12), (index) => index + Number(process.env.FIRST ?? 1));

/** A base in a press of enemies and terrain, near the corner of the table. */
function press(seed, base?) {
  const random = seeded(seed);
  const mover = model(random(1.5, 5), random(1.5, 5), random(2, 5), base ?? randomBase(random), random(0, 360));
  const near = (least, most) => stepped(mover.at, heading(random(0, 360)), random(least, most));
  const isApart = (shape) => !overlaps(shape, endOf(mover, []), 0);
  const enemies = times(Math.floor(random(3, 14)), () => foe(...near(0.9, 3))).filter(isApart);
  const walls = times(Math.floor(random(0, 5)), () => randomArea(random, near(2, 4), 2)).filter(isApart);
  return { mover, enemies, walls };
}

/** Every place on a fine grid that can be walked to, by flooding outwards. */
function* flooded(mover, course) {
  const steps = times(25, (index) => [(index % 5) - 2, Math.floor(index / 5) - 2]);
  const [queue, seen] = [[{ cell: [0, 0], path: [] }], new Set()];
  for (const { cell, path } of queue) {
    for (const step of steps) {
      const next = [cell[0] + step[0], cell[1] + step[1]];
      const to = stepped(mover.at, next, 0.2);
      if (seen.has(`${next}`) || pathLength(mover.at, [...path, to]) > mover.allowance) continue;
      const here = { ...mover, at: path.at(-1) ?? mover.at };
      if (!onTable(endOf(mover, [to]), course.size) || course.barriers.some((each) => breach(here, [to], each)))
        continue;
      seen.add(`${next}`);
      queue.push({ cell: next, path: [...path, to] });
      yield [...path, to];
    }
  }
}

test('a model has room to give ground wherever a flood of the table finds any', () => {
  const trapped = SEEDS.filter((seed) => {
    const { mover, enemies, walls } = press(seed);
    const course = { size: [24, 24], barriers: [...enemies, ...walls].map(solid), occupied: [] };
    if (canClear(mover, course, enemies, 1)) return false;
    const way = [...flooded(mover, course)].find((path) => leastGap(endOf(mover, path), enemies) > 1.001);
    expect.soft(way && pathCost(mover, way), `press ${seed}`).toBeUndefined();
    return true;
  });
  expect(trapped.length).toBeGreaterThan(0);
  expect(trapped.length).toBeLessThan(SEEDS.length);
});

test('a pushed model goes the whole distance wherever some straight line does', () => {
  const short = SEEDS.filter((seed) => {
    const { mover, enemies, walls } = press(seed, { shape: 'round', diameter: 1 });
    const bodyAt = (at) => new Body('model', mover.base, at);
    const [body, pusher] = [bodyAt(mover.at), bodyAt(stepped(mover.at, heading(seed), -1))];
    const bodies = [pusher, ...enemies.map(({ corners }) => bodyAt(corners[0]))];
    const surfaces = new Surfaces(
      [24, 24],
      walls.map((shape) => ({ name: 'Wall', height: 0, shape })),
      [],
    );
    const shove = { body, inches: 2, heading: heading(seed), from: [pusher], alsoFrom: [] };
    if (within(2, shoved(shove, { bodies, surfaces, shuns: undefined }).inches)) return false;
    const isOpen = (to) =>
      onTable(endOf(mover, [to]), [24, 24]) &&
      ![...enemies, ...walls].some((shape) => breach(mover, [to], solid(shape)));
    const open = times(361, (step) => stepped(mover.at, heading(seed - 90 + step / 2), 2)).find(isOpen);
    expect.soft(open && distance(open, mover.at), `press ${seed}`).toBeUndefined();
    return true;
  });
  expect(short.length).toBeGreaterThan(0);
});
