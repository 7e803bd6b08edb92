// What the drawings of a table in inches and of a hex map share.
import type { Measurement } from '../engine/errors.ts';
import { type Scenario, sidesOf } from '../engine/scenario/scenario.ts';
import type { Point } from '../space/point.ts';
import type { Box } from '../space/shape.ts';
import { element, escaped } from './markup.ts';

export interface DrawingOptions {
  /** An earlier position, shown faintly, with a line to where each model went. */
  readonly from?: Scenario;
  readonly measurement?: Measurement;
}

/** Fill and outline for the kinds of terrain that games tend to have. */
export const TERRAIN: Readonly<Record<string, readonly [string, string]>> = {
  impassable: ['#57534e', '#292524'],
  blocked: ['#57534e', '#292524'],
  wall: ['#57534e', '#292524'],
  obstacle: ['#b08d57', '#6b4f22'],
  defensible: ['#b9c0c9', '#4b5563'],
  difficult: ['#86a873', '#3f6212'],
  decorative: ['#cfdcb8', '#a3b585'],
};
export const OTHER_TERRAIN = ['#c9bfae', '#78716c'] as const;

/** One colour for each side, told apart without telling red from green. */
const SIDE_COLOURS = ['#c2410c', '#1d4ed8', '#7e22ce', '#0f766e', '#a16207', '#475569'];

export function sideColours(scenario: Scenario): (side: string) => string {
  const sides = sidesOf(scenario);
  return (side) => SIDE_COLOURS[sides.indexOf(side) % SIDE_COLOURS.length]!;
}

export const points = (corners: readonly Point[]) =>
  corners.map(([x, y]) => `${x.toFixed(3)},${(-y).toFixed(3)}`).join(' ');

export function label([x, y]: Point, text: string, size: number, fill: string, halo?: string): string {
  const outline = halo && {
    stroke: halo,
    'stroke-width': size * 25,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  };
  // Drawn large and scaled down, as some viewers will not set type under a pixel high.
  const attributes = {
    transform: `translate(${x.toFixed(3)} ${(-y).toFixed(3)}) scale(0.01)`,
    'font-size': size * 100,
    fill,
    dy: '0.35em',
  };
  return element('text', { ...attributes, ...outline }, escaped(text));
}

export function around(boxes: readonly Box[], margin: number): Box {
  const edge = (key: keyof Box, pick: (a: number, b: number) => number, by: number) =>
    boxes.map((box) => box[key]).reduce((a, b) => pick(a, b)) + by;
  return {
    minX: edge('minX', Math.min, -margin),
    minY: edge('minY', Math.min, -margin),
    maxX: edge('maxX', Math.max, margin),
    maxY: edge('maxY', Math.max, margin),
  };
}

/** A unit's marks in a few words: "suppression 2, activated". */
export function marksOf(state: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(state).flatMap(([key, value]) => {
    if (value === true || (Array.isArray(value) && value.length > 0)) return [key.replaceAll('-', ' ')];
    return typeof value === 'number' && value !== 0 ? [`${key.replaceAll('-', ' ')} ${value}`] : [];
  });
}

/** A whole SVG file that shows this much of the table. */
export function picture(view: Box, { title = 'The table' }: Scenario, parts: readonly string[]): string {
  const [width, height] = [view.maxX - view.minX, view.maxY - view.minY];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [view.minX, -view.maxY, width, height].join(' '),
    width: 900,
    height: (900 * height) / width,
    'font-family': 'system-ui, sans-serif',
    'font-weight': 600,
    'text-anchor': 'middle',
    role: 'img',
  };
  return `${element('svg', attributes, element('title', {}, escaped(title)), parts.join(''))}\n`;
}
