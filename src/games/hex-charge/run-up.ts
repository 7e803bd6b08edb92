import { Hex } from '../../board.ts';
import { Refusal, refusalOf } from '../../toolkit.ts';
import { hexOf } from './map.ts';
import { along, checkClear } from './movement.ts';
import type { Mover } from './opportunity.ts';
import { findRun, isInFront, settingOff } from './routes.ts';
import { type Card, pointsLeft, type Unit, unitOf, type World } from './units.ts';
import * as say from './wording.ts';

/** Who runs at whom, and how. */
export interface Runner {
  readonly card: Card;
  readonly target: Card;
  readonly stride: number;
  readonly passing: boolean;
}

/** A charger's way to contact. Without a map, only its length is known. */
export interface Run extends Runner, Mover {
  readonly hexes: number;
  readonly points: number;
  /** The step of the path at which the blows are struck. */
  readonly contact: number;
  /** The hexes that it could still go, and pay for its blow. */
  readonly left: number;
}

/** HX-CHG-20: the action points that are left for running, once the blow is paid for. */
export const pointsToRun = (unit: Unit): number => pointsLeft(unit) - unit.card.options['blow-costs'];

/** HX-CHG-20 and HX-CHG-21: a run is long enough, and is rounded up to whole action points. */
export function paidFor(
  world: World,
  runner: Runner,
  hexes: number,
  points = Math.ceil(hexes / runner.stride),
  to?: Hex,
): Run {
  const [{ card, target, stride }, unit] = [runner, unitOf(world, runner.card)];
  const { 'shortest-run': shortest, 'blow-costs': blow } = card.options;
  const span = world.board && Hex.span(hexOf(world, card), to ?? hexOf(world, target), hexes);
  if (hexes < shortest)
    throw new Refusal('HX-CHG-21', `${card.name} would run ${say.hexes(hexes)}, and a charge needs ${shortest}`, span);
  if (points <= pointsToRun(unit))
    return { hexes, points, contact: 0, left: pointsToRun(unit) * stride - hexes, ...runner };
  const cost = `${say.costs(hexes, stride, points)} and the blow ${blow} more`;
  throw new Refusal('HX-CHG-20', `a run of ${cost}, but ${card.name} has ${pointsLeft(unit)}`, span);
}

/** Checks a run that is given hex by hex. `aim` is where the target will be at contact. */
export function runAlong(world: World, runner: Runner, path: readonly Hex[], aim = hexOf(world, runner.target)): Run {
  const [{ card, target, stride, passing }, start] = [runner, hexOf(world, runner.card)];
  checkClear(world, card, path, passing ? 'HX-CHG-18' : undefined);
  const last = path.at(-1) ?? start;
  const [gap, whole] = [Hex.span(last, aim), Hex.span(start, last, path.length)];
  const goesBy = (hex: Hex, step: number) =>
    Hex.distance(hex, aim) === 1 &&
    step + 1 < path.length &&
    Hex.facingTo(path[step - 1] ?? start, hex) === Hex.facingTo(hex, path[step + 1]!);
  const contact = passing ? path.findIndex(goesBy) : path.length - 1;
  if (passing && contact < 0)
    throw new Refusal(
      'HX-CHG-18',
      `${card.name} must run straight through a hex beside ${target.name}, and on beyond it`,
      gap,
    );
  if (!passing && (contact < 0 || gap.inches !== 1))
    throw new Refusal('HX-CHG-21', `the run ends in ${Hex.name(last)}, which is not beside ${target.name}`, gap);
  const steady = settingOff(world, card, stride, Hex.facingTo(start, path[0]!))
    .map((each) => along(each, path))
    .filter(({ slowed }) => !slowed);
  if (steady.length === 0)
    throw new Refusal(
      'HX-MOV-1',
      `${card.name} turns more than once in an action point of ${say.hexes(stride)}`,
      whole,
    );
  const run = steady.find(({ bent }) => !bent);
  if (!run) throw new Refusal('HX-CHG-20', `the last action point of the run of ${card.name} is not straight`, whole);
  if (!passing && !isInFront(run, aim))
    throw new Refusal('HX-CHG-21', `the run must end with ${target.name} in front`, gap);
  const left = (pointsToRun(unitOf(world, card)) - run.points + 1) * stride - run.used;
  return { ...paidFor(world, runner, path.length, run.points, last), start, path, contact, left };
}

/** The run that a charger finds for itself. If there is none, the refusal is that of the most direct way. */
export function bestRun(world: World, runner: Runner): Run {
  const { card, target, stride, passing } = runner;
  const [span, most] = [Hex.span(hexOf(world, card), hexOf(world, target)), pointsToRun(unitOf(world, card))];
  if (span.inches - 1 > most * stride) paidFor(world, runner, span.inches - 1);
  const key = `run ${[card.index, target.index, passing, stride, most].join()}`;
  const path = world.board!.once(key, () => findRun(world, card, span.to, passing, stride, most));
  if (path || !passing) return runAlong(world, runner, path ?? Hex.directPaths(span.from, span.to)[0]!);
  throw new Refusal(
    'HX-CHG-18',
    `${card.name} has no clear run straight past ${target.name} at stride ${stride}`,
    span,
  );
}

/** HX-CHG-15: two that charge each other meet where their strides bring them. `given` holds all the hexes between them. */
export function meetingRuns(world: World, own: Runner, other: Runner, gap: number, given?: readonly Hex[]): [Run, Run] {
  const span = world.board?.span(own.card, other.card);
  if (gap < 2) throw new Refusal('HX-CHG-15', `${say.hexes(gap)} is too little for both to run`, span);
  if (span && given && Hex.distance(given.at(-1)!, span.to) !== 1)
    throw new Refusal(
      'HX-CHG-15',
      `the path must run all the way to ${other.card.name}`,
      Hex.span(given.at(-1)!, span.to),
    );
  const share = Math.max(1, Math.min(gap - 1, Math.round((gap * own.stride) / (own.stride + other.stride))));
  const inTheOpen: [Run, Run] = [paidFor(world, own, share), paidFor(world, other, gap - share)];
  if (!span) return inTheOpen;
  const runs = (path: readonly Hex[]): [Run, Run] => [
    runAlong(world, own, path.slice(0, share), path[share]),
    runAlong(world, other, path.slice(share).toReversed(), path[share - 1]),
  ];
  const paths = given ? [given] : Hex.directPaths(span.from, span.to);
  return runs(paths.find((path) => !refusalOf(() => runs(path))) ?? paths[0]!);
}
