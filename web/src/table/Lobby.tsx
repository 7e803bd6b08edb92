import { gameNamed, type Scenario } from 'affray';
import { memo, useEffect, useState } from 'react';
import { catalogue } from 'virtual:catalogue';
import { examples } from 'virtual:examples';
import { extentOf, layoutOf, listed, MOST_SAVE_BYTES } from '#ui';
import { Button, FileButton } from '../controls/Button.tsx';
import { KeptList } from '../controls/KeptList.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { toast } from '../controls/toast.tsx';
import { HostedGames } from '../hosted/HostedGames.tsx';
import { gameName } from '../question/games.tsx';
import { navigateAfter } from '../shell/route.ts';
import { discard, get, saving, useStored } from '../store/database.ts';
import { arrive } from './arriving.ts';
import { Snapshot } from './board/Snapshot.tsx';
import { beginLesson } from './lesson.ts';
import { hrefOfRecord, isTable, keep, type TableRecord } from './records.ts';
import { draftFrom, emptyTable } from './set-up/draft.ts';
import { unitsOn } from './set-up/drawing-up.ts';
import { StartSheet } from './StartSheet.tsx';

const Cover = memo(function Cover({ scenario }: { scenario: Scenario }) {
  const [layout, units] = [layoutOf(gameNamed(scenario.game), scenario), unitsOn(scenario)];
  return <Snapshot layout={layout} units={units} view={extentOf(layout, units)} />;
});

function Examples({ kind, onPick }: { kind: 'battle' | 'fight'; onPick: (scenario: Scenario) => void }) {
  const [loaded, setLoaded] = useState<readonly Scenario[]>([]);
  useEffect(() => {
    const rank = (game: string) => catalogue.findIndex(({ id }) => id === game);
    const wanted = examples
      .filter((each) => each.onTable && each.kind === kind)
      .toSorted((a, b) => rank(a.game) - rank(b.game));
    Promise.all(wanted.map((each) => each.load())).then(setLoaded, () => toast('The examples could not be loaded.'));
  }, [kind]);
  return (
    <ul className="table-cards">
      {loaded.map((scenario, index) => (
        <li key={index}>
          <button type="button" className="card table-card" onClick={() => onPick(scenario)}>
            <Cover scenario={scenario} />
            <b>{scenario.title}</b>
            <span className="muted small">{gameName(scenario.game)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function playersOf({ extra: { draft, seating } }: TableRecord): string[] {
  const bots = Object.keys(seating?.bots ?? {});
  return draft ? [] : [bots.length > 0 ? `the bot plays ${listed(bots)}` : 'between people'];
}

function Kept({ records }: { records: readonly TableRecord[] }) {
  const items = records.map((record) => ({
    ...record,
    about: [gameName(record.game), ...playersOf(record)].join(' · '),
    note: record.extra.draft ? 'Being set up' : (record.extra.progress ?? 'Just begun'),
    href: hrefOfRecord(record),
    onDelete: () => saving(discard('games', record, record.title)),
  }));
  return (
    <section className="card">
      <h2>Your tables</h2>
      <KeptList items={items} />
    </section>
  );
}

/** Where a table is chosen: one that was kept, an example, an empty one, or a file. */
export function Lobby() {
  const records = useStored('games')?.filter(isTable);
  const [picked, setPicked] = useState<Scenario | 'empty'>();
  const [trouble, setTrouble] = useState<unknown>();
  const attempt = (work: () => Promise<string>) =>
    void navigateAfter(work()).catch((error: unknown) => (setPicked(undefined), setTrouble(error)));
  const setUp = (draft: Scenario) => keep(draft, '', { draft });
  const open = async (file: File) => {
    if (file.size > MOST_SAVE_BYTES)
      throw new Error(`${file.name} is too large: the limit is 50 MB for a saved game, and 5 MB for a scenario.`);
    return arrive(new Uint8Array(await file.arrayBuffer()), file.name);
  };
  return (
    <div className="table-lobby">
      <div className="page">
        <div className="row">
          <h1 className="grow">Table</h1>
          <Button icon="plus" onClick={() => setPicked('empty')}>
            Empty table
          </Button>
          <FileButton onFiles={([file]) => attempt(() => open(file!))}>Open a file</FileButton>
        </div>
        <div className="row">
          <p className="muted">
            Pick a battle, against the bot or a friend. You drag the models; the table measures, referees and shows the
            odds.
          </p>
          <Button kind={records?.length === 0 ? 'primary' : undefined} icon="play" onClick={() => attempt(beginLesson)}>
            New here? Learn a charge in a minute
          </Button>
        </div>
        {trouble !== undefined && <Trouble error={trouble} title="That could not be opened" />}
        <HostedGames />
        {records && records.length > 0 && <Kept records={records} />}
        <h2>Battles</h2>
        <Examples kind="battle" onPick={setPicked} />
        <h2>Single fights</h2>
        <Examples kind="fight" onPick={setPicked} />
      </div>
      {picked === 'empty' ? (
        <Sheet title="An empty table for…" onClose={() => setPicked(undefined)}>
          <div className="stack">
            {catalogue.map(
              ({ id, name, map }) =>
                map !== 'none' && (
                  <Button
                    key={id}
                    onClick={() => attempt(async () => setUp(emptyTable(id, map, await get('house-rules', id))))}
                  >
                    {name}
                  </Button>
                ),
            )}
          </div>
        </Sheet>
      ) : (
        picked && (
          <StartSheet scenario={picked} onClose={() => setPicked(undefined)}>
            <Button icon="edit" onClick={() => attempt(() => setUp(draftFrom(picked)))}>
              Change the set-up
            </Button>
          </StartSheet>
        )
      )}
    </div>
  );
}
