import { same } from '../../engine/same.ts';
import type { MemberText, TraitText, UnitText, WeaponText } from '../../engine/scenario/scenario.ts';

/** Models that are alike, with all that they have written out. */
export interface Kind {
  readonly name: string;
  readonly count: number;
  readonly base: string | undefined;
  readonly stats: UnitText['stats'];
  readonly weapons: readonly WeaponText[];
  readonly traits: readonly TraitText[];
}

const has = (traits: readonly TraitText[], trait: TraitText) => traits.some((each) => same(each, trait));

/** Kinds of model as the keys of a unit. The `usual` one stands for it, and the others are its members. */
export function unitKeysOf(kinds: readonly Kind[], usual: Kind) {
  // A member has all its unit's traits and stats, so the unit can have only those that every model has.
  const traits = usual.traits.filter((trait) => kinds.every((kind) => has(kind.traits, trait)));
  const stats = Object.fromEntries(
    Object.entries(usual.stats).filter(([key]) => kinds.every((kind) => key in kind.stats)),
  );
  const isPlain = traits.length === usual.traits.length && same(stats, usual.stats);
  const isCounted = usual.weapons.some(({ count }) => count);
  const members = kinds
    .filter((kind) => kind !== usual || !isPlain)
    .map((kind): MemberText => ({
      name: kind.name,
      count: kind.count,
      ...(kind.base !== usual.base && { base: kind.base ?? '25mm' }),
      stats: Object.fromEntries(Object.entries(kind.stats).filter(([key, value]) => !same(value, stats[key]))),
      ...(kind !== usual && (isCounted || !same(kind.weapons, usual.weapons)) && { weapons: kind.weapons }),
      traits: kind.traits.filter((trait) => !has(traits, trait)),
    }));
  const models = kinds.reduce((sum, { count }) => sum + count, 0);
  return { models, base: usual.base, stats, weapons: usual.weapons, traits, members };
}
