import { CONTACT } from '../../board.ts';
import { inchesOf, type Look, unitNamed } from '../../toolkit.ts';
import { afterPaths } from './action-phase.ts';
import { hasShot } from './actions.ts';
import { whoIsIn } from './combat.ts';
import { sightOf } from './sight.ts';
import { enemiesWithin, type World } from './world.ts';

export const look: Look<World> = {
  dropped: (world, { unit, paths }) => afterPaths(world, unitNamed(world, unit).card, paths),
  // A combat needs no target: coming near is enough.
  met: () => [],
  offers: (order) => (order.enemy ? hasShot(order) : order.action.do !== 'open-fire'),
  // One that is engaged fights from where it is.
  combinedAttack: (world, { card }, enemy) =>
    enemiesWithin(world, card).includes(enemy.card)
      ? { attacker: [card.name], defender: [enemy.card.name], reaction: 'best' }
      : undefined,
  fighters: (world, { card }) => whoIsIn(world, ({ unit }) => unit === card).map(({ id }) => world.board.stands[id]!),
  limits({ options: { 'combat-range': distance } }, { card }) {
    const inches = card.rankAndFile.stats.leadership;
    const label = `A move that ends within ${inchesOf(distance)} of an enemy starts a combat`;
    return { keepAway: { distance, label }, coherency: inches === undefined ? undefined : { inches, chain: false } };
  },
  sight: (world, { card }, enemy) => sightOf(world, card, enemy.card),
  markers: (world, { card, marks }) => [
    ...(enemiesWithin(world, card, CONTACT).length > 0 ? [{ label: 'Engaged', look: 'engaged' } as const] : []),
    ...(marks['started-combat'] ? [{ label: 'Has started a combat', look: 'other' } as const] : []),
  ],
  terrain: {
    wall: { look: 'wall', height: 3, help: 'Nothing crosses it. Pushed models slide along it.' },
    roof: { look: 'platform', height: 4, help: 'Climbing on to it costs its height, and models can be pushed off.' },
    decorative: { look: 'scatter', height: 0, help: 'Changes nothing.' },
  },
  choices: {
    'combat-order': { label: 'Which combat is fought next' },
    strike: { label: 'Which enemy a model swings at', routine: true },
    casualties: { label: 'Who takes each hit', routine: true },
    'push-back': { label: 'Where pushed models go', routine: true },
    'fall-test': { label: 'Whether to test to kill after a fall', routine: true },
    retreat: { label: 'Where models retreat, run or fall back to', routine: true },
    shoot: { label: 'Whether a model shoots in a combat', routine: true },
    consolidation: { label: 'Where models consolidate', routine: true },
    paths: { label: 'Which way a unit goes when sent at something', routine: true },
  },
  motions: {
    'WS-PB-4': 'push',
    'WS-PB-7': 'fall',
    'WS-LD-6': 'fall-back',
    'WS-LD-7': 'fall-back',
    'WS-CC-12': 'fall-back',
  },
};
