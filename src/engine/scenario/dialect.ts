/** A row of values under a catalogue's own headings: a model's stats, a weapon, a spell. */
export interface ListedProfile {
  readonly name: string;
  readonly type: string;
  readonly cells: readonly (readonly [heading: string, value: string])[];
}

/** One thing picked for a unit, as an army builder shows it. */
export interface Listed {
  readonly name: string;
  /** The heading that it was picked under, where that is known. */
  readonly group: string;
  readonly rules: readonly { readonly name: string }[];
  readonly profiles: readonly ListedProfile[];
}

/** What picking an upgrade does to a unit of several models. */
export type Upgrade =
  /** Each adds a model like the rest. */
  | { readonly does: 'add' }
  /** Each turns one model into a specialist. */
  | { readonly does: 'promote' }
  /** Each arms one model, or so many `models`, in place of so many of a weapon, or of all that it had. */
  | {
      readonly does: 'arm';
      readonly models?: number;
      readonly replacing?: { readonly count: number; readonly weapon: string } | 'all';
    };

/** How one game's BattleScribe data is written, where that is a habit of its authors and not part of the format. */
export interface Dialect {
  readonly game: string;
  /** Matches the name of its game system. */
  readonly system: Pick<RegExp, 'test'>;
  /** For a dice system: what its file says of rosters. */
  readonly mapping?: RosterMapping;
  /** The stats that its unit profiles list. They tell the game when its game system is not given. */
  readonly stats: readonly string[];
  /** The stats and weapon keys without which a unit could not fight. */
  needed?(values: Readonly<Record<string, unknown>>): readonly string[];
  /** The stats for which a dash means 0. */
  readonly zero?: readonly string[];
  /** Headings that are not the names or aliases of their keys. An empty key marks one that no rule uses. */
  readonly headings?: Readonly<Record<string, string>>;
  /** The categories and profile types that are traits. */
  readonly classes: readonly string[];
  /** The traits that every unit of a catalogue has, where rules ask about its faction. */
  faction?(catalogue: string): readonly string[];
  /** Every model is a unit of its own. */
  readonly singles?: true;
  /** A unit's name, and what else is written into it. */
  named?(name: string): { readonly name: string; readonly models?: number; readonly base?: string };
  /** A base as a scenario writes it, and anything that had to be assumed. */
  base?(written: string): { readonly base: string; readonly note?: string };
  /** The base that an `adjustment` puts its bearer on, if it changes it. */
  baseWith?(profile: ListedProfile): string | undefined;
  /** The base of a model that is given none, where the usual one would be far too small. */
  hull?(stats: Readonly<Record<string, unknown>>, traits: readonly string[]): string | undefined;
  upgrade?(listed: Listed): Upgrade | undefined;
  /** An upgrade's name, without whatever only arranges an army builder's screen. */
  upgradeName?(written: string): string;
  /** Whether an entry of this name is a model, whatever type it is given. */
  isModel?(name: string): boolean;
  /** A weapon as it should be read. */
  weapon?(profile: ListedProfile): ListedProfile;
  /** Whether a weapon's name, or its entry's, marks it as one firing mode of all that a model has so marked. */
  isMode?(name: string): boolean;
  /** The traits that a special rule stands for: none, if it only checks the list. */
  rule?(name: string): readonly string[];
  /** An `action`, such as a spell, keeps its special rules to itself. An `adjustment` changes its bearer's stats. */
  role?(profile: ListedProfile): 'action' | 'adjustment' | undefined;
}

/** What a dice system's file says under `rosters`, where each key is described. */
export interface RosterText {
  readonly game: readonly string[];
  readonly headings: Readonly<Record<string, string>>;
  readonly unused: readonly string[];
  readonly keywords: readonly string[];
  readonly none: Readonly<Record<string, string>>;
  readonly sorts: Readonly<Record<string, readonly string[]>>;
  readonly mode?: string;
  readonly glossary: readonly string[];
  readonly gives: Readonly<Record<string, readonly string[]>>;
  readonly bearer: readonly string[];
  readonly unit: readonly string[];
  readonly limits: readonly string[];
}

/** That, with what an import must know of the rest of the system. */
export interface RosterMapping extends RosterText {
  /** The keys that have no default, and are not optional. */
  readonly needed: Readonly<Record<'stats' | 'weapon', readonly string[]>>;
  readonly labels: readonly string[];
  /** The key that says which sort a weapon is. */
  readonly sortedBy: string | undefined;
}
