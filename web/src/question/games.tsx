import type { Ruleset } from 'affray';
import { catalogue } from 'virtual:catalogue';
import { loadGame } from '#ui';
import { Icon } from '../controls/Icon.tsx';
import { recall } from '../store/remembered.ts';

const loading = new Map<string, Promise<Ruleset>>();

/** The same promise each time, as React's `use` needs. */
export function gameOnce(game: string, system?: unknown): Promise<Ruleset> {
  const key = JSON.stringify(system) ?? game;
  if (!loading.has(key)) loading.set(key, loadGame(game, system));
  // A link's own system goes by its id too, for its list of rules.
  if (!catalogue.some(({ id }) => id === game)) loading.set(game, loading.get(key)!);
  return loading.get(key)!;
}

export const isKnown = (game: string): boolean => loading.has(game) || catalogue.some(({ id }) => id === game);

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
  const picked = OFFERS.find(({ id }) => id === game) ?? { id: game, name: game, note: '', label: game };
  return (
    <div className="button game-picker">
      <span className="grow" aria-hidden="true">
        {picked.name} <span className="kit">{picked.note}</span>
      </span>
      <Icon name="down" />
      <select className="overlaid" aria-label="Game" value={game} onChange={({ target }) => onChange(target.value)}>
        {[...new Set([...OFFERS, picked])].map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
