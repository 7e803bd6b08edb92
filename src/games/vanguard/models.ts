import type * as Engine from '../../toolkit.ts';
import { isDestroyed, UnitCard } from '../../toolkit.ts';
import type { Keys } from './fields.ts';

/** A model's card. VG-SET-1: every unit is one model. */
export class Card extends UnitCard<Keys> {
  readonly profile = this.models[0]!;
  readonly traits = this.profile.traits;
  readonly height = this.profile.stats.height ?? 2;
}

/** What a model has left of its activation. */
export interface Activation {
  readonly card: Card;
  /** Short actions left, of two, and those taken. */
  readonly left: number;
  readonly taken: readonly string[];
  /** How many short actions its last action took. */
  readonly length: number;
  /** In a group: whether it was nominated, the enemy that it attacks, and whether it may attack no other. */
  readonly leads?: boolean;
  readonly target?: Card;
  readonly bound?: boolean;
  /** Why it can do no more, once it cannot. */
  readonly over: 'ended' | 'fatigue' | 'fallback' | undefined;
}

export interface World extends Engine.Position<Card> {
  /** The activation in progress or the last one: of one model, or of each in a group. */
  readonly activations: readonly Activation[];
  /** For each model, with no table to measure: the enemies that it has engaged, and the one that it has turned to. */
  readonly contacts: readonly { readonly enemies: readonly Card[]; readonly faces: Card | undefined }[];
}

export type Unit = Engine.Unit<Card>;
export type Order = Engine.Order<World>;
export type Next = Engine.Next<World>;
export type Action = Engine.Action<Keys>;
export type Fight = Engine.Fight<Keys>;

export const unitOf = (world: World, card: Card): Unit => world.units[card.index]!;

/** The models that a side has left. */
export const warbandOf = (world: World, side: string): Unit[] =>
  world.units.filter((unit) => unit.card.side === side && !isDestroyed(unit));

/** Unknown where the scenario has left the stat out, as it may for a model that is never struck. */
export const woundsLeft = (unit: Unit): number | undefined =>
  isDestroyed(unit) ? 0 : (unit.marks.wounds ?? unit.card.profile.stats.wounds);

export const woundsOf = (unit: Unit): number => woundsLeft(unit) ?? unit.card.profile.need('wounds');

export const isHurt = ({ card, marks: { wounds } }: Unit): boolean =>
  wounds !== undefined && wounds < (card.profile.stats.wounds ?? 0);

const UNMARKED = {
  wounds: undefined,
  activated: false,
  fatigued: false,
  'knocked-down': false,
  braced: false,
  gained: [],
  used: [],
};

export const removed = ({ card }: Unit): Unit => ({ card, alive: [], marks: UNMARKED });
