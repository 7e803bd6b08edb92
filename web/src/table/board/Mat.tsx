import { memo, useEffect, useState } from 'react';
import type { Layout, Point } from '#ui';
import { flock } from './flock.ts';
import { Pin } from './Pin.tsx';
import { boxRound, colourOf, cornersOfTable, edgeOf, groundOf, line, middleOf, planeOf, polygon } from './plane.ts';
import { Terrain, TerrainPaints } from './Terrain.tsx';

/** A map laid under the terrain. Its bottom left corner and its width are in inches or hexes. */
export interface Picture {
  readonly file: Blob;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Height over width. */
  readonly shape: number;
}

function Underlay({ picture: { file, x, y, width, shape } }: { picture: Picture }) {
  const [href, setHref] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(file);
    setHref(url);
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return (
    <image className="board-picture" href={href} x={x} y={-y - width * shape} width={width} height={width * shape} />
  );
}

const MOST_TICKS = 240;

/** Inches along the frame, with a figure at every sixth. */
function Rulers({ size: [width, height], frame }: { size: Point; frame: number }) {
  const upTo = (length: number) =>
    length > MOST_TICKS ? [] : Array.from({ length: Math.floor(length) + 1 }, (_, inch) => inch);
  const tick = (inch: number) => frame * (inch % 6 === 0 ? 0.36 : 0.2);
  const ticks = [
    ...upTo(width).map((x) =>
      line([
        [x, 0],
        [x, tick(x)],
      ]),
    ),
    ...upTo(height).map((y) =>
      line([
        [0, -y],
        [-tick(y), -y],
      ]),
    ),
  ];
  const figure = (inch: number, x: number, y: number) =>
    inch > 0 &&
    inch % 6 === 0 && (
      <text key={inch} transform={`translate(${x} ${y}) scale(${frame / 22})`} y={4}>
        {inch}
      </text>
    );
  return (
    <g className="board-rulers">
      <path d={ticks.join('')} />
      {upTo(width).map((x) => figure(x, x, frame * 0.66))}
      {upTo(height).map((y) => figure(y, -frame * 0.66, -y))}
    </g>
  );
}

/** These may stand on something taller than themselves. */
const ON_TOP = new Set(['wall', 'fence']);
const ENDLESS = 'M-12000 -12000H12000V12000H-12000Z';
const ROW = Math.sqrt(3);
const HONEYCOMB = [
  line([
    [0, ROW / 3],
    [0.5, ROW / 6],
    [1, ROW / 3],
  ]),
  line([
    [0, (2 * ROW) / 3],
    [0.5, (5 * ROW) / 6],
    [1, (2 * ROW) / 3],
  ]),
  line([
    [0.5, 0],
    [0.5, ROW / 6],
  ]),
  line([
    [0.5, (5 * ROW) / 6],
    [0.5, ROW],
  ]),
  line([
    [0, ROW / 3],
    [0, (2 * ROW) / 3],
  ]),
  line([
    [1, ROW / 3],
    [1, (2 * ROW) / 3],
  ]),
].join('');

interface MatProps {
  readonly layout: Layout;
  readonly picture: Picture | undefined;
  /** Whether the deployment zones have done their job. */
  readonly deployed?: boolean;
}

/** The table itself: its frame, its mat, the map under it, and its terrain. */
export const Mat = memo(function Mat({ layout, picture, deployed }: MatProps) {
  const { size, sides, zones, terrain } = layout;
  const plane = planeOf(layout);
  const mat = size ? polygon(cornersOfTable(plane, size)) : ENDLESS;
  const frame = size ? Math.max(...size) * 0.026 : 0;
  const tile = plane.hexes ? 18 : 30;
  return (
    <>
      <defs>
        <pattern id={`board-flock-${layout.map}`} width={tile} height={tile} patternUnits="userSpaceOnUse">
          <image href={flock()} width={tile} height={tile} />
        </pattern>
        <pattern
          id={`board-grid-${layout.map}`}
          width={plane.hexes ? 1 : 12}
          height={plane.hexes ? ROW : 12}
          patternUnits="userSpaceOnUse"
        >
          <path className="board-grid" d={plane.hexes ? HONEYCOMB : 'M0 0H12V12H0Z'} />
        </pattern>
        <TerrainPaints />
      </defs>
      {size && (
        <>
          <path
            className="board-frame-shadow"
            d={mat}
            strokeWidth={frame * 2.3}
            transform={`translate(0 ${frame / 4})`}
          />
          <path className="board-frame-rim" d={mat} strokeWidth={frame * 2.1} />
          <path className="board-frame" d={mat} strokeWidth={frame * 1.95} />
        </>
      )}
      <path d={mat} fill={`url(#board-flock-${layout.map})`} />
      <path className="board-dusk" d={mat} />
      {picture && <Underlay picture={picture} />}
      <path d={mat} fill={`url(#board-grid-${layout.map})`} />
      {size && <path className="board-lip" d={mat} />}
      {size && !plane.hexes && <Rulers size={size} frame={frame} />}
      {Object.entries(deployed ? {} : zones).map(([side, outline]) => (
        <g key={side} className="board-zone" data-colour={colourOf(sides, side)}>
          <path d={groundOf(plane, outline)} />
          <path d={edgeOf(plane, outline)} />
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
            className="board-place"
          >
            <text y={small ? 14 : 4}>{height > 0 && !plane.hexes ? `${name} · ${plane.reads(height)}` : name}</text>
          </Pin>
        );
      })}
    </>
  );
});
