import { centroid, degreesOf, direction, distance, leastGap, type Point } from '../../board.ts';
import { enemiesOf, type Idea, type IdeasFor } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import { arcsOf, bearsOn } from './lines-of-fire.ts';
import { gapBetween, garrisonOf, hullOf, type Piece, shapesOf } from './measuring.ts';
import { scattered } from './movement.ts';
import { defensibleAt } from './terrain.ts';
import { slowestSpeed, type Unit, type World } from './units.ts';

/** Ways into the nearest defensible terrain, which the engine knows nothing of. */
function intoCover({ board }: World, unit: Unit): Idea<Keys>[] {
  const [{ card }, speed, here] = [unit, slowestSpeed(unit), board!.middleOf(unit.card)];
  const [{ pieces, sites }, own] = [board!.table, shapesOf(board!, card)];
  const away = ({ shape }: Piece) => leastGap(shape, own);
  const near = pieces.filter((piece) => piece.kind === 'defensible' && away(piece) < 2 * speed);
  return near
    .sort((a, b) => away(a) - away(b))
    .flatMap((piece, rank): Idea<Keys>[] => {
      const [{ name }, to] = [piece, centroid(piece.outline)];
      if (card.variant.garrisons && away(piece) < 1)
        return [{ label: `Enter ${name}`, answer: { unit: card.name, do: 'enter', terrain: name }, to }];
      if (rank > 0 || distance(here, to) < 0.5 || sites.some(({ objective }) => objective.terrain === name)) return [];
      const towards = (label: string, pace: string, inches: number) => {
        const share = Math.min(1, inches / distance(here, to));
        const end: Point = [here[0] + (to[0] - here[0]) * share, here[1] + (to[1] - here[1]) * share];
        return { label: `${label} towards ${name}`, answer: { unit: card.name, do: pace, towards: to }, to: end };
      };
      const far = distance(here, to) > speed + 0.5 ? [towards('Double Move', 'double-move', 2 * speed)] : [];
      return [towards('Move', 'move', speed), ...far];
    });
}

/** The engine's own moves never turn a model, so one whose Fixed gun points away from the nearest enemy is offered a turn. */
function bringingToBear(world: World, unit: Unit): Idea<Keys>[] {
  const [board, { card }] = [world.board!, unit];
  const stands = board.of(card);
  const guns = stands.flatMap((stand) =>
    stand.of.profile.weapons.flatMap((weapon) =>
      arcsOf(stand.of.profile, weapon).map((arc) => ({ stand, weapon, arc })),
    ),
  );
  const [enemy] =
    guns.length > 0
      ? enemiesOf(world, unit).sort((a, b) => gapBetween(board, card, a.card) - gapBetween(board, card, b.card))
      : [];
  const idle =
    enemy &&
    guns.find(({ stand, weapon }) => !board.of(enemy.card).some((other) => bearsOn(board, stand, weapon, other)));
  if (!idle) return [];
  const degrees =
    degreesOf(direction(board.middleOf(card), board.middleOf(enemy.card))) - (idle.arc.from + idle.arc.to) / 2;
  const answer = {
    unit: card.name,
    do: 'move',
    paths: stands.map(() => []),
    facing: (Math.round(degrees) + 720) % 360,
  };
  return [{ label: `Turn towards ${enemy.card.name}`, answer }];
}

/** A unit that is aboard gets out by any of its moves. */
function withTransports({ board }: World, { card }: Unit, usual: Idea<Keys>[]): Idea<Keys>[] {
  if (!hullOf(board!, card)) return usual;
  const moves = usual.flatMap((idea) =>
    idea.answer.do === 'disembark' ? [] : { ...idea, label: idea.label.replace(/^Move /, 'Disembark ') },
  );
  return [...moves, { label: 'Disembark', answer: { unit: card.name, do: 'disembark' } }];
}

const PREFERRED = ['assault', 'disengage', 'shoot', 'charge', 'enter', 'move', 'double-move', 'rally', 'blaze-away'];

/** Shooting comes first, then charges, then moves, and then the rest. */
export const ideas: IdeasFor<World> = (world, unit, usual) => {
  const [board, { card }] = [world.board!, unit];
  const [held, mustCloseUp] = [garrisonOf(board, card), scattered(board, card, 'WP-MOVE-4')];
  const isUseful = ({ answer: { do: action, towards } }: Idea<Keys>) => {
    if (towards) return !mustCloseUp && !(held && defensibleAt(board, towards) === held);
    return action === 'rally' ? unit.marks.suppression > 0 : action !== 'activate' && action !== 'enter';
  };
  const closeUp = (name: string, pace: string) => {
    return { label: `Close up with a ${name}`, answer: { unit: card.name, do: pace }, to: board.middleOf(card) };
  };
  const moves = mustCloseUp ? [closeUp('Move', 'move'), closeUp('Double Move', 'double-move')] : [];
  const hasSpeed = card.models.every(({ stats }) => stats.speed !== undefined);
  const placeOf = ({ answer }: Idea<Keys>) => {
    const place = PREFERRED.indexOf(answer.do);
    if (answer.target && answer.do.endsWith('move')) return PREFERRED.indexOf('charge') + place / 100;
    return place < 0 ? PREFERRED.length : place;
  };
  const cover = mustCloseUp || held || !hasSpeed ? [] : intoCover(world, unit);
  return withTransports(world, unit, [
    ...usual.filter(isUseful),
    ...moves,
    ...cover,
    ...bringingToBear(world, unit),
  ]).sort((a, b) => placeOf(a) - placeOf(b));
};
