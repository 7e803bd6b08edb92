// The entry `affray/board`: what a game measures with.
export { Board, type Paths, type Stand } from './engine/position/board.ts';
export {
  chooseRoute,
  flat,
  measured,
  Move,
  type MoveTerms,
  type Obstruction,
  outOfCoherency,
  type Route,
} from './engine/position/move.ts';
export type { Tabletop, TerrainPiece } from './engine/tabletop.ts';
export type { Path } from './space/course.ts';
export { Hex } from './space/hex-geometry.ts';
export { CONTACT, distance, type Point, within } from './space/point.ts';
export { gap, isWithin, nearest, overlaps, type Shape, type Span, touches } from './space/shape.ts';
