import { mostSuccesses } from '../../dice/pool.ts';
import { atOnce, type Clash, type Lead, type Scene } from '../../engine/at-once.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { plural } from '../../engine/wording.ts';
import { type Attack, strike, takeUpArms } from './assault-dice.ts';
import { damaged, destroyed, linedUp, takeDamage } from './casualties.ts';
import { REACH } from './contact.ts';
import { closeRanks, gainGround } from './gaining-ground.ts';
import { modelsWithin } from './ground.ts';
import { isGrounded, isProtected, supportFor, takeTokens } from './suppression.ts';
import {
  type Footing,
  isDestroyed,
  living,
  livingCount,
  livingRanks,
  NO_MARKS,
  ranksOf,
  type Support,
  type Unit,
  worn,
} from './units.ts';
import { type Blow, type Guard, guardOf, takeRiders } from './weapons.ts';
import { endingActivation, engaging, type Next, withUnits, type World } from './world.ts';

const EVEN_FOOTING: Footing = { inReach: undefined, charged: false, halved: false };

interface Fighter extends Unit {
  readonly footing: Footing;
  readonly support: Support;
}

interface Terms {
  readonly toTheFinish: boolean;
}

type Round = Clash<World, Terms, Fighter>;

export interface Assault {
  readonly attacker: number;
  readonly defender: number;
  readonly toTheFinish: boolean;
  /** Where there is no table: how many of each side are within reach, if not all. */
  readonly inReach?: readonly [number | undefined, number | undefined];
}

function attack(ref: Referee, unit: Fighter): Attack {
  const { roster, footing } = unit;
  const { inReach, charged, halved } = footing;
  if (unit.tokens > 0) ref.cite('WP-SUP-1');
  if (isGrounded(unit, unit.support)) {
    ref.note('WP-ASL-7', () => `${roster.name}: grounded, and so no dice`);
    return { by: roster, ranks: [], charged: false, halved: false };
  }
  ref.note(
    'WP-ASL-1',
    () =>
      `${roster.name}: ${inReach?.length ?? livingCount(unit)} of ${plural(livingCount(unit), roster.variant.model)} within 3 inches of an enemy`,
  );
  if (charged) ref.note('WP-ASL-2', () => `${roster.name}: one more die per weapon, for charging`);
  if (halved) ref.note('WP-ASL-6', () => `${roster.name}: half dice, for being activated already`);
  return { by: roster, ranks: inReach ? ranksOf(roster, inReach) : livingRanks(unit), charged, halved };
}

/** WP-ASL-11: tokens for taking any damage, and for each model removed. */
function tokensFor({ roster: { options }, lost }: Unit, hurt: Unit, damage: number): number {
  return (damage > 0 ? options['tokens-for-damage'] : 0) + (hurt.lost - lost) * options['tokens-per-casualty'];
}

function suffer(ref: Referee, unit: Fighter, blow: Blow, { world }: Scene<World, Terms>): Fighter {
  const hurt = takeDamage(ref, unit, blow.damage, world.ground !== undefined);
  const shaken = takeRiders(ref, takeTokens(ref, hurt, tokensFor(unit, hurt, blow.damage), 'WP-ASL-11'), blow);
  return shaken.footing === EVEN_FOOTING
    ? shaken
    : worn(shaken, shaken.lost, shaken.damage, shaken.tokens, shaken.marks, EVEN_FOOTING);
}

/** Whether the best that one unit can roll would bring the other any nearer to its end. */
function canHarm(ref: Referee, striker: Fighter, target: Fighter): boolean {
  if (isGrounded(striker, striker.support)) return false;
  const { most, suppresses } = ref.call(bestCase, {
    by: striker.roster,
    ranks: livingRanks(striker),
    guard: guardOf(target),
  });
  const hurt = damaged(target, most);
  if (hurt !== target || (most > 0 && isGrounded(target, target.support))) return true;
  const groundable = !isProtected(target, target.support) && !isGrounded(target, target.support);
  return groundable && (suppresses || tokensFor(target, hurt, most) > 0);
}

function bestCase(ref: Referee, { by, ranks, guard }: Pick<Attack, 'by' | 'ranks'> & { readonly guard: Guard }) {
  const { bursts } = ref.call(takeUpArms, { attack: { by, ranks, charged: false, halved: false }, guard });
  const most = bursts.reduce((sum, { pool }) => sum + mostSuccesses(pool), 0);
  return { most, suppresses: bursts.some(({ traits }) => traits.number('Suppressive Fire') > 0) };
}

// Falls with every casualty, point of damage and token, so that a long fight's states are met in order.
const strengthLeft = ({ order, lost, damage, tokens }: Unit) => (order.length - lost) * 1e6 - damage * 1e3 - tokens;

function fightOn(ref: Referee, round: Round, lead: Lead): Next {
  const { a, b } = round;
  if (lead === 0 && !canHarm(ref, a, b) && !canHarm(ref, b, a)) {
    ref.note('WP-ASL-10', () => 'Neither side can harm the other any more');
    return end(withUnits(round.world, a, b), 'stalemate');
  }
  return go(exchangeBlows, round, strengthLeft(a) + strengthLeft(b));
}

