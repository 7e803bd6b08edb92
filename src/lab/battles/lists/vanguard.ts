import { anyOf, between, needs, perhaps } from '../draws.ts';
import type { Lists } from '../lists.ts';

const GRUNT = {
  speed: between(5, 6),
  melee: '5+',
  armour: needs(5, 6),
  nerve: needs(5, 6),
  wounds: 1,
  'melee-dice': 2,
};
const WARRIOR = { ...GRUNT, melee: needs(4, 5), armour: needs(4, 5), nerve: needs(4, 5), wounds: 2 };
const LEADER = { ...WARRIOR, melee: needs(3, 4), nerve: '4+', wounds: between(3, 4), 'melee-dice': 3 };
// prettier-ignore
const SHOOTER = { melee: '6+', armour: '6+', 'melee-dice': 1, ranged: needs(4, 5), 'ranged-dice': 2 };

const ON_FOOT = { base: anyOf('20mm square', '20mm square', '25mm square') };
const BOW = { name: 'Bow', range: 12 };
const CROSSBOW = { name: 'Crossbow', range: anyOf(12, 15), traits: ['Piercing (1)', 'Reload'] };

// prettier-ignore
const [SKILL, ABILITY, AIM] = [
  perhaps(60, 'Crushing Strength (1)', 'Vicious', 'Parry', 'Sneaky', 'Bloodlust', 'Steady', 'Stubborn', 'Headstrong', 'Defender', 'Pathfinder', 'Halberd', 'Spear'),
  perhaps(40, 'Frenzy (1)', 'Entangle (1)', 'Slamback (1)', 'Raking Claws (1)', 'Smite! (2)', 'Evasion (1)'),
  perhaps(50, 'Marksman', 'Stealthy', 'Dodge', 'Pathfinder', 'Bodkin Arrow', 'Sheaf of Arrows'),
];
const COMMANDS = ['Command', 'Inspiring', anyOf('Power Dice Red (1)', 'Power Dice White (1)')];
const CASTER = { ...ON_FOOT, stats: { ...WARRIOR, ...SHOOTER, ranged: '4+', 'ranged-dice': undefined, wounds: 3 } };
const AID = anyOf('Heal (short)', 'Shield (short)', 'Hold Fast (short)', 'Celestial Screen (short)');

// prettier-ignore
export const VANGUARD: Lists = {
  map: 'inches',
  width: anyOf(28, 32, 36),
  zoneDepth: () => 6,
  gap: anyOf(16, 18, 20, 24),
  terrain: [
    { name: 'cottage', size: [between(3, 5), between(3, 4)], keys: { kind: 'impassable', height: 4 } },
    { name: 'boulder', size: [between(1, 3), between(1, 2)], keys: { kind: 'impassable', height: 2 } },
    { name: 'marsh', size: [between(4, 7), between(3, 5)], keys: { kind: 'difficult' }, held: true },
    { name: 'wood', size: [between(4, 6), between(3, 5)], keys: { kind: 'difficult', height: 4 }, held: true },
    { name: 'hedge', size: [between(4, 8), () => 0.6], keys: { kind: 'difficult', height: 1 } },
  ],
  sides: [{ edge: 'bottom' }, { edge: 'top' }],
  units: between(6, 9),
  support: [
    {
      chance: 100,
      melee: [{ name: 'Captain', ...ON_FOOT, stats: LEADER, traits: [COMMANDS, SKILL, ABILITY] }],
      guns: [{ name: 'Huntmaster', ...ON_FOOT, stats: { ...LEADER, ranged: '4+', 'ranged-dice': between(2, 3) }, weapons: [BOW], traits: [COMMANDS, AIM] }],
    },
    {
      chance: 50,
      melee: [{ name: 'Priest', ...CASTER, stats: { ...CASTER.stats, melee: '5+', 'melee-dice': 2 }, traits: ['Spellcaster', AID] }],
      guns: [{ name: 'Wizard', ...CASTER, traits: ['Spellcaster', anyOf('Zap (short)', 'Fireball (short)', 'Lightning Bolt (long)'), perhaps(70, 'Stun (short)', 'Windblast (long)', 'Hammer (long)', AID)] }],
      mixed: [{ name: 'Witch', ...CASTER, traits: ['Spellcaster', anyOf('Fireball (short)', 'Mind Storm (long)', 'Stun (short)', 'Shrivel (short)'), AID] }],
    },
    {
      chance: 55,
      melee: [
        { name: 'Troll', base: '40mm square', stats: { ...WARRIOR, speed: 6, wounds: between(4, 5), height: 3, 'melee-dice': between(3, 4) }, traits: ['Large', 'Crushing Strength (1)', perhaps(60, 'Pound', 'Smash', 'Regenerate (6+)')] },
        { name: 'Knight', base: '25x50mm', stats: { ...LEADER, speed: between(7, 8), wounds: 3, height: 3 }, traits: ['Cavalry', SKILL] },
      ],
      guns: [{ name: 'Drake', base: '40mm square', stats: { ...WARRIOR, speed: between(6, 7), wounds: between(3, 4), height: 3, 'melee-dice': 3, ranged: '5+', 'ranged-dice': 3 }, weapons: [{ name: 'Flames', range: 6, traits: ['Breath'] }], traits: ['Large', perhaps(50, 'Fly')] }],
    },
  ],
  troops: {
    melee: [
      { name: 'Spearman', ...ON_FOOT, stats: GRUNT, traits: ['Grunt', perhaps(30, 'Spear', 'Vicious', 'Defender')] },
      { name: 'Veteran', ...ON_FOOT, stats: { ...WARRIOR, 'melee-dice': between(2, 3) }, traits: ['Warrior', SKILL, ABILITY] },
      { name: 'Hound', ...ON_FOOT, stats: { ...GRUNT, speed: between(7, 8), height: 1 }, traits: ['Grunt', perhaps(60, 'Pathfinder', 'Bloodlust', 'Sneaky')] },
    ],
    guns: [
      { name: 'Bowman', ...ON_FOOT, stats: { ...GRUNT, ...SHOOTER }, weapons: [BOW], traits: ['Grunt'] },
      { name: 'Arbalester', ...ON_FOOT, stats: { ...GRUNT, ...SHOOTER }, weapons: [CROSSBOW], traits: ['Grunt', AIM] },
      { name: 'Ranger', ...ON_FOOT, stats: { ...WARRIOR, ...SHOOTER, melee: '5+', 'melee-dice': 2 }, weapons: [BOW], traits: ['Warrior', AIM] },
    ],
    mixed: [{ name: 'Cutthroat', ...ON_FOOT, stats: { ...WARRIOR, armour: '6+', ranged: '5+', 'ranged-dice': 1 }, weapons: [{ name: 'Throwing Knife', range: 6 }], traits: ['Warrior', 'Sneaky', ABILITY] }],
  },
};
