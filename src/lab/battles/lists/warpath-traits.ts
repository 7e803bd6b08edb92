// What the battles of Firefight and Warpath have in common.
import { anyOf, between, perhaps } from '../draws.ts';
import type { TerrainKind } from '../lists.ts';

// prettier-ignore
export const TRAITS = {
  fighters: [perhaps(50, 'Headstrong', 'Unflinching', 'Reckless Advance', 'Tenacious', 'Fire in the Hole!'), perhaps(20, 'Shield (1)', 'Camouflage', 'Anti-Grav', 'Medic')],
  shooters: [perhaps(45, 'Headstrong', 'Camouflage', 'Mobile Defences', 'Medic', 'Shield (1)', 'Shield (2)', 'Fire Control')],
  leader: ['Inspiring', perhaps(50, 'Leadership', 'Headstrong', 'Shield (2)')],
  blade: [perhaps(30, 'Shredder', 'Anti-Tank (2)')],
  gun: [perhaps(30, 'Suppressive Fire (1)', 'Shredder', 'Tag', 'Slow Reload')],
  heavy: [perhaps(60, 'Heavy Firepower'), anyOf('Anti-Tank (2)', 'Suppressive Fire (2)', 'Blast (D3)', 'Shredder')],
  mortar: ['Indirect', anyOf('Blast (D3)', 'Suppressive Fire (2)'), perhaps(50, 'Slow Reload')],
  turret: [anyOf('Anti-Tank (2)', 'Blast (D3)', 'Suppressive Fire (1)'), perhaps(30, 'Fixed (Front)')],
};

// prettier-ignore
export const BARRIERS: readonly TerrainKind[] = [
  { name: 'wall', size: [between(5, 10), () => 0.5], keys: { kind: 'obstacle', height: 1 } },
  { name: 'barricade', size: [between(4, 7), () => 1], keys: { kind: 'obstacle', height: 1 } },
  { name: 'silo', size: [between(3, 6), between(3, 4)], keys: { kind: 'impassable', height: between(3, 6) } },
];
