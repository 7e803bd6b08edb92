import type { Board, GameFacts, Piece } from './evaluation/game-facts.ts';

/** A few trials never show that a loss is certain, or that there is none. */
const SUREST = 0.97;

const oddsOf = (share: number) => Math.min(SUREST, share) / (1 - Math.min(SUREST, share));

const attackOn = ({ standing }: Piece, { unit }: Piece) => standing.pending?.find(({ enemy }) => enemy === unit);

/** The share of itself that a fresh unit loses to a fresh enemy, as the one that attacks, or is attacked, or either. */
function lossTo<World>({ duels }: GameFacts<World>, piece: Piece, enemy: Piece): number {
  const duel = (a: Piece, b: Piece) => {
    const attack = attackOn(a, b);
    return attack && duels.between(a.unit, b.unit, { fight: attack.fight, ranged: false });
  };
  const losses = [duel(piece, enemy)?.cost, duel(enemy, piece)?.harm].filter((loss) => loss !== undefined);
  return losses.reduce((sum, loss) => sum + loss / losses.length, 0);
}

/** Whether a fight will be fought before the turn ends, whatever else is done. */
export const hasPending = (board: Board): boolean => board.some(({ standing }) => standing.pending?.length);

/**
 * For `greedy`, the board as it will about be once the pending fights are over. Duels are between two fresh units, so their odds are
 * scaled as Lanchester's are: by how hard each side hits times how long it lasts, shared among the units that it faces.
 */
export function foughtOut<World>(facts: GameFacts<World>, board: Board): Board {
  if (!hasPending(board)) return board;
  const foesOf = (piece: Piece) => board.filter((other) => attackOn(piece, other) ?? attackOn(other, piece));
  // A lone model hits as hard until it falls.
  const forceOf = ({ unit, standing: { strength, fitness } }: Piece) =>
    (facts.setting.scenario.units[unit]!.models > 1 ? strength : 1) * (0.2 + 0.8 * fitness) * strength;
  return board.map((piece) => {
    const foes = foesOf(piece);
    if (foes.length === 0) return piece;
    const faced = foes.reduce(
      (sum, foe) => sum + (oddsOf(lossTo(facts, piece, foe)) * forceOf(foe)) / foesOf(foe).length,
      0,
    );
    const left = 1 / (1 + faced / forceOf(piece));
    return {
      ...piece,
      standing: {
        ...piece.standing,
        strength: piece.standing.strength * left,
        fitness: piece.standing.fitness * left,
        engaged: [],
        pending: [],
        ready: false,
      },
      models: piece.models * left,
      // Its survivors hold their ground only if they win.
      there: piece.there.map((count) => count * left * left),
    };
  });
}
