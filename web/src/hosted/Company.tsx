import { useEffect, useState } from 'react';
import { colourOf, hasBegun, listed, type Move } from '#ui';
import { Button } from '../controls/Button.tsx';
import { messageOf, Notice } from '../controls/Notice.tsx';
import { toast } from '../controls/toast.tsx';
import { redirect, route, withParams } from '../shell/route.ts';
import { capital } from '../table/words.ts';
import { InvitationSheet } from './InvitationSheet.tsx';
import type { Place } from './place.ts';

/** What one player has asked, for the others to agree to. */
function Consent({ place: { game, seat, sending, send } }: { place: Place }) {
  const { side, text, agreed } = game.proposal!;
  const awaited = game.seats.flatMap((each) => (agreed.includes(each.side) ? [] : each.side));
  const isOurs = side === seat?.side;
  const button = (label: string, move: Move, kind?: 'primary') => (
    <Button
      kind={kind}
      disabled={sending}
      onClick={() => void send(move).catch((error: unknown) => toast(messageOf(error)))}
    >
      {label}
    </Button>
  );
  return (
    <Notice kind="warning" news={text}>
      <p>
        {isOurs ? 'You ask' : `${capital(side)} asks`} to {text}.
      </p>
      <div className="row">
        {seat && awaited.includes(seat.side) ? (
          <>
            {button('Agree', { do: 'agree' }, 'primary')}
            {button('Decline', { do: 'decline' })}
          </>
        ) : (
          <span className="grow muted">Waiting for {listed(awaited.map(capital))} to agree.</span>
        )}
        {isOurs && button('Withdraw', { do: 'decline' })}
      </div>
    </Notice>
  );
}

/** Who is at a hosted game, and anything that they ask of each other. */
export function Company({ place }: { place: Place }) {
  const { game, seat, presence, sending } = place;
  const [inviting, setInviting] = useState(() => route.value.params.has('invite'));
  useEffect(() => {
    if (inviting) redirect(route.value, withParams(route.value, { invite: undefined }));
  }, []);
  const free = presence?.invitations.filter(({ side }) => side !== undefined).map(({ side }) => side) ?? [];
  // The sheet has done its job once the last seat is taken.
  const [vacancies, setVacancies] = useState(free.length);
  if (presence && free.length !== vacancies) {
    setVacancies(free.length);
    if (free.length === 0) setInviting(false);
  }
  const sides = game.seats.map(({ side }) => side);
  const stateOf = (side: string) =>
    free.includes(side) ? 'has not joined' : presence?.sides.includes(side) ? 'is connected' : 'is not connected';
  return (
    <section className="stack hosted-company" aria-label="Players">
      <div className="row apart">
        <ul className="row small" aria-live="polite">
          {!seat && <li>You are watching</li>}
          {game.seats.map(({ side, ready }) => (
            <li key={side} data-colour={colourOf(sides, side)} data-away={!presence?.sides.includes(side) || undefined}>
              <i className="table-dot" />{' '}
              {side === seat?.side ? (
                <b>You are {capital(side)}</b>
              ) : (
                `${capital(side)} ${presence ? stateOf(side) : ''}`
              )}
              {ready && !hasBegun(game.seats) && ', and ready'}
            </li>
          ))}
          {presence && presence.watchers > 0 && <li className="muted">{presence.watchers} watching</li>}
        </ul>
        {seat && (
          <Button kind={free.length > 0 ? 'primary' : 'quiet'} onClick={() => setInviting(true)}>
            Invite
          </Button>
        )}
      </div>
      <div className="stack" aria-live="polite">
        {!presence && (
          <Notice kind="warning" news>
            The host cannot be reached. Trying again…{sending && ' Your move will be sent as soon as it can be.'}
          </Notice>
        )}
        {game.proposal && <Consent place={place} />}
      </div>
      {inviting && seat && <InvitationSheet place={place} onClose={() => setInviting(false)} />}
    </section>
  );
}
