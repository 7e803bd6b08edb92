import type { Budget } from './budget.ts';
import { add, type Distribution, mix, NEGLIGIBLE } from './distribution.ts';

/** The chances of two things together: under each value of the one, those of a whole number. All sum to 1. */
export type Joint = ReadonlyMap<number, Distribution>;

/** Up to this length, a distribution is added to another as so many shifted copies of that. */
const SHORT = 6;
const PART_WORK = 8;

/** A `Joint` that is being put together from weighted parts. */
export class Mixture {
  readonly #parts = new Map<number, [Distribution, number][]>();
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Takes a part under some value, with `plus` added to its numbers. */
  add(value: number, part: Distribution, weight: number, plus = 0): void {
    if (weight === 0) return;
    this.#budget.spend(PART_WORK);
    const parts = this.#parts.get(value) ?? this.#parts.set(value, []).get(value)!;
    parts.push([plus === 0 ? part : { from: part.from + plus, chances: part.chances }, weight]);
  }

  addAll(joint: Joint, weight = 1): this {
    for (const [value, part] of joint) this.add(value, part, weight);
    return this;
  }

  /** Takes the sum of two independent results, whose values add up as their numbers do. */
  addSum(a: Joint, b: Joint): this {
    for (const [right, other] of b) {
      for (const [left, part] of a) {
        if (other.chances.length > SHORT) this.add(left + right, add(part, other, this.#budget), 1);
        else other.chances.forEach((chance, index) => this.add(left + right, part, chance, other.from + index));
      }
    }
    return this;
  }

  joint(): Joint {
    const joint = new Map<number, Distribution>();
    for (const [value, parts] of this.#parts) {
      const mixed = mix(parts, this.#budget);
      if (mixed.chances[0]! >= NEGLIGIBLE) joint.set(value, mixed);
      else if (mixed.chances[0]! > 0) this.#budget.trimmed = true;
    }
    return joint;
  }
}

export const addJoint = (a: Joint, b: Joint, budget: Budget): Joint => new Mixture(budget).addSum(a, b).joint();

/** The chance of it all, where it is only a part of a result. */
export const chanceOf = (joint: Joint): number =>
  [...joint.values()].flatMap(({ chances }) => chances).reduce((sum, chance) => sum + chance, 0);

/** How many chances it holds. */
export function sizeOf(joint: Joint): number {
  let size = 0;
  for (const { chances } of joint.values()) size += chances.length;
  return size;
}
