import type { CSSProperties } from 'react';
import { bandsOf, meansOf, measureLabel, shownChance, shownMean } from '#ui';
import { Fold } from '../forms/Fold.tsx';
import type { Answer } from './solver.ts';

/** So many measures are in view; the rest are a tap away. */
const IN_VIEW = 4;
/** The characters that fit along the foot of a histogram on a phone. */
const ROOM = 62;

function Measure({ answer: { odds, fights }, name, className }: { answer: Answer; name: string; className: string }) {
  const [label, mean] = [measureLabel(name, fights), meansOf(odds)[name]];
  const bands = bandsOf(odds.measures[name]!).map(([band, chance]) => ({
    band: band.includes('-') ? band : band.replace(' to ', '–'),
    chance,
    shown: shownChance(chance, odds.trials, 0),
  }));
  const tallest = Math.max(...bands.map(({ chance }) => chance));
  const fits =
    mean !== undefined &&
    bands.every(({ band, shown }) => (Math.max(band.length, shown.length) + 1) * bands.length <= ROOM);
  return (
    <section className={className} aria-label={label} data-side={/^(attacker|defender)/.exec(name)?.[0] ?? 'neither'}>
      <div className="row apart">
        <h2>{label}</h2>
        {mean !== undefined && (
          <p className="mean">
            <b>{shownMean(odds.measures[name]!, odds.trials)}</b> on average
          </p>
        )}
      </div>
      <dl className={`histogram ${fits ? (bands.length > 8 ? 'crowded' : '') : 'in-rows'}`}>
        {bands.map(({ band, chance, shown }) => (
          <div key={band} style={{ '--share': chance / tallest } as CSSProperties}>
            <dt>{band}</dt>
            <dd>{shown}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The losses, and whatever else the game counts, each as a small histogram. */
export function Measures({ answer }: { answer: Answer }) {
  const names = Object.keys(answer.odds.measures);
  const shown = (some: string[], className: string) =>
    some.map((name) => <Measure key={name} answer={answer} name={name} className={className} />);
  return (
    <>
      {shown(names.slice(0, IN_VIEW), 'card stack')}
      {names.length > IN_VIEW && (
        <div className="card folds">
          <Fold title="More figures" note={String(names.length - IN_VIEW)}>
            <div className="stack loose">{shown(names.slice(IN_VIEW), 'stack')}</div>
          </Fold>
        </div>
      )}
    </>
  );
}
