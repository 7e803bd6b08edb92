import fc from 'fast-check';
import { expect, test } from 'vitest';
import { odds } from '../../src/index.ts';
import { expectChances, mean, rolled, unitIn } from '../support.ts';
import { damageOf, fight } from './support.ts';

const GAME = 'hit-wound-save';
const FACES = [1, 2, 3, 4, 5, 6];

/** The same rules as a plain programme, which follows each die through a table of chances. */
function byHand({ weapon, traits, models, facts }) {
  const then = (held, next) => {
    const after = new Map();
    for (const [state, p] of held) for (const [to, q] of next(state)) after.set(to, (after.get(to) ?? 0) + p * q);
    return after;
  };
  const times = (count, held, next) => (count === 0 ? held : times(count - 1, then(held, next), next));
  const has = (name) => traits.includes(name);
  const die = (need, modifier, critical, rerolls) => {
    const result = (face) =>
      face === 1 ? 0 : face >= critical ? 2 : Number(face + Math.max(-1, Math.min(1, modifier)) >= need);
    const isAgain = (face) => (rerolls === 'ones' ? face === 1 : rerolls === 'failures' && result(face) === 0);
    return FACES.flatMap((face) =>
      isAgain(face) ? FACES.map((again) => [result(again), 1 / 36]) : [[result(face), 1 / 6]],
    );
  };
  const { strength } = weapon;
  const need = strength >= 8 ? 2 : strength > 4 ? 3 : strength === 4 ? 4 : strength > 2 ? 5 : 6;
  // Plain wounds count 1, and devastating ones 100.
  const wound = (sum) =>
    die(
      need,
      facts['wound-modifier'],
      has('Anti-Beast (4+)') ? 4 : 6,
      has('Twin-linked') ? 'failures' : facts['reroll-wounds'],
    ).map(([result, p]) => [sum + (result === 2 && has('Devastating Wounds') ? 100 : Math.sign(result)), p]);
  const attack = (sum) =>
    (has('Torrent') ? [[1, 1]] : die(weapon.skill, facts['hit-modifier'], 6, facts['reroll-hits'])).flatMap(
      ([result, p]) => {
        const lethal = Number(result === 2 && has('Lethal Hits'));
        const hits = Math.sign(result) - lethal + (result === 2 && has('Sustained Hits (2)') ? 2 : 0);
        return [...times(hits, new Map([[sum + lethal, p]]), wound)];
      },
    );
  const falling = models.flatMap((model) =>
    Array.from({ length: model.wounds }, (_, lost) => ({ ...model, left: model.wounds - lost })),
  );
  const land = (saving) => (hurt) => {
    if (hurt >= falling.length) return [[hurt, 1]];
    const { save, invulnerable = 7, 'feel-no-pain': pain = 7, left } = falling[hurt];
    const cover = Number(facts.cover && !(save <= 3 && weapon.ap === 0));
    const saved = saving ? Math.max(0, 7 - Math.max(2, Math.min(invulnerable, save + weapon.ap - cover))) / 6 : 0;
    const point = (lost) => [
      [lost, (7 - pain) / 6],
      [lost + 1, (pain - 1) / 6],
    ];
    const lost = [1, 2, 3].flatMap((damage) => [...times(damage, new Map([[0, (1 - saved) / 3]]), point)]);
    return [[hurt, saved], ...lost.map(([points, p]) => [hurt + Math.min(left, points), p])];
  };
  const landAll = (sum) => times(Math.floor(sum / 100), times(sum % 100, new Map([[0, 1]]), land(true)), land(false));
  return Object.fromEntries(
    [...then(times(weapon.attacks, new Map([[0, 1]]), attack), landAll)].filter(([, p]) => p > 1e-12),
  );
}

