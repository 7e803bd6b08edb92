import type { Course, Limit } from '../course.ts';
import { between, direction, type Point } from '../point.ts';
import type { Journey } from '../routes/journey.ts';
import { closestOf, gap, leastGap, middle, nearest, type Shape, shapeOf } from '../shape.ts';
import { type Party, ranked } from './layout.ts';

/** Just clear is clear by this much where there is room, so that it still is when written to two decimals. */
export const MARGIN = 0.02;

/** All that a withdrawal must end clear of: what it leaves, and every barrier that has a clearance. */
export function keptClear({ barriers, occupied }: Course, from: readonly Shape[], berth: number): Limit[] {
  const all = [...barriers, ...occupied];
  const levels = new Map(all.map(({ shape, level }) => [shape, level]));
  const wary = all.filter(({ clearance }) => clearance > 0).map(({ shape }) => shape);
  return Array.from(new Set([...from, ...wary]), (shape) => ({ shape, berth, level: levels.get(shape) }));
}

export function byNearness({ journeys }: Party, shapes: readonly Shape[]): { order: number[]; least: number } {
  const gaps = journeys.map((journey) => leastGap(journey.stay.shape, shapes));
  return { order: ranked(gaps, (inches) => inches), least: Math.min(...gaps) };
}

/** The direction in which a model's gap to the nearest shape grows fastest. */
export function away({ stay }: Journey, shapes: readonly Shape[]): Point {
  const shape = closestOf(stay.shape, shapes);
  // Bases in contact have no line between them, so measure from a base that is a little smaller.
  const shrink = gap(stay.shape, shape) < MARGIN ? 1e-4 : 0;
  const corners = stay.shape.corners.map((corner) => between(corner, stay.at, shrink));
  const span = nearest(shape, shapeOf(corners, 0));
  return span.inches > 0 ? direction(span.from, span.to) : direction(middle(shape), stay.at);
}
