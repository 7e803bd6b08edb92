// The two sides of a fight, as the steps of a round see them and leave them.
import { spendInForce } from '../dice/budget.ts';
import type { Clash } from '../engine/at-once.ts';
import type { Referee } from '../engine/referee.ts';
import { plural } from '../engine/wording.ts';
import { NO_RESULTS, type Side, type Terms } from './combat.ts';
import { Facts } from './facts.ts';
import type { StepText } from './language/system.ts';
import { type Both, both, type Rolled, type Stretch, takesPart } from './round-rolls.ts';
import { healthOf, modelsLeft, withHealth, type World } from './units.ts';

export type Round = Clash<World, Terms, Side>;

export const lens = {
  get: ({ world, a, b }: Round): World => withHealth(world, a, b),
  set: <State extends Round>(round: State, world: World): State => {
    const again = (side: Side) => ({ ...side, ...healthOf(world.units[side.card.index]!) });
    return { ...round, world, a: again(round.a), b: again(round.b) };
  },
};

const FACTS_WORK = 150;

export const sidesOf = ({ a, b }: Round): Both<Side> => [a, b];

/** The round from the attacker's side, with these of its changing names. */
export function factsOf({ terms, a, b }: Round, names: readonly string[]): Facts {
  const { combat } = terms;
  spendInForce(FACTS_WORK);
  return new Facts(combat.viewWith(names, a, terms), combat.viewWith(names, b, terms), combat);
}

/** Which of the sides take part in a step. */
export function partiesTo(step: StepText, round: Round): Both<boolean> {
  const facts = factsOf(round, step.when === undefined ? [] : round.terms.combat.readBy(step));
  return [takesPart(step, facts), takesPart(step, facts.turned)];
}

/** A side that has taken damage. It is `counted` among this round's, unless that is done another way. */
export function suffered(ref: Referee, side: Side, damage: number, spills: boolean, counted = true): Side {
  if (damage === 0) return side;
  const { card } = side;
  card.needHealth();
  const hurt = card.after(side.hurt, damage, spills);
  const after = { ...side, hurt, taken: counted ? side.taken + hurt - side.hurt : side.taken };
  ref.note(card.system.damage.rule, () => {
    if (card.health === Infinity) return `${card.name}: ${damage} damage, and ${hurt} in all`;
    if (card.models.length === 1)
      return `${card.name}: ${damage} damage, of the ${card.health - side.hurt} that it had left`;
    const left = modelsLeft(after);
    return `${card.name}: ${damage} damage removes ${plural(modelsLeft(side) - left, 'model')}; ${left || 'none'} left`;
  });
  return after;
}

/** The rolls from the step in hand up to the next damage, or to a step of another kind. */
export function stretchOf(round: Round): Stretch {
  const { combat, at: from, rounds } = round.terms;
  const { steps } = combat;
  let to = from;
  while (steps[to]?.roll) to++;
  if (steps[to]?.damage !== undefined) to++;
  const { own, enemy } = factsOf(
    round,
    steps.slice(from, to).flatMap((step) => combat.readBy(step)),
  );
  const targets = both((side) => {
    const { card, hurt } = sidesOf(round)[side];
    return card.falling[card.isMixed ? card.fallen(hurt) : 0]!;
  });
  return { combat, from, to, isLast: rounds === 1, views: [own, enemy], targets };
}

export function withResults(round: Round, { results }: Rolled): Round {
  const [a, b] = both((index) => {
    const side = sidesOf(round)[index];
    return { ...side, results: { ...side.results, ...results[index] } };
  });
  return { ...round, a, b };
}

/** The round at one of its steps, without whatever nothing to come will read, so that odds have few states. */
export function reaching({ world, terms, a, b }: Round, at: number): Round {
  const { combat, rounds } = terms;
  const read = combat.readFrom(at, rounds === 1);
  const counts = combat.countsDamage(at, rounds === 1);
  const tidy = (side: Side, other: Side): Side => {
    // In a fight to the finish, only a round with no damage calls for a look at whether there could be any.
    const rough = read.has('ahead') ? side.taken > other.taken : rounds === 'all' && side.taken > 0;
    const taken = counts ? side.taken : Number(rough);
    if (side.results === NO_RESULTS) return taken === side.taken ? side : { ...side, taken };
    const kept = Object.entries(side.results).filter(([name]) => read.has(name));
    return { ...side, taken, results: kept.length > 0 ? Object.fromEntries(kept) : NO_RESULTS };
  };
  return { world, terms: terms.at === at ? terms : { ...terms, at }, a: tidy(a, b), b: tidy(b, a) };
}

export function nextRound({ world, terms, a, b }: Round): Round {
  const { combat, rounds, at, first } = terms;
  const rested = (side: Side) =>
    side.taken === 0 && side.results === NO_RESULTS ? side : { ...side, taken: 0, results: NO_RESULTS };
  const isSame = rounds === 'all' && at === 0 && !first;
  const next = isSame ? terms : { combat, at: 0, rounds: rounds === 'all' ? rounds : rounds - 1, first: false };
  return { world, terms: next, a: rested(a), b: rested(b) };
}
