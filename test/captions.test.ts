import { expect, test } from 'vitest';
import { boxesApart } from '../src/space/shape.ts';
import { edgesOf, placeCaptions } from '../src/table/drawing/captions.ts';
import { placeLabels } from '../src/table/labels.ts';

test('the names of models in a huddle cover neither the bases nor each other, and stay in the picture', () => {
  const bases = [0, 1, 2, 3, 4, 5].map((index) => {
    const [x, y] = [1 + (index % 3), 10 + Math.floor(index / 3)];
    return { minX: x, maxX: x + 1, minY: y, maxY: y + 1 };
  });
  const view = { minX: 0, minY: 0, maxX: 24, maxY: 24 };
  const captions = bases.map((box) => ({ text: 'Spearman (fatigued)', box }));
  const boxes = placeCaptions(captions, bases, [2.5, 11], view, 0.5).map(({ box }) => box);
  for (const box of boxes) {
    expect([...bases, ...boxes].filter((other) => !boxesApart(box, other, 0))).toEqual([box]);
    expect(box.minX).toBeGreaterThanOrEqual(0);
  }
});

test.each([10, 20, 60])(
  'at %i pixels to an inch, a melee hides no model and no badge, and drops names first',
  (scale) => {
    const bases = Array.from({ length: 8 }, (_, index) => ({
      x: 10 + (index % 4),
      y: 10 + (index >> 2),
      width: 1,
      height: 1,
    }));
    const labels = bases.map((box, index) => ({
      box,
      awayFrom: [12, 11],
      size: [90, 18],
      least: index < 4 ? [34, 18] : undefined,
    }));
    const placed = placeLabels(labels, bases, { box: { x: 0, y: 0, width: 24, height: 24 }, pixel: 1 / scale });
    expect(placed.slice(0, 4)).not.toContain(undefined);
    expect(placed.filter((each) => each?.isWhole).length).toBeGreaterThan(scale < 60 ? 1 : 5);
    const boxes = placed.flatMap((each) => each?.box ?? []);
    for (const box of boxes)
      expect([...bases.map(edgesOf), ...boxes].filter((other) => !boxesApart(box, other, 0))).toEqual([box]);
  },
);
