import { type Bearing, oncePer, type Referee, type Stage, traitEffects } from '../../toolkit.ts';
import { traitsNow } from './bearing.ts';
import { pickCasualties } from './policies.ts';
import { isUsed, ranksOf, traitsOf, type Unit, without, type World, worn } from './units.ts';
import type { Guard } from './weapons.ts';
import { says } from './wording.ts';

/** WP-ASL-8: each hit rolls again, and the die plus AP must reach Defence. A 1 always fails; a 6 is not automatic. */
export function damageRoll(ap: number, { defence, model }: Guard, bearing: Bearing): Stage {
  const effects = [
    { source: 'Natural rolls', rule: 'WP-ASL-8', fails: [1] },
    { source: 'AP', rule: 'WP-ASL-8', modify: ap },
    ...traitEffects('damage', bearing),
  ];
  return { name: 'damage', rule: 'WP-ASL-8', sides: 6, target: defence ?? model.need('defence'), effects };
}

/** WP-ASL-8: a mixed unit uses its commonest Defence, the higher on a tie. */
const plainGuardOf = oncePer((unit: Unit): Guard => {
  const ranks = ranksOf(unit).map(({ model, count }) => ({ model, count, defence: model.stats.defence }));
  const share = ({ defence }: (typeof ranks)[number]) =>
    ranks.reduce((sum, rank) => sum + (rank.defence === defence ? rank.count : 0), 0);
  const { model, defence } = ranks.toSorted((a, b) => share(b) - share(a) || (b.defence ?? 0) - (a.defence ?? 0))[0]!;
  return { model, defence, traits: traitsOf(unit) };
});

export function guardOf(world: World, unit: Unit): Guard {
  const [guard, traits] = [plainGuardOf(unit), traitsNow(world, unit)];
  if (traits.offers('Countermeasures'))
    return { ...guard, traits, decoys: { card: unit.card, isUsed: isUsed(world, 'Countermeasures') } };
  return traits === guard.traits ? guard : { ...guard, traits };
}

/** WP-ASL-9: damage goes on one model at a time, and a model is removed when it has taken its Resilience. */
export function damaged(unit: Unit, amount: number): Unit {
  const { card, alive, marks } = unit;
  let damage = marks.damage + amount;
  let removed = 0;
  for (; amount > 0 && removed < alive.length; removed++) {
    const model = card.models[alive[removed]!]!;
    const resilience = model.stats.resilience ?? model.need('resilience');
    if (damage < resilience) break;
    damage -= resilience;
  }
  if (removed === alive.length || card.options['leftover-damage'] === 'discarded') damage = 0;
  return removed === 0 && damage === marks.damage
    ? unit
    : worn(unit, without(alive, removed), damage, marks.suppression);
}

/** WP-ASL-9: the owner picks the model. */
export function takeDamage(ref: Referee, world: World, unit: Unit, amount: number): Unit {
  const picked = amount > 0 ? pickCasualties(ref, world, unit, amount) : unit;
  const hurt = damaged(picked, amount);
  if (amount > 0) ref.note('WP-ASL-9', () => says.casualties(world, picked, hurt, amount));
  return hurt;
}
