import { Refusal } from '../../engine/errors.ts';
import { inchesOf } from '../../engine/wording.ts';
import { closestOf, isWithin, leastGap, nearest, type Shape } from '../../space/shape.ts';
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

export function contactWith(ground: Ground, target: number): Contact {
  const bodies = bodiesOf(ground, target);
  const option = ground.field.rosters[target]!.options['engage-within'];
  const obstacles = new Set(
    bodies.flatMap((body) => ground.field.terrain.near(body, 0)).filter(({ kind }) => kind === 'obstacle'),
  );
  const defended = Array.from(obstacles, ({ shape }) => ({
    obstacle: shape,
    bases: bodies.filter((body) => isWithin(body, shape, 0)),
  }));
  // WP-TER-11: an occupied piece is assaulted from within 1 inch of it.
  const within = pieceHeld(ground, target) ? Math.max(option, ENEMY_LIMIT) : option;
  return { bodies, within, defended: defended.filter(({ bases }) => bases.length > 0) };
}

/** WP-CHG-1 and WP-TER-6: whether a base standing here engages the target. */
export function engages(base: Shape, { bodies, within, defended }: Contact): boolean {
  if (bodies.some((body) => isWithin(base, body, within))) return true;
  return defended.some(
    ({ obstacle, bases }) => isWithin(base, obstacle, within) && bases.some((each) => isWithin(base, each, REACH)),
  );
}

export function inContact(ground: Ground, unit: number, target: number): boolean {
  const contact = contactWith(ground, target);
  return bodiesOf(ground, unit).some((body) => engages(body, contact));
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
  const { within } = contactWith(ground, target);
  const span = spanBetween(ground, unit, target);
  const needed = within > 0 ? `within ${inchesOf(within)}` : 'in base contact';
  throw new Refusal(
    'WP-CHG-1',
    `the move ends ${inchesOf(span.inches)} from ${ground.field.rosters[target]!.name}, and must end ${needed}`,
    span,
  );
}
