import { type Coherency, groups, strain, strays } from '../../space/coherency.ts';
import { type Course, endOf, type Path } from '../../space/course.ts';
import { distance, type Point, TOLERANCE } from '../../space/point.ts';
import { closestOf, disc, gap, isWithin, leastGap, middle, nearest, type Shape } from '../../space/shape.ts';
import { advance } from '../../space/units/advance.ts';
import { type Charge, chargeInto } from '../../space/units/charge.ts';
import { pileIn } from '../../space/units/pile-in.ts';
import { regroup } from '../../space/units/regroup.ts';
import { canClear, scatter } from '../../space/units/room-to-withdraw.ts';
import { floorsInReach, floorsOf, heightAt, type Start, startsOn } from '../../space/units/stairs.ts';
import { type Purpose, waysOut } from '../../space/units/way-out.ts';
import { withdraw } from '../../space/units/withdraw.ts';
import { refusalOf } from '../errors.ts';
import type { UnitCard } from '../muster.ts';
import type { Board, Stand } from './board.ts';
import type { BuildingMove } from './building-move.ts';
import { flat, type Route } from './move.ts';

/** What a game tells a `RouteFinder`, besides the move. */
export interface FinderTerms<Card extends UnitCard> {
  /** What the unit keeps where it can. */
  readonly coherency: Coherency;
  /** Throws a `Refusal` if a route is illegal. Those that are found are judged as a player's own are. */
  check(route: Route): unknown;
  /** What distances to another unit's model are measured to. */
  shapeOf(stand: Stand<Card>): Shape;
}

type Search = (starts: readonly Start[]) => readonly Path[] | undefined;

const MOST_COMPARED = 3;

function first(found: Iterable<Route>): Route | undefined {
  const [route] = found;
  return route;
}

const shapesOf = (stands: readonly Stand[]) => stands.map(({ shape }) => shape);

/** Finds legal paths for a unit, trying each way of setting out: as it stands, by the stairs, or by each way out. */
export class RouteFinder<Card extends UnitCard = UnitCard> {
  readonly #move: BuildingMove<Card>;
  readonly #terms: FinderTerms<Card>;
  readonly #starts: readonly Start[];
  readonly #course: Course & { readonly coherency: Coherency };

