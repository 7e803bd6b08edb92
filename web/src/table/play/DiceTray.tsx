import { memo, useEffect, useState } from 'react';
import { type Cast, colourOf, type Layout, type UnitView } from '#ui';
import { pipsOf } from '../../playing/Die.tsx';
import { capital } from '../words.ts';

const MOST_SHOWN = 24;
const SHAPES: Readonly<Record<number, string>> = {
  8: 'M12 0L23 12L12 24L1 12Z',
  20: 'M12 0L22.500 6V18L12 24L1.500 18V6Z',
};
const CUBE = 'M5 1H19Q23 1 23 5V19Q23 23 19 23H5Q1 23 1 19V5Q1 1 5 1Z';

const LINGER_MS = 4000;
let throws = 0;

/** The last dice thrown. The log says the same in words. */
export const DiceTray = memo(
  function DiceTray({ layout, units, cast }: { layout: Layout; units: readonly UnitView[]; cast: Cast }) {
    const { unit, name, sides, faces, needs } = cast;
    const [cleared, setCleared] = useState<Cast>();
    useEffect(() => {
      const timer = setTimeout(() => setCleared(cast), LINGER_MS);
      return () => clearTimeout(timer);
    }, [cast]);
    if (cleared === cast) return undefined;
    const least = Number(/^(\d+)\+$/.exec(needs ?? '')?.[1] ?? 0);
    const side = units.find((each) => each.name === unit)?.side ?? unit;
    return (
      <div key={throws++} className="table-tray" data-colour={colourOf(layout.sides, side)} aria-hidden="true">
        <span>
          {capital(unit)}: {name.replaceAll('-', ' ')}
          {needs && `, needing ${needs}`}
        </span>
        <div>
          {faces.slice(0, MOST_SHOWN).map((face, index) => (
            <svg
              key={index}
              viewBox="0 0 24 24"
              className={face < least ? 'missed' : undefined}
              style={{ animationDelay: `${index * 12}ms` }}
            >
              <path d={SHAPES[sides] ?? CUBE} />
              {(!faces.includes(0) && pipsOf(face, sides)) || (
                <text x={12} y={16.5}>
                  {face}
                </text>
              )}
            </svg>
          ))}
          {faces.length > MOST_SHOWN && <span>+{faces.length - MOST_SHOWN}</span>}
        </div>
      </div>
    );
  },
  (before, after) => before.cast === after.cast,
);
