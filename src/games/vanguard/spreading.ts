// The other models that a shot reaches, besides its target.
import { type Board, direction, isWithin, overlaps, type Shape, shapeOf, stepped } from '../../board.ts';
import { Refusal } from '../../toolkit.ts';
import { aim, cannotShoot, type Shot } from './aiming.ts';
import { attackFrom, inAttack, type Plan } from './dice.ts';
import type { Card, World } from './models.ts';
import { SCOPES, valueOf } from './scopes.ts';
import { isInRearArc, sightOf } from './sight.ts';
import { AREA_EFFECT } from './traits.ts';

/** VG-SPC-13: as wide as the shooter's base, and as long as the range from its edge, through the target's middle. */
function stripOf(board: Board<Card>, { by, on }: Plan, range: number): Shape {
  const { at, shape, base } = board.standOf(by);
  const along = direction(at, board.standOf(on).at);
  const edge = Math.max(...shape.corners.map(([x, y]) => (x - at[0]) * along[0] + (y - at[1]) * along[1]));
  const [half, far] = [(base.shape === 'round' ? base.diameter : base.width) / 2, stepped(at, along, edge + range)];
  const aside = (point: typeof at, inches: number) => stepped(point, [-along[1], along[0]], inches);
  return shapeOf([aside(at, -half), aside(far, -half), aside(far, half), aside(at, half)], 0);
}

/** VG-SPC-13: the further attacks of Breath and of Area Effect, the nearest first. */
export function caughtBy(world: World, plan: Plan): Plan[] {
  const [board, { by, on, weapon, facts }, attack] = [world.board!, plan, attackFrom(world, plan)];
  const [area] = attack.own.words(AREA_EFFECT);
  if (!attack.own.has('Breath') && !area) return [];
  const others = board.all.map(({ of }) => of.unit).filter((card) => card !== on);
  const nearestTo = (card: Card) => others.toSorted((a, b) => board.gap(card, a) - board.gap(card, b));
  const strip = attack.own.has('Breath') && stripOf(board, plan, valueOf('range', weapon!.range, inAttack(attack)));
  const breathed = nearestTo(by).flatMap((card) => {
    const sight = strip && card !== by && overlaps(strip, board.standOf(card).shape) && sightOf(board, by, card);
    const measured = { obscured: sight === 'partial', rear: isInRearArc(board, by, card), secondary: true };
    return sight && sight !== 'blocked' ? { ...plan, on: card, bought: 0, facts: { ...facts, ...measured } } : [];
  });
  if (!area) return breathed;
  const [radius, dice, ...traits] = area.split(/\s*[/,]\s*/);
  const blast = {
    name: `the Area Effect of ${weapon!.name}`,
    range: 0,
    dice: parseInt(dice!, 10) || 1,
    traits: SCOPES.named(by, traits),
  };
  const isNear = (card: Card) => isWithin(board.standOf(on).shape, board.standOf(card).shape, parseFloat(radius!));
  const alike = { by, weapon: blast, facts: { shooting: true, secondary: true }, slowed: false, bought: 0 };
  return [...breathed, ...nearestTo(on).flatMap((card) => (isNear(card) ? { ...alike, on: card } : []))];
}

/** The shots that it could also make at another enemy near its target, the nearest first. */
export function secondTargets(shot: Shot, plan: Plan): Plan[] {
  const [{ world, terms, by }, { on }] = [shot, plan];
  const [{ board }, inches] = [world, valueOf('second-target', 0, inAttack(attackFrom(world, plan)))];
  if (!board || inches === 0) return [];
  const near = board.near(board.standOf(on).shape, inches).map(({ of }) => of.unit);
  const enemies = near.filter((card) => card !== on && card.side !== by.side && !cannotShoot(world, by, card));
  return enemies
    .toSorted((a, b) => board.gap(on, a) - board.gap(on, b))
    .map((defender) => aim({ ...shot, terms: { ...terms, defender }, weapon: plan.weapon!.name, bought: 0 }))
    .filter((each): each is Plan => !(each instanceof Refusal));
}
