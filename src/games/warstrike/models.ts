import { facingOf, type UnitCard, type Profile, type Weapon } from '../../engine/muster.ts';
import type { Roller } from '../../engine/referee.ts';
import { ORIGIN } from '../../space/point.ts';
import { footprint, type Shape } from '../../space/shape.ts';
import { Arm, BARE_HANDS, type Kind } from './attacks.ts';
import type { Keys, Options } from './fields.ts';

/** A combat has two sides, numbered in the scenario's order. */
export type Camp = 0 | 1;
export type ByCamp<Value> = readonly [Value, Value];

export const otherCamp = (camp: Camp): Camp => (camp === 0 ? 1 : 0);

export const withCamp = <Value>(pair: ByCamp<Value>, camp: Camp, value: Value): ByCamp<Value> =>
  camp === 0 ? [value, pair[1]] : [pair[0], value];

/** How an answer to a choice names a model: by its unit and its number there, from 1. */
export interface ModelName {
  readonly unit: string;
  readonly model: number;
}

/** All that never changes about one model. */
export class Model {
  /** Its place among all the scenario's models. */
  readonly id: number;
  readonly unit: Unit;
  readonly camp: Camp;
  readonly name: ModelName;
  readonly label: string;
  /** Its name among its unit's `members`. */
  readonly member: string | undefined;
  /** As it appears when it rolls for itself. */
  readonly roller: Roller;
  readonly profile: Profile<Keys>;
  readonly kind: Kind;
  readonly facing: number;
  readonly outline: Shape;
  readonly isHero: boolean;
  readonly melee: Arm;
  readonly guns: readonly Arm[];
  /** WS-SHT-1: those with a minimum range of zero. */
  readonly assaultGuns: readonly Arm[];
  /** How much its owner would miss it: 0 for the rank and file. */
  readonly worth: number;

  constructor(unit: Unit, index: number, id: number, { models, memberNames, text }: UnitCard<Keys>) {
    const profile = models[index]!;
    this.id = id;
    this.unit = unit;
    this.camp = unit.camp;
    this.name = { unit: unit.name, model: index + 1 };
    this.member = memberNames[index];
    this.label =
      models.length === 1 ? unit.name : `${unit.name} #${index + 1}${this.member ? ` (${this.member})` : ''}`;
    this.roller = { name: this.label, side: unit.side };
    this.profile = profile;
    this.kind = unit.kindOf(profile);
    this.facing = facingOf(text, index);
    this.outline = footprint(profile.base, ORIGIN, this.facing);
    this.isHero = profile.traits.has('Hero');
    const arms = profile.weapons.map((weapon) => unit.armOf(this.kind, weapon));
    // WS-HTH-7: it swings its melee weapon of highest Penetration.
    const blades = arms.filter(({ isGun }) => !isGun).sort((a, b) => b.weapon.penetration - a.weapon.penetration);
    this.melee = blades[0] ?? unit.armOf(this.kind, BARE_HANDS);
    this.guns = arms.filter(({ isGun }) => isGun);
    this.assaultGuns = this.guns.filter(({ weapon }) => weapon['min-range'] === 0);
    this.worth = this.isHero ? 4 : profile.special ? 2 : profile === unit.commonest ? 0 : 1;
  }
}

function commonestOf(profiles: readonly Profile<Keys>[]): Profile<Keys> {
  const counts = new Map<Profile<Keys>, number>();
  for (const profile of profiles) counts.set(profile, (counts.get(profile) ?? 0) + 1);
  return [...counts].sort(([a, x], [b, y]) => Number(a.special) - Number(b.special) || y - x)[0]![0];
}

/** All that never changes about one unit. */
export class Unit {
  readonly index: number;
  readonly name: string;
  readonly side: string;
  readonly camp: Camp;
  /** Its rank and file, whose Leadership and Nerve are the unit's. */
  readonly commonest: Profile<Keys>;
  readonly models: readonly Model[];
  readonly options: Options;
  readonly #kinds: Kind[] = [];
  readonly #arms: Arm[] = [];

  constructor(mustered: UnitCard<Keys>, camp: Camp, firstId: number, options: Options) {
    this.index = mustered.index;
    this.name = mustered.name;
    this.side = mustered.side;
    this.camp = camp;
    this.options = options;
    this.commonest = commonestOf(mustered.models);
    this.models = mustered.models.map((_, index) => new Model(this, index, firstId + index, mustered));
  }

  kindOf(profile: Profile<Keys>): Kind {
    let kind = this.#kinds.find((each) => each.profile.isLike(profile));
    if (!kind) this.#kinds.push((kind = { profile, unit: this }));
    return kind;
  }

  armOf(kind: Kind, weapon: Weapon<Keys>): Arm {
    let arm = this.#arms.find((each) => each.kind === kind && each.weapon === weapon);
    if (!arm) this.#arms.push((arm = new Arm(kind, weapon, this.options)));
    return arm;
  }
}
