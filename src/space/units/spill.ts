import { spendInForce } from '../../dice/budget.ts';
import { type Course, endOf, type Mover } from '../course.ts';
import { distance, type Point, rounded } from '../point.ts';
import { isWithin, middle, onTable, overlaps, type Shape } from '../shape.ts';

const STEP = 0.2;

/** Where models that come out of something may be put. */
export interface Spill extends Pick<Course, 'size'> {
  readonly from: Shape;
  readonly within: number;
  /** What they may not overlap, or must be further from than its `clearance`. */
  readonly avoid: readonly { readonly shape: Shape; readonly clearance: number }[];
}

/** Whether a base may be put there. */
export function hasRoom({ from, within, size, avoid }: Spill, shape: Shape): boolean {
  if (!isWithin(shape, from, within) || (size && !onTable(shape, size))) return false;
  return !avoid.some(({ shape: other, clearance }) =>
    clearance > 0 ? isWithin(shape, other, clearance) : overlaps(shape, other, 0),
  );
}

/** A place for each model in turn, as near to the first one as there is room for; or none. */
export function spilled(movers: readonly Mover[], spill: Spill): (Point | undefined)[] {
  const [{ minX, minY, maxX, maxY }, spots] = [spill.from, [] as Point[]];
  const widest = Math.max(
    ...movers.map((mover) => endOf(mover, [])).map((box) => box.maxX - box.minX + box.maxY - box.minY),
  );
  const reach = spill.within + widest / 2;
  const step = Math.max(STEP, (maxX - minX + maxY - minY + 4 * reach) / 200);
  for (let x = minX - reach; x <= maxX + reach; x += step)
    for (let y = minY - reach; y <= maxY + reach; y += step) spots.push(rounded([x, y]));
  const avoid = spill.avoid.filter(({ shape, clearance }) => isWithin(shape, spill.from, reach + widest + clearance));
  const packedFrom = (start: Point) => {
    const ground = { ...spill, avoid: [...avoid] };
    const nearestTo = (point: Point) => spots.sort((a, b) => distance(a, point) - distance(b, point));
    nearestTo(start);
    return movers.map((mover, index) => {
      spendInForce(spots.length);
      const spot = spots.find((at) => hasRoom(ground, endOf(mover, [at])));
      if (spot) ground.avoid.push({ shape: endOf(mover, [spot]), clearance: 0 });
      if (spot && index === 0) nearestTo(spot);
      return spot;
    });
  };
  const gathered = packedFrom(middle(spill.from));
  if (gathered.every(Boolean)) return gathered;
  // Where room is short, more fit if they are packed from a corner.
  const packed = packedFrom([minX - reach, minY - reach]);
  return packed.filter(Boolean).length > gathered.filter(Boolean).length ? packed : gathered;
}
