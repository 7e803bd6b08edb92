import { describe, expect, test } from 'vitest';
import { gameNamed, parseScenario } from '../../src/index.ts';
import { checkSetUp } from '../../src/table/faults.ts';
import { layoutOf } from '../../src/table/index.ts';
import { howToWin } from '../../src/table/winning.ts';
import { TABLES } from './tables.ts';

const draftOf = (game) => parseScenario(JSON.stringify(TABLES[game]));
function faultsWith(game, changes, rest = {}) {
  const draft = draftOf(game);
  const units = draft.units.with(1, { ...draft.units[1], ...changes });
  return checkSetUp({ ...draft, units, ...rest }, gameNamed(game)).faults;
}

describe.each(Object.keys(TABLES))('%s: a fault in a set-up names its unit, and no key path', (game) => {
  const [raiders, guards] = draftOf(game).units;
  const inTheRock = guards.at.with(0, game === 'hex-charge' ? [0, 2] : [7, 8]);

  test.each([
    ['on another model', { at: raiders.at }],
    ['in a rock', { at: inTheRock }],
    ['with a stat out of range', { stats: { ...guards.stats, [Object.keys(guards.stats)[0]]: -5000 } }],
  ])('%s', (_, changes) => {
    const [{ text, thing }] = faultsWith(game, changes);
    expect(thing).toMatchObject({ kind: 'unit', index: 1 });
    expect(text).toContain('Guards');
    expect(text).not.toMatch(/units|\[\d|\w\.\w/);
  });

  test('and a sound one has none', () => expect(faultsWith(game, {})).toEqual([]));
});

test('a fault is named by the labels of its form', () => {
  const { units, mission } = draftOf('firefight');
  const weapons = [{ ...units[1].weapons[0], dice: -1 }];
  expect(faultsWith('firefight', { weapons })[0].text).toMatch(/^Guards, Weapons, Blades, Dice: /);
  expect(faultsWith('firefight', { name: '' })[0].text).toMatch(/^Unit 2, Name: /);
  const astray = { ...mission, objectives: [{ name: 'Well', at: [90, 9], points: 1 }] };
  expect(faultsWith('firefight', {}, { mission: astray })).toEqual([
    { text: 'Well: this is off the 24 by 24 inch table', thing: { kind: 'objective', index: 0 } },
  ]);
});

test('a table with one side says that it needs another', () => {
  expect(faultsWith('firefight', { side: 'red' })).toEqual([{ text: 'place a unit for the other side too' }]);
});

test('how to win follows the mission', () => {
  const draft = draftOf('firefight');
  const told = (mission, holders) =>
    howToWin(layoutOf(gameNamed('firefight'), { ...draft, mission }), mission, holders);
  expect(told(undefined)).toEqual(['Destroy every enemy unit by the end of turn 6, or it is a draw.']);
  const objectives = [...draft.mission.objectives, { terrain: 'Boulder', points: 2, for: 'red' }];
  const scoring = { objectives: 'each-turn', 'from-turn': 2, 'per-unit-destroyed': 3 };
  expect(told({ turns: 4, objectives, scoring }, ['blue'])).toEqual([
    'Have the most points after turn 4, or be the last side on the table.',
    'Each enemy unit destroyed is 3 points.',
    'An objective scores as each turn ends, from turn 2, for the side with most models at it.',
    'Well: 1 point, by models within 3″. Held by blue.',
    'Boulder: 2 points for red alone, by models inside it.',
  ]);
});

test('terrain that crosses itself is a fault before any unit is placed', () => {
  const outline = [
    [0, 0],
    [4, 4],
    [4, 0],
    [0, 4],
  ];
  const table = { size: [24, 24], terrain: [{ name: 'Knot', kind: 'obstacle', height: 1, outline }] };
  expect(faultsWith('firefight', {}, { units: [], table })).toEqual([
    { text: 'place a unit for each of two sides' },
    { text: expect.stringMatching(/^Knot.*cross itself/), thing: { kind: 'piece', index: 0 } },
  ]);
});
