import type { Idea } from '../engine/ruleset.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { holderOf } from '../engine/sites.ts';
import type { Board, Piece } from './evaluation/game-facts.ts';
import { foughtOut } from './pending-fights.ts';
import { Decision } from './search/decision.ts';
import { placesAfter } from './search/guesses.ts';
import { attempt, type Situation } from './situation.ts';

/** Less than this share of an army is no damage. */
const NEGLIGIBLE = 1e-4;

/** The enemy's worth that an attack removes on average, by its exact odds. */
function damageOf<World>(situation: Situation<World>, decision: Decision<World>, { answer }: Idea): number {
  const { setting, world } = situation;
  const { facts, board } = decision;
  const next = attempt(setting, world, answer);
  if (!next) return 0;
  const [target, { endings }] = [facts.placeOf(answer.target)!, decision.ahead.look(next)];
  const strengthIn = (after: World) => {
    const { strength, engaged } = facts.standing(after, target);
    // A fight that is only fought as the turn ends is as good as immediate.
    return engaged.length > 0 ? foughtOut(facts, decision.boardIn(after))[target]!.standing.strength : strength;
  };
  const before = foughtOut(facts, board)[target]!.standing.strength;
  return facts.worth[target]! * (before - decision.mean(endings, strengthIn));
}

/** How far a unit is from the nearest objective that its friends do not hold without it; or else the nearest enemy. */
function goalOf<World>({ facts }: Decision<World>, board: Board, piece: Piece): (moved: Piece) => number {
  const wanted = [...facts.sites.keys()].filter((site) => {
    const counts = new Map<string, number>();
    for (const { unit, side, there, standing } of board)
      if (unit !== piece.unit && standing.holds) counts.set(side, (counts.get(side) ?? 0) + there[site]!);
    return holderOf(counts) !== piece.side;
  });
  const [site] = wanted.toSorted((a, b) => piece.away[a]! - piece.away[b]!);
  if (site !== undefined) return ({ away }) => away[site]!;
  const enemies = board.filter(({ side, standing }) => side !== piece.side && standing.strength > 0);
  return (moved) => enemies.reduce((least, enemy) => Math.min(least, facts.gap(moved, enemy)), Infinity);
}

/** The attack with the most expected damage; or else the move that gains most ground on a goal; or else it stays. */
export function greedyAction<World>(situation: Situation<World>): Action | undefined {
  const { setting, world, choice } = situation;
  const decision = new Decision(situation);
  const { facts, board } = decision;
  const ideas = setting.ruleset.battle.ideas(world);
  const pieceOf = (name: string | undefined) => board[facts.placeOf(name) ?? -1];
  const isAttack = ({ answer }: Idea) => (pieceOf(answer.target)?.side ?? choice.side) !== choice.side;
  const best = (scored: readonly (readonly [Idea, number])[]) =>
    scored
      .filter(([, score]) => score > NEGLIGIBLE)
      .toSorted(([, a], [, b]) => b - a)
      .find(([{ answer }]) => attempt(setting, world, answer))?.[0].answer;
  const attack = best(ideas.filter(isAttack).map((idea) => [idea, damageOf(situation, decision, idea)]));
  if (attack) return attack;
  const goals = new Map<Piece, (moved: Piece) => number>();
  const progress = (idea: Idea) => {
    const piece = pieceOf(idea.answer.unit)!;
    const at = placesAfter(piece, idea);
    if (!at) return isAttack(idea) ? 0 : 2 * NEGLIGIBLE;
    if (!goals.has(piece)) goals.set(piece, goalOf(decision, board, piece));
    return goals.get(piece)!(piece) - goals.get(piece)!(facts.piece(piece.unit, { ...piece.standing, at }));
  };
  return best(ideas.map((idea) => [idea, progress(idea)]));
}
