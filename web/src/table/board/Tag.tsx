/** About how wide the board's type sets. Measuring it would force a layout in mid-drag. */
export const widthOf = (text: string): number => text.length * 5.7 + 14;

interface TagProps {
  readonly text: string;
  readonly className: string;
  readonly x?: number;
  readonly y?: number;
}

/** A few words on a plate, centred on a point. */
export function Tag({ text, className, x = 0, y = 0 }: TagProps) {
  const width = widthOf(text);
  return (
    <g className={`board-tag ${className}`}>
      <rect x={x - width / 2} y={y - 9} width={width} height={18} rx={4} />
      <text x={x} y={y + 4.5}>
        {text}
      </text>
    </g>
  );
}
