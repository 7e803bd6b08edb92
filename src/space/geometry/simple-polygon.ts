import { samePoint, TOLERANCE, type Point } from '../point.ts';
import { cornerAfter, cornerBefore, signedArea, withoutRepeats } from './outline.ts';
import { segmentsMeet, shareAlong, turn } from './segment.ts';

interface Edge {
  readonly index: number;
  readonly left: Point;
  readonly right: Point;
}

/**
 * Whether an outline encloses some area and never crosses or touches itself. A corner may be written twice in a row.
 * This is a Shamos-Hoey sweep, as an index of boxes would take quadratic time on a star of long spikes.
 */
export function isSimple(outline: readonly Point[]): boolean {
  if (!outline.every((corner) => Number.isFinite(corner[0]) && Number.isFinite(corner[1]))) return false;
  const corners = withoutRepeats(outline);
  const count = corners.length;
  if (count < 3 || !(Math.abs(signedArea(corners)) > TOLERANCE * TOLERANCE)) return false;
  if (corners.some((corner, at) => foldsBack(cornerBefore(corners, at), corner, cornerAfter(corners, at))))
    return false;

  const edges = corners.map((from, index): Edge => {
    const to = cornerAfter(corners, index);
    return leftToRight(from, to) < 0 ? { index, left: from, right: to } : { index, left: to, right: from };
  });
  const clash = (a: Edge | undefined, b: Edge | undefined): boolean => {
    if (!a || !b) return false;
    const apart = Math.abs(a.index - b.index);
    return apart !== 1 && apart !== count - 1 && segmentsMeet(a.left, a.right, b.left, b.right);
  };

  const line = new SweepLine();
  let previous: Point | undefined;
  for (const index of [...corners.keys()].sort((a, b) => leftToRight(corners[a]!, corners[b]!))) {
    const corner = corners[index]!;
    if (previous && samePoint(previous, corner)) return false;
    previous = corner;
    const pair = [edges[index]!, edges.at(index - 1)!];
    for (const edge of pair) if (edge.right === corner && clash(...line.remove(edge))) return false;
    for (const edge of pair) if (edge.left === corner && line.add(edge).some((next) => clash(edge, next))) return false;
  }
  return true;
}

function foldsBack(before: Point, corner: Point, after: Point): boolean {
  return turn(before, corner, after) === 0 && shareAlong(after, before, corner) < 1;
}

function leftToRight(a: Point, b: Point): number {
  return a[0] - b[0] || a[1] - b[1];
}

function isBelow(a: Edge, b: Edge): boolean {
  if (a === b) return false;
  return leftToRight(a.left, b.left) < 0
    ? (turn(a.left, a.right, b.left) || turn(a.left, a.right, b.right)) > 0
    : (turn(b.left, b.right, a.left) || turn(b.left, b.right, a.right)) < 0;
}

type Neighbours = [below: Edge | undefined, above: Edge | undefined];

const RUN_LENGTH = 256;

/** The edges that the sweep is crossing, bottom to top, kept in short runs so that splicing stays cheap. */
class SweepLine {
  private readonly runs: Edge[][] = [[]];

  add(edge: Edge): Neighbours {
    const [run, place] = this.find(edge);
    const neighbours = this.around(run, place);
    const edges = this.runs[run]!;
    edges.splice(place, 0, edge);
    if (edges.length > 2 * RUN_LENGTH) this.runs.splice(run + 1, 0, edges.splice(RUN_LENGTH));
    return neighbours;
  }

  remove(edge: Edge): Neighbours {
    const [run, place] = this.find(edge);
    const edges = this.runs[run]!;
    edges.splice(place, 1);
    const neighbours = this.around(run, place);
    if (edges.length === 0 && this.runs.length > 1) this.runs.splice(run, 1);
    return neighbours;
  }

  private find(edge: Edge): [run: number, place: number] {
    const run = countWhile(this.runs.length - 1, (index) => isBelow(this.runs[index]!.at(-1)!, edge));
    const edges = this.runs[run]!;
    return [run, countWhile(edges.length, (index) => isBelow(edges[index]!, edge))];
  }

  private around(run: number, place: number): Neighbours {
    const edges = this.runs[run]!;
    return [place > 0 ? edges[place - 1] : this.runs[run - 1]?.at(-1), edges[place] ?? this.runs[run + 1]?.[0]];
  }
}

function countWhile(length: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
