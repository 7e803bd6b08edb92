import type { Chances, Figures } from '../engine/ruleset.ts';

export type Measures = Readonly<Record<string, number | string>>;

/** Measures below this are left out. Outcomes never are, or a near certainty would pass for one. */
const LEAST_SHOWN = 1e-12;

/** Adds up outcomes and measures, by chance or by count. */
export class Ledger {
  total = 0;
  readonly outcomes = new Map<string, number>();
  readonly #details = new Map<string, number>();
  readonly #measures = new Map<string, Map<number | string, number>>();

  add(outcome: string, measures: Measures, weight: number, detail?: string): void {
    if (detail) this.#details.set(detail, (this.#details.get(detail) ?? 0) + weight);
    this.total += weight;
    this.outcomes.set(outcome, (this.outcomes.get(outcome) ?? 0) + weight);
    for (const name in measures) {
      let values = this.#measures.get(name);
      if (!values) this.#measures.set(name, (values = new Map()));
      const value = measures[name]!;
      values.set(value, (values.get(value) ?? 0) + weight);
    }
  }

  /** The chance of each detail that a question tells its ends apart by. */
  get details(): Chances {
    return Object.fromEntries(Array.from(this.#details, ([detail, weight]) => [detail, weight / this.total]));
  }

  /** `trimmed` says that some chance was dropped, so that no outcome is known to be certain. */
  figures(order: readonly string[], trimmed: boolean): Figures {
    const most = trimmed ? 1 - 1e-15 : 1;
    const rank = (outcome: string) => (order.includes(outcome) ? order.indexOf(outcome) : order.length);
    const outcomes = [...this.outcomes].toSorted(([a], [b]) => rank(a) - rank(b));
    const measures = Array.from(this.#measures, ([name, values]) => {
      // A measure that only some ends have is shared out over those.
      const sum = [...values.values()].reduce((a, b) => a + b, 0);
      const shown = [...values].filter(([, weight]) => weight / sum >= LEAST_SHOWN);
      return [name, Object.fromEntries(shown.map(([value, weight]) => [value, weight / sum]))] as const;
    });
    return {
      outcomes: Object.fromEntries(outcomes.map(([outcome, weight]) => [outcome, Math.min(most, weight / this.total)])),
      measures: Object.fromEntries(measures),
    };
  }
}

/** The mean of a measure, or nothing if its values are words. */
export function meanOf(measure: Chances): number | undefined {
  const mean = Object.entries(measure).reduce((sum, [value, chance]) => sum + Number(value) * chance, 0);
  return Number.isNaN(mean) ? undefined : mean;
}

/** The mean of each measure that has one. */
export function meansOf({ measures }: Figures): Record<string, number> {
  const means = Object.entries(measures).map(([name, measure]) => [name, meanOf(measure)] as const);
  return Object.fromEntries(means.filter((pair): pair is [string, number] => pair[1] !== undefined));
}

/** The variance of a measure; 0 if its values are words. */
export function varianceOf(measure: Chances): number {
  const mean = meanOf(measure);
  if (mean === undefined) return 0;
  return Object.entries(measure).reduce((sum, [value, chance]) => sum + (Number(value) - mean) ** 2 * chance, 0);
}

export type Interval = readonly [low: number, high: number];

const Z = 1.959_963_984_540_054;

/** Wilson's 95% interval, which stays honest at none and at all. Another `z` gives another level. */
export function interval(share: number, trials: number, z = Z): Interval {
  const spread = (z * z) / trials;
  const middle = (share + spread / 2) / (1 + spread);
  const reach = (z * Math.sqrt((share * (1 - share)) / trials + spread / (4 * trials))) / (1 + spread);
  return [share === 0 ? 0 : middle - reach, share === 1 ? 1 : middle + reach];
}
