import { memo, useLayoutEffect, useRef } from 'react';
import type { Figure, Journey, Layout, UnitView } from '#ui';
import { baseOn, circle, colourOf, outlineOf, type Plane, planeOf } from './plane.ts';

/** A soldier from above, facing along x, on a base of radius 1: shoulders and weapon, then the head. */
const BODY =
  'M-.38 0C-.38 -.5 -.25 -.66 -.05 -.66S.26 -.5 .24 0C.24 .1 .25 .2 .24 .27H.78V.45H.2C.15 .6 .07 .66 -.05 .66C-.25 .66 -.38 .5 -.38 0Z';
const HEAD = circle([0, 0], 0.29);
const TEAM = ['translate(.36 0)', 'translate(-.24 .42)', 'translate(-.24 -.42)'];
const [TEAM_INCHES, HULL_INCHES] = [2, 2.2];

function Soldier({ transform }: { transform: string }) {
  return (
    <g transform={transform}>
      <path className="body" d={BODY} />
      <path className="head" d={HEAD} />
    </g>
  );
}

const placing = (plane: Plane, at: Figure['at'], facing: number) => {
  const [x, y] = plane.place(at);
  return `translate(${x}px,${y}px) rotate(${-facing}deg)`;
};

/** A base in its side's colour, with a white front edge. */
export function Model({ figure, plane }: { figure: Figure; plane: Plane }) {
  const base = baseOn(plane, figure);
  const [half, wide] =
    base.shape === 'round' ? [base.diameter / 2, base.diameter / 2] : [base.depth / 2, base.width / 2];
  const least = Math.min(half, wide);
  const rim = Math.min(0.11, least * 0.17);
  const [x, y] = [half - rim / 2, wide - rim / 2];
  const round = base.shape === 'round';
  return (
    <g
      className={figure.member ? 'board-model member' : 'board-model'}
      data-model={figure.model}
      style={{ transform: placing(plane, figure.at, figure.facing) }}
    >
      <path className="base" strokeWidth={rim} d={round ? circle([0, 0], x) : `M${-x} ${-y}H${x}V${y}H${-x}Z`} />
      <path
        className="front"
        strokeWidth={rim * 1.1}
        d={round ? `M${x * 0.766} ${-x * 0.643}A${x} ${x} 0 0 1 ${x * 0.766} ${x * 0.643}` : `M${x} ${-wide}V${wide}`}
      />
      {round && 2 * least >= TEAM_INCHES ? (
        TEAM.map((place) => <Soldier key={place} transform={`scale(${least}) ${place} scale(.48)`} />)
      ) : 2 * least >= HULL_INCHES ? (
        <g transform={`scale(${half} ${wide})`}>
          <path
            className="body"
            d="M-.8 -.8H.7V-.52H-.8ZM-.8 .52H.7V.8H-.8ZM-.55 -.36H.1L.25 -.08H.82V.08H.25L.1 .36H-.55Z"
          />
        </g>
      ) : (
        <Soldier transform={`scale(${least * 0.88})`} />
      )}
    </g>
  );
}

const EASING = { move: 'ease-in-out', push: 'cubic-bezier(.1,.9,.3,1.15)', fall: 'ease-in', 'fall-back': 'ease-out' };

function travel(
  element: Element,
  plane: Plane,
  { through, motion }: Journey,
  facing: number,
  duration: number,
): Animation {
  const frames = through.map((at) => ({ transform: `${placing(plane, at, facing)} scale(1)` }));
  const end = (spin: number, scale: number) => ({
    transform: `${placing(plane, through.at(-1)!, facing + spin)} scale(${scale})`,
  });
  // A fall looms and tumbles; those who fall back turn their backs as they run.
  if (motion === 'fall') frames.splice(-1, 0, end(120, 1.5), end(40, 0.7));
  if (motion === 'fall-back')
    frames.splice(
      1,
      Infinity,
      ...through.map((at) => ({ transform: `${placing(plane, at, facing + 180)} scale(1)` })),
      end(0, 1),
    );
  return element.animate(frames, { duration, easing: EASING[motion], id: motion });
}

interface ModelsProps {
  readonly layout: Layout;
  readonly units: readonly UnitView[];
  /** How the models came to be where they are, and how long that should take to show. */
  readonly journeys?: readonly Journey[];
  readonly duration?: number;
}

export const Models = memo(function Models({ layout, units, journeys, duration = 0 }: ModelsProps) {
  const [plane, root] = [planeOf(layout), useRef<SVGGElement>(null)];
  useLayoutEffect(() => {
    const playing = (journeys ?? []).flatMap((journey) => {
      const index = units.findIndex(({ name }) => name === journey.unit);
      const figure = units[index]?.figures.find(({ model }) => model === journey.model);
      const element = root.current?.children[index]?.querySelector(`[data-model="${journey.model}"]`);
      if (!figure || !element) return [];
      const shadow = element.parentElement!.firstElementChild!.animate({ opacity: [0, 0] }, duration);
      return [travel(element, plane, journey, figure.facing, duration), shadow];
    });
    return () => playing.forEach((animation) => animation.cancel());
  }, [journeys]);
  return (
    <g ref={root}>
      {units.map(({ name, side, figures, markers }) => (
        <g
          key={name}
          data-unit={name}
          data-colour={colourOf(layout.sides, side)}
          className={markers.some(({ look }) => look === 'down') ? 'board-down' : undefined}
        >
          <path
            className="board-shade"
            d={figures.map((figure) => outlineOf(plane, figure)).join('')}
            transform="translate(.05 .08)"
          />
          {figures.map((figure) => (
            <Model key={figure.model} figure={figure} plane={plane} />
          ))}
        </g>
      ))}
    </g>
  );
});
