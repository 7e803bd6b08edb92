import type { Forecast } from '#ui';
import { Odds } from '../table/play/Chances.tsx';
import { capital } from '../table/words.ts';

/** A fight's odds, for each way that it may go from here. */
export function Prospects({ label, forecast, sides }: { label: string; forecast: Forecast; sides: readonly string[] }) {
  return (
    <section className="card stack" aria-label={label}>
      {forecast.prospects.map((prospect) => (
        <div key={prospect.label} className="table-chances">
          <strong>{capital(prospect.label || forecast.title)}</strong>
          <Odds layout={{ sides }} forecast={forecast} prospect={prospect} />
        </div>
      ))}
    </section>
  );
}
