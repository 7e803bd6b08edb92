import type { Figure, Layout, UnitView } from '../scene.ts';
import { colourOf, INK, paintOf } from './paints.ts';
import { baseOn, circle, outlineOf, type Plane, planeOf } from './plane.ts';

/** A soldier from above, facing along x, on a base of radius 1: shoulders and weapon, then the head. */
const BODY =
  'M-.38 0C-.38 -.5 -.25 -.66 -.05 -.66S.26 -.5 .24 0C.24 .1 .25 .2 .24 .27H.78V.45H.2C.15 .6 .07 .66 -.05 .66C-.25 .66 -.38 .5 -.38 0Z';
const HEAD = circle([0, 0], 0.29);
const TEAM = ['translate(.36 0)', 'translate(-.24 .42)', 'translate(-.24 -.42)'];
const [TEAM_INCHES, HULL_INCHES] = [2, 2.2];

interface ModelProps {
  readonly figure: Figure;
  readonly plane: Plane;
  readonly colour: number | undefined;
  readonly down?: boolean;
}

/** A base in its side's colour, with a white front edge. */
export function Model({ figure, plane, colour, down }: ModelProps) {
  const base = baseOn(plane, figure);
  const [half, wide] =
    base.shape === 'round' ? [base.diameter / 2, base.diameter / 2] : [base.depth / 2, base.width / 2];
  const least = Math.min(half, wide);
  const rim = Math.min(0.11, least * 0.17);
  const [x, y] = [half - rim / 2, wide - rim / 2];
  const round = base.shape === 'round';
  const [paint, dark] = paintOf(colour);
  // The second side differs in lightness too, for those who see no colour at all.
  const [body, head] = colour === 1 ? ['#dcebff', dark] : [dark, '#f6ead8'];
  const opacity = down ? 0.35 : undefined;
  const soldier = (transform: string) => (
    <g key={transform} transform={transform}>
      <path d={BODY} fill={body} opacity={opacity} />
      <path
        d={HEAD}
        fill={head}
        opacity={opacity}
        {...(figure.member && { fill: '#ffd83d', stroke: INK, strokeWidth: 0.1 })}
      />
    </g>
  );
  return (
    <g
      className="board-model"
      data-model={figure.model}
      transform={`translate(${plane.place(figure.at).join(' ')}) rotate(${-figure.facing})`}
    >
      <path
        fill={paint}
        stroke={INK}
        strokeWidth={rim}
        d={round ? circle([0, 0], x) : `M${-x} ${-y}H${x}V${y}H${-x}Z`}
      />
      <path
        fill="none"
        stroke="#fff"
        strokeWidth={rim * 1.1}
        d={round ? `M${x * 0.766} ${-x * 0.643}A${x} ${x} 0 0 1 ${x * 0.766} ${x * 0.643}` : `M${x} ${-wide}V${wide}`}
      />
      {round && 2 * least >= TEAM_INCHES ? (
        TEAM.map((place) => soldier(`scale(${least}) ${place} scale(.48)`))
      ) : 2 * least >= HULL_INCHES ? (
        <g transform={`scale(${half} ${wide})`}>
          <path
            fill={body}
            opacity={opacity}
            d="M-.8 -.8H.7V-.52H-.8ZM-.8 .52H.7V.8H-.8ZM-.55 -.36H.1L.25 -.08H.82V.08H.25L.1 .36H-.55Z"
          />
        </g>
      ) : (
        soldier(`scale(${least * 0.88})`)
      )}
    </g>
  );
}

/** A group for each unit, with its shadow first. */
export function Units({ layout, units }: { layout: Layout; units: readonly UnitView[] }) {
  const plane = planeOf(layout);
  return units.map(({ name, side, figures: all, markers, isCarried }) => {
    const figures = isCarried ? [] : all;
    const [colour, down] = [colourOf(layout.sides, side), markers.some(({ look }) => look === 'down')];
    return (
      <g key={name} data-unit={name} data-colour={colour}>
        <path
          fill="#0c100566"
          d={figures.map((figure) => outlineOf(plane, figure)).join('')}
          transform="translate(.05 .08)"
        />
        {figures.map((figure) => (
          <Model key={figure.model} figure={figure} plane={plane} colour={colour} down={down} />
        ))}
      </g>
    );
  });
}
