import type { Point } from '#ui';

const [LINE, PADDING] = [15, 3];

/** Lines short enough for a phone. */
const linesOf = (text: string): string[] => text.match(/\S.{0,39}(?=\s|$)|\S{1,40}/g) ?? [];

/** About the size that the board's type sets to. Measuring it would force a layout in mid-drag. */
export function sizeOf(text: string): Point {
  const lines = linesOf(text);
  return [Math.max(0, ...lines.map(({ length }) => length)) * 5.7 + 14, lines.length * LINE + PADDING];
}

export interface Words {
  readonly text: string;
  readonly className: string;
}

/** A few words on a plate, centred on a point. */
export function Tag({ text, className, x = 0, y = 0 }: Words & { x?: number; y?: number }) {
  const [width, height] = sizeOf(text);
  return (
    <g className={`board-tag ${className}`}>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={4} />
      {linesOf(text).map((line, index) => (
        <text key={index} x={x} y={y - height / 2 + (index + 0.9) * LINE}>
          {line}
        </text>
      ))}
    </g>
  );
}
