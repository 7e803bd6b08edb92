import type { Layout } from '../scene.ts';
import { colourOf, paintOf } from './paints.ts';
import { Lettering, Pin, pixels, type Scaled } from './Pin.tsx';
import { circle, edgeOf, hexesRound, planeOf } from './plane.ts';

export function Objectives({
  layout,
  holders,
  pixel,
}: { layout: Layout; holders?: readonly (string | undefined)[] } & Scaled) {
  const plane = planeOf(layout);
  return layout.objectives.map(({ name, at, within }, index) => {
    const holder = colourOf(layout.sides, holders?.[index]);
    const paint = holder === undefined ? undefined : paintOf(holder)[0];
    return (
      <g key={index}>
        {within > 0 && (
          <path
            fill="none"
            stroke={paint ?? (pixel ? '#3d2f06' : '#fff3c4')}
            style={{ strokeWidth: pixels(1.5, pixel), strokeDasharray: pixels(5, pixel) }}
            d={
              plane.hexes
                ? edgeOf(plane, hexesRound(plane.spot(plane.place(at)), Math.min(30, Math.floor(within))))
                : circle(plane.place(at), within)
            }
          />
        )}
        <Pin at={plane.place(at)} pixel={pixel}>
          <g transform={within > 0 ? undefined : 'translate(0 -20)'}>
            <circle r={10} fill={paint ?? '#f2dd98'} stroke="#3d2f06" strokeWidth={1.5} />
            <path
              fill="#fff"
              stroke="#3d2f06"
              strokeWidth={1.3}
              strokeLinejoin="round"
              d="M-3 6V-5.500h8.500l-2.200 3 2.200 3H-3"
            />
            {!layout.terrain.some((piece) => piece.name === name) && (
              <Lettering className="board-place" y={23}>
                {name}
              </Lettering>
            )}
          </g>
        </Pin>
      </g>
    );
  });
}
