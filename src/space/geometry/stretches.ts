import { between, distance, type Point, TOLERANCE } from '../point.ts';

/** An outline of more corners than this is measured only along the stretches that can matter. */
export const MANY_CORNERS = 40;

/** The edges of an outline from the `first` up to the `end`, and a circle that holds them with room to spare. */
export interface Stretch {
  readonly first: number;
  readonly end: number;
  readonly centre: Point;
  readonly radius: number;
}

const known = new WeakMap<readonly Point[], readonly Stretch[]>();

/** A polygon's edges in stretches, of which there are about as many as each has edges. */
export function stretchesOf(outline: readonly Point[]): readonly Stretch[] {
  let stretches = known.get(outline);
  if (stretches) return stretches;
  const edges = Math.ceil(Math.sqrt(outline.length));
  stretches = Array.from({ length: Math.ceil(outline.length / edges) }, (_, index) => {
    const [first, end] = [index * edges, Math.min(outline.length, (index + 1) * edges)];
    const corners = [...outline.slice(first, end), outline[end % outline.length]!];
    const centre = between(corners[0]!, corners.at(-1)!, 0.5);
    return { first, end, centre, radius: TOLERANCE + Math.max(...corners.map((corner) => distance(centre, corner))) };
  });
  known.set(outline, stretches);
  return stretches;
}
