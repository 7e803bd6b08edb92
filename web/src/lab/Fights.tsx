// The ways from a figure to a fight that can be watched and shared.
import type { ReactNode } from 'react';
import { type Draft, measureLabel, outcomeText, type PointOdds, type Replay } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { messageOf, Trouble } from '../controls/Notice.tsx';
import { shareLink } from '../controls/sharing.ts';
import { toast } from '../controls/toast.tsx';
import type { Question } from '../question/edits.ts';
import { hrefOf, navigateAfter } from '../shell/route.ts';
import { useJob } from '../work/useJob.ts';
import { assistant, type Run } from './useStudy.ts';

const replayOf = (link: string) => hrefOf('referee', [], { q: link });

interface WatchProps {
  readonly study: Run['study'];
  readonly row: number;
  readonly seed: number;
  readonly draft?: Draft;
  readonly children: ReactNode;
}

export function Watch({ study, row, seed, draft, children }: WatchProps) {
  const watch = () =>
    navigateAfter(assistant.run('link', study, row, seed, draft).then(replayOf)).catch((error: unknown) =>
      toast(messageOf(error)),
    );
  return <Button onClick={() => void watch()}>{children}</Button>;
}

const MOST_MEASURES = 5;

function measuresOf({ measures }: Replay, { scenario }: Question): string {
  return Object.entries(measures)
    .slice(0, MOST_MEASURES)
    .map(([name, value]) => `${measureLabel(name, scenario.fight)} ${String(value).replaceAll('-', ' ')}`)
    .join(' · ');
}

interface FightsProps {
  readonly question: Question;
  readonly study: Run['study'];
  readonly title: string;
  readonly odds: PointOdds;
  readonly most: number;
  readonly draft?: Draft;
}

/** The first few fights in which what was asked for happened. */
export function Fights({ question, study, title, odds: { when, trials }, most, draft }: FightsProps) {
  const { value: fights, busy, error } = useJob(assistant, 'fights', [study, { when, trials }, most, draft]);
  const none = trials
    ? 'None was seen. A finer precision plays more.'
    : when?.chance
      ? 'It is too rare to find.'
      : 'There is none.';
  return (
    <section className="stack fights" aria-label={title}>
      <h2>{title}</h2>
      {error !== undefined && <Trouble error={error} />}
      {(busy || fights?.length === 0) && <p className="muted">{busy ? 'Looking…' : none}</p>}
      <ul>
        {!busy &&
          fights?.map((fight) => (
            <li key={fight.seed} className="row apart">
              <p className="grow">
                <b>{outcomeText(question.ruleset, fight.outcome, question.scenario.fight).label}</b>{' '}
                <span className="kit">{measuresOf(fight, question)}</span>
              </p>
              <a className="button" href={replayOf(fight.link)}>
                <Icon name="play" />
                Watch
              </a>
              <Button
                icon="link"
                label="Copy a link to this fight"
                onClick={() => void shareLink(replayOf(fight.link))}
              />
            </li>
          ))}
      </ul>
    </section>
  );
}
