import { anyOf, between, needs, perhaps } from '../draws.ts';
import type { Lists } from '../lists.ts';
import { BARRIERS, TRAITS } from './warpath-traits.ts';

// prettier-ignore
const TROOPER = { speed: between(5, 6), accuracy: needs(4, 5), defence: needs(4, 5), resilience: between(3, 4), nerve: between(3, 4), height: 2 };
const FIGHTER = { ...TROOPER, speed: between(6, 7), accuracy: needs(3, 4), nerve: between(4, 5) };
// prettier-ignore
const HULL = { speed: between(7, 10), accuracy: '4+', defence: needs(6, 7), resilience: between(4, 6), nerve: between(4, 5), height: 3 };

const TEAMS = { models: between(2, 3), base: '60mm' };
const KNIVES = { name: 'Knives', range: 'assault', dice: between(2, 3) };
const BLADES = { name: 'Blades', range: 'assault', dice: between(4, 5), ap: between(0, 1), traits: TRAITS.blade };
const RIFLES = { name: 'Rifles', range: anyOf(18, 24), dice: between(3, 4), ap: between(0, 1), traits: TRAITS.gun };
const CANNON = { name: 'Cannon', range: anyOf(24, 30, 36), dice: between(2, 4), ap: between(2, 3) };
const RAM = { name: 'Dozer blade', range: 'ram', dice: between(2, 4), ap: 2 };
const CARRIER = { base: '70x110mm', stats: HULL, traits: ['Vehicle', 'Transport (4)', perhaps(50, 'Open-Topped')] };

// prettier-ignore
export const WARPATH: Lists = {
  map: 'inches',
  width: anyOf(48, 54, 60),
  zoneDepth: between(10, 11),
  gap: anyOf(18, 20, 24, 26),
  terrain: [
    ...BARRIERS,
    { name: 'depot', size: [between(6, 8), () => 6], keys: { kind: 'defensible', height: 4, capacity: 3 }, held: true },
    { name: 'bunker', size: [() => 6, between(4, 5)], keys: { kind: 'defensible', height: 3, capacity: 2 }, held: true },
  ],
  units: between(4, 6),
  support: [
    {
      chance: 30,
      melee: [{ name: 'Honour guard', base: '60mm', stats: { ...FIGHTER, defence: '5+', resilience: 5 }, weapons: [{ ...BLADES, dice: 6, ap: 2 }], traits: TRAITS.leader }],
      guns: [{ name: 'Command team', base: '60mm', stats: { ...FIGHTER, defence: '5+', resilience: 5 }, weapons: [KNIVES, { ...RIFLES, dice: 5 }], traits: TRAITS.leader }],
    },
    {
      chance: 50,
      melee: [{ name: 'Strider', base: '80mm', stats: { ...HULL, speed: between(6, 8), height: 4 }, weapons: [{ ...BLADES, name: 'Claws', ap: between(2, 3) }], traits: ['Vehicle'] }],
      guns: [{ name: 'Tank', base: '70x110mm', stats: HULL, weapons: [RAM, { ...CANNON, traits: TRAITS.turret }, perhaps(50, { ...RIFLES, name: 'Hull gun' })], traits: ['Vehicle', perhaps(25, 'Anti-Grav')] }],
    },
    {
      chance: 30,
      carries: true,
      melee: [{ name: 'Crawler', ...CARRIER, weapons: [RAM] }],
      guns: [{ name: 'Carrier', ...CARRIER, weapons: [RAM, { ...RIFLES, name: 'Swivel gun' }] }],
    },
  ],
  troops: {
    melee: [
      { name: 'Reavers', ...TEAMS, stats: FIGHTER, weapons: [BLADES], traits: TRAITS.fighters },
      { name: 'Hounds', ...TEAMS, stats: { ...FIGHTER, speed: between(8, 9), defence: '4+', resilience: 3, height: 1 }, weapons: [{ ...BLADES, name: 'Fangs' }], traits: TRAITS.fighters },
      { name: 'Brutes', ...TEAMS, models: 2, stats: { ...FIGHTER, speed: between(5, 6), defence: '5+', resilience: 5, height: 3 }, weapons: [{ ...BLADES, name: 'Hammers', ap: between(1, 2) }], traits: TRAITS.fighters },
    ],
    guns: [
      { name: 'Platoon', ...TEAMS, stats: TROOPER, weapons: [KNIVES, RIFLES], traits: TRAITS.shooters },
      { name: 'Grenadiers', ...TEAMS, models: 3, stats: TROOPER, weapons: [KNIVES, RIFLES], traits: TRAITS.shooters, members: [{ name: 'Gun team', weapons: [KNIVES, { ...CANNON, traits: TRAITS.heavy }] }] },
      { name: 'Battery', ...TEAMS, models: 2, stats: { ...TROOPER, speed: 4 }, weapons: [KNIVES, { ...CANNON, traits: TRAITS.heavy }], traits: TRAITS.shooters },
      { name: 'Mortars', ...TEAMS, models: 2, stats: { ...TROOPER, speed: 4 }, weapons: [KNIVES, { name: 'Mortars', range: 36, 'min-range': 6, dice: 2, ap: 1, traits: TRAITS.mortar }] },
    ],
    mixed: [
      { name: 'Breachers', ...TEAMS, stats: FIGHTER, weapons: [BLADES, { name: 'Shotguns', range: anyOf(9, 12), dice: between(2, 3), traits: [perhaps(30, 'Saturation', 'Stun', 'Smoke')] }], traits: TRAITS.fighters },
    ],
  },
};
