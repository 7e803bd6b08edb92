import './referee.css';
import { lazy, useEffect, useRef } from 'react';
import { passagesOf, Refusal } from '#ui';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { BrokenLink } from '../question/BrokenLink.tsx';
import { contentsOf } from '../question/links.ts';
import { useLink } from '../question/WithQuestion.tsx';
import { hrefOf, useRoute } from '../shell/route.ts';
import { remember } from '../store/remembered.ts';
import { useJob } from '../work/useJob.ts';
import { Fight } from './Fight.tsx';
import { replaceLink, usualFight } from './fights.ts';
import { Log } from './Log.tsx';
import { referee } from './threads.ts';

const Hosted = lazy(() => import('../hosted/Hosted.tsx'));

/** A link that cannot be played may still hold a fight's story. */
function Unplayable({ link, error }: { link: string; error: unknown }) {
  const { value: record, busy } = useJob(referee, 'record', [link]);
  if (busy) return <p className="loading">Loading…</p>;
  if (!record) return <BrokenLink error={error} />;
  const telling = { game: record.game, tape: [], roleOfUnit: () => '', onCorrect: undefined };
  return (
    <div className="page narrow">
      <h1>A fight from its log</h1>
      <Notice kind="warning">{record.notice}</Notice>
      <Log passages={passagesOf(record.log)} telling={telling} over />
    </div>
  );
}

function OwnFight() {
  // From another screen, its tab leads back to the same fight. From this one, it leads on.
  const returning = useRef(true);
  const link = useLink(() => usualFight(returning.current));
  if (link) returning.current = false;
  const { value: view, error, busy } = useJob(referee, 'view', link === undefined ? undefined : [link]);
  useEffect(() => {
    if (!link || !view || busy) return;
    remember('fight-shown', view.link);
    // A question has become a game, with its seed, and a reload must find the same one.
    replaceLink(link, view.link);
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

export default function Referee() {
  return useRoute().path[0] === 'hosted' ? <Hosted /> : <OwnFight />;
}
