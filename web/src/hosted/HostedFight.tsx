import { useMemo, useState } from 'react';
import { type Move, packLink } from '#ui';
import { Switch } from '../controls/inputs.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { Fight } from '../referee/Fight.tsx';
import type { Act } from '../referee/referee.thread.ts';
import { bookmaker, referee } from '../referee/threads.ts';
import { useJob } from '../work/useJob.ts';
import { Company } from './Company.tsx';
import type { Place } from './place.ts';
import { Prospects } from './Prospects.tsx';

/** The odds after each answer to the choice that is waiting. */
function AfterEach({ link, sides }: { link: string; sides: readonly string[] }) {
  const { value: forecast, busy } = useJob(bookmaker, 'choice', [link]);
  if (busy || !forecast || forecast.prospects.length < 2) return undefined;
  return <Prospects label="Odds of each choice" forecast={forecast} sides={sides} />;
}

/** The Referee's screen, for a fight that a host referees. */
export function HostedFight({ place }: { place: Place }) {
  const { game, seat, elsewhere, sending, send } = place;
  const link = useMemo(() => packLink(JSON.parse(game.save)), [game.save]);
  const { value: view, error, busy } = useJob(referee, 'view', [link]);
  const [refused, setRefused] = useState<{ revision: number; error: unknown }>();
  if (!view) return error === undefined ? <p className="loading">Loading…</p> : <Trouble error={error} />;

  const prefer = (byHand: boolean): Move => ({ do: 'prefer', byHand, asks: seat?.asks ?? {} });
  const moveFor = (act: Act): Move => {
    if (act.do === 'roll') return act.thrown ? { do: 'type-dice', thrown: act.thrown } : { do: 'roll' };
    if (act.do === 'choose') return { do: 'answer', answer: act.answer };
    return act.do === 'finish' ? prefer(false) : act;
  };
  const make = (move: Move) => {
    // A second tap must not answer the next question too.
    if (!sending && !busy)
      send(move).catch((reason: unknown) => setRefused({ revision: game.revision, error: reason }));
  };
  const { waiting } = view;
  const hosted = {
    elsewhere,
    isWatching: !seat,
    attempt: (act: Act) => send(moveFor(act)),
    perform: (act: Act) => make(moveFor(act)),
    refusal: refused?.revision === game.revision ? refused.error : undefined,
    above: <Company place={place} />,
    below: (
      <>
        {waiting.kind === 'choice' && <AfterEach link={view.link} sides={game.seats.map(({ side }) => side)} />}
        {seat && waiting.kind !== 'over' && (
          <Switch label="Wait for me at each of my rolls" value={seat.byHand} onChange={(on) => make(prefer(on))} />
        )}
      </>
    ),
  };
  return <Fight view={view} hosted={hosted} />;
}
