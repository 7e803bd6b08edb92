import './hosted.css';
import { gameFor, type Scenario } from 'affray';
import { useEffect, useMemo, useRef, useState } from 'react';
import { hasBegun, type HostedGame, titleOfFights } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/Notice.tsx';
import { toast } from '../controls/toast.tsx';
import { hrefOf, redirect, useRoute, withParams } from '../shell/route.ts';
import { useSignal } from '../shell/signal.ts';
import { saving } from '../store/database.ts';
import { BUILD, Connection, type Heard, newToken } from './connection.ts';
import { HostedFight } from './HostedFight.tsx';
import { HostedTable } from './HostedTable.tsx';
import { MusterFight } from './MusterFight.tsx';
import { MusterTable } from './MusterTable.tsx';
import type { Place } from './place.ts';
import { keepTicket, type Ticket, ticketFor } from './records.ts';

const CONNECTING = <p className="loading">Reaching the host… It must be running, and this device on its network.</p>;

function TurnedAway({ reason }: { reason: string }) {
  return (
    <div className="page narrow">
      <h1>This game cannot be joined</h1>
      <Notice kind="error">{reason}</Notice>
      <div className="row">
        <Button icon="again" onClick={() => location.reload()}>
          Reload
        </Button>
        <a href={hrefOf('table')}>See all tables</a>
      </div>
    </div>
  );
}

interface JoinedProps {
  readonly ticket: Ticket;
  readonly connection: Connection;
}

function Game({ ticket, connection, heard, game }: JoinedProps & { heard: Heard; game: HostedGame }) {
  const { side, presence, sending = false } = heard;
  const { scenario, mode } = useMemo(() => JSON.parse(game.save) as { scenario: Scenario; mode: string }, [game.save]);
  const ruleset = gameFor(scenario);
  const title = mode === 'fight' ? titleOfFights(ruleset, scenario.fight!) : (scenario.title ?? ruleset.name);
  const route = useRoute();
  const hideKey = () => route.params.has('key') && redirect(route, withParams(route, { key: undefined }));
  useEffect(() => saving(keepTicket(ticket, title, scenario.game, side).then(hideKey)), [title]);
  const first = useRef(game.revision);
  useEffect(() => {
    if (game.said && game.revision !== first.current) toast(game.said);
  }, [game.revision]);
  const place: Place = {
    ticket,
    game,
    scenario,
    title,
    seat: game.seats.find((seat) => seat.side === side),
    elsewhere: game.seats.flatMap((seat) => (seat.side === side ? [] : seat.side)),
    presence,
    sending,
    send: (move) => connection.send(move, game),
  };
  if (mode === 'fight') return hasBegun(game.seats) ? <HostedFight place={place} /> : <MusterFight place={place} />;
  return hasBegun(game.seats) ? <HostedTable place={place} /> : <MusterTable place={place} />;
}

function Joined(props: JoinedProps) {
  const heard = useSignal(props.connection.heard);
  if (heard.turnedAway) return <TurnedAway reason={heard.turnedAway} />;
  return heard.game ? <Game {...props} heard={heard} game={heard.game} /> : CONNECTING;
}

function Joining({ ticket }: { ticket: Ticket }) {
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    const { game, key, invitation } = ticket;
    const opened = new Connection({ type: 'join', build: BUILD, game, key, invitation });
    setConnection(opened);
    return () => opened.close();
  }, []);
  return connection ? <Joined ticket={ticket} connection={connection} /> : CONNECTING;
}

/** A game that a host referees. People share a page's address, so it holds this device's key only until that is stored. */
export default function Hosted() {
  const route = useRoute();
  const { screen, path, params } = route;
  const [game = '', key, invitation] = [path[1], params.get('key'), params.get('invitation') ?? undefined];
  const [ticket, setTicket] = useState<Ticket>();
  useEffect(() => {
    const fresh = { screen, game, invitation, key: key || newToken() };
    void ticketFor(fresh).then((kept) => {
      // A key in a link replaces a stored one only once the host has accepted it.
      const used = key ? fresh : (kept ?? fresh);
      redirect(route, withParams(route, { key: kept?.key === used.key ? undefined : used.key }));
      return setTicket(used);
    });
  }, [game, key, invitation]);
  return ticket?.game === game ? <Joining key={`${game} ${ticket.key}`} ticket={ticket} /> : CONNECTING;
}
