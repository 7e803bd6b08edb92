import './referee.css';
import { useEffect } from 'react';
import { passagesOf, Refusal } from '#ui';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { BrokenLink } from '../question/BrokenLink.tsx';
import { lastGame } from '../question/games.tsx';
import { contentsOf, latestLink } from '../question/links.ts';
import { useLink } from '../question/WithQuestion.tsx';
import { hrefOf } from '../shell/route.ts';
import { recall } from '../store/remembered.ts';
import { useJob } from '../work/useJob.ts';
import { Fight } from './Fight.tsx';
import { Log } from './Log.tsx';
import { referee } from './threads.ts';
import { replaceLink } from './useActs.ts';

/** A fight that was left half fought, or else the question last asked. */
async function usualFight(): Promise<string> {
  const left = recall('fight');
  const view = left ? await referee.run('view', left).catch(() => undefined) : undefined;
  return view?.begun && view.waiting.kind !== 'over' ? view.link : latestLink(lastGame());
}

/** A link that cannot be played may still hold a fight's story. */
function Unplayable({ link, error }: { link: string; error: unknown }) {
  const { value: record, busy } = useJob(referee, 'record', [link]);
  if (busy) return <p className="loading">Loading…</p>;
  if (!record) return <BrokenLink error={error} />;
  const telling = { game: record.game, tape: [], roleOfUnit: () => '', onCorrect: () => undefined };
  return (
    <div className="page narrow">
      <h1>A fight from its log</h1>
      <Notice kind="warning">{record.notice}</Notice>
      <Log passages={passagesOf(record.log)} telling={telling} over />
    </div>
  );
}

export default function Referee() {
  const link = useLink(usualFight);
  const { value: view, error, busy } = useJob(referee, 'view', link === undefined ? undefined : [link]);
  useEffect(() => {
    // A question has become a game, with its seed, and a reload must find the same one.
    if (link && view && !busy) replaceLink(link, view.link);
  }, [view, busy]);
  if (link && !busy && error instanceof Refusal) {
    return (
      <div className="page narrow">
        <h1>This fight cannot start</h1>
        <Trouble error={error} game={contentsOf(link).game} />
        <p>
          <a href={hrefOf('odds', [], { q: link })}>Change it on the Odds screen.</a>
        </p>
      </div>
    );
  }
  if (link && !busy && error !== undefined) return <Unplayable key={link} link={link} error={error} />;
  return view ? <Fight view={view} /> : <p className="loading">Loading…</p>;
}
