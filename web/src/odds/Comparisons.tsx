import { leanOf, listed, namesIn, outcomesAmong, titleOf, type Compared } from '#ui';
import { Cited } from '../controls/RuleLink.tsx';
import { OutcomeBar, sharesOf } from './OutcomeBar.tsx';
import type { Answer } from './solver.ts';

/** A difference in lean below this is not worth a word. */
const SLIGHT = 0.005;

interface ComparisonProps {
  readonly answer: Answer;
  readonly comparison: Compared;
  /** Sets one of the fight's keys. */
  readonly onPick: (key: string, word: string) => void;
}

/** Each reaction, or whatever else the game compares, side by side. */
export function Comparison({
  answer: { ruleset, fights, odds },
  comparison: { key, title, options },
  onPick,
}: ComparisonProps) {
  const fight = fights.at(-1)!;
  const among = [...new Set(options.flatMap(({ outcomes }) => Object.keys(outcomes)))];
  const likely = outcomesAmong(ruleset, options);
  const leans = options.map(({ outcomes, trials }) => leanOf(ruleset, outcomes, fights, trials));
  const bestFor = (index: number) => {
    // The game's own judgement of a reaction comes before ours.
    if (key === 'reaction' && odds.reaction) return options[index]!.name === odds.reaction && 'defender';
    const [[least, most], others] = [leans[index]!, leans.toSpliced(index, 1)];
    if (others.every(([, high]) => least - high >= SLIGHT)) return 'attacker';
    return others.every(([low]) => low - most >= SLIGHT) && 'defender';
  };
  const columns = sharesOf({ ruleset, fights, outcomes: {} }, among).filter(({ outcome }) => likely.includes(outcome));
  return (
    <section className="card stack" aria-label={title}>
      <h2>
        <Cited game={ruleset.id} text={title} />
      </h2>
      <p className="figures legend" aria-hidden="true">
        {columns.map(({ outcome, label, paint }) => (
          <span key={outcome}>
            <i className="swatch" {...paint} />
            {label}
          </span>
        ))}
      </p>
      <ul className="options">
        {options.map(({ name, note, asked, trials, outcomes }, index) => {
          const props = { ruleset, outcomes, fights, trials };
          const role = bestFor(index);
          const figures = sharesOf(
            props,
            columns.map(({ outcome }) => outcome),
          );
          return (
            <li key={name} aria-current={asked || undefined}>
              <p className="row">
                {ruleset.fields.fight[key]?.words?.includes(name) ? (
                  <button type="button" onClick={() => onPick(key, name)}>
                    {titleOf(name)}
                  </button>
                ) : (
                  <b>{titleOf(name)}</b>
                )}
                {role && (
                  <span className="badge sided" data-side={role}>
                    Best for {listed(namesIn(fight, role))}
                  </span>
                )}
                {trials && <span className="badge">sampled</span>}
              </p>
              {note && <p className="kit">{note}</p>}
              <OutcomeBar slim among={among} {...props} />
              <p className="figures" aria-hidden="true">
                {figures.map(({ outcome, chance, shown, favours }) => (
                  <span key={outcome} data-side={favours}>
                    {chance > 0 || trials ? shown : '–'}
                  </span>
                ))}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
