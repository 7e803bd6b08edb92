import type { Board, GameFacts, Piece } from './game-facts.ts';

// These figures were fitted to combats that were played out.

/** A long combat is over after about so many rounds a side, or once one side has lost about this share. */
const [ROUNDS, ROUT] = [6, 0.85];
/** What striking first is worth; and the wear of routs and falls, from which not even the toughest are safe. */
const [FIRST_BLOW, MISHAPS] = [1.35, 0.02];
/** The gaps at which a combat may begin: in contact, or standing off to shoot. */
const GAPS = [0, 4];
/** The share of a unit's survivors that end where they began. */
const STAYS = 0.6;

/** The share of what is left of a unit that a long combat costs it, from how fast each side wears away. */
function lossIn(ours: number, theirs: number): number {
  const fastest = Math.max(ours, theirs, 1e-9);
  const rounds = 1 / Math.sqrt(1 / (ROUNDS * ROUNDS) + (fastest * fastest) / (ROUT * ROUT));
  // The side that is winning suffers less and less as it goes on.
  return ours * rounds * (0.5 + (0.5 * ours) / fastest);
}

/** The share of what is left of `b` that `a` wears away in a round. The wider the gap, the more that is by shooting. */
function wear<World>(facts: GameFacts<World>, a: Piece, b: Piece, gap: number): number {
  let [blows, shots] = [0, 0];
  a.standing.threats.forEach((threat) => {
    const { harm } = facts.duels.between(a.unit, b.unit, threat);
    if (threat.ranged) shots = Math.max(shots, harm);
    else blows = Math.max(blows, harm);
  });
  const harm = MISHAPS + blows * Math.max(0.2, 1 - gap / 8) + shots * (0.2 + 0.05 * Math.min(4, gap));
  return (harm * facts.vigourOf(a)) / b.standing.strength;
}

/** What `a` gains by starting a combat with `b` at the gap that suits it, where each is worth what `stakeIn` says. */
export function gainInCombat<World>(facts: GameFacts<World>, a: Piece, b: Piece, stakeIn: (piece: Piece) => number) {
  return GAPS.reduce((best, gap) => {
    const [ours, theirs] = [wear(facts, b, a, gap), FIRST_BLOW * wear(facts, a, b, gap)];
    return Math.max(best, lossIn(theirs, ours) * stakeIn(b) - lossIn(ours, theirs) * stakeIn(a));
  }, -Infinity);
}

function wearOn<World>(facts: GameFacts<World>, piece: Piece, board: Board): number {
  return piece.standing.engaged.reduce((sum, unit) => {
    const enemy = board[unit]!;
    const share = (enemy.standing.initiative ? FIRST_BLOW : 1) / Math.max(1, enemy.standing.engaged.length);
    return sum + share * wear(facts, enemy, piece, Math.max(0, facts.gap(piece, enemy) - 1));
  }, 0);
}

/** The board as it will about be once the fights that units are committed to are over. */
export function foughtOut<World>(facts: GameFacts<World>, board: Board): Board {
  if (!board.some(({ standing }) => standing.committed)) return board;
  const wears = board.map((piece) => (piece.standing.committed ? wearOn(facts, piece, board) : 0));
  return board.map((piece) => {
    const { committed, engaged, strength, fitness } = piece.standing;
    if (!committed) return piece;
    const left = 1 - lossIn(wears[piece.unit]!, Math.min(...engaged.map((unit) => wears[unit]!)));
    return {
      ...piece,
      standing: {
        ...piece.standing,
        strength: strength * left,
        fitness: fitness * (0.1 + 0.7 * left),
        engaged: [],
        committed: false,
        ready: false,
      },
      models: piece.models * left,
      survival: left,
      there: piece.there.map((count) => count * STAYS * left * left),
    };
  });
}
