import type { Plane, Point } from '#ui';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The step of an arrow key: half an inch, or a tenth with Shift. On hexes, Shift takes the other diagonal. */
export function stepOf(plane: Plane, { key, shiftKey }: { key: string; shiftKey: boolean }): Point | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const [x, y] = arrow;
  if (plane.hexes) return shiftKey ? [x - y, y] : arrow;
  return shiftKey ? [x / 10, y / 10] : [x / 2, y / 2];
}

/** A facing turned by one notch, anticlockwise if `by` is 1. */
export function turned(plane: Plane, facing: number, by: number): number {
  const notch = plane.hexes ? 60 : 15;
  return ((((Math.round(facing / notch) + by) * notch) % 360) + 360) % 360;
}

/** The next of a ring of things. */
export function following<Item>(items: readonly Item[], index: number, by: number): Item | undefined {
  return items.at(index < 0 && by < 0 ? -1 : (index + by) % items.length);
}
