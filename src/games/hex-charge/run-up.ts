import { Refusal, refusalOf } from '../../engine/errors.ts';
import { directionTo, type Hex, hexDistance, hexText, neighbour, turnsBetween, DIRECTIONS } from '../../space/hex.ts';
import { attacksLeft, type Combatant, pointsLeft } from './combatants.ts';
import type { ChargeKind } from './fields.ts';
import { along, between, checkClear, type Gait, hexes, paceOf, points, RUNNING, striding } from './movement.ts';
import { findRun, isAhead, settingOff } from './routes.ts';
import { inMeleeWith, type World } from './world.ts';

/** A charger's way to contact. Without a map there is no path, and only its length is known. */
export interface Run {
  readonly stride: number;
  readonly hexes: number;
  readonly points: number;
  readonly path: readonly Hex[] | undefined;
  /** The step of the path at which the blows are struck. */
  readonly contact: number;
  /** The hexes that it could still go, and pay for its blow. */
  readonly left: number;
}

/** Refuses one who cannot charge at this stride, wherever the target is. */
export function checkCharger(world: World, one: Combatant, stride: number): void {
  const { name } = one.is;
  if (stride < RUNNING)
    throw new Refusal('HX-CHG-1', `a stride of ${stride} is ${paceOf(stride)}, and a charge needs ${RUNNING} or more`);
  striding(one, stride);
  if (one.body.stunned) throw new Refusal('HX-STUN-1', `${name} is stunned, and cannot charge`);
  if (one.broken) throw new Refusal('HX-CHG-17', `${name} has broken, and can only flee`);
  const [foe] = inMeleeWith(world, one);
  if (foe)
    throw new Refusal(
      'HX-CHG-20',
      `${name} is in melee with ${foe.is.name}, and cannot charge`,
      one.at && between(one.at, foe.at!),
    );
  if (attacksLeft(one) === 0) throw new Refusal('HX-RND-2', `${name} has no attack left to charge with`);
}

/** The action points that are left for running, once the blow is paid for (HX-CHG-20). */
export const pointsToRun = (one: Combatant): number => pointsLeft(one) - one.is.options['blow-costs'];

function paidFor(one: Combatant, run: Omit<Run, 'left'>, unused: number, to = run.path?.at(-1)): Run {
  const { name, options } = one.is;
  const measurement = one.at && to && { from: one.at, to, inches: run.hexes };
  if (run.hexes < options['shortest-run'])
    throw new Refusal(
      'HX-CHG-21',
      `${name} would run ${hexes(run.hexes)}, and a charge needs ${options['shortest-run']}`,
      measurement,
    );
  const spare = pointsToRun(one) - run.points;
  if (spare >= 0) return { ...run, left: spare * run.stride + unused };
  const turns = run.points > Math.ceil(run.hexes / run.stride) ? ' with its turns' : '';
  const cost = `${points(run.points)}${turns} and the blow ${options['blow-costs']} more`;
  const reason = `a run of ${hexes(run.hexes)} at stride ${run.stride} costs ${cost}, but ${name} has ${pointsLeft(one)}`;
  throw new Refusal('HX-CHG-20', reason, measurement);
}

/** HX-CHG-20: a straight run in the open, rounded up to whole action points. */
export function runOf(one: Combatant, length: number, stride: number, to?: Hex): Run {
  const cost = Math.ceil(length / stride);
  return paidFor(one, { stride, hexes: length, points: cost, path: undefined, contact: 0 }, cost * stride - length, to);
}

function gaitOf(one: Combatant, path: readonly Hex[], stride: number): Gait {
  const measurement = { from: one.at!, to: path.at(-1)!, inches: path.length };
  const steady = settingOff(one, directionTo(one.at!, path[0]!), stride)
    .map((start) => along(start, path, stride))
    .filter(({ slowed }) => !slowed);
  if (steady.length === 0)
    throw new Refusal(
      'HX-MOV-1',
      `${one.is.name} turns more than once in an action point of ${hexes(stride)}`,
      measurement,
    );
  const straight = steady.find(({ bent }) => !bent);
  if (!straight)
    throw new Refusal('HX-CHG-20', `the last action point of the run of ${one.is.name} is not straight`, measurement);
  return straight;
}

/** HX-CHG-18: the step at which a passing charge goes straight through a hex beside its target. */
function passingStep({ is, at }: Combatant, target: Combatant, path: readonly Hex[]): number {
  const step = path.findIndex(
    (hex, index) =>
      hexDistance(hex, target.at!) === 1 &&
      index + 1 < path.length &&
      directionTo(path[index - 1] ?? at!, hex) === directionTo(hex, path[index + 1]!),
  );
  if (step >= 0) return step;
  const reason = `${is.name} must run straight through a hex beside ${target.is.name}, and on beyond it`;
  throw new Refusal('HX-CHG-18', reason, between(path.at(-1) ?? at!, target.at!));
}

