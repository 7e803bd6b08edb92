import { type Path, pathCost } from '../../space/course.ts';
import { facingOut, type Flank, FLANKS } from '../../space/flanks.ts';
import { edgeOf, placeFlush } from '../../space/flush.ts';
import { CONTACT, type Point, rounded } from '../../space/point.ts';
import { boxesApart, disc, gap, onTable, overlaps, touches } from '../../space/shape.ts';
import { InputError } from '../errors.ts';
import type { UnitCard } from '../muster.ts';
import { type Approach, Approaches, type ApproachTerms } from './approaches.ts';
import type { Board, Paths, Stand } from './board.ts';
import { type Edge, edgeLine, routeOutOfContact, routeToEdge, routeTowards } from './clear-routes.ts';
import { oblongOf } from './flanks.ts';
import { flat, Move, type MoveTerms, type Route } from './move.ts';

/** The move of a unit that is one model on a rectangular base, which engages an enemy flush against a flank. */
export class SingleMove<Card extends UnitCard = UnitCard> extends Move<Card> {
  /** Where it starts. */
  readonly stand: Stand<Card>;
  readonly #approaches: Approaches;

  constructor(board: Board<Card>, unit: Card, terms: MoveTerms<Card> & ApproachTerms) {
    super(board, unit, terms);
    this.stand = board.standOf(unit);
    this.#approaches = new Approaches(this, terms);
  }

  /** Its one path, which is empty where none is given. */
  pathIn(paths: Paths = []): Path {
    if (paths.length > 1) throw new InputError(`a model has one path, not ${paths.length}`);
    const [path = []] = paths;
    if (path.some((spot) => spot[2])) throw new InputError('a point of a path is [x, y]: this game has no levels');
    return flat(path).map(rounded);
  }

  /** The model at the end of a path, and perhaps turned. */
  after(path: Path, facing?: number): Stand<Card> {
    const moved = this.stand.movedTo(path.at(-1) ?? this.stand.at);
    return facing === undefined ? moved : moved.turnedTo(facing >= 0 ? facing % 360 : ((facing % 360) + 360) % 360);
  }

  /** What a path uses of its distance. */
  cost(path: Path, facing = this.stand.facing): number {
    return pathCost({ ...this.stand.mover(0), facing }, path, this.terms.slow);
  }

  /** Why it cannot stand there, as in "on the Cottage"; or nothing, if it can. */
  obstacleAt({ shape }: Stand, slack = CONTACT): string | undefined {
    const { size } = this.board.table;
    if (size && !onTable(shape, size)) return 'off the table';
    const other = this.terms.occupied.find((each) => overlaps(each.shape, shape, slack));
    return other && `on ${other.name}`;
  }

  /** The model with its front flush against a flank, as centrally as there is room for; or nothing, if there is none. */
  flushAgainst(target: Stand, flank: Flank, from = this.stand): Stand<Card> | undefined {
    const { width, depth } = oblongOf(from).base;
    const near = this.terms.occupied.filter(({ shape }) => !boxesApart(shape, target.shape, width + depth + CONTACT));
    const room = { taken: near.map(({ shape }) => shape), size: this.board.table.size };
    const spot = placeFlush(oblongOf(from), oblongOf(target), flank, room);
    return spot && from.movedTo(spot.at).turnedTo(spot.facing);
  }

  /** The facing that would put it flush against an enemy at the end of a path, if there is one. */
  flushFacing(path: Path, target?: Card): number | undefined {
    if (path.length === 0) return undefined;
    const near = this.board.near(disc(path.at(-1)!, 0), oblongOf(this.stand).base.depth / 2 + CONTACT);
    const enemies = near.filter(({ of: { unit } }) => unit.side !== this.unit.side && unit === (target ?? unit));
    return enemies
      .flatMap((enemy) =>
        FLANKS.map((flank) => this.after(path, facingOut(oblongOf(enemy), flank) + 180)).filter(
          (end) => touches(edgeOf(oblongOf(end), 'front'), enemy.shape) && !overlaps(end.shape, enemy.shape),
        ),
      )
      .at(0)?.facing;
  }

  /** The shortest way to touch an enemy on this flank, or on any that has room, without turning. */
  approach(target: Stand, flank?: Flank): Approach | undefined {
    return flank ? this.#approaches.to(target, flank) : this.#approaches.shortest(target);
  }

  /** The same, after squaring up to the enemy or to a gap, which may let its base through. */
  approachSquarely(target: Stand, flank?: Flank): Approach | undefined {
    return this.#approaches.squarely(target, flank);
  }

  /** A route as far towards a point as it can go and touch no enemy. It ends facing onward, unless told otherwise. */
  routeTowards(point: Point, facing?: number): Route {
    return routeTowards(this, point, facing);
  }

  /** A route out of contact, straight away from the enemy if it can be; or nothing, if it is boxed in. */
  routeOutOfContact(): Route | undefined {
    return this.board.once(this, () => routeOutOfContact(this));
  }

  /** The most direct route to an edge of the table, or as far along it as it can go and touch no enemy. */
  routeToEdge(edge: Edge): Route {
    return routeToEdge(this, edge);
  }

  /** How far from an edge of the table a route leaves it. */
  gapToEdge(edge: Edge, { paths }: Route): number {
    return gap(this.after(this.pathIn(paths)).shape, edgeLine(this, edge));
  }
}
