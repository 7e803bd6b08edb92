import type { Ruleset } from 'affray';
import { loadGame } from 'affray/ui';
import { catalogue } from 'virtual:catalogue';
import { Select } from '../controls/inputs.tsx';
import { recall } from '../shell/remembered.ts';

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

const OFFERS = catalogue.map(({ id, name, edition, die }) => ({
  value: id,
  label: id === BUILD_YOUR_OWN ? 'My game isn’t here' : `${name} · ${edition} · ${die}`,
}));

export function GamePicker({ game, onChange }: { game: string; onChange: (game: string) => void }) {
  return <Select label="Game" value={game} options={OFFERS} onChange={onChange} />;
}
