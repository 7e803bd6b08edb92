// A round's steps in order, and the end of the fight.
import { atOnce, type Lead } from '../engine/at-once.ts';
import type { Referee } from '../engine/referee.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { end, go, type Next, type Step } from '../engine/steps.ts';
import { agree, titleOf } from '../engine/wording.ts';
import { combatOf, NO_RESULTS, type Side, type Terms } from './combat.ts';
import { canChange } from './deadlock.ts';
import { Facts } from './facts.ts';
import { both, rollStretch } from './round-rolls.ts';
import {
  factsOf,
  lens,
  nextRound,
  partiesTo,
  reaching,
  type Round,
  sidesOf,
  stretchOf,
  suffered,
  withResults,
} from './sides.ts';
import { type Attack, type Guard, strike } from './strike.ts';
import { makeMove, movesOf, type Turn } from './turns.ts';
import { type Health, isGone, type World } from './units.ts';

type Turning = Round & { readonly turn: Turn };

const stepOf = <State extends Round>(step: Step<State, World>): Step<State, World> => Object.assign(step, { lens });

function finish(ref: Referee, round: Round, deadlock: boolean): Next<World> {
  const { outcomes, ending } = round.terms.combat.system;
  const { own, enemy, occasion } = factsOf(round, round.terms.combat.readBy(outcomes));
  const facts = new Facts({ ...own, figures: { ...own.figures, deadlock } }, enemy, occasion);
  const outcome = Object.keys(outcomes).find((each) => facts.holds(outcomes[each]!.when))!;
  ref.note(ending, () => {
    const label = outcomes[outcome]!.label ?? titleOf(outcome);
    const named = label.replaceAll(
      /\{(attacker|defender)\}/g,
      (_, role) => (role === 'attacker' ? own : enemy).card.name,
    );
    return deadlock ? `Neither side can harm the other. ${named}` : named;
  });
  return end(lens.get(round), outcome);
}

function endRound(ref: Referee, round: Round): Next<World> {
  const { terms, a, b } = round;
  if (terms.rounds === 1 || isGone(a) || isGone(b)) return finish(ref, round, false);
  const next = nextRound(round);
  // Where rounds open with a strike, it is cheap to ask even after equal damage, which may have felled all who could do any.
  const mayBeStuck = a.taken === b.taken && (a.taken === 0 || terms.combat.steps[0]?.strike !== undefined);
  return terms.rounds === 'all' && mayBeStuck && !canChange(ref, next)
    ? finish(ref, round, true)
    : onward(ref, next, 0);
}

/** On to the first step from this one that anyone takes part in. */
function onward(ref: Referee, given: Round, from: number): Next<World> {
  const { steps } = given.terms.combat;
  for (let at = from; at < steps.length && !isGone(given.a) && !isGone(given.b); at++) {
    const [step, round] = [steps[at]!, reaching(given, at)];
    const parties = partiesTo(step, round);
    if (!parties.includes(true)) continue;
    ref.cite(step.rule);
    if (step.turns) return nextTurn(ref, round, 0);
    if (step.strike)
      return parties.includes(false)
        ? go<World, Turning>(strikeAlone, { ...round, turn: parties[0] ? 0 : 1 })
        : go(strikeTogether, round);
    if (!step.flee) return go(makeRolls, round);
    const [a, b] = both((index) => {
      const side = sidesOf(round)[index];
      if (parties[index]) ref.note(step.rule, () => `${side.card.name} ${agree(side.card, 'flees', 'flee')}`);
      return parties[index] ? { ...side, marks: { ...side.marks, fled: true } } : side;
    });
    return endRound(ref, { ...round, a, b });
  }
  return endRound(ref, given);
}

function settle(ref: Referee, round: Round, lead: Lead): Next<World> {
  const { combat, at, rounds } = round.terms;
  if (lead === 0 || combat.countsDamageOf(at, rounds === 1)) return onward(ref, round, at + 1);
  const { a, b } = round;
  return onward(ref, lead > 0 ? { ...round, b: { ...b, taken: 1 } } : { ...round, a: { ...a, taken: 1 } }, at + 1);
}

/** The dead still roll. */
const strikeTogether = atOnce<World, Terms, Side, Attack, Guard, { damage: number }>({
  attack: (_, side, { terms }) => terms.combat.attackOf(side, terms),
  guard: (side, { terms }) => terms.combat.guardOf(side, terms),
  strike,
  suffer: (ref, side, { damage }, { terms: { combat, at, rounds } }) =>
    suffered(ref, side, damage, true, combat.countsDamageOf(at, rounds === 1)),
  settle,
  isGone,
  merge: lens.get,
  split: lens.set,
});

const strikeAlone = stepOf((ref, { turn, ...round }: Turning) => {
  const { terms, a, b } = round;
  const [own, enemy] = turn === 0 ? [a, b] : [b, a];
  const { damage } = ref.call(strike, {
    attack: terms.combat.attackOf(own, terms),
    guard: terms.combat.guardOf(enemy, terms),
  });
  const after = suffered(ref, enemy, damage, true);
  return onward(ref, turn === 0 ? { ...round, b: after } : { ...round, a: after }, terms.at + 1);
});

const makeRolls = stepOf((ref, before: Round) => {
  const stretch = stretchOf(before);
  const rolled = ref.call(rollStretch, stretch);
  const [round, { spill }] = [withResults(before, rolled), before.terms.combat.system.damage];
  const b = suffered(ref, round.b, rolled.damage[0], spill);
  return onward(ref, { ...round, a: suffered(ref, round.a, rolled.damage[1], spill), b }, stretch.to);
});

/** When one side has no move, the other makes the rest of its own. */
function nextTurn(ref: Referee, round: Round, first: Turn): Next<World> {
  const order: Turn[] = isGone(round.a) || isGone(round.b) ? [] : first === 0 ? [0, 1] : [1, 0];
  const turn = order.find((each) => movesOf(round, each).length > 0);
  return turn === undefined ? onward(ref, round, round.terms.at + 1) : go(takeTurn, { ...round, turn });
}

const takeTurn = stepOf((ref, { turn, ...round }: Turning) => {
  const moves = movesOf(round, turn);
  return nextTurn(ref, moves.length > 0 ? makeMove(ref, round, turn, moves) : round, turn === 0 ? 1 : 0);
});

const begin = stepOf((ref, round: Round) => onward(ref, round, 0));

export function beginFight(world: World, fight: Fight, attacker: Health, defender: Health): Next<World> {
  const combat = combatOf(attacker.card, defender.card, fight);
  const [a, b] = both((side) => ({
    ...(side === 0 ? attacker : defender),
    attacking: side === 0,
    taken: 0,
    results: NO_RESULTS,
  }));
  const rounds = (fight['rounds'] as Terms['rounds'] | undefined) ?? 1;
  return go(begin, { world, terms: { combat, at: 0, rounds, first: true }, a, b });
}
