import { spendInForce } from '../../dice/budget.ts';
import { hexDistance } from '../../space/hex.ts';
import { centroid, CONTACT, dot, heading, minus, distance, type Point, stepped, within } from '../../space/point.ts';
import { ShapeIndex } from '../../space/shape-index.ts';
import { gap, isWithin, nearest, overlaps, type Shape, shapeOf, type Span } from '../../space/shape.ts';
import { type Sight, sight } from '../../space/sight.ts';
import { Body } from '../../space/sliding/body.ts';
import { Rank } from '../../space/sliding/rank.ts';
import { Whereabouts } from '../../space/sliding/whereabouts.ts';
import { facingOf, type UnitCard } from '../muster.ts';
import { oncePer } from '../once.ts';
import type { Scenario, Spot } from '../scenario/scenario.ts';
import { Tabletop, type TerrainPiece } from '../tabletop.ts';

/** A model where it stands, with its facing and its level. */
export type Stand<Card extends UnitCard = UnitCard> = Body<Card['roster'][number]>;

/** For each living model of a unit, the points that it passes through after its start. */
export type Paths = readonly (readonly Spot[])[];

const BEYOND_ANY_RANGE = 1000;

const tableOf = oncePer((scenario: Scenario) => new Tabletop(scenario));

/** Where every model stands. It never changes, so whatever is measured on it is measured once. */
export class Board<Card extends UnitCard = UnitCard> {
  declare readonly table: Tabletop<Card['fields']>;
  /** By each model's `id`: the living, and where the rest fell. */
  declare readonly stands: readonly (Stand<Card> | undefined)[];
  declare readonly fallen: readonly (Stand<Card> | undefined)[];
  declare private known: Map<unknown, unknown> | undefined;
  declare private kept: Whereabouts | undefined;

  constructor(table: Board<Card>['table'], stands: Board<Card>['stands'], fallen: Board<Card>['fallen'] = []) {
    this.table = table;
    this.stands = stands;
    this.fallen = fallen;
    this.known = undefined;
    this.kept = undefined;
  }

  /** For a scenario that gives no places: a board with the living models of some of its units at the origin, to be placed. */
  static open<Card extends UnitCard>(
    units: readonly { card: Card; alive: readonly number[] }[],
    some: readonly Card[] = [],
  ): Board<Card> {
    const stands = units.flatMap(({ card, alive }) =>
      card.roster.map((model) =>
        some.includes(card) && alive.includes(model.index)
          ? new Body(model, model.profile.base, [0, 0], facingOf(card.text, model.index))
          : undefined,
      ),
    );
    return new Board<Card>(tableOf(units[0]!.card.scenario), stands);
  }

  /** @internal Odds take two that have the same contents for one. */
  get contents(): unknown[] {
    return [this.table, this.stands, this.fallen];
  }

  /** @internal It is handed on from one board to the next, as a move changes little. */
  get whereabouts(): Whereabouts {
    return (this.kept ??= new Whereabouts(new Rank(this.stands)));
  }

  /** Works something out once for this board, under a key of the caller's own. */
  once<Value>(key: unknown, work: () => Value): Value {
    const known = (this.known ??= new Map());
    if (!known.has(key)) known.set(key, (spendInForce(10 + this.stands.length), work()));
    return known.get(key) as Value;
  }

  /** Every living model. */
  get all(): readonly Stand<Card>[] {
    return this.once('all', () => this.stands.filter((stand) => stand !== undefined));
  }

  /** A unit's living models, in the scenario's order. */
  of(unit: Card): readonly Stand<Card>[] {
    return this.once(unit, () => unit.roster.map(({ id }) => this.stands[id]).filter((stand) => stand !== undefined));
  }

  /** Where a unit of one model stands, or fell. */
  standOf({ roster }: Card): Stand<Card> {
    const { id } = roster[0]!;
    spendInForce(5);
    return (this.stands[id] ?? this.fallen[id])!;
  }

  /** The living model that holds a hex. */
  holderOf([q, r]: Point): Stand<Card> | undefined {
    spendInForce(this.stands.length);
    return this.stands.find((stand) => stand?.x === q && stand.y === r);
  }

  /** The living models of every other side. */
  enemiesOf({ side }: Card): readonly Stand<Card>[] {
    return this.once(`enemies of ${side}`, () => this.all.filter(({ of }) => of.unit.side !== side));
  }

  /** The models whose bases are within so many inches of a shape. */
  near(shape: Shape, inches: number): Stand<Card>[] {
    const index = this.once('index', () => new ShapeIndex(this.all));
    return index.near(shape, inches).filter((stand) => isWithin(stand.shape, shape, inches));
  }

  /** The middle of a unit's living models. */
  middleOf(unit: Card): Point {
    return centroid(this.of(unit).map(({ at }) => at));
  }

  /** Between two bases' nearest edges, measured flat; or, on hexes, how many hexes apart. */
  between(a: Stand<Card>, b: Stand<Card>): number {
    return this.table.map === 'hexes' ? hexDistance(a.at, b.at) : gap(a.shape, b.shape);
  }

  /** The least distance between two units; infinite if either is gone. */
  gap(a: Card, b: Card): number {
    let least = Infinity;
    for (const own of this.of(a)) for (const other of this.of(b)) least = Math.min(least, this.between(own, other));
    return least;
  }

