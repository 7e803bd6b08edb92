import { saveGame, type Scenario, startGame } from 'affray';
import type { Seating, ScenarioInput } from '#ui';
import { hrefOf } from '../shell/route.ts';
import { newId, put } from '../store/database.ts';
import type { Stored } from '../store/records.ts';
import type { Picture } from './board/Mat.tsx';

/** What the table keeps beside a saved game. A table that is still being set up has a `draft` and no save. */
interface Extra {
  /** The version of this shape. */
  readonly table: 1;
  readonly seating?: Seating;
  /** It came by a link or a file, and nobody has yet said who plays it. */
  readonly unseated?: true | undefined;
  /** It is the guided first charge. */
  readonly lesson?: true;
  readonly picture?: Picture | undefined;
  readonly draft?: Scenario;
  /** How far it has got, in a few words. */
  readonly progress?: string;
}

export type TableRecord = Stored<'games'> & { readonly extra: Extra };

/** Stores an open table again. It rejects with `Stale` if another tab has got there first. */
export type SaveTable = (record: TableRecord) => Promise<void>;

export const PEOPLE: Seating = { bots: {}, strength: 1, rollByHand: false, asks: {} };

/** A record of another version is left as it is, for the release that wrote it. */
export const isTable = (record: Stored<'games'>): record is TableRecord =>
  (record.extra as Extra | undefined)?.table === 1;

export function tableIn(record: Stored<'games'> | undefined): TableRecord {
  if (record && isTable(record)) return record;
  if (record) throw new Error('This table was saved by a newer Affray: reload to update.');
  throw new Error('There is no such table in this browser. A game travels by its file, or by “Copy link”.');
}

export const hrefOfRecord = ({ id, extra }: Pick<TableRecord, 'id' | 'extra'>): string =>
  hrefOf('table', [extra.draft ? 'set-up' : 'game', id]);

/** Stores a table, and gives its address. */
export async function keep(
  { title, game }: Pick<Scenario, 'title' | 'game'>,
  save: string,
  extra: Omit<Extra, 'table'>,
): Promise<string> {
  const record = { id: newId(), title: title ?? 'A table', game, save, extra: { table: 1, ...extra } } as const;
  await put('games', record);
  return hrefOfRecord(record);
}

/** A whole game from this set-up, saved, with dice of its own. Throws if the set-up is wrong. */
export function openingSave(scenario: Scenario): string {
  const { fight: _fight, actions, ...rest } = scenario;
  // Actions are a game's opening only where it has a mission. Otherwise they are a question, as a fight is.
  const table = scenario.mission && actions ? { ...rest, actions } : rest;
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
  return saveGame(startGame(table as ScenarioInput, { mode: 'battle', seed }));
}

export async function begin(scenario: Scenario, extra: Pick<Extra, 'seating' | 'picture' | 'lesson'>): Promise<string> {
  return keep(scenario, openingSave(scenario), extra);
}
