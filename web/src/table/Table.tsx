import './table.css';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { hrefOf, navigateAfter, redirect, useRoute } from '../shell/route.ts';
import { remember } from '../store/remembered.ts';
import { type Opened, useEditing } from '../store/useEditing.ts';
import { arrive } from './arriving.ts';
import { Lobby } from './Lobby.tsx';
import { StoredPlay } from './play/Play.tsx';
import { PEOPLE, tableIn } from './records.ts';
import { SetUp } from './set-up/SetUp.tsx';
import { referee } from './threads.ts';

const Hosted = lazy(() => import('../hosted/Hosted.tsx'));

async function screenFor({ record: stored, save }: Opened<'games'>): Promise<ReactNode> {
  const record = tableIn(stored);
  const { draft, seating = PEOPLE } = record.extra;
  // Undo at the set-up must not reach back past another tab's changes, so those start it afresh.
  if (draft) return <SetUp key={record.revision} record={record} first={draft} save={save} />;
  return <StoredPlay record={record} save={save} opened={await referee.run('open', record.save, seating)} />;
}

const LOADING = <p className="loading">Laying out the table…</p>;

function Unopened({ error }: { error: unknown }) {
  return (
    <div className="page narrow">
      <h1>This table cannot be opened</h1>
      <Trouble error={error} />
      <a href={hrefOf('table')}>See all tables</a>
    </div>
  );
}

function Arriving({ link }: { link: string }) {
  const [error, setError] = useState<unknown>();
  useEffect(() => void navigateAfter(arrive(link), { replace: true }).catch(setError), []);
  return error === undefined ? LOADING : <Unopened error={error} />;
}

function StoredTable({ id }: { id: string }) {
  const { opened, error, unsaved } = useEditing('games', id);
  const [screen, setScreen] = useState<ReactNode>(LOADING);
  useEffect(() => {
    let wanted = true;
    const show = (next: ReactNode) => wanted && setScreen(next);
    if (opened) screenFor(opened).then(show, (reason: unknown) => show(<Unopened error={reason} />));
    return () => void (wanted = false);
  }, [opened]);
  if (error !== undefined) return <Unopened error={error} />;
  return (
    <>
      {unsaved && <Notice kind="error">Not saved. {unsaved} Before you leave, save this table to a file.</Notice>}
      {screen}
    </>
  );
}

export default function Table() {
  const route = useRoute();
  const { path, params } = route;
  const [id, link, code] = [path[1], params.get('q'), params.get('code')];
  // The QR code that a host prints leads here.
  useEffect(() => {
    if (!code) return;
    remember('host-code', code);
    redirect(route, hrefOf('table'));
  }, [code]);
  if (path[0] === 'hosted') return <Hosted />;
  if (link) return <Arriving key={link} link={link} />;
  return id ? <StoredTable key={id} id={id} /> : <Lobby />;
}
