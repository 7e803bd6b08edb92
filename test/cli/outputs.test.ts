import {
  closeSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compareDrafts, drawTable, play, saveGame, sweep } from '../../src/index.ts';
import { readBytes } from '../../src/node/files.ts';
import { OutputFile } from '../../src/node/output-file.ts';
import { csvLines } from '../../src/report/lab/csv.ts';
import { htmlReport } from '../../src/report/lab/html.ts';
import { jsonLines } from '../../src/report/lab/json.ts';
import { Summary } from '../../src/report/lab/summary.ts';
import { tableLines } from '../../src/report/lab/table.ts';
import { allRows, blow, idleGame, of, startAffray, until } from '../lab/support.ts';
import { affray, examples, folderWith, rolled } from '../support.ts';

const shipped = examples();
const ARMY = { affray: 'army', game: 'custom', units: [{ name: 'Pikes', stats: { hit: 4, wound: 4 } }] };
const [FINISHED, UNFINISHED] = [saveGame(play(blow(), { seed: 1 })), saveGame(rolled(shipped['set-pikes'], [[5]]))];

function reports() {
  const study = of(blow(), { vary: ['attacker.hit=2,3'] });
  const drafts = { before: 'a', after: 'b' };
  const compared = { before: {}, after: { options: { die: 8 } } };
  const findings = [
    { lab: sweep(study) },
    { lab: sweep({ ...study, sample: 5 }) },
    { lab: compareDrafts({ ...study, ...compared }), drafts },
    { lab: compareDrafts({ ...of(blow()), ...compared, sample: 5 }), drafts },
  ];
  return findings.flatMap((each) => {
    const summary = new Summary({ title: 'Blows', rows: allRows(each.lab), ...each });
    return [...[tableLines, csvLines, jsonLines].map((lines) => [...lines(summary)].join('\n')), htmlReport(summary)];
  });
}

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((each) => each.isFile())
      .map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

describe('an output', () => {
  const replaces = (kind, content) => {
    try {
      return Boolean(new OutputFile(join(folderWith({ file: content }), 'file'), kind));
    } catch (error) {
      if (!error.message.includes('add --force')) throw error;
      return false;
    }
  };

  test('replaces an earlier one of its kind, or an empty file, and nothing else', () => {
    const files = {
      report: reports(),
      drawing: [
        drawTable(shipped['table-charge']),
        drawTable(shipped['set-pikes']),
        // As the first release wrote it.
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -19 20 20" width="900" height="900" font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle" role="img"><title>The table</title></svg>\n',
      ],
      army: [ARMY, '\uFEFF# Mine\r\naffray: army\r\ngame: custom\r\nunits: []\r\n'],
      game: [FINISHED],
      rows: ['{"affray":"rows","version":1,"job":"x"}\n{}\n', '{"aff'],
      other: [
        blow(),
        blow({ description: 'Begin one with {affray: army}' }),
        UNFINISHED,
        UNFINISHED.replace('"hex-charge"', '"a-game-that-is-not-loaded"'),
        FINISHED.slice(0, -40),
        { options: { die: 8 } },
        'Name,Spd\nPikes,5\n',
        'row,method,notes\n1,by hand,ask Maud\n',
        'Club night\n\n  - bring dice\n',
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Our badge</title></svg>',
        '<!doctype html><title>Affray lab notes</title>',
        new Uint8Array([80, 75, 3, 4, 0, 255]),
      ],
    };
    for (const kind of ['report', 'drawing', 'army', 'game', 'rows', 'template']) {
      expect(replaces(kind, ''), kind).toBe(true);
      for (const [is, contents] of Object.entries(files))
        expect(
          contents.map((content) => replaces(kind, content)),
          `${kind} over ${is}`,
        ).toEqual(contents.map(() => is === kind));
    }
  });

  test('does not replace a file that was read, by any of its names', () => {
    const folder = folderWith({ 'army.json': ARMY });
    mkdirSync(join(folder, 'a/b'), { recursive: true });
    symlinkSync('a/b', join(folder, 'deep'));
    symlinkSync('army.json', join(folder, 'soft'));
    linkSync(join(folder, 'army.json'), join(folder, 'hard'));
    readBytes(join(folder, 'army.json'), 1000);
    for (const name of ['army.json', './a/../army.json', 'deep/../../army.json', 'soft', 'hard'])
      expect(() => new OutputFile(`${folder}/${name}`, 'army'), name).toThrow('this run reads this file');
  });

  test('is written through a link, and shares its place with no other, even by force', () => {
    const folder = folderWith();
    symlinkSync('new.svg', join(folder, 'link'));
    const output = new OutputFile(join(folder, 'link'), 'drawing');
    expect(() => new OutputFile(join(folder, 'new.svg'), 'game', { force: true })).toThrow('another output');
    output.write('drawn');
    expect([contentsOf(folder), readlinkSync(join(folder, 'link'))]).toEqual([{ 'new.svg': 'drawn' }, 'new.svg']);
  });

  test('spares a file that appeared while the work was done', () => {
    const folder = folderWith();
    const output = new OutputFile(join(folder, 'out.csv'), 'report');
    writeFileSync(join(folder, 'out.csv'), 'notes');
    expect(() => output.write('rows')).toThrow("not one of the lab's reports");
  });

  test('that fails part of the way leaves what was there', () => {
    const folder = folderWith({ kept: 'before' });
    function* parts() {
      yield 'half';
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    }
    expect(() => new OutputFile(join(folder, 'kept'), 'report', { force: true }).write(parts())).toThrow(
      'disk is full',
    );
    expect(contentsOf(folder)).toEqual({ kept: 'before' });
  });
});

