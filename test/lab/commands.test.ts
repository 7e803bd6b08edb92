import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { progressLine } from '../../src/cli/progress.ts';
import { sweep } from '../../src/index.ts';
import { affray, folderWith, ROOT } from '../support.ts';
import { allRows, blow, of, rowsIn, startAffray, until } from './support.ts';

function place(files = {}) {
  const cwd = folderWith({ 'blow.json': blow(), ...files });
  return { cwd, env: { ...process.env, XDG_CACHE_HOME: cwd } };
}
const varying = (vary) => vary.flatMap((each) => ['--vary', each]);

test.each([
  ['many points', ['attacker.models=1..8', 'attacker.hit=2..6'], 40],
  ['a few points, whose trials are shared out', ['attacker.hit=3,4'], 900],
])('a seed gives the same rows with any number of workers: %s', (_, vary, sample) => {
  const rows = allRows(sweep(of(blow(), { vary, sample, seed: 7 })));
  for (const workers of ['1', '3']) {
    const args = [
      'sweep',
      'blow.json',
      ...varying(vary),
      '--sample',
      String(sample),
      '--seed',
      '7',
      '--workers',
      workers,
      '--json',
    ];
    expect(affray(args, place()).json.rows).toEqual(rows);
  }
});

test('after Ctrl-C, and then a crash, the same command goes on, with no row lost or doubled', async () => {
  const [options, vary] = [place(), ['attacker.models=1..20', 'attacker.hit=2..6']];
  const args = ['sweep', 'blow.json', ...varying(vary), '--sample', '300', '--workers', '2', '--out', 'out.json'];
  const cache = join(options.cwd, 'affray');
  const kept = () => {
    const files = readdirSync(options.cwd).includes('affray') ? readdirSync(cache) : [];
    return Math.max(0, ...files.map((file) => (file.endsWith('.rows') ? rowsIn(join(cache, file)) : 0)));
  };
  const stopped = async (signal) => {
    const [before, run] = [kept(), startAffray(args, options)];
    await until(() => kept() > before);
    run.child.kill(signal);
    return run.ended;
  };
  expect(await stopped('SIGINT')).toMatchObject({
    status: 130,
    stdout: '',
    stderr: expect.stringContaining(`with ${kept()} of 100`),
  });
  await stopped('SIGKILL');
  const before = kept();
  expect(before).toBeLessThan(100);
  expect(readdirSync(options.cwd)).not.toContain('out.json');
  expect(affray(args, options).stderr).toContain(`Resuming: ${before} of 100`);
  const { rows } = JSON.parse(readFileSync(join(options.cwd, 'out.json'), 'utf8'));
  expect(rows).toEqual(allRows(sweep(of(blow(), { vary, sample: 300 }))));
  expect(readdirSync(cache)).toEqual([]);
});

test("workers load a game of the user's own, and a row's seed replays through play", () => {
  const own = ['--ruleset', join(ROOT, 'examples/rulesets/joust.mjs')];
  const args = [
    'sweep',
    join(ROOT, 'examples/rulesets/joust.yaml'),
    ...own,
    '--vary',
    'attacker.aim=2,6',
    '--sample',
    '90',
  ];
  const { extreme } = affray([...args, '--workers', '1', '--json'], place()).json.rows[1].replays;
  const input = affray([...args, '--row', '2']).stdout;
  expect(affray(['play', '-', ...own, '--seed', String(extreme.seed), '--json'], { input }).json.outcome).toBe(
    extreme.outcome,
  );
});

const army = (hits) => ({
  affray: 'army',
  game: 'custom',
  units: hits.map((hit) => ({ name: `On ${hit}`, stats: { hit } })),
});
const FILES = { 'a.json': army([1, 6, 4]), 'b.json': army([3]), 'plain.json': { options: { rolls: ['hit'] } } };

test('compare takes two lists, and puts the biggest change first', () => {
  const args = [
    'compare',
    'plain.json',
    'rolls=[hit]; die=12',
    'a.json',
    'b.json',
    '--set',
    'strike-back=false',
    '--json',
  ];
  const { rows } = affray(args, place(FILES)).json;
  expect(rows.map(({ values, change }) => [values.attacker, change.size])).toEqual([
    ['On 6', expect.closeTo(7 / 12 - 1 / 6, 9)],
    ['On 4', expect.closeTo(9 / 12 - 3 / 6, 9)],
    ['On 1', 0],
  ]);
});

test('matchups prints a square of the two lists', () => {
  const { stdout } = affray(
    ['matchups', 'a.json', 'b.json', '--house-rules', 'plain.json', '--set', 'strike-back=no'],
    place(FILES),
  );
  expect(stdout).toMatch(/On 3\n +On 1 +100%\n +On 6 +17%\n +On 4 +50%/);
});

test('odds --sensitivity shows the options that matter, for a sampled answer too', () => {
  expect(affray(['odds', 'example:charge', '--sensitivity']).stdout).toMatch(/grounded-at: 2 → 1 +WP-SUP-1/);
  const args = ['odds', 'example:charge', '--set', 'reaction=fire', '--sensitivity', '--sample', '150', '--json'];
  expect(affray(args, place()).json.sensitivity[0]).toMatchObject({ option: 'grounded-at', to: 1, matters: true });
});

test.each([
  [['sweep', 'blow.json', '--vary', 'units.Fo.models=1..3'], 'did you mean "Foe"'],
  [['sweep', 'blow.json', '--out', 'nowhere/out.csv'], 'cannot write it'],
  [['compare', 'default', 'bad.yaml', 'blow.json'], 'bad.yaml:2:'],
  [['compare', 'default', 'dye=8', 'blow.json'], 'did you mean "die"'],
])('%j is refused before any work', (args, message) => {
  const options = place({ 'bad.yaml': 'traits:\n  - { name: Keen, effects: { roll: hti } }' });
  expect(affray(args, options)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(readdirSync(options.cwd)).not.toContain('affray');
});

test('a sweep does without a cache whose folder cannot be made', () => {
  // There, making a folder fails as if its parent were missing, though it is not.
  const env = { ...process.env, XDG_CACHE_HOME: '', HOME: '/proc/nobody/home' };
  expect(affray(['sweep', 'blow.json', '--json'], { ...place(), env, timeout: 50_000 }).json.rows).toHaveLength(1);
});

test('progress is a bar with the time left', () => {
  expect(progressLine({ done: 1500, count: 6000, secondsLeft: 200 }, 'points')).toBe(
    `${'█'.repeat(6)}${'·'.repeat(18)} 25%, 1,500 of 6,000 points, about 3 min left`,
  );
});
