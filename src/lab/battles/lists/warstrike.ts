import { anyOf, between } from '../draws.ts';
import type { Lists } from '../lists.ts';

// prettier-ignore
const TROOPER = { 'weapon-skill': between(2, 3), 'ballistic-skill': between(3, 4), evasion: 3, armour: between(3, 4), toughness: 2, strength: 3, attacks: 1, 'push-back': 1, move: 5, leadership: between(3, 4), nerve: between(4, 5) };
// prettier-ignore
const FIGHTER = { ...TROOPER, 'weapon-skill': between(3, 5), 'ballistic-skill': 3, strength: between(3, 4), attacks: between(1, 2), 'push-back': 2, move: between(5, 7), leadership: 4 };
// prettier-ignore
const HERO = { ...FIGHTER, 'weapon-skill': 5, 'ballistic-skill': 4, evasion: 4, armour: 4, toughness: 3, strength: 4, attacks: 3, leadership: 5, nerve: 5 };
// prettier-ignore
const WALKER = { ...HERO, 'weapon-skill': 4, evasion: 2, armour: 5, toughness: between(3, 4), strength: 5, 'push-back': between(4, 6), move: 6 };

const KNIVES = { name: 'Knives', range: 'melee', penetration: between(1, 2) };
const BLADES = { name: 'Cleavers', range: 'melee', penetration: between(2, 4) };
const SABRE = { name: 'Sabre', range: 'melee', penetration: 4 };
const PISTOLS = { name: 'Pistols', range: 10, hands: 1, penetration: 3, firepower: between(3, 4) };
const RIFLES = { name: 'Rifles', range: anyOf(18, 24), shots: between(1, 2), penetration: 3, firepower: 4 };
const FLAMERS = { name: 'Flamers', range: 8, penetration: 2, firepower: between(3, 4), traits: ['Flame'] };

// prettier-ignore
export const WARSTRIKE: Lists = {
  map: 'inches',
  width: anyOf(40, 44, 48),
  zoneDepth: between(8, 9),
  gap: anyOf(18, 22, 26),
  terrain: [
    { name: 'bunker', size: [between(3, 6), between(3, 4)], keys: { kind: 'wall', height: 3 } },
    { name: 'wall', size: [between(5, 9), () => 0.5], keys: { kind: 'wall', height: 3 } },
    { name: 'fence', size: [between(4, 8), () => 0.5], keys: { kind: 'wall', height: 1 } },
    { name: 'platform', size: [between(6, 8), between(5, 6)], keys: { kind: 'roof', height: between(1, 2) }, held: true },
  ],
  units: between(4, 5),
  support: [
    {
      chance: 50,
      melee: [{ name: 'Warlord', base: '32mm', stats: HERO, weapons: [SABRE], traits: ['Hero'] }],
      guns: [{ name: 'Marshal', base: '32mm', stats: HERO, weapons: [SABRE, { ...PISTOLS, name: 'Pistol', shots: 2 }], traits: ['Hero'] }],
    },
    {
      chance: 35,
      melee: [{ name: 'Wrecker', base: '60mm', stats: WALKER, weapons: [{ name: 'Claw', range: 'melee', penetration: 5 }] }],
      guns: [{ name: 'Gun walker', base: '60mm', stats: { ...WALKER, attacks: 2 }, weapons: [{ ...BLADES, name: 'Feet' }, { ...RIFLES, name: 'Autocannon', shots: between(3, 4), penetration: 4, firepower: 5 }] }],
    },
  ],
  troops: {
    melee: [
      { name: 'Ravagers', models: between(4, 6), stats: FIGHTER, weapons: [BLADES] },
      { name: 'Hounds', models: between(3, 5), stats: { ...FIGHTER, evasion: 4, armour: 2, move: 8 }, weapons: [{ ...BLADES, name: 'Fangs' }] },
      { name: 'Brutes', models: between(2, 3), base: '40mm', stats: { ...FIGHTER, evasion: 2, toughness: 3, strength: 4, attacks: 2, 'push-back': 4 }, weapons: [{ ...SABRE, name: 'Mauls' }] },
    ],
    guns: [
      { name: 'Riflemen', models: between(4, 5), stats: TROOPER, weapons: [KNIVES, RIFLES] },
      { name: 'Fusiliers', models: between(4, 5), stats: TROOPER, weapons: [KNIVES, { ...RIFLES, name: 'Carbines', range: 16, hands: 1 }] },
      { name: 'Marksmen', models: 3, stats: TROOPER, weapons: [KNIVES, { name: 'Long guns', range: 30, 'min-range': 3, penetration: between(4, 5), firepower: 5 }] },
      { name: 'Burners', models: 3, stats: TROOPER, weapons: [KNIVES, FLAMERS] },
    ],
    mixed: [{ name: 'Raiders', models: between(4, 5), stats: FIGHTER, weapons: [BLADES, PISTOLS] }],
  },
};
