import { type AtOnce, type Clash, isDestroyed, marked, oncePer } from '../../toolkit.ts';
import type { Assaulting } from './assault.ts';
import { withSurvivors } from './engagement.ts';
import type { Fight } from './fields.ts';
import { isGrounded, isProtected, tokensToGround } from './suppression.ts';
import { type Card, type Unit, type World, worn } from './units.ts';
import type { Blow } from './weapons.ts';

/** It is `unhinted` where an explosion, a Limited weapon or a user's trait can make any mark matter. */
export type Round = Clash<World, { readonly toTheFinish: boolean; readonly unhinted: boolean }, Assaulting>;
type Parts = AtOnce<World, Round['terms'], Assaulting, unknown, unknown, Blow>;

const blank = oncePer((card: Card) => ({ card, alive: [], marks: { engaged: [] } }) as unknown as Unit);

/** The two are left blank in the world until they are put back, so that odds see one scene however they came to it. */
export const blanked = (world: World, a: Unit, b: Unit): World => ({
  ...world,
  units: world.units.with(a.card.index, blank(a.card)).with(b.card.index, blank(b.card)),
});

/** Each side of a scene, without the marks that have no more bearing on the fight once its first round is over. */
const plainSides = oncePer((_world: World) => [] as Unit[]);
const SPENT = { activated: false, overwatch: false, smoked: false, overloaded: false, 'tagged-by': [] };
const GROUNDED = 1e6;

/** Past being grounded, more tokens change nothing; and after the last round, or under lasting Protection, nor do fewer. */
function tokensThatMatter(world: World, unit: Unit, goesOn: boolean): number {
  const { suppression } = unit.marks;
  if (suppression === 0 || !goesOn) return isGrounded(world, unit) ? GROUNDED : 0;
  if (isProtected(world, unit) && isProtected(world, { ...unit, alive: unit.alive.slice(-1) })) return 0;
  return suppression < tokensToGround(world, unit) ? suppression : GROUNDED;
}

export const ASSAULT_HINTS: Pick<Parts, 'gist' | 'isGone' | 'merge' | 'split'> = {
  gist(unit, { world, terms }) {
    if (terms.unhinted) return unit;
    const { card, alive, round } = unit;
    const goesOn = terms.toTheFinish && !isDestroyed(unit);
    const plain = (plainSides(world)[card.index] ??= marked(unit, world.board ? SPENT : { ...SPENT, engaged: [] }));
    const { marks } = worn(plain, alive, goesOn ? unit.marks.damage : 0, tokensThatMatter(world, unit, goesOn));
    return marks === unit.marks ? unit : { card, alive, marks, round };
  },
  isGone: isDestroyed,
  merge: ({ world, a, b }) => withSurvivors(world, a, b),
  split({ terms, a, b }, world) {
    const again = ({ card, round }: Assaulting) => ({ ...world.units[card.index]!, round });
    return { world, terms, a: again(a), b: again(b) };
  },
};

/** With no table, a unit that fights no more matters only as one that holds or has tagged another; and any will do. */
export function gist(world: World, fights: readonly Fight[]): World {
  if (world.board) return world;
  const fighting = new Set(fights.flatMap(({ attacker, defender }) => [attacker, defender]));
  const finished = world.units.filter(({ card }) => !fighting.has(card.name)).map(({ card }) => card);
  const anyOf = (names: readonly string[], own: Card) => {
    if (names.every((name) => fighting.has(name))) return names;
    return [...names.filter((name) => fighting.has(name)), finished.find(({ side }) => side !== own.side)!.name];
  };
  const units = world.units.map((unit) => {
    const { card, marks } = unit;
    if (!fighting.has(card.name)) return blank(card);
    return marked(unit, { engaged: anyOf(marks.engaged, card), 'tagged-by': anyOf(marks['tagged-by'], card) });
  });
  return { ...world, units };
}
