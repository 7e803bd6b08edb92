export class OverBudget extends Error {}

/** Work is counted, never timed, so that every machine gives the same answer. A unit is about ten nanoseconds. */
export class Budget {
  spent = 0;
  /** Whether any chance, however small, has been dropped as negligible. */
  trimmed = false;
  readonly limit: number;

  constructor(limit = Infinity) {
    this.limit = limit;
  }

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OverBudget();
  }
}
