export const REAVERS = {
  name: 'Reavers',
  models: 5,
  stats: { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 3 },
  weapons: [{ name: 'Blades', range: 'assault' }],
};
export const WARDENS = { ...REAVERS, name: 'Wardens', stats: { ...REAVERS.stats, melee: 5, defence: 5 } };

export const FIGHT = {
  game: 'firefight',
  units: [
    { ...REAVERS, side: 'red' },
    { ...WARDENS, side: 'blue' },
  ],
  fight: { attacker: 'Reavers', defender: 'Wardens' },
};

export const armyText = (units, more = {}) => JSON.stringify({ affray: 'army', game: 'firefight', units, ...more });

/** Every path to a value within some plain data. */
export function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => [[...path, key], ...pathsIn(each, [...path, key])]);
}

export function withValueAt(data, path, value) {
  const copy = structuredClone(data);
  const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
  if (typeof holder === 'object' && holder !== null) holder[path.at(-1)] = value;
  return copy;
}

/** Values of every wrong kind. */
export const JUNK = [
  undefined,
  null,
  true,
  -1,
  0,
  1.5,
  7,
  1e9,
  '',
  '++',
  'constructor',
  [],
  [null],
  [[]],
  [1, 'x'],
  {},
  { name: {} },
];

/** Runs a reader, which may refuse its input but must not fail in any other way. */
export function readOrRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error.name === 'InputError' || error.name === 'Refusal') return undefined;
    throw error;
  }
}
