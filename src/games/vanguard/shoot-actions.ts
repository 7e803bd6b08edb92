// The rows of the table of actions for shots, spells and abilities.
import { go, InputError, Refusal, type Trait } from '../../toolkit.ts';
import { activationOf } from './activation.ts';
import { aim, armedFor, cannotShoot, castsOnly, lengthOf, type Shot, withFreeTurn } from './aiming.ts';
import { attackOf, fightOf } from './attack-orders.ts';
import { type Row, timed } from './costs.ts';
import { PLAY } from './deeds.ts';
import type { Action, Next, Order } from './models.ts';
import { sideInPlay } from './round.ts';
import { valueOf } from './scopes.ts';
import { shoot } from './shooting.ts';
import {
  bearingIn,
  bearsOn,
  beginAbility,
  borrowedBy,
  chosenIn,
  isBoostable,
  isIdle,
  isSpell,
  meansOf,
  optionalOf,
  priceOf,
  wrongTarget,
} from './using.ts';

type Way = ReturnType<NonNullable<Row['ways']>>[number];

const withKeys = (order: Order, keys: Partial<Action>): Order => ({ ...order, action: { ...order.action, ...keys } });

/** A shot as an order makes it, or a question; the order has been paid for. */
export function shotIn(order: Order, given: Partial<Shot> = {}): Shot {
  const { world, unit, action } = order;
  const hurried = activationOf(world, unit.card)!.length < 2;
  const shot = { ...plainShot(order), hurried, ...given };
  return hurried || action.do === 'cast' ? shot : withFreeTurn(shot);
}

function plainShot(order: Order): Shot {
  const { weapon, boost } = order.action;
  return {
    ...attackOf({ ...order, enemy: order.enemy ?? order.unit }),
    weapon,
    distance: 0,
    obscured: false,
    boosted: boost,
  };
}

/** VG-SPC-12: a shot with Reload is long, unless it is `hurried` or no long action is left. */
function lengthOfShot(order: Order): number {
  const [{ world, unit, enemy, action }, means] = [order, meansOf(chosenIn(order))];
  if (means) return valueOf('length', lengthOf(means), bearingIn(order));
  const left = activationOf(world, unit.card)?.left ?? (unit.marks.fatigued ? 1 : 2);
  if (action.hurried ?? (action.fatigue || left < 2)) return 1;
  const lengths = unit.card.profile.weapons.map((weapon) => valueOf('length', 1, bearingIn(order, weapon)));
  if (new Set(lengths).size < 2 || !enemy) return lengths.length > 0 ? Math.min(...lengths) : 1;
  return lengths[unit.card.profile.weapons.indexOf(armedFor(plainShot(order)).plan.weapon!)]!;
}

function rangesOf(order: Order): number[] {
  const [{ stats, weapons }, means] = [order.unit.card.profile, meansOf(chosenIn(order))];
  if (means)
    return means.is.target?.who === 'enemies' || means.is.action === 'shoot'
      ? [valueOf('range', 0, bearingIn(order))]
      : [];
  if (stats.ranged === undefined || order.action.do === 'cast') return [];
  return weapons.map((weapon) => valueOf('range', weapon.range, bearingIn(order, weapon)));
}

function beginShot(order: Order): Next {
  const means = meansOf(chosenIn(order));
  if (!order.enemy && (!castsOnly(means!) || means!.is.target))
    throw new InputError(`${means!.is.name} needs a "target"`);
  const shot = shotIn(order);
  const plan = aim(shot);
  if (plan instanceof Refusal) throw plan;
  return go(shoot, shot);
}

function cannotAim(order: Order): Refusal | undefined {
  const [{ world, unit, enemy }, means] = [order, meansOf(chosenIn(order))];
  return (means && wrongTarget(order, means)) ?? cannotShoot(world, unit.card, enemy?.card, means);
}

/** Whether a trait changes only what this shot has no use for, as when it would shorten a short spell. */
function isWasted(plain: Order, { is }: Trait, helped: Order): boolean {
  const changesOnly = (value: string) => is.effects?.every(({ change }) => change === value);
  if (changesOnly('length')) return lengthOfShot(helped) === lengthOfShot(plain);
  const means = meansOf(chosenIn(plain));
  if (means && castsOnly(means)) return !means.is.target || !changesOnly('range');
  return changesOnly('borrow-range') ?? false;
}

