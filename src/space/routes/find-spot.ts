import TinyQueue from 'tinyqueue';
import { spendInForce } from '../../dice/budget.ts';
import type { Limit } from '../course.ts';
import { withFewerCorners } from '../geometry/fewer-corners.ts';
import { isConvex } from '../geometry/outline.ts';
import { eachCrossing, eachSelfCrossing, footOn } from '../geometry/rim-crossings.ts';
import { rimOf, SPECK, tableRim, type Rim } from '../geometry/rim.ts';
import { distance, rounded, samePoint, TOLERANCE, type Point } from '../point.ts';
import { covers, disc, gap, isWithin, overlaps, shifted, type Shape } from '../shape.ts';
import type { Journey, Spot } from './journey.ts';
import { serves } from './roadmap.ts';

/** The ground within `inches` of any of some shapes. */
export interface Zone {
  readonly shapes: readonly Shape[];
  readonly inches: number;
}

export interface Want {
  /** The spot nearest to this is best. The default is where the mover stands. */
  readonly wish?: Point;
  /** The base must be in every one of these. */
  readonly zones?: readonly Zone[];
  /** Its centre must be over this. The default is the mover's own floor. */
  readonly floor?: Shape | undefined;
  /** Where the rest of the unit will stand. */
  readonly taken?: readonly Shape[];
  /** Limits that hold even for a mover that stays put. */
  readonly avoid?: readonly Limit[];
  readonly accepts?: ((end: Shape) => boolean) | undefined;
  /** More points to try, for the sake of `accepts`, whose edges are unknown. */
  readonly hints?: readonly Point[];
  /** Take the spot with the shortest route, and look for it round every corner. Not for use with `wish`. */
  readonly shortest?: boolean;
}

/** The best legal spot for one mover. */
export function findSpot(journey: Journey, want: Want): Spot | undefined {
  spendInForce(250);
  return new SpotSearch(journey, want).run();
}

/** A point to try; or a part of a zone, to be outlined when the search has spread as far as its edge. */
type Lead = { readonly rank: number } & (
  | { readonly at: Point; readonly part: undefined }
  | { readonly at: undefined; readonly part: readonly [shape: Shape, inches: number] }
);

const MOST_LEADS = 20_000;

/**
 * The best spot is the wish itself, or its foot on a rim, or a crossing of two rims. Rims are costly, so each is drawn
 * only once the thing that it surrounds has ruled out a candidate.
 */
class SpotSearch {
  private readonly journey: Journey;
  private readonly want: Want;
  private readonly wish: Point;
  private readonly leads = new TinyQueue<Lead>([], (a, b) => a.rank - b.rank);
  private readonly rims: Rim[] = [];
  /** The rims that a route can end on by crossing: those of zones, and of what is to be avoided. */
  private readonly goalRims: Rim[] = [];
  /** A zone of shapes that the base must touch but may not overlap. It can then only end on one of their rims. */
  private readonly contact: Zone | undefined;
  private readonly drawn = new Set<object>();
  private best: Spot | undefined;
  private detours = 0;

  constructor(journey: Journey, want: Want) {
    this.journey = journey;
    this.want = want;
    this.wish = want.wish ?? journey.mover.at;
    let limits: readonly Limit[] | undefined;
    const isSolid = (shape: Shape) => (limits ??= journey.endLimits).some((limit) => limit.shape === shape);
    this.contact = want.zones?.find(({ shapes, inches }) => inches === 0 && shapes.every(isSolid));
  }

  run(): Spot | undefined {
    const { at, allowance } = this.journey.mover;
    const { wish, hints = [], accepts, shortest } = this.want;
    const asWished = wish && this.judge(rounded(wish));
    if (asWished) return asWished;
    this.leads.push({ rank: distance(at, this.wish), at, part: undefined });
    if (this.contact && this.isNew(this.contact)) this.queueParts(this.contact);
    for (const hint of hints) this.offer(hint);
    if ((wish || accepts) && allowance < Infinity) this.draw(rimOf(disc(at, allowance), SPECK, 0));
    this.follow();
    if (shortest && this.detours > 0) this.lookRoundCorners();
    return this.best;
  }

  private follow(): void {
    for (let count = 0; count < MOST_LEADS && this.leads.length > 0; count++) {
      const lead = this.leads.pop()!;
      spendInForce(35);
      if (this.best && lead.rank >= this.best.inches) return;
      if (lead.part) {
        this.draw(rimOf(lead.part[0], this.journey.legs.body, lead.part[1]), true);
        continue;
      }
      this.best = this.judge(lead.at) ?? this.best;
      if (this.best && !this.want.shortest) return;
    }
  }

