import type { Draw, Template } from './draws.ts';

/** Kinds of unit that take the same place in an army, by how they fight. */
export interface Kinds {
  readonly melee: readonly Template[];
  readonly guns: readonly Template[];
  /** Only for armies that are neither all melee nor all guns. */
  readonly mixed?: readonly Template[];
}

export interface Support extends Kinds {
  /** How many armies in 100 have one. */
  readonly chance: number;
  /** It begins with one of the troops aboard. */
  readonly carries?: boolean;
}

export interface TerrainKind {
  readonly name: string;
  readonly size: readonly [width: Draw<number>, depth: Draw<number>];
  readonly keys: Template;
  /** It may be an objective. */
  readonly held?: boolean;
}

/** All that differs between one game's battles and another's. Distances are in inches, or in hexes. */
export interface Lists {
  readonly map: 'inches' | 'hexes';
  readonly width: Draw<number>;
  readonly zoneDepth: Draw<number>;
  /** Between the two zones. */
  readonly gap: Draw<number>;
  readonly terrain: readonly TerrainKind[];
  readonly units: Draw<number>;
  readonly support: readonly Support[];
  /** These make up the number. */
  readonly troops: Kinds;
  /** The game's keys for the side that begins at the bottom of the table, and for the other. */
  readonly sides?: readonly [Template, Template];
}
