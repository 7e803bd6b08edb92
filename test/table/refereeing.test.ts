import { expect, test } from 'vitest';
import { games, openGame, saveGame, startGame } from '../../src/index.ts';
import { readForTable, rollAt, TableGame } from '../../src/table/index.ts';
import { TABLES } from './tables.ts';

const REAL_DICE = { bots: {}, strength: 1, rollByHand: true, asks: {} };
const rulings = (tableGame) => tableGame.game.log.filter(({ kind }) => kind === 'referee').map(({ text }) => text);

/** A table at its first roll, with the computer making every choice before it. */
function atFirstRoll(game) {
  const tableGame = new TableGame(startGame({ ...TABLES[game], mission: { turns: 4 } }), {
    ...REAL_DICE,
    bots: { red: 'greedy', blue: 'greedy' },
  });
  while (tableGame.report().prompt.kind === 'bot') tableGame.proceed();
  tableGame.seat(REAL_DICE);
  return tableGame;
}

const all = ({ game: { waiting } }, face) => Array(waiting.dice).fill(face);

test.each(Object.keys(TABLES))('%s: dice that are undone, and retyped after a reload, are a correction', (game) => {
  const tableGame = atFirstRoll(game);
  tableGame.roll(all(tableGame, 1));
  tableGame.undo();
  const reloaded = new TableGame(openGame(saveGame(tableGame.game)).game, REAL_DICE);
  reloaded.roll(all(reloaded, 2));
  expect(rulings(reloaded)).toEqual([expect.stringMatching(/corrects .* from 1[ 1]* to 2/)]);
});

test('a correction is undone by itself, even where the game had gone on to the bot', () => {
  const tableGame = atFirstRoll('hex-charge');
  const index = tableGame.game.tape.length;
  const asked = tableGame.report().prompt;
  tableGame.roll(all(tableGame, 1));
  tableGame.seat({ ...REAL_DICE, bots: { red: 'greedy', blue: 'greedy' } });
  while (tableGame.report().prompt.kind === 'roll')
    tableGame.roll(all(tableGame, tableGame.game.tape.length % 2 ? 2 : 3));
  const before = saveGame(tableGame.game);
  expect(rollAt(tableGame.game, index)).toEqual(asked);
  tableGame.intervene({ do: 'correct', index, thrown: Array(asked.dice).fill(6) });
  expect(rulings(tableGame)).toHaveLength(1);
  tableGame.undo();
  expect(saveGame(tableGame.game)).toBe(before);
});

test('a change by fiat shows on the table, and can be undone before anyone has moved', () => {
  const tableGame = new TableGame(startGame(TABLES['hex-charge']), { ...REAL_DICE, rollByHand: false });
  const hp = () => tableGame.report().scene.units[1].markers[0].count;
  tableGame.intervene({ do: 'amend', unit: 'Guards', state: { hp: 3 }, reason: 'an old wound' });
  expect([hp(), tableGame.report().canUndo]).toEqual([3, true]);
  tableGame.undo();
  expect(hp()).toBe(20);
});

test('a ruling needs no reason', () => {
  const tableGame = atFirstRoll('firefight');
  tableGame.intervene({ do: 'rule', modify: -1, reason: ' ' });
  expect(tableGame.report().prompt.text).toContain('Ruling: −1');
});

test('a game that arrives in the middle of a roll is known to want real dice', () => {
  const wants = (game) => readForTable(saveGame(game), 'game.json', games).waitsForDice;
  expect([wants(atFirstRoll('firefight').game), wants(startGame(TABLES.vanguard))]).toEqual([true, false]);
});
