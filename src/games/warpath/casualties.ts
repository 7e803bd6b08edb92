import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { list, readOrThrow } from '../../engine/scenario/field-groups.ts';
import { whole } from '../../engine/scenario/fields.ts';
import { listed, plural } from '../../engine/wording.ts';
import { leastGap } from '../../space/shape.ts';
import { baseOf, bodiesOf, type Ground } from './ground.ts';
import { isDestroyed, living, livingCount, type Roster, type Unit, worn } from './units.ts';

const POLICY = 'Casualties fall on the plainest models first, and of those on the furthest from the enemy.';

// Members are worth more than the rank and file; then a model with more weapons, and then one with rarer weapons.
function worth({ models, alike }: Roster, index: number): number {
  const model = models[index]!;
  return (model.special ? 1000 : 0) + model.weapons.length - alike.get(model)! / (models.length + 1);
}

/** The default order of casualties, before anyone has been measured. */
export function plainestFirst(roster: Roster, models: readonly number[]): number[] {
  return models.toSorted((a, b) => worth(roster, a) - worth(roster, b) || b - a);
}

function reordered<U extends Unit>(unit: U, models: readonly number[]): U {
  return { ...unit, order: [...unit.order.slice(0, unit.lost), ...models] };
}

/** The default order of casualties against this enemy. A wounded model stays first (WP-ASL-9). */
export function linedUp(unit: Unit, ground: Ground | undefined, enemy: number): Unit {
  if (!ground) return unit;
  const { roster } = unit;
  const bodies = bodiesOf(ground, enemy);
  const away = new Map(
    ground.stands[roster.index]!.map((stand) => [stand.model, leastGap(baseOf(ground, stand), bodies)]),
  );
  const models = living(unit);
  const wounded = models.splice(0, unit.damage > 0 ? 1 : 0);
  models.sort((a, b) => worth(roster, a) - worth(roster, b) || away.get(b)! - away.get(a)! || b - a);
  return reordered(unit, [...wounded, ...models]);
}

const MODEL_NUMBERS = list(whole({ min: 1 }), { single: true, default: [] });

function pickCasualties<U extends Unit>(ref: Referee, unit: U, damage: number): U {
  const { name, side, memberNames } = unit.roster;
  const first = ref.choose<readonly number[]>({
    name: 'casualties',
    rule: 'WP-ASL-9',
    side,
    prompt: () => `Which models of ${name} take the ${damage} damage, in order?`,
    policy: POLICY,
    routine: true,
    pick: () => unit.order.slice(unit.lost, unit.lost + damage + 1).map((model) => model + 1),
    options: () =>
      (unit.damage > 0 ? living(unit).slice(0, 1) : living(unit)).map((model) => ({
        answer: [model + 1],
        label: `${memberNames[model] ?? name}, model ${model + 1}`,
      })),
    vet(answer) {
      const named = readOrThrow(MODEL_NUMBERS, answer, ['casualties']);
      const alive = living(unit);
      const wrong = named.find((model, index) => !alive.includes(model - 1) || named.indexOf(model) < index);
      if (wrong !== undefined) throw new InputError(`model ${wrong} of ${name} is not on the table, or is named twice`);
      if (unit.damage > 0 && named.length > 0 && named[0] !== alive[0]! + 1) {
        throw new Refusal('WP-ASL-9', `model ${alive[0]! + 1} is wounded already, and takes the next damage`);
      }
      return named;
    },
  });
  if (first.every((model, index) => unit.order[unit.lost + index] === model - 1)) return unit;
  return reordered(unit, [...new Set([...first.map((model) => model - 1), ...living(unit)])]);
}

/** WP-ASL-9: damage goes on one model at a time, and a model is removed when it has taken its Resilience. */
export function damaged<U extends Unit>(unit: U, amount: number): U {
  const { order, roster } = unit;
  let { lost } = unit;
  let damage = unit.damage + amount;
  while (amount > 0 && lost < order.length) {
    const model = roster.models[order[lost]!]!;
    const resilience = model.stats.resilience ?? model.need('resilience');
    if (damage < resilience) break;
    damage -= resilience;
    lost++;
  }
  if (lost === order.length || roster.options['leftover-damage'] === 'discarded') damage = 0;
  return lost === unit.lost && damage === unit.damage ? unit : worn(unit, lost, damage, unit.tokens);
}

/** Damage, with the owner's say in who takes it wherever that could matter. */
export function takeDamage<U extends Unit>(ref: Referee, unit: U, amount: number, onTable: boolean): U {
  const { name, uniform, memberNames, variant } = unit.roster;
  const toldApart = onTable || !uniform || memberNames.length > 0;
  const ordered = amount > 0 && livingCount(unit) > 1 && toldApart ? pickCasualties(ref, unit, amount) : unit;
  const hurt = damaged(ordered, amount);
  if (amount === 0) return hurt;
  ref.note('WP-ASL-9', () => {
    const fallen = hurt.order.slice(unit.lost, hurt.lost);
    const which = fallen.length > 0 && toldApart ? ` (${listed(fallen.map((model) => String(model + 1)))})` : '';
    const left = isDestroyed(hurt)
      ? 'none left'
      : `${livingCount(hurt)} left${hurt.damage > 0 ? `, one with ${hurt.damage} damage` : ''}`;
    return `${name}: ${amount} damage removes ${plural(fallen.length, variant.model)}${which}; ${left}`;
  });
  return hurt;
}

export const destroyed = <U extends Unit>(unit: U): U => worn(unit, unit.order.length, 0, unit.tokens);
