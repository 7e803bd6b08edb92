import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseFiat, parseRuling } from '../../src/cli/typing.ts';
import { inchesOf } from '../../src/engine/wording.ts';
import { affray, folderWith } from '../support.ts';

const TYPED = ['5', '18', '4', '4 4', '9', 'fix 2 8', '2 1', '-2, mud', '9', 'set osric hp=3, an old wound'];
const play = (...flags) => ['play', 'example:set-pikes', '--json', ...flags];

test('a fight is the same piped, from flags, and saved half-way', () => {
  const file = join(folderWith(), 'game.json');
  const piped = affray(play('--real'), { input: TYPED.join('\n') });
  affray(play('--dice', TYPED.slice(0, 6).join(';'), '--save', file));
  const resumed = affray(['play', file, '--json', '--odds', '--save', file, '--dice', TYPED.slice(6).join(';')]);
  expect([piped.status, resumed.json.log]).toEqual([0, piped.json.log]);
  expect(piped.json.log.filter(({ rule }) => rule === 'REFEREE').map(({ text }) => text)).toEqual([
    'The referee corrects the hit roll of Wat from 18 to 8',
    'Ruling on the next roll: −2, mud',
    "By the referee's ruling, Osric now has hp 3: an old wound",
  ]);
  expect(piped.json.waiting).toMatchObject({ unit: 'Maud', name: 'overbear', needs: '4+' });
  // She overbears on 4+, and then a 3 on the d3 slays him.
  expect(resumed.json.odds.outcomes['defender-slain']).toBeCloseTo(0.85 / 3, 9);
  expect(affray(['odds', file, '--json']).json.outcomes).toEqual(resumed.json.odds.outcomes);
});

test('a line that is refused changes nothing, and a pipe then ends with status 2', () => {
  const run = affray(play('--real'), { input: '5 18 9\nfix 4 2\n' });
  expect(run.stderr).toContain('9 is not a face of this die');
  expect(run.stderr).toContain('there is no roll #4');
  expect([run.status, run.json.waiting.unit]).toEqual([2, 'Osric']);
});

test('a game that is under way is not written over by starting again, and says how to go on', () => {
  const cwd = folderWith();
  const first = affray(play('--real'), { cwd, input: '5\nsave gate.json\n18\n' });
  expect(first.stderr).toContain('To go on: affray play gate.json --real --save gate.json');
  const again = affray(play('--real', '--save', 'gate.json'), { cwd, input: '1\n' });
  expect([again.status, again.stderr]).toEqual([2, expect.stringContaining('holds a game that is not over')]);
  const resumed = affray(['play', 'gate.json', '--real', '--save', 'gate.json', '--json'], { cwd, input: '' });
  expect(resumed.json.waiting).toMatchObject({ unit: 'Wat', name: 'damage' });
});

test('a save is never written over the scenario', () => {
  const cwd = folderWith();
  const scenario = affray(['examples', 'lone-charge']).stdout;
  writeFileSync(join(cwd, 'mine.yaml'), scenario);
  expect(affray(['play', 'mine.yaml', '--save', 'mine.yaml'], { cwd }).status).toBe(2);
  expect(affray(['play', 'mine.yaml', '--real'], { cwd, input: 'save mine.yaml\n' }).status).toBe(2);
  expect(readFileSync(join(cwd, 'mine.yaml'), 'utf8')).toBe(scenario);
});

test('a replay steps a roll at a time, with the state and the odds as they then were', () => {
  const cwd = folderWith();
  const then = affray(['play', 'example:set-pikes', '--dice', '5; 18; 4', '--odds']).stdout;
  affray(play('--dice', '5; 18; 4; 1 1; 6 6', '--save', 'game.json'), { cwd });
  const { stdout } = affray(['replay', 'game.json', '--step'], { cwd, input: 'state\n\n\n\nstate\nodds\nquit\n' });
  expect(stdout).toMatch(/Maud .* hp 38.*#3 .*Maud .* hp 30/s);
  expect(stdout).toContain(then.slice(then.indexOf('The odds from here on')));
  expect(stdout).not.toContain('#4');
});

test('a distance is told to two places, and says if it only just misses a whole number', () => {
  expect([10.004, 0.9992, 0.002, 6.000_000_1, 3.126, 2.501].map(inchesOf)).toEqual([
    'just over 10 inches',
    'just under 1 inch',
    'less than 0.01 inches',
    '6 inches',
    '3.13 inches',
    '2.5 inches',
  ]);
});

test.each([
  ['sooner', '18; 3; 19; undo; undo; undo; 5; 2'],
  ['later', '5; 19; undo; undo; 18; 3; 2'],
])('a roll that was undone is remembered when a correction makes it come %s', (_, dice) => {
  const told = affray(play('--dice', dice)).json.log.map(({ text }) => text);
  expect(told).toContain('The referee corrects the hit roll of Wat from 19 to 2');
});

test('a wrong die among the flags is named by its place', () => {
  const run = affray(play('--dice', '5; 21'));
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('--dice, item 2 ("21")')]);
});

test('a ruling may name an earlier roll, with or without its #', () => {
  expect(parseRuling('−2, deep mud')).toEqual({ roll: undefined, modify: -2, reason: 'deep mud' });
  expect(parseRuling('#3 +1 uphill')).toEqual({ roll: '3', modify: 1, reason: 'uphill' });
  expect(parseRuling('-2 for mud').reason).toBe('mud');
  expect(parseRuling('3 -1')).toMatchObject({ roll: '3', modify: -1 });
});

test('a fiat finds the longest name, and takes a key alone as true', () => {
  expect(parseFiat('old guard stunned hp = 3, set=no, he slipped, badly', ['Old', 'Old Guard'])).toEqual({
    unit: 'Old Guard',
    state: { stunned: true, hp: 3, set: 'no' },
    reason: 'he slipped, badly',
  });
});
