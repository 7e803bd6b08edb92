import { type Box, boxRound, type Figure, Pin, type Plane, type Point, radiusOf } from '#ui';

/** In pixels: from the front of the base to the knob, and how near a finger must come. */
const [ARM, REACH] = [17, 15];

function ahead(plane: Plane, figure: Figure, further: number): Point {
  const [[x, y], turn] = [plane.place(figure.at), (figure.facing * Math.PI) / 180];
  const arm = radiusOf(plane, figure) + further;
  return [x + Math.cos(turn) * arm, y - Math.sin(turn) * arm];
}

export const boxOfKnob = (plane: Plane, figure: Figure, pixel: number): Box =>
  boxRound([ahead(plane, figure, ARM * pixel)], 8 * pixel);

/** What a model is turned by. The board knows a press on it by its mark, so it works wherever it is drawn. */
export function Knob({ plane, figure }: { plane: Plane; figure: Figure }) {
  return (
    <Pin at={ahead(plane, figure, 0)}>
      <g className="guide-knob" transform={`rotate(${-figure.facing}) translate(${ARM} 0)`}>
        <circle r={7} />
        <path d="M3.200 1A3.300 3.300 0 1 1 2-2.600M2.600-5v2.800H0" />
        <circle r={REACH} data-knob />
      </g>
    </Pin>
  );
}
