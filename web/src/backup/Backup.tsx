import { useEffect, useState } from 'react';
import { listed, plural } from '#ui';
import { Button, FileButton } from '../controls/Button.tsx';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { download } from '../controls/sharing.ts';
import { PlainHttp } from '../hosted/PlainHttp.tsx';
import { type Store, STORES } from '../store/records.ts';
import { readBackup, writeBackup } from './file.ts';
import { everything, restore, type Restored } from './restoring.ts';

const NOUNS: Record<Store, [one: string, many?: string]> = {
  armies: ['army', 'armies'],
  'house-rules': ['set of house rules', 'sets of house rules'],
  games: ['table'],
  fights: ['fight'],
  sweeps: ['sweep'],
};

const countsText = (countOf: (store: Store) => number | undefined) =>
  listed(STORES.flatMap((store) => (countOf(store) ? plural(countOf(store)!, ...NOUNS[store]) : [])));

interface Outcome extends Partial<Pick<Restored, 'differences'>> {
  readonly text: string;
  readonly error?: unknown;
}

async function backUp(): Promise<Outcome> {
  const backup = await everything();
  const name = `affray-backup-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, await writeBackup(backup), 'application/json');
  return { text: `${name} holds ${countsText((store) => backup.stores[store].length) || 'your settings'}.` };
}

async function restoreFrom(file: File): Promise<Outcome> {
  const { counts, differences } = await restore(await readBackup(file));
  const added = countsText((store) => counts[store]);
  return { text: added ? `Restored ${added}.` : 'No army, table or fight was missing.', differences };
}

export default function Backup() {
  const [{ text, error, differences = [] }, setOutcome] = useState<Outcome>({ text: '' });
  const [persistent, setPersistent] = useState<boolean>();
  useEffect(() => void Promise.resolve(navigator.storage?.persisted() ?? false).then(setPersistent), [text]);
  const attempt = (work: Promise<Outcome>, failed: string) => {
    setOutcome({ text: 'Working…' });
    work.then(setOutcome, (reason: unknown) => setOutcome({ text: failed, error: reason }));
  };
  return (
    <div className="page narrow">
      <h1>Backup</h1>
      <section className="card stack" aria-label="Back up or restore">
        <p>
          Your armies, house rules, tables, fights and drafts are kept in this browser alone. A backup has them all in
          one file. A game on two devices stays with its host: to take your seat elsewhere, use its Invite.
        </p>
        <div className="row">
          <Button kind="primary" icon="download" onClick={() => attempt(backUp(), 'No backup was made')}>
            Save a backup
          </Button>
          <FileButton onFiles={([file]) => attempt(restoreFrom(file!), 'Nothing was restored')}>Restore</FileButton>
        </div>
        <p className="help">Restoring adds to what is here, and takes nothing away.</p>
        {error !== undefined && <Trouble error={error} title={text} />}
        <div role="status" hidden={!text || error !== undefined}>
          <Notice>
            <p>{text}</p>
            {differences.map(({ text: words, href }, index) => (
              <p key={index}>{href ? <a href={href}>{words}</a> : words}</p>
            ))}
          </Notice>
        </div>
      </section>
      {persistent !== undefined && (
        <p className="muted small">
          {persistent
            ? 'This browser has agreed to keep your work until you clear it.'
            : 'This browser may clear your work when it is short of room, or if you stay away for long.'}
        </p>
      )}
      <PlainHttp />
    </div>
  );
}
