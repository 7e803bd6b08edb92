import { anyOf, between, perhaps } from '../draws.ts';
import type { Lists } from '../lists.ts';

// prettier-ignore
const SOLDIER = { hp: between(12, 22), ac: between(4, 6), thac0: between(17, 20), morale: perhaps(50, 3, 4, 5), weight: anyOf(170, 190, 210, 230) };
const SCOUT = { ...SOLDIER, hp: between(10, 16), ac: between(6, 7), weight: 160, initiative: between(0, 2) };
const HEAVY = { ...SOLDIER, hp: between(24, 30), thac0: between(15, 17) };

const BOW = { name: 'Bow', damage: '1d6', kind: 'missile', range: anyOf(14, 20) };
const DAGGER = { name: 'Dagger', damage: '1d4' };

// prettier-ignore
export const HEX_CHARGE: Lists = {
  map: 'hexes',
  // These are odd, so that a hex is in the middle.
  width: anyOf(13, 15, 17),
  gap: anyOf(17, 21, 25),
  zoneDepth: () => 2,
  terrain: [
    { name: 'boulders', size: [between(1, 2), between(1, 2)], keys: { kind: 'blocked' } },
    { name: 'wall', size: [() => 1, between(2, 4)], keys: { kind: 'blocked' } },
  ],
  units: between(4, 6),
  support: [
    {
      chance: 60,
      melee: [
        { name: 'Ogre', stats: { ...HEAVY, weight: 650 }, weapons: [{ name: 'Club', damage: '1d10+1' }] },
        { name: 'Lancer', stats: { ...HEAVY, weight: 1300, mounted: true }, weapons: [{ name: 'Lance', damage: '2d4+1' }] },
      ],
      guns: [{ name: 'Horse archer', stats: { ...SOLDIER, weight: 1100, mounted: true }, weapons: [{ name: 'Sabre', damage: '1d8' }, BOW] }],
    },
  ],
  troops: {
    melee: [
      { name: 'Fighter', stats: SOLDIER, weapons: [{ name: 'Sword', damage: anyOf('1d8', '1d8+1') }] },
      { name: 'Halberdier', stats: SOLDIER, weapons: [{ name: 'Halberd', damage: '1d10', kind: 'polearm' }] },
      { name: 'War dog', stats: { ...SCOUT, weight: 120 }, weapons: [{ name: 'Bite', damage: '2d4' }] },
    ],
    guns: [
      { name: 'Archer', stats: SCOUT, weapons: [DAGGER, BOW] },
      { name: 'Slinger', stats: SCOUT, weapons: [DAGGER, { ...BOW, name: 'Sling', damage: '1d4+1', range: 12 }] },
    ],
    mixed: [{ name: 'Ranger', stats: SOLDIER, weapons: [{ name: 'Hand axe', damage: '1d6' }, BOW] }],
  },
};
