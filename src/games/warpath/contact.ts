import { Refusal } from '../../engine/errors.ts';
import { inchesOf } from '../../engine/wording.ts';
import { CONTACT } from '../../space/point.ts';
import { closestOf, isWithin, leastGap, nearest, type Shape, touches } from '../../space/shape.ts';
import { ENEMY_LIMIT } from './course.ts';
import { bodiesOf, type Ground, pieceHeld } from './ground.ts';

/** WP-ASL-1 and WP-TER-6 both reach 3 inches. */
export const REACH = 3;

/** What a charger must come to, and how near. */
export interface Contact {
  readonly bodies: readonly Shape[];
  readonly within: number;
  /** WP-TER-6: each obstacle that the target touches, with the bases that touch it. */
  readonly defended: readonly { readonly obstacle: Shape; readonly bases: readonly Shape[] }[];
}

/** WP-TER-8: bases touch only on the same level. */
export function contactWith(ground: Ground, target: number, level: number): Contact {
  const bodies = bodiesOf(ground, target, level);
  const option = ground.field.rosters[target]!.options['engage-within'];
  const obstacles = new Set(
    bodies.flatMap((body) => ground.field.terrain.near(body, CONTACT)).filter(({ kind }) => kind === 'obstacle'),
  );
  const defended = Array.from(obstacles, ({ shape }) => ({
    obstacle: shape,
    bases: bodies.filter((body) => level === 0 && touches(body, shape)),
  }));
  // WP-TER-11: an occupied piece is assaulted from within 1 inch of it.
  const within = pieceHeld(ground, target) ? Math.max(option, ENEMY_LIMIT) : option;
  return { bodies, within, defended: defended.filter(({ bases }) => bases.length > 0) };
}

/** WP-CHG-1 and WP-TER-6: whether a base standing here engages the target. */
export function engages(base: Shape, { bodies, within, defended }: Contact): boolean {
  const reaches = (shape: Shape) => isWithin(base, shape, Math.max(within, CONTACT));
  if (bodies.some(reaches)) return true;
  return defended.some(({ obstacle, bases }) => reaches(obstacle) && bases.some((each) => isWithin(base, each, REACH)));
}

export function inContact(ground: Ground, unit: number, target: number): boolean {
  return [...new Set(ground.stands[target]!.map(({ level }) => level))].some((level) => {
    const contact = contactWith(ground, target, level);
    return bodiesOf(ground, unit, level).some((body) => engages(body, contact));
  });
}

/** The shortest line between two units. */
export function spanBetween(ground: Ground, unit: number, target: number) {
  const bodies = bodiesOf(ground, target);
  const front = bodiesOf(ground, unit).reduce((best, body) =>
    leastGap(body, bodies) < leastGap(best, bodies) ? body : best,
  );
  return nearest(front, closestOf(front, bodies)!);
}

export function checkContact(ground: Ground, unit: number, target: number): void {
  if (inContact(ground, unit, target)) return;
  const { within } = contactWith(ground, target, 0);
  const [span, { name }] = [spanBetween(ground, unit, target), ground.field.rosters[target]!];
  if (span.inches <= Math.max(within, CONTACT))
    throw new Refusal('WP-TER-8', `the move ends on another level than ${name}, and bases touch only on one`, span);
  const needed = within > 0 ? `within ${inchesOf(within)}` : 'in base contact';
  throw new Refusal('WP-CHG-1', `the move ends ${inchesOf(span.inches)} from ${name}, and must end ${needed}`, span);
}
