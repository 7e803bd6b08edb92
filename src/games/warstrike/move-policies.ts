import { Crowd, type ModelMove, type Path, type Point } from '../../board.ts';
import type { Card } from './cards.ts';
import { wouldShoot } from './tactics.ts';
import type { Stand, World } from './world.ts';

export const SHORTEST_WAY = 'Shortest way: a unit sent at an enemy brings as many models into contact as it can.';
export const STRAIGHT_BACK =
  'Straight back: a pushed model takes the straightest way that goes the whole distance, and falls only if there is none.';
export const STRAIGHT_AWAY =
  'Straight away: a model that gives ground takes the straightest way that goes the whole distance, and those that run keep abreast.';
export const CLOSE_IN =
  'Close in: a model makes for contact with the nearest enemy, on its own level if there is one, unless it has a shot that is deadlier than its swings.';

/** Those at the back go first, to make room. */
export function rearFirst(stands: readonly Stand[], enemies: Crowd<Stand>): Stand[] {
  const gaps = stands.map((stand) => ({ stand, gap: stand.gapTo(enemies.nearest(stand)!) }));
  return gaps.sort((a, b) => b.gap - a.gap).map(({ stand }) => stand);
}

export function straightAway(move: ModelMove<Card, World>, enemies: Crowd<Stand>, heading?: Point): Path {
  const [{ stand, from }, { all }] = [move, enemies];
  return move.back(heading ?? stand.awayFromAll(all), from.length < all.length ? enemies.outermostTo(stand) : []).path;
}

/** WS-LD-8 destroys runners that fan out, so all take one heading, but for any whose own way is over 60° off it. */
export function abreast(stands: readonly Stand[], enemies: readonly Stand[]): Point[] {
  const own = stands.map((stand) => stand.awayFromAll(enemies));
  const [x, y] = own.reduce((sum, each) => [sum[0] + each[0], sum[1] + each[1]], [0, 0]);
  const length = Math.sqrt(x * x + y * y);
  return own.map((each) => (each[0] * x + each[1] * y > length / 2 + 1e-9 ? [x / length, y / length] : each));
}

/** Each model with the enemy that it makes for. The nearest go first, to make room. */
export function nearestFirst({ surfaces }: World, stands: readonly Stand[], enemies: Crowd<Stand>) {
  const levels = new Map<number, Crowd<Stand>>();
  const on = (level: number) =>
    levels.get(level) ?? levels.set(level, new Crowd(enemies.all.filter((enemy) => enemy.level === level))).get(level)!;
  const aims = stands.map((stand) => {
    const target = (surfaces.raised.length > 0 && on(stand.level).nearest(stand)) || enemies.nearest(stand)!;
    return { stand, target, gap: stand.gapTo(target) };
  });
  return aims.sort((a, b) => a.gap - b.gap);
}

export function closeIn(move: ModelMove<Card, World>, target: Stand): Path {
  const { world, stand } = move;
  return stand.of.profile.need('attacks') === 0 || wouldShoot(world, stand, target) ? [] : move.towards(target);
}
