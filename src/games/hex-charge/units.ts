import {
  InputError,
  isDestroyed,
  type Next as NextIn,
  type Order as OrderIn,
  type Position,
  type Profile,
  type Unit as UnitOf,
  UnitCard,
  type Weapon as WeaponOf,
  withMarks,
  withUnits,
} from '../../toolkit.ts';
import type { Keys } from './fields.ts';

/** With no `routine`, every attack is made with its first weapon that is not a missile. */
function routineOf(profile: Profile<Keys>, index: number): readonly Weapon[] {
  const [{ name, stats, weapons }, path] = [profile, ['units', index, 'stats', 'routine']];
  const usual = weapons.find(({ kind }) => kind !== 'missile');
  if (!stats.routine) return usual ? Array<Weapon>(stats.attacks).fill(usual) : [];
  try {
    if (stats.attacks > 1 && stats.attacks !== stats.routine.length)
      throw new InputError(`${name} has ${stats.attacks} "attacks", but this lists ${stats.routine.length}`);
    return stats.routine.map((called) => {
      const weapon = profile.weaponsCalled(called).find(({ kind }) => kind !== 'missile');
      if (weapon) return weapon;
      throw new InputError(`${called} is a missile weapon, and a routine is for melee`);
    });
  } catch (error) {
    throw error instanceof InputError ? new InputError([{ path, message: error.message }]) : error;
  }
}

/** All about a combatant that never changes. */
export class Card extends UnitCard<Keys> {
  readonly profile = this.models[0]!;
  readonly stats = this.profile.stats;
  /** HX-MOV-3 */
  readonly mounted = this.stats.mounted ?? (this.stats.weight ?? 0) >= 1000;
  /** HX-ATT-1: the weapon of each attack of a round of melee. A single blow uses the first. */
  readonly routine = routineOf(this.profile, this.index);
  readonly weapon = this.routine.at(0);
  readonly attacks = this.stats.routine?.length ?? this.stats.attacks;
  readonly missiles = this.profile.weapons.filter(({ kind }) => kind === 'missile');
  readonly opportunityWeapons = this.profile.weapons.filter(({ kind }) => kind !== 'melee');
}

/** `cleared` counts the hexes that chargers have cleared. */
export type World = Position<Card> & { readonly cleared: number };
export type Unit = UnitOf<Card>;
export type Weapon = WeaponOf<Keys>;
export type Order = OrderIn<World>;
export type Next = NextIn<World>;

/** The marks that blows change. `hp` is unknown only where the scenario leaves it out. */
export type Health = Pick<Unit['marks'], 'hp' | 'stunned'> & { readonly 'attacks-lost': number };

export const unitOf = ({ units }: World, { index }: Card): Unit => units[index]!;

export const healthOf = ({ marks: { hp, stunned, 'attacks-lost': lost = 0 } }: Pick<Unit, 'marks'>): Health => ({
  hp,
  stunned,
  'attacks-lost': lost,
});

/** HX-STUN-3 */
export const isSlain = ({ stats }: Card, { hp }: Pick<Health, 'hp'>): boolean =>
  hp !== undefined && hp <= stats['dies-at'];

export function withHealth(world: World, card: Card, health: Health): World {
  const [hurt, slain] = [withMarks(world, card, health), isSlain(card, health)];
  const unit = unitOf(hurt, card);
  return slain === isDestroyed(unit) ? hurt : withUnits(hurt, { ...unit, alive: slain ? [] : [0] });
}

/** Stunned or slain. */
export const isDown = (unit: Unit): boolean => unit.marks.stunned || isDestroyed(unit);

export function attacksLeft(unit: Unit): number {
  const { broken, 'attacks-lost': lost = 0, 'attacks-made': made = 0 } = unit.marks;
  return isDown(unit) || broken ? 0 : Math.max(0, unit.card.attacks - lost - made);
}

export const pointsLeft = ({ card, marks }: Unit): number =>
  Math.max(0, card.stats['action-points'] - (marks['points-spent'] ?? 0));
