import Flatbush from 'flatbush';
import { spendInForce } from '../dice/budget.ts';
import { TOLERANCE, type Point } from './point.ts';
import { boxesApart, shapeOf, type Box } from './shape.ts';

/** Up to this many items, looking at every box is quicker than building and searching a tree. */
const FEW = 64;
const TREE_WORK = 40;

/** A broad phase: it finds every item that is in range, and some that are not. */
export class ShapeIndex<T extends { readonly shape: Box }> {
  private readonly items: readonly T[];
  private tree: Flatbush | undefined;

  constructor(items: readonly T[]) {
    this.items = items;
  }

  /** The items that may be within `inches` of a shape, in the order they were given. */
  near(shape: Box, inches: number): T[] {
    const { items } = this;
    if (items.length > FEW) return this.inOrder(shape, inches);
    spendInForce(5 + items.length / 2);
    return items.filter((item) => !boxesApart(item.shape, shape, inches + 2 * TOLERANCE));
  }

  /** The items that may be within `inches` of the segment between two points. */
  along(from: Point, to: Point, inches: number): T[] {
    return this.near(shapeOf([from, to], 0), inches);
  }

  /** The first of those `near` a box that passes a test. */
  first(box: Box, inches: number, test: (item: T) => boolean): T | undefined {
    const { items } = this;
    if (items.length <= FEW) return this.any(box, inches, test);
    let first = items.length;
    for (const index of this.search(box, inches)) if (index < first && test(items[index]!)) first = index;
    return first < items.length ? items[first] : undefined;
  }

  /** Whichever of them is quickest to find. */
  any(box: Box, inches: number, test: (item: T) => boolean): T | undefined {
    const { items } = this;
    if (items.length > FEW) {
      for (const index of this.search(box, inches)) if (test(items[index]!)) return items[index];
      return undefined;
    }
    spendInForce(1 + items.length / 3);
    for (const item of items) if (!boxesApart(item.shape, box, inches + 2 * TOLERANCE) && test(item)) return item;
    return undefined;
  }

  private inOrder(box: Box, inches: number): T[] {
    const [numbers, found] = [this.search(box, inches), [] as T[]];
    spendInForce(10 + 3 * numbers.length);
    for (const index of new Uint32Array(numbers).sort()) found.push(this.items[index]!);
    return found;
  }

  private search({ minX, minY, maxX, maxY }: Box, inches: number): number[] {
    const margin = inches + 2 * TOLERANCE;
    const found = (this.tree ??= treeOf(this.items)).search(minX - margin, minY - margin, maxX + margin, maxY + margin);
    spendInForce(TREE_WORK + found.length);
    return found;
  }
}

function treeOf(items: readonly { readonly shape: Box }[]): Flatbush {
  const tree = new Flatbush(items.length, 8);
  for (const { shape } of items) tree.add(shape.minX, shape.minY, shape.maxX, shape.maxY);
  tree.finish();
  return tree;
}
