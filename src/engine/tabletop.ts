import { type Hex, hexKey, inSight, onMap } from '../space/hex.ts';
import type { Point } from '../space/point.ts';
import { ShapeIndex } from '../space/shape-index.ts';
import { area, covers, gap, type Shape, shapeOf } from '../space/shape.ts';
import type { GameFields, Scenario, TerrainText } from './scenario/scenario.ts';
import { type Site, sitesOf } from './sites.ts';

/** A piece of terrain as the scenario has it, with the ground that it covers. */
export type TerrainPiece<G extends GameFields = GameFields> = TerrainText<G> & {
  readonly index: number;
  readonly shape: Shape;
};

/** A table in inches or a map of hexes, with all on it that never moves. */
export class Tabletop<G extends GameFields = GameFields> {
  readonly map: 'inches' | 'hexes';
  readonly size: Point | undefined;
  readonly pieces: readonly TerrainPiece<G>[];
  readonly terrain: ShapeIndex<TerrainPiece<G>>;
  /** The mission's objectives. */
  readonly sites: readonly Site[];
  readonly #hexes = new Map<number, TerrainPiece<G>[]>();

  constructor(scenario: Scenario<G>, map: 'inches' | 'hexes' = 'inches') {
    const { table } = scenario;
    [this.map, this.size] = [map, table?.size];
    this.pieces = (table?.terrain ?? []).map((piece, index) => ({
      ...piece,
      index,
      shape: map === 'hexes' ? shapeOf(piece.outline, 0) : area(piece.outline),
    }));
    this.terrain = new ShapeIndex(this.pieces);
    this.sites = sitesOf(scenario, map);
    for (const piece of map === 'hexes' ? this.pieces : [])
      for (const key of piece.outline.map(hexKey)) this.#hexes.set(key, [...(this.#hexes.get(key) ?? []), piece]);
  }

  /** Whether a hex is on the map. One with no size still ends where a scenario's coordinates do. */
  hasHex(hex: Hex): boolean {
    return onMap(hex, this.size) && Math.abs(hex[0]) <= 10_000 && Math.abs(hex[1]) <= 10_000;
  }

  /** Whether one hex sees another past terrain of some kind. A line along an edge is clear if either side is. */
  seesHex(from: Hex, to: Hex, kind: string): boolean {
    return this.#hexes.size === 0 || inSight(from, to, (hex) => this.pieceAt(hex, kind) !== undefined);
  }

  /** The pieces that a straight line touches. */
  piecesAlong(from: Point, to: Point): TerrainPiece<G>[] {
    const line = shapeOf([from, to], 0);
    return this.terrain.near(line, 0).filter(({ shape }) => gap(line, shape) === 0);
  }

  /** The piece of some kind that is at a point, or in a hex. */
  pieceAt(at: Point | Hex, kind: string): TerrainPiece<G> | undefined {
    if (this.map === 'hexes') return this.#hexes.get(hexKey(at))?.find((piece) => piece.kind === kind);
    return this.terrain.along(at, at, 0).find((piece) => piece.kind === kind && covers(piece.shape, at));
  }
}