/** WP-ASL-10: the side that took less damage wins if it is alive, and a sole survivor wins whatever it took. */
function settle(ref: Referee, round: Round, lead: Lead): Next {
  const { world, terms, a, b } = round;
  if (isDestroyed(a) && isDestroyed(b)) {
    ref.note('WP-ASL-5', () => 'Both units are destroyed');
    return end(withUnits(world, a, b), 'both-destroyed');
  }
  const winner = isDestroyed(b) ? a : isDestroyed(a) ? b : lead === 0 ? undefined : lead > 0 ? a : b;
  if (!winner) {
    ref.note('WP-ASL-10', () => 'Equal damage: a draw');
    return terms.toTheFinish
      ? fightOn(ref, round, lead)
      : closeRanks(withUnits(world, a, b), a.roster.index, b.roster.index);
  }
  const loser = winner === a ? b : a;
  const outcome = winner === a ? 'attacker-wins' : 'defender-wins';
  ref.note('WP-ASL-10', () => `The Assault is won by ${winner.roster.name}`);
  const overrun = isGrounded(loser, loser.support);
  if (overrun) ref.note('WP-ASL-12', () => `${loser.roster.name}: beaten while grounded, and so overrun and destroyed`);
  if (loser.tokens > 0) ref.cite('WP-SUP-1');
  if (terms.toTheFinish && !overrun && !isDestroyed(loser)) return fightOn(ref, round, lead);
  const after = withUnits(world, winner, overrun ? destroyed(loser) : loser);
  return gainGround(ref, {
    world: after,
    before: world.ground,
    winner: winner.roster.index,
    loser: loser.roster.index,
    outcome,
  });
}

/** WP-ASL-5: both sides strike at the same moment, so the dead still roll. */
export const exchangeBlows = atOnce<World, Terms, Fighter, Attack, Guard, Blow>({
  attack,
  guard: guardOf,
  strike,
  suffer,
  settle,
  gist(unit, { terms }) {
    // Past being grounded, more tokens change nothing; and after the last round, nor do fewer.
    const spent = isGrounded(unit, unit.support)
      ? Number.MAX_SAFE_INTEGER
      : isProtected(unit, unit.support)
        ? 0
        : unit.tokens;
    const goesOn = terms.toTheFinish && !isDestroyed(unit);
    const tokens = goesOn || spent > unit.tokens ? Math.min(spent, 1e6) : 0;
    const damage = goesOn ? unit.damage : 0;
    return tokens === unit.tokens && damage === unit.damage && unit.marks === NO_MARKS
      ? unit
      : worn(unit, unit.lost, damage, tokens, NO_MARKS);
  },
  isGone: isDestroyed,
  merge: ({ world, a, b }) => withUnits(world, a, b),
  split({ terms, a, b }, world) {
    const again = ({ roster, footing, support }: Fighter) => ({ ...world.units[roster.index]!, footing, support });
    return { world, terms, a: again(a), b: again(b) };
  },
});

/** WP-ASL-1: only models within 3 inches of an enemy model fight. */
function inReachOf({ ground, units }: World, unit: Unit, count: number | undefined): readonly number[] | undefined {
  if (!ground)
    return count === undefined || count >= livingCount(unit)
      ? undefined
      : living(unit).slice(livingCount(unit) - count);
  const enemies = units.filter(({ roster }) => roster.side !== unit.roster.side).map(({ roster }) => roster.index);
  return modelsWithin(ground, unit.roster.index, enemies, REACH);
}

export function beginAssault(world: World, { attacker, defender, toTheFinish, inReach }: Assault): Next {
  const fighter = (index: number, enemy: number, count: number | undefined): Fighter => {
    const unit = linedUp(world.units[index]!, world.ground, enemy);
    // WP-ASL-6: a defender already activated this turn rolls half its dice.
    const footing = {
      inReach: inReachOf(world, unit, count),
      charged: unit.marks.charged,
      halved: index === defender && unit.marks.activated,
    };
    return { ...unit, footing, support: supportFor(world, unit) };
  };
  const [a, b] = [fighter(attacker, defender, inReach?.[0]), fighter(defender, attacker, inReach?.[1])];
  // The two are left blank in the world until they are put back, so that odds see one scene however they came to it.
  const blank = ({ roster }: Unit): Unit => ({ roster, order: [], lost: 0, damage: 0, tokens: 0, marks: NO_MARKS });
  const units = world.units.with(attacker, blank(a)).with(defender, blank(b));
  // WP-ACT-8: an Assault ends the activation.
  return go(
    exchangeBlows,
    { world: { ...endingActivation(world), units }, terms: { toTheFinish }, a, b },
    Number.MAX_SAFE_INTEGER,
  );
}

/** WP-ACT-5: an Assault with no charge before it. */
export function makeAssault(ref: Referee, { world, assault }: { world: World; assault: Assault }): Next {
  const [a, b] = [assault.attacker, assault.defender];
  ref.note('WP-ACT-5', () => `${world.units[a]!.roster.name}: an Assault on ${world.units[b]!.roster.name}`);
  return beginAssault(engaging(world, a, b), assault);
}
