import type { NotApplied } from 'affray';
import { InputError, plural, Refusal, titleOf } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Notice, sentence, Trouble } from '../controls/Notice.tsx';
import { Cited } from '../controls/RuleLink.tsx';
import { Fold } from '../forms/Fold.tsx';
import type { Question } from '../question/edits.ts';
import { OutcomeBar, OutcomeKey, sharesOf } from './OutcomeBar.tsx';
import type { Answer } from './solver.ts';

const outcomeProps = ({ ruleset, odds, fights }: Answer) => ({
  ruleset,
  outcomes: odds.outcomes,
  fight: fights.at(-1),
  sampled: odds.method === 'sampled',
});

/** "Good odds", and the rest of the sentence. */
function partsOf(verdict: string): [string, string] {
  const cut = Math.max(0, verdict.indexOf(' for '));
  return [verdict.slice(0, cut), verdict.slice(cut)];
}

export function Verdict({ answer, onDefine }: { answer: Answer; onDefine: (trait: NotApplied) => void }) {
  const { odds } = answer;
  const [lean, rest] = partsOf(odds.verdict);
  const tips = [...(odds.reaction ? [`The best reaction is: ${titleOf(odds.reaction)}.`] : []), ...odds.advice];
  return (
    <>
      <p className="verdict-words" aria-live="polite" aria-atomic="true" data-testid="verdict">
        <strong>{lean}</strong>
        {rest}
      </p>
      <OutcomeBar {...outcomeProps(answer)} />
      <OutcomeKey {...outcomeProps(answer)} intervals={odds.intervals} />
      <Unapplied traits={odds['not-applied']} onDefine={onDefine} />
      {tips.length > 0 && (
        <ul className="tips" aria-label="Advice">
          {tips.map((tip) => (
            <li key={tip}>
              <Cited game={odds.game} text={tip} />
            </li>
          ))}
        </ul>
      )}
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
        <strong>{partsOf(answer.odds.verdict)[0]}</strong> {hope?.shown} {hope?.phrase}
      </p>
      <OutcomeBar slim {...outcomeProps(answer)} />
    </div>
  );
}

const FEW = 2;

function Unapplied({ traits, onDefine }: { traits: readonly NotApplied[]; onDefine: (trait: NotApplied) => void }) {
  if (traits.length === 0) return undefined;
  const unique = traits.filter((each, index) => traits.findIndex(({ trait }) => trait === each.trait) === index);
  const buttons = (some: readonly NotApplied[]) => (
    <div className="row">
      {some.map((each) => (
        <Button key={each.trait} icon="edit" onClick={() => onDefine(each)}>
          Define {each.trait}
        </Button>
      ))}
    </div>
  );
  const slips = unique.filter(({ nearest }) => nearest);
  const shown = unique.length > 2 * FEW ? FEW + 1 : unique.length;
  return (
    <Notice kind="warning" title={`${plural(unique.length, 'trait')} not applied`}>
      {buttons(unique.slice(0, shown))}
      {unique.length > shown && <Fold title={`And ${unique.length - shown} more`}>{buttons(unique.slice(shown))}</Fold>}
      {slips.map(({ trait, nearest }) => (
        <p className="small" key={trait}>
          Is {trait} a slip for {nearest}?
        </p>
      ))}
    </Notice>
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
