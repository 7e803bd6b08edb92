import {
  type Box,
  boxOfFigures,
  boxRound,
  circle,
  edgeOf,
  type Fault,
  type Layout,
  outlineOf,
  Pin,
  planeOf,
  type Thing,
  type UnitView,
} from '#ui';
import type { Drafting } from './useDrafting.ts';

/** A thing's outline on the drawing, and the box round that. It has none once it has been removed. */
export function shapeOf(
  layout: Layout,
  units: readonly UnitView[],
  { kind, index, part }: Thing,
): { d: string; box: Box } | undefined {
  const plane = planeOf(layout);
  if (kind === 'unit') {
    const figures = units[index]?.figures.filter(({ model }) => (part ?? model) === model) ?? [];
    const d = figures.map((figure) => outlineOf(plane, figure)).join('');
    return d ? { d, box: boxOfFigures(plane, figures) } : undefined;
  }
  if (kind === 'piece') {
    const outline = layout.terrain[index]?.outline;
    return outline && { d: edgeOf(plane, outline), box: boxRound(outline.map((at) => plane.place(at))) };
  }
  const at = layout.objectives[index]?.at;
  return at && { d: circle(plane.place(at), 1), box: boxRound([plane.place(at)], 1) };
}

interface HandlesProps {
  readonly layout: Layout;
  readonly units: readonly UnitView[];
  readonly drafting: Drafting;
  readonly faults: readonly Fault[];
}

/** The outline of what is chosen or being drawn, with its corners; and in red, of whatever is wrong. */
export function Handles({ layout, units, drafting: { chosen, sketch }, faults }: HandlesProps) {
  const plane = planeOf(layout);
  const corners = sketch?.outline ?? (chosen?.kind === 'piece' ? layout.terrain[chosen.index]!.outline : []);
  const traced = (thing: Thing | undefined) => (thing && shapeOf(layout, units, thing)?.d) ?? '';
  return (
    <g className="guide">
      <path className="guide-chosen" d={sketch && corners.length > 0 ? edgeOf(plane, corners) : traced(chosen)} />
      <g className="refused">
        <path className="guide-chosen" d={faults.map(({ thing }) => traced(thing)).join('')} />
      </g>
      {!plane.hexes &&
        corners.map((corner, index) => (
          <Pin key={index} at={plane.place(corner)} className="guide-knob">
            <circle r={!sketch && chosen?.part === index ? 8 : 5} />
          </Pin>
        ))}
    </g>
  );
}
