import { Refusal } from '../../engine/errors.ts';
import { isBeyond, partShortOf } from '../../space/flanks.ts';
import { isWithin, overlaps, type Shape, shapeOf } from '../../space/shape.ts';
import { type Sight, sight } from '../../space/sight.ts';
import { baseOf, crowdOf, type Ground, measured, oblongOf, spanBetween } from './ground.ts';

/** VG-ARC-1: whether one model is wholly on or behind the line through another's rear edge. */
export function isInRearArc(ground: Ground, model: number, of: number): boolean {
  return isBeyond(oblongOf(ground, of), 'rear', baseOf(ground, model));
}

const SEE_OVER_WITHIN = 3;

function look(ground: Ground, viewer: number, target: number): Sight {
  // VG-ARC-2: nothing wholly in the rear arc is seen.
  if (isInRearArc(ground, target, viewer)) return 'blocked';
  const [from, to] = [baseOf(ground, viewer), baseOf(ground, target)];
  const { fighters, terrain } = ground.field;
  // VG-ARC-6: anything as high as the target, unless the viewer is taller than it and near it.
  const cuts = (height: number, shape: Shape) =>
    height >= fighters[target]!.height &&
    !(fighters[viewer]!.height > height && isWithin(from, shape, SEE_OVER_WITHIN));
  const view = shapeOf([...from.corners, ...to.corners], 0);
  const models = crowdOf(ground)
    .near(view, 0)
    .filter(({ who, shape }) => who.index !== viewer && who.index !== target && cuts(who.height, shape));
  // VG-ARC-7: the viewer sees out of its own terrain, and partly into the target's.
  const pieces = terrain.near(view, 0).filter(({ height, shape }) => cuts(height, shape) && !overlaps(from, shape));
  const between = pieces.filter(({ shape }) => !overlaps(to, shape));
  const blockers = [...models, ...between].map(({ shape }) => shape);
  const whole = sight(from, to, blockers);
  if (whole !== 'partial') return whole === 'clear' && between.length < pieces.length ? 'partial' : whole;
  // The lines that are open must end in the front arc.
  const inFront = partShortOf(oblongOf(ground, viewer), 'rear', to);
  return inFront !== to && sight(from, inFront, blockers) === 'blocked' ? 'blocked' : 'partial';
}

export function sightOf(ground: Ground, viewer: number, target: number): Sight {
  return measured(ground, `sight ${viewer} ${target}`, () => look(ground, viewer, target));
}

export function sightRefusal(ground: Ground, viewer: number, target: number): Refusal | undefined {
  if (sightOf(ground, viewer, target) !== 'blocked') return undefined;
  const [name, other] = [viewer, target].map((model) => ground.field.fighters[model]!.name);
  const span = spanBetween(ground, viewer, target);
  return isInRearArc(ground, target, viewer)
    ? new Refusal('VG-ARC-2', `${other} is wholly in the rear arc of ${name}, and cannot be seen`, span)
    : new Refusal('VG-ARC-6', `every line of sight from ${name} to ${other} is cut`, span);
}

/** VG-ARC-7: whether a model stands in terrain that is high enough to partly hide it. */
export function isInCover(ground: Ground, model: number): boolean {
  const [base, { fighters, terrain }] = [baseOf(ground, model), ground.field];
  return terrain.near(base, 0).some(({ height, shape }) => height >= fighters[model]!.height && overlaps(base, shape));
}
