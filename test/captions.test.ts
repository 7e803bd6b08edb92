import { expect, test } from 'vitest';
import { boxesApart } from '../src/space/shape.ts';
import { placeCaptions } from '../src/table/drawing/captions.ts';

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
