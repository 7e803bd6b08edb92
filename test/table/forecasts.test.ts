import { describe, expect, test } from 'vitest';
import { fightOf } from '../../src/engine/scenario/scenario-fields.ts';
import { titleOf } from '../../src/engine/wording.ts';
import { odds, play, startGame } from '../../src/index.ts';
import { actionForecast, chargeForecasts } from '../../src/table/index.ts';
import { TABLES } from './tables.ts';

const FRONT = 16 - 25 / 25.4;
const standing = (scenario) => ({ unit: 'Raiders', paths: scenario.units[0].at.map(() => []) });
const upTo = (scenario, y) => ({ unit: 'Raiders', paths: scenario.units[0].at.map(([x]) => [[x, y]]) });
const badge = (scenario, drag) => chargeForecasts(startGame(scenario, { seed: 1 }), drag)[0]?.[1].prospects;
const hopes = (prospects) => prospects.map(({ hope }) => hope.toFixed(9));

describe.each([
  ['firefight', upTo(TABLES.firefight, FRONT)],
  ['warpath', upTo(TABLES.warpath, 16 - 40 / 25.4)],
  ['vanguard', upTo(TABLES.vanguard, FRONT)],
  ['hex-charge', { unit: 'Raiders', paths: [[1, 2, 3, 4, 5].map((q) => [q, 0])] }],
])('%s: a unit held in contact is charging, and not engaged already', (game, drag) => {
  const outright = () => hopes(badge(TABLES[game], { ...drag, paths: drag.paths.map(() => []) }));

  test('on its own turn', () => expect(hopes(badge(TABLES[game], drag))).toEqual(outright()));

  test("on the enemy's", () =>
    expect(hopes(badge({ ...TABLES[game], turn: { side: 'blue' } }, drag))).toEqual(outright()));
});

test.each(['firefight', 'warpath'])('%s: a charge has one figure, and replies named, as the question has', (game) => {
  const [raiders, guards] = TABLES[game].units;
  const rifles = [...guards.weapons, { name: 'Rifles', range: 18, dice: 2 }];
  const slow = { ...guards, stats: { ...guards.stats, speed: 1 }, weapons: rifles, state: { overwatch: true } };
  const scenario = { ...TABLES[game], units: [raiders, slow] };
  const asked = odds({ ...scenario, fight: { attacker: 'Raiders', defender: 'Guards', reaction: 'best' } });
  for (const drag of [standing(scenario), upTo(scenario, game === 'warpath' ? 16 - 40 / 25.4 : FRONT)]) {
    const [[, { prospects, best }]] = chargeForecasts(startGame(scenario, { seed: 1 }), drag);
    expect(prospects.map(({ label }) => label)).toEqual(['None', 'Rally', 'Evade', 'Blaze away', 'Fire']);
    expect(best.label).toBe(titleOf(asked.reaction));
    expect(best.hope).toBeCloseTo(asked.outcomes['attacker-wins'], 9);
  }
});

test('a unit held in contact with an enemy that it could never reach has no odds', () => {
  const [raiders, guards] = TABLES.vanguard.units;
  const far = { ...TABLES.vanguard, units: [{ ...raiders, at: [[12, 1]] }, guards] };
  expect(badge(far, upTo(far, FRONT))).toBeUndefined();
});

describe('WarStrike: a combat waits for the Close Combat Phase', () => {
  const [raiders, guards] = TABLES.warstrike.units;
  const tableOf = (changes, size = [24, 36]) => ({
    game: 'warstrike',
    table: { size },
    units: [
      { ...raiders, at: raiders.at.map(([x]) => [x, 2]) },
      { ...guards, ...changes },
    ],
  });
  const replies = (scenario, way: object = { target: 'Guards' }) => {
    const { ruleset, world } = startGame(scenario, { seed: 1 }).setting;
    const fight = fightOf(ruleset, world, { unit: 'Raiders', do: 'at-the-double', ...way });
    return ruleset.question.contest(world, fight, []).options.map(({ name }) => name);
  };
  const CHARGE = { attacker: 'Raiders', defender: 'Guards', action: 'at-the-double' };

  test('WS-ACT-1: a target that is not caught, and has yet to act, can get away', () => {
    const [, away] = badge(tableOf(), standing(tableOf()));
    expect(away).toMatchObject({
      label: 'Get away',
      trials: undefined,
      hope: 0,
      outcomes: [{ label: 'No combat follows', chance: 1 }],
    });
    const { log, outcome } = play({ ...tableOf(), fight: { ...CHARGE, reaction: 'get-away' } }, { seed: 1 });
    expect(outcome).toBe('no-combat');
    expect(log.map(({ text }) => text)).toContain('Guards: At The Double, moving up to 10 inches');
  });

  test('WS-ACT-1: one with its back to the edge gets away along it', () => {
    expect(replies(tableOf({}, [36, 17]))).toEqual(['none', 'get-away']);
  });

  test('WS-ACT-2: one that has acted, is too slow or is caught must stand', () => {
    expect(replies(tableOf({ state: { activated: true } }))).toEqual(['none']);
    expect(replies(tableOf({ stats: { ...guards.stats, move: 1 } }))).toEqual(['none']);
    expect(replies(TABLES.warstrike, upTo(TABLES.warstrike, FRONT))).toEqual(['none']);
  });

  test('WS-ACT-3: one with guns may Open Fire first', () => {
    const armed = tableOf({
      stats: { ...guards.stats, 'ballistic-skill': 9 },
      weapons: [{ name: 'Cannon', range: 12, min: 1, shots: 20, penetration: 9, firepower: 6 }],
    });
    expect(replies(armed)).toContain('open-fire');
    expect(odds({ ...armed, fight: { ...CHARGE, reaction: 'best' } }, { sample: 20 })).toMatchObject({
      reaction: 'open-fire',
      outcomes: { 'defender-wins': 1 },
    });
  });

  test('WS-CC-1: a unit held short of contact fights from there, and has no second move', () => {
    const short = { ...tableOf(), units: [raiders, guards] };
    const drag = upTo(short, 12);
    expect(replies(short, drag)).toEqual(['none', 'get-away']);
    const planned = actionForecast(startGame(short, { seed: 1 }), { ...drag, do: 'advance' });
    expect(planned.prospects).toEqual(badge(short, drag));
  });

  test('WS-ACT-1: the paths of a question are checked', () => {
    const fight = { ...CHARGE, paths: upTo(tableOf(), 14).paths };
    expect(() => odds({ ...tableOf(), fight })).toThrow('its At The Double is 10 inches');
    expect(() => odds({ ...tableOf(), fight: { ...fight, action: 'none' } })).toThrow('"paths" are for');
  });

  test('WS-CC-1: a combat that lapses has a line in the log, and one that is fought has none', () => {
    const logAfter = (reply) => {
      const actions = [
        { unit: 'Raiders', do: 'at-the-double', target: 'Guards' },
        { unit: 'Guards', ...reply },
      ];
      return play({ ...tableOf(), mission: { turns: 1 }, actions }, { seed: 1 }).log.map(({ text }) => text);
    };
    const line = 'The combat that Raiders started is not fought: they have no model within 6 inches of an enemy';
    expect(logAfter({ do: 'at-the-double', towards: [13.5, 30] })).toContain(line);
    expect(logAfter({ do: 'hold' })).not.toContain(line);
  });
});
