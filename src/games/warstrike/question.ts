import { end, go, oncePer, type Referee, Refusal, unitNamed } from '../../toolkit.ts';
import { takeAction } from './action-phase.ts';
import { actingOf, ACTIONS } from './actions.ts';
import { whoIsIn } from './combat.ts';
import type { Action, Fight } from './fields.ts';
import { actionOf, areGone, areInRange, isBrief, isFoughtOut, type Parties, partiesTo } from './parties.ts';
import { chooseReaction } from './reactions.ts';
import { beginCombat } from './round.ts';
import { say } from './wording.ts';
import { CAUSES, closest, type Next, type World } from './world.ts';

/** Each attacker takes its action; the defenders react; and if they are then in range, the combat is fought. */
function proceed(ref: Referee, state: Parties & { readonly acted: number; readonly reacted: number }): Next {
  const { world, fight, attackers, defenders, acted, reacted } = state;
  const noCombat = (outcome: string) =>
    end({ ...world, combats: { ...world.combats, ending: 'no-combat' as const } }, outcome);
  const taking = (action: Action | Refusal | undefined, done: Partial<typeof state>) => {
    const afterwards = (after: World) => go(proceed, { ...state, ...done, world: after });
    if (!action || action instanceof Refusal) return afterwards(world);
    return go(takeAction, actingOf(ACTIONS.order(world, action), afterwards));
  };
  if (!world.onTable) ref.cite('WS-CC-14');
  if (world.surfaces.raised.length > 0) ref.cite('WS-TER-1');
  if (areGone(world, attackers)) return noCombat('defender-wins');
  if (areGone(world, defenders)) return noCombat('attacker-wins');
  if (attackers[acted] && fight.action !== 'none')
    return taking(actionOf(state, attackers[acted]), { acted: acted + 1 });
  if (!areInRange(state)) {
    ref.note(
      'WS-CC-1',
      say.noCombat(() => closest(world, attackers, defenders)[2]),
    );
    return noCombat('no-combat');
  }
  if (defenders[reacted]) return taking(chooseReaction(ref, state, defenders[reacted]), { reacted: reacted + 1 });
  // The combat is the attackers' own: one that only the defenders are in, elsewhere on the table, is not asked about.
  const members = whoIsIn(world, ({ unit }) => attackers.includes(unit));
  const rounds = fight.rounds === 'all' ? Infinity : fight.rounds;
  return beginCombat(world, members, { first: attackers[0]!.side, rounds, brief: isBrief(world, fight) });
}

function open(world: World, fight: Fight, isFirst: boolean): Next | undefined {
  const parties = partiesTo(world, fight, isFirst);
  return parties && go(proceed, { ...parties, acted: 0, reacted: 0 });
}

/** Every trial of a sample opens in the same way. */
const opening = oncePer((world: World) => oncePer((fight: Fight) => open(world, fight, true)));

export const begin = (world: World, fight: Fight, earlier: readonly Fight[]): Next | undefined =>
  earlier.length > 0 ? open(world, fight, false) : opening(world)(fight);

const modelsOfSide = ({ units }: World, side: string) =>
  units.reduce((sum, { card, alive }) => sum + (card.side === side ? alive.length : 0), 0);

export function measure(start: World, world: World, fights: readonly Fight[]): Record<string, number | string> {
  const last = fights.at(-1)!;
  const [attacker, defender] = [unitNamed(world, last.attacker[0]!), unitNamed(world, last.defender[0]!)];
  const lostBy = ({ card: { side } }: typeof attacker) => modelsOfSide(start, side) - modelsOfSide(world, side);
  const { rounds, dice, ending, loser } = world.combats;
  const measures: Record<string, number | string> = {
    'attacker-losses': lostBy(attacker),
    'defender-losses': lostBy(defender),
    'attacker-markers': attacker.marks.suppression,
    'defender-markers': defender.marks.suppression,
    rounds: rounds - start.combats.rounds,
  };
  if (!isFoughtOut(start, fights)) return measures;
  measures['dice'] = dice - start.combats.dice;
  measures['ending'] = ending;
  measures['attacker-fled'] = Number(ending === 'fled' && loser === attacker.card.side);
  measures['defender-fled'] = Number(ending === 'fled' && loser === defender.card.side);
  CAUSES.forEach((cause, index) => (measures[cause] = (world.deaths[index] ?? 0) - (start.deaths[index] ?? 0)));
  return measures;
}
