import { useEffect, useRef, useState } from 'react';
import { type Move, type Seating, seatingOf, type Thrown } from '#ui';
import { Trouble } from '../controls/Notice.tsx';
import { Play } from '../table/play/Play.tsx';
import type { Opened, Table } from '../table/play/useTableGame.ts';
import { referee } from '../table/threads.ts';
import { Company } from './Company.tsx';
import type { Place } from './place.ts';

function moveFor(name: Parameters<Table['send']>[0], given: unknown): Move {
  if (name === 'answer') return { do: 'answer', answer: given };
  if (name === 'roll') return given ? { do: 'type-dice', thrown: given as Thrown } : { do: 'roll' };
  return { do: name === 'undo' ? 'undo' : 'roll-on' };
}

/** One side's share of the table's settings. */
function preferring(side: string, { rollByHand, asks }: Seating): Move {
  const own = Object.entries(asks).filter(([key]) => key.slice(0, key.lastIndexOf(':')) === side);
  return {
    do: 'prefer',
    byHand: rollByHand,
    asks: Object.fromEntries(own.map(([key, asked]) => [key.slice(side.length + 1), asked])),
  };
}

type Shown = Opened & Pick<Table, 'version' | 'cause'> & { readonly terms: string };

/** The table, drawn from a copy of the game that follows the host's. Measuring and odds are done here, and moves there. */
export function HostedTable({ place }: { place: Place }) {
  const { game, seat, elsewhere, sending } = place;
  const seating = { ...seatingOf(game.seats), rollByHand: seat?.byHand ?? false, elsewhere };
  const terms = JSON.stringify(seating) + game.save;
  const [shown, setShown] = useState<Shown>();
  const [trouble, setTrouble] = useState<unknown>();
  const live = useRef({ isOpen: false, cause: undefined as Table['cause'] });
  useEffect(() => {
    // What the other player does is added to the marks on the table, and one's own move clears them.
    const { isOpen, cause = 'roll' } = live.current;
    live.current = { isOpen: true, cause: undefined };
    const news = isOpen
      ? referee.run('follow', game.save, seating).then((update) => ({ update }))
      : referee.run('open', game.save, seating);
    setTrouble(undefined);
    news.then(
      (opened) => setShown((last) => ({ ...last!, ...opened, terms, cause, version: last ? last.version + 1 : 0 })),
      setTrouble,
    );
  }, [terms]);
  if (!shown)
    return trouble === undefined ? <p className="loading">Laying out the table…</p> : <Trouble error={trouble} />;

  const busy = sending || shown.terms !== terms;
  const attempt = (move: Move) =>
    place.send(move).then(
      () => (setTrouble(undefined), true),
      (error: unknown) => (setTrouble(error), false),
    );
  const table: Table = {
    ...shown,
    update: seat ? shown.update : { ...shown.update, canUndo: false },
    botWaits: false,
    isUnseated: false,
    isLesson: false,
    isWatching: !seat,
    seating,
    busy,
    trouble,
    async send(name, ...[given]) {
      if (busy) return false;
      live.current.cause = name;
      return attempt(moveFor(name, given));
    },
    seat: (changed) => void (seat && attempt(preferring(seat.side, changed))),
    intervene: place.send,
  };
  return (
    <Play table={table} title={place.title}>
      <Company place={place} />
    </Play>
  );
}
