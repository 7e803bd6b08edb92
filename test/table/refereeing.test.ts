import { expect, test } from 'vitest';
import { games, openGame, saveGame, startGame } from '../../src/index.ts';
import { readForTable, rollAt, Sitting } from '../../src/table/index.ts';
import { TABLES } from './tables.ts';

const REAL_DICE = { bots: {}, strength: 1, rollByHand: true, asks: {} };
const rulings = (sitting) => sitting.game.log.filter(({ kind }) => kind === 'referee').map(({ text }) => text);

/** A table at its first roll, with the computer making every choice before it. */
function atFirstRoll(game) {
  const sitting = new Sitting(startGame({ ...TABLES[game], mission: { turns: 4 } }), {
    ...REAL_DICE,
    bots: { red: 'greedy', blue: 'greedy' },
  });
  while (sitting.report().prompt.kind === 'bot') sitting.proceed();
  sitting.seat(REAL_DICE);
  return sitting;
}

const all = ({ game: { waiting } }, face) => Array(waiting.dice).fill(face);

test.each(Object.keys(TABLES))('%s: dice that are undone, and retyped after a reload, are a correction', (game) => {
  const sitting = atFirstRoll(game);
  sitting.roll(all(sitting, 1));
  sitting.undo();
  const reloaded = new Sitting(openGame(saveGame(sitting.game)).game, REAL_DICE);
  reloaded.roll(all(reloaded, 2));
  expect(rulings(reloaded)).toEqual([expect.stringMatching(/corrects .* from 1[ 1]* to 2/)]);
});

test('a correction is undone by itself, even where the game had gone on to the bot', () => {
  const sitting = atFirstRoll('hex-charge');
  const index = sitting.game.tape.length;
  const asked = sitting.report().prompt;
  sitting.roll(all(sitting, 1));
  sitting.seat({ ...REAL_DICE, bots: { red: 'greedy', blue: 'greedy' } });
  while (sitting.report().prompt.kind === 'roll') sitting.roll(all(sitting, sitting.game.tape.length % 2 ? 2 : 3));
  const before = saveGame(sitting.game);
  expect(rollAt(sitting.game, index)).toEqual(asked);
  sitting.intervene({ do: 'correct', index, thrown: Array(asked.dice).fill(6) });
  expect(rulings(sitting)).toHaveLength(1);
  sitting.undo();
  expect(saveGame(sitting.game)).toBe(before);
});

test('a change by fiat shows on the table, and can be undone before anyone has moved', () => {
  const sitting = new Sitting(startGame(TABLES['hex-charge']), { ...REAL_DICE, rollByHand: false });
  const hp = () => sitting.report().scene.units[1].markers[0].count;
  sitting.intervene({ do: 'amend', unit: 'Guards', state: { hp: 3 }, reason: 'an old wound' });
  expect([hp(), sitting.report().canUndo]).toEqual([3, true]);
  sitting.undo();
  expect(hp()).toBe(20);
});

test('a ruling needs no reason', () => {
  const sitting = atFirstRoll('firefight');
  sitting.intervene({ do: 'rule', modify: -1, reason: ' ' });
  expect(sitting.report().prompt.text).toContain('Ruling: −1');
});

test('a game that arrives in the middle of a roll is known to want real dice', () => {
  const wants = (game) => readForTable(saveGame(game), 'game.json', games).waitsForDice;
  expect([wants(atFirstRoll('firefight').game), wants(startGame(TABLES.vanguard))]).toEqual([true, false]);
});
