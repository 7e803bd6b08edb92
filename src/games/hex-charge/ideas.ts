import { Hex } from '../../board.ts';
import { enemiesOf, type Idea, type IdeasFor } from '../../toolkit.ts';
import type { HexAction, Keys } from './fields.ts';
import { hexOf } from './map.ts';
import { reachOf } from './melee.ts';
import { RUNNING, stridesFor } from './movement.ts';
import { type Card, pointsLeft, type World } from './units.ts';

/** The engine's attacks on the nearest enemies, then moves that stop short of them, and then the rest. The first is the default. */
export const ideas: IdeasFor<World> = (world, unit, usual, open) => {
  const [{ card, marks }, at, left, strides] = [unit, hexOf(world, unit.card), pointsLeft(unit), stridesFor(unit)];
  const enemies = enemiesOf(world, unit)
    .map(({ card: enemy }) => ({ enemy, hex: hexOf(world, enemy), away: world.board!.gap(card, enemy) }))
    .toSorted((a, b) => a.away - b.away);
  const [[nearest], top, engaged] = [enemies, strides.at(-1)!, enemies[0]?.away === 1];
  const only = (name: string, target?: Card, charge?: string) =>
    usual.filter(
      ({ answer }) =>
        answer.do === name && answer.target === target?.name && answer.charge === charge && !answer.stride,
    );
  const against = (most: number, name: string, charge?: string) =>
    enemies.slice(0, most).flatMap(({ enemy }) => only(name, enemy, charge));
  const move = (label: string, keys: Partial<HexAction>, hexes: number): Idea<Keys> => ({
    label,
    answer: { unit: card.name, do: 'move', ...keys },
    to: Hex.towards(at, keys.towards!, hexes),
  });
  const near = engaged ? [] : enemies.slice(0, 2);
  const closing = near
    .filter(({ away }) => away > reachOf(card) && open.some(({ order }) => order.action.do === 'attack'))
    .flatMap(({ enemy, hex, away }) =>
      only('advance', enemy).map((idea) => ({ ...idea, to: Hex.towards(at, hex, away - reachOf(card)) })),
    );
  const paces = strides.length > 1 ? [RUNNING, 1, top] : strides;
  const approaches = near.flatMap(({ enemy, hex, away }) =>
    paces.flatMap((stride) => {
      // Stopping short leaves room to charge next round.
      const points = Math.min(left, Math.floor((away - 3) / stride));
      return points > 0
        ? [move(`Move towards ${enemy.name} at stride ${stride}`, { towards: hex, stride, points }, points * stride)]
        : [];
    }),
  );
  const toSites = world.board!.table.sites.flatMap(({ name, middle, within }) => {
    const towards = Hex.nearest(middle);
    return Hex.distance(at, towards) > within ? [move(`Move to ${name}`, { towards }, top * left)] : [];
  });
  const flee = only('flee').map((idea) => ({
    ...idea,
    to: nearest && Hex.towards(at, nearest.hex, -RUNNING * Math.max(0, left - 3)),
  }));
  // A polearm is set against an enemy that has none; and having moved or fought once, it stops.
  const [set, braces] = [marks.set ? [] : only('set'), reachOf(card) > (nearest ? reachOf(nearest.enemy) : 1)];
  const sooner = [...(braces ? set : []), ...(engaged || marks['points-spent'] ? only('end') : [])];
  const [attacks, passing] = [
    ['attack', 'shoot', 'charge'].flatMap((name) => against(4, name)),
    against(2, 'charge', 'passing'),
  ];
  const all = [attacks, closing, sooner, approaches, toSites, passing, set, only('end'), flee];
  return [...new Set(all.flat())];
};