describe('the command', () => {
  function place() {
    const cwd = folderWith({
      's.json': blow(),
      't.json': shipped['table-charge'],
      'army.json': ARMY,
      'list.csv': 'Name,Hit\nPikes,4\n',
      'open.json': UNFINISHED,
      'random-random-1-2.json': UNFINISHED,
      'last.csv': 'row,method\n1,exact\n',
      'own.mjs': idleGame("import { readFileSync } from 'node:fs'; import './empty.mjs'; readFileSync('last.csv');"),
      'empty.mjs': '',
      'yarn.lock': '# packages',
      'named.json': blow({
        units: [{ army: 'army.json', unit: 'Pikes', name: 'St. Anne', side: 'red' }, blow().units[1]],
      }),
    });
    return { cwd, env: { ...process.env, XDG_CACHE_HOME: join(cwd, 'cache') } };
  }

  // Each --sample or --games would take far longer than a test may, if the work were begun.
  test.for([
    ['sweep s.json --sample 1000000000 --out s.json', 'this run reads'],
    ['sweep s.json --rows ./s.json', 'this run reads'],
    ['sweep s.json --rows yarn', 'its lock would replace yarn.lock'],
    ['sweep s.json --rows r --out ./r --force', 'another output'],
    ['sweep s.json --ruleset own.mjs --out empty.mjs', 'this run reads'],
    ['sweep s.json --ruleset own.mjs --out last.csv', 'this run reads'],
    ['matchups army.json --out army.json', 'this run reads'],
    ['compare default die=8 s.json --out list.csv', "not one of the lab's reports"],
    ['find s.json --when attacker-wins --sample 1000000000 --save open.json', 'not over'],
    ['odds t.json --sample 1000000000 --svg t.json', 'this run reads'],
    ['odds open.json --svg army.json', "not one of Affray's drawings"],
    ['check t.json --svg s.json', "not one of Affray's drawings"],
    ['replay open.json --svg open.json', 'this run reads'],
    ['import list.csv --game custom --out s.json', 'not an army file'],
    ['import army.json list.csv --game custom --out army.json', 'this run reads'],
    ['template custom --out list.csv', 'may have been filled in'],
    ['play named.json --save army.json', 'this run reads'],
    ['play s.json --save army.json', 'not a saved game'],
    ['play s.json --seed 1 --save open.json', 'not over'],
    ['play open.json --dice 18 --save random-random-1-2.json', 'not over'],
    ['play t.json --save new --svg new', 'another output'],
    ['selfplay example:firefight-battle --players random,random --games 9 --keep .', 'not over'],
  ])('refuses %s, and changes nothing', ([line, reason]) => {
    const options = place();
    const before = contentsOf(options.cwd);
    const run = affray(line.split(' '), { ...options, timeout: 60_000 });
    expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
    expect(contentsOf(options.cwd)).toEqual(before);
  });

  test('counts a file on standard input as read, and one on standard output as written', () => {
    const options = place();
    const handles = [openSync(join(options.cwd, 'army.json'), 'r'), openSync(join(options.cwd, 'log'), 'w')];
    const run = (line) => affray(line.split(' '), { ...options, stdio: [...handles, 'pipe'] }).stderr;
    expect(run('import - --out army.json')).toContain('this run reads');
    expect(run('play s.json --save log')).toContain('another output');
    for (const handle of handles) closeSync(handle);
  });

  test.for([
    ['sweep s.json --out last.csv', 'last.csv', /^row,method,attacker-wins/],
    ['sweep s.json --out s.json --force', 's.json', /"axes"/],
    ['import list.csv --game custom --out army.json', 'army.json', /"skipped"/],
    ['play open.json --save ./open.json', 'open.json', /"outcome"/],
    ['play - --save open.json', 'open.json', /"outcome"/],
    ['play s.json --save open.json --force', 'open.json', /St\. Anne/],
  ])('does %s', ([line, file, holds]) => {
    const options = place();
    expect(affray(line.split(' '), { ...options, input: UNFINISHED }).status).toBe(0);
    expect(contentsOf(options.cwd)[file]).toMatch(holds);
  });

  test('saves from the console in new files and its own, and in others only by force', () => {
    const options = place();
    const lines = [
      'save army.json',
      'save a',
      '18',
      'save b',
      '4',
      'save ./a',
      'save open.json',
      'save s.json --force',
    ];
    const { stdout, stderr } = affray(['play', 'open.json', '--real'], { ...options, input: lines.join('\n') });
    expect(stdout.match(/(?<=^Saved in ).*(?=\.$)/gm)).toEqual(['a', 'b', 'a', 'open.json', 's.json']);
    expect(stderr).toContain('army.json: this is there already');
    const after = contentsOf(options.cwd);
    expect([after['army.json'], after['s.json'], after['open.json']]).toEqual([JSON.stringify(ARMY), after.b, after.b]);
  });

  test('does not save over the moves that another has made in the same file', async () => {
    const options = place();
    const first = startAffray(['play', 'open.json', '--real', '--save', 'open.json'], options);
    await until(() => first.said.stdout.includes('to roll'));
    affray(['play', 'open.json', '--dice', '18; 4', '--save', 'open.json'], options);
    const theirs = contentsOf(options.cwd)['open.json'];
    first.child.stdin.end('2\nsave mine.json\n');
    expect((await first.ended).stderr).toContain('something else has changed this');
    expect(contentsOf(options.cwd)).toMatchObject({ 'open.json': theirs, 'mine.json': expect.stringContaining('[2]') });
  });
});
