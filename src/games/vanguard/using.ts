// The optional traits that an action uses: spells, abilities and equipment.
import { within } from '../../board.ts';
import {
  costOf,
  end,
  go,
  InputError,
  isCalled,
  isDestroyed,
  isReaction,
  oncePer,
  optionalCalled,
  optionalIn,
  plural,
  type Referee,
  Refusal,
  sourceOf,
  type Trait,
  type TraitEffect,
  type Weapon,
  withMarks,
  withWorld,
  worldOf,
} from '../../toolkit.ts';
import { activationOf } from './activation.ts';
import { isDefensive } from './attacks.ts';
import { ASKING, type Defence, PLAY, raise } from './deeds.ts';
import type { Keys } from './fields.ts';
import { type Circumstance, holding } from './language.ts';
import { type Card, type Next, type Order, unitOf, type World } from './models.ts';
import { powerOf } from './power.ts';
import { bearingOf, isInGroup, NONE, SCOPES, traitsOf, valueOf } from './scopes.ts';
import { sightOf } from './sight.ts';

export const optionalOf = (world: World, card: Card): readonly Trait[] => optionalIn(traitsOf(world, card));

export const isSpell = ({ is }: Trait): boolean => is.action === 'cast';

/** The enemies' spells that a model may cast, by the optional traits that it has chosen. */
export function borrowedBy(world: World, card: Card, chosen: readonly string[]): Trait[] {
  const [{ board }, range] = [world, valueOf('borrow-range', 0, bearingOf(world, card, ['casting'], { chosen }))];
  const isNear = (enemy: Card) =>
    !board || (within(board.gap(card, enemy), range) && sightOf(board, card, enemy) !== 'blocked');
  const enemies = range > 0 ? world.units.filter((unit) => unit.card.side !== card.side && !isDestroyed(unit)) : [];
  return enemies.flatMap((enemy) => (isNear(enemy.card) ? optionalOf(world, enemy.card).filter(isSpell) : []));
}

/** The traits of these names that are chosen with an action. Throws an `InputError` for one that the model lacks. */
export function chosenBy(world: World, card: Card, names: readonly string[] = NONE): readonly Trait[] {
  if (names.length === 0) return NONE;
  const own = optionalOf(world, card);
  const had = names.filter((name) => own.some((trait) => isCalled(trait, name)));
  const among = had.length < names.length ? [...own, ...borrowedBy(world, card, had)] : own;
  return [...new Set(names.map((name) => optionalCalled(name, among, card.name)))].filter(
    (trait) => !isReaction(trait),
  );
}

export const chosenIn = ({ world, unit, action }: Order): readonly Trait[] => chosenBy(world, unit.card, action.use);

/** The chosen trait that is itself the action, such as a spell. */
export const meansOf = (chosen: readonly Trait[]): Trait | undefined => chosen.find(({ is }) => is.action);

export const namesOf = (chosen: readonly Trait[]): readonly string[] =>
  chosen.length > 0 ? chosen.map(sourceOf) : NONE;

/** A spell or an ability as a weapon, whose range and dice its effects set. */
export const weaponFor = oncePer((card: Card) =>
  oncePer(({ is }: Trait): Weapon<Keys> => ({
    name: is.name,
    range: 0,
    dice: undefined,
    traits: SCOPES.named(card, NONE),
  })),
);

/** What is known of an action before it is paid for. Its other circumstances wait for the attack itself. */
function factsOf({ world, unit: { card }, action }: Order) {
  const kind = action.do;
  return {
    melee: kind === 'melee' || kind === 'charge',
    charging: kind === 'charge',
    shooting: kind === 'shoot' || kind === 'cast',
    casting: kind === 'cast',
    'break-away': kind === 'break-away',
    bracing: kind === 'brace',
    boosted: action.boost ?? false,
    group: isInGroup(world, card),
    'extra-action': action.fatigue ?? activationOf(world, card)?.left === 0,
    retaliating: false,
  };
}

/** How a model's traits bear on an action, with those that it uses. */
export function bearingIn(order: Order, weapon?: Weapon<Keys>) {
  const [{ world, unit }, chosen] = [order, chosenIn(order)];
  const means = meansOf(chosen);
  const doing = { chosen: namesOf(chosen), weapon: means ? weaponFor(unit.card)(means) : weapon };
  return bearingOf(world, unit.card, holding(factsOf(order)), doing);
}

/** Whether an optional trait that is no action itself could change this one. */
export function bearsOn(order: Order, trait: Trait, means = meansOf(chosenIn(order))): boolean {
  const [{ unit, action }, facts] = [order, factsOf(order) as Partial<Record<Circumstance, boolean>>];
  if (trait.is.action || isReaction(trait) || action.do === 'use') return false;
  const carried = action.weapon ? [action.weapon] : unit.card.profile.weapons.map(({ name }) => name);
  const weapons = means ? [means.is.name] : facts.shooting ? carried : [];
  const wanted = (data: TraitEffect) => isDefensive(data) === facts['break-away'];
  return PLAY.bears(unit.card, trait, wanted, (each) => facts[each as Circumstance], weapons);
}

export const isBoostable = ({ is }: Trait): boolean =>
  is.effects?.some(({ when }) => when?.includes('boosted')) ?? false;

/** VG-MAG-1: boosting costs 1 Power, unless the spell says otherwise. */
const boostCost = (order: Order) => (order.action.boost ? valueOf('boost-cost', 1, bearingIn(order)) : 0);

export const priceOf = (order: Order): number =>
  chosenIn(order).reduce((sum, trait) => sum + costOf(trait), boostCost(order));

