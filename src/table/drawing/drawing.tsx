import { InputError, type Measurement } from '../../engine/errors.ts';
import type { Setting } from '../../engine/ruleset.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { inchesOf } from '../../engine/wording.ts';
import { markupOf } from '../../report/markup.ts';
import type { Point } from '../../space/point.ts';
import { layoutOf, posed, unitsOf } from '../scene.ts';
import { Mat } from './Mat.tsx';
import { Units } from './Models.tsx';
import { Captions, Coordinates, ModelNumbers } from './Names.tsx';
import { Objectives } from './Objectives.tsx';
import { colourOf, INK, paintOf } from './paints.ts';
import { Lettering, Pin } from './Pin.tsx';
import { type Box, extentOf, line, outlineOf, planeOf, radiusOf } from './plane.ts';

export interface DrawingOptions {
  /** An earlier position, shown faintly, with a line to where each model went. */
  readonly from?: Scenario;
  readonly measurement?: Measurement;
}

const WIDTH = 900;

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

/** A narrow view would leave no room for names. */
function widened(view: Box): Box {
  const width = Math.max(view.width, view.height * 0.6);
  return { ...view, x: view.x - (width - view.width) / 2, width };
}

/** The board as an SVG file. What the app tells by touch is written on it: names, marks, numbers and moves. */
export function drawingOf({ ruleset, scenario }: Setting, { from, measurement }: DrawingOptions): string {
  const layout = layoutOf(ruleset, scenario);
  const plane = planeOf(layout);
  if (!scenario.units.some(({ at }) => at))
    throw new InputError(`there is no ${plane.hexes ? 'map' : 'table'} to draw: give each unit "at"`);
  const [units, before] = [posed(ruleset, scenario, unitsOf(scenario)), from ? unitsOf(from) : []];
  // Only a hex map keeps the places where models fell.
  const fallen = plane.hexes ? unitsOf({ units: scenario.units.map((unit) => ({ ...unit, lost: [] })) }) : before;
  const [plans, tape] = [plannedPaths(scenario), measurement ? [measurement.from, measurement.to] : []];
  const others = [...tape, ...plans.flatMap(({ route }) => route), ...layout.objectives.map(({ at }) => at)];
  const view = widened(extentOf(layout, [...units, ...fallen, ...before], others));
  const pixel = Number((Math.max(view.width, view.height) / WIDTH).toPrecision(3));
  const through = (points: readonly Point[]) => line(points.map((at) => plane.place(at)));
  const inkOf = (side: string) => paintOf(colourOf(layout.sides, side))[1];
  const moves = before.flatMap(({ side, figures }, unit) =>
    figures.map((was) => {
      const [now, fell] = [units, fallen].map((all) => all[unit]?.figures.find(({ model }) => model === was.model));
      const end = now ?? fell ?? was;
      return (
        <g key={`${unit} ${was.model}`} color={inkOf(side)}>
          <path
            d={outlineOf(plane, was) + through([was.at, end.at])}
            fill="none"
            stroke="currentColor"
            strokeWidth={1.6 * pixel}
            strokeDasharray={4 * pixel}
          />
          {!now && (
            <Pin at={plane.place(end.at)} pixel={radiusOf(plane, was) / 12}>
              <text y={7} fontSize={22} fill="currentColor">
                ×
              </text>
            </Pin>
          )}
        </g>
      );
    }),
  );
  const terrain = layout.terrain.map((piece) => ({ ...piece, name: `${piece.name} (${piece.kind})` }));
  // The guard on output files knows a drawing by how it begins.
  const svg = (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={[view.x, view.y, view.width, view.height].join(' ')}
      width={WIDTH}
      height={(WIDTH * view.height) / view.width}
      fontFamily="system-ui, sans-serif"
      fontWeight={600}
      textAnchor="middle"
      role="img"
    >
      <title>{scenario.title ?? 'The table'}</title>
      <Mat layout={{ ...layout, terrain }} deployed={Boolean(scenario.mission?.scored)} view={view} pixel={pixel} />
      {plane.hexes && <Coordinates layout={layout} view={view} />}
      <Objectives layout={layout} pixel={pixel} />
      {moves}
      {plans.map(({ unit, route }, index) => (
        <path
          key={index}
          d={through(route)}
          fill="none"
          stroke={inkOf(units[unit]!.side)}
          strokeWidth={2 * pixel}
          strokeDasharray={6 * pixel}
        />
      ))}
      <Units layout={layout} units={units} />
      <ModelNumbers layout={layout} units={units} />
      <Captions layout={layout} scenario={scenario} units={units} fallen={fallen} view={view} pixel={pixel} />
      {measurement && (
        <>
          <path d={through(tape)} stroke={INK} strokeWidth={3.5 * pixel} />
          <Pin at={plane.place(measurement.from)} pixel={pixel}>
            <Lettering y={22} fontSize={14} fill={INK} stroke="#ffd83d" strokeOpacity={1} strokeWidth={6}>
              {plane.hexes ? plane.reads(measurement.inches) : inchesOf(measurement.inches)}
            </Lettering>
          </Pin>
        </>
      )}
    </svg>
  );
  return `${markupOf(svg)}\n`;
}
