import './table.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Trouble } from '../controls/Notice.tsx';
import { hrefOf, useRoute } from '../shell/route.ts';
import { arrive } from './arriving.ts';
import { Lobby } from './Lobby.tsx';
import { Play } from './play/Play.tsx';
import { PEOPLE, recordOf } from './records.ts';
import { SetUp } from './set-up/SetUp.tsx';
import { referee } from './threads.ts';

async function screenFor(id: string): Promise<ReactNode> {
  const record = await recordOf(id);
  const { draft, seating = PEOPLE } = record.extra;
  if (draft) return <SetUp record={record} first={draft} />;
  return <Play record={record} opened={await referee.run('open', record.save, seating)} />;
}

function Opening({ work }: { work: () => Promise<ReactNode> }) {
  const [screen, setScreen] = useState<ReactNode>();
  useEffect(() => {
    work().then(setScreen, (error: unknown) =>
      setScreen(
        <div className="page narrow">
          <h1>This table cannot be opened</h1>
          <Trouble error={error} />
          <a href={hrefOf('table')}>See all tables</a>
        </div>,
      ),
    );
  }, []);
  return screen ?? <p className="loading">Laying out the table…</p>;
}

export default function Table() {
  const { path, params } = useRoute();
  const [id, link] = [path[1], params.get('q')];
  if (link) return <Opening key={link} work={() => arrive(link, undefined, true).then(() => undefined)} />;
  return id ? <Opening key={id} work={() => screenFor(id)} /> : <Lobby />;
}
