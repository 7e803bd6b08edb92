import { check } from '../../src/index.ts';
import { heading, stepped } from '../../src/space/point.ts';
import { randomArea, seeded, times } from '../space/scenes.ts';

const SIZE = 24;

const BLADE = { name: 'Blade', range: 'assault', dice: 1 };
const TEAM = { speed: 5, accuracy: 4, defence: 4, resilience: 2, nerve: 5 };

/** What differs between the games that are played in inches. Bases are `width` across. */
export const GAMES = {
  firefight: {
    width: 1,
    most: 5,
    kinds: ['impassable', 'impassable', 'obstacle', 'defensible'],
    unit: { base: '1in', stats: { ...TEAM, melee: 4 }, weapons: [BLADE] },
  },
  warpath: {
    width: 1.5,
    most: 4,
    kinds: ['impassable', 'obstacle', 'defensible'],
    unit: { base: '1.5in', stats: TEAM, weapons: [BLADE] },
  },
  vanguard: {
    width: 1,
    most: 1,
    kinds: ['impassable', 'impassable', 'difficult'],
    unit: { base: '1in square', stats: { speed: 4, melee: 4, armour: 4, nerve: 5, wounds: 2, 'melee-dice': 1 } },
  },
  warstrike: {
    width: 1,
    most: 3,
    kinds: ['wall'],
    unit: {
      base: '1in',
      stats: {
        'weapon-skill': 3,
        evasion: 3,
        armour: 3,
        toughness: 1,
        strength: 3,
        attacks: 1,
        'push-back': 1,
        move: 4,
        leadership: 3,
        nerve: 4,
      },
      weapons: [{ name: 'Knife', range: 'melee', penetration: 3 }],
    },
  },
};

export const pick = (random, items) => items[Math.floor(random(0, items.length))];
export const around = (random, point, inches) => stepped(point, heading(random(0, 360)), inches);

function isSound(scenario) {
  try {
    return check({ ...scenario, actions: [] }).legal;
  } catch {
    return false;
  }
}

/** Red and Blue some `apart` inches from each other on a small table, with terrain and a bystander of each side. */
export function randomTable(game, seed, apart = [3, 10]) {
  const [random, { width, most, kinds, unit }] = [seeded(seed), GAMES[game]];
  const start = [random(6, SIZE - 6), random(6, SIZE - 6)];
  const terrain = times(Math.floor(random(1, 6)), (index) => ({
    name: `Piece ${index}`,
    kind: pick(random, kinds),
    height: 1,
    outline: randomArea(random, around(random, start, random(0, 7)), random(2, 5)).corners,
  }));
  const scenario = { game, table: { size: [SIZE, SIZE], terrain }, units: [] };
  const deploy = (name, side, near, count) => {
    const placed = { ...unit, name, side, at: [], ...(game === 'vanguard' && { facing: random(0, 360) }) };
    for (let tries = 0; tries < 40 && placed.at.length < count; tries++) {
      const flat = placed.at.length > 0 ? around(random, pick(random, placed.at), width + random(0, 0.9)) : near();
      const at = [...placed.at, game === 'firefight' && random() < 0.5 ? [...flat, 1] : flat];
      if (isSound({ ...scenario, units: [...scenario.units, { ...placed, at, models: at.length }] })) placed.at = at;
    }
    if (placed.at.length > 0) scenario.units.push({ ...placed, models: placed.at.length });
    return placed.at;
  };
  const size = () => Math.floor(random(1, most + 1));
  const reds = deploy('Red', 'red', () => around(random, start, random(0, 3)), size());
  const blues = reds.length > 0 ? deploy('Blue', 'blue', () => around(random, reds[0], random(...apart)), size()) : [];
  if (blues.length === 0) return randomTable(game, seed + 1_000_003, apart);
  deploy('Pink', 'red', () => around(random, blues[0], random(4, 7)), 1);
  deploy('Teal', 'blue', () => around(random, reds[0], random(4, 7)), 1);
  return { random, scenario };
}

/** The same table, turned a quarter, mirrored, and slid along a larger one. */
export const SYMMETRIES = {
  turned: { place: ([x, y]) => [SIZE - y, x], face: (facing) => facing + 90 },
  mirrored: { place: ([x, y]) => [SIZE - x, y], face: (facing) => 540 - facing },
  moved: { place: ([x, y]) => [x + 7.3, y + 11.9], face: (facing) => facing, open: true },
};

export function transformed({ table, units, ...rest }, { place, face }) {
  const put = ([x, y, ...level]) => [...place([x, y]), ...level];
  return {
    ...rest,
    table: { ...table, terrain: table.terrain.map((piece) => ({ ...piece, outline: piece.outline.map(put) })) },
    units: units.map((unit) => ({
      ...unit,
      at: unit.at.map(put),
      ...(unit.facing !== undefined && { facing: face(unit.facing) % 360 }),
    })),
  };
}