test('any mix of traits, modifiers and re-rolls against a led unit has the odds of following each die', () => {
  const within = (min, max) => fc.integer({ min, max });
  const maybe = (min, max) => fc.option(within(min, max), { nil: undefined });
  const model = fc.record({
    save: within(2, 7),
    invulnerable: maybe(3, 6),
    'feel-no-pain': maybe(4, 6),
    wounds: within(1, 3),
  });
  const rerolls = fc.constantFrom('none', 'ones', 'failures');
  const question = fc.record({
    weapon: fc.record({ attacks: within(1, 4), skill: within(2, 6), strength: within(1, 9), ap: within(0, 3) }),
    traits: fc.subarray([
      'Torrent',
      'Lethal Hits',
      'Sustained Hits (2)',
      'Twin-linked',
      'Devastating Wounds',
      'Anti-Beast (4+)',
    ]),
    trooper: model,
    leader: model,
    facts: fc.record({
      'hit-modifier': within(-2, 2),
      'wound-modifier': within(-2, 2),
      'reroll-hits': rerolls,
      'reroll-wounds': rerolls,
      cover: fc.boolean(),
    }),
  });
  const isSame = ({ weapon, traits, trooper, leader, facts }) => {
    const own = Object.fromEntries(Object.entries(leader).filter(([, value]) => value !== undefined));
    const red = { weapons: [{ ...weapon, damage: 'd3', traits }] };
    const members = [{ name: 'Leader', stats: { ...own, toughness: 9 } }];
    const blue = { models: 3, stats: { ...trooper, toughness: 4 }, members, traits: ['Beast'] };
    expectChances(
      damageOf(GAME, red, blue, { ...facts }),
      byHand({ weapon, traits, facts, models: [trooper, trooper, { ...trooper, ...own }] }),
    );
  };
  fc.assert(fc.property(question, isSame), { seed: 7, numRuns: 40 });
});

const WALL = { stats: { toughness: 1, save: 7, wounds: 1000 } };
const gun = (keys) => ({ attacks: 1, skill: 2, strength: 9, ...keys, traits: ['Torrent', ...(keys.traits ?? [])] });
/** The mean damage, if every wound roll had passed. */
const done = (keys, blue = WALL, facts = {}) => mean(damageOf(GAME, { weapons: [gun(keys)] }, blue, facts)) / (5 / 6);

test.for([
  ['Blast adds an attack for every five models', { traits: ['Blast'] }, { ...WALL, models: 14 }, {}, 3],
  [
    'Rapid Fire adds attacks at half range, and may be dice',
    { traits: ['Rapid Fire (D3)'] },
    WALL,
    { 'half-range': true },
    3,
  ],
  ['Rapid Fire adds none beyond it', { traits: ['Rapid Fire (2)'] }, WALL, {}, 1],
  [
    'Melta comes before Damage Reduction',
    { traits: ['Melta (2)'] },
    { ...WALL, traits: ['Damage Reduction (1)'] },
    { 'half-range': true },
    2,
  ],
  ['Damage Reduction leaves 1', { damage: 2 }, { ...WALL, traits: ['Damage Reduction (3)'] }, {}, 1],
  ['AP may be written with either sign', { ap: -2 }, { stats: { ...WALL.stats, save: 2 } }, {}, 1 / 2],
  ['Ignores Cover does', { traits: ['Ignores Cover'] }, { stats: { ...WALL.stats, save: 4 } }, { cover: true }, 1 / 2],
])('%s', ([, keys, blue, facts, wanted]) => {
  expect(done(keys, blue, facts)).toBeCloseTo(wanted, 9);
});

test('Anti-KIND knows any kind, which then counts as applied', () => {
  const red = { weapons: [gun({ strength: 1, traits: ['anti kraken (3+)'] })] };
  const against = (kind) => odds(fight(GAME, red, { stats: { ...WALL.stats, toughness: 9 }, traits: [kind] }));
  expect([mean(against('Kraken').measures['defender-damage']), against('Kraken')['not-applied']]).toEqual([
    expect.closeTo(4 / 6, 12),
    [],
  ]);
  expect(mean(against('Vehicle').measures['defender-damage'])).toBeCloseTo(1 / 6, 12);
});

test('weapons are used in the order listed, by all who carry each at once', () => {
  const weapons = [gun({ name: 'Pistols' }), gun({ name: 'Cannon', damage: 3, count: 1 }), gun({ name: 'Knives' })];
  const blue = { models: 9, stats: { ...WALL.stats, wounds: 3 } };
  const game = rolled(fight(GAME, { models: 2, weapons }, blue), [[6, 6], [1, 1], [6], [1], [6, 6], [1, 1]]);
  expect(unitIn(game, 'Blue')).toMatchObject({ lost: [9], state: { damage: 2 } });
});

test('a stat that is needed is asked for, and one that is not may be left out', () => {
  const asked = (keys, stats) => () =>
    odds(fight(GAME, { weapons: [{ name: 'Gun', attacks: 1, strength: 4, ...keys }] }, { stats }));
  expect(asked({}, WALL.stats)).toThrow('Gun needs a "skill"');
  expect(asked({ skill: 3 }, { toughness: 4, save: 4 })).toThrow('Blue needs a "wounds" stat');
});
