import type { UnitCard, Profile, Weapon } from '../../engine/muster.ts';
import type { Values } from '../../engine/scenario/fields.ts';
import type { Traits } from '../../engine/traits.ts';
import type { Oblong } from '../../space/flanks.ts';
import type { Keys } from './fields.ts';

export type Arm = Weapon<Keys>;

const USUAL_HEIGHT = 2;

/** A model's card: all about it that never changes. */
export class Fighter {
  readonly index: number;
  readonly name: string;
  readonly side: string;
  readonly base: Oblong['base'];
  readonly height: number;
  readonly profile: Profile<Keys>;
  readonly traits: Traits;
  readonly options: Values<Keys['options']>;

  constructor({ index, name, side, models }: UnitCard<Keys>, options: Values<Keys['options']>) {
    const profile = models[0]!;
    this.index = index;
    this.name = name;
    this.side = side;
    // VG-SET-1: the scenario's reader has made every base a rectangle, and every unit one model.
    this.base = profile.base as Oblong['base'];
    this.height = profile.stats.height ?? USUAL_HEIGHT;
    this.profile = profile;
    this.traits = profile.traits;
    this.options = options;
  }

  get speed(): number {
    return this.profile.need('speed');
  }
}

export interface Model {
  readonly who: Fighter;
  /** Wounds left; unknown where the scenario has left the stat out. */
  readonly wounds: number | undefined;
  readonly activated: boolean;
  readonly fatigued: boolean;
  readonly down: boolean;
  readonly braced: boolean;
  /** With no table to measure: the enemies that it has engaged, and the one that it has turned to face. */
  readonly foes: readonly number[];
  readonly faces: number | undefined;
}

export const UNMARKED = {
  activated: false,
  fatigued: false,
  down: false,
  braced: false,
  foes: [],
  faces: undefined,
} as const;

export const isRemoved = ({ wounds }: Model): boolean => wounds === 0;
export const isReady = (model: Model): boolean => !isRemoved(model) && !model.activated;
export const woundsOf = ({ who, wounds }: Model): number => wounds ?? who.profile.need('wounds');
export const removed = ({ who }: Model): Model => ({ who, wounds: 0, ...UNMARKED });
