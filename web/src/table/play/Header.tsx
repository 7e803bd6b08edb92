import { useState } from 'react';
import { colourOf, type Scene } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { BackLink } from '../BackLink.tsx';
import { capital, turnOf } from '../words.ts';
import { Menu } from './Menu.tsx';
import type { Table } from './useTableGame.ts';

export function Header({ table, scene, title }: { table: Table; scene: Scene; title: string }) {
  const { layout, update } = table;
  const [open, setOpen] = useState(false);
  const stockOf = (side: string) => scene.stocks[side]!;
  return (
    <div className="table-bar">
      <BackLink />
      <div className="table-title">
        <h1>{layout.title}</h1>
        <ul className="table-score">
          <li>{turnOf(layout, scene)}</li>
          {layout.sides.map((side) => (
            <li key={side} data-colour={colourOf(layout.sides, side)}>
              <i className="table-dot" />
              {capital(side)}
              {Object.hasOwn(table.seating.bots, side) && ' (bot)'}{' '}
              {scene.points && <b title="Points">{scene.points[side]}</b>}
              {stockOf(side).length > 0 && <small> · {stockOf(side).join(', ')}</small>}
            </li>
          ))}
        </ul>
      </div>
      <Button
        kind="quiet"
        icon="undo"
        label="Undo"
        data-repeats
        disabled={!update.canUndo}
        onClick={() => void table.send('undo')}
      />
      <Button kind="quiet" icon="sliders" label="Players, dice and sharing" onClick={() => setOpen(true)} />
      {open && <Menu table={table} title={title} onClose={() => setOpen(false)} />}
    </div>
  );
}
