import type { Point } from '../space/point.ts';
import type { Option } from './referee.ts';
import type { MarkerLook } from './scenario/fields.ts';
import type { Action, Fight, GameFields, Spot } from './scenario/scenario.ts';

/** A unit in a player's hand. Nothing has been checked. */
export interface Drag {
  readonly unit: string;
  /**
   * For each living model, the points that it passes through after its start; on hexes, every hex that it enters.
   * They are all empty where the unit has only been selected, turned, or sent at an enemy.
   */
  readonly paths: readonly (readonly Spot[])[];
  /** Given only if the player has turned it. */
  readonly facing?: number;
  /** The enemy that it was dropped on. The paths are then empty, and the rules are to find their own. */
  readonly onto?: string;
}

/** How far a unit may go by one kind of move, in inches or hexes. */
export interface Pace {
  readonly label: string;
  /** For each living model. */
  readonly distances: readonly number[];
  /** For each living model, where its unit is inside terrain: the outline that no part of its base may end beyond. */
  readonly outlines?: readonly (readonly Point[])[];
  /** The action that it is, less its paths. */
  readonly action?: Action;
}

/** The limits on a unit's next move. */
export interface Leeway {
  /** The moves still open to it, shortest first. For a unit that is not to act, those of a fresh activation. */
  readonly paces: readonly Pace[];
  /** A ring to draw round each enemy, such as `{ distance: 1, label: 'Keep over 1 inch away' }`. */
  readonly keepAway?: { readonly distance: number; readonly label: string };
  readonly coherency?: { readonly inches: number; readonly chain: boolean };
  /** Whether a path's third figure is a storey that the player chooses. */
  readonly storeys?: boolean;
}

/** A sector round a model, in degrees anticlockwise from its facing. */
export interface Arc {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  /** Where its point is: the middle of the base, or the middle of the rear edge. */
  readonly apex: 'centre' | 'rear';
}

/** Some models of a unit, counted from 0 in the scenario's order, lost ones included. */
export interface Models {
  readonly unit: string;
  readonly models: readonly number[];
}

export type { MarkerLook };

/** A token that a board draws beside a unit. */
export interface Marker {
  /** In full, as in "3 suppression tokens". */
  readonly label: string;
  readonly look: MarkerLook;
  /** The figure written on it. */
  readonly count?: number;
  /** The model that it lies beside, where it is not the whole unit's. */
  readonly model?: number;
}

export type TerrainLook = 'wall' | 'fence' | 'building' | 'rock' | 'woods' | 'rough' | 'water' | 'platform' | 'scatter';

export type Motion = 'push' | 'fall' | 'fall-back';

/** What a board that knows no rules needs to be told. These only advise: `battle.act` alone says what is legal. */
export interface Guides<World, G extends GameFields> {
  /**
   * The actions that a drag may mean, likeliest first. They need not be legal: the first legal one is offered, with
   * the other legal ones beside it; and if there is none, the refusal of the first is shown.
   */
  meanings(world: World, drag: Drag): Option<Action<G>>[];
  leeway(world: World, unit: string): Leeway;
  /** What each path uses of a pace, where that can differ from its length. */
  spent(world: World, drag: Drag): number[];
  /** The question of this unit charging that enemy, whoever is to act; nothing if it is plainly out of reach. */
  charge(world: World, unit: string, enemy: string): Partial<Fight<G>> | undefined;
  /** The models of both sides that would fight if the unit ended its paths there. */
  fighters(world: World, drag: Drag): Models[];
  /** How well the unit would see this enemy from the end of its paths. */
  sight?(world: World, drag: Drag, enemy: string): 'clear' | 'partial' | 'blocked';
  markers(world: World, unit: string): Marker[];
  /** What a whole side has in hand, as in "3 Power". */
  stocks(world: World, side: string): string[];
  /** Give these only if facing matters. */
  readonly arcs?: readonly Arc[];
  /** The arcs of a unit whose facing matters, where that of others does not. */
  ownArcs(world: World, unit: string): readonly Arc[];
  /** For each kind of terrain: how it is drawn, what it does in a sentence, and a usual height. */
  readonly terrain: Readonly<
    Record<string, { readonly look: TerrainLook; readonly help: string; readonly height: number }>
  >;
  /** The choices that come up in a game, by name, so that a player can say beforehand which to be asked. */
  readonly choices?: Readonly<Record<string, { readonly label: string; readonly routine?: boolean }>>;
  /** The rules whose line in the log tells of a forced move, by id. The line should name the unit that moves. */
  readonly motions: Readonly<Record<string, Motion>>;
}