const timesCast = (world: World, card: Card, { is }: Trait): number =>
  unitOf(world, card).marks.used.filter((name) => name === is.name).length;

function cannotCast(order: Order, spell: Trait): Refusal | undefined {
  const [{ world, unit, action }, { name }] = [order, spell.is];
  if (timesCast(world, unit.card, spell) >= valueOf('casts', 1, bearingIn(order)))
    return new Refusal('VG-MAG-1', `${unit.card.name} has already cast ${name} this round`);
  if (!action.boost || (isBoostable(spell) && optionalOf(world, unit.card).includes(spell))) return undefined;
  return new Refusal('VG-MAG-1', `${unit.card.name} cannot boost ${name}`);
}

const ACTION_FOR: Readonly<Record<string, string>> = { turn: 'use' };

/** Why an action cannot use what it names. */
export function cannotUse(order: Order): Refusal | undefined {
  const [{ world, unit, action }, chosen] = [order, chosenIn(order)];
  const means = meansOf(chosen);
  if (!means && (action.do === 'cast' || action.do === 'use'))
    throw new InputError(`"${action.do}" needs "use": the name of ${action.do === 'cast' ? 'a spell' : 'an ability'}`);
  if (chosen.length === 0) return undefined;
  for (const trait of chosen) {
    const { name, action: own } = trait.is;
    const fits = own ? trait === means && (ACTION_FOR[own] ?? own) === action.do : bearsOn(order, trait);
    const how = own ? `is an action of its own, "${ACTION_FOR[own] ?? own}"` : 'does nothing in this action';
    const refusal = fits ? PLAY.refusal(world, unit, trait) : new Refusal('VG-ABL-2', `${name} ${how}`);
    if (refusal) return refusal;
  }
  const [dice, power] = [action['bonus-dice'] ?? 0, powerOf(world, unit.card.side)];
  const [price, most] = [priceOf(order) + dice, valueOf('bonus-dice', Infinity, bearingIn(order))];
  if (dice > most)
    return new Refusal('VG-ABL-1', `${unit.card.name} can then buy ${plural(most, 'bonus die', 'bonus dice')}`);
  if (price > power)
    return new Refusal('VG-RND-5', `all that costs ${price} Power, and ${unit.card.side} has ${power}`);
  return means && isSpell(means) ? cannotCast(order, means) : undefined;
}

/** A world in which the action has paid for what it uses. */
export function paidFor(order: Order, before: World): World {
  const { unit } = order;
  return chosenIn(order).reduce((each, trait) => {
    if (!isSpell(trait)) return PLAY.spending(each, unit, trait);
    const world = PLAY.spending(
      each,
      unit,
      { ...trait, is: { ...trait.is, uses: undefined } },
      costOf(trait) + boostCost(order),
    );
    return withMarks(world, unit.card, { used: [...unitOf(world, unit.card).marks.used, trait.is.name] });
  }, before);
}

type Announcing = Readonly<{ world: World; card: Card; chosen: readonly Trait[]; boost: number; next: Next }>;

function announce(ref: Referee, { world, card, chosen, boost, next }: Announcing): Next {
  for (const trait of chosen) if (!isSpell(trait) || costOf(trait) > 0) PLAY.tell(ref, unitOf(world, card), trait);
  if (boost > 0) ref.note('VG-MAG-1', () => `${card.name}: boosts its spell, for ${boost} Power`);
  return withWorld(next, world);
}

/** An action's first step, once it has told what it uses. */
export function announcing(order: Order, next: Next): Next {
  const chosen = chosenIn(order);
  if (chosen.length === 0) return next;
  return go(announce, { world: worldOf(next), card: order.unit.card, chosen, boost: boostCost(order), next });
}

/** Why a spell or an ability cannot be aimed so, by its `target`. */
export function wrongTarget({ world, unit, enemy }: Order, trait: Trait): Refusal | undefined {
  const { name, target, rule = 'VG-ABL-2' } = trait.is;
  if (!target || !enemy || PLAY.reaches(world, { unit, trait, other: enemy }, target, enemy)) return undefined;
  return new Refusal(rule, `${name} cannot be aimed at ${enemy.card.name}`);
}

/** Whether the `use` event of a spell or an ability would reach anybody. */
export function doesAnything(order: Order, trait: Trait): boolean {
  const { world, unit, enemy } = order;
  return PLAY.due(world, { ...bearingIn(order), event: 'use', unit, other: enemy, using: ASKING }, trait).length > 0;
}

export function isIdle(order: Order): Refusal | undefined {
  const [{ unit, enemy }, trait] = [order, meansOf(chosenIn(order))!];
  if ((trait.is.target && !enemy) || doesAnything(order, trait)) return wrongTarget(order, trait);
  return new Refusal('VG-ABL-2', `${trait.is.name} would do nothing for ${unit.card.name} now`);
}

type Ability = Readonly<{
  world: World;
  card: Card;
  other: Card | undefined;
  chosen: readonly string[];
  using: Defence;
}>;

/** VG-ABL-2: an ability that is an action of its own. */
export function useAbility(ref: Referee, { world, card, other, chosen, using }: Ability): Next {
  const more = { ...bearingOf(world, card, NONE, { chosen }), other: other && unitOf(world, other) };
  return end(raise(ref, world, 'use', card, using, more).world);
}

export function beginAbility(order: Order): Next {
  const [{ world, unit, enemy }, chosen] = [order, chosenIn(order)];
  if (meansOf(chosen)!.is.target && !enemy) throw new InputError(`${meansOf(chosen)!.is.name} needs a "target"`);
  return go(useAbility, { world, card: unit.card, other: enemy?.card, chosen: namesOf(chosen), using: ASKING });
}
