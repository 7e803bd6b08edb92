import fc from 'fast-check';
import { describe, test } from 'vitest';
import { odds } from '../../src/index.ts';
import { expectChances } from '../support.ts';

const from = (min, max) => fc.integer({ min, max });
const someOf = fc.constantFrom;

const warpath = {
  stats: {
    speed: from(5, 7),
    melee: from(3, 5),
    accuracy: from(3, 5),
    defence: from(3, 5),
    resilience: from(1, 2),
    nerve: from(2, 4),
  },
  weapons: [
    { name: 'Blade', range: 'assault' },
    { name: 'Rifle', range: 24 },
  ],
  rare: { name: 'Maul', range: 'assault', dice: 2, count: 1 },
  rolls: ['hit', 'damage'],
  aside: { height: 9 },
  fight: fc.record({ action: someOf('assault', 'assault', 'shoot'), reaction: someOf('none', 'fire') }),
  state: { overwatch: true },
};

const single = { most: 1, rolls: ['hit'], fight: fc.constant({}) };

/** For each game, what its random units are made of. `aside` is a stat that no such fight reads. */
const GAMES = {
  firefight: warpath,
  warpath,
  warstrike: {
    stats: {
      ...Object.fromEntries(
        ['weapon-skill', 'evasion', 'armour', 'strength', 'leadership'].map((stat) => [stat, from(2, 4)]),
      ),
      ...Object.fromEntries(['toughness', 'attacks', 'push-back'].map((stat) => [stat, from(1, 2)])),
      move: from(4, 6),
      nerve: from(3, 5),
    },
    weapons: [{ name: 'Blade', range: 'melee', penetration: 2 }],
    rare: { name: 'Maul', range: 'melee', penetration: 4, count: 1 },
    rolls: ['swing'],
    aside: { 'ballistic-skill': 9 },
    fight: fc.constant({ rounds: 1 }),
    gap: 1,
  },
  custom: {
    stats: { hit: from(2, 5), wound: from(2, 5), save: from(3, 6), wounds: from(1, 2) },
    weapons: [{ name: 'Blade' }],
    rare: { name: 'Maul', damage: 2, count: 1 },
    rolls: ['hit', 'wound', 'save'],
    aside: { initiative: 9 },
    fight: fc.record({ rounds: from(1, 2) }),
  },
  vanguard: {
    ...single,
    stats: {
      speed: from(4, 6),
      melee: from(3, 6),
      armour: from(3, 6),
      nerve: from(3, 6),
      wounds: from(1, 3),
      'melee-dice': from(1, 3),
    },
    weapons: [],
  },
  'hex-charge': {
    ...single,
    stats: { hp: from(4, 9), ac: from(3, 8), thac0: from(15, 20), weight: from(150, 250) },
    weapons: [{ name: 'Sword', damage: '1d6' }],
  },
};

function scenarios(game, onTable) {
  const { stats, weapons, rare, rolls, fight, state, most = 4, gap = 5 } = GAMES[game];
  const unit = (name, y) =>
    fc
      .record({ models: from(Math.min(2, most), most), stats: fc.record(stats), armed: fc.boolean(), x: from(10, 11) })
      .map(({ armed, x, ...rest }) => ({
        ...rest,
        name,
        side: name,
        state,
        traits: ['Own'],
        weapons: armed && rare ? [rare, ...weapons] : weapons,
        ...(onTable && {
          base: '1in',
          facing: 90,
          at: Array.from({ length: rest.models }, (_, model) => [x + model, y]),
        }),
      }));
  const effects = fc
    .tuple(someOf(...rolls), someOf({ dice: 1 }, { ignore: 1 }, { automatic: 1 }, { reroll: 1 }))
    .map(([roll, change]) => ({ roll, ...change }));
  return fc.record({
    game: fc.constant(game),
    traits: fc.tuple(fc.record({ name: fc.constant('Own'), effects })),
    units: fc.tuple(unit('Red', 10), unit('Blue', 10 + gap)),
    fight: fight.map((keys) => ({ attacker: 'Red', defender: 'Blue', ...keys })),
  });
}

const withMember = (scenario, index, member) => ({
  ...scenario,
  units: scenario.units.with(index, { ...scenario.units[index], members: [{ name: 'Chief', ...member }] }),
});

function expectSameOdds(a, b, options = {}) {
  const [before, after] = [odds(a, options), odds(b, options)];
  expectChances(after.outcomes, before.outcomes);
  for (const name of Object.keys(before.measures)) expectChances(after.measures[name], before.measures[name]);
}

describe('a member', () => {
  const settings = [
    ...Object.keys(GAMES).map((game) => [game, false] as const),
    ...['firefight', 'warpath', 'warstrike', 'vanguard'].map((game) => [game, true] as const),
  ];

  test.each(settings)(
    'that is only named, or repeats its unit, changes no odds: %s, on a table %s',
    (game, onTable) => {
      const property = fc.property(scenarios(game, onTable), from(0, 1), fc.boolean(), (scenario, index, repeats) => {
        const { stats, traits, base, models } = scenario.units[index] as Record<string, any>;
        const member = repeats ? { stats, traits, base, count: Math.min(2, models) } : {};
        expectSameOdds(scenario, withMember(scenario, index, member), onTable ? { sample: 20 } : {});
      });
      fc.assert(property, { seed: 16, numRuns: 10 });
    },
  );

  test.each(['firefight', 'warpath', 'warstrike', 'custom'])(
    'that differs in a stat which is not read rolls with the rest: %s',
    (game) => {
      const property = fc.property(scenarios(game, false), (scenario) =>
        expectSameOdds(scenario, withMember(scenario, 0, { stats: GAMES[game].aside })),
      );
      fc.assert(property, { seed: 16, numRuns: 10 });
    },
  );
});
