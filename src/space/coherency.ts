import { within } from './point.ts';
import { gap, isWithin, leastGap, type Shape } from './shape.ts';

export interface Coherency {
  /** Each model must be within this of another. */
  readonly inches: number;
  /** Whether the unit must also be one connected group. */
  readonly chain: boolean;
}

/**
 * The indexes of the models that are out of coherency: those with no other near enough, and with `chain` all those
 * outside the largest group (the earliest, on a tie). A lone model is always coherent.
 */
export function strays(shapes: readonly Shape[], coherency: Coherency): number[] {
  if (shapes.length < 2) return [];
  return groups(shapes, coherency.inches)
    .filter((group, rank) => group.length === 1 || (coherency.chain && rank > 0))
    .flat()
    .sort((a, b) => a - b);
}

/** The indexes of shapes, in groups that are linked by gaps of `inches` or less, largest group first. */
export function groups(shapes: readonly Shape[], inches: number): number[][] {
  const found: number[][] = [];
  const grouped = shapes.map(() => false);
  for (let first = 0; first < shapes.length; first++) {
    if (grouped[first]) continue;
    const group = [first];
    for (const member of group) {
      for (let other = first + 1; other < shapes.length; other++) {
        if (grouped[other] || !isWithin(shapes[member]!, shapes[other]!, inches)) continue;
        grouped[other] = true;
        group.push(other);
      }
    }
    found.push(group);
  }
  return found.sort((a, b) => b.length - a.length);
}

/** How far a unit is from coherency: the total inches by which the links that it needs are too long. */
export function strain(shapes: readonly Shape[], { inches, chain }: Coherency): number {
  if (shapes.length < 2) return 0;
  const links = chain ? spanningLinks(shapes) : shapes.map((shape, at) => leastGap(shape, shapes.toSpliced(at, 1)));
  return links.reduce((total, link) => (within(link, inches) ? total : total + link - inches), 0);
}

/** The lengths of the links in the shortest tree that joins all the shapes. */
function spanningLinks(shapes: readonly Shape[]): number[] {
  const waiting = shapes.map((shape) => ({ shape, link: Infinity }));
  const links: number[] = [];
  let joined = waiting.pop()!;
  while (waiting.length > 0) {
    let next = 0;
    for (const [index, model] of waiting.entries()) {
      model.link = Math.min(model.link, gap(model.shape, joined.shape));
      if (model.link < waiting[next]!.link) next = index;
    }
    joined = waiting.splice(next, 1)[0]!;
    links.push(joined.link);
  }
  return links;
}
