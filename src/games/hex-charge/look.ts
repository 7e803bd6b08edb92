import { Hex } from '../../board.ts';
import { enemiesOf, type Look, type Marker, plural } from '../../toolkit.ts';
import { hexOf, inMeleeWith, sees } from './map.ts';
import { pointsLeft, type Unit, type World } from './units.ts';
import { points } from './wording.ts';

function markers(world: World, unit: Unit): Marker[] {
  const [{ hp, 'points-spent': spent = 0 }, left] = [unit.marks, pointsLeft(unit)];
  const all: (Marker | false)[] = [
    hp !== undefined && { label: `${plural(hp, 'hit point')} left`, look: 'wound', count: hp },
    inMeleeWith(world, unit).length > 0 && { label: 'In melee', look: 'engaged' },
    spent > 0 && { label: `${points(left)} left`, look: 'other', count: left },
  ];
  return all.filter((marker) => marker !== false);
}

export const look: Look<World> = {
  markers,
  limits: () => ({ keepAway: { distance: 1, label: 'Beside an enemy is in melee' } }),
  passed: (world, unit, { paths: [path = []] }) =>
    enemiesOf(world, unit).flatMap(({ card }) =>
      path.some(([q, r]) => Hex.distance([q, r], hexOf(world, card)) === 1) ? [card] : [],
    ),
  sight: (world, unit, enemy) => (sees(world, hexOf(world, unit.card), hexOf(world, enemy.card)) ? 'clear' : 'blocked'),
  arcs: [{ label: 'One turn', from: -60, to: 60, apex: 'centre' }],
  terrain: {
    blocked: { look: 'rock', help: 'Nobody can enter it or see through it.', height: 0 },
    decorative: { look: 'scatter', help: 'It has no effect.', height: 0 },
  },
  choices: {
    opportunity: { label: 'Attacks of opportunity' },
    'counter-charge': { label: 'Whether to charge back' },
    'give-ground': { label: 'Which hex to give ground to' },
    'charge-on': { label: 'Whether to go on into the next enemy in line' },
    'enter-hex': { label: 'Whether to enter a cleared hex', routine: true },
    paths: { label: 'The way to go, where none is given', routine: true },
  },
  motions: { 'HX-STUN-1': 'push', 'HX-OVR-2': 'push', 'HX-CHG-17': 'fall-back' },
};
