import { bandsOf, meansOf, measureLabel, shownChance } from 'affray/ui';
import type { CSSProperties } from 'react';
import type { Answer } from './solver.ts';

/** The losses, and whatever else the game counts, each as a small histogram. */
export function Measures({ answer: { odds, fights } }: { answer: Answer }) {
  const means = meansOf(odds);
  return Object.entries(odds.measures).map(([name, measure]) => {
    const [label, bands, mean] = [measureLabel(name, fights), bandsOf(measure), means[name]];
    const tallest = Math.max(...bands.map(([, chance]) => chance));
    return (
      <section
        className="card stack measure"
        key={name}
        aria-label={label}
        data-side={/^(attacker|defender)/.exec(name)?.[0] ?? 'neither'}
      >
        <div className="row apart">
          <h2>{label}</h2>
          {mean !== undefined && (
            <p className="mean">
              <b>{mean.toFixed(2)}</b> on average
            </p>
          )}
        </div>
        <dl className={bands.length > 8 ? 'histogram crowded' : 'histogram'}>
          {bands.map(([band, chance]) => (
            <div key={band} style={{ '--share': chance / tallest } as CSSProperties}>
              <dt>{band.replace(' to ', band.includes('-') ? ' to ' : '–')}</dt>
              <dd>{shownChance(chance, odds.method === 'sampled', 0)}</dd>
            </div>
          ))}
        </dl>
      </section>
    );
  });
}
