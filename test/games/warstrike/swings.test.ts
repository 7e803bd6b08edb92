import { expect, test } from 'vitest';
import { explain, extendGame, odds, oddsFromHere, warstrike } from '../../../src/index.ts';
import { expectChances, failureOf, mean } from '../../support.ts';
import { BLADE, blue, lostOf, markersOf, played, red, round, row, swung, told, unit } from './scenes.ts';

const kills = (ours, theirs, weapons = [BLADE], more = {}) =>
  swung([red(1, ours, { weapons }), blue(1, theirs)], more)['defender-losses'][1] ?? 0;

test('WS-TEST-1: a die needs 4, plus the opposing stat, less its own', () => {
  const hits = [1, 2, 3, 4, 5, 6, 7].map((skill) => kills({ 'weapon-skill': skill }, {}) * 4 * 6);
  expect(hits.map((faces) => Number(faces.toFixed(9)))).toEqual([1, 2, 3, 4, 5, 6, 6]);
});

test("WS-TEST-1: a user's chart replaces the cells that it gives", () => {
  const options = { chart: [[], [4, 4, 2]] };
  expect(kills({ 'weapon-skill': 2 }, {}, [BLADE], { options })).toBeCloseTo(5 / 6 / 4, 12);
  expect(kills({ 'weapon-skill': 3 }, {}, [BLADE], { options })).toBeCloseTo(3 / 6 / 4, 12);
});

test('WS-HTH-1: only engaged models swing, each with all its Attacks', () => {
  const game = played(round(['swings'], [red(5, { attacks: 3 }), blue(2)]));
  expect(game.waiting.text).toContain('6 dice to hit');
});

test('WS-HTH-1: models that swing alike make one roll, to which a trait adds its die once', () => {
  const traits = [{ name: 'Fury', effects: [{ roll: 'swing', dice: 1 }] }];
  const led = red(2, {}, { traits: ['Fury'], members: [{ name: 'Chief', stats: { toughness: 2 } }] });
  expect(played(round(['swings'], [led, blue(2)], { traits })).waiting.text).toContain('3 dice to hit');
});

test('WS-HTH-1: a model picks which of the enemies that it touches to strike', () => {
  const units = [
    red([[1, 1]]),
    blue([[0, 1]], { 'weapon-skill': 5 }),
    unit('Grey', 'blue', [[2, 1]], { 'weapon-skill': 2 }),
  ];
  expect(played(round(['swings'], units)).waiting.text).toContain('needing 3+');
  expect(played(round(['swings'], units), [], { strike: [{ unit: 'Blue', model: 1 }] }).waiting.text).toContain(
    'needing 6',
  );
});

test('WS-HTH-2: the attacker allocates a 6+6, and the defender any other hit', () => {
  const scenario = round(['swings'], [red(1), blue(3)]);
  expect(lostOf(played(scenario, [[6], [6], [1], [1]]), 'Blue')).toEqual([1]);
  expect(lostOf(played(scenario, [[6], [5], [1], [1]]), 'Blue')).toEqual([2]);
});

test('WS-HTH-2: odds take a 6+6 before a hit that allows no save, as play does', () => {
  const traits = [{ name: 'Keen', effects: [{ roll: 'swing', outright: [5] }] }];
  const units = [red(1, { attacks: 2 }, { traits: ['Keen'] }), blue(1)];
  const markers = swung(units, { traits, options: { 'marker-count': 3 } })['defender-markers'];
  // Two markers need a kill by the second hit. Of 36 throws, 4 are two plain hits, 1 is two 5s, and 4 are one of each.
  const plainFirst = 2 / 6;
  expect(36 * markers[2]).toBeCloseTo(4 * (3 / 16) + 1 / 4 + plainFirst * (3 / 8) + (4 - plainFirst) / 8, 12);
});

test('WS-HTH-3: an impossible swing hits on a 6+6, which the defender allocates', () => {
  expect(kills({ 'weapon-skill': 1 }, { 'weapon-skill': 4 })).toBeCloseTo(1 / 36 / 4, 12);
  const scenario = round(['swings'], [red(1), blue(3, { 'weapon-skill': 9 })]);
  expect(lostOf(played(scenario, [[6], [6], [1], [1]]), 'Blue')).toEqual([2]);
});

test('WS-HTH-4: a 1+1 fails a certain save, and an impossible save is not rolled', () => {
  expect(kills({}, { armour: 9 })).toBeCloseTo(1 / 36 / 4, 12);
  expect(kills({}, { armour: 5 })).toBeCloseTo(1 / 6 / 4, 12);
  expect(kills({}, { armour: 0 })).toBeCloseTo(1 / 4, 12);
});

