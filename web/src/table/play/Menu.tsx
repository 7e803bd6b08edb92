import { writeYaml } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Switch } from '../../controls/inputs.tsx';
import { messageOf } from '../../controls/Notice.tsx';
import { download, shareLink } from '../../controls/sharing.ts';
import { Sheet } from '../../controls/Sheet.tsx';
import { toast } from '../../controls/toast.tsx';
import { Fold } from '../../forms/Fold.tsx';
import { Invite } from '../../hosted/Invite.tsx';
import { hrefOf } from '../../shell/route.ts';
import { Swatch } from '../board/Swatch.tsx';
import { Seats } from '../Seats.tsx';
import { referee } from '../threads.ts';
import { capital } from '../words.ts';
import type { Table } from './useTableGame.ts';

function Asks({ table: { layout, seating, update, seat } }: { table: Table }) {
  return layout.sides
    .filter(
      (side) => !Object.hasOwn(seating.bots, side) && !seating.elsewhere?.includes(side) && update.choices.length > 0,
    )
    .map((side) => (
      <Fold key={side} title={`What ${side} is asked`} note="The rest is chosen for them">
        {update.choices.map(({ name, label, routine }) => (
          <Switch
            key={name}
            label={label}
            value={seating.asks[`${side}:${name}`] ?? !routine}
            onChange={(asked) => seat({ ...seating, asks: { ...seating.asks, [`${side}:${name}`]: asked } })}
          />
        ))}
      </Fold>
    ));
}

const reporting = (work: Promise<unknown>) => work.catch((error: unknown) => toast(messageOf(error)));

/** A game's settings, its ways out of the browser, and a key to its terrain. */
export function Menu({ table, title, onClose }: { table: Table; title: string; onClose: () => void }) {
  const { layout, seating, update } = table;
  const kinds = [...new Map(layout.terrain.map((piece) => [`${piece.kind} ${piece.look}`, piece])).values()];
  const link = async () => {
    const packed = await referee.run('link');
    onClose();
    await shareLink(hrefOf('table', [], { q: packed }));
  };
  const position = async () => download(`${title}.yaml`, writeYaml(await referee.run('position')), 'application/yaml');
  return (
    <Sheet title="This game" onClose={onClose}>
      <div className="row">
        {!seating.elsewhere && <Invite save={() => update.save} />}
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
      {!table.isWatching && (
        <Seats sides={seating.elsewhere ? [] : layout.sides} seating={seating} onChange={table.seat} />
      )}
      <div>
        <Asks table={table} />
        {kinds.length > 0 && (
          <Fold title="The terrain" startOpen>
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
          </Fold>
        )}
      </div>
    </Sheet>
  );
}
