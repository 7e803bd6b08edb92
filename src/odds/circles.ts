import type { Graph } from './graph.ts';
import type { Node } from './nodes.ts';

let count = 0;
const CLOSED = Number.MAX_SAFE_INTEGER;

/**
 * The nodes that can be reached from these, in circles of those that lead to one another, each circle after all that it
 * leads to (Tarjan's algorithm). `isOpen` says whether to go into a node, and must leave its exits kept if so.
 */
export function circlesFrom<World>(
  { nodes, exits, ref }: Graph<World>,
  roots: readonly Node<World>[],
  isOpen: (node: Node<World>) => boolean,
): Node<World>[][] {
  const before = count;
  const [circles, open, trail, tried] = [[], [], [], []] as [Node<World>[][], Node<World>[], Node<World>[], number[]];
  const enter = (node: Node<World>) => {
    node.found = ++count;
    node.earliest = isOpen(node) ? count : CLOSED;
    if (node.earliest === CLOSED) return;
    ref.budget.spend(10 + node.last - node.first);
    open.push(node);
    trail.push(node);
    tried.push(node.first);
  };
  for (const root of roots) {
    if (root.found <= before) enter(root);
    for (let top; (top = trail.length - 1) >= 0;) {
      const node = trail[top]!;
      if (tried[top]! < node.last) {
        const next = nodes[exits.to[tried[top]!]!]!;
        if (next.found <= before) enter(next);
        else {
          if (next.earliest < node.earliest) node.earliest = next.earliest;
          tried[top]!++;
        }
        continue;
      }
      trail.pop();
      tried.pop();
      if (node.earliest < node.found) continue;
      const circle = open.splice(open.lastIndexOf(node));
      for (const each of circle) each.earliest = CLOSED;
      circles.push(circle);
    }
  }
  return circles;
}

/** A larger circle is gone round lap by lap. */
export const LARGEST_SUMMED = 400;

let scratch = new Float64Array(0);

/**
 * Turns the chance that comes into each node of a circle into all that ever passes through it, however many laps that
 * takes. Gives the places of the nodes where it is caught for ever. Nothing is subtracted, so rare ways out stay exact.
 */
export function sumLaps<World>({ exits, ref }: Graph<World>, circle: readonly Node<World>[], held: number[]): number[] {
  const size = circle.length;
  // Each row is a node's chance of going to each of the others, and then of leaving the circle.
  const width = size + 1;
  ref.budget.spend(20 + size * width);
  if (scratch.length < size * width) scratch = new Float64Array(size * width);
  const moves = scratch.fill(0, 0, size * width);
  const [ids, caught] = [circle.map(({ id }) => id), [] as number[]];
  circle.forEach(({ first, last }, from) => {
    for (let exit = first; exit < last; exit++) {
      const to = ids.indexOf(exits.to[exit]!);
      moves[from * width + (to < 0 ? size : to)]! += exits.chances[exit]!;
    }
  });
  for (let gone = 0; gone < size; gone++) {
    const row = gone * width;
    let leaves = 0;
    for (let to = gone + 1; to <= size; to++) leaves += moves[row + to]!;
    if (leaves === 0) {
      caught.push(gone);
      moves[row + size] = leaves = 1;
    }
    moves[row + gone] = leaves;
    for (let from = gone + 1; from < size; from++) {
      held[from]! += (held[gone]! * moves[row + from]!) / leaves;
      const share = moves[from * width + gone]! / leaves;
      if (share === 0) continue;
      ref.budget.spend((size - gone) / 4);
      for (let to = gone + 1; to <= size; to++) moves[from * width + to]! += share * moves[row + to]!;
    }
  }
  for (let to = size - 1; to >= 0; to--) {
    for (let from = to + 1; from < size; from++) held[to]! += held[from]! * moves[from * width + to]!;
    held[to]! /= moves[to * width + to]!;
  }
  return caught;
}
