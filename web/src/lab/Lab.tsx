import './lab.css';
import { useEffect } from 'react';
import { Button } from '../controls/Button.tsx';
import { messageOf, Notice, Trouble } from '../controls/Notice.tsx';
import { Cited } from '../controls/RuleLink.tsx';
import { download, shareLink } from '../controls/sharing.ts';
import { toast } from '../controls/toast.tsx';
import { Fold } from '../forms/Fold.tsx';
import type { Question } from '../question/edits.ts';
import { WithQuestion } from '../question/WithQuestion.tsx';
import { recall, remember } from '../store/remembered.ts';
import { hrefOf, setParams, useRoute } from '../shell/route.ts';
import { AxisForm, type Varied } from './AxisForm.tsx';
import { Results } from './Results.tsx';
import { lab, type Sweeping, useSweep } from './useSweep.ts';
import { usualValues, usualVariable, type Variable, variablesOf } from './variables.ts';

const written = (varied: Varied | undefined) => varied && `${varied.variable.path}=${varied.values}`;

function variedIn(text: string | null, variables: readonly Variable[]): Varied | undefined {
  const variable = variables.find(({ path }) => text?.startsWith(`${path}=`));
  return variable && { variable, values: text!.slice(variable.path.length + 1) };
}

function statusOf({ state, progress, notes }: Sweeping): string {
  const done = progress && `${progress.done.toLocaleString('en')} of ${progress.count.toLocaleString('en')} points`;
  if (state === 'cancelled') return done ? `Cancelled after ${done}.` : 'Cancelled.';
  if (state === 'done') return notes?.method ?? '';
  const left = progress?.secondsLeft;
  return done ? `${done}${left && left >= 2 ? `, about ${Math.round(left)} seconds left` : ''}` : 'Starting…';
}

function Study({ question, link }: { question: Question; link: string }) {
  const { ruleset, scenario } = question;
  const { params } = useRoute();
  const variables = variablesOf(question);
  // An address that names nothing to vary takes up where the lab was left.
  const asked = params.has('x') ? params : new URLSearchParams(recall('lab'));
  const usual = usualVariable(variables)!;
  const x = variedIn(asked.get('x'), variables) ?? { variable: usual, values: usualValues(usual) };
  const others = variables.filter((variable) => variable !== x.variable);
  const y = variedIn(asked.get('y'), others);
  const varied = y ? [x, y] : [x];
  const vary = varied.map((each) => written(each)!);
  useEffect(() => {
    setParams({ x: vary[0], y: vary[1] }, { replace: true });
    remember('lab', String(new URLSearchParams({ x: vary[0]!, y: vary[1] ?? '' })));
  }, [vary.join(), params]);

  const title = scenario.fight.map((fight) => ruleset.question.title(fight)).join(', then ');
  const study = { scenarios: [{ name: title, scenario }], vary };
  const sweeping = useSweep(study);
  const { state, rows, axes, progress, notes, error } = sweeping;
  const change = (key: 'x' | 'y', before: Varied | undefined) => (after: Varied | undefined) =>
    setParams({ [key]: written(after) }, { replace: before?.variable === after?.variable });
  const saveCsv = () =>
    lab.run('csv', study, rows ?? []).then(
      (text) => download('sweep.csv', text, 'text/csv'),
      (failure: unknown) => toast(messageOf(failure)),
    );
  return (
    <div className="page lab">
      <div className="row apart page-title">
        <h1>{title}</h1>
        <a className="button" href={hrefOf('odds', [], { q: link })}>
          Change
        </a>
      </div>
      <div className="card stack">
        <AxisForm label="Vary" variables={variables} varied={x} onChange={change('x', x)} />
        <AxisForm label="Against" optional variables={others} varied={y} onChange={change('y', y)} />
      </div>
      <section className="card stack findings" aria-label="Findings" aria-busy={state === 'running'}>
        <div className="row apart">
          <div className="field grow">
            <p className="muted small" role="status" aria-live={state === 'running' ? 'off' : 'polite'}>
              {statusOf(sweeping)}
            </p>
            {state === 'running' && (
              <progress aria-label="Progress" value={progress?.done ?? 0} max={progress?.count ?? 1} />
            )}
          </div>
          {state === 'running' && <Button onClick={() => lab.cancel()}>Cancel</Button>}
          {state === 'cancelled' && <Button icon="again" label="Run again" onClick={sweeping.again} />}
          {state !== 'running' && rows && (
            <>
              <Button icon="download" onClick={() => void saveCsv()}>
                CSV
              </Button>
              <Button icon="link" label="Copy a link to this chart" onClick={() => void shareLink()} />
            </>
          )}
        </div>
        {error !== undefined && <Trouble error={error} game={ruleset.id} title="This cannot be run" />}
        {rows && axes && <Results question={question} varied={varied} rows={rows} axes={axes} />}
        {notes?.warnings.map((warning) => (
          <Notice kind="warning" key={warning}>
            <p>
              <Cited game={ruleset.id} text={warning} />
            </p>
          </Notice>
        ))}
        {notes && (
          <Fold title="What was assumed">
            <ul className="tips">
              {notes.basis.map((line) => (
                <li key={line}>
                  <Cited game={ruleset.id} text={line} />
                </li>
              ))}
            </ul>
          </Fold>
        )}
      </section>
    </div>
  );
}

export default function Lab() {
  return <WithQuestion>{(question, link) => <Study question={question} link={link} />}</WithQuestion>;
}
