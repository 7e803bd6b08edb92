import { type DrawingOptions, drawingOf } from '../table/drawing/drawing.tsx';
import type { ReadOptions } from './games.ts';
import { type ScenarioInput, withSetting } from './settings.ts';

/** A scenario's table, or a game's `position()`, as SVG. */
export function drawTable(scenario: ScenarioInput, options: DrawingOptions & ReadOptions = {}): string {
  return withSetting(scenario, options, (setting) => drawingOf(setting, options));
}
