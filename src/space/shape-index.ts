import Flatbush from 'flatbush';
import { spendInForce } from '../dice/budget.ts';
import { TOLERANCE, type Point } from './point.ts';
import { boxesApart, shapeOf, type Box, type Shape } from './shape.ts';

/** Up to this many items, looking at every box is quicker than building and searching a tree. */
const FEW = 64;

/** A broad phase: it returns every item that is in range and some that are not, in the order they were given. */
export class ShapeIndex<T extends { readonly shape: Shape }> {
  private readonly items: readonly T[];
  private tree: Flatbush | undefined;

  constructor(items: readonly T[]) {
    this.items = items;
  }

  /** The items that may be within `inches` of a shape. */
  near(shape: Box, inches: number): T[] {
    const margin = inches + 2 * TOLERANCE;
    spendInForce(5 + Math.min(FEW, this.items.length));
    if (this.items.length <= FEW) return this.items.filter((item) => !boxesApart(item.shape, shape, margin));
    this.tree ??= treeOf(this.items);
    const found = this.tree.search(shape.minX - margin, shape.minY - margin, shape.maxX + margin, shape.maxY + margin);
    spendInForce(15 * found.length);
    return found.sort((a, b) => a - b).map((index) => this.items[index]!);
  }

  /** The items that may be within `inches` of the segment between two points. */
  along(from: Point, to: Point, inches: number): T[] {
    return this.near(shapeOf([from, to], 0), inches);
  }
}

function treeOf(items: readonly { readonly shape: Shape }[]): Flatbush {
  const tree = new Flatbush(items.length);
  for (const { shape } of items) tree.add(shape.minX, shape.minY, shape.maxX, shape.maxY);
  tree.finish();
  return tree;
}
