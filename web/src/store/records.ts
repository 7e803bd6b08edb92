// What the database holds. These shapes are released: to change one, add to `migrations.ts`.
import type { Scenario, TraitRule } from 'affray';
import type { Row, Progress, Remark, UnitText } from '#ui';

export interface StoredArmy {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  /** The dice system that it is for, if that is the user's own. */
  readonly system?: Scenario['system'];
  readonly units: readonly UnitText[];
  /** One for each unit. Another tab may change a unit's name or its place in the list, but never this. */
  readonly unitIds: readonly string[];
  /** What its import left out, and what it assumed. */
  readonly skipped?: readonly Remark[];
  readonly notes?: readonly Remark[];
}

/** What an army is for. A scenario says the same. */
export type Played = Pick<StoredArmy, 'game' | 'system'>;

/** The options and traits that new questions about a game start with. Its `id` is the game's. */
export interface StoredHouseRules {
  readonly id: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly traits: readonly TraitRule[];
}

export interface StoredGame {
  readonly id: string;
  readonly title: string;
  readonly game: string;
  /** What `saveGame` wrote, which carries its own version. */
  readonly save: string;
  /** What only the table needs, such as its map's picture. */
  readonly extra?: unknown;
}

/** A fight that was played or opened at the Referee. */
export interface StoredFight {
  readonly id: string;
  readonly title: string;
  readonly game: string;
  readonly link: string;
  readonly over: boolean;
  /** How it ended, in its game's words. */
  readonly ending?: string | undefined;
}

/** The rows of a sweep, as far as it got. Its `id` is the release and the study, as any other would give other rows. */
export interface StoredSweep {
  readonly id: string;
  /** If not, it goes on when it is next shown. */
  readonly cancelled: boolean;
  readonly rows: readonly Row[];
  readonly axes: readonly (readonly unknown[])[];
  readonly progress: Progress;
}

export interface Records {
  readonly armies: StoredArmy;
  readonly 'house-rules': StoredHouseRules;
  readonly games: StoredGame;
  readonly fights: StoredFight;
  readonly sweeps: StoredSweep;
}

export type Store = keyof Records;
export const STORES: Store[] = ['armies', 'house-rules', 'games', 'fights', 'sweeps'];

/** Every write gives a record a new `revision`. It is random, so none recurs after an undo or a restore. */
export type Stored<Name extends Store> = Records[Name] & { readonly updated: number; readonly revision: string };
