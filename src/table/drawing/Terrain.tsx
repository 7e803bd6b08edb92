import type { TerrainLook } from '../../engine/guides.ts';
import type { Point } from '../../space/point.ts';
import type { PieceView } from '../scene.ts';
import { scatter } from './paints.ts';
import { boxRound, cellCorners, circle, edgeOf, groundOf, line, middleOf, type Plane, polygon } from './plane.ts';

/** Spots on a tile, each repeated across the tile's edges. */
function strewn(seed: number, count: number, tile: number, draw: (at: Point, size: number) => string): string {
  const next = scatter(seed * 7919);
  const across = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [index % across, Math.floor(index / across)].map((cell) => ((cell + next() * 0.8) * tile) / across);
    const size = next();
    return [-tile, 0, tile].flatMap((dx) => [-tile, 0, tile].map((dy) => draw([x! + dx, y! + dy], size))).join('');
  }).join('');
}

const CHEQUER = 'M0 0h.5v.5H0zM.5 .5h.5v.5H.5z';
const rivets = () => [0.25, 1.75].flatMap((x) => [0.25, 1.75].map((y) => circle([x, y], 0.06))).join('');
const lines = (d: string, stroke: string, strokeWidth = 0.04) => ({ d, fill: 'none', stroke, strokeWidth });
const crowns = (shift: number, scale: number, fill: string) => ({
  fill,
  d: strewn(3, 9, 4.5, ([x, y], size) => circle([x + shift, y + shift], (0.5 + size * 0.3) * scale)),
});
const stones = (seed: number, count: number, most: number, fill: string) => ({
  fill,
  d: strewn(seed, count, 3, (at, size) => circle(at, most * (0.4 + size * 0.6))),
});
const tuft = ([x, y]: Point) => `M${x} ${y}l-.13 -.2M${x} ${y}v-.27M${x} ${y}l.13 -.2`;
const tufts = (stroke: string) => lines(strewn(8, 9, 3, tuft), stroke, 0.05);

/** Each look differs from the others in its pattern as well as its colour. */
const PATTERNS: Readonly<Record<TerrainLook, () => [tile: number, ground: string, ...paths: object[]]>> = {
  wall: () => [0.8, '#b4ada0', lines('M0 0H.8M0 .4H.8M0 .8H.8M.2 0V.4M.6 .4V.8', '#5d574e')],
  fence: () => [0.5, '#c9a25e', lines('M0 0L.5 .5M.5 0L0 .5', '#77531f', 0.06)],
  building: () => [1, '#b9b0a2', { d: CHEQUER, fill: '#aea496' }, lines('M0 0H1V1H0Z', '#8d8476', 0.03)],
  rock: () => [3, '#5f6166', stones(4, 16, 0.13, '#4c4e53')],
  woods: () => [4.5, '#465f33', crowns(0.14, 1, '#26391f'), crowns(0, 1, '#3b7040'), crowns(-0.15, 0.58, '#58914e')],
  rough: () => [3, '#8a6f47', stones(5, 16, 0.16, '#6b5334'), stones(6, 9, 0.1, '#bba47a'), tufts('#39491f')],
  water: () => [1.6, '#4f8fa6', lines('M.1 .4q.2 -.2 .4 0t.4 0M.7 1.2q.2 -.2 .4 0t.4 0', '#b5dde6')],
  platform: () => [2, '#7f8b94', lines('M0 0H2V2H0Z', '#525d66', 0.07), { d: rivets(), fill: '#c3ccd2' }],
  scatter: () => [3, '#c4c48655', stones(7, 16, 0.08, '#e4dfb4'), tufts('#4d6630')],
};

export function TerrainPaints({ only }: { only: readonly string[] | undefined }) {
  return Object.entries(PATTERNS).map(([look, patternOf]) => {
    if (only && !only.includes(look)) return undefined;
    const [tile, ground, ...paths] = patternOf();
    return (
      <pattern key={look} id={`board-${look}`} width={tile} height={tile} patternUnits="userSpaceOnUse">
        <rect width={tile} height={tile} fill={ground} />
        {paths.map((path, index) => (
          <path key={index} {...path} />
        ))}
      </pattern>
    );
  });
}

/** A crag's faces, lit from the top left. */
function Facets({ corners }: { corners: readonly Point[] }) {
  const [cx, cy] = middleOf(boxRound(corners));
  const top = corners.map(([x, y]): Point => [x + (cx - x) * 0.45, y + (cy - y) * 0.45]);
  return (
    <>
      {corners.map((from, index) => {
        const next = (index + 1) % corners.length;
        const lit = from[0] + corners[next]![0] - 2 * cx + 1.4 * (from[1] + corners[next]![1] - 2 * cy) < 0;
        return (
          <path
            key={index}
            d={polygon([from, corners[next]!, top[next]!, top[index]!])}
            fill={lit ? '#ffffff30' : '#00000038'}
          />
        );
      })}
      <path d={polygon(top)} fill="#ffffff1c" />
      <path {...lines(corners.map((corner, index) => line([corner, top[index]!])).join(''), '#2c2d3188')} />
    </>
  );
}

const MOST_FACETS = 24;

type Stroke = readonly [colour: string, width: number, dashes?: string];

/** What is built has a second stroke, its coping, and square corners. */
const EDGES: Readonly<Record<TerrainLook, readonly Stroke[]>> = {
  wall: [['#2b2823', 0.08]],
  rock: [['#2b2823', 0.08]],
  fence: [['#4c3210', 0.08]],
  woods: [['#22361c', 0.14]],
  rough: [['#54401f', 0.08, '.4 .22']],
  water: [['#c9c295', 0.16]],
  scatter: [['#e9e6bd99', 0.06, '.05 .25']],
  building: [
    ['#3a2620', 0.42],
    ['#a5644c', 0.26, '.7 .07'],
  ],
  platform: [
    ['#22262a', 0.24],
    ['#e8c63a', 0.16, '.35 .35'],
  ],
};

export function Terrain({ piece: { look, height, outline }, plane }: { piece: PieceView; plane: Plane }) {
  const [ground, edge] = [groundOf(plane, outline), edgeOf(plane, outline)];
  // The taller it is, the longer its shadow.
  const shadow = Math.min(0.9, height * 0.11);
  const corners = outline.map((corner) => plane.place(corner));
  return (
    <g className="board-piece" {...(EDGES[look].length === 1 && { strokeLinejoin: 'round', strokeLinecap: 'round' })}>
      {shadow > 0 &&
        look !== 'scatter' &&
        [0.5, 1].map((share) => (
          <path
            key={share}
            fill="#10160833"
            d={ground}
            transform={`translate(${shadow * share * 0.8} ${shadow * share})`}
          />
        ))}
      <path d={ground} fill={`url(#board-${look})`} />
      {look === 'rock' &&
        (plane.hexes
          ? outline.slice(0, 400).map((hex, index) => <Facets key={index} corners={cellCorners(hex)} />)
          : corners.length <= MOST_FACETS && <Facets corners={corners} />)}
      {EDGES[look].map(([colour, width, dashes]) => (
        <path key={colour} d={edge} fill="none" stroke={colour} strokeWidth={width} strokeDasharray={dashes} />
      ))}
    </g>
  );
}
