import { CONTACT, isWithin, type Shape, touches } from '../../board.ts';
import { inchesOf, isDestroyed, marked, Refusal, unitNamed, withUnits } from '../../toolkit.ts';
import { ENEMY_LIMIT } from './distances.ts';
import { type Board, enemiesNear, garrisonOf, shapesOf, spanBetween } from './measuring.ts';
import type { Card, Unit, World } from './units.ts';

/** WP-ASL-1 and WP-TER-6 both reach 3 inches. */
export const REACH = 3;

/** WP-CHG-1: what a charger must come to, and how near. WP-TER-8: bases touch only on the same level. */
export function contactWith(board: Board, target: Card, level: number) {
  const bases = shapesOf(board, target, level);
  // WP-TER-11: an occupied piece is assaulted from within 1 inch of it.
  const within = Math.max(target.options['engage-within'], garrisonOf(board, target) ? ENEMY_LIMIT : 0);
  const meets = (base: Shape, shape: Shape) => isWithin(base, shape, Math.max(within, CONTACT));
  // WP-TER-6: touching an obstacle within 3 inches of a base that touches it counts as contact with that base.
  const obstacles = board.table.pieces.flatMap(({ kind, shape }) =>
    kind === 'obstacle' && level === 0 && bases.some((base) => touches(base, shape)) ? [shape] : [],
  );
  const isAcross = (own: Shape, obstacle: Shape) =>
    meets(own, obstacle) && bases.some((base) => touches(base, obstacle) && isWithin(own, base, REACH));
  const engages = (own: Shape) =>
    bases.some((base) => meets(own, base)) || obstacles.some((obstacle) => isAcross(own, obstacle));
  return { contacts: [...bases, ...obstacles], within, engages, accepts: obstacles.length > 0 ? engages : undefined };
}

function isInContact(board: Board, card: Card, target: Card): boolean {
  const levels = [...new Set(board.of(target).map(({ level }) => level))];
  return levels.some((level) => shapesOf(board, card, level).some(contactWith(board, target, level).engages));
}

/** The enemies that a unit is near enough to engage, where it stands. */
export function enemiesMet(board: Board, card: Card): Card[] {
  const near = board.of(card).flatMap((stand) => enemiesNear(board, stand, REACH).map(({ of }) => of.unit));
  return [...new Set(near)].filter((enemy) => isInContact(board, card, enemy)).sort((a, b) => a.index - b.index);
}

export function checkContact(board: Board, card: Card, target: Card): void {
  if (isInContact(board, card, target)) return;
  const [{ within }, span, { name }] = [contactWith(board, target, 0), spanBetween(board, card, target), target];
  if (span.inches <= Math.max(within, CONTACT))
    throw new Refusal('WP-TER-8', `the move ends on another level than ${name}, and bases touch only on one`, span);
  const needed = within > 0 ? `within ${inchesOf(within)}` : 'in base contact';
  throw new Refusal('WP-CHG-1', `the move ends ${inchesOf(span.inches)} from ${name}, and must end ${needed}`, span);
}

export const isEngaged = ({ marks }: Unit): boolean => marks.engaged.length > 0;
export const opponentsOf = (world: World, { marks }: Unit): Card[] =>
  marks.engaged.map((name) => unitNamed(world, name).card);

/** WP-CHG-1: both units are then engaged. */
export function engaging(world: World, a: Card, b: Card): World {
  const join = ({ index }: Card, enemy: Card) => {
    const [unit, names] = [world.units[index]!, world.units.map(({ card }) => card.name)];
    return marked(unit, { engaged: names.filter((name) => name === enemy.name || unit.marks.engaged.includes(name)) });
  };
  return withUnits(world, join(a, b), join(b, a));
}

/** A unit that has moved clear is engaged with nobody. */
export function disengaging(world: World, card: Card): World {
  const freed = (unit: Unit) => {
    const engaged = unit.card === card ? [] : unit.marks.engaged.filter((name) => name !== card.name);
    return engaged.length === unit.marks.engaged.length ? unit : marked(unit, { engaged });
  };
  return { ...world, units: world.units.map(freed) };
}

/** The world with these units as a fight has left them; the destroyed engage nobody. Spelled out, as a spread is slow. */
export function withSurvivors(
  { units, board, sides, turn, side, activation, use, chosen }: World,
  ...fought: readonly Unit[]
) {
  const now = units.slice();
  for (const { card, alive, marks } of fought) now[card.index] = { card, alive, marks };
  let world: World = { units: now, board, sides, turn, side, activation, use, chosen };
  if (board) world = withUnits(world, ...fought.map(({ card }) => now[card.index]!));
  for (const unit of fought) if (isDestroyed(unit) && isEngaged(unit)) world = disengaging(world, unit.card);
  return world;
}
