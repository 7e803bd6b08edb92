// The entry `affray/board`: what a game measures with.
export { Board, type Paths, type Stand } from './engine/position/board.ts';
export { BuildingMove } from './engine/position/building-move.ts';
export type { Edge } from './engine/position/clear-routes.ts';
export { ClimbingMove } from './engine/position/climbing-move.ts';
export { flanksTowards, isBehind, sightAhead, turnedToFlank } from './engine/position/flanks.ts';
export { ModelMove, type ModelMoveTerms } from './engine/position/model-move.ts';
export {
  chooseRoute,
  flat,
  measured,
  Move,
  type Obstruction,
  outOfCoherency,
  type Route,
  type RouteChoice,
} from './engine/position/move.ts';
export { RouteFinder } from './engine/position/route-finder.ts';
export { SingleMove } from './engine/position/single-move.ts';
export { surfacesOf } from './engine/position/surfaces.ts';
export type { TerrainPiece } from './engine/tabletop.ts';
export type { Path } from './space/course.ts';
export { type Flank, FLANKS } from './space/flanks.ts';
export { Hex } from './space/hex-geometry.ts';
export {
  bearing,
  centroid,
  CONTACT,
  degreesOf,
  direction,
  distance,
  heading,
  type Point,
  rounded,
  stepped,
  within,
} from './space/point.ts';
export {
  contains,
  gap,
  isWithin,
  leastGap,
  nearest,
  overlaps,
  type Shape,
  shapeOf,
  type Span,
  touches,
} from './space/shape.ts';
export { closestPair, Crowd, linked } from './space/sliding/crowd.ts';
export { hasRoom, spilled } from './space/units/spill.ts';
export type { Surfaces } from './space/sliding/surfaces.ts';
