import type { Barrier, Path } from '../../space/course.ts';
import { type Flank, FLANKS } from '../../space/flanks.ts';
import { edgeOf, SLIVER } from '../../space/flush.ts';
import { CONTACT, degreesOf, minus, TOLERANCE, within } from '../../space/point.ts';
import { routeToTouch } from '../../space/routes/route-to-touch.ts';
import { boxesApart, gap, nearest } from '../../space/shape.ts';
import type { Stand } from './board.ts';
import { edgeLine } from './clear-routes.ts';
import { flanksTowards, oblongOf } from './flanks.ts';
import type { SingleMove } from './single-move.ts';

/** A way into contact with one flank of an enemy. */
export interface Approach {
  readonly flank: Flank;
  readonly path: Path;
  readonly inches: number;
  /** The way that it turns before it sets out, if it does. */
  readonly facing: number | undefined;
}

/** How a model finds its way into contact. */
export interface ApproachTerms {
  /** Whether it goes straight through slow ground, where a way round would cost less. */
  readonly direct?: boolean;
  /** Its barriers, where they depend on the place that it ends in. */
  readonly barriersTo?: (end: Stand) => readonly Barrier[];
}

const EDGES = ['bottom', 'top', 'left', 'right'] as const;

const shorter = (best: Approach | undefined, other: Approach | undefined) =>
  other && (!best || other.inches < best.inches - TOLERANCE) ? other : best;

/** The ways that one move has into contact. Each is searched for once, as a move is checked before it is made. */
export class Approaches {
  readonly #move: SingleMove;
  readonly #terms: ApproachTerms;
  readonly #known = new Map<string, Approach | undefined>();

  constructor(move: SingleMove, terms: ApproachTerms) {
    [this.#move, this.#terms] = [move, terms];
  }

  to(target: Stand, flank: Flank, facing?: number): Approach | undefined {
    const key = `${target.of.id} ${flank} ${facing}`;
    if (!this.#known.has(key)) this.#known.set(key, this.#search(target, flank, facing));
    return this.#known.get(key);
  }

  shortest(target: Stand): Approach | undefined {
    const { stand } = this.#move;
    const asTheCrowFlies = gap(stand.shape, target.shape);
    let best: Approach | undefined;
    for (const flank of new Set([...flanksTowards(target, stand), ...FLANKS])) {
      if (best && within(best.inches, asTheCrowFlies)) break;
      if (best && best.inches < gap(stand.shape, edgeOf(oblongOf(target), flank)) - SLIVER) continue;
      best = shorter(best, this.to(target, flank));
    }
    return best;
  }

  squarely(target: Stand, asked: Flank | undefined): Approach | undefined {
    const turned = (facing: number) =>
      (asked ? [asked] : FLANKS).map((flank) => this.to(target, flank, facing % 360)).reduce(shorter, undefined);
    return (
      turned(target.facing) ??
      turned(target.facing + 90) ??
      this.#throughGaps(target).map(turned).reduce(shorter, undefined)
    );
  }

  /** The facings that are square to each gap on the way that its base fits at only some angles. */
  #throughGaps(target: Stand): number[] {
    const move = this.#move;
    const [{ stand, board, course }, { width, depth }] = [move, oblongOf(move.stand).base];
    const [narrowest, widest] = [Math.min(width, depth), Math.sqrt(width * width + depth * depth)];
    const edges = board.table.size ? EDGES.map((edge) => ({ shape: edgeLine(move, edge), clearance: 0 })) : [];
    const sides = [...(this.#terms.barriersTo?.(target) ?? course.barriers), ...edges].filter(
      ({ shape, clearance }) =>
        shape !== target.shape &&
        gap(stand.shape, shape) + gap(shape, target.shape) < move.terms.distance(stand.of) + 2 * (widest + clearance),
    );
    const facings = sides.flatMap((one, index) =>
      sides.slice(0, index).flatMap((other) => {
        const kept = one.clearance + other.clearance;
        if (boxesApart(one.shape, other.shape, widest + kept)) return [];
        const { from, to, inches } = nearest(one.shape, other.shape);
        const isTight = within(narrowest, inches - kept) && inches - kept < widest;
        return isTight ? (degreesOf(minus(to, from)) + (width <= depth ? 450 : 360)) % 180 : [];
      }),
    );
    return [...new Set(facings)];
  }

  #search(target: Stand, flank: Flank, facing: number | undefined): Approach | undefined {
    const [move, { direct, barriersTo }] = [this.#move, this.#terms];
    const [start, edge] = [move.after([], facing), edgeOf(oblongOf(target), flank)];
    const mover = start.mover(move.terms.distance(start.of));
    if (!within(gap(start.shape, edge), mover.allowance + SLIVER + CONTACT)) return undefined;
    if (facing !== undefined && move.obstacleAt(start)) return undefined;
    const end = move.flushAgainst(target, flank);
    if (!end) return undefined;
    const course = {
      ...move.course,
      occupied: [],
      ...(barriersTo && { barriers: barriersTo(end) }),
      ...(direct && { slow: [] }),
    };
    const isOnFlank = (path: Path) => flanksTowards(target, move.after(path, facing)).includes(flank);
    const shortest = routeToTouch(mover, course, target.shape, 0);
    const route = !shortest || isOnFlank(shortest.path) ? shortest : routeToTouch(mover, course, edge, 0);
    return route && isOnFlank(route.path) ? { flank, facing, ...route } : undefined;
  }
}