/** A way of shooting, and the same with each optional trait that would change it. */
function varied(order: Order, row: string, notes: readonly string[], keys: Partial<Action>): Way[] {
  const way = (words: readonly string[], more: Partial<Action>) => ({
    name: words.length > 0 ? `${row} (${words.join(', ')})` : row,
    keys: more,
  });
  const [plain, { world, unit }] = [withKeys(order, keys), order];
  const helped = optionalOf(world, unit.card).flatMap((trait) => {
    const more = { ...keys, use: [...(keys.use ?? []), trait.is.name] };
    return bearsOn(plain, trait) && !isWasted(plain, trait, withKeys(order, more))
      ? way([...notes, `with ${PLAY.priced(trait)}`], more)
      : [];
  });
  return [way(notes, keys), ...helped];
}

function waysToShoot(order: Order): Way[] {
  const own = optionalOf(order.world, order.unit.card).filter(({ is }) => is.action === 'shoot');
  return [
    ...varied(order, 'Shoot', [], {}),
    ...(lengthOfShot(order) > 1 ? [{ name: 'Shoot (hurried)', keys: { hurried: true } }] : []),
    ...own.flatMap((trait) => varied(order, 'Shoot', [PLAY.priced(trait)], { use: [trait.is.name] })),
  ];
}

function waysToCast(order: Order): Way[] {
  const { world, unit } = order;
  const own = optionalOf(world, unit.card);
  const ofSpell = (spell: Trait) => {
    const { name } = spell.is;
    const keys = { use: [name], boost: true };
    const price = isBoostable(spell) ? priceOf(withKeys(order, keys)) : undefined;
    const boosted =
      price === undefined ? [] : [{ name: `Cast (${name}, boosted${price > 0 ? ` for ${price} Power` : ''})`, keys }];
    return [...varied(order, 'Cast', [name], { use: [name] }), ...boosted];
  };
  const borrowed = own.flatMap(({ is: { name, action } }) =>
    (action ? [] : borrowedBy(world, unit.card, [name]))
      .filter((spell) => !own.some(({ is }) => is === spell.is))
      .map(({ is }) => ({ name: `Cast (${is.name}, by ${name})`, keys: { use: [name, is.name] } })),
  );
  return [...own.filter(isSpell).flatMap(ofSpell), ...new Map(borrowed.map((way) => [way.name, way])).values()];
}

function shotFight(order: Order, distance?: number) {
  const [{ boost, hurried, use }, means] = [order.action, meansOf(chosenIn(order))];
  if (means && (castsOnly(means) || (means.is.target?.who ?? 'enemies') !== 'enemies')) return undefined;
  return use || order.action.do === 'shoot' ? { ...fightOf(order, 'shoot'), distance, boost, hurried } : undefined;
}

export const SHOOT = timed(lengthOfShot, {
  name: 'Shoot',
  rule: 'VG-SHT-1',
  keys: ['target', 'weapon', 'bonus-dice', 'fatigue', 'use', 'hurried', 'with'],
  unless: [cannotAim],
  ways: waysToShoot,
  target: { reach: rangesOf, ranged: true, label: (enemy) => `Shoot at ${enemy}` },
  first: beginShot,
  fight: shotFight,
});

export const CAST = timed(lengthOfShot, {
  name: 'Cast',
  rule: 'VG-MAG-1',
  keys: ['target', 'bonus-dice', 'fatigue', 'use', 'boost'],
  unless: [cannotAim],
  ways: waysToCast,
  target: { reach: rangesOf, ranged: true, optional: true, friends: true, label: (model) => `Cast at ${model}` },
  first: beginShot,
  fight: shotFight,
});

function outOfItsTurn({ world, unit: { card } }: Order): Refusal | undefined {
  return !world.board || sideInPlay(world) === card.side
    ? undefined
    : new Refusal('VG-ABL-2', `it is not the turn of ${card.side}`);
}

export const USE = timed(lengthOfShot, {
  name: 'Use',
  rule: 'VG-ABL-2',
  keys: ['target', 'fatigue', 'use'],
  unless: [isIdle, outOfItsTurn],
  ways: ({ world, unit }) =>
    optionalOf(world, unit.card).flatMap((trait) =>
      trait.is.action === 'use' || trait.is.action === 'turn'
        ? { name: `Use ${PLAY.priced(trait)}`, keys: { use: [trait.is.name] } }
        : [],
    ),
  first: beginAbility,
});