  constructor(move: BuildingMove<Card>, terms: FinderTerms<Card>) {
    [this.#move, this.#terms] = [move, terms];
    this.#starts = move.movers.map((mover) => ({ ...mover, before: [] }));
    this.#course = { ...move.course, coherency: terms.coherency };
  }

  /**
   * Paths into contact with an enemy, given what makes contact on each level. Their `worth` is how many models end
   * within `reach` of it; a route that parts the unit is worth less than any other.
   */
  into(enemy: Card, reach: number, contactOn: (level: number) => Pick<Charge, 'contacts' | 'within' | 'accepts'>) {
    const [{ board, unit, terms }, course, standing] = [this.#move, this.#course, this.#starts];
    const found = floorsOf(terms.buildings, board.of(enemy)).flatMap((floor) => {
      const goal = {
        ...contactOn(floor.level),
        level: floor.level,
        targets: this.#shapes([enemy], floor.level),
        reach,
      };
      const furthest = Math.max(...standing.map(({ allowance }) => allowance)) + reach + goal.within;
      const score = (spot: Point) => {
        const inches = leastGap(disc(spot, 0), goal.contacts);
        return inches > furthest ? -Infinity : -inches;
      };
      const aim = () => middle(closestOf(disc(board.middleOf(unit), 0), goal.targets));
      const tries = terms.inside
        ? this.#beginnings({ aims: goal.contacts.map((shape) => nearest(shape, terms.inside!).from), score })
        : floor.level === 0 && standing.every(({ level }) => level === 0)
          ? [standing]
          : [startsOn(floor, terms.buildings, standing, course, aim()), standing];
      return first(this.#routes(tries, (starts) => chargeInto(starts, course, goal))) ?? [];
    });
    const targets = this.#shapes([enemy]);
    const worth = (ends: readonly Stand<Card>[]) =>
      ends.filter(({ shape }) => targets.some((target) => isWithin(shape, target, reach))).length -
      (groups(shapesOf(ends), course.coherency.inches).length > 1 ? ends.length : 0);
    const route = this.#best(found, worth);
    return route && { route, worth: worth(this.#ends(route)) };
  }

  /** Paths that end as far from some enemies as they can, counting any climb, and over `clear` inches from each. */
  farFrom(enemies: readonly Card[], clear: number): Route | undefined {
    const [{ board, terms }, shapes] = [this.#move, this.#shapes(enemies)];
    const pursuers = enemies.flatMap((enemy) => board.of(enemy));
    const apart = (own: Stand<Card>, other: Stand<Card>) =>
      gap(own.shape, this.#terms.shapeOf(other)) +
      Math.abs(heightAt(terms.buildings, own) - heightAt(terms.buildings, other));
    const found = this.#escapes(shapes, (starts) => withdraw(starts, this.#course, shapes, { clear, far: true }));
    return this.#best(found, (ends) => Math.min(...ends.flatMap((own) => pursuers.map((other) => apart(own, other)))));
  }

  /** Paths that end just over `clear` inches from some enemies: in coherency if they can, or else scattered. */
  clearOf(enemies: readonly Card[], clear: number): Route | undefined {
    const shapes = this.#shapes(enemies);
    const over = (course: Course) =>
      first(this.#escapes(shapes, (starts) => withdraw(starts, course, shapes, { clear, far: false })));
    return over(this.#course) ?? over({ ...this.#course, coherency: undefined });
  }

  /** Any paths at all that end over `clear` inches from some enemies. It is quicker than `clearOf`. */
  anyClearOf(enemies: readonly Card[], clear: number): Route | undefined {
    const [shapes, course] = [this.#shapes(enemies), this.#course];
    let isWorthSearching = false;
    const quickly = this.#escapes(shapes, (starts) => {
      const paths = scatter(starts, course, shapes, clear);
      isWorthSearching ||= paths !== undefined || starts.every((start) => canClear(start, course, shapes, clear));
      return paths;
    });
    return first(quickly) ?? (isWorthSearching ? this.clearOf(enemies, clear) : undefined);
  }

  /** Paths that bring the unit as near to coherency as they can. */
  together(): Route {
    const tries = this.#move.terms.inside ? [] : this.#beginnings({ aims: [], score: () => 0 });
    const found = this.#routes(tries, (starts) => regroup(starts, this.#course));
    return this.#best(found, (ends) => -this.#strainOf(ends)) ?? this.#still();
  }

  /** How far from coherency the unit is on a board: the total inches by which the links that it needs are too long. */
  strainOn(board: Board<Card>): number {
    return this.#strainOf(board.of(this.#move.unit));
  }

  /** Paths that go as far towards a point as they can. A unit that cannot go on together does not set out. */
  towards(point: Point): Route {
    const inches = (models: readonly { readonly at: Point }[]) => models.map(({ at }) => distance(at, point));
    const { coherency } = this.#course;
    const course = { ...this.#move.courseWithin(Math.max(...inches(this.#starts))), coherency };
    const tries = this.#beginnings({ aims: [point], score: (spot) => -distance(spot, point) }, course);
    const found = this.#routes(tries, (starts) => {
      const paths = advance(starts, course, point);
      const ends = starts.map((start, index) => endOf(start, paths[index]!));
      return strays(ends, coherency).length === 0 ? paths : undefined;
    });
    return this.#best(found, (ends) => -inches(ends).reduce((sum, each) => sum + each)) ?? this.#still();
  }

  /** Paths that bring more models into base contact with some enemies, each on the level that it is on. */
  closingOn(enemies: readonly Card[]): Route {
    let route = this.#still();
    for (const level of new Set(this.#move.terms.inside ? [] : this.#starts.map((start) => start.level))) {
      const starts = this.#starts.map((start, index): Start => {
        const before = route.paths[index]!;
        return start.level === level ? start : { ...start, at: flat(before).at(-1) ?? start.at, allowance: 0, before };
      });
      route = first(this.#routes([starts], () => pileIn(starts, this.#course, this.#shapes(enemies, level)))) ?? route;
    }
    return route;
  }

  #still(): Route {
    return { paths: this.#starts.map(() => []) };
  }

  #ends({ paths }: Route): readonly Stand<Card>[] {
    const { board, unit } = this.#move;
    return board.moved(unit, paths).of(unit);
  }

  #strainOf(stands: readonly Stand[]): number {
    return strain(shapesOf(stands), this.#course.coherency);
  }

  #shapes(units: readonly Card[], level?: number): Shape[] {
    const stands = units.flatMap((unit) => this.#move.board.of(unit));
    const onLevel = stands.filter((stand) => stand.level === (level ?? stand.level));
    return [...new Set(onLevel.map((stand) => this.#terms.shapeOf(stand)))];
  }

  /** Out of the piece that it is inside; or else as it stands, and then by climbing down. */
  *#beginnings(purpose: Purpose, course = this.#course): Generator<readonly Start[]> {
    const [{ inside, buildings }, starts] = [this.#move.terms, this.#starts];
    if (inside) return yield* waysOut(starts, inside, course, purpose);
    yield starts;
    if (starts.some(({ level }) => level)) yield startsOn({ level: 0 }, buildings, starts, course);
  }

  /** A unit that need only get clear may also go upstairs. */
  *#escapes(enemies: readonly Shape[], search: Search): Generator<Route> {
    const [{ buildings }, starts] = [this.#move.terms, this.#starts];
    yield* this.#routes(this.#beginnings({ aims: [], score: (spot) => leastGap(disc(spot, 0), enemies) }), search);
    for (const floor of floorsInReach(buildings, starts))
      yield* this.#routes([startsOn(floor, buildings, starts, this.#course)], search);
  }

  *#routes(tries: Iterable<readonly Start[]>, search: Search): Generator<Route> {
    for (const starts of tries) {
      const paths = search(starts)?.map((path, index) => [...starts[index]!.before, ...path]);
      if (paths && !refusalOf(() => this.#terms.check({ paths }))) yield { paths };
    }
  }

  /** Of the first few routes, the one that leaves the unit most as wanted; the earliest, on a tie. */
  #best(found: Iterable<Route>, score: (ends: readonly Stand<Card>[]) => number): Route | undefined {
    const few: Route[] = [];
    for (const route of found) if (few.push(route) === MOST_COMPARED) break;
    if (few.length < 2) return few[0];
    const scores = few.map((route) => score(this.#ends(route)));
    return few[scores.findIndex((each) => each >= Math.max(...scores) - TOLERANCE)];
  }
}