test('WS-HTH-5: a model dies only if every Toughness die shows the Strength or less, and carries no damage', () => {
  const once = (1 / 4) * (4 / 6) ** 3;
  expect(kills({ strength: 4 }, { toughness: 3 })).toBeCloseTo(once, 12);
  expect(kills({ strength: 4, attacks: 2 }, { toughness: 3 })).toBeCloseTo(1 - (1 - once) ** 2, 12);
});

test('WS-HTH-6: hits left over are lost, and add nothing to the count', () => {
  const scenario = round(['swings'], [red(1, { attacks: 4 }), blue(1)], { options: { 'marker-count': 3 } });
  const game = played(scenario, [[4, 4, 4, 4], [1], [1]]);
  expect([game.outcome, markersOf(game, 'Blue')]).toEqual(['attacker-wins', 1]);
});

test('WS-HTH-7: a model swings its sharpest weapon, or its bare hands', () => {
  expect(kills({}, {}, [BLADE, { ...BLADE, name: 'Drill', penetration: 5 }])).toBeCloseTo(5 / 6 / 4, 12);
  expect(kills({}, {}, [])).toBeCloseTo(1 / 36 / 4, 12);
});

const allies = [
  red([[0, 0]], { attacks: 4 }),
  blue([[0, 1]]),
  unit('Grey', 'blue', row(2, 3, 1)),
  unit('Far', 'blue', [[20, 1]]),
];

test('WS-CC-5: a hit may be put on any unit of that side in the combat, and on no other', () => {
  const hit = (model) => played(round(['swings'], allies), [[4, 1, 1, 1], [1], [1]], { casualties: [model] });
  expect(lostOf(hit({ unit: 'Grey', model: 1 }), 'Grey')).toEqual([1]);
  expect(failureOf(() => hit({ unit: 'Far', model: 1 })).message).toContain('not on offer');
});

test('WS-CC-6: a marker goes to every unit of the side hit that is involved', () => {
  const game = played(round(['swings'], allies), [[4, 1, 1, 1], [1], [1]]);
  expect(['Red', 'Blue', 'Grey', 'Far'].map((name) => markersOf(game, name))).toEqual([0, 1, 1, 0]);
});

test('WS-CC-7: only the first kill of each round gives a marker', () => {
  const scenario = round(['swings'], [red(1, { attacks: 2 }), blue(6)], {
    fight: { rounds: 3 },
    options: { 'marker-count': 99 },
  });
  const game = played(scenario, [[4, 4], [1], [1], [1], [1]]);
  expect(markersOf(game, 'Blue')).toBe(1);
  for (const thrown of [[1], [4, 1], [1], [1]]) game.roll(thrown);
  expect([lostOf(game, 'Blue').length, markersOf(game, 'Blue')]).toEqual([3, 2]);
});

test('WS-CC-8: a hit counts 1 and a failed save 1 more, and the remainder is carried from round to round', () => {
  const scenario = round(['swings'], [red(1, { attacks: 3 }), blue(1)], { fight: { rounds: 3 } });
  const first = [[4, 4, 4], [1], [6], [1], [6], [6], [1]];
  expect(markersOf(played(scenario, [...first, [4, 1, 1], [6]]), 'Blue')).toBe(0);
  const game = played(scenario, [...first, [4, 1, 1], [1], [6]]);
  expect([markersOf(game, 'Blue'), markersOf(game, 'Red')]).toEqual([1, 0]);
});

test('WS-CC-14: lines are paired off from one end, whatever the sizes of their bases', () => {
  const game = played(round(['swings'], [red(4, {}, { base: '40mm' }), blue(6, {}, { base: '25mm' })]));
  expect(game.waiting.text).toContain('4 dice to hit');
});

test('one round of swings is exact for 100 a side, and needs no stats that it does not use', () => {
  const stats = { 'weapon-skill': 3, armour: 3, toughness: 1, strength: 3, attacks: 2, leadership: 2, nerve: 3 };
  const units = [red(100, {}, { stats }), blue(100, {}, { stats })];
  const answer = odds({ ...round([], units), options: {} });
  expect(answer.method).toBe('exact');
  const binomial = [(7 / 8) ** 200];
  for (let dead = 1; dead <= 100; dead++) binomial.push((binomial.at(-1) * (201 - dead)) / (7 * dead));
  binomial.forEach((chance, dead) => expect(answer.measures['defender-losses'][dead] ?? 0).toBeCloseTo(chance, 10));
  expectChances(answer.measures.rounds, { 1: 1 });
});

