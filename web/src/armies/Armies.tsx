import './armies.css';
import { lazy, Suspense, useState } from 'react';
import { plural } from '#ui';
import { Button } from '../controls/Button.tsx';
import { download } from '../controls/sharing.ts';
import { WayIn } from '../controls/WayIn.tsx';
import { BrokenLink } from '../question/BrokenLink.tsx';
import { GamePicker, gameName, lastGame } from '../question/games.tsx';
import { hrefOf, navigate, navigateAfter, useRoute } from '../shell/route.ts';
import { saving, useHouseRules, useStored } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';
import { remember } from '../store/remembered.ts';
import { useJob } from '../work/useJob.ts';
import { ArmyPage } from './ArmyPage.tsx';
import { HouseRulesSheet } from './HouseRulesSheet.tsx';
import { ImportButton, ImportStatus, needsOf, useImport } from './importing.tsx';
import { keepArmy, keepFile } from './keeping.ts';
import { reader } from './reader.ts';

const Rank = lazy(() => import('../rank/Rank.tsx'));

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const pageOf = ({ id }: StoredArmy) => hrefOf('armies', [id]);

const show = (kept: Promise<StoredArmy>, replace = false) => saving(navigateAfter(kept.then(pageOf), { replace }));

/** An army that came as a link. It is stored only when the user says so. */
function Offered({ link }: { link: string }) {
  const { value: army, error } = useJob(reader, 'linkedArmy', [link]);
  if (error !== undefined) return <BrokenLink error={error} />;
  if (!army) return <p className="loading">Loading…</p>;
  return (
    <div className="page narrow">
      <h1>{army.title ?? 'An army'}</h1>
      <p>
        This link holds {plural(army.units.length, 'unit')} for {gameName(army.game)}.
      </p>
      <p className="muted">{army.units.map(({ name }) => name).join(' · ')}</p>
      <div className="row">
        <Button kind="primary" onClick={() => show(keepFile(army, 'Shared army'), true)}>
          Add to my armies
        </Button>
      </div>
    </div>
  );
}

function Barracks({ armies }: { armies: readonly StoredArmy[] }) {
  const [game, setGame] = useState(lastGame);
  const [ruling, setRuling] = useState(false);
  // An army that lacks a file stays here, where the file can be added.
  const importing = useImport({ game }, (army) => needsOf(army) || navigate(pageOf(army)));
  const rules = useHouseRules(game);
  const changes =
    rules &&
    `${plural(Object.keys(rules.options).length, 'option')} changed · ${plural(rules.traits.length, 'trait')} of your own`;
  return (
    <div
      className="page narrow barracks"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        if (event.dataTransfer.files.length > 0) importing.start([...event.dataTransfer.files]);
      }}
    >
      <h1>Armies</h1>
      <section className="card stack" aria-label="Add an army">
        <GamePicker
          game={game}
          onChange={(id) => {
            remember('game', id);
            setGame(id);
          }}
        />
        <div className="row">
          <ImportButton importing={importing} kind="primary" />
          <Button icon="plus" onClick={() => show(keepArmy({ name: 'New army', game, units: [] }))}>
            New army
          </Button>
        </div>
        <ImportStatus importing={importing} />
        <p className="muted small">
          Import a BattleScribe or New Recruit roster, a catalogue with its game system, a spreadsheet or an Affray
          army. It stays on this device.
        </p>
        <div className="row">
          <Button
            kind="quiet"
            icon="download"
            className="flush"
            onClick={() => saving(reader.run('template', game).then((bytes) => download(`${game}.xlsx`, bytes, XLSX)))}
          >
            A spreadsheet to fill in
          </Button>
        </div>
        <p className="help">One row for each unit. A second weapon goes on the next row, with Name left empty.</p>
      </section>
      {armies.length === 0 && <p className="empty">No armies yet.</p>}
      <ul className="stack">
        {armies.map((army) => (
          <li key={army.id}>
            <WayIn
              title={army.name}
              note={`${gameName(army.game)} · ${plural(army.units.length, 'unit')}`}
              href={pageOf(army)}
            />
          </li>
        ))}
      </ul>
      <WayIn
        title={`House rules for ${gameName(game)}`}
        note={changes ?? 'Options, and traits of your own'}
        onClick={() => setRuling(true)}
      />
      <WayIn title="Backup" note="Everything on this device, in one file" href={hrefOf('backup')} />
      <Suspense>{ruling && <HouseRulesSheet game={game} onClose={() => setRuling(false)} />}</Suspense>
    </div>
  );
}

export default function Armies() {
  const { path, params } = useRoute();
  const armies = useStored('armies');
  const link = params.get('q');
  if (link) return <Offered link={link} />;
  if (!armies) return <p className="loading">Loading…</p>;
  const army = armies.find(({ id }) => id === path[0]);
  if (army && path[1] === 'rank') return <Rank army={army} armies={armies} />;
  return army ? <ArmyPage key={army.id} army={army} /> : <Barracks armies={armies} />;
}
