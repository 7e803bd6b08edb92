import {
  boxOfFigures,
  circle,
  colourOf,
  type Figure,
  footprint,
  gap,
  type Layout,
  type Leeway,
  line,
  middleOf,
  Model,
  type Models,
  nearest,
  outlineOf,
  Pin,
  type Plane,
  planeOf,
  type Point,
  strays,
  type UnitView,
} from '#ui';
import { Knob } from '../board/Knob.tsx';
import { Tag } from '../board/Tag.tsx';
import { Arcs } from './Guides.tsx';
import { pathOf, type Reading } from './plan.ts';
import type { Aids } from './useAids.ts';
import type { Hand } from './useHand.ts';

/** A link from each model to its nearest friend; a broken one where it has strayed. */
function Coherency({
  plane,
  figures,
  coherency,
}: {
  plane: Plane;
  figures: readonly Figure[];
  coherency: NonNullable<Leeway['coherency']>;
}) {
  const bases = figures.map(({ base, at, facing }) => footprint(base, at, facing));
  const out = new Set(strays(bases, coherency));
  return bases.map((base, index) => {
    const others = [...bases.keys()].filter(
      (other) => other !== index && !(coherency.chain && out.has(index) && out.has(other)),
    );
    const gaps = others.map((other) => gap(base, bases[other]!));
    const friend = others[gaps.indexOf(Math.min(...gaps))];
    if (friend === undefined) return undefined;
    const { from, to } = nearest(base, bases[friend]!);
    const link = line([plane.place(from), plane.place(to)]);
    return (
      <path
        key={index}
        className={out.has(index) ? 'guide-link stray' : 'guide-link'}
        d={out.has(index) ? link + outlineOf(plane, figures[index]!) : link}
      />
    );
  });
}

export function tapeOf(plane: Plane, { used, pace, left }: Reading): string {
  if (pace === undefined) return plane.reads(used);
  return `${plane.reads(used)} · ${left > -1e-6 ? `${plane.reads(Math.max(0, left))} left` : `${plane.reads(Math.max(0.1, -left))} too far`}`;
}

function fighting(plane: Plane, units: readonly UnitView[], fighters: readonly Models[]): string {
  const figures = fighters.flatMap(
    ({ unit, models }) =>
      units.find(({ name }) => name === unit)?.figures.filter(({ model }) => models.includes(model)) ?? [],
  );
  return figures.map((figure) => outlineOf(plane, figure, 0.06)).join('');
}

/** The unit in hand, and all that follows it about. */
export function InHand({
  layout,
  units,
  hand,
  aids,
}: {
  layout: Layout;
  units: readonly UnitView[];
  hand: Hand;
  aids: Aids;
}) {
  const { unit, plan, lead, singly, knob } = hand;
  if (!unit || !plan) return undefined;
  const { judgement, leeway, reading, held, figures } = aids;
  const plane = planeOf(layout);
  const leader = figures[lead] ?? figures[0]!;
  const paths = unit.figures.map((figure, index) =>
    [
      figure.at,
      ...(plan.onto === undefined ? pathOf(plane, plan.ways[index]!, figure) : (judgement?.routes?.[index] ?? [])),
    ].map((at) => plane.place(at)),
  );
  const objection = held ? judgement?.objection : undefined;
  const measured = objection?.measurement;
  const middle = middleOf(boxOfFigures(plane, figures));
  const sights = (judgement?.sight ?? []).map(([enemy, sight]) => ({
    enemy,
    sight,
    to: middleOf(boxOfFigures(plane, units.find(({ name }) => name === enemy)?.figures ?? [])),
  }));
  const halfway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  const target = units.find(({ name }) => name === plan.onto);
  return (
    <g className={objection ? 'guide refused' : 'guide'}>
      <Arcs plane={plane} arcs={unit.arcs ?? layout.arcs} figure={leader} radius={unit.arcs ? 8 : 2.5} />
      {plan.onto === undefined &&
        sights.map(({ enemy, sight, to }) => (
          <g key={enemy} className={`guide-sight ${sight}`}>
            <path d={line([middle, to])} />
            {sight !== 'clear' && Math.hypot(to[0] - middle[0], to[1] - middle[1]) > 4 && (
              <Pin at={halfway(middle, to)}>
                <path
                  className="eye"
                  d={sight === 'blocked' ? 'M-7 0Q0-8 7 0Q0 8-7 0ZM-6 6L6-6' : 'M-7 0Q0-8 7 0Q0 8-7 0ZM0-4V4'}
                />
              </Pin>
            )}
          </g>
        ))}
      {held && <path className="guide-left" d={unit.figures.map((figure) => outlineOf(plane, figure)).join('')} />}
      {held && <path className="guide-paths" d={paths.map(line).join('')} />}
      {reading && (
        <path
          className="guide-tape"
          d={
            line(paths[reading.index]!) +
            plan.ways[reading.index]!.bends.map((at) => circle(plane.place(at), 0.1)).join('')
          }
        />
      )}
      {target && (
        <path className="guide-target" d={target.figures.map((figure) => outlineOf(plane, figure)).join('')} />
      )}
      {held && (
        <g className="guide-ghosts">
          {figures.map((figure) => (
            <Model key={figure.model} figure={figure} plane={plane} colour={colourOf(layout.sides, unit.side)} />
          ))}
        </g>
      )}
      <path
        className="guide-chosen"
        d={(singly ? [leader] : figures).map((figure) => outlineOf(plane, figure)).join('')}
      />
      {judgement && judgement.fighters.length > 0 && (
        <path
          className="guide-fighters"
          d={fighting(
            plane,
            units.map((each) => (each === unit ? { ...unit, figures } : each)),
            judgement.fighters,
          )}
        />
      )}
      {leeway?.coherency && !plane.hexes && <Coherency plane={plane} figures={figures} coherency={leeway.coherency} />}
      {knob && <Knob plane={plane} figure={leader} />}
      {measured && (
        <g className="guide-measured">
          <path d={line([plane.place(measured.from), plane.place(measured.to)])} />
          {[measured.from, measured.to].map((at, index) => (
            <Pin key={index} at={plane.place(at)}>
              <circle r={3.5} />
            </Pin>
          ))}
          <Pin
            at={halfway(plane.place(measured.from), plane.place(measured.to))}
            visibility={measured.inches > 0 ? undefined : 'hidden'}
          >
            <Tag
              className="wrong"
              y={18}
              text={plane.hexes ? plane.reads(measured.inches) : `${Number(measured.inches.toFixed(2))}″`}
            />
          </Pin>
        </g>
      )}
    </g>
  );
}
