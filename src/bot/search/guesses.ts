import type { Idea, Threat } from '../../engine/ruleset.ts';
import { minus, plus, type Point } from '../../space/point.ts';
import type { Board, Piece } from '../evaluation/game-facts.ts';
import { hasPending } from '../evaluation/pending-fights.ts';
import type { Decision } from './decision.ts';

/** An idea, with a rough guess at its value that takes no pathfinding and no odds. */
export interface Guess {
  readonly idea: Idea;
  readonly actor: number;
  readonly attack: boolean;
  readonly value: number;
}

/** A second action that is only guessed at counts for this much. */
const LIKELY = 0.8;

/** Where an idea would leave a unit's models, if it says. */
export function placesAfter({ standing: { at }, middle }: Piece, { answer, to }: Idea): Point[] | undefined {
  if (answer.paths?.length === at.length)
    return answer.paths.map((path, model) => (path.length > 0 ? [path.at(-1)![0], path.at(-1)![1]] : at[model]!));
  return to && at.map((spot) => plus(spot, minus(to, middle)));
}

/** The most that a unit could gain by attacking one enemy. `share` is how much of each threat is open to it. */
function bestAttack<World>(
  decision: Decision<World>,
  a: Piece,
  b: Piece,
  share: (threat: Threat, gap: number) => number,
) {
  if (b.side === a.side || b.standing.strength <= 0) return -Infinity;
  const gap = decision.facts.gap(a, b);
  return a.standing.threats.reduce((best, threat) => {
    const open = share(threat, gap);
    return open > 0 ? Math.max(best, open * decision.evaluation.gainOf(a, b, threat)) : best;
  }, -Infinity);
}

/** How far an action is this threat. One that is none of them is taken for a lesser shot, or a step into a fight. */
function shareOf({ standing: { threats } }: Piece, { answer }: Idea, threat: Threat, gap: number): number {
  const isMade = ({ by }: Threat) => by?.includes(answer.do) ?? true;
  if (gap > threat.reach + 3) return 0;
  return threats.some(isMade) ? Number(isMade(threat)) : threat.ranged ? 0.3 : LIKELY;
}

function movedBy<World>({ facts }: Decision<World>, piece: Piece, idea: Idea): Piece | undefined {
  const at = placesAfter(piece, idea);
  const facing = piece.standing.facing === undefined ? undefined : (idea.answer.facing ?? piece.standing.facing);
  return at && facts.piece(piece.unit, { ...piece.standing, at, facing });
}

/** The board with a unit moved. It is hoped that a move well away from an enemy leaves a pending fight with it. */
function boardWith<World>({ facts }: Decision<World>, board: Board, moved: Piece): Board {
  const after = board.with(moved.unit, moved);
  if (!hasPending(board)) return after;
  const isLeft = (enemy: number) =>
    facts.gap(moved, board[enemy]!) > facts.gap(board[moved.unit]!, board[enemy]!) + moved.standing.pace / 2;
  return after.map((piece) => {
    const stays = (enemy: number) => (piece === moved ? !isLeft(enemy) : enemy !== moved.unit || !isLeft(piece.unit));
    const { engaged, pending } = piece.standing;
    return {
      ...piece,
      standing: {
        ...piece.standing,
        engaged: engaged.filter(stays),
        pending: pending?.filter(({ enemy }) => stays(enemy)),
      },
    };
  });
}

/** Guesses for one unit. `fresh` says that it may yet follow one action with another. */
function guessFor<World>(
  decision: Decision<World>,
  board: Board,
  actor: number,
  ideas: readonly Idea[],
  fresh: boolean,
) {
  const { facts, evaluation } = decision;
  const piece = { ...board[actor]!, standing: { ...board[actor]!.standing, ready: false } };
  const { pace, fitness, strength } = piece.standing;
  const [idle, price] = [decision.valueOf(board.with(actor, piece)), evaluation.priceOf(piece)];
  const weighed = ideas.map((idea) => {
    const moved = movedBy(decision, piece, idea);
    const target = board[facts.placeOf(idea.answer.target) ?? -1];
    const stood = moved ? decision.valueOf(boardWith(decision, board, moved)) : idle;
    const short = moved && facts.apart(moved.middle, piece.middle) <= pace / 2 + 0.1;
    return { idea, moved, stood, short, target: target?.side === piece.side ? undefined : target };
  });
  const step = Math.max(0, ...weighed.map(({ stood, short, target }) => (short && !target ? stood - idle : 0)));
  const afterMoving = ({ reach, times = 1 }: Threat, gap: number) =>
    times === 1 && gap <= reach - pace / 2 + 1 ? 1 : 0;
  return weighed.map(({ idea, moved, stood, short, target }): Guess => {
    if (target) {
      const gainBy = (times: (count: number) => boolean) =>
        bestAttack(decision, moved ?? piece, target, (threat, gap) =>
          times(threat.times ?? 1) ? shareOf(piece, idea, threat, gap) : 0,
        );
      const once = gainBy((count) => count === 1) + (fresh && !moved ? LIKELY * step : 0);
      const gain = Math.max(once, fresh ? gainBy((count) => count > 1) : -Infinity, -0.1 * price);
      return { idea, actor, attack: true, value: stood + gain };
    }
    const then = fresh && moved && short ? board.map((enemy) => bestAttack(decision, moved, enemy, afterMoving)) : [];
    // Something that is neither a move nor an attack may well be what a shaken unit needs.
    const mending = moved ? 0 : 0.3 * (1 - fitness) * strength * price;
    return { idea, actor, attack: false, value: stood + LIKELY * Math.max(0, ...then) + mending };
  });
}

/** Guesses at each idea, best first. */
export function guessesAt<World>(
  decision: Decision<World>,
  board: Board,
  ideas: readonly Idea[],
  fresh: boolean,
): Guess[] {
  const byUnit = new Map<string, Idea[]>();
  for (const idea of ideas) byUnit.set(idea.answer.unit, [...(byUnit.get(idea.answer.unit) ?? []), idea]);
  return [...byUnit]
    .flatMap(([name, own]) => guessFor(decision, board, decision.facts.placeOf(name)!, own, fresh))
    .toSorted((a, b) => b.value - a.value);
}
