// A small table for each game: Raiders face Guards over open ground, with something in the way on their left.

const rank = (y, models, pitch) => Array.from({ length: models }, (_, model) => [12 + model * pitch, y]);
const BOULDER = [
  [6, 6],
  [8, 6],
  [8, 10],
  [6, 10],
];

function inches(game, kind, unit, pitch = 1.5) {
  const models = unit.models ?? 1;
  return {
    game,
    title: `A clash of ${game}`,
    table: { size: [24, 24], terrain: [{ name: 'Boulder', kind, height: 3, outline: BOULDER }] },
    units: [
      { ...unit, name: 'Raiders', side: 'red', at: rank(8, models, pitch), facing: 90 },
      { ...unit, name: 'Guards', side: 'blue', at: rank(16, models, pitch), facing: 270 },
    ],
    mission: { turns: 2, objectives: [{ name: 'Well', at: [18, 12] }] },
  };
}

const SQUAD = {
  models: 3,
  stats: { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 2, nerve: 4, height: 2 },
  weapons: [{ name: 'Blades', range: 'assault', dice: 2 }],
};
const WARRIOR = {
  base: '25mm square',
  stats: { speed: 5, melee: 4, armour: 5, nerve: 5, wounds: 2, height: 2, 'melee-dice': 3 },
};
const STRIKERS = {
  models: 3,
  stats: {
    'weapon-skill': 3,
    evasion: 3,
    armour: 3,
    toughness: 2,
    strength: 3,
    attacks: 1,
    'push-back': 1,
    move: 5,
    leadership: 3,
    nerve: 4,
  },
  weapons: [{ name: 'Batons', range: 'melee', penetration: 3 }],
};
const FIGHTER = { stats: { hp: 20, ac: 6, thac0: 17, weight: 180 }, weapons: [{ name: 'Sword', damage: '1d8' }] };

export const TABLES = {
  firefight: inches('firefight', 'impassable', SQUAD),
  warpath: inches('warpath', 'impassable', { ...SQUAD, models: 2, base: '40mm' }, 2.5),
  vanguard: inches('vanguard', 'impassable', WARRIOR),
  warstrike: inches('warstrike', 'wall', STRIKERS),
  'hex-charge': {
    game: 'hex-charge',
    title: 'A clash of hex-charge',
    table: { terrain: [{ name: 'Boulder', kind: 'blocked', hexes: [[0, 2]] }] },
    units: [
      { ...FIGHTER, name: 'Raiders', side: 'red', at: [0, 0], facing: 0 },
      { ...FIGHTER, name: 'Guards', side: 'blue', at: [6, 0], facing: 180 },
    ],
    mission: { turns: 2 },
  },
};
