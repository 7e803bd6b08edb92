import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checksum, packLink } from '../../src/formats/link.ts';
import { templateWorkbook } from '../../src/import.ts';
import {
  drawTable,
  makeLink,
  odds,
  openGame,
  openLink,
  parseArmy,
  parseHouseRules,
  parseScenario,
  play,
} from '../../src/index.ts';
import { affray, failureOf, folderWith } from '../support.ts';
import { imported, refusal } from './lists.ts';
import { FIGHT } from './scenes.ts';

const why = (call) => failureOf(call).message;
const refused = (content) => refusal(imported({ name: 'list', content }, 'firefight'));
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const withFirst = (keys) => ({ ...FIGHT, units: [{ ...FIGHT.units[0], ...keys }, FIGHT.units[1]] });

/** A zip of one file, which claims to unzip to this size. */
function claiming(size, content) {
  const zip = Buffer.from(zipSync({ 'list.ros': content }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

describe('past a limit, input is refused by its name', () => {
  test('a scenario or house rules over 5 MB; an army or a saved game over 50 MB', () => {
    for (const read of [parseScenario, parseHouseRules])
      expect(why(() => read(new Uint8Array(5_000_001)))).toMatch(/the limit is 5 MB/);
    for (const read of [parseArmy, openGame])
      expect(why(() => read(new Uint8Array(50_000_001)))).toMatch(/the limit is 50 MB/);
  });

  test('a link that would hold over 5 MB, or that unpacks to more', () => {
    expect(why(() => makeLink({ ...FIGHT, description: 'x'.repeat(5_000_000) }))).toMatch(/the limit is 5 MB/);
    const data = Buffer.from(deflateSync(new Uint8Array(6_000_000), { level: 1 })).toString('base64url');
    expect(why(() => openLink(`affray1.${data}.${checksum(data)}`))).toMatch(
      /what this link holds is too large; the limit is 5 MB/,
    );
  });

  test.each([
    ['brackets', `a: ${nested(64)}`],
    ['a great many brackets', nested(200_000)],
    ['large JSON', `{"b":"${'x'.repeat(1_000_000)}","a":${nested(64)}}`],
    ['indentation', Array.from({ length: 70 }, (_, depth) => `${' '.repeat(depth)}a:`).join('\n')],
    ['dashes', '- '.repeat(100_000)],
    ['an alias of itself', 'a: &a [*a]'],
    ['a link', packLink({ a: JSON.parse(nested(64)) })],
  ])('nesting over 64, by %s', (_, text) => {
    expect(why(() => parseScenario(text))).toMatch(/nested too deeply; the limit is 64 levels/);
  });

  test('but not nesting of 64', () => {
    expect(why(() => parseScenario(`a: ${nested(63)}`))).toMatch(/say which game/);
  });

  test('aliases that multiply', () => {
    const levels = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at}, `.repeat(10)}]`);
    expect(why(() => parseScenario(['a0: &a0 laughter', ...levels].join('\n')))).toMatch(
      /aliases repeat too much; the limit is 5 MB/,
    );
  });

  test('over 5,000 models', () => {
    expect(why(() => odds(withFirst({ models: 4996 })))).toMatch(/5,001 models; the limit is 5,000/);
    expect(parseScenario(JSON.stringify(withFirst({ models: 4995 }))).units[0].models).toBe(4995);
  });

  test('over 100,000 terrain corners', () => {
    const terrain = [50_000, 50_001].map((length) => ({
      kind: 'obstacle',
      outline: Array.from({ length }, () => [0, 0]),
    }));
    expect(why(() => odds({ ...FIGHT, table: { terrain } }))).toMatch(/100,001 terrain corners; the limit is 100,000/);
  });

  test('far too many models or corners, before the YAML is parsed', () => {
    const unparsable = '\n]';
    expect(
      why(() => parseScenario(`units:\n${'  - { name: Reavers, side: red }\n'.repeat(40_000)}${unparsable}`)),
    ).toMatch(/about 40,000 models/);
    expect(why(() => parseScenario(`table:\n${'  - [1.5, 20]\n'.repeat(200_000)}${unparsable}`))).toMatch(
      /about 200,000 terrain corners/,
    );
  });

  test('over 10,000 dice in one roll, in odds and in play', () => {
    const horde = withFirst({ models: 101, weapons: [{ range: 'assault', dice: 99 }] });
    for (const run of [odds, play]) expect(why(() => run(horde))).toMatch(/10,100 dice at once; the limit is 10,000/);
  });

  test('over 10,000,000 points in a sweep', () => {
    const vary = ['options.grounded-at=1..1000', 'units.Reavers.models=1..1000', 'options.rally-removes=0..10'].flatMap(
      (each) => ['--vary', each],
    );
    expect(affray(['sweep', 'example:charge', ...vary])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the limit is 10,000,000'),
    });
  });

  test('an import over 200 MB, on disk or once unzipped', async () => {
    const cwd = folderWith({ 'huge.cat': '' });
    truncateSync(join(cwd, 'huge.cat'), 200_000_001);
    expect(affray(['import', 'huge.cat'], { cwd })).toMatchObject({
      status: 2,
      stderr: 'huge.cat: this is too large; the limit is 200 MB\n',
    });
    expect(await refused(claiming(200_000_001, randomBytes(200_000)))).toBe(
      'list: once unzipped, this is too large; the limit is 200 MB',
    );
  });

  test('a zip that holds more than it claims, or is cut short', async () => {
    expect(await refused(claiming(100, new Uint8Array(1_000_000)))).toMatch(/this zip is damaged/);
    expect(await refused(claiming(9, strToU8('<roster/>')).subarray(0, 50))).toMatch(/this zip is damaged/);
  });

  test('a zip in which one figure has been damaged', async () => {
    const zip = Buffer.from(zipSync({ 'list.csv': strToU8('Name,Melee\nEelers,4+') }, { level: 0 }));
    zip.write('5', zip.indexOf('Eelers,4+') + 'Eelers,'.length);
    expect(await refused(zip)).toMatch(/this zip is damaged/);
  });

  test('a workbook with a cell too far away to lay out', async () => {
    const [parts, name] = [unzipSync(templateWorkbook('firefight')), 'xl/worksheets/sheet1.xml'];
    parts[name] = strToU8(
      Buffer.from(parts[name])
        .toString()
        .replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
    );
    expect(await refused(zipSync(parts))).toMatch(/the limit is 50,000,000 cells/);
  });

  test.each(['"ha ha"', 'SYSTEM "other.xml"'])(
    'an XML entity defined as %s, which is never expanded',
    async (definition) => {
      expect(await refused(`<!DOCTYPE roster [<!ENTITY e ${definition}>]>\n<roster name="&e;"/>`)).toMatch(
        /^list:2:\d+: .*entities are never expanded/,
      );
    },
  );

  test.each([300, 50_000])('XML nested %i deep', async (depth) => {
    expect(await refused(`<roster>${'<a>'.repeat(depth)}${'</a>'.repeat(depth)}</roster>`)).toMatch(
      /the limit is 256 levels/,
    );
  });

  test('over 500 problems, of which the first 500 are given', () => {
    const { problems } = failureOf(() =>
      parseScenario(`game: firefight\n${Array.from({ length: 2000 }, (_, key) => `k${key}: 1`).join('\n')}`),
    );
    expect([problems.length, problems[499].line, problems[500].message]).toEqual([
      501,
      501,
      'reading stopped after 500 problems',
    ]);
  });
});

