import { spendInForce } from '../../dice/budget.ts';
import { linkedGroups } from '../coherency.ts';
import { hull } from '../geometry/outline.ts';
import { TOLERANCE } from '../point.ts';
import type { Body } from './body.ts';
import { boxOf, FEW, Rank } from './rank.ts';

/** Bases that are this much further than the nearest cannot tie with it. */
const NEARLY = 1000 * TOLERANCE;
/** A crowd is put in order, or outlined, only once it has been gone through so many times, as that takes about as long. */
const WORTH_IT = 8;

/** Some bases that are measured against again and again. It answers as a `Stand` would, but quickly among thousands. */
export class Crowd<B extends Body> {
  /** The bases, in the order given. */
  readonly all: readonly B[];
  #asked = 0;
  #rank: Rank | undefined;
  #outermost: readonly B[] | undefined;

  constructor(bodies: readonly B[]) {
    this.all = bodies;
  }

  #ranked(): Rank | undefined {
    return this.all.length > FEW && ++this.#asked > WORTH_IT ? (this.#rank ??= new Rank(this.all)) : undefined;
  }

  /** Those within so many inches of a base, in their order. */
  near(body: Body, inches: number): B[] {
    const [{ all }, rank] = [this, this.#ranked()];
    if (!rank) return all.filter((other) => body.isNear(other, inches));
    return rank.filter(boxOf(body), inches, (at) => body.isNear(all[at]!, inches)).map((at) => all[at]!);
  }

  /** Whether any is. */
  isNear(body: Body, inches: number): boolean {
    const [{ all }, rank] = [this, this.#ranked()];
    return rank ? rank.some(boxOf(body), inches, (at) => body.isNear(all[at]!, inches)) : body.isNearAny(all, inches);
  }

  /** The nearest to a base; the earliest, on a tie. */
  nearest(body: Body): B | undefined {
    const [{ all }, rank] = [this, this.#ranked()];
    if (!rank) return body.nearestOf(all);
    const inches = Math.min(...rank.abreastOf(body).map((at) => body.gapTo(all[at]!)));
    return body.nearestOf(this.near(body, inches + NEARLY));
  }

  /** Enough of them that a base which closes on none of these closes on none at all. */
  outermostTo(body: Body): readonly B[] {
    const { all } = this;
    if (all.length <= FEW || !body.round || ++this.#asked <= WORTH_IT) return all;
    if (this.#outermost) return this.#outermost;
    spendInForce(10 * all.length);
    const round = new Map(all.filter((other) => other.round).map((other) => [other.at, other]));
    const corners = new Set(hull([...round.keys()]).map((at) => round.get(at)));
    return (this.#outermost = all.filter((other) => !other.round || corners.has(other)));
  }
}

/** The bases in groups, each linked by gaps of `inches` or less. */
export function linked<B extends Body>(bodies: readonly B[], inches: number): B[][] {
  if (bodies.length <= FEW) return linkedGroups(bodies, (a, b) => a.isNear(b, inches));
  const [rank, groups, isGrouped] = [new Rank(bodies), [] as B[][], new Uint8Array(bodies.length)];
  for (const [first, body] of bodies.entries()) {
    if (isGrouped[first]) continue;
    isGrouped[first] = 1;
    const group = [body];
    for (const member of group) {
      for (const at of rank.filter(
        boxOf(member),
        inches,
        (each) => !isGrouped[each] && member.isNear(bodies[each]!, inches),
      )) {
        isGrouped[at] = 1;
        group.push(bodies[at]!);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The closest two bases of two lots, neither of them empty, and the inches between those. */
export function closestPair<B extends Body>(ours: readonly B[], theirs: readonly B[]): readonly [B, B, number] {
  const crowd = new Crowd(theirs);
  return ours
    .map((body) => {
      const other = crowd.nearest(body)!;
      return [body, other, body.gapTo(other)] as const;
    })
    .reduce((best, pair) => (pair[2] < best[2] ? pair : best));
}
