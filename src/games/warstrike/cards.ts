import { type CardParts, type Model as ModelOf, oncePer, UnitCard } from '../../toolkit.ts';
import { Arm, BARE_HANDS, type Held } from './attacks.ts';
import type { Keys } from './fields.ts';

export type Model = ModelOf<Card>;

/** What is worked out once for each model. */
interface Arms {
  /** The first of its unit that differs from it in nothing but weapons. Attacks on one kind are rolled together. */
  readonly kind: Model;
  readonly isHero: boolean;
  readonly melee: Arm;
  readonly guns: readonly Arm[];
  readonly assaultGuns: readonly Arm[];
}

const armOf = oncePer((kind: Model) => oncePer((weapon: Held) => new Arm(kind, weapon)));

function armsFor({ unit, profile }: Model): Arms {
  const kind = unit.roster.find((other) => other.profile.isLike(profile))!;
  const all = profile.weapons.map(armOf(kind));
  const guns = all.filter(({ isGun }) => isGun);
  // WS-HTH-7: it swings its melee weapon of highest Penetration.
  const [melee] = all.filter(({ isGun }) => !isGun).sort((a, b) => b.weapon.penetration - a.weapon.penetration);
  // WS-SHT-1: an assault weapon has a minimum range of zero.
  const assaultGuns = guns.filter(({ weapon }) => weapon['min-range'] === 0);
  return { kind, isHero: profile.traits.has('Hero'), melee: melee ?? armOf(kind)(BARE_HANDS), guns, assaultGuns };
}

export class Card extends UnitCard<Keys> {
  /** The commonest of its plain models, whose Leadership and Nerve are the unit's. */
  readonly rankAndFile: Model['profile'];
  readonly arms: readonly Arms[] = this.roster.map(armsFor);

  constructor(parts: CardParts<Keys>) {
    super(parts);
    const count = (profile: Model['profile']) => this.models.filter((each) => each === profile).length;
    const profiles = [...new Set(this.models)];
    this.rankAndFile = profiles.sort((a, b) => Number(a.special) - Number(b.special) || count(b) - count(a))[0]!;
  }

  override nameOf(model: number): string {
    const member = this.memberNames[model];
    return this.models.length === 1 ? this.name : `${this.name} #${model + 1}${member ? ` (${member})` : ''}`;
  }
}

export const armsOf = ({ unit, index }: Model): Arms => unit.arms[index]!;

/** The units that these models belong to. */
export function cardsOf(models: readonly Model[]): Card[] {
  const cards: Card[] = [];
  for (const { unit } of models) if (!cards.includes(unit)) cards.push(unit);
  return cards;
}
