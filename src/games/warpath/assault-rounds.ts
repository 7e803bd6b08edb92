import { atOnce, end, go, isDestroyed, oncePer, type Referee } from '../../toolkit.ts';
import { endingActivation } from './activation.ts';
import * as rules from './assault.ts';
import { engaging, withSurvivors } from './engagement.ts';
import { linedUp } from './policies.ts';
import { ASSAULT_HINTS, blanked, type Round } from './solver-hints.ts';
import { isGrounded, isProtected } from './suppression.ts';
import { type Card, type Next, type Rank, ranksOf, type Unit, type World } from './units.ts';
import type { Blow, Guard } from './weapons.ts';
import { says } from './wording.ts';
import { withWrecksEmptied } from './wrecks.ts';

export interface Assault {
  readonly world: World;
  readonly attacker: Card;
  readonly defender: Card;
  readonly toTheFinish?: boolean;
  /** Where there is no table: how many of each side are within reach, if not all. */
  readonly inReach?: readonly (number | 'all' | undefined)[];
}

/** In later rounds every survivor is in reach, and nobody has charged or is activated. */
const LATER_ROUND = { charged: false, halved: false };

const guardOf = oncePer(rules.guardOf);

const laterStrike = (ref: Referee, { by, ranks, guard }: { by: Card; ranks: readonly Rank[]; guard: Guard }) =>
  ref.call(rules.strike, { attack: { by, ranks, ...LATER_ROUND }, guard });

/** Whether the best that one unit can roll would bring the other any nearer to its end. */
function canHarm(ref: Referee, world: World, striker: Unit, target: Unit): boolean {
  if (isGrounded(world, striker)) return false;
  const best = ref.atBest(laterStrike, { by: striker.card, ranks: ranksOf(striker), guard: guardOf(target) });
  const hurt = rules.damaged(target, best.damage);
  if (hurt !== target) return true;
  if (isGrounded(world, target)) return best.damage > 0;
  const tokens = rules.tokensFor(target, hurt, best.damage) + Object.keys(best.riders?.suppressive ?? {}).length;
  return tokens > 0 && !isProtected(world, target);
}

/** One round of an Assault; and, where a question asks, more until a unit is destroyed or nothing can change. */
export const exchangeBlows = atOnce<World, Round['terms'], rules.Assaulting, rules.Attack, Guard, Blow>({
  ...ASSAULT_HINTS,
  attack: rules.attackOf,
  guard: guardOf,
  strike: rules.strike,
  suffer(ref, unit, blow, { world }) {
    const { card, alive, marks } = rules.suffer(ref, world, unit, blow);
    const isUnchanged = alive === unit.alive && marks === unit.marks && unit.round === LATER_ROUND;
    return isUnchanged ? unit : { card, alive, marks, round: LATER_ROUND };
  },
  settle(ref, round, lead): Next {
    const { world, terms, a, b } = round;
    const winner = rules.winnerOf(ref, round, lead);
    const isLast = !terms.toTheFinish || isDestroyed(a) || isDestroyed(b);
    if (isLast || (winner && rules.isOverrun(ref, world, winner === a ? b : a)))
      return rules.conclude(ref, round, winner);
    if (winner || canHarm(ref, world, a, b) || canHarm(ref, world, b, a)) return go(exchangeBlows, round);
    ref.note('WP-ASL-10', says.stalemate);
    return end(withWrecksEmptied(ref, world.board, withSurvivors(world, a, b), a.card, b.card), 'stalemate');
  },
});

export function beginAssault(
  { world, attacker, defender, toTheFinish = false, inReach: counts = [] }: Assault,
  isCharge = false,
): Next {
  const [a, b] = [attacker, defender].map((card, place): rules.Assaulting => {
    const [unit, count] = [linedUp(world, world.units[card.index]!, place === 0 ? defender : attacker), counts[place]];
    // With no table, those that would fall first are the ones out of reach.
    const given = typeof count === 'number' ? unit.alive.slice(Math.max(0, unit.alive.length - count)) : undefined;
    const inReach = world.board ? rules.modelsInReach(world.board, card).map(({ of }) => of.index) : given;
    const halved = card === defender && rules.isHalved(unit);
    const rams = (isCharge && card === attacker && card.hasRam) || undefined;
    return { ...unit, round: { inReach, charged: unit.marks.charged, halved, rams } };
  }) as [rules.Assaulting, rules.Assaulting];
  // WP-ACT-8: an Assault ends the activation.
  const round = { world: blanked(endingActivation(world), a, b), terms: { toTheFinish }, a, b };
  return go(exchangeBlows, round);
}

/** WP-ACT-5: an Assault with no charge before it. */
export function makeAssault(ref: Referee, assault: Assault): Next {
  const { world, attacker, defender } = assault;
  ref.note('WP-ACT-5', () => says.assaulting(attacker, defender));
  return beginAssault({ ...assault, world: engaging(world, attacker, defender) });
}
