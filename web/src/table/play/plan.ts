import {
  between,
  distance,
  type Figure,
  footprint,
  gap,
  hexDistance,
  hexLine,
  type Leeway,
  pathLength,
  type Plane,
  plus,
  type Point,
  rounded,
  type UnitView,
  type Drag,
} from '#ui';

/** One model's way: the bends that are fixed, and the end that is still in hand. */
interface Way {
  readonly bends: readonly Point[];
  readonly end?: Point;
  /** The storey that it is to end on. */
  readonly up?: number;
}

/** A move that is being laid out. Nothing is played until it is confirmed. */
export interface Plan {
  readonly unit: string;
  /** For each living model. */
  readonly ways: readonly Way[];
  readonly facing?: number;
  readonly onto?: string;
}

export const planFor = ({ name, figures }: UnitView): Plan => ({
  unit: name,
  ways: figures.map(() => ({ bends: [] })),
});

/** A plan that takes each model straight to where the rules had put it, for the hand to go on from. */
export const planTo = (unit: string, figures: readonly Figure[]): Plan => ({
  unit,
  ways: figures.map(({ at }) => ({ bends: [], end: at })),
});

const pointsOf = ({ bends, end }: Way) => (end ? [...bends, end] : bends);
export const lastBend = ({ bends }: Way, { at }: Figure): Point => bends.at(-1) ?? at;

/** The points that a model passes through after its start; on hexes, every hex. */
export function pathOf(plane: Plane, way: Way, { at }: Figure): readonly Point[] {
  const points = pointsOf(way);
  if (!plane.hexes) return points;
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? at;
    return hexDistance(from, to) === 0 ? [] : hexLine(from, to).slice(-hexDistance(from, to));
  });
}

export function lengthOf(plane: Plane, way: Way, figure: Figure): number {
  const path = pathOf(plane, way, figure);
  return plane.hexes ? path.length : pathLength(figure.at, path);
}

export function dragOf(plane: Plane, { unit, ways, facing, onto }: Plan, { figures }: UnitView): Drag {
  if (onto !== undefined) return { unit, onto, paths: ways.map(() => []) };
  const paths = ways.map((way, index) => {
    const path = pathOf(plane, way, figures[index]!);
    return way.up === undefined
      ? path
      : [...path.slice(0, -1), [...(path.at(-1) ?? figures[index]!.at), way.up] as const];
  });
  return { unit, paths, ...(facing !== undefined && { facing }) };
}

/** The models where the plan leaves them. */
export function endsOf({ ways, facing }: Plan, { figures }: UnitView): Figure[] {
  return figures.map((figure, index) => ({
    ...figure,
    at: pointsOf(ways[index]!).at(-1) ?? figure.at,
    facing: facing ?? figure.facing,
  }));
}

/** Changes the way of one model, or of all. */
function changed(plan: Plan, only: number | undefined, change: (way: Way, index: number) => Way): Plan {
  return {
    ...plan,
    onto: undefined,
    ways: plan.ways.map((way, index) => ((only ?? index) === index ? change(way, index) : way)),
  };
}

export function shifted(plan: Plan, { figures }: UnitView, only: number | undefined, by: Point): Plan {
  return changed(plan, only, (way, index) => {
    const from = lastBend(way, figures[index]!);
    const end = rounded(plus(way.end ?? from, by));
    return { ...way, end: distance(from, end) < 1e-4 ? undefined : end };
  });
}

export const bent = (plan: Plan): Plan => changed(plan, undefined, (way) => ({ up: way.up, bends: pointsOf(way) }));

/** Takes back the last leg. */
export function unbent(plan: Plan): Plan {
  const loose = plan.ways.some(({ end }) => end);
  return changed(plan, undefined, ({ bends }) => ({ bends: loose ? bends : bends.slice(0, -1) }));
}

export function climbed(plan: Plan, { figures }: UnitView, only: number | undefined, by: number): Plan {
  return changed(plan, only, (way, index) => ({ ...way, up: Math.max(0, (way.up ?? figures[index]!.up) + by) }));
}

/** How far a hand may miss the limit of a move, or base contact, and still be taken to mean it; in inches. */
const [NEAR_MISS, OVERSHOOT] = [0.25, 1.2];
/** A finger misses by more than that, and few moves may end this near an enemy unless they touch it. */
const WIDE_MISS = 1;

/** No hand can stop at exactly 6 inches, or exactly in contact. This draws the last leg in, or out, to do so. */
export function eased(
  plan: Plan,
  unit: UnitView,
  only: number | undefined,
  enemies: readonly UnitView[],
  leeway: Leeway | undefined,
): Plan {
  const legs = plan.ways.flatMap((way, index) => {
    const figure = unit.figures[index]!;
    const from = lastBend(way, figure);
    return way.end && (only ?? index) === index
      ? [{ index, way, figure, from, to: way.end, inches: distance(from, way.end) }]
      : [];
  });
  if (legs.length === 0) return plan;
  const longest = Math.max(...legs.map(({ inches }) => inches));
  const at = (share: number) =>
    changed(plan, only, (way, index) =>
      way.end ? { ...way, end: rounded(between(lastBend(way, unit.figures[index]!), way.end, share)) } : way,
    );
  const span = ({ base }: Figure) => (base.shape === 'round' ? base.diameter : base.width + base.depth);
  const others = enemies
    .flatMap(({ figures }) => figures)
    .filter((other) => legs.some(({ to, figure }) => distance(to, other.at) < span(figure) + span(other) + OVERSHOOT))
    .map((other) => footprint(other.base, other.at, other.facing));
  const touches = (share: number) =>
    legs.some(({ figure, from, to }) => {
      const base = footprint(figure.base, between(from, to, share), plan.facing ?? figure.facing);
      return others.some((other) => gap(base, other) <= 0);
    });
  const limits = (leeway?.paces ?? []).map(({ distances }) =>
    Math.min(
      ...legs.map(({ index, way, figure, inches }) => (distances[index]! - pathLength(figure.at, way.bends)) / inches),
    ),
  );
  const limit = limits.toSorted((a, b) => a - b).find((share) => share > 0 && (1 - share) * longest <= NEAR_MISS);
  // A wide miss is never closed at the cost of a longer pace.
  const met = [1 + NEAR_MISS / longest, Math.min(1 + WIDE_MISS / longest, limit ?? 1)].find(touches);
  let clear = Math.max(0, 1 - OVERSHOOT / longest);
  if (met !== undefined && !touches(clear)) {
    let touching = met;
    while ((touching - clear) * longest > 1e-7) {
      const half = (clear + touching) / 2;
      [clear, touching] = touches(half) ? [clear, half] : [half, touching];
    }
    return at(clear);
  }
  return limit !== undefined && limit < 1 ? at(limit) : plan;
}

export interface Reading {
  /** The model that has least to spare. */
  readonly index: number;
  readonly used: number;
  /** The shortest pace that allows it, or else the longest; and what is left of that, which may be negative. */
  readonly pace: string | undefined;
  readonly left: number;
}

/** What the tape says. */
export function readingOf(used: readonly number[], leeway: Leeway | undefined, lead: number): Reading {
  const readings = (leeway?.paces ?? []).map(({ label, distances }) => {
    const spare = used.map((inches, index) => (distances[index] ?? 0) - inches);
    const left = Math.min(...spare);
    const index = spare[lead]! - left < 1e-6 ? lead : spare.indexOf(left);
    return { index, used: used[index]!, pace: label, left };
  });
  return (
    readings.find(({ left }) => left > -1e-6) ??
    readings.at(-1) ?? { index: lead, used: used[lead]!, pace: undefined, left: 0 }
  );
}
