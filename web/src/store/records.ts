// What the database holds. These shapes are released: to change one, add to `migrations.ts`.
import type { Remark, TraitRule, UnitText } from 'affray';

export interface StoredArmy {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly units: readonly UnitText[];
  /** What its import left out, and what it assumed. */
  readonly skipped?: readonly Remark[];
  readonly notes?: readonly Remark[];
}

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

export interface Records {
  readonly armies: StoredArmy;
  readonly 'house-rules': StoredHouseRules;
  readonly games: StoredGame;
}

export type Store = keyof Records;
export type Stored<Name extends Store> = Records[Name] & { readonly updated: number };
