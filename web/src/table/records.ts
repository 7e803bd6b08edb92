import { saveGame, type Scenario, type ScenarioInput, startGame } from 'affray';
import type { Seating } from '#ui';
import { hrefOf, navigate } from '../shell/route.ts';
import { get, newId, put } from '../store/database.ts';
import type { StoredGame } from '../store/records.ts';
import type { Picture } from './board/Mat.tsx';

/** What the table keeps beside a saved game. A table that is still being set up has a `draft` and no save. */
interface Extra {
  /** The version of this shape. */
  readonly table: 1;
  readonly seating?: Seating;
  readonly picture?: Picture | undefined;
  readonly draft?: Scenario;
  /** How far it has got, in a few words. */
  readonly progress?: string;
}

export type TableRecord = StoredGame & { readonly extra: Extra };

export const PEOPLE: Seating = { bots: {}, strength: 1, rollByHand: false, asks: {} };

/** A record of another version is left as it is, for the release that wrote it. */
export const isTable = (record: StoredGame): record is TableRecord => (record.extra as Extra | undefined)?.table === 1;

export async function recordOf(id: string): Promise<TableRecord> {
  const record = await get('games', id);
  if (record && isTable(record)) return record;
  if (record) throw new Error('This table was saved by a newer Affray: reload to update.');
  throw new Error('There is no such table in this browser. A game travels by its file, or by “Copy link”.');
}

export const hrefOfRecord = ({ id, extra }: TableRecord): string =>
  hrefOf('table', [extra.draft ? 'set-up' : 'game', id]);

/** Stores a table, and goes to it. */
export async function keep(
  { title, game }: Pick<Scenario, 'title' | 'game'>,
  save: string,
  extra: Omit<Extra, 'table'>,
  replace = false,
): Promise<void> {
  const record = { id: newId(), title: title ?? 'A table', game, save, extra: { table: 1, ...extra } } as const;
  await put('games', record);
  navigate(hrefOfRecord(record), { replace });
}

/** A whole game from this set-up, with dice of its own. Throws if the set-up is wrong. */
export async function begin(scenario: Scenario, seating: Seating, picture?: Picture): Promise<void> {
  const { fight: _fight, actions, ...rest } = scenario;
  // Actions are a game's opening only where it has a mission. Otherwise they are a question, as a fight is.
  const table = scenario.mission && actions ? { ...rest, actions } : rest;
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
  await keep(scenario, saveGame(startGame(table as ScenarioInput, { mode: 'battle', seed })), { seating, picture });
}
