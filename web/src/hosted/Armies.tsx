import { gameFor } from 'affray';
import { plural } from '#ui';
import { kitOf } from '../forms/units.ts';
import { summaryOf } from '../forms/values.ts';
import { capital } from '../table/words.ts';
import type { Place } from './place.ts';

/** What the other players have brought, which is what being ready accepts. */
export function Armies({ place: { scenario, elsewhere } }: { place: Place }) {
  const { fields } = gameFor(scenario);
  return elsewhere.map((side) => {
    const units = scenario.units.filter((unit) => unit.side === side);
    const points = units.reduce((sum, unit) => sum + (unit.points ?? 0), 0);
    return (
      <section key={side} className="stack" aria-label={`${capital(side)}’s army`}>
        <h2>
          {capital(side)}’s army {points > 0 && <span className="kit">{plural(points, 'point')}</span>}
        </h2>
        {units.map((unit) => (
          <p key={unit.name} className="small">
            <b>{unit.name}</b>{' '}
            <span className="kit">
              {[plural(unit.models, 'model'), ...summaryOf(fields.stats, unit.stats), kitOf(unit)]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </p>
        ))}
      </section>
    );
  });
}