  /** The line that a tape measure would lie along, between two units that are both on the table. */
  span(a: Card, b: Card): Span {
    const least = this.gap(a, b);
    const own = this.of(a).find((stand) => this.of(b).some((each) => this.between(stand, each) === least))!;
    const other = this.of(b).find((each) => this.between(own, each) === least)!;
    return this.table.map === 'hexes' ? { from: own.at, to: other.at, inches: least } : nearest(own.shape, other.shape);
  }

  /** The enemy models that one is in contact with: touching on one level, or in the next hex. */
  touching(stand: Stand<Card>): Stand<Card>[] {
    const { unit } = stand.of;
    if (this.table.map === 'hexes')
      return this.enemiesOf(unit as Card).filter((other) => this.between(stand, other) === 1);
    return this.near(stand.shape, CONTACT).filter(
      ({ of, level }) => of.unit.side !== unit.side && level === stand.level,
    );
  }

  /** The enemy units that any of a unit's models is in contact with. */
  inContactWith(unit: Card): readonly Card[] {
    const touched = () => this.of(unit).flatMap((stand) => this.touching(stand).map(({ of }) => of.unit as Card));
    return this.once(`contact ${unit.index}`, () => [...new Set(touched())]);
  }

  /** Whether a point is within so many degrees to either side of the way that a model faces. */
  isAhead({ at, facing }: Stand<Card>, point: Point, degrees: number): boolean {
    return within(heading(degrees)[0] * distance(at, point), dot(heading(facing), minus(point, at)));
  }

  /** Whether any of a shape lies in a sector of less than a half turn, in degrees anticlockwise from a model's facing. */
  isInArc({ at, facing }: Stand<Card>, shape: Shape, from: number, to: number): boolean {
    const far = (degrees: number) => stepped(at, heading(facing + degrees), BEYOND_ANY_RANGE);
    return isWithin(shapeOf([at, far(from), far((from + to) / 2), far(to)], 0), shape, 0);
  }

  /** How well one model, or piece, sees another past the terrain that `blocks`. A piece that either stands in hides nothing. */
  sight(
    viewer: { readonly shape: Shape },
    target: { readonly shape: Shape },
    blocks: (piece: TerrainPiece<Card['fields']>) => boolean,
  ): Sight {
    const [from, to] = [viewer.shape, target.shape];
    const view = shapeOf([...from.corners, ...to.corners], Math.max(from.radius, to.radius));
    const pieces = this.table.terrain.near(view, 0).filter(blocks);
    const between = pieces.map(({ shape }) => shape).filter((shape) => !overlaps(shape, from) && !overlaps(shape, to));
    return sight(from, to, between);
  }

  /** The board with these models where they now stand. */
  with(...moved: readonly Stand<Card>[]): Board<Card> {
    const stands = this.stands.slice();
    for (const stand of moved) stands[stand.of.id] = stand;
    const board = new Board(this.table, stands, this.fallen);
    board.kept = this.kept?.after(moved.map(({ of }) => of.id));
    spendInForce(stands.length / 10);
    return board;
  }

  /** The board with a unit of one model put somewhere, whether it stands or has fallen. */
  placed(unit: Card, at: Point, facing = this.standOf(unit).facing): Board<Card> {
    const stand = this.standOf(unit).turnedTo(facing).movedTo(at);
    const { id } = stand.of;
    return this.stands[id] ? this.with(stand) : new Board(this.table, this.stands, this.fallen.with(id, stand));
  }

  /** The board once a unit has followed some paths, legal or not. A point's third figure is its level. */
  moved(unit: Card, paths: Paths, facing?: number): Board<Card> {
    const faces = facing && this.table.map === 'hexes' ? Math.round(facing / 60) * 60 : facing;
    const ends = this.of(unit).map((stand, index) => {
      const [path = [], turned] = [paths[index], stand.turnedTo(faces ?? stand.facing)];
      const [x, y] = path.at(-1) ?? [];
      return x === undefined ? turned : turned.movedTo([x, y!], path.findLast((spot) => spot[2] !== undefined)?.[2]);
    });
    return this.with(...ends);
  }

  /** A copy, with a place for each model. */
  #everyFallen(): (Stand<Card> | undefined)[] {
    const { stands, fallen } = this;
    spendInForce(stands.length);
    return fallen.length === stands.length ? fallen.slice() : stands.map((_, id) => fallen[id]);
  }

  /** The board once these living models have fallen. */
  without(models: readonly Card['roster'][number][]): Board<Card> {
    const [stands, fallen] = [this.stands.slice(), this.#everyFallen()];
    for (const { id } of models) [stands[id], fallen[id]] = [undefined, stands[id]];
    const board = new Board(this.table, stands, fallen);
    board.kept = this.kept;
    return board;
  }

  /** The board with just these models of a unit on it. One that comes back stands where it fell. */
  withOnly(unit: Card, alive: readonly number[]): Board<Card> {
    const [stands, fallen, living] = [this.stands.slice(), this.#everyFallen(), new Set(alive)];
    for (const { id, index } of unit.roster) {
      const stand = stands[id] ?? fallen[id];
      [stands[id], fallen[id]] = living.has(index) ? [stand, undefined] : [undefined, stand];
    }
    return new Board(this.table, stands, fallen);
  }
}
