export const PLAIN = { 'tokens-for-damage': 0, 'tokens-per-casualty': 0, 'leftover-damage': 'discarded' };

/** Two like units of Firefight, engaged already. */
export function mirror(models, dice, options, stats = {}, fight = { charge: false, rounds: 'all' }) {
  const unit = (name) => ({
    name,
    side: name,
    models,
    stats: { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 2, nerve: 5, ...stats },
    weapons: [
      { name: 'Blades', range: 'assault', dice },
      { name: 'Rifles', range: 24, dice: 1 },
    ],
  });
  return {
    game: 'firefight',
    options,
    units: ['Red', 'Blue'].map(unit),
    fight: { attacker: 'Red', defender: 'Blue', ...fight },
  };
}

const square = (x, y, size) => [
  [x, y],
  [x + size, y],
  [x + size, y + size / 2],
  [x, y + size / 2],
];

const KINDS = ['impassable', 'obstacle', 'decorative', 'defensible'];

/** Blocks of ten in two ranks, among terrain, on a table of `tiles` squares of 48 inches side by side. */
export function crowdedTable(tiles = 1, units = 2) {
  const terrain = [];
  const blocks = [];
  const {
    units: [profile],
  } = mirror(10, 2, {}, { height: 2 });
  for (let tile = 0; tile < tiles; tile++) {
    const left = tile * 48;
    // Three pieces stand between the first two blocks, so that their paths must bend.
    const corners = [
      [19.5, 23],
      [24, 22.5],
      [27.5, 23.5],
    ];
    for (let piece = 0; corners.length < 30; piece++) {
      const [x, y] = [2 + (piece % 6) * 8, 3 + Math.floor(piece / 6) * 8];
      if (Math.abs(x - 22) > 8 || Math.abs(y - 23) > 8) corners.push([x, y]);
    }
    terrain.push(
      ...corners.map(([x, y], piece) => ({
        name: `Piece ${terrain.length + piece}`,
        kind: KINDS[piece < 3 ? piece % 2 : piece % 4],
        height: 2,
        outline: square(left + x, y, 2),
      })),
    );
    for (let block = 0; block < units; block++) {
      const y = block === 0 ? 18.5 : 26.5;
      const at = Array.from({ length: 10 }, (_, model) => [
        left + 21 + (model % 5) * 1.5,
        y + Math.floor(model / 5) * 1.5,
      ]);
      blocks.push({
        ...profile,
        name: `${block === 0 ? 'Red' : 'Blue'}${tile || ''}`,
        side: block === 0 ? 'red' : 'blue',
        at,
      });
    }
  }
  return {
    game: 'firefight',
    table: { size: [48 * tiles, 48], terrain },
    units: blocks,
    fight: { attacker: 'Red', defender: 'Blue' },
  };
}
