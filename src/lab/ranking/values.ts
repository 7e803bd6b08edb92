// From what each attack costs each side, to what each unit is worth.
import type { Chances } from '../../engine/ruleset.ts';
import type { Fight } from '../../engine/scenario/scenario.ts';
import type { Exchange } from './exchange.ts';
import type { Entry } from './line-up.ts';
import type { Pairing } from './pairings.ts';

/** One way of attacking one enemy. */
export interface RankedAttack {
  /** Points destroyed less points lost, for each point spent. */
  readonly value: number;
  /** Both in points, on average. */
  readonly destroyed: number;
  readonly lost: number;
  readonly outcomes: Chances;
  /** The chance of an outcome that favours the attacker. */
  readonly wins: number;
  /** The target would get away before any dice. The figures are for if it stands. */
  readonly evades?: true;
  /** If it was sampled: from how many fights, and how far its value's 95% interval reaches to either side. */
  readonly trials?: number;
  readonly margin?: number;
  /** The keys of the fight, besides the two names. */
  readonly fight: Partial<Fight>;
}

export interface RankedTarget {
  readonly enemy: string;
  /** That of the best way, or 0 if there is none. */
  readonly value: number;
  readonly way?: string;
  readonly ways: Readonly<Record<string, RankedAttack>>;
  /** Why a way could not be worked out, if one could not. */
  readonly reason?: string;
}

export interface RankedUnit {
  readonly unit: string;
  readonly take: readonly string[];
  /** Whether these are the picks that its list gives it. */
  readonly listed: boolean;
  readonly points: number;
  /** The mean of its targets' values; and if any was sampled, at most how far its 95% interval reaches. */
  readonly value: number;
  readonly margin?: number;
  /** The same mean for each way that it has, taken alone. */
  readonly ways: Readonly<Record<string, number>>;
  /** The points at which its value would be the median: 0 if no price is low enough, and `null` if none is too high. */
  readonly 'fair-price': number | null;
  /** In the order of the enemy's list. */
  readonly targets: readonly RankedTarget[];
}

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

function attackOf(exchange: Exchange, points: number, theirs: number): RankedAttack {
  const { fight, outcomes, wins, evades, sampling } = exchange;
  const [destroyed, lost] = [exchange.destroyed * theirs, exchange.lost * points];
  return {
    value: (destroyed - lost) / points,
    destroyed,
    lost,
    outcomes,
    wins,
    ...(evades && { evades }),
    ...(sampling && { trials: sampling.trials, margin: (sampling.destroyed * theirs) / points + sampling.lost }),
    fight,
  };
}

function targetOf({ ways: exchanges, reason }: Pairing, { points }: Entry, enemy: Entry): RankedTarget {
  const ways = Object.entries(exchanges).map(([way, each]) => [way, attackOf(each, points, enemy.points)] as const);
  const [way, best] = ways.toSorted(([, a], [, b]) => b.value - a.value)[0] ?? [];
  return { enemy: enemy.name, value: best?.value ?? 0, way, ways: Object.fromEntries(ways), reason };
}

/** The attack that a target's value is that of. */
export const bestAttack = ({ way, ways }: RankedTarget): RankedAttack | undefined =>
  way === undefined ? undefined : ways[way];

export function valued(entry: Entry, theirs: readonly Entry[], pairingWith: (enemy: Entry) => Pairing) {
  const targets = theirs.map((enemy) => targetOf(pairingWith(enemy), entry, enemy));
  const margins = targets.map((target) => bestAttack(target)?.margin);
  const names = new Set(targets.flatMap(({ ways }) => Object.keys(ways)));
  const alone = (way: string) => meanOf(targets.map(({ ways }) => ways[way]?.value ?? 0));
  return {
    unit: entry.name,
    take: entry.take,
    listed: entry.listed,
    points: entry.points,
    value: meanOf(targets.map(({ value }) => value)),
    ...(margins.some((margin) => margin !== undefined) && { margin: meanOf(margins.map((margin) => margin ?? 0)) }),
    ways: Object.fromEntries(Array.from(names, (way) => [way, alone(way)])),
    targets,
  };
}

const [CHEAPEST, DEAREST] = [1e-6, 1e12];

/** A dearer unit destroys no more, but has more to lose, and so may prefer another way. Its value only falls. */
export function fairPrice({ points, targets }: Pick<RankedUnit, 'points' | 'targets'>, median: number): number | null {
  const choices = targets.map(({ ways }) => Object.values(ways));
  const isAsGoodAt = (price: number) => {
    const valueOf = ({ destroyed, lost }: RankedAttack) => destroyed / price - lost / points;
    return meanOf(choices.map((attacks) => (attacks.length > 0 ? Math.max(...attacks.map(valueOf)) : 0))) >= median;
  };
  if (isAsGoodAt(DEAREST)) return null;
  let [low, high] = [CHEAPEST, DEAREST];
  while (high > low * (1 + 1e-10)) {
    const middle = Math.sqrt(low * high);
    if (isAsGoodAt(middle)) low = middle;
    else high = middle;
  }
  return Number(low.toFixed(4));
}
