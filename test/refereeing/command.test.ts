import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseFiat, parseRuling } from '../../src/cli/typing.ts';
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

test('a wrong die among the flags is named by its place', () => {
  const run = affray(play('--dice', '5; 21'));
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('--dice, item 2 ("21")')]);
});

test('a ruling may name an earlier roll, with or without its #', () => {
  expect(parseRuling('−2, deep mud')).toEqual({ roll: undefined, modify: -2, reason: 'deep mud' });
  expect(parseRuling('#3 +1 uphill')).toEqual({ roll: '3', modify: 1, reason: 'uphill' });
  expect(parseRuling('3 -1')).toMatchObject({ roll: '3', modify: -1 });
});

test('a fiat finds the longest name, and takes a key alone as true', () => {
  expect(parseFiat('old guard stunned hp = 3, set=no, he slipped, badly', ['Old', 'Old Guard'])).toEqual({
    unit: 'Old Guard',
    state: { stunned: true, hp: 3, set: 'no' },
    reason: 'he slipped, badly',
  });
});
