import { describe, expect, test } from 'vitest';
import { odds } from '../../src/index.ts';
import { duel } from '../games/custom/support.ts';
import { blue, question, red } from '../games/warpath/support.ts';
import * as warstrike from '../games/warstrike/scenes.ts';
import { mean } from '../support.ts';

const own = (effects) => [{ name: 'Own', effects }];
const HAS = { traits: ['Own'] };
const named = (scenario, options = {}) =>
  odds(scenario, options)['not-applied'].map(({ unit, trait }) => `${trait} (${unit})`);

const inCustom = (rolls, effects, ours = {}, theirs: object = HAS) =>
  duel({ rolls }, { stats: { hit: 1 }, ...ours }, theirs, { 'strike-back': false }, own(effects));

describe('a trait with no roll to bend', () => {
  test('CG-ROLL-2: gives a save of its own to a model that has none', () => {
    const answer = odds(inCustom(['hit', { roll: 'save', succeeds: 4 }], { roll: 'save', succeeds: [5, 6] }));
    expect([mean(answer.measures['defender-damage']), answer['not-applied']]).toEqual([expect.closeTo(2 / 3), []]);
  });

  const fighter = (name, more = {}) => ({
    name,
    side: name,
    stats: { hp: 9, ac: 5, thac0: 18, weight: 200 },
    weapons: [{ damage: '1d8' }],
    ...more,
  });
  test.each([
    ['a save that the model lacks', inCustom(['hit', 'save'], { roll: 'save', modify: 1 }), 'Blue'],
    ['a roll that the game lacks', inCustom(['hit'], { roll: 'ward', succeeds: 6 }), 'Blue'],
    ['morale that the game lacks', inCustom(['hit'], { roll: 'morale', modify: 1 }), 'Blue'],
    [
      "the enemy's missing save",
      inCustom(['hit', 'save'], { roll: 'save', whose: 'enemy', modify: -1 }, HAS, {}),
      'Red',
    ],
    ['damage that is not rolled', inCustom(['hit'], { roll: 'damage', reroll: 1 }, HAS, {}), 'Red'],
    ['a total, which has no successes', inCustom(['hit'], { roll: 'damage', reroll: 'failures' }, HAS, {}), 'Red'],
    [
      "a team's Assault",
      question([red(HAS), blue()], {}, { game: 'warpath', traits: own({ roll: 'hit', reroll: 'failures' }) }),
      'Red',
    ],
    [
      'a save that is impossible',
      {
        game: 'warstrike',
        traits: own({ roll: 'save', reroll: 'failures' }),
        units: [warstrike.red(1), warstrike.blue(1, { armour: 0 }, HAS)],
        fight: { attacker: 'Red', defender: 'Blue', rounds: 1 },
      },
      'Blue',
    ],
    [
      "a player's character's morale",
      {
        game: 'hex-charge',
        traits: own({ roll: 'morale', modify: 1 }),
        units: [fighter('Red'), fighter('Blue', HAS)],
        fight: { attacker: 'Red', defender: 'Blue' },
      },
      'Blue',
    ],
  ])('is named as not applied, exact or sampled: %s', (_, scenario, unit) => {
    expect([named(scenario), named(scenario, { sample: 50 })]).toEqual([[`Own (${unit})`], [`Own (${unit})`]]);
  });

  test('is not named where it bends another of its rolls, or waits for other circumstances', () => {
    const saving = { ...HAS, stats: { save: 4 } };
    expect(named(inCustom(['hit', 'save'], { roll: ['save', 'ward'], modify: 1 }, {}, saving))).toEqual([]);
    expect(named(inCustom(['hit', 'save'], { roll: 'save', when: 'rear', modify: 1 }))).toEqual([]);
  });
});
