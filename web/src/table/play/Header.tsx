import { type Scene, writeYaml } from '#ui';
import { useState } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Switch } from '../../controls/inputs.tsx';
import { messageOf } from '../../controls/Notice.tsx';
import { download, shareLink } from '../../controls/sharing.ts';
import { Sheet } from '../../controls/Sheet.tsx';
import { toast } from '../../controls/toast.tsx';
import { hrefOf } from '../../shell/route.ts';
import { colourOf } from '../board/plane.ts';
import { Swatch } from '../board/Terrain.tsx';
import type { TableRecord } from '../records.ts';
import { Seats } from '../Seats.tsx';
import { referee, type Table } from './useSitting.ts';
import { capital } from './words.ts';

export function BackLink() {
  return (
    <a className="button quiet bare" href={hrefOf('table')} aria-label="All tables" title="All tables">
      <Icon name="back" />
    </a>
  );
}

function Asks({ table: { layout, seating, update, seat } }: { table: Table }) {
  return layout.sides
    .filter((side) => !Object.hasOwn(seating.bots, side) && update.choices.length > 0)
    .map((side) => (
      <fieldset key={side}>
        <legend className="eyebrow">Ask {side} about these; a policy settles the rest</legend>
        {update.choices.map(({ name, label, routine }) => (
          <Switch
            key={name}
            label={label}
            value={seating.asks[`${side}:${name}`] ?? !routine}
            onChange={(asked) => seat({ ...seating, asks: { ...seating.asks, [`${side}:${name}`]: asked } })}
          />
        ))}
      </fieldset>
    ));
}

const reporting = (work: Promise<unknown>) => work.catch((error: unknown) => toast(messageOf(error)));

function Menu({ table, title, onClose }: { table: Table; title: string; onClose: () => void }) {
  const { layout, seating, update } = table;
  const kinds = [...new Map(layout.terrain.map((piece) => [`${piece.kind} ${piece.look}`, piece])).values()];
  const link = async () => {
    const packed = (await referee.run('link', location.href)).split('#')[1];
    onClose();
    await shareLink(hrefOf('table', [], { q: packed }));
  };
  const position = async () => download(`${title}.yaml`, writeYaml(await referee.run('position')), 'application/yaml');
  return (
    <Sheet title="This game" onClose={onClose}>
      <div className="row">
        <Button icon="link" onClick={() => void reporting(link())}>
          Copy link
        </Button>
        <Button icon="download" onClick={() => download(`${title}.json`, update.save, 'application/json')}>
          Save to a file
        </Button>
        <Button icon="download" onClick={() => void reporting(position())}>
          Export the position
        </Button>
      </div>
      <Seats sides={layout.sides} seating={seating} onChange={table.seat} />
      <Asks table={table} />
      {kinds.length > 0 && (
        <ul className="stack" aria-label="Terrain">
          {kinds.map(({ kind, look, help }) => (
            <li key={`${kind} ${look}`} className="row apart">
              <Swatch look={look} />
              <span className="grow small">
                <b>{capital(kind)}.</b> {help}
              </span>
            </li>
          ))}
        </ul>
      )}
    </Sheet>
  );
}

export function Header({
  table,
  scene,
  record,
  onUndo,
}: {
  table: Table;
  scene: Scene;
  record: TableRecord;
  onUndo: () => void;
}) {
  const { layout, update } = table;
  const [open, setOpen] = useState(false);
  const stockOf = (side: string) => scene.stocks[side]!;
  return (
    <div className="table-bar">
      <BackLink />
      <div className="table-title">
        <h1>{layout.title}</h1>
        <ul className="table-score">
          <li>
            Turn {Math.min(scene.turn, layout.turns)} of {layout.turns}
          </li>
          {layout.sides.map((side) => (
            <li key={side} data-colour={colourOf(layout.sides, side)}>
              <i className="table-dot" />
              {capital(side)} {scene.points && <b title="Points">{scene.points[side]}</b>}
              {stockOf(side).length > 0 && <small> · {stockOf(side).join(', ')}</small>}
            </li>
          ))}
        </ul>
      </div>
      <Button kind="quiet" icon="undo" label="Undo" disabled={!update.canUndo} onClick={onUndo} />
      <Button kind="quiet" icon="sliders" label="Players, dice and sharing" onClick={() => setOpen(true)} />
      {open && <Menu table={table} title={record.title} onClose={() => setOpen(false)} />}
    </div>
  );
}
