import { end, go, type Referee } from '../../toolkit.ts';
import { forSwingsAlone } from './attack-hints.ts';
import type { Model } from './cards.ts';
import { afterChange, attackersIn, changed, type Combat, defendersIn, type InCombat, whoIsIn } from './combat.ts';
import { consolidation } from './consolidation.ts';
import { type Volley } from './hits.ts';
import { leadership } from './leadership.ts';
import { inOrderOfLoss } from './policies.ts';
import { pushBacks } from './push-back.ts';
import { withdraw } from './retreats.ts';
import { outsiders, shooting } from './shooting.ts';
import { suppressSide } from './suppression.ts';
import { swings } from './swings.ts';
import { occasionOf } from './traits.ts';
import { say } from './wording.ts';
import type { Ending, Next, World } from './world.ts';
import { type Harm, makeAttacks } from './wounds.ts';

/** What each round starts afresh. */
const FRESH = { steps: 0, failed: [], running: [], struck: [], firedTwoHanded: [], lostAModel: [], beaten: undefined };

const split = (models: readonly Model[], one: string) =>
  [models.filter(({ side }) => side === one), models.filter(({ side }) => side !== one)] as const;

/** A combat that these models are in. The roles are swapped as its first round starts. */
export function beginCombat(world: World, members: readonly Model[], terms: Combat['terms']): Next {
  const [defenders, attackers] = split(members, terms.first);
  const tallies = { counts: { [attackers[0]!.side]: 0, [terms.first]: 0 }, lastActive: 0, runaways: [], dice: 0 };
  return go(startRound, { world, combat: { terms, round: 0, attackers, defenders, ...FRESH, ...tallies } });
}

function conclude(before: World, { terms, round, dice }: Combat, ending: Ending, loser?: string): Next {
  const combats = { rounds: before.combats.rounds + round, dice: before.combats.dice + dice, ending, loser };
  const outcome = loser === undefined ? ending : loser === terms.first ? 'defender-wins' : 'attacker-wins';
  return terms.afterwards?.({ ...before, combats }) ?? end({ ...before, combats }, outcome);
}

export function startRound(ref: Referee, { world, combat }: InCombat): Next {
  // WS-CC-3: who is in the combat is worked out again.
  const wasIn = new Uint8Array(world.board.stands.length);
  for (const side of [combat.attackers, combat.defenders]) for (const { id } of side) wasIn[id] = 1;
  const members = whoIsIn(world, ({ id }) => wasIn[id] === 1);
  // WS-CC-9: the defender becomes the attacker.
  const [attackers, defenders] = split(members, combat.defenders[0]!.side);
  // WS-CC-10: it ends when a round starts with no enemies in range of each other.
  if (members.length === 0) {
    const { side, how } = combat.beaten ?? { side: combat.attackers[0]!.side, how: 'moved-away' };
    // Where the last to stand their ground are cut down and the rest have got away, the side has fled.
    const someGotAway = combat.runaways.some((model) => model.side === side && world.board.stands[model.id]);
    const ending = how === 'wiped-out' && someGotAway ? 'fled' : how;
    ref.note('WS-CC-10', say.combatOver(combat.round, side, ending));
    return conclude(world, combat, ending, side);
  }
  // WS-CC-12: too many rounds, or two in a row with no attack and no move, are a stalemate.
  const isIdle = combat.round - combat.lastActive >= 2;
  if (isIdle || combat.round >= world.options['round-limit']) {
    ref.note('WS-CC-12', say.stalemate(isIdle, combat.round));
    return conclude(withdraw(ref, { world, combat: changed(combat, { attackers, defenders }) }), combat, 'stalemate');
  }
  if (combat.round >= combat.terms.rounds) return conclude(world, combat, 'fighting-on');
  const round = combat.round + 1;
  ref.note('WS-CC-3', say.round(round, attackers, defenders));
  return go(nextStep, { world, combat: Object.assign(changed(combat, FRESH), { round, attackers, defenders }) });
}

/** WS-CC-9: the steps of a round, in the order of the `sequence`. */
function nextStep(ref: Referee, { world, combat: before }: InCombat): Next {
  const combat = changed(before, { steps: before.steps + 1 });
  const state = { world, combat };
  switch (world.options.sequence[before.steps]) {
    case 'leadership':
      return go(nextStep, ref.call(leadership, state));
    case 'swings': {
      const volleys = ref.call(swings, state);
      if (volleys.length === 0) return go(combat.terms.brief ? startRound : nextStep, state);
      const attacks = attacksOf(ref, state, volleys, 'swinging');
      return makeAttacks(world, combat.terms.brief ? forSwingsAlone(attacks) : attacks);
    }
    case 'push-backs':
      return go(nextStep, ref.call(pushBacks, state));
    case 'shooting': {
      const { volleys, firedTwoHanded } = ref.call(shooting, state);
      if (volleys.length === 0) return go(nextStep, state);
      const fired = { world, combat: changed(combat, { firedTwoHanded }) };
      return makeAttacks(world, attacksOf(ref, fired, volleys, 'shooting'));
    }
    case 'consolidation':
      return go(nextStep, ref.call(consolidation, state));
    default:
      return go(startRound, state);
  }
}

/** WS-CC-5: for allocating wounds, the defenders count as one unit. */
function attacksOf(ref: Referee, state: InCombat, volleys: readonly Volley[], by: 'swinging' | 'shooting') {
  const [{ world, combat }, occasion] = [state, occasionOf(state.combat.round, by)];
  // Each side's first round tells what its hits will face.
  for (const { arm, target } of combat.round > 2 ? [] : volleys) ref.note('WS-HTH-5', say.faces(arm, target, occasion));
  const victims = inOrderOfLoss(world, defendersIn(state).all, attackersIn(state));
  const beyond = by === 'shooting' ? outsiders : undefined;
  return { volleys, occasion, victims, beyond, brief: combat.terms.brief, rest: combat, finish: suffer };
}

/** WS-SHT-7: shooting suppresses as swings do. */
function suffer(ref: Referee, world: World, { dead, struck, count, dice }: Harm, before: Combat): Next {
  const { terms, round, defenders, steps } = before;
  const [{ side }, swung] = [defenders[0]!, world.options.sequence[steps - 1] === 'swings'];
  const combat = changed(before, { lastActive: round, dice: before.dice + dice, ...(swung && { struck }) });
  if (!swung) ref.cite('WS-SHT-7');
  ref.cite('WS-CC-5');
  const after = suppressSide(ref, { world, combat }, side, dead.length > 0, count);
  return go(terms.brief ? startRound : nextStep, dead.length > 0 ? afterChange(after, side, 'wiped-out') : after);
}
