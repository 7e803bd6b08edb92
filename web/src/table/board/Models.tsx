import { memo, useLayoutEffect, useRef } from 'react';
import { type Figure, type Journey, type Layout, type Plane, planeOf, Units, type UnitView } from '#ui';

const placing = (plane: Plane, at: Figure['at'], facing: number) => {
  const [x, y] = plane.place(at);
  return `translate(${x}px,${y}px) rotate(${-facing}deg)`;
};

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
      <Units layout={layout} units={units} />
    </g>
  );
});
