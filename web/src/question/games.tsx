import type { Ruleset } from 'affray';
import { lazy, Suspense, useState } from 'react';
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

const OtherGames = lazy(() => import('./OtherGames.tsx'));

/** No game has this id. */
const NOT_HERE = '?';

const OFFERS = catalogue.map(({ id, name, edition, die, map, summary }) => {
  const note =
    map !== 'none'
      ? `${edition} · ${die}`
      : summary
        ? edition.replace(/^i/, 'I')
        : 'Any die, and rolls of your choosing';
  return { id, name, note, isSystem: map === 'none' };
});

/** The phone's own list, under a face that has room for the edition and the die. */
export function GamePicker({ game, onChange }: { game: string; onChange: (game: string) => void }) {
  const [looking, setLooking] = useState(false);
  const picked = OFFERS.find(({ id }) => id === game) ?? { id: game, name: game, note: '', isSystem: true };
  const options = (systems: boolean) =>
    [...new Set([...OFFERS, picked])]
      .filter(({ isSystem }) => isSystem === systems)
      .map(({ id, name, note }) => (
        <option key={id} value={id}>
          {note ? `${name} · ${note}` : name}
        </option>
      ));
  const pick = (id: string) => {
    setLooking(id === NOT_HERE);
    if (id !== NOT_HERE) onChange(id);
  };
  return (
    <>
      <div className="button game-picker">
        <span className="grow" aria-hidden="true">
          {picked.name} <span className="kit">{picked.note}</span>
        </span>
        <Icon name="down" />
        <select className="overlaid" aria-label="Game" value={game} onChange={({ target }) => pick(target.value)}>
          {options(false)}
          <option value={NOT_HERE}>My game isn’t here</option>
          <optgroup label="Dice systems">{options(true)}</optgroup>
        </select>
      </div>
      <Suspense>{looking && <OtherGames onPick={pick} onClose={() => setLooking(false)} />}</Suspense>
    </>
  );
}
