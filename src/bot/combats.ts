import type { Board, Briefing, Piece } from './briefing.ts';

// These figures were fitted to combats that were played out.

/** A long combat is over after about so many rounds a side, or once one side has lost about this share. */
const [ROUNDS, ROUT] = [4, 0.85];
/** Units that begin this far apart would hardly fight. */
const DISTANT = 14;
/** The share of a unit's survivors that end where they began. */
const STAYS = 0.6;

/** The share of what is left of a unit that a long combat costs it, from how fast each side wears away. */
export function lossIn(ours: number, theirs: number): number {
  const fastest = Math.max(ours, theirs, 1e-9);
  const rounds = 1 / Math.sqrt(1 / (ROUNDS * ROUNDS) + (fastest * fastest) / (ROUT * ROUT));
  // The side that is winning suffers less and less as it goes on.
  return ours * rounds * (0.5 + (0.5 * ours) / fastest);
}

function wearOn<World>(briefing: Briefing<World>, piece: Piece, board: Board): number {
  let wear = 0;
  for (const enemy of piece.standing.engaged.map((unit) => board[unit]!)) {
    const closeness = Math.max(0.2, 1 - briefing.gap(piece, enemy) / DISTANT);
    wear += (briefing.wear(enemy, piece) * closeness) / Math.max(1, enemy.standing.engaged.length);
  }
  return wear;
}

/** The board as it will about be once the fights that units are committed to are over. */
export function foughtOut<World>(briefing: Briefing<World>, board: Board): Board {
  if (!board.some(({ standing }) => standing.committed)) return board;
  const wears = board.map((piece) => (piece.standing.committed ? wearOn(briefing, piece, board) : 0));
  return board.map((piece) => {
    const { committed, engaged, strength } = piece.standing;
    if (!committed) return piece;
    const left = 1 - lossIn(wears[piece.unit]!, Math.min(...engaged.map((unit) => wears[unit]!)));
    return {
      ...piece,
      standing: { ...piece.standing, strength: strength * left, engaged: [], committed: false, ready: false },
      models: piece.models * left,
      there: piece.there.map((count) => count * STAYS * left * left),
    };
  });
}
