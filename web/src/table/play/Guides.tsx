import { memo } from 'react';
import {
  type Aim,
  type Arc,
  baseOn,
  between,
  boxOfFigures,
  circle,
  colourOf,
  distance,
  type Figure,
  groundOf,
  hexesRound,
  type Layout,
  line,
  middleOf,
  type Moment,
  outlineOf,
  Pin,
  type Plane,
  planeOf,
  type Point,
  radiusOf,
  type UnitView,
} from '#ui';
import type { Traces } from './usePlayback.ts';

/** The ground round each enemy that the rules warn of. */
export const KeepAway = memo(function KeepAway(props: {
  plane: Plane;
  units: readonly UnitView[];
  side: string;
  within: number;
}) {
  const { plane, units, side, within } = props;
  const figures = units.flatMap((unit) => (unit.side === side ? [] : unit.figures));
  const d = figures.map((figure) =>
    plane.hexes ? groundOf(plane, hexesRound(figure.at, within)) : outlineOf(plane, figure, within),
  );
  return <path className={within > 2 ? 'guide-keep-away wide' : 'guide-keep-away'} d={d.join('')} />;
});

/** The first arc is the one that a model wants its enemies in. */
export function Arcs({
  plane,
  arcs,
  figure,
  radius,
  only,
}: {
  plane: Plane;
  arcs: readonly Arc[];
  figure: Figure;
  radius: number;
  only?: 'later';
}) {
  const [[x, y], base] = [plane.place(figure.at), baseOn(plane, figure)];
  const rear = base.shape === 'round' ? base.diameter / 2 : base.depth / 2;
  const reach = radius + radiusOf(plane, figure);
  return (
    <g transform={`translate(${x} ${y}) rotate(${-figure.facing})`}>
      {arcs.map(({ label, from, to, apex }, index) => {
        const start = apex === 'rear' ? -rear : 0;
        const at = (degrees: number): Point => [
          start + Math.cos((degrees * Math.PI) / 180) * reach,
          -Math.sin((degrees * Math.PI) / 180) * reach,
        ];
        const d = `${line([[start, 0], at(from)])}A${reach} ${reach} 0 ${to - from > 180 ? 1 : 0} 0 ${at(to).join(' ')}Z`;
        return (index > 0 || !only) && <path key={label} className={index ? 'guide-arc' : 'guide-arc first'} d={d} />;
      })}
    </g>
  );
}

export const EnemyArcs = memo(function EnemyArcs({
  layout,
  units,
  side,
}: {
  layout: Layout;
  units: readonly UnitView[];
  side: string;
}) {
  return units.flatMap((unit) =>
    unit.side === side || layout.arcs.length < 2
      ? []
      : unit.figures.map((figure) => (
          <Arcs
            key={`${unit.name} ${figure.model}`}
            plane={planeOf(layout)}
            arcs={layout.arcs}
            figure={figure}
            radius={1.2}
            only="later"
          />
        )),
  );
});

/** An arrow from the unit that is acting to its target. */
export function AimLine({ plane, units, aim }: { plane: Plane; units: readonly UnitView[]; aim: Aim }) {
  const [own, enemy] = [aim.unit, aim.target].map((name) => units.find((unit) => unit.name === name)?.figures ?? []);
  if (!own?.length || !enemy?.length) return undefined;
  const [from, to] = [middleOf(boxOfFigures(plane, own)), middleOf(boxOfFigures(plane, enemy))];
  const length = distance(from, to);
  const tip = between(from, to, 1 - (radiusOf(plane, enemy[0]!) + 0.4) / length);
  return (
    <g className="guide">
      <path className="guide-target" d={enemy.map((figure) => outlineOf(plane, figure, 0.1)).join('')} />
      {length > 3 && (
        <>
          <path className="guide-aim" d={line([between(from, to, (radiusOf(plane, own[0]!) + 0.2) / length), tip])} />
          <Pin at={tip}>
            <path
              fill="#fff"
              d="M4 0L-10 7V-7Z"
              transform={`rotate(${(Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI})`}
            />
          </Pin>
        </>
      )}
    </g>
  );
}

/** What would have been better: whom to attack, and where to go. */
export function Better({ plane, moment: { scene, aim, journeys, ends } }: { plane: Plane; moment: Moment }) {
  const ways = journeys.map(({ through }) => line(through.map((at) => plane.place(at))));
  return (
    <>
      <g className="guide guide-better">
        <path className="ways" d={ways.join('')} />
        <path className="ends" d={ends.map((figure) => outlineOf(plane, figure)).join('')} />
      </g>
      {aim && <AimLine plane={plane} units={scene.units} aim={aim} />}
    </>
  );
}

/** Where models came from, and where others fell. These stay still, so they also tell the tale without motion. */
export const Tracks = memo(function Tracks({
  layout,
  units,
  traces,
}: {
  layout: Layout;
  units: readonly UnitView[];
  traces: Traces;
}) {
  const plane = planeOf(layout);
  return (
    <>
      {traces.fallen.map(({ side, figure }, index) => {
        const [[x, y], arm] = [plane.place(figure.at), radiusOf(plane, figure) * 0.5];
        const cross =
          line([
            [x - arm, y - arm],
            [x + arm, y + arm],
          ]) +
          line([
            [x - arm, y + arm],
            [x + arm, y - arm],
          ]);
        return (
          <path
            key={index}
            className="guide-fallen"
            data-colour={colourOf(layout.sides, side)}
            d={outlineOf(plane, figure) + cross}
          />
        );
      })}
      {traces.journeys.map(({ unit, model, through, motion }) => {
        const points = through.map((at) => plane.place(at));
        return (
          <g
            key={`${unit} ${model}`}
            className={`guide-track ${motion}`}
            data-colour={colourOf(layout.sides, units.find(({ name }) => name === unit)?.side)}
          >
            <path d={line(points) + circle(points[0]!, 0.07)} />
          </g>
        );
      })}
    </>
  );
});