test.for([
  [{ roll: 'swing', modify: 1, when: 'charging' }, (4 / 6) * (1 / 4)],
  [{ roll: 'swing', modify: 1, when: 'shooting' }, 1 / 8],
  [{ roll: 'swing', outright: 6 }, (2 / 6) * (1 / 4) + (1 / 6) * (1 / 2)],
  [{ roll: 'save', whose: 'enemy', reroll: 'successes' }, (1 / 4) * (3 / 4)],
  [{ roll: 'toughness', whose: 'enemy', modify: -2 }, (1 / 4) * (5 / 6)],
])("a user's trait bends its roll: %j", ([effect, chance]) => {
  const traits = [{ name: 'Knack', effects: [effect] }];
  expect(kills({}, {}, [{ ...BLADE, traits: ['Knack'] }], { traits })).toBeCloseTo(chance, 12);
});

test("a user's trait shows in the log by name", () => {
  const traits = [{ name: 'Frenzy', effects: [{ roll: 'swing', dice: 1 }] }];
  const game = played(round(['swings'], [red(1, {}, { traits: ['Frenzy'] }), blue(1)], { traits }), [[1, 1]]);
  expect(told(game, 'WS-HTH-1')[0]).toContain('Frenzy: +1 die');
});

test('a round of swings needs no stats for a Leadership test that could change nothing', () => {
  const attacker = { ...red(1), stats: { 'weapon-skill': 3, strength: 3, attacks: 1 } };
  const asked = (state, sequence = ['leadership', 'swings']) => round(sequence, [{ ...attacker, state }, blue(1)]);
  expect(odds(asked({})).outcomes['attacker-wins']).toBeCloseTo(1 / 8, 12);
  for (const state of [{ suppression: 1 }, { 'starting-models': 3 }])
    expect(failureOf(() => odds(asked(state))).message).toContain('needs a "leadership"');
});

test('one round with no guns and no table is exact, even with the swings left out', () => {
  const answer = odds(round(['leadership'], [red(1, {}, { state: { 'starting-models': 5 } }), blue(1)]));
  expect(answer.method).toBe('exact');
  expectChances(answer.outcomes, { 'defender-wins': 1 / 4, 'fighting-on': 3 / 4 });
});

test('an explanation tells a save once, with how often it is made', () => {
  const lines = explain(round(['swings'], [red(4, { attacks: 2 }), blue(5, { armour: 4 })]));
  expect(lines.filter(({ rule }) => rule === 'WS-HTH-4').map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Blue #2, 4 times: 1 die to save, needing 3\+/),
  ]);
});

const mixed = (outright) =>
  round(
    ['swings'],
    [
      red(2, { attacks: 2 }, { traits: ['Keen'] }),
      unit('Brute', 'red', 1, { attacks: 2, strength: 5 }),
      unit('Captain', 'blue', 1, { armour: 5, toughness: 2 }, { traits: ['Hero'] }),
      blue(2),
    ],
    {
      traits: [{ name: 'Keen', effects: [{ roll: 'swing', outright }] }],
      options: { 'marker-count': 3 },
      fight: { attacker: ['Red', 'Brute'], defender: ['Captain', 'Blue'] },
    },
  );

/** A choice that is left to be best keeps odds to a step for each hit. */
const hitByHit = extendGame(warstrike, {
  id: 'hit-by-hit',
  name: 'Hit by hit',
  replace: {
    rollToKill(ref, input, original) {
      const options = () => [{ answer: 0, label: 'Go on' }];
      ref.choose({
        name: 'go-on',
        rule: 'WS-HTH-6',
        side: 'blue',
        prompt: () => '',
        best: true,
        pick: () => 0,
        options,
      });
      return original(ref, input);
    },
  },
});

test.each([5, 6])(
  'WS-HTH-6: exact odds of mixed sides are those of a hit at a time, where a %i passes the save',
  (face) => {
    const slow = odds({ ...mixed([face]), game: hitByHit.id }, { rulesets: [hitByHit] });
    const { outcomes, measures } = odds(mixed([face]));
    expect(slow.method).toBe('exact');
    expectChances(outcomes, slow.outcomes);
    for (const name of ['defender-losses', 'defender-markers']) expectChances(measures[name], slow.measures[name]);
  },
);

test('odds from the middle of a large round of swings are exact, and count the hits that are left', () => {
  const hits = Array.from({ length: 80 }, (_, die) => (die < 60 ? 4 : 1));
  const answer = oddsFromHere(played(round(['swings'], [red(80), blue(80)]), [hits, [1], [1]]));
  expect(answer.method).toBe('exact');
  expect(mean(answer.measures['defender-losses'])).toBeCloseTo(1 + 59 / 4, 9);
});
