// What a board is built from: the game as it should be drawn, and enough geometry to keep up with a hand.
export type { Arc, Leeway, Marker, MarkerLook, Models, TerrainLook } from '../engine/guides.ts';
export type { Base } from '../space/base.ts';
export { strays } from '../space/coherency.ts';
export { centreOf, cornersOf, hexAt, hexDistance, hexLine } from '../space/hex.ts';
export { between, distance, minus, pathLength, plus, type Point, rounded } from '../space/point.ts';
export { area, covers, footprint, gap, nearest } from '../space/shape.ts';
export { actionForecast, chargeForecasts, choiceForecast, type Forecast, type Prospect } from './forecasts.ts';
export { MOST_SAVE_BYTES } from '../formats/saved-game.ts';
export { intervene, type Intervention, rollAt } from './intervention.ts';
export { gameAfter, passagesOf } from '../report/story.ts';
export { isHeld } from './judging.ts';
export { writeYaml } from '../formats/yaml-writing.ts';
export { type Figure, type Layout, layoutOf, type PieceView, type Scene, unitsOf, type UnitView } from './scene.ts';
export { type Asking, type Report, type Seating, Sitting } from './sitting.ts';
export type { Aim, Beat, Cast, Journey } from './telling.ts';
export { readForTable } from './arrival.ts';
