import type { Standing } from '../../engine/ruleset.ts';
import { type Board, type GameFacts, factsOf } from '../evaluation/game-facts.ts';
import { type Ending, LookAhead } from '../look-ahead.ts';
import type { View } from '../situation.ts';
import { MILLISECOND } from '../work.ts';

/** The most endings that are appraised; they are spread evenly over the odds. */
const MOST_ENDINGS = 24;

const isSame = (a: Standing, b: Standing) =>
  a.strength === b.strength &&
  a.fitness === b.fitness &&
  a.ready === b.ready &&
  a.holds === b.holds &&
  a.pending?.length === b.pending?.length &&
  (a.pending ?? []).every(({ fight }, index) => fight === b.pending![index]!.fight) &&
  a.marks === b.marks &&
  a.cover === b.cover &&
  a.facing === b.facing &&
  a.engaged.length === b.engaged.length &&
  a.engaged.every((enemy, index) => enemy === b.engaged[index]) &&
  a.at.length === b.at.length &&
  a.at.every(([x, y], model) => x === b.at[model]![0] && y === b.at[model]![1]);

/** The likeliest endings as they are, and of the rest a few that each stand for their neighbours. */
export function fewOf<World>(endings: readonly Ending<World>[]): readonly Ending<World>[] {
  if (endings.length <= MOST_ENDINGS) return endings.filter(({ chance }) => chance > 1e-4);
  const few: Ending<World>[] = [];
  let held = 0;
  for (const [index, ending] of endings.entries()) {
    held += ending.chance;
    if (held < 1 / MOST_ENDINGS && index < endings.length - 1) continue;
    few.push({ ...ending, chance: held });
    held = 0;
  }
  return few;
}

/** One side's thinking over one decision, with a count of the work that it has done. */
export class Decision<World> {
  readonly facts: GameFacts<World>;
  readonly ahead: LookAhead<World>;
  readonly board: Board;
  #spent = 0;

  constructor({ setting, world, side }: View<World>, strength = 1, effort = 1) {
    this.facts = factsOf(setting, strength);
    this.ahead = new LookAhead(setting.ruleset.replacements, side, effort);
    this.board = this.facts.board(world);
  }

  get spent(): number {
    return this.#spent + this.ahead.spent;
  }

  spend(milliseconds: number): void {
    this.#spent += milliseconds * MILLISECOND;
  }

  /** The board in another world. The `actor` is counted as having acted, so that actions are compared at their ends. */
  boardIn(world: World, actor?: number, before = this.board): Board {
    this.spend(0.004 * before.length);
    return before.map((piece) => {
      if (piece.standing.strength <= 0) return piece;
      const own = this.facts.standing(world, piece.unit);
      const standing = piece.unit === actor ? { ...own, ready: false } : own;
      return isSame(standing, piece.standing) ? piece : this.facts.piece(piece.unit, standing);
    });
  }

  /** The mean of a figure over some endings. */
  mean(endings: readonly Ending<World>[], figure: (world: World) => number): number {
    let [sum, weight] = [0, 0];
    for (const { world, chance } of fewOf(endings)) [sum, weight] = [sum + chance * figure(world), weight + chance];
    return sum / weight;
  }
}
