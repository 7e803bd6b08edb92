import { InputError } from '../engine/errors.ts';
import { type Placed, placedModels } from '../engine/scenario/placed.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { sitesOf } from '../engine/sites.ts';
import { inchesOf } from '../engine/wording.ts';
import { heading, type Point, stepped } from '../space/point.ts';
import { area, middle } from '../space/shape.ts';
import { placeCaptions } from './captions.ts';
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

const OBJECTIVE = '#92400e';

function outlineOf({ shape: { corners, radius }, at }: Placed, attributes: Record<string, string | number>): string {
  return radius > 0
    ? element('circle', { cx: at[0], cy: -at[1], r: radius, ...attributes })
    : element('polygon', { points: points(corners), ...attributes });
}

function modelMarkup(model: Placed, colour: string, numbered: boolean): string {
  const { base, at, facing, shape } = model;
  const size = base.shape === 'round' ? base.diameter : Math.min(base.width, base.depth);
  const front =
    base.shape === 'round'
      ? ''
      : element('polyline', {
          points: points(shape.corners.slice(0, 2).map((corner) => stepped(corner, heading(facing), -0.08))),
          stroke: '#fff',
          'stroke-width': 0.1,
        });
  return (
    outlineOf(model, { fill: colour, stroke: '#1c1917', 'stroke-width': 0.03 }) +
    front +
    (numbered ? label(at, String(model.model + 1), Math.min(0.7, size * 0.55), '#fff') : '')
  );
}

/** The mission's objectives, and its deployment zones until the game is under way. */
function missionMarkup(scenario: Scenario, type: number): string[] {
  const { mission, table } = scenario;
  const dashed = { fill: 'none', 'stroke-width': 0.1, 'stroke-dasharray': '0.5 0.35' };
  const zones = Object.entries((!mission?.scored && mission?.deployment) || {}).map(([side, outline]) => {
    return element('polygon', { points: points(outline), ...dashed, stroke: sideColours(scenario)(side) });
  });
  const objectives = sitesOf(scenario, 'inches').map(({ name, objective, middle: [x, y], within }) => {
    const piece = table?.terrain.find((each) => each.name === objective.terrain);
    const ring = { ...dashed, stroke: OBJECTIVE, 'stroke-width': 0.18 };
    if (piece) return element('polygon', { points: points(piece.outline), ...ring });
    const marker = element('circle', { cx: x, cy: -y, r: 0.25, fill: OBJECTIVE });
    return (
      element('circle', { cx: x, cy: -y, r: within, ...ring }) +
      marker +
      label([x, y - type], name, 0.8 * type, OBJECTIVE)
    );
  });
  return [...zones, ...objectives];
}

/** The paths that a scenario's actions give, each from where the one before left its model. */
function plannedPaths({ units, actions = [] }: Scenario): { unit: number; route: Point[] }[] {
  const places = units.map(({ at = [] }) => [...at]);
  return actions.flatMap(({ unit: name, paths = [] }) => {
    const unit = units.findIndex((each) => each.name === name);
    const at = places[unit]!;
    const living = [...at.keys()].filter(
      (model) => paths.length === at.length || !units[unit]!.lost?.includes(model + 1),
    );
    return living.flatMap((model, index) => {
      const route = [at[model]!, ...(paths[index] ?? [])];
      at[model] = route.at(-1)!;
      return route.length > 1 ? [{ unit, route: route.map(([x, y]): Point => [x, y]) }] : [];
    });
  });
}