  /** A route that bends arrives square to a rim as seen from its last turn, not from its start. */
  private lookRoundCorners(): void {
    const limit = this.best?.inches ?? this.journey.mover.allowance;
    for (const turn of this.journey.turningPoints(limit)) {
      for (const rim of this.goalRims) {
        for (const piece of rim.pieces) {
          const foot = footOn(piece, turn.at);
          const rank = foot ? turn.inches + distance(turn.at, foot) : Infinity;
          if (!foot || rank > limit || (turn.junction && !serves(turn.junction, foot))) continue;
          this.leads.push({ rank, at: rounded(foot), part: undefined });
        }
      }
    }
    this.follow();
  }

  private judge(at: Point): Spot | undefined {
    const { journey } = this;
    const { legs, mover } = journey;
    const shape = shifted(legs.body, at);
    if (!this.mayStand(at, shape) || this.want.accepts?.(shape) === false) return undefined;
    const route = journey.routeTo(at, this.best ? this.best.inches - TOLERANCE : mover.allowance);
    if (!route || route.inches > distance(mover.at, at)) this.noteDetour(at);
    return route && { path: route.path, inches: route.inches, at, shape };
  }

  private mayStand(at: Point, shape: Shape): boolean {
    const { legs, mover } = this.journey;
    const { taken, zones, avoid = [], floor = mover.floor } = this.want;
    const friend = taken?.find((other) => overlaps(shape, other));
    if (friend) {
      if (this.isNew(friend)) this.draw(rimOf(friend, legs.body, 0));
      return false;
    }
    const zone = zones?.find(({ shapes, inches }) => !shapes.some((other) => isWithin(shape, other, inches)));
    if (zone) {
      if (this.isNew(zone)) this.queueParts(zone);
      return false;
    }
    const moves = !samePoint(at, mover.at);
    const limit = this.journey.broken(shape, avoid) ?? (moves ? this.journey.brokenAtEnd(shape) : undefined);
    if (limit) {
      this.drawLimit(limit);
      return false;
    }
    if (floor && !covers(floor, at)) {
      if (this.isNew(floor.corners)) this.draw(rimOf(floor, SPECK, 0), !this.contact);
      return false;
    }
    if (!moves || legs.hasFooting(at)) return true;
    if (legs.size && this.isNew(legs.size)) this.draw(tableRim(legs.size, legs.body));
    return false;
  }

  private noteDetour(at: Point): void {
    const blocker = this.journey.legs.blocker(this.journey.mover.at, at);
    if (blocker) this.drawLimit(blocker);
    // The circle of the allowance is out of reach on such a route, so try where the route really runs out.
    if (this.detours++ < 3 && this.want.wish) this.offer(this.journey.towards(at));
  }

  private queueParts({ shapes, inches }: Zone): void {
    const { legs, stay, mover } = this.journey;
    const wished = shifted(legs.body, this.wish);
    for (const shape of shapes) {
      if (!isWithin(stay.shape, shape, mover.allowance + inches)) continue;
      this.leads.push({ rank: Math.abs(gap(wished, shape) - inches), at: undefined, part: [shape, inches] });
    }
  }

  private drawLimit(limit: Limit): void {
    if (!this.isNew(limit)) return;
    const rim = this.journey.legs.rimRound(limit);
    if (!isConvex(withFewerCorners(limit.shape).corners)) eachSelfCrossing(rim, this.offer);
    this.draw(rim, this.want.avoid?.includes(limit));
  }

  private draw(rim: Rim, isGoal = false): void {
    const onlyGoals = this.contact && !isGoal;
    for (const piece of onlyGoals ? [] : rim.pieces) {
      // Every point of a circle is as near to its centre, so the mover's own side of it is best.
      const isCentre = piece.kind === 'bend' && distance(piece.centre, this.wish) < TOLERANCE;
      const foot = footOn(piece, isCentre ? this.journey.mover.at : this.wish);
      if (foot) this.offer(foot);
    }
    for (const other of onlyGoals ? this.goalRims : this.rims) eachCrossing(rim, other, this.offer);
    this.rims.push(rim);
    if (isGoal) this.goalRims.push(rim);
  }

  private readonly offer = (point: Point): void => {
    spendInForce(6);
    const { at, allowance } = this.journey.mover;
    if (distance(at, point) > allowance + TOLERANCE / 2) return;
    this.leads.push({ rank: distance(this.wish, point), at: rounded(point), part: undefined });
  };

  private isNew(cause: object): boolean {
    if (this.drawn.has(cause)) return false;
    this.drawn.add(cause);
    return true;
  }
}
