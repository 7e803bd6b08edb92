export class OverBudget extends Error {}

let inForce: Budget | undefined;
/** What is left for all budgets together, while `capped` runs. */
let cap: { left: number } | undefined;

/** Work is counted, never timed, so that every machine gives the same answer. A unit is about twenty nanoseconds. */
export class Budget {
  spent = 0;
  /** Whether any chance, however small, has been dropped as negligible. */
  trimmed = false;
  #limit: number;

  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  spend(work: number): void {
    // Work is charged before it is done, so what is refused costs nothing.
    this.foresee(work);
    this.spent += work;
    // No `OverBudget`, as a rule would catch that and settle for a rougher answer.
    if (cap !== undefined && (cap.left -= work) < 0) throw new Error('Over the cap');
  }

  /** Gives up at once if this much, which is sure to be needed, is more than is left. */
  foresee(work: number): void {
    if (this.spent + work > this.#limit) this.giveUp();
  }

  giveUp(): never {
    throw new OverBudget();
  }

  /** Runs `work` with this as the budget in force, and gives nothing if it needs more than `most` of what is left. */
  allow<Result>(most: number, work: () => Result): Result | undefined {
    const outer = this.#limit;
    this.#limit = Math.min(outer, this.spent + most);
    try {
      return this.during(work);
    } catch (error) {
      if (error instanceof OverBudget) return undefined;
      throw error;
    } finally {
      this.#limit = outer;
    }
  }

  /** Runs `work` with this as the budget in force. */
  during<Result>(work: () => Result): Result {
    return withInForce(this, work);
  }
}

function withInForce<Result>(budget: Budget, work: () => Result): Result {
  const outer = inForce;
  inForce = budget;
  try {
    return work();
  } finally {
    inForce = outer;
  }
}

/**
 * Charges the budget in force, if there is one, for work that has no referee at hand, such as geometry.
 * It may throw, so whatever outlives a search must be stored only once it is whole.
 */
export function spendInForce(work: number): void {
  if (inForce !== undefined) inForce.spend(work);
}

/** Runs `work`, and gives nothing if it needs more than `most` of all budgets together. What it had in hand is then unfit for use. */
export function capped<Result>(most: number, work: () => Result): Result | undefined {
  const own = (cap = { left: most });
  try {
    const result = new Budget().during(work);
    return own.left < 0 ? undefined : result;
  } catch (error) {
    if (own.left < 0) return undefined;
    throw error;
  } finally {
    cap = undefined;
  }
}
