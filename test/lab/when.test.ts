import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { compareDrafts, openGame, play, sweep } from '../../src/index.ts';
import { importanceOf } from '../../src/lab/change.ts';
import { shownChance } from '../../src/odds/sampled.ts';
import { csvLines } from '../../src/report/lab/csv.ts';
import { htmlReport } from '../../src/report/lab/html.ts';
import { Summary } from '../../src/report/lab/summary.ts';
import { tableLines } from '../../src/report/lab/table.ts';
import { rarityOf } from '../../src/report/lab/wording.ts';
import { affray, examples, folderWith } from '../support.ts';
import { allRows, blow, of } from './support.ts';

/** Three blows against one, at once: each lands on 4+ and kills, and there are three a side to lose. */
const brawl = blow({
  options: { rolls: ['hit'], strikes: 'together' },
  units: [
    { name: 'St. Anne', side: 'red', models: 3, stats: { hit: 4 } },
    { name: 'Foe', side: 'blue', models: 3, stats: { hit: 4 } },
  ],
  fight: { attacker: 'St. Anne', defender: 'Foe' },
});
const walker = examples()['warstrike-walker'];
const summaryOf = (lab, more = {}) => new Summary({ title: '', lab, rows: allRows(lab), ...more });

describe('when', () => {
  test.each([
    [['defender-losses'], 7 / 8],
    [['Defender losses = 2'], 3 / 8],
    [['defender-losses=2..'], 4 / 8],
    [['defender-losses=..0'], 1 / 8],
    [['defender-losses=1..2', 'attacker-losses=3'], (6 / 8) * (1 / 8)],
    // Winning and losing two go together less often than their own chances would suggest.
    [['attacker-wins', 'attacker-losses=2'], (3 / 8) * (1 / 8)],
    [['defender-losses=4..'], 0],
  ])('%j has an exact chance', (when, chance) => {
    expect(sweep(of(brawl, { when })).row(0).when).toEqual({ chance: expect.closeTo(chance, 12) });
  });

  test('what holds of every fight is certain, whatever the rounding', () => {
    const rows = allRows(
      sweep(of(brawl, { when: ['attacker-losses=0..'], vary: ['attacker.hit=2..6', 'defender.hit=2..6'] })),
    );
    expect(new Set(rows.map(({ when }) => when.chance))).toEqual(new Set([1]));
  });

  test('sampled, it meets the precision too, and its seed plays such a fight', () => {
    const lab = sweep(
      of(blow(), { vary: ['attacker.models=6'], when: ['attacker-wins'], sample: 1e5, precision: 0.05 }),
    );
    const { when, replays, outcomes, intervals } = lab.row(0);
    expect(when).toEqual({ chance: outcomes['attacker-wins'], interval: intervals['attacker-wins'] });
    expect(play(lab.scenarioOf(1), { seed: replays.when.seed }).outcome).toBe('attacker-wins');
    const lopsided = { vary: ['attacker.models=20'], sample: 1e5, precision: 0.03 };
    const trials = (more) => sweep(of(brawl, { ...lopsided, ...more })).row(0).trials;
    expect(trials({ when: ['attacker-losses=2..'] })).toBeGreaterThan(1.5 * trials({}));
  });

  test.each([
    ['fled', 'no outcome or measure called "fled"; it has attacker-wins'],
    ['ending', 'ending is a word'],
    ['rounds=many', 'rounds is a number'],
    ['stalemate=1', 'takes no value'],
    ...['rounds>3', 'rounds=', 'rounds=5..2', 'rounds=..', '=3'].map((typed) => [typed, 'expected NAME']),
  ])('%s is refused before any work', (typed, message) => {
    expect(() => sweep(of(walker, { when: [typed] }))).toThrow(message);
  });

  test('a word that never came up is pointed out', () => {
    const lines = [...tableLines(summaryOf(sweep(of(walker, { when: ['ending=fleed'], sample: 5 }))))];
    expect(lines.join('\n')).toContain('did you mean "fled"');
  });

  test('it leads a comparison, in its order and in every form', () => {
    const after = { traits: [{ name: 'Keen', everyone: true, effects: { roll: 'hit', modify: 1 } }] };
    const lab = compareDrafts(
      of(brawl, { before: {}, after, when: ['attacker-losses=3'], vary: ['defender.hit=6,3'] }),
    );
    const [poor, good] = allRows(lab);
    expect(poor.change.when).toMatchObject({ change: expect.closeTo(7 / 216, 12), noise: 0, real: true });
    expect(importanceOf(good)).toBeCloseTo((125 - 64) / 216, 9);
    const summary = summaryOf(lab, { drafts: { before: 'old', after: 'new' } });
    const [, line] = Papa.parse([...csvLines(summary)].join('\n'), { header: true, dynamicTyping: true }).data;
    expect(line).toMatchObject({ figure: 'when', 'after when': expect.closeTo(125 / 216, 12) });
    expect([...tableLines(summary)].join('\n')).toMatch(/29\.6% +57\.9% +\+28\.2 +real/);
    expect(htmlReport(summary)).toContain('St. Anne: losses 3: 29.6% → 57.9%');
  });

  test.each([
    [{ when: { chance: 0.034 } }, 'About 1 fight in 29: 3.4%, worked out exactly'],
    [{ when: { chance: 0.64 } }, 'About 6 fights in 10: 64.0%, worked out exactly'],
    [{ when: { chance: 0 } }, 'Never: 0%, worked out exactly'],
    [{ when: { chance: 0 }, trials: 50 }, 'None of 50 fights: under 7.13%, with 95% confidence'],
    [{ when: { chance: 0.002 }, trials: 1000 }, '2 of 1,000 fights: ~0.2%, with a 95% interval of 0.05% to 0.73%'],
  ])('%j is put in words', (point, text) => {
    expect(Object.values(rarityOf(point)).join(': ')).toBe(text);
  });
});

