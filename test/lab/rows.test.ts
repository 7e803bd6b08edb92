import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowFile } from '../../src/node/row-file.ts';
import { Scheduler } from '../../src/node/scheduler.ts';
import { folderWith, ROOT } from '../support.ts';

const ROWS = ['{"n":"é"}', '{"n":2}', '{"n":3}'];

function filled(path, rows = ROWS) {
  const file = new RowFile(path, 'job');
  if (file.count < rows.length) file.append(rows.slice(file.count));
  file.close(true);
  return readFileSync(path);
}

test('a file that was cut off at any byte goes on to the same rows', () => {
  const path = join(folderWith(), 'rows');
  const whole = filled(path);
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(path, whole.subarray(0, length));
    expect(filled(path).toString()).toBe(whole.toString());
  }
});

test('a stored file of version 1 gives its rows, and is left as it is', () => {
  const stored = readFileSync(join(ROOT, 'test/fixtures/rows-1/sweep.rows'), 'utf8');
  const [{ job }, ...rows] = stored
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const file = new RowFile(join(folderWith({ rows: stored }), 'rows'), job);
  expect([file.matches, file.count, [...file]]).toEqual([true, 2, rows]);
  file.close(true);
  expect(readFileSync(file.path, 'utf8')).toBe(stored);
});

test('rows that a loss of power turned to zeros are made again', () => {
  const path = join(folderWith(), 'rows');
  const whole = filled(path);
  writeFileSync(path, Buffer.from(whole).fill(0, whole.length - 14, whole.length - 11));
  expect(filled(path)).toEqual(whole);
});

test('a long row reads back, in order or by rank', () => {
  const rows = [1, 200_000, 30].map((length) => ({ text: 'é'.repeat(length) }));
  const file = new RowFile(join(folderWith(), 'rows'), 'job');
  file.append(rows.map((row) => JSON.stringify(row)));
  expect([...file]).toEqual(rows);
  expect([...file.ranked(({ text }) => text.length)]).toEqual([rows[1], rows[2], rows[0]]);
  file.close(false);
});

test("another job's rows, any other file, and rows that are being written are left alone", () => {
  const folder = folderWith({ diary: 'Dear diary', 'busy.lock': String(process.ppid) });
  const whole = filled(join(folder, 'rows'));
  for (const name of ['rows', 'diary']) {
    const file = new RowFile(join(folder, name), 'other');
    expect(file.matches).toBe(false);
    file.close(true);
  }
  expect(() => new RowFile(join(folder, 'busy'), 'job')).toThrow(`process ${process.ppid} is writing`);
  expect(readFileSync(join(folder, 'rows'))).toEqual(whole);
  expect(readFileSync(join(folder, 'diary'), 'utf8')).toBe('Dear diary');
  expect(existsSync(join(folder, 'diary.lock'))).toBe(false);
});

const numbers = (from, to) => Array.from({ length: to - from }, (_, index) => String(from + index));

function sinkFrom(count) {
  const sink = { count, rows: [], append: (rows) => void ((sink.count += rows.length), sink.rows.push(...rows)) };
  return sink;
}

test('rows arrive in order and once each, however late or short the replies are', async () => {
  const cases = [
    fc.scheduler(),
    fc.integer({ min: 1, max: 5 }),
    fc.nat(20),
    fc.nat(120),
    fc.integer({ min: 1, max: 9 }),
  ];
  const property = fc.asyncProperty(...cases, async (scheduler, threads, done, more, most) => {
    const run = ({ from, to }) =>
      scheduler.schedule(Promise.resolve({ rows: numbers(from, Math.min(to, from + most)), milliseconds: 1 }));
    const sink = sinkFrom(done);
    await scheduler.waitFor(
      new Scheduler({ count: done + more }, { threads, run }, sink).run(new AbortController().signal),
    );
    expect(sink.rows).toEqual(numbers(done, done + more));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('few rows wait in memory behind a slow one', async () => {
  let [furthest, release] = [0, () => {}];
  const run = async ({ from, to }) => {
    furthest = Math.max(furthest, to);
    if (from === 0) await new Promise((resolve) => (release = resolve));
    return { rows: numbers(from, to), milliseconds: 100 };
  };
  const sink = sinkFrom(0);
  const running = new Scheduler({ count: 1000 }, { threads: 2, run }, sink).run(new AbortController().signal);
  await new Promise(setImmediate);
  expect(furthest).toBeLessThan(50);
  release();
  await running;
  expect(sink.count).toBe(1000);
});
