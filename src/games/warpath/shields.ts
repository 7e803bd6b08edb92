import { gap, within } from '../../board.ts';
import { changed, isDestroyed, marked, type Referee, withUnits } from '../../toolkit.ts';
import { shapeOf, type Stand } from './measuring.ts';
import { type Card, has, traitsOf, type Unit, type World } from './units.ts';
import { says } from './wording.ts';

const PROJECTED = 12;

/** A unit's own Shield at full strength. WP-TRT-14: Shield Projection is one too, and each model's Power Up counts. */
function fullShield(unit: Unit): number {
  const [{ card, alive }, traits] = [unit, traitsOf(unit)];
  const figure = Math.max(traits.number('Shield'), traits.number('Shield Projection'));
  const own = figure > 0 ? alive.map((model) => card.models[model]!.traits) : [];
  return changed('shield', figure, { own, enemy: [], circumstances: [] });
}

/** A Shield that covers a unit. */
export interface Shield {
  /** How many hits it discards, and how many it would with no tokens. */
  readonly figure: number;
  readonly full: number;
  /** Whose it is; left out for one that a mark gives, where there is no table. */
  readonly of?: Card;
}

/** WP-TRT-14: who is under a projected Shield. A unit's first model that is left stands for its leader. */
function covers({ board }: World, projector: Card, target: Card, shooter: Card): boolean {
  const sources = board!.of(projector).filter(({ of }) => of.profile.traits.has('Shield Projection'));
  const isNear = (stand: Stand, inches = PROJECTED) =>
    sources.some((source) => within(gap(shapeOf(board!, source), shapeOf(board!, stand)), inches));
  const stands = board!.of(target);
  if (target.variant.shield.projectedOver === 'half')
    return 2 * stands.filter((stand) => isNear(stand)).length >= stands.length;
  return isNear(stands[0]!, PROJECTED - 2 * stands[0]!.radius) && !isNear(board!.of(shooter)[0]!);
}

/**
 * WP-TRT-9: a Shield discards its figure in hits. In Firefight that falls by 1 per suppression token, on the target and
 * on any unit that projects it. These are all that cover a unit, the strongest first.
 */
export function shieldsOver(world: World, target: Unit, shooter: Card): Shield[] {
  const { card, marks } = target;
  const shield = (full: number, of?: Card, tokens = 0): Shield[] => {
    const figure = Math.max(0, full - (marks.suppression + tokens) * card.variant.shield.fallsPerToken);
    return full > 0 ? [{ figure, full, of }] : [];
  };
  const isProjecting = (friend: Unit) =>
    friend.card.side === card.side &&
    friend.card !== card &&
    has(friend, 'Shield Projection') &&
    !friend.marks.overloaded &&
    covers(world, friend.card, card, shooter);
  const projected = world.board
    ? world.units.filter(isProjecting).flatMap((each) => shield(fullShield(each), each.card, each.marks.suppression))
    : shield(marks.projected ?? 0);
  return [...(marks.overloaded ? [] : shield(fullShield(target), card)), ...projected].sort(
    (a, b) => b.figure - a.figure,
  );
}

/** WP-TRT-14: in Firefight only the strongest Shield counts; in Warpath each is overcome in turn. */
export const figuresOf = ({ variant }: Card, shields: readonly Shield[]): number[] =>
  shields.slice(0, variant.shield.stacks ? undefined : 1).flatMap(({ figure }) => (figure > 0 ? figure : []));

/** WP-TRT-9: in Firefight, a Shield is overloaded once the unit has twice its figure in tokens. */
export function tokensOverload(unit: Unit): boolean {
  if (!unit.card.isShielded || unit.card.variant.shield.overloadedBy !== 'tokens' || isDestroyed(unit)) return false;
  return unit.marks.suppression >= 2 * (fullShield(unit) || Infinity);
}

export function overload(ref: Referee, unit: Unit): Unit {
  ref.note('WP-TRT-9', () => says.overloaded(unit.card));
  return marked(unit, { overloaded: true });
}

/** WP-TRT-9: in Warpath, one attack of twice its figure in hits overloads a Shield. In Firefight, both units' tokens count. */
export function afterHits(ref: Referee, before: World, target: Card, shields: readonly Shield[], hits: number): World {
  return shields.reduce((world, { full, of }) => {
    const [unit, source] = [world.units[target.index]!, of && world.units[of.index]!];
    const tokens = of === target ? 0 : unit.marks.suppression + (source?.marks.suppression ?? 0);
    if ((target.variant.shield.overloadedBy === 'hits' ? hits : tokens) < 2 * full) return world;
    return withUnits(world, source ? overload(ref, source) : marked(unit, { projected: undefined }));
  }, before);
}
