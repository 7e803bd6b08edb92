import { anyOf, between, needs, perhaps } from '../draws.ts';
import type { Lists } from '../lists.ts';
import { BARRIERS, TRAITS } from './warpath-traits.ts';

// prettier-ignore
const TROOPER = { speed: between(5, 7), melee: '5+', accuracy: needs(4, 5), defence: needs(4, 5), resilience: 1, nerve: between(3, 4), height: 2 };
const FIGHTER = { ...TROOPER, speed: between(6, 7), melee: needs(3, 4), accuracy: '5+', nerve: between(3, 5) };
const HERO = { ...FIGHTER, melee: '3+', accuracy: '4+', defence: '5+', resilience: between(2, 3), nerve: 4 };
// prettier-ignore
const HULL = { speed: between(7, 10), melee: needs(4, 5), accuracy: needs(4, 5), defence: needs(6, 7), resilience: between(3, 4), nerve: between(3, 4), height: 3 };

const KNIVES = { name: 'Knives', range: 'assault', dice: 1 };
const BLADES = { name: 'Blades', range: 'assault', dice: between(1, 2), ap: between(0, 1), traits: TRAITS.blade };
const SABRE = { ...BLADES, name: 'Sabre', dice: between(3, 4), ap: between(1, 2) };
const RIFLES = { name: 'Rifles', range: anyOf(18, 24), dice: 1, ap: between(0, 1), traits: TRAITS.gun };
const CANNON = { name: 'Cannon', range: anyOf(24, 30, 36), dice: between(2, 3), ap: between(2, 3) };
const RAM = { name: 'Plough', range: 'ram', dice: between(2, 3), ap: between(1, 2) };
const CARRIER = { base: '70x110mm', stats: HULL, traits: ['Vehicle', 'Transport (8)', perhaps(50, 'Open-Topped')] };

// prettier-ignore
export const FIREFIGHT: Lists = {
  map: 'inches',
  width: anyOf(40, 44, 48),
  zoneDepth: between(10, 11),
  gap: anyOf(18, 20, 24, 26),
  terrain: [
    ...BARRIERS,
    { name: 'ruin', size: [between(5, 8), between(4, 6)], keys: { kind: 'defensible', height: 3 }, held: true },
    { name: 'yard', size: [between(5, 8), between(4, 6)], keys: { kind: 'defensible', height: 3, levels: 1 }, held: true },
  ],
  units: between(4, 6),
  support: [
    {
      chance: 35,
      melee: [{ name: 'Champion', base: '32mm', stats: HERO, weapons: [SABRE], traits: TRAITS.leader }],
      guns: [{ name: 'Captain', base: '32mm', stats: HERO, weapons: [{ ...SABRE, dice: 2 }, { ...RIFLES, name: 'Carbine', dice: 3 }], traits: TRAITS.leader }],
    },
    {
      chance: 35,
      melee: [{ name: 'Wrecker', base: '60mm', stats: { ...HULL, speed: 6, melee: '4+', height: 4 }, weapons: [{ ...SABRE, name: 'Claws' }], traits: ['Vehicle'] }],
      guns: [{ name: 'Tank', base: '70x110mm', stats: HULL, weapons: [RAM, { ...CANNON, traits: TRAITS.turret }], traits: ['Vehicle', perhaps(25, 'Anti-Grav')] }],
    },
    {
      chance: 25,
      carries: true,
      melee: [{ name: 'Crawler', ...CARRIER, weapons: [RAM] }],
      guns: [{ name: 'Carrier', ...CARRIER, weapons: [RAM, { ...RIFLES, name: 'Swivel gun', dice: between(2, 3) }] }],
    },
  ],
  troops: {
    melee: [
      { name: 'Reavers', models: between(4, 6), stats: FIGHTER, weapons: [BLADES], traits: TRAITS.fighters },
      { name: 'Hounds', models: between(3, 5), stats: { ...FIGHTER, speed: between(8, 9), defence: '4+', height: 1 }, weapons: [{ ...BLADES, name: 'Fangs' }], traits: TRAITS.fighters },
      { name: 'Brutes', models: between(2, 3), base: '40mm', stats: { ...FIGHTER, speed: between(5, 6), defence: '5+', resilience: 2, height: 3 }, weapons: [{ ...BLADES, name: 'Mauls', dice: between(2, 3), ap: between(1, 2) }], traits: TRAITS.fighters },
    ],
    guns: [
      { name: 'Riflemen', models: between(4, 6), stats: TROOPER, weapons: [KNIVES, RIFLES], traits: TRAITS.shooters },
      { name: 'Troopers', models: between(4, 5), stats: TROOPER, weapons: [KNIVES, RIFLES], traits: TRAITS.shooters, members: [{ name: 'Gunner', weapons: [KNIVES, { ...CANNON, traits: TRAITS.heavy }] }] },
      { name: 'Marksmen', models: between(2, 3), stats: { ...TROOPER, accuracy: needs(3, 4) }, weapons: [KNIVES, { ...RIFLES, name: 'Long rifles', range: 30, ap: 2 }], traits: TRAITS.shooters },
      { name: 'Mortar crew', models: 2, stats: { ...TROOPER, speed: 5 }, weapons: [KNIVES, { name: 'Mortars', range: 30, 'min-range': 6, dice: 1, ap: 1, traits: TRAITS.mortar }] },
    ],
    mixed: [
      { name: 'Breachers', models: between(3, 5), stats: { ...FIGHTER, accuracy: '4+' }, weapons: [BLADES, { name: 'Shotguns', range: anyOf(9, 12), dice: 1, traits: [perhaps(30, 'Saturation', 'Stun', 'Smoke')] }], traits: TRAITS.fighters },
    ],
  },
};
