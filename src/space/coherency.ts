import { within } from './point.ts';
import { gap, isWithin, leastGap, type Shape } from './shape.ts';

export interface Coherency {
  /** Each model must be within this of another. */
  readonly inches: number;
  /** Whether the unit must also be one connected group. */
  readonly chain: boolean;
}

/** Items in groups, each of them linked to another of its group. The groups are in the order of their first items. */
export function linkedGroups<Item>(items: readonly Item[], areLinked: (a: Item, b: Item) => boolean): Item[][] {
  const found: Item[][] = [];
  const loose: (Item | undefined)[] = items.slice();
  for (let first = 0; first < loose.length; first++) {
    if (loose[first] === undefined) continue;
    const group: Item[] = [loose[first]!];
    for (const member of group) {
      for (let index = first + 1; index < loose.length; index++) {
        const other = loose[index];
        if (other === undefined || !areLinked(member, other)) continue;
        group.push(other);
        loose[index] = undefined;
      }
    }
    found.push(group);
  }
  return found;
}

/** The indexes of shapes, in groups that are linked by gaps of `inches` or less, largest group first. */
export function groups(shapes: readonly Shape[], inches: number): number[][] {
  const found = linkedGroups([...shapes.keys()], (a, b) => isWithin(shapes[a]!, shapes[b]!, inches));
  return found.sort((a, b) => b.length - a.length);
}

/**
 * The groups that are out of coherency: each model with no other near enough, and with `chain` every group but the
 * largest (the earliest, on a tie). A lone model is always coherent.
 */
export function strayGroups(shapes: readonly Shape[], { inches, chain }: Coherency): number[][] {
  if (shapes.length < 2) return [];
  return groups(shapes, inches).filter((group, rank) => group.length === 1 || (chain && rank > 0));
}

/** The indexes of the models that are out of coherency. */
export function strays(shapes: readonly Shape[], coherency: Coherency): number[] {
  return strayGroups(shapes, coherency)
    .flat()
    .sort((a, b) => a - b);
}

/** How far a unit is from coherency: the total inches by which the links that it needs are too long. */
export function strain(shapes: readonly Shape[], { inches, chain }: Coherency): number {
  if (shapes.length < 2) return 0;
  const links = chain
    ? spanningTree(shapes, shapes.length - 1).map(({ link }) => link)
    : shapes.map((shape, at) => leastGap(shape, shapes.toSpliced(at, 1)));
  return links.reduce((total, link) => (within(link, inches) ? total : total + link - inches), 0);
}

/** The shortest tree that joins the shapes, from one outwards: each is the nearest to any before it, by its `link`. */
export function spanningTree(shapes: readonly Shape[], first: number): { index: number; link: number }[] {
  const waiting = shapes.map((shape, index) => ({ index, shape, link: index === first ? 0 : Infinity }));
  const tree = waiting.splice(first, 1);
  for (const { shape } of tree) {
    if (waiting.length === 0) break;
    for (const model of waiting) model.link = Math.min(model.link, gap(model.shape, shape));
    const next = waiting.reduce((best, model, index) => (model.link < waiting[best]!.link ? index : best), 0);
    tree.push(...waiting.splice(next, 1));
  }
  return tree;
}
