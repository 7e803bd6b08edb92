// The optional traits that a question names under `use`.
import {
  InputError,
  isCalled,
  isDestroyed,
  optionalCalled,
  type Referee,
  sourceOf,
  type Trait,
  withSide,
  worldOf,
} from '../../toolkit.ts';
import { activating } from './activation.ts';
import { castsOnly } from './aiming.ts';
import { type Defence, PLAY } from './deeds.ts';
import { type Action, type Card, type Fight, type Order, unitOf, type World } from './models.ts';
import { powerOf } from './power.ts';
import { bearsOn, borrowedBy, isSpell, optionalOf, priceOf, useAbility } from './using.ts';

const isAmong = (trait: Trait, { use = [] }: Fight) => use.some((name) => isCalled(trait, name));

/** Those that a model could use, of its own and by borrowing. */
function openTo(world: World, card: Card, fight: Fight): Trait[] {
  const own = optionalOf(world, card);
  const borrowed = borrowedBy(world, card, own.filter((trait) => isAmong(trait, fight)).map(sourceOf));
  return [...own, ...borrowed.filter((spell) => !own.some(({ is }) => is === spell.is))];
}

export const namedBy = (world: World, card: Card, fight: Fight): Trait[] =>
  fight.use ? openTo(world, card, fight).filter((trait) => isAmong(trait, fight)) : [];

const isShot = ({ is }: Trait) => is.action === 'cast' || is.action === 'shoot';
const needsNobody = (trait: Trait) => !trait.is.target && (!isShot(trait) || castsOnly(trait));

/** Throws an `InputError` for a name that neither model can use in this fight. */
export function checkUse(world: World, fight: Fight, [card, enemy]: readonly [Card, Card]): void {
  const holders = card === enemy ? card.name : `${card.name} and ${enemy.name}`;
  for (const name of fight.use ?? []) {
    const [own, others] = [openTo(world, card, fight), card === enemy ? [] : optionalOf(world, enemy)];
    const trait = optionalCalled(name, [...own, ...others], holders);
    if (!trait.is.action || (others.some(({ is }) => is === trait.is) && needsNobody(trait))) continue;
    if (!own.includes(trait))
      throw new InputError(`${trait.is.name} is an action, and ${enemy.name} does not act here`);
    if (isShot(trait) && fight.action !== 'shoot') throw new InputError(`${trait.is.name} goes with "action: shoot"`);
  }
}

/** An order of the question's attacker, with those of the named traits that bear on it, and the Power to pay for them. */
export function withUse(order: Order, fight: Fight): Order {
  const { world, unit } = order;
  const named = namedBy(world, unit.card, fight);
  if (named.length === 0) return order;
  const shots = order.action.do === 'shoot' ? named.filter(isShot) : [];
  const means = shots.find((trait) => !needsNobody(trait)) ?? shots[0];
  const plain: Action = means && isSpell(means) ? { ...order.action, do: 'cast', boost: fight.boost } : order.action;
  const helps = (trait: Trait) =>
    bearsOn({ ...order, action: plain }, trait, means) && !PLAY.refusal(world, unit, trait, 0);
  const action = { ...plain, use: named.filter((trait) => trait === means || helps(trait)).map(({ is }) => is.name) };
  const [{ side }, price] = [unit.card, priceOf({ ...order, action }) + (action['bonus-dice'] ?? 0)];
  return { ...order, action, world: price > powerOf(world, side) ? withSide(world, side, { power: price }) : world };
}

/** The abilities that are used before the fight: the attacker's, and those that the defender could have used earlier. */
export function abilitiesIn(world: World, fight: Fight, [card, enemy]: readonly [Card, Card]): [Card, Trait][] {
  const earlier =
    card === enemy ? [] : namedBy(world, enemy, fight).filter((trait) => trait.is.action && needsNobody(trait));
  const own = namedBy(world, card, fight).filter((trait) => trait.is.action && !isShot(trait));
  return [
    ...earlier.map((trait): [Card, Trait] => [enemy, trait]),
    ...own.map((trait): [Card, Trait] => [card, trait]),
  ];
}

export function useAbilities(
  ref: Referee,
  before: World,
  fight: Fight,
  cards: readonly [Card, Card],
  using: Defence,
): World {
  return abilitiesIn(before, fight, cards).reduce((world, [card, trait]) => {
    const [unit, other, { target }] = [unitOf(world, card), cards.find((each) => each !== card), trait.is];
    // With no table, its target is taken to be near enough.
    const scope = target && (world.board ? target : { ...target, within: undefined });
    const isAimed = !scope || (other && PLAY.reaches(world, { unit, trait }, scope, unitOf(world, other)));
    const paid = !isDestroyed(unit) && isAimed && PLAY.offer(ref, world, unit, trait, using);
    if (!paid) return world;
    const acting = card === cards[0] ? paid : { ...paid, activations: activating(paid, unit).activations };
    const used = worldOf(useAbility(ref, { world: acting, card, other, chosen: [sourceOf(trait)], using }));
    return { ...used, activations: paid.activations };
  }, before);
}
