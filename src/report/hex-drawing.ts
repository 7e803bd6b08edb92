import { InputError } from '../engine/errors.ts';
import { type Placed, placedModels } from '../engine/scenario/placed.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { sitesOf } from '../engine/sites.ts';
import { plural } from '../engine/wording.ts';
import { centreOf, cornersOf, type Hex, hexAt, onMap, sameHex } from '../space/hex.ts';
import { centroid, heading, type Point, stepped } from '../space/point.ts';
import type { Box } from '../space/shape.ts';
import {
  around,
  type DrawingOptions,
  label,
  marksOf,
  OTHER_TERRAIN,
  picture,
  points,
  sideColours,
  TERRAIN,
} from './drawing.ts';
import { element } from './markup.ts';

const [MAT, PAPER, INK] = ['#e4e9d3', '#f5f5ec', '#292524'];
/** Past these, the hexes and then their coordinates are too small to see. */
const [MOST_HEXES, MOST_NUMBERED] = [10_000, 500];

const boxOf = ([x, y]: Point): Box => ({ minX: x, minY: y, maxX: x, maxY: y });

const outlines = (hexes: readonly Hex[], look: Record<string, string | number>) =>
  element('path', { d: hexes.map((hex) => `M${points(cornersOf(hex))}Z`).join(''), ...look });

/** The hexes of the map whose middles are in view. */
function hexesIn(view: Box, size: Point | undefined): Hex[] {
  if ((view.maxX - view.minX) * (view.maxY - view.minY) > MOST_HEXES) return [];
  const hexes: Hex[] = [];
  for (let r = hexAt([0, view.minY + 1])[1]; centreOf([0, r])[1] < view.maxY - 0.55; r++)
    for (let q = Math.ceil(view.minX + 0.5 - r / 2); q + r / 2 <= view.maxX - 0.5; q++) hexes.push([q, r]);
  return hexes.filter((hex) => onMap(hex, size));
}

function counter({ at, facing }: Placed, number: number, colour: string): string {
  const [x, y] = centreOf(at);
  const nose = [-32, 0, 32].map((turn) => stepped([x, y], heading(facing + turn), turn === 0 ? 0.5 : 0.3));
  return (
    element('polygon', { points: points(nose), fill: colour }) +
    element('circle', { cx: x, cy: -y, r: 0.31, fill: colour }) +
    label([x, y], String(number), 0.36, '#fff')
  );
}

/** A hex map as SVG. Counters carry numbers, and a key below gives their names and marks, which would not fit on them. */
export function drawHexes(scenario: Scenario, { from, measurement }: DrawingOptions = {}): string {
  const { table, units } = scenario;
  if (!units.some(({ at }) => at)) throw new InputError('there is no map to draw: give each unit "at"');
  const [models, before, colours] = [placedModels(scenario), from ? placedModels(from) : [], sideColours(scenario)];
  const colourOf = (unit: number) => colours(units[unit]!.side);
  const [pieces, sites, size] = [table?.terrain ?? [], sitesOf(scenario, 'hexes'), table?.size];
  const shown: Hex[] = [
    ...units.flatMap(({ at = [] }) => at.map(([q, r]) => [q, r] as const)),
    ...before.map(({ at }) => at),
    ...pieces.flatMap(({ outline }) => outline),
    ...sites.map(({ middle }) => middle),
    ...(measurement ? [measurement.from, measurement.to] : []),
    ...(size ? [[0, 0] as const, [size[0] - 1, size[1] - 1] as const] : []),
  ];
  const map = around(shown.map(centreOf).map(boxOf), size ? 0.8 : 2.6);
  const [hexes, width] = [hexesIn(map, size), Math.max(10, map.maxX - map.minX, (map.maxY - map.minY) / 2)];
  const [type, left] = [width / 55, (map.minX + map.maxX - width) / 2];
  const view = { minX: left, maxX: left + width, minY: map.minY - type * 1.5 * (units.length + 0.5), maxY: map.maxY };
  const ghosts = before.map((was) => {
    const now = models.find(({ unit, model }) => unit === was.unit && model === was.model);
    if (now && sameHex(now.at, was.at)) return '';
    const [x, y] = centreOf(was.at);
    const [q, r] = units[was.unit]!.at![was.model]!;
    const faint = { stroke: colourOf(was.unit), 'stroke-width': 0.04, 'stroke-dasharray': '0.12 0.1', fill: 'none' };
    return (
      element('circle', { cx: x, cy: -y, r: 0.31, ...faint }) +
      element('polyline', { points: points([[x, y], centreOf([q, r])]), ...faint }) +
      (now ? '' : label(centreOf([q, r]), '×', 0.7, colourOf(was.unit)))
    );
  });
  const key = units.map(({ name, state, lost = [], models: count }, unit) => {
    const marks = lost.length === count ? ['slain'] : marksOf(state);
    const text = `${unit + 1}  ${name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
    return label([left + type, map.minY - type * 1.5 * (unit + 0.5)], text, type, colourOf(unit));
  });
  const ends = measurement ? [centreOf(measurement.from), centreOf(measurement.to)] : [];
  const tape = measurement && [
    element('polyline', { points: points(ends), stroke: '#000', 'stroke-width': 0.06 }),
    label(stepped(centroid(ends), [0, 1], type), plural(measurement.inches, 'hex', 'hexes'), type, '#000', '#fde047'),
  ];
  return picture(view, scenario, [
    element('rect', { x: view.minX, y: -view.maxY, width, height: view.maxY - view.minY, fill: PAPER }),
    outlines(hexes, { fill: MAT, stroke: '#aab392', 'stroke-width': 0.03 }),
    ...(hexes.length <= MOST_NUMBERED ? hexes.map((hex) => label(centreOf(hex), hex.join(), 0.2, '#6b7355')) : []),
    ...pieces.map(({ kind, outline }) => {
      const [fill, stroke] = TERRAIN[kind] ?? OTHER_TERRAIN;
      return outlines(outline, { fill, stroke, 'stroke-width': 0.04 });
    }),
    ...pieces.map(({ name, outline }) => label(centreOf(outline[outline.length >> 1]!), name, type * 0.8, INK, PAPER)),
    ...sites.map(({ name, middle }) =>
      label(stepped(centreOf(middle), [0, 1], 0.3), `★ ${name}`, type * 0.8, INK, '#fde047'),
    ),
    ...ghosts,
    ...(tape?.slice(0, 1) ?? []),
    ...models.map((model) => counter(model, model.unit + 1, colourOf(model.unit))),
    ...(tape?.slice(1) ?? []),
    element('g', { 'text-anchor': 'start' }, key.join('')),
  ]);
}