describe('text stays text', () => {
  test('in a drawing', () => {
    const svg = drawTable({ game: 'firefight', units: [{ name: '<script>&', side: '"><b', at: [5, 5] }] });
    expect(svg).not.toMatch(/<script|<b\b/);
    expect(svg).toContain('script');
  });

  test('in a terminal', () => {
    const { stdout } = affray(['import', '-', '--game', 'firefight'], { input: 'Name,Spd\n\u001B[31mRed,5' });
    expect([stdout.includes('[31mRed'), stdout.includes('\u001B')]).toEqual([true, false]);
  });
});

describe('nothing is lost', () => {
  test.each([
    ['an import of a damaged file', ['import', 'cut.ros', '--out', 'kept.csv']],
    ['an import with no good unit', ['import', 'bad.csv', '--game', 'firefight', '--out', 'kept.csv']],
    ['an import over its own source', ['import', 'kept.csv', '--game', 'firefight', '--out', './kept.csv']],
    ['a template over a filled one', ['template', 'firefight', '--out', 'kept.csv']],
    ['a game that fails before it is saved', ['play', 'example:charge', '--dice', '9 9', '--save', 'kept.csv']],
  ])('by %s', (_, args) => {
    const cwd = folderWith({ 'kept.csv': 'Name,Spd\nA,5', 'cut.ros': '<roster><forces>', 'bad.csv': 'Name,Def\nA,++' });
    expect(affray(args, { cwd }).status).toBe(2);
    expect([readFileSync(join(cwd, 'kept.csv'), 'utf8'), readdirSync(cwd).length]).toEqual(['Name,Spd\nA,5', 3]);
  });
});
