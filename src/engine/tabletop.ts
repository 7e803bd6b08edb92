import type { Point } from '../space/point.ts';
import { ShapeIndex } from '../space/shape-index.ts';
import { area, type Shape } from '../space/shape.ts';
import type { GameFields, Scenario, TerrainText } from './scenario/scenario.ts';
import { type Site, sitesOf } from './sites.ts';

export type TerrainPiece<G extends GameFields> = TerrainText<G> & { readonly index: number; readonly shape: Shape };

/** A table in inches, with all on it that never moves. */
export class Tabletop<G extends GameFields> {
  readonly size: Point | undefined;
  readonly pieces: readonly TerrainPiece<G>[];
  readonly terrain: ShapeIndex<TerrainPiece<G>>;
  /** The mission's objectives. */
  readonly sites: readonly Site[];

  constructor(scenario: Scenario<G>) {
    const { table } = scenario;
    this.size = table?.size;
    this.pieces = (table?.terrain ?? []).map((piece, index) => ({ ...piece, index, shape: area(piece.outline) }));
    this.terrain = new ShapeIndex(this.pieces);
    this.sites = sitesOf(scenario, 'inches');
  }
}
