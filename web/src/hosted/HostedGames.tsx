import { KeptList } from '../controls/KeptList.tsx';
import { gameName } from '../question/games.tsx';
import { discard, saving, useStored } from '../store/database.ts';
import { capital } from '../table/words.ts';
import { hrefOfTicket, isHosted } from './records.ts';

/** The way back to each hosted game that this device has been let into. */
export function HostedGames() {
  const records =
    useStored('games')
      ?.filter(isHosted)
      .filter(({ title }) => title) ?? [];
  const items = records.map((record) => ({
    ...record,
    about: gameName(record.game),
    note: record.extra.side ? `You play ${capital(record.extra.side)}` : 'You watch',
    href: hrefOfTicket(record.extra.ticket),
    onDelete: () => saving(discard('games', record, record.title)),
  }));
  if (items.length === 0) return undefined;
  return (
    <section className="card">
      <h2>Games on two devices</h2>
      <KeptList items={items} />
    </section>
  );
}
