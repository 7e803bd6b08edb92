import { InputError, Refusal } from '../../engine/errors.ts';
import type { Spot } from '../../engine/scenario/scenario.ts';
import { inchesOf, plural } from '../../engine/wording.ts';
import { breach, breaks, endBreach, fullLimit, isOnLevel, type Mover } from '../../space/course.ts';
import { distance, pathLength, type Point, within } from '../../space/point.ts';
import { contains, footprint, nearest, onTable, overlaps, type Span } from '../../space/shape.ts';
import { allHave, type Going, type Hindrance, moverOf, type Way, wayFor } from './course.ts';
import { edgeNearest, entryRefusal, overhang } from './garrisons.ts';
import { baseOf, type Ground, modelOf, type Piece, pieceHeld, type Stand } from './ground.ts';
import { climbing, stretchesOf } from './levels.ts';

/** Where a unit goes: a path for each living model, and the facing that its hulls then turn to. */
export interface March {
  readonly paths: readonly (readonly Spot[])[];
  readonly facing?: number;
}

const flat = ([x, y]: Spot): Point => [x, y];

/** The ground once a march is made, legal or not. */
export function marched(ground: Ground, unit: number, { paths, facing }: March): Ground {
  const stands = ground.stands[unit]!.map((stand, index): Stand => {
    const path = paths[index] ?? [];
    if (path.length === 0 && facing === undefined) return stand;
    const level = path.findLast((spot) => spot[2] !== undefined)?.[2] ?? stand.level;
    return { ...stand, at: flat(path.at(-1) ?? stand.at), facing: facing ?? stand.facing, level };
  });
  return {
    ...ground,
    stands: ground.stands.with(unit, stands),
    garrisons: ground.garrisons.with(unit, pieceAround(ground, stands)?.index),
  };
}

/** The piece that these models would garrison, by all standing in it. */
export function pieceAround({ field }: Ground, stands: readonly Stand[]): Piece | undefined {
  const [first] = stands;
  const piece = first && field.rosters[first.unit]!.variant.garrisons ? field.defensibleAt(first.at) : undefined;
  return piece && stands.every(({ at }) => field.defensibleAt(at) === piece) ? piece : undefined;
}

/** WP-MOVE-8: how far a hull's corners swing as it turns. */
function swing({ base, facing }: Mover, to: number): number {
  if (base.shape === 'round') return 0;
  const degrees = Math.abs(((((to - facing) % 360) + 540) % 360) - 180);
  return (distance([0, 0], [base.width, base.depth]) / 2) * degrees * (Math.PI / 180);
}

function hindered(who: string, { rule, name, clearance }: Hindrance, span: Span, verb: 'passes' | 'ends'): Refusal {
  if (clearance > 0)
    return new Refusal(
      rule,
      `${who} ${verb} ${inchesOf(span.inches)} from ${name}, and must stay over 1 inch away`,
      span,
    );
  const why = {
    'WP-TER-2': ', which a Double Move cannot',
    'WP-TER-3': ', which is impassable',
    'WP-TER-9': ' without entering it',
  }[rule];
  return new Refusal(rule, `${who} ${verb === 'ends' ? 'ends on' : 'goes over'} ${name}${why ?? ''}`, span);
}

