import { atOnce, end, go, isDestroyed, type Lead, type Referee } from '../../toolkit.ts';
import { endingActivation } from './activation.ts';
import * as rules from './assault.ts';
import { edgeOf, takeUp } from './bearing.ts';
import { damaged, guardOf } from './damage.ts';
import { engaging, withSurvivors } from './engagement.ts';
import { explode, type Fallen } from './explosions.ts';
import { linedUp } from './policies.ts';
import { ASSAULT_HINTS, blanked, type Round } from './solver-hints.ts';
import { isGrounded, isProtected } from './suppression.ts';
import { type Card, isLively, type Next, ranksOf, type Unit, type World } from './units.ts';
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

type Both = [rules.Assaulting, rules.Assaulting];

/** In later rounds every survivor is in reach, and nobody has charged or is activated. */
const LATER_ROUND = { charged: false, halved: false };

const laterStrike = (
  ref: Referee,
  { guard, ...attack }: Pick<rules.Attack, 'by' | 'ranks' | 'fired' | 'edge'> & { guard: Guard },
) => ref.call(rules.strike, { attack: { ...attack, ...LATER_ROUND }, guard });

/** Whether the best that one unit can roll would bring the other any nearer to its end. */
function canHarm(ref: Referee, world: World, striker: Unit, target: Unit): boolean {
  if (isGrounded(world, striker)) return false;
  const [by, { fired }, edge] = [striker.card, striker.marks, edgeOf(world, striker)];
  const best = ref.atBest(laterStrike, {
    by,
    ranks: ranksOf(striker),
    fired,
    edge,
    guard: guardOf(world, target),
  });
  const hurt = damaged(target, best.damage);
  if (hurt !== target) return true;
  if (isGrounded(world, target)) return best.damage > 0;
  const tokens = rules.tokensFor(target, hurt, best.damage) + Object.keys(best.riders?.suppressive ?? {}).length;
  return tokens > 0 && !isProtected(world, target);
}

/** The Assault ends with the first round after which this is untrue of either unit. */
const fightsOn = (unit: Unit, { world, terms }: Pick<Round, 'world' | 'terms'>, hasLost: boolean) =>
  terms.toTheFinish && !isDestroyed(unit) && !(hasLost && rules.isOverrun(world, unit));

function decide(ref: Referee, round: Round, lead: Lead): Next {
  const { world, a, b } = round;
  const winner = rules.winnerOf(ref, round, lead);
  if (!fightsOn(a, round, winner === b) || !fightsOn(b, round, winner === a)) return rules.conclude(ref, round, winner);
  if (winner || canHarm(ref, world, a, b) || canHarm(ref, world, b, a)) return go(exchangeBlows, round);
  ref.note('WP-ASL-10', says.stalemate);
  return end(withWrecksEmptied(ref, world.board, withSurvivors(world, a, b), a.card, b.card), 'stalemate');
}

type Exploding = Pick<Round, 'world' | 'terms'> & { readonly fallen: readonly Fallen[]; readonly lead: Lead };

/** WP-TRT-17: a round's dead explode before it is decided, though the damage of that does not count towards winning. */
function explodeFallen(ref: Referee, { world: before, terms, fallen, lead }: Exploding): Next {
  const emptied = withWrecksEmptied(ref, fallen[0]!.board, before, ...fallen.map(({ card }) => card));
  const world = fallen.reduce((each, dead) => explode(ref, each, dead), emptied);
  const [a, b] = fallen.map(({ card }) => ({ ...world.units[card.index]!, round: LATER_ROUND })) as Both;
  return decide(ref, { world, terms, a, b }, lead);
}

/** One round of an Assault; and, where a question asks, more until a unit is destroyed or nothing can change. */
export const exchangeBlows = atOnce<World, Round['terms'], rules.Assaulting, rules.Attack, Guard, Blow>({
  ...ASSAULT_HINTS,
  attack: rules.attackOf,
  guard: (unit, { world }) => guardOf(world, unit),
  strike: rules.strike,
  suffer(ref, unit, blow, { world, terms }) {
    const struck = terms.unhinted ? rules.havingStruck(ref, world, unit) : unit;
    const { card, alive, marks } = rules.suffer(ref, world, struck, blow);
    if (card.bursts) {
      const fallen = unit.alive.filter((model) => !alive.includes(model));
      return { card, alive, marks, round: { ...LATER_ROUND, fallen } };
    }
    const isUnchanged = alive === unit.alive && marks === unit.marks && unit.round === LATER_ROUND;
    return isUnchanged ? unit : { card, alive, marks, round: LATER_ROUND };
  },
  fightsOn: (unit, scene) => !scene.terms.unhinted && fightsOn(unit, scene, true),
  settle(ref, round, lead): Next {
    const { world, terms, a, b } = round;
    if (!terms.unhinted) return decide(ref, round, lead);
    const fallen = [a, b].map(({ card, round: { fallen: models = [] } }) => {
      return { card, models, board: world.board, beside: [a.card.name, b.card.name] };
    });
    return go(explodeFallen, { world: withSurvivors(world, a, b), terms, fallen, lead });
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
  }) as Both;
  const unhinted = [attacker, defender].some(
    (card) => card.bursts || card.brings('Limited') || card.scenario.traits.some(isLively),
  );
  // WP-ACT-8: an Assault ends the activation.
  const ended = endingActivation(world);
  return go(exchangeBlows, { world: unhinted ? ended : blanked(ended, a, b), terms: { toTheFinish, unhinted }, a, b });
}

/** WP-ACT-5: an Assault with no charge before it. */
export function makeAssault(ref: Referee, assault: Assault): Next {
  const { world, attacker, defender } = assault;
  ref.note('WP-ACT-5', () => says.assaulting(attacker, defender));
  return beginAssault({
    ...assault,
    world: takeUp(ref, engaging(world, attacker, defender), 'attack', attacker, defender),
  });
}
