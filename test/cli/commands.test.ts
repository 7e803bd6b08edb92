import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games, odds, rules } from '../../src/index.ts';
import { blue, question, red } from '../games/warpath/support.ts';
import { affray, examples, folderWith } from '../support.ts';

test('play stops reading a pipe at the first line that a finished game has no use for', () => {
  const input = '1\n'.repeat(500);
  const { stdout, stderr, status } = affray(['play', 'example:charge', '--players', 'you,you', '--seed', '1'], {
    input,
  });
  expect([stdout.match(/The game is over/g).length, stderr.match(/left over/g).length, status]).toEqual([1, 1, 2]);
});

test('play stops reading a pipe after ten refused lines in a row, and a good line starts the count again', () => {
  const input = `${'x\n'.repeat(9)}5\n${'x\n'.repeat(500)}`;
  const { stderr, status, json } = affray(['play', 'example:set-pikes', '--real', '--json'], { input });
  expect([stderr.match(/"x"/g).length, json.log.length > 0, status]).toEqual([19, true, 2]);
  expect(stderr).toContain('10 lines in a row were refused');
});

describe('odds', () => {
  test('prints the same object as the library gives', () => {
    expect(affray(['odds', 'example:charge', '--json']).json).toEqual(odds(examples().charge));
  });

  test('leads with a verdict, then bars, then what it assumed, and explains on request', () => {
    const { stdout } = affray(['odds', 'example:charge', '--explain']);
    expect(stdout).toMatch(
      /^Good odds for Reavers charging Wardens: 71\.7% to win.*█.*By the reaction.*Assumed.*Why.*WP-ASL-3 +Reavers: \d+ dice to hit/s,
    );
  });

  test('a fight that the rules forbid exits with 1, and wrong input with 2', () => {
    const cwd = folderWith({
      'refused.json': question([red(), blue()], { reaction: 'fire' }),
      'wrong.yaml': 'game: firefight\nunits:\n  - { name: A, side: red, stats: { meele: 4 } }\n',
    });
    expect(affray(['odds', 'refused.json', '--json'], { cwd })).toMatchObject({
      status: 1,
      json: { rule: 'WP-CHG-4' },
    });
    const wrong = affray(['odds', 'wrong.yaml'], { cwd });
    expect([wrong.status, wrong.stdout]).toEqual([2, '']);
    expect(wrong.stderr).toMatch(/^wrong\.yaml:3:36: .*did you mean "melee"/);
  });

  test('a wrong flag exits with 2', () => {
    expect(affray(['odds', 'example:charge', '--sample', 'many']).status).toBe(2);
  });
});

test('check gives the action, the rule and the measurement, and draws them', () => {
  const cwd = folderWith();
  const { status, json } = affray(['check', 'example:narrow-gap', '--json', '--svg', 'gap.svg'], { cwd });
  expect([status, json]).toMatchObject([
    1,
    { legal: false, action: 0, rule: 'WP-MOVE-6', reason: expect.stringContaining('0.42 inches from Sentry') },
  ]);
  expect(readFileSync(join(cwd, 'gap.svg'), 'utf8')).toMatch(/^<svg.*Sentry.*0\.42/s);
});

test('play tells the same story for a seed, and replay tells it again', () => {
  const cwd = folderWith();
  const played = affray(['play', 'example:table-charge', '--seed', '5', '--save', 'game.json', '--json'], { cwd }).json;
  expect(played.log).toContainEqual(
    expect.objectContaining({ rule: 'WP-CHG-1', text: expect.stringContaining('charging Wardens') }),
  );
  expect(affray(['replay', 'game.json', '--json'], { cwd }).json).toMatchObject({
    outcome: played.outcome,
    log: played.log,
  });
});

test('names stay text in a drawing and on a terminal', () => {
  const name = '<script>&\u001b[2J';
  const cwd = folderWith({
    'odd.json': question([red({ name, at: [[5, 5]] }), blue({ at: [[5, 9]] })], { attacker: name }),
  });
  const { stdout } = affray(['odds', 'odd.json', '--svg', 'odd.svg'], { cwd });
  expect([stdout.includes('<script>'), stdout.includes('\u001b')]).toEqual([true, false]);
  expect(readFileSync(join(cwd, 'odd.svg'), 'utf8')).toMatch(/^(?!.*<script).*&lt;script/s);
});

test('rules lists every rule with its basis', () => {
  expect(affray(['rules', 'warpath', '--json']).json).toEqual(rules('warpath'));
  expect(affray(['rules', 'warpath', 'overwatch', 'blaze', '--json']).json.map(({ id }) => id)).toContain('WP-CHG-4');
  expect(affray(['rules', 'chess']).status).toBe(2);
});

test('examples has a fight for every game, and a battle for every game with a table', () => {
  const listed = affray(['examples', '--json']).json.map(({ game, kind }) => `${game} ${kind}`);
  const wanted = games.flatMap(({ id, map }) => [`${id} fight`, ...(map === 'none' ? [] : [`${id} battle`])]);
  expect(listed).toEqual(expect.arrayContaining(wanted));
});
