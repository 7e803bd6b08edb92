import type { ReactNode } from 'react';
import { unitsInvolved, warningsAbout } from '#ui';
import { Button } from '../controls/Button.tsx';
import { messageOf, Notice, Trouble, Warnings } from '../controls/Notice.tsx';
import { Cited } from '../controls/RuleLink.tsx';
import { download, shareLink } from '../controls/sharing.ts';
import { toast } from '../controls/toast.tsx';
import { Fold } from '../forms/Fold.tsx';
import type { Question } from '../question/edits.ts';
import { Watch } from './Fights.tsx';
import { assistant, type Run } from './useStudy.ts';

function statusOf({ state, progress, rows = [], notes }: Run): string {
  if (state === 'done') return notes?.method ?? '';
  const { count = 1, secondsLeft = 0 } = progress ?? {};
  const done = count > 1 && `${rows.length.toLocaleString('en')} of ${count.toLocaleString('en')} points`;
  if (state === 'cancelled') return done ? `Cancelled after ${done}.` : 'Cancelled.';
  return `${done || 'Working it out'}${secondsLeft >= 2 ? `, about ${Math.round(secondsLeft)} seconds left` : '…'}`;
}

interface FindingsProps {
  readonly question: Question;
  readonly run: Run;
  /** What to call the CSV file. */
  readonly file: string;
  readonly children: ReactNode;
}

/** The card that a study's results go in, with its progress, its exports and what must be said beside them. */
export function Findings({ question: { ruleset, scenario }, run, file, children }: FindingsProps) {
  const game = ruleset.id;
  const { study, state, rows = [], progress, notes, unending, error } = run;
  const saveCsv = () =>
    assistant.run('csv', study, rows).then(
      (text) => download(file, text, 'text/csv'),
      (failure: unknown) => toast(messageOf(failure)),
    );
  return (
    <section className="card stack findings" aria-label="Findings" aria-busy={state === 'running'}>
      <div className="row apart">
        <div className="field grow">
          <p className="muted small" role="status" aria-live={state === 'running' ? 'off' : 'polite'}>
            {statusOf(run)}
          </p>
          {state === 'running' && (
            <progress aria-label="Progress" value={progress?.done || undefined} max={progress?.count} />
          )}
        </div>
        {state === 'running' && <Button onClick={run.cancel}>Cancel</Button>}
        {state === 'cancelled' && <Button icon="play" label="Go on" onClick={run.goOn} />}
        {state !== 'running' && rows.length > 0 && (
          <>
            <Button icon="download" onClick={() => void saveCsv()}>
              CSV
            </Button>
            <Button icon="link" label="Copy a link to these findings" onClick={() => void shareLink()} />
          </>
        )}
      </div>
      <Warnings warnings={warningsAbout(unitsInvolved(scenario))} />
      {error !== undefined && <Trouble live error={error} game={game} title="This cannot be run" />}
      {children}
      {notes?.warnings.map((warning) => (
        <Notice kind="warning" key={warning}>
          <p>
            <Cited game={game} text={warning} />
          </p>
        </Notice>
      ))}
      {notes?.unending.map((line) => (
        <Notice key={line}>
          <div className="row apart">
            <p>{line}</p>
            {unending && (
              <Watch study={study} {...unending}>
                Watch one
              </Watch>
            )}
          </div>
        </Notice>
      ))}
      {notes && (
        <Fold title="What was assumed">
          <ul className="tips">
            {notes.basis.map((line) => (
              <li key={line}>
                <Cited game={game} text={line} />
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </section>
  );
}
