import type { Ruleset } from 'affray';
import { catalogue } from 'virtual:catalogue';
import { loadGame } from '#ui';
import { Icon } from '../controls/Icon.tsx';
import { recall } from '../store/remembered.ts';

const loading = new Map<string, Promise<Ruleset>>();

/** The same promise each time, as React's `use` needs. */
export function gameOnce(game: string): Promise<Ruleset> {
  if (!loading.has(game)) loading.set(game, loadGame(game));
  return loading.get(game)!;
}

export const lastGame = (): string => (catalogue.find(({ id }) => id === recall('game')) ?? catalogue[0]!).id;

export const gameName = (game: string): string => catalogue.find(({ id }) => id === game)?.name ?? game;

/** The game whose rules are all options. */
const BUILD_YOUR_OWN = 'custom';

const OFFERS = catalogue.map(({ id, name, edition, die }) =>
  id === BUILD_YOUR_OWN
    ? { id, name, note: 'Any die, and rolls of your choosing', label: 'My game isn’t here' }
    : { id, name, note: `${edition} · ${die}`, label: `${name} · ${edition} · ${die}` },
);

/** The phone's own list, under a face that has room for the edition and the die. */
export function GamePicker({ game, onChange }: { game: string; onChange: (game: string) => void }) {
  const picked = OFFERS.find(({ id }) => id === game);
  return (
    <div className="button game-picker">
      <span className="grow" aria-hidden="true">
        {picked?.name} <span className="kit">{picked?.note}</span>
      </span>
      <Icon name="down" />
      <select className="overlaid" aria-label="Game" value={game} onChange={({ target }) => onChange(target.value)}>
        {OFFERS.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
