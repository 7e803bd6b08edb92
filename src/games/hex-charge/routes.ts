import { Hex } from '../../board.ts';
import { enemyHexes, isFree } from './map.ts';
import { atRest, costOf, type Progress, stepping, turning } from './movement.ts';
import type { Card, World } from './units.ts';

// The paths that a combatant takes where its player gives none.

function hexesOf(last: Progress, most = Infinity): Hex[] {
  const path: Hex[] = [];
  for (let move = last; move.before; move = move.before) if (costOf(move) <= most) path.push(move.at);
  return path.toReversed();
}

/** Each step that is open, in these directions. */
const stepsFrom = (world: World, move: Progress, facings: readonly number[], enemies?: readonly Hex[]) =>
  facings
    .filter((facing) => isFree(world, Hex.ahead(move.at, facing)))
    .map((facing) => stepping(move, facing, enemies));

const placeOf = ({ at, facing }: Progress) => Hex.key(at) * 6 + facing / 60;

/** Action points, counted in hexes so that part of one counts too. Fewer turns settle a tie. */
const effortOf = (move: Progress) => costOf(move) * move.stride + move.used + move.turns / 100;

/** The way to within so many hexes of a goal, or as near as can be, cut short where the action points run out. */
export function pathTowards(world: World, card: Card, goal: Hex, near: number, stride: number, most: number): Hex[] {
  const [enemies, within] = [enemyHexes(world, card), near === 0 && !isFree(world, goal) ? 1 : near];
  const short = ({ at }: Progress) => Math.max(0, Hex.distance(at, goal) - within);
  let nearest = atRest(world, card, stride);
  Hex.search({
    starts: [nearest],
    next: (move) => stepsFrom(world, move, Hex.FACINGS, enemies),
    key: placeOf,
    // Leaning on the distance left keeps the search narrow, at the cost of a hex or so round obstacles.
    promise: (move) => effortOf(move) + 1.5 * short(move),
    arrived(move) {
      if (short(move) < short(nearest)) nearest = move;
      return short(move) === 0;
    },
    most: 3000,
  });
  return hexesOf(nearest, most);
}

/** A way out that gets further from the nearest enemies at every step that it can. */
export function pathAway(world: World, card: Card, stride: number, most: number): Hex[] {
  const enemies = enemyHexes(world, card);
  const danger = ({ at }: Progress) => enemies.reduce((sum, enemy) => sum + 1 / Hex.distance(enemy, at), 0);
  const onFrom = (move: Progress): Progress => {
    const [safer] = stepsFrom(world, move, Hex.FACINGS, enemies)
      .filter((next) => costOf(next) <= most && danger(next) < danger(move))
      .toSorted((a, b) => a.turns - b.turns || danger(a) - danger(b));
    return safer ? onFrom(safer) : move;
  };
  return hexesOf(onFrom(atRest(world, card, stride)));
}

/** HX-CHG-21: a charger turns as its run begins, or pays to wheel first. */
export function settingOff(world: World, card: Card, stride: number, facing: number): Progress[] {
  const turned = turning(atRest(world, card, stride), facing);
  return turned.points === 0 ? [turned] : [turned, atRest(world, card, stride, facing, turned.points)];
}

/** HX-CHG-21: whether a target is in one of the three hexes in front. */
export const isInFront = ({ at, facing }: Progress, target: Hex): boolean =>
  Hex.distance(at, target) === 1 && Hex.turnsBetween(facing, Hex.facingTo(at, target)) <= 1;

/** The cheapest run that never slows and ends straight: with the target in front, or just past it. */
export function findRun(
  world: World,
  card: Card,
  target: Hex,
  passing: boolean,
  stride: number,
  most: number,
): Hex[] | undefined {
  const short = ({ at }: Progress) => Hex.distance(at, target) - 1;
  const couldArrive = (run: Progress) =>
    !run.slowed && (most - run.points + 1) * stride - run.used >= short(run) && run.points <= most;
  // One that goes by a target is beside it for two hexes running.
  const isPast = ({ facing, before }: Progress) =>
    before?.before !== undefined && short(before) === 0 && short(before.before) > 0 && before.facing === facing;
  const found = Hex.search({
    starts: Hex.FACINGS.flatMap((facing) => settingOff(world, card, stride, facing)),
    next(run) {
      const isPassing = passing && short(run) === 0;
      if (isPassing && run.hexes > 1 && short(run.before!) === 0) return [];
      const facings = (run.hexes === 0 || isPassing ? [0] : [0, 1, -1, 2, -2]).map((turns) =>
        Hex.turned(run.facing, turns),
      );
      return stepsFrom(world, run, facings).filter(couldArrive);
    },
    key: (run) =>
      (((placeOf(run) * 2 + Number(run.hasTurned)) * 2 + Number(run.bent)) * 32 + run.points) * 32 + run.used,
    promise: (run) => effortOf(run) + 1.001 * short(run),
    arrived: (run) =>
      !run.bent &&
      run.hexes >= card.options['shortest-run'] + Number(passing) &&
      (passing ? isPast(run) : isInFront(run, target)),
    most: 20_000,
  });
  // A passing charger carries on out of melee, if it can.
  const [beyond] = found && passing ? stepsFrom(world, found, [found.facing]) : [];
  return found && hexesOf(beyond && beyond.points <= most ? beyond : found);
}
