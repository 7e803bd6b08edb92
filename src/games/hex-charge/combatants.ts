import type { UnitCard, Profile, Weapon } from '../../engine/muster.ts';
import type { Values } from '../../engine/scenario/fields.ts';
import type { Hex } from '../../space/hex.ts';
import type { Keys } from './fields.ts';

export type Options = Values<Keys['options']>;
export type Arm = Weapon<Keys>;

const MOUNTED_FROM = 1000;

/** All about a combatant that never changes. */
export class Fighter {
  readonly index: number;
  readonly name: string;
  readonly side: string;
  readonly profile: Profile<Keys>;
  readonly stats: Profile<Keys>['stats'];
  readonly options: Options;
  readonly mounted: boolean;
  /** What it strikes with in melee, and what it makes an attack of opportunity with. */
  readonly weapon: Arm | undefined;
  readonly longArms: readonly Arm[];

  constructor({ index, name, side, models }: UnitCard<Keys>, options: Options) {
    [this.index, this.name, this.side, this.options] = [index, name, side, options];
    this.profile = models[0]!;
    this.stats = this.profile.stats;
    // HX-MOV-3
    this.mounted = this.stats.mounted ?? (this.stats.weight ?? 0) >= MOUNTED_FROM;
    this.weapon = this.profile.weapons.find(({ kind }) => kind !== 'missile');
    this.longArms = this.profile.weapons.filter(({ kind }) => kind !== 'melee');
  }
}

/** What blows change. `hp` is unknown only where the scenario leaves it out. */
export interface Body {
  readonly hp: number | undefined;
  readonly stunned: boolean;
  readonly attacksLost: number;
}

/** How far through its round a combatant is. */
export interface Round {
  readonly points: number;
  readonly stride: number | undefined;
  readonly strideChanged: boolean;
  /** The enemies that have made their attack of opportunity on it. */
  readonly provoked: readonly number[];
}

export interface Combatant {
  readonly is: Fighter;
  readonly body: Body;
  /** Where there is no map, `foes` says who is beside it. */
  readonly at: Hex | undefined;
  readonly foes: readonly number[];
  readonly facing: number;
  readonly set: boolean;
  readonly broken: boolean;
  readonly checked: boolean;
  readonly attacksMade: number;
  readonly acted: boolean;
  readonly round: Round;
}

export const FRESH: Round = { points: 0, stride: undefined, strideChanged: false, provoked: [] };
export const NOBODY: readonly number[] = [];

type Bodied = Pick<Combatant, 'is' | 'body'>;

export const hpOf = ({ is, body }: Bodied): number => body.hp ?? is.profile.need('hp');

/** HX-STUN-3 */
export const isSlain = ({ is, body }: Bodied): boolean => body.hp !== undefined && body.hp <= is.stats['dies-at'];

/** Stunned or slain. */
export const isDown = (one: Bodied): boolean => one.body.stunned || isSlain(one);

export const attacksLeft = (one: Combatant): number =>
  isDown(one) || one.broken ? 0 : Math.max(0, one.is.stats.attacks - one.body.attacksLost - one.attacksMade);

export const pointsLeft = ({ is, round }: Combatant): number => Math.max(0, is.stats['action-points'] - round.points);