/** Checks a run that is given hex by hex. `aim` is where the target will be at contact. */
export function runAlong(
  world: World,
  one: Combatant,
  target: Combatant,
  kind: ChargeKind,
  stride: number,
  path: readonly Hex[],
  aim = target.at!,
): Run {
  checkClear(world, one, path, kind === 'passing' ? 'HX-CHG-18' : undefined);
  const contact = kind === 'passing' ? passingStep(one, target, path) : path.length - 1;
  const last = path.at(-1) ?? one.at!;
  if (kind !== 'passing' && (path.length === 0 || hexDistance(last, aim) !== 1))
    throw new Refusal(
      'HX-CHG-21',
      `the run ends in ${hexText(last)}, which is not beside ${target.is.name}`,
      between(last, aim),
    );
  const gait = gaitOf(one, path, stride);
  if (kind !== 'passing' && !isAhead(last, gait.facing, aim))
    throw new Refusal('HX-CHG-21', `the run must end with ${target.is.name} in front`, between(last, aim));
  return paidFor(one, { stride, hexes: path.length, points: gait.points, path, contact }, stride - gait.used);
}

/** The shortest ways between two hexes that bend once at most, without either end. */
function waysBetween(from: Hex, to: Hex): Hex[][] {
  const length = hexDistance(from, to);
  const closing = DIRECTIONS.filter((direction) => hexDistance(neighbour(from, direction), to) < length);
  return closing.map((first) => {
    const second = closing.find((other) => turnsBetween(first, other) === 1) ?? first;
    const way: Hex[] = [];
    for (let at = from; way.length < length - 1; way.push(at)) {
      const ahead = neighbour(at, first);
      at = hexDistance(ahead, to) < hexDistance(at, to) ? ahead : neighbour(at, second);
    }
    return way;
  });
}

/** The run that a charger finds for itself. If there is none, the refusal is that of the most direct way. */
export function bestRun(world: World, one: Combatant, target: Combatant, kind: ChargeKind, stride: number): Run {
  const [from, to] = [one.at!, target.at!];
  const length = hexDistance(from, to) - 1;
  if (length > pointsToRun(one) * stride) runOf(one, length, stride, to);
  const path = findRun(world, one, to, kind === 'passing', stride, pointsToRun(one));
  if (path) return runAlong(world, one, target, kind, stride, path);
  if (kind === 'passing') {
    const reason = `${one.is.name} has no clear run straight past ${target.is.name} at stride ${stride}`;
    throw new Refusal('HX-CHG-18', reason, between(from, to));
  }
  return runAlong(world, one, target, kind, stride, waysBetween(from, to)[0]!);
}

/** HX-CHG-15: how many of the hexes between them the first covers, by their strides. */
export function shareOf(gap: number, stride: number, against: number): number {
  return Math.max(1, Math.min(gap - 1, Math.round((gap * stride) / (stride + against))));
}

/** Both runs of a mutual charge. `way` holds all the hexes between the two, if it is given. */
export function meetingRuns(
  world: World,
  one: Combatant,
  other: Combatant,
  strides: readonly [number, number],
  way?: readonly Hex[],
): [Run, Run] {
  const gap = way?.length ?? hexDistance(one.at!, other.at!) - 1;
  if (gap < 2)
    throw new Refusal(
      'HX-CHG-15',
      `${one.is.name} and ${other.is.name} are too close for both to run`,
      between(one.at!, other.at!),
    );
  if (way && hexDistance(way.at(-1)!, other.at!) !== 1)
    throw new Refusal(
      'HX-CHG-15',
      `the path must run all the way to ${other.is.name}`,
      between(way.at(-1)!, other.at!),
    );
  const share = shareOf(gap, ...strides);
  runOf(one, share, strides[0], other.at);
  runOf(other, gap - share, strides[1], one.at);
  const runs = (path: readonly Hex[]): [Run, Run] => {
    const [own, theirs] = [path.slice(0, share), path.slice(share).toReversed()];
    return [
      runAlong(world, one, other, 'mutual', strides[0], own, theirs.at(-1)),
      runAlong(world, other, one, 'mutual', strides[1], theirs, own.at(-1)),
    ];
  };
  const ways = way ? [way] : waysBetween(one.at!, other.at!);
  return runs(ways.find((each) => !refusalOf(() => runs(each))) ?? ways[0]!);
}