function checkPath(
  going: Going,
  way: Way,
  stand: Stand,
  spots: readonly Spot[],
  after: Stand,
  entering: Piece | undefined,
): void {
  const { ground, unit, double } = going;
  const who = `${ground.field.rosters[unit]!.variant.model} ${stand.model + 1}`;
  const leaving = pieceHeld(ground, unit);
  const points = spots.map(flat);
  // WP-TER-10: leaving is measured from the piece's edge, so the way to that edge is free.
  const isOut = (at: Point) =>
    !leaving || !overlaps(leaving.shape, footprint(modelOf(ground, stand).base, at, stand.facing));
  const path = points.slice(points.some(isOut) ? points.findIndex(isOut) : -1);
  const mover = { ...moverOf(going, stand), ...(leaving && path[0] && { at: edgeNearest(leaving, path[0]) }) };
  // WP-MOVE-2: a path may bend anywhere, and its whole length counts. Those entering need only reach the piece.
  const [walk, climb, turn] = [
    entering ? 0 : pathLength(mover.at, path),
    climbing(ground, stand, spots, who),
    swing(mover, after.facing),
  ];
  const inches = walk + climb + turn + (leaving ? overhang(leaving, { ...mover, ...after }) : 0);
  if (!within(inches, mover.allowance)) {
    const extra = leaving ? 'WP-TER-10' : climb > 0 ? 'WP-TER-8' : 'WP-MOVE-8';
    const measured = leaving ? `, from ${leaving.name} to the far side of its base` : '';
    const reason = `${who} goes ${inchesOf(inches)}${measured}, and a ${double ? 'Double Move' : 'Move'} allows it ${inchesOf(mover.allowance)}`;
    throw new Refusal(within(walk, mover.allowance) ? extra : 'WP-MOVE-1', reason, {
      from: mover.at,
      to: after.at,
      inches,
    });
  }
  if (path.length === 0 && turn === 0) return;
  const turned = { ...mover, facing: after.facing };
  const inTheWay = (barriers: readonly Hindrance[], level: number) =>
    barriers.filter((barrier) => isOnLevel(barrier, level) && !(entering && barrier.piece === entering));
  for (const [index, stretch] of stretchesOf(mover.at, stand.level, leaving ? path : spots).entries()) {
    const arrival = footprint(mover.base, stretch.from, mover.facing);
    for (const barrier of inTheWay(way.barriers, stretch.level)) {
      if (index > 0 && breaks(arrival, fullLimit(barrier)))
        throw hindered(who, barrier, nearest(arrival, barrier.shape), 'passes');
      // The first leg out of a piece starts on its edge, and so over it.
      const at = leaving && barrier.piece === leaving ? path[0]! : stretch.from;
      const span = breach({ ...mover, at }, stretch.path, barrier);
      if (span) throw hindered(who, barrier, span, 'passes');
    }
  }
  for (const barrier of inTheWay([...way.occupied, ...(turn > 0 ? way.barriers : [])], after.level)) {
    const span = endBreach(turned, [after.at], barrier);
    if (span) throw hindered(who, barrier, span, 'ends');
  }
  const end = footprint(mover.base, after.at, after.facing);
  if (way.size && !onTable(end, way.size)) throw new Refusal('WP-MOVE-7', `${who} leaves the table`);
  if (way.size && path.some((at) => !onTable(footprint(mover.base, at, mover.facing), way.size!)))
    throw new Refusal('WP-MOVE-7', `${who} leaves the table on its way`);
  if (entering && !contains(entering.shape, end))
    throw new Refusal('WP-TER-9', `${who} is not wholly inside ${entering.name}`);
}

/** Checks every model's path, and gives the ground afterwards. Coherency and what the move is for are not judged here. */
export function checkPaths(going: Going, march: March): Ground {
  const { ground, unit } = going;
  const stands = ground.stands[unit]!;
  const { name, variant } = ground.field.rosters[unit]!;
  if (march.paths.length !== stands.length) {
    throw new InputError(
      `${name} needs ${plural(stands.length, 'path')}, one for each ${variant.model}, not ${march.paths.length}`,
    );
  }
  const after = marched(ground, unit, march);
  const [leaving, held] = [pieceHeld(ground, unit), pieceHeld(after, unit)];
  if (leaving && march.paths.every((path) => path.length === 0)) return ground;
  if (leaving && (held === leaving || march.paths.some((path) => path.length === 0))) {
    throw new Refusal('WP-TER-10', `${name} is inside ${leaving.name}, and can only move by all of it leaving`);
  }
  if (leaving && going.double && !allHave(going, 'Reckless Advance')) {
    throw new Refusal('WP-TER-10', `leaving ${leaving.name} is a Move`);
  }
  const refusal = held && entryRefusal(going, held);
  if (refusal) throw refusal;
  const way = wayFor(going);
  const ends = after.stands[unit]!;
  stands.forEach((stand, index) => checkPath(going, way, stand, march.paths[index]!, ends[index]!, held));
  ends.forEach((stand, index) => {
    const other = ends.find(
      (each, before) =>
        before < index && each.level === stand.level && overlaps(baseOf(after, each), baseOf(after, stand)),
    );
    if (other)
      throw new Refusal('WP-MOVE-7', `${variant.model} ${stand.model + 1} ends on ${variant.model} ${other.model + 1}`);
  });
  return after;
}
