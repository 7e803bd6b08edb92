import { describe, expect, test } from 'vitest';
import { startGame } from '../../src/index.ts';
import { TableGame } from '../../src/table/index.ts';
import { TABLES } from './tables.ts';

function sit(game, state = {}, guardsAt = 16) {
  const {
    units: [raiders, guards],
    table,
  } = TABLES[game];
  const units = [
    { ...raiders, state },
    { ...guards, at: guards.at.map(([x]) => [x, guardsAt]) },
  ];
  const scenario = { ...TABLES[game], table: { ...table, size: [60, 60] }, units, turn: { side: 'red' } };
  return new TableGame(startGame(scenario, { seed: 1 }), { bots: {}, strength: 1, rollByHand: false, asks: {} });
}
const pathsOf = (table, path) => table.report().scene.units[0].figures.map(({ at }) => path(at));
const across = (table, inches) =>
  table.judge({ unit: 'Raiders', paths: pathsOf(table, ([x, y]) => [[x + inches, y]]) });
const onto = (table) => table.judge({ unit: 'Raiders', paths: pathsOf(table, () => []), onto: 'Guards' });
const labels = ({ options }) => options.map(({ label }) => label);
function afterMoving(game) {
  const table = sit(game);
  table.answer(across(table, 2).options[0].answer);
  return table;
}

describe('a refusal is of the move that was tried', () => {
  test('a drag of a Run’s length is told why the model cannot Run', () => {
    expect(across(sit('vanguard', { fatigued: true }), 8).objection.reason).toMatch(/^Run is a long action.*fatigue$/);
    expect(across(afterMoving('vanguard'), 8).objection.reason).toMatch(/^Run is a long action.*already acted$/);
    expect(across(sit('firefight', { suppression: 6 }), 8).objection.reason).toMatch(/^a Double Move is a long action/);
  });

  test('one that no move could cover is held against the longest that is open', () => {
    expect(across(sit('vanguard'), 30).objection.reason).toMatch(/its Run is 10 inches$/);
    expect(across(sit('vanguard', { fatigued: true }), 30).objection.reason).toMatch(/its Walk is 5 inches$/);
  });

  test('a short one into terrain is told of the terrain, and not of a move that is shut', () => {
    expect(across(sit('vanguard', { fatigued: true }), -5).objection.reason).toContain('Boulder');
  });

  test('a unit that is dropped on an enemy is told why it cannot charge, and not why it cannot shoot', () => {
    expect(onto(afterMoving('firefight')).objection.reason).toMatch(/a Move cannot follow a Move$/);
    expect(onto(sit('vanguard', { fatigued: true })).objection.reason).toMatch(/^Charge is a long action/);
    expect(onto(sit('firefight', {}, 40)).objection.rule).toBe('WP-CHG-1');
  });
});

test('VG-RND-4: a model with no action left is offered a Walk by taking fatigue', () => {
  const [walked, ran] = [afterMoving('vanguard'), sit('vanguard')];
  ran.answer(across(ran, 8).options[0].answer);
  for (const table of [walked, ran]) {
    expect(labels(across(table, 3))).toEqual(['Walk (fatigue)']);
    expect(table.leeway('Raiders').paces.map(({ label }) => label)).toEqual(['Walk (fatigue)']);
    expect(labels({ options: table.actions('Raiders') })).toContain('Raiders: Walk (fatigue) towards Guards');
  }
});

test('a move that cannot reach its enemy is not called a charge', () => {
  expect(labels(onto(sit('warstrike', {}, 40)))[0]).toBe('At The Double towards Guards');
});