/** The table as SVG, to scale. */
export function drawInches(scenario: Scenario, { from, measurement }: DrawingOptions = {}): string {
  if (!scenario.units.some(({ at }) => at)) throw new InputError('there is no table to draw: give each unit "at"');
  const { table, units } = scenario;
  const [models, before, colours] = [placedModels(scenario), from ? placedModels(from) : [], sideColours(scenario)];
  const colourOf = (unit: number) => colours(units[unit]!.side);
  const pieces = (table?.terrain ?? []).map((piece) => ({ ...piece, shape: area(piece.outline) }));
  const things = [...models, ...before, ...pieces].map(({ shape }) => shape);
  const mat = table?.size
    ? { minX: 0, minY: 0, maxX: table.size[0], maxY: table.size[1] }
    : around(things.length > 0 ? things : [{ minX: 0, minY: 0, maxX: 1, maxY: 1 }], 4);
  const view = around([mat], 1);
  const [width, height] = [view.maxX - view.minX, view.maxY - view.minY];
  const type = Math.max(0.45, Math.max(width, height) / 65);
  const rect = { x: mat.minX, y: -mat.maxY, width: mat.maxX - mat.minX, height: mat.maxY - mat.minY };
  const ghosts = before.map((was) => {
    const now = models.find(({ unit, model }) => unit === was.unit && model === was.model);
    const faint = {
      stroke: colourOf(was.unit),
      'stroke-width': 0.04,
      'stroke-dasharray': '0.15 0.12',
      fill: 'none',
      opacity: 0.6,
    };
    return (
      outlineOf(was, faint) +
      (now
        ? element('polyline', { points: points([was.at, now.at]), ...faint })
        : label(was.at, '×', 0.7, colourOf(was.unit)))
    );
  });
  const bases = models.map(({ shape }) => shape);
  const captions = units.flatMap(({ name, state }, unit) => {
    const own = models.filter((model) => model.unit === unit).map(({ shape }) => shape);
    const marks = marksOf(state);
    const text = marks.length > 0 ? `${name} (${marks.join(', ')})` : name;
    return own.length === 0 ? [] : [{ text, box: around(own, 0), colour: colourOf(unit) }];
  });
  const spots = bases.length > 0 ? placeCaptions(captions, bases, middle(around(bases, 0)), view, type) : [];
  const leaders = captions.flatMap(({ box }, index) => {
    const { at, far } = spots[index]!;
    return far
      ? [element('polyline', { points: points([at, middle(box)]), stroke: '#1c1917', 'stroke-width': 0.03 })]
      : [];
  });
  const names = [
    ...leaders,
    ...captions.map(({ text, colour }, index) => label(spots[index]!.at, text, type, colour, '#f5f5ec')),
  ];
  const plans = plannedPaths(scenario).map(({ unit, route }) =>
    element('polyline', {
      points: points(route),
      fill: 'none',
      stroke: colourOf(unit),
      'stroke-width': 0.06,
      'stroke-dasharray': '0.2 0.15',
    }),
  );
  const tape = measurement && [
    element('polyline', { points: points([measurement.from, measurement.to]), stroke: '#000', 'stroke-width': 0.08 }),
    label([measurement.from[0], measurement.from[1] - type], inchesOf(measurement.inches), type, '#000', '#fde047'),
  ];
  const grid = element('path', { d: 'M6 0H0V6', fill: 'none', stroke: '#c5cdb0', 'stroke-width': 0.06 });
  return picture(view, scenario, [
    element('pattern', { id: 'grid', width: 6, height: 6, patternUnits: 'userSpaceOnUse' }, grid),
    element('rect', { ...rect, fill: '#e4e9d3', stroke: table?.size ? '#44403c' : undefined, 'stroke-width': 0.12 }),
    element('rect', { ...rect, fill: 'url(#grid)' }),
    ...pieces.map(({ kind, outline }) => {
      const [fill, stroke] = TERRAIN[kind] ?? OTHER_TERRAIN;
      return element('polygon', { points: points(outline), fill, stroke, 'stroke-width': 0.08 });
    }),
    ...pieces.map(({ name, kind, shape }) =>
      label(middle(shape), `${name} (${kind})`, type * 0.7, '#292524', '#f5f5ec'),
    ),
    ...missionMarkup(scenario, type),
    ...ghosts,
    ...plans,
    ...models.map((model) => modelMarkup(model, colourOf(model.unit), units[model.unit]!.models > 1)),
    ...names,
    ...(tape ?? []),
  ]);
}
