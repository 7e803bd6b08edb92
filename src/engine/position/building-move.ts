import { breaks, type Course, endOf, fullLimit, isOnLevel, type Mover } from '../../space/course.ts';
import type { Point } from '../../space/point.ts';
import { boxesApart, nearest, overlaps, type Shape, shapeOf } from '../../space/shape.ts';
import { type Building, buildingAt, stretchesOf } from '../../space/units/stairs.ts';
import { edgeNearest, overhang, placesInside } from '../../space/units/way-out.ts';
import type { UnitCard } from '../muster.ts';
import type { Spot } from '../scenario/scenario.ts';
import type { Board, Stand } from './board.ts';
import { flat, Move, type MoveTerms, obstructed, type Obstruction, type Route } from './move.ts';

/** A move among terrain that models can be inside. */
export interface BuildingTerms<Card extends UnitCard = UnitCard> extends MoveTerms<Card> {
  /** The pieces whose upper floors a model may climb to. */
  readonly buildings: readonly Building[];
  /** The piece that the whole unit is inside, if it is. Its paths are then measured from that piece's edge. */
  readonly inside?: Shape | undefined;
}

/** The terms without whatever lies beyond the longest move, or beyond `inches` if that is more. */
function inReach<Card extends UnitCard>(stands: readonly Stand<Card>[], terms: BuildingTerms<Card>, inches: number) {
  const corners = (terms.inside ? [terms.inside] : stands.map(({ shape }) => shape)).flatMap((box): Point[] => [
    [box.minX, box.minY],
    [box.maxX, box.maxY],
  ]);
  const spans = stands.map(({ of, shape }) => terms.distance(of) + shape.maxX - shape.minX + shape.maxY - shape.minY);
  const [box, reach] = [shapeOf(corners, 0), Math.max(inches, ...spans)];
  const isNear = ({ shape, clearance }: Obstruction) => !boxesApart(shape, box, reach + clearance);
  return { barriers: terms.barriers.filter(isNear), occupied: terms.occupied.filter(isNear) };
}

/** A move whose models may change floor, or come out of a piece of terrain. A `RouteFinder` finds its paths. */
export class BuildingMove<Card extends UnitCard = UnitCard> extends Move<Card> {
  declare readonly terms: BuildingTerms<Card>;
  readonly #whole: BuildingTerms<Card>;

  constructor(board: Board<Card>, unit: Card, terms: BuildingTerms<Card>) {
    super(board, unit, { ...terms, ...inReach(board.of(unit), terms, 0) });
    this.#whole = terms;
  }

  override get movers(): Mover[] {
    return super.movers.map((mover) => ({
      ...mover,
      floor: mover.level ? buildingAt(this.terms.buildings, mover.at)?.shape : undefined,
    }));
  }

  /** @internal The course for a journey of several moves. */
  courseWithin(inches: number): Course {
    return { ...this.course, ...inReach(this.board.of(this.unit), this.#whole, inches) };
  }

  /**
   * The part of a path that is measured, and the model as it sets out on that. The way to the edge of the piece that it
   * is `inside` is free; `beyond` is then how much further out than its centre its base ends.
   */
  setOut(stand: Stand<Card>, path: readonly Spot[], facing = stand.facing) {
    const [{ inside }, mover] = [this.terms, stand.mover(this.terms.distance(stand.of))];
    if (!inside || path.length === 0) return { mover, path, beyond: 0 };
    const points = flat(path);
    const outside = points.slice(points.findIndex((at) => !overlaps(inside, endOf(mover, [at]))));
    const beyond = overhang(inside, { base: mover.base, at: outside.at(-1)!, facing });
    return { mover: { ...mover, at: edgeNearest(inside, outside[0]!) }, path: outside as readonly Spot[], beyond };
  }

  /** Throws if a path crosses anything, on any of its levels. A leg that changes level is walked on the lower one. */
  checkFloors(stand: Stand<Card>, mover: Mover, spots: readonly Spot[]): void {
    const { barriers, inside } = this.terms;
    const others = inside ? barriers.filter(({ shape }) => shape !== inside) : barriers;
    for (const [index, { level, from, path }] of stretchesOf(mover.at, stand.level, spots).entries()) {
      const arrival = endOf(mover, [from]);
      const met = index > 0 && barriers.find((each) => isOnLevel(each, level) && breaks(arrival, fullLimit(each)));
      if (met) throw obstructed(stand, met, nearest(arrival, met.shape), 'passes');
      this.checkWay(stand, { ...mover, at: from, level }, path, others);
      // The first leg out of a piece starts on its edge, and so over it.
      const own = barriers.filter(({ shape }) => shape === inside);
      if (inside) this.checkWay(stand, { ...mover, at: path[0] ?? from }, path, own);
    }
  }

  /** Paths that put every model wholly inside a shape, however far off it is; or nothing, if they do not all fit. */
  packedInto(shape: Shape): Route | undefined {
    const places = placesInside(this.movers, shape);
    return places && { paths: places.map((place) => [place]) };
  }
}
