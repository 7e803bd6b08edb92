import type { ReactNode } from 'react';
import type { Point } from '../../space/point.ts';
import type { Layout } from '../scene.ts';
import { colourOf, paintOf } from './paints.ts';
import { Lettering, Pin, pixels, type Scaled } from './Pin.tsx';
import { type Box, boxRound, cornersOfTable, edgeOf, groundOf, middleOf, planeOf, polygon } from './plane.ts';
import { Terrain, TerrainPaints } from './Terrain.tsx';

const MOST_TICKS = 240;

/** Inches along the frame, with a figure at every sixth. */
function Rulers({ size: [width, height], frame, pixel }: { size: Point; frame: number } & Scaled) {
  const upTo = (length: number) =>
    length > MOST_TICKS ? [] : Array.from({ length: Math.floor(length) + 1 }, (_, inch) => inch);
  const tick = (inch: number) => frame * (inch % 6 === 0 ? 0.36 : 0.2);
  const ticks = [...upTo(width).map((x) => `M${x} 0v${tick(x)}`), ...upTo(height).map((y) => `M0 ${-y}h${-tick(y)}`)];
  const figure = (inch: number, x: number, y: number) =>
    inch > 0 &&
    inch % 6 === 0 && (
      <text key={inch} transform={`translate(${x} ${y}) scale(${frame / 22})`} y={4}>
        {inch}
      </text>
    );
  return (
    <g fill="#ecd9b4" fontSize={11}>
      <path d={ticks.join('')} stroke="#ecd9b4" style={{ strokeWidth: pixels(1, pixel) }} />
      {upTo(width).map((x) => figure(x, x, frame * 0.66))}
      {upTo(height).map((y) => figure(y, -frame * 0.66, -y))}
    </g>
  );
}

/** These may stand on something taller than themselves. */
const ON_TOP = new Set(['wall', 'fence']);
const ENDLESS: Box = { x: -12_000, y: -12_000, width: 24_000, height: 24_000 };
const ROW = Math.sqrt(3);
const SIXTH = ROW / 6;
const HONEYCOMB = `M.5 0v${SIXTH}l.5 ${SIXTH}v${2 * SIXTH}l-.5 ${SIXTH}v${SIXTH}m0 ${-SIXTH}l-.5 ${-SIXTH}v${-2 * SIXTH}l.5 ${-SIXTH}`;

export interface MatProps extends Scaled {
  readonly layout: Layout;
  /** Whether the deployment zones have done their job. */
  readonly deployed?: boolean | undefined;
  /** How much to draw of a table that has no edges. */
  readonly view?: Box;
  /** The address of an image to tile the mat with. Without one it is plain and pale, for print. */
  readonly grass?: string;
  /** A map to lay under the terrain. */
  readonly children?: ReactNode;
}

/** The table itself: its frame, its mat, the map under it, and its terrain. */
export function Mat({ layout, deployed, view = ENDLESS, grass, pixel, children: picture }: MatProps) {
  const { size, sides, zones, terrain } = layout;
  const plane = planeOf(layout);
  const mat = size
    ? polygon(cornersOfTable(plane, size))
    : `M${view.x} ${view.y}h${view.width}v${view.height}h${-view.width}Z`;
  const frame = size ? Math.max(...size) * 0.026 : 0;
  const tile = plane.hexes ? 18 : 30;
  return (
    <>
      <defs>
        {grass && (
          <pattern id={`board-grass-${layout.map}`} width={tile} height={tile} patternUnits="userSpaceOnUse">
            <image href={grass} width={tile} height={tile} />
          </pattern>
        )}
        <pattern
          id={`board-grid-${layout.map}`}
          width={plane.hexes ? 1 : 12}
          height={plane.hexes ? ROW : 12}
          patternUnits="userSpaceOnUse"
        >
          <path fill="none" stroke="#1c260e44" strokeWidth={0.035} d={plane.hexes ? HONEYCOMB : 'M0 0H12V12H0Z'} />
        </pattern>
        {/* The board's keys borrow its paints, so it has them all. */}
        <TerrainPaints only={pixel ? terrain.map(({ look }) => look) : undefined} />
      </defs>
      {size && (
        <g fill="none" strokeLinejoin="round">
          <path stroke="#00000033" d={mat} strokeWidth={frame * 2.3} transform={`translate(0 ${frame / 4})`} />
          <path stroke="#2c1c0f" d={mat} strokeWidth={frame * 2.1} />
          <path className="board-frame" stroke="#6d4a2b" d={mat} strokeWidth={frame * 1.95} />
        </g>
      )}
      <path d={mat} fill={grass ? `url(#board-grass-${layout.map})` : '#a9b780'} />
      <path className="board-dusk" fill="none" d={mat} />
      {picture}
      <path d={mat} fill={`url(#board-grid-${layout.map})`} />
      {size && <path d={mat} fill="none" stroke="#20160b" style={{ strokeWidth: pixels(2, pixel) }} />}
      {size && !plane.hexes && <Rulers size={size} frame={frame} pixel={pixel} />}
      {Object.entries(deployed ? {} : zones).map(([side, outline]) => (
        <g key={side} color={paintOf(colourOf(sides, side))[0]}>
          <path d={groundOf(plane, outline)} fill="currentColor" opacity={0.1} />
          <path
            d={edgeOf(plane, outline)}
            fill="none"
            stroke="currentColor"
            strokeDasharray=".5 .4"
            opacity={0.7}
            style={{ strokeWidth: pixels(1.5, pixel) }}
          />
        </g>
      ))}
      <g opacity={picture ? 0.6 : undefined}>
        {terrain
          .toSorted((a, b) => Number(ON_TOP.has(a.look)) - Number(ON_TOP.has(b.look)) || a.height - b.height)
          .map((piece, index) => (
            <Terrain key={index} piece={piece} plane={plane} />
          ))}
      </g>
      {terrain.map(({ name, height, outline }, index) => {
        const points = outline.map((corner) => plane.place(corner));
        const box = boxRound(points, plane.hexes ? 0.5 : 0);
        // A name would hide a small or narrow piece, so it goes beneath.
        const small = Math.min(box.width, box.height) < 4;
        return (
          <Pin
            key={index}
            at={[middleOf(box)[0], small ? box.y + box.height : middleOf(box)[1]]}
            pixel={pixel}
            className="board-place"
          >
            <Lettering y={small ? 14 : 4}>
              {height > 0 && !plane.hexes ? `${name} · ${plane.reads(height)}` : name}
            </Lettering>
          </Pin>
        );
      })}
    </>
  );
}
