import { InputError, Refusal, type NotApplied } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Notice, sentence, Trouble, Warnings } from '../controls/Notice.tsx';
import { Cited } from '../controls/RuleLink.tsx';
import { Fold } from '../forms/Fold.tsx';
import type { Question } from '../question/edits.ts';
import { OutcomeBar, OutcomeKey, sharesOf } from './OutcomeBar.tsx';
import type { Answer } from './solver.ts';

const outcomeProps = ({ ruleset, odds, fights }: Answer) => ({
  ruleset,
  outcomes: odds.outcomes,
  fights,
  trials: odds.trials,
});

/** "Good odds", and the rest of the sentence. */
function partsOf(verdict: string): [string, string] {
  const cut = Math.max(0, verdict.indexOf(' for '));
  return [verdict.slice(0, cut), verdict.slice(cut)];
}

export function Verdict({ answer, onDefine }: { answer: Answer; onDefine: (trait: NotApplied) => void }) {
  const { odds } = answer;
  const [lean, rest] = partsOf(odds.verdict);
  return (
    <>
      <Warnings warnings={odds.warnings} />
      <p className="verdict-words" aria-live="polite" aria-atomic="true" data-testid="verdict">
        <strong>{lean}</strong>
        {rest}
      </p>
      <OutcomeBar {...outcomeProps(answer)} />
      <OutcomeKey {...outcomeProps(answer)} intervals={odds.intervals} />
      {odds.advice.length > 0 && (
        <ul className="tips" aria-label="Advice">
          {odds.advice.map((tip) => (
            <li key={tip}>
              <Cited game={odds.game} text={tip} />
            </li>
          ))}
        </ul>
      )}
      <Unapplied traits={odds['not-applied']} onDefine={onDefine} />
    </>
  );
}

/** The answer in a line, for wherever the verdict is out of sight. */
export function Glance({ answer, failed }: { answer: Answer | undefined; failed: boolean }) {
  if (!answer) return <div className="glance">{failed ? 'No answer: see why at the top' : 'Working…'}</div>;
  const likeliestFirst = sharesOf(outcomeProps(answer)).toSorted((a, b) => b.chance - a.chance);
  const hope = likeliestFirst.find(({ favours }) => favours === 'attacker') ?? likeliestFirst[0];
  return (
    <div className="glance">
      <p>
        {answer.odds.warnings && 'May be wrong: '}
        <strong>{partsOf(answer.odds.verdict)[0]}</strong> {hope?.shown} {hope?.phrase}
      </p>
      <OutcomeBar slim {...outcomeProps(answer)} />
    </div>
  );
}

/** Named in a line, so that the answer stays in view. Opened, each has its text and a way to define it. */
function Unapplied({ traits, onDefine }: { traits: readonly NotApplied[]; onDefine: (trait: NotApplied) => void }) {
  if (traits.length === 0) return undefined;
  const unique = traits.filter((each, index) => traits.findIndex(({ trait }) => trait === each.trait) === index);
  const named = unique.map(({ trait, nearest }) => (nearest ? `${trait} (a slip for ${nearest}?)` : trait));
  return (
    <div className="unapplied">
      <Fold title="Not applied" note={named.join(' · ')}>
        {unique.map((each) => (
          <div className="row apart" key={each.trait}>
            <p className="grow">
              <b>{each.trait}</b> <span className="kit">{each.reason ? sentence(each.reason) : each.text}</span>
            </p>
            <Button aria-label={`Define ${each.trait}`} onClick={() => onDefine(each)}>
              Define
            </Button>
          </div>
        ))}
      </Fold>
    </div>
  );
}

/** Why there is no answer, with the way to mend it where that is a unit. */
export function NoAnswer({
  question,
  error,
  onEdit,
}: {
  question: Question;
  error: unknown;
  onEdit: (unit: number) => void;
}) {
  const { ruleset, scenario } = question;
  if (!(error instanceof InputError))
    return (
      <Trouble
        live
        error={error}
        game={ruleset.id}
        title={error instanceof Refusal ? 'The rules forbid this' : 'No answer'}
      />
    );
  return (
    <Notice kind="error" title="This cannot be answered yet">
      {error.problems.slice(0, 5).map(({ path: [part, index] = [], message }, key) => (
        <div className="row apart" key={key}>
          <p>
            <Cited game={ruleset.id} text={sentence(message)} />
          </p>
          {part === 'units' && typeof index === 'number' && scenario.units[index] && (
            <Button icon="edit" label={`Edit ${scenario.units[index].name}`} onClick={() => onEdit(index)} />
          )}
        </div>
      ))}
    </Notice>
  );
}
