import { type CSSProperties, memo } from 'react';
import {
  boxOfFigures,
  colourOf,
  type Layout,
  type Marker,
  type MarkerLook,
  middleOf,
  Pin,
  type Plane,
  planeOf,
  type Point,
  radiusOf,
  type UnitView,
} from '#ui';
import { Tag, widthOf } from './Tag.tsx';

/** On a grid of 14 about the middle. */
const SIGNS: Readonly<Record<MarkerLook, string>> = {
  done: 'M-3.5 0l2.5 2.8 4.5-5.6',
  watch: 'M-4.5 0Q0-5 4.5 0Q0 5-4.5 0ZM0 0h.01',
  shaken: 'M1-4.5L-2.5.5h5L-1 4.5',
  down: 'M0-4V2M-3-1l3 3 3-3M-3.5 4h7',
  wound: 'M0-4C4 1 3 4 0 4S-4 1 0-4Z',
  engaged: 'M-3.5-3.5l7 7M3.5-3.5l-7 7M-3.8 1.2l2.6 2.6M3.8 1.2L1.2 3.8',
  guard: 'M0-4l3.5 1.3Q3.5 2.5 0 4.2Q-3.5 2.5-3.5-2.7Z',
  other: 'M0-3.5v4M0 3.2v.1',
};

export function Token({ marker: { look, count, label }, x = 0 }: { marker: Marker; x?: number }) {
  return (
    <g className={`board-token ${look}`} transform={`translate(${x} 0)`} data-marker={label}>
      <circle r={8} />
      {count === undefined ? <path d={SIGNS[look]} /> : <text y={4}>{count}</text>}
    </g>
  );
}

/** Where a unit's name goes: on the side away from the nearest enemy, so that two in contact can both be read. */
export function berthOf(plane: Plane, unit: UnitView, units: readonly UnitView[]): { at: Point; away: 1 | -1 } {
  const box = boxOfFigures(plane, unit.figures);
  const [x, y] = middleOf(box);
  let [least, away]: [number, 1 | -1] = [Infinity, 1];
  for (const other of units) {
    if (other.side === unit.side || other.figures.length === 0) continue;
    const [ox, oy] = plane.place(other.figures[other.figures.length >> 1]!.at);
    const distance = Math.hypot(ox - x, oy - y);
    const below = Math.abs(oy - y) < 0.2 ? ox > x : oy > y;
    if (distance < least) [least, away] = [distance, below ? -1 : 1];
  }
  return { at: [x, y + (away * box.height) / 2], away };
}

const LONGEST = 22;
const shortened = (name: string) => (name.length > LONGEST ? `${name.slice(0, LONGEST - 1)}…` : name);

/** From this many pixels to an inch, a name is shown whatever it covers. */
const CLOSE_UP = 30;

type Berth = ReturnType<typeof berthOf> & { readonly width: number };

/** The least magnification at which a name covers no other name, and no other unit's model. */
function roomFor(
  plane: Plane,
  unit: UnitView,
  units: readonly UnitView[],
  berths: ReadonlyMap<UnitView, Berth>,
): number {
  const {
    at: [x, y],
    away,
    width,
  } = berths.get(unit)!;
  const toClear = (across: number, wide: number, down: number) =>
    Math.min(wide / Math.max(0, across), 21 / Math.max(0, down));
  let least = 0;
  for (const other of units) {
    const berth = berths.get(other);
    if (!berth || other === unit) continue;
    least = Math.max(least, toClear(Math.abs(berth.at[0] - x), (width + berth.width) / 2, Math.abs(berth.at[1] - y)));
    for (const figure of other.figures) {
      const [[fx, fy], radius] = [plane.place(figure.at), radiusOf(plane, figure) * 0.6];
      if ((fy - y) * away > -radius)
        least = Math.max(least, toClear(Math.abs(fx - x) - radius, width / 2, (fy - y) * away - radius));
    }
  }
  return Math.min(least, CLOSE_UP);
}

interface LabelsProps {
  readonly layout: Layout;
  readonly units: readonly UnitView[];
  readonly selected?: string | undefined;
}

/** Names and markers. A name shows once there is room for it, or its unit is in hand. */
export const Labels = memo(function Labels({ layout, units, selected }: LabelsProps) {
  const plane = planeOf(layout);
  const standing = units.filter(({ figures }) => figures.length > 0);
  const berths = new Map(
    standing.map((unit) => [
      unit,
      { ...berthOf(plane, unit, units), width: widthOf(shortened(unit.name)) + 17 * unit.markers.length },
    ]),
  );
  return standing.map((unit) => {
    const { name, side, figures, markers } = unit;
    const { at, away } = berths.get(unit)!;
    const room = name === selected ? 0 : roomFor(plane, unit, units, berths);
    const figureOf = ({ model, look }: Marker) =>
      figures.length > 1 ? figures.find((each) => each.model === model) : look === 'wound' ? figures[0] : undefined;
    const own = markers.filter((marker) => !figureOf(marker));
    const text = shortened(name);
    return (
      <g
        key={name}
        className={name === selected ? 'board-label chosen' : 'board-label'}
        data-colour={colourOf(layout.sides, side)}
        data-label={name}
        style={{ '--room': room } as CSSProperties}
      >
        <Pin at={at}>
          <g transform={`translate(0 ${away * 12})`}>
            <Tag className="name" text={text} x={-own.length * 8.5} />
            <g className="tokens" style={{ translate: `calc(${widthOf(text) / 2}px * var(--named)) 0` }}>
              {own.map((marker, index) => (
                <Token key={marker.label} marker={marker} x={(index + 0.5 - own.length / 2) * 17 + 1} />
              ))}
            </g>
          </g>
        </Pin>
        {markers.map((marker) => {
          const figure = figureOf(marker);
          if (!figure) return undefined;
          const [[x, y], corner] = [plane.place(figure.at), radiusOf(plane, figure) * 0.75];
          return (
            <Pin key={marker.label} at={[x + corner, y - corner]} className="beside">
              <Token marker={marker} />
            </Pin>
          );
        })}
      </g>
    );
  });
});
