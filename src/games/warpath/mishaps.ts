import { isDestroyed, plural, type Referee, withUnits } from '../../toolkit.ts';
import { bearingOf } from './bearing.ts';
import { damaged, damageRoll, guardOf, takeDamage } from './damage.ts';
import { withSurvivors } from './engagement.ts';
import { afterLosses } from './losses.ts';
import { takeShotTokens } from './suppression.ts';
import type { Card, Profile, Unit, Weapon, World } from './units.ts';
import { type Backfire, type Guard, hitRoll, inUse } from './weapons.ts';

type OwnHits = Readonly<{ card: Card; guard: Guard; from: Backfire; source: string }>;

function rollOwnHits(ref: Referee, { card, guard, from: { model, weapon, hits }, source }: OwnHits): number {
  const bearing = bearingOf(model, weapon, guard, ['shooting']);
  const sure = { rule: 'WP-TRT-15', target: 1, effects: [{ source, rule: 'WP-TRT-15', automatic: 'all' as const }] };
  const hit = hitRoll('hit', sure, bearing);
  const stages = [
    { ...hit, effects: hit.effects.filter(({ automatic, multiply }) => automatic === 'all' || multiply) },
    damageRoll(weapon.ap, guard, bearing),
  ];
  return ref.roll({ by: card, using: weapon.name, dice: hits, stages });
}

/** The damage of some hits from a unit's own weapon, on itself. It is a sub-rule, so that odds gather its dice once. */
const ownDamage = (ref: Referee, world: World, unit: Unit, from: Backfire, source: string): number =>
  ref.call(rollOwnHits, { card: unit.card, guard: guardOf(world, unit), from, source });

const withLosses = (ref: Referee, world: World, { card, alive, marks }: Unit) =>
  afterLosses(ref, world, withSurvivors(world, { card, alive, marks }), card);

/** The unit once one model of this kind has taken all of some damage that it can. Another's wounds stay as they are. */
function onTheBearer(ref: Referee, unit: Unit, bearer: Profile, amount: number): Unit {
  const { card, alive, marks } = unit;
  const model = alive.find((each) => card.models[each] === bearer);
  if (model === undefined || amount === 0) return unit;
  const others = alive.filter((each) => each !== model);
  const wounds = alive[0] === model ? marks.damage : 0;
  const isKilled = wounds + amount >= bearer.need('resilience');
  ref.note('WP-TRT-15', () => `${card.name}: ${amount} damage ${isKilled ? 'removes' : 'to'} model ${model + 1}`);
  if (isKilled) return { card, alive: others, marks: { ...marks, damage: marks.damage - wounds } };
  // WP-ASL-9: only one model is ever wounded.
  return damaged(marks.damage > 0 ? unit : { ...unit, alive: [model, ...others] }, amount);
}

/** WP-TRT-15: each 1 that an Experimental weapon rolls hits its bearer, or in Warpath its unit, and adds no token. */
export function backfire(ref: Referee, before: World, card: Card, backfires: readonly Backfire[]): World {
  return backfires.reduce((world, each) => {
    const unit = world.units[card.index]!;
    if (isDestroyed(unit)) return world;
    ref.note('WP-TRT-15', () => `${card.name}: ${plural(each.hits, 'hit')} from its own ${each.weapon.name}`);
    const damage = ownDamage(ref, world, unit, each, 'Experimental');
    const hurt =
      card.variant.backfiresOn === 'unit'
        ? takeDamage(ref, world, unit, damage)
        : onTheBearer(ref, unit, each.model, damage);
    return withLosses(ref, world, hurt);
  }, before);
}

/** The models that some shooting has given damage to: those that fell, and the one left wounded. */
function modelsHurt(before: Unit, after: Unit, damage: number): number[] {
  const fallen = before.alive.filter((model) => !after.alive.includes(model));
  const resilience = fallen.reduce((sum, model) => sum + before.card.models[model]!.need('resilience'), 0);
  return [...fallen, ...after.alive.slice(0, before.marks.damage + damage > resilience ? 1 : 0)];
}

/** WP-TRT-15: a model that shooting damages rolls for each Volatile weapon. Under its figure, that hits its own unit once. */
export function testFuel(ref: Referee, start: World, before: Unit, damage: number): World {
  const { card } = before;
  const atRisk = modelsHurt(before, start.units[card.index]!, damage).flatMap((index) => {
    const model = card.models[index]!;
    const isVolatile = (weapon: Weapon) => !weapon['mode-of'] && inUse(model, weapon).number('Volatile') > 0;
    return model.weapons.filter(isVolatile).map((weapon) => ({ model, weapon, hits: 1 }));
  });
  return atRisk.reduce((world, each) => {
    const [unit, { name }] = [world.units[card.index]!, each.weapon];
    if (isDestroyed(unit)) return world;
    const target = inUse(each.model, each.weapon).number('Volatile');
    const stage = { name: 'volatile', label: 'for its Volatile fuel', rule: 'WP-TRT-15', sides: 6, target };
    if (ref.roll({ by: card, using: name, dice: 1, stages: [{ ...stage, effects: [] }] }) > 0) return world;
    ref.note('WP-TRT-15', () => `${card.name}: the fuel of its ${name} explodes`);
    const hurt = takeDamage(ref, world, unit, ownDamage(ref, world, unit, each, 'Volatile'));
    return afterLosses(ref, world, withUnits(world, takeShotTokens(ref, world, unit, hurt, true)), card);
  }, start);
}
