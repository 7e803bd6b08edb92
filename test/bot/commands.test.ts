import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openGame } from '../../src/index.ts';
import { affray, folderWith } from '../support.ts';
import { field, FISTS, RIFLES, squad } from './scenes.ts';

const armed = { weapons: [FISTS, RIFLES] };
const SMALL = field(
  [
    squad('Reavers', 'red', [10, 10], { ...armed, stats: { resilience: 4 } }),
    squad('Wardens', 'blue', [10, 30], armed),
  ],
  {
    turns: 2,
    objectives: [{ name: 'Cache', at: [11, 20] }],
  },
);

function run(args, input = '', cwd = folderWith({ 'small.json': SMALL })) {
  return { ...affray(args, { cwd, input, env: { ...process.env, XDG_CACHE_HOME: cwd } }), cwd };
}

describe('selfplay', () => {
  const match = ['selfplay', 'small.json', '--players', 'bot,random', '--games', '6', '--seed', '3', '--json'];

  test('its wins are those of the games that it keeps, with sides swapped, on any number of workers', () => {
    const { json, cwd } = run([...match, '--workers', '2', '--keep', 'games']);
    const files = readdirSync(join(cwd, 'games')).toSorted();
    const outcomes = files.map((file) => openGame(readFileSync(join(cwd, 'games', file))).game.outcome);
    const wins = (sides) => outcomes.filter((outcome, game) => outcome === `${sides[game % 2]}-wins`).length;
    expect(files).toHaveLength(6);
    expect(json).toMatchObject({ wins: [wins(['red', 'blue']), wins(['blue', 'red'])], unfinished: 0 });
    expect(json.intervals[0][0]).toBeLessThan(json.wins[0] / 6);
    expect(run([...match, '--workers', '1']).json).toEqual(json);
  });

  test.for([
    [['selfplay', 'small.json', '--players', 'bot'], 'needs two policies'],
    [['selfplay', 'small.json', '--players', 'bot,gredy'], 'did you mean "greedy"?'],
    [['selfplay', 'example:charge'], 'a whole game needs a table'],
    [['advise', 'example:charge'], 'advice needs units on a table'],
    [['play', 'small.json', '--players', 'green=bot'], 'there is no side called "green"'],
    [['play', 'small.json', '--players', 'bot'], '--players needs 2 players, for red, blue'],
  ])('%j is refused', ([args, message]) => {
    const { status, stderr } = run(args);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });
});

describe('play and advise', () => {
  test('two policies play a whole game by themselves', () => {
    const { json } = run(['play', 'small.json', '--players', 'bot,greedy', '--seed', '1', '--json']);
    expect(json.outcome).toMatch(/wins|draw/);
  });

  test('a person plays against the bot, and a saved game is advised on where it stopped', () => {
    const play = ['play', 'small.json', '--players', 'you,bot', '--seed', '1', '--save', 'game.json'];
    const { stdout, cwd } = run(play, 'advise\nReavers: do no more\nquit\n');
    expect(stdout).toContain('Double Move to (11.5, 22) (Reavers): reaches Cache');
    expect(stdout).toContain('Wardens: activated');
    const { json } = run(['advise', 'game.json', '--top', '2', '--json'], '', cwd);
    expect(json).toMatchObject({ side: 'red', advice: [{ answer: { unit: 'Reavers' } }, {}] });
  });

  test("an undo goes back past the bot's turn, to the player's own choice", () => {
    const { json } = run(
      ['play', 'small.json', '--players', 'blue=bot', '--seed', '1', '--json'],
      'Reavers: do no more\nundo\n',
    );
    expect(json).toMatchObject({ log: [], waiting: { side: 'red' } });
  });
});
