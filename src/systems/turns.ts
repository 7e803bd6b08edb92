// The sides take turns to spend what they have rolled.
import type { Choice, Referee } from '../engine/referee.ts';
import { listed } from '../engine/wording.ts';
import type { Side } from './combat.ts';
import type { Facts } from './facts.ts';
import type { MoveText, StepText } from './language/system.ts';
import { damageBy } from './round-rolls.ts';
import { factsOf, type Round, sidesOf, suffered } from './sides.ts';

export type Turn = 0 | 1;

const stepOf = ({ terms }: Round): StepText => terms.combat.steps[terms.at]!;

function factsFor(round: Round, turn: Turn): Facts {
  const facts = factsOf(round, round.terms.combat.readBy(stepOf(round)));
  return turn === 0 ? facts : facts.turned;
}

/** The moves that a side can make. */
export function movesOf(round: Round, turn: Turn): MoveText[] {
  const [step, sides] = [stepOf(round), sidesOf(round)];
  const has = (side: number, name: string) => (sides[side]!.results[name] ?? 0) > 0;
  const holds = (when: string | undefined) => when === undefined || factsFor(round, turn).holds(when);
  if (!holds(step.when)) return [];
  return step.turns!.filter(
    ({ spend, discard, when }) => has(turn, spend) && (!discard || has(1 - turn, discard)) && holds(when),
  );
}

function holdings({ card, hurt, results }: Side, { turns = [] }: StepText): string {
  const names = [...new Set(turns.map(({ spend }) => spend))].filter((name) => results[name]);
  const held =
    names.length > 0
      ? listed(names.map((name) => `${results[name]} ${name.replace(/^.*-(?=plain$|critical$)/, '')}`))
      : 'nothing to spend';
  return `${card.name} has ${held}${card.health === Infinity ? '' : `, with health ${card.health - hurt}`}`;
}

function choiceOf(round: Round, turn: Turn, moves: readonly MoveText[]): Choice<string> {
  const [step, sides] = [stepOf(round), sidesOf(round)];
  const when = () => [sides[turn], sides[1 - turn]!].map((side) => holdings(side, step)).join('; ');
  return {
    name: 'move',
    rule: step.rule,
    side: sides[turn].card.side,
    prompt: () => `${when()}. Which move?`,
    best: true,
    when,
    options: () => moves.map(({ move }) => ({ answer: move, label: move })),
    pick: () => moves[0]!.move,
  };
}

const less = (side: Side, name: string | undefined): Side =>
  name === undefined ? side : { ...side, results: { ...side.results, [name]: side.results[name]! - 1 } };

/** The round after one side has made one of these moves. */
export function makeMove(ref: Referee, round: Round, turn: Turn, moves: readonly MoveText[]): Round {
  const [{ rule, choose }, facts] = [stepOf(round), factsFor(round, turn)];
  const chosen = moves.length > 1 && facts.holds(choose) ? ref.choose(choiceOf(round, turn, moves)) : undefined;
  const { move, spend, discard, damage } = moves.find((each) => each.move === chosen) ?? moves[0]!;
  const [own, enemy] = turn === 0 ? [round.a, round.b] : [round.b, round.a];
  ref.note(rule, () => `${own.card.name}: ${move}`);
  const { card, hurt } = enemy;
  const points = damage === undefined ? 0 : damageBy(ref, facts, damage, card.falling[card.fallen(hurt)]!);
  const after = [less(own, spend), suffered(ref, less(enemy, discard), points, card.system.damage.spill)];
  return { ...round, a: after[turn]!, b: after[1 - turn]! };
}
