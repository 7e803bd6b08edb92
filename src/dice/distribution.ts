import type { Budget } from './budget.ts';

/** The chance of each whole number, from `from` upwards. */
export interface Distribution {
  readonly from: number;
  readonly chances: readonly number[];
}

export const NEGLIGIBLE = 1e-19;

export const always = (value: number): Distribution => ({ from: value, chances: [1] });

/** Work for each product that is added in, and for each chance that is kept, so that a budget bounds memory too. */
const [PRODUCT_WORK, KEPT_WORK] = [1 / 5, 1];
const CALL_WORK = 12;

// Typed arrays are quick to work in but slow to make, so every sum is worked out in the same one.
let workspace = new Float64Array(256);

function zeros(length: number): Float64Array {
  if (workspace.length < length) return (workspace = new Float64Array(2 * length));
  for (let index = 0; index < length; index++) workspace[index] = 0;
  return workspace;
}

function addInto(sums: Float64Array, at: number, chances: readonly number[], weight: number): void {
  for (let index = 0; index < chances.length; index++) sums[at + index]! += weight * chances[index]!;
}

function trim(from: number, sums: Float64Array, length: number, budget: Budget): Distribution {
  let first = 0;
  let last = length - 1;
  while (first < last && sums[first]! < NEGLIGIBLE) if (sums[first++]! > 0) budget.trimmed = true;
  while (last > first && sums[last]! < NEGLIGIBLE) if (sums[last--]! > 0) budget.trimmed = true;
  const chances = Array<number>(last + 1 - first);
  for (let index = first; index <= last; index++) chances[index - first] = sums[index]!;
  return { from: from + first, chances };
}

/** The sum of two independent results. */
export function add(a: Distribution, b: Distribution, budget: Budget): Distribution {
  if (a.chances.length > b.chances.length) return add(b, a, budget);
  const length = a.chances.length + b.chances.length - 1;
  budget.spend(CALL_WORK + a.chances.length * b.chances.length * PRODUCT_WORK + length * KEPT_WORK);
  const sums = zeros(length);
  for (let at = 0; at < a.chances.length; at++) if (a.chances[at]! > 0) addInto(sums, at, b.chances, a.chances[at]!);
  return trim(a.from + b.from, sums, length, budget);
}

/** One of several results, each with its weight. */
export function mix(parts: readonly (readonly [Distribution, number])[], budget: Budget): Distribution {
  if (parts.length === 0) return { from: 0, chances: [0] };
  let from = Infinity;
  let to = -Infinity;
  let products = 0;
  for (const { 0: part } of parts) {
    from = Math.min(from, part.from);
    to = Math.max(to, part.from + part.chances.length);
    products += part.chances.length;
  }
  budget.spend(CALL_WORK + products * PRODUCT_WORK + (to - from) * KEPT_WORK);
  const sums = zeros(to - from);
  for (const { 0: part, 1: weight } of parts) addInto(sums, part.from - from, part.chances, weight);
  return trim(from, sums, to - from, budget);
}

/** Two parts of one result, each with only its own share of the chance. */
export const eitherOf = (a: Distribution, b: Distribution, budget: Budget) =>
  mix(
    [a, b].map((part) => [part, 1] as const),
    budget,
  );

// Built outwards from the likeliest count and then scaled: starting from no successes underflows at about 2,600 dice.
function binomial(count: number, odds: number, from: number, budget: Budget): Distribution {
  budget.spend(CALL_WORK + 2 * count);
  const mode = Math.min(count, Math.floor(((count + 1) * odds) / (1 + odds)));
  const chances = zeros(count + 1);
  let sum = (chances[mode] = 1);
  for (let k = mode; k < count; k++) sum += chances[k + 1] = (chances[k]! * odds * (count - k)) / (k + 1);
  for (let k = mode; k > 0; k--) sum += chances[k - 1] = (chances[k]! * k) / (odds * (count - k + 1));
  for (let k = 0; k <= count; k++) chances[k]! /= sum;
  return trim(from * count, chances, count + 1, budget);
}

/** About the fewest chances that the sum of some copies will have: those within four standard deviations. */
function widthOf({ chances }: Distribution, count: number): number {
  const mean = chances.reduce((sum, chance, value) => sum + chance * value, 0);
  const variance = chances.reduce((sum, chance, value) => sum + chance * (value - mean) * (value - mean), 0);
  return Math.min(8 * Math.sqrt(variance * count), (chances.length - 1) * count);
}

/** The sum of `count` independent copies. */
export function repeat(one: Distribution, count: number, budget: Budget): Distribution {
  if (count === 0) return always(0);
  if (count === 1) return one;
  if (one.chances.length === 2) return binomial(count, one.chances[1]! / one.chances[0]!, one.from, budget);
  const width = widthOf(one, count >> 1);
  budget.foresee(width * width * PRODUCT_WORK);
  return doubled(one, count, budget);
}

function doubled(one: Distribution, count: number, budget: Budget): Distribution {
  if (count === 1) return one;
  const half = doubled(one, count >> 1, budget);
  const twice = add(half, half, budget);
  return count & 1 ? add(twice, one, budget) : twice;
}

/** A random number of independent copies, added up. Fewer than none is none. */
export function compound({ from, chances }: Distribution, each: Distribution, budget: Budget): Distribution {
  const [least, most] = [Math.max(0, from), Math.max(0, from + chances.length - 1)];
  const chanceOf = (count: number) =>
    count > 0 ? chances[count - from]! : chances.slice(0, 1 - from).reduce((sum, chance) => sum + chance);
  // By Horner's rule, each further count takes one more copy, and not a sum of its own.
  let beyondLeast: Distribution = { from: 0, chances: [chanceOf(most)] };
  for (let count = most - 1; count >= least; count--)
    beyondLeast = eitherOf(add(beyondLeast, each, budget), { from: 0, chances: [chanceOf(count)] }, budget);
  return add(repeat(each, least, budget), beyondLeast, budget);
}

/** A die that either stops or explodes. The two parts' chances sum to 1; the series runs until it is negligible. */
export function exploding(stops: Distribution, explodes: Distribution, budget: Budget): Distribution {
  const matters = ({ chances }: Distribution) => chances.some((chance) => chance >= NEGLIGIBLE);
  if (explodes.from + explodes.chances.length > 1) budget.trimmed = true;
  let sum = stops;
  // Each round doubles the number of explosions that are allowed for.
  for (let run = explodes; matters(stops) && matters(run); run = add(run, run, budget))
    sum = eitherOf(sum, add(sum, run, budget), budget);
  return sum;
}
