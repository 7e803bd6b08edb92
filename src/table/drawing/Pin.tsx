import type { ComponentProps } from 'react';
import type { Point } from '../../space/point.ts';

export interface Scaled {
  /** A pixel's size on the table. The board leaves it to the style `--px`, so that a zoom draws nothing again. */
  readonly pixel?: number | undefined;
}

/** A length that stays so many pixels, however far the table is magnified. */
export const pixels = (count: number, pixel?: number) => (pixel ? count * pixel : `calc(var(--px) * ${count})`);

/** Its contents are in pixels, and keep their size as the table is zoomed. */
export function Pin({ at: [x, y], pixel, ...rest }: { at: Point } & Scaled & ComponentProps<'g'>) {
  if (pixel) return <g {...rest} transform={`translate(${x.toFixed(3)} ${y.toFixed(3)}) scale(${pixel})`} />;
  return <g {...rest} style={{ transform: `translate(${x}px,${y}px) scale(var(--px))` }} />;
}

/** Type with an outline, which can be read on any ground. */
export function Lettering(props: ComponentProps<'text'>) {
  return (
    <text
      y={4}
      fontSize={11.5}
      fill="#fbf7e8"
      stroke="#1b1d14"
      strokeOpacity={0.8}
      strokeWidth={3}
      strokeLinejoin="round"
      paintOrder="stroke"
      {...props}
    />
  );
}