describe('the command', () => {
  const cwd = () => folderWith({ 'brawl.json': brawl });
  const run = (args, folder = cwd(), more = {}) =>
    affray(args, { cwd: folder, env: { ...process.env, XDG_CACHE_HOME: folder }, ...more });

  test('a designer asks if driving off a walker was a fluke, compares two changed rules, and shares the replay', () => {
    const asking = ['example:warstrike-walker', '--when', 'attacker-fled', '--sample', '250'];
    const found = run(['find', ...asking, '--address', 'https://example.org/affray/', '--json']).json;
    expect(found.interval[0]).toBeGreaterThan(0);
    expect(found.interval[1]).toBeLessThan(0.1);
    expect(found.fight).toMatchObject({ outcome: 'defender-wins', measures: { 'attacker-fled': 1 } });

    const comparing = ['compare', 'default', 'marker-count=5, failed-engaged=retreat', ...asking];
    const { stdout } = run(comparing);
    expect(stdout).toMatch(
      new RegExp(`Walker: fled +${shownChance(found.chance, found.trials)} +\\S+ +\\+\\S+ ±\\S+ +real\n`),
    );
    const [, seed] = /seed (\d+) after/.exec(stdout);
    const input = run([...comparing, '--row', '1', '--draft', 'after']).stdout;
    const { game } = openGame(run(['link', '-', '--seed', seed], cwd(), { input }).stdout);
    expect(game.position().options).toMatchObject({ 'marker-count': 5, 'failed-engaged': 'retreat' });

    for (const { outcome, position } of [openGame(found.link), { outcome: game.outcome, position: game.position() }]) {
      expect(outcome).toBe('defender-wins');
      expect(position.units[0].lost ?? []).toEqual([]);
    }
    const stepped = run(['replay', found.link, '--step'], cwd(), { input: '\n\nquit\n' }).stdout;
    expect(stepped).toMatch(/#1 /);
    expect(stepped).not.toContain('Outcome');
  });

  test('an exact chance is given a fight too, and an impossible thing none', () => {
    const folder = cwd();
    const find = (when, save) => run(['find', 'brawl.json', '--when', when, '--save', save, '--json'], folder);
    expect(find('attacker-losses=3', 'rout.json').json).toMatchObject({
      method: 'exact',
      chance: expect.closeTo(1 / 8, 12),
    });
    expect(run(['replay', 'rout.json', '--json'], folder).json.position.units[0].lost).toHaveLength(3);
    expect(find('attacker-losses=4', 'none.json')).toMatchObject({
      json: { chance: 0 },
      stderr: expect.stringContaining('not written'),
    });
    expect(existsSync(join(folder, 'none.json'))).toBe(false);
  });
});
