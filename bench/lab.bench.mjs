// Whole commands, start-up included. It needs two idle cores.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { row } from './timing.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'affray-bench-'));

// Loaded before the command, to tell what the whole process used.
const METER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;

function sweep(vary, ...flags) {
  const out = join(folder, 'rows.csv');
  const args = ['sweep', 'example:charge', '--set', 'reaction=fire', ...vary.flatMap((each) => ['--vary', each])];
  const start = performance.now();
  const run = spawnSync(process.execPath, ['--import', METER, CLI, ...args, ...flags, '--out', out], {
    env: { ...process.env, XDG_CACHE_HOME: folder },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  assert.equal(run.status, 0, run.stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(run.output[3]);
  return {
    seconds,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
    rows: readFileSync(out, 'utf8'),
  };
}

function workers(workload, vary, sample) {
  const [one, two] = ['1', '2'].map((count) => sweep(vary, '--sample', String(sample), '--workers', count));
  assert.equal(two.rows, one.rows);
  const took = ({ seconds, cpu }) => `${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`;
  const gain = one.seconds / two.seconds;
  row(`${workload}, one worker`, took(one));
  row(`${workload}, two workers`, took(two));
  row(`${workload}, two against one`, `${gain.toFixed(2)} times`, '1.7 times or better', gain >= 1.7);
}

function memory() {
  const [short, long] = [100, 1000].map((count) => {
    const run = sweep(
      [`attacker.points=1..${count}`, 'fight.distance=1..10', 'attacker.models=1..10'],
      '--sample',
      '1',
      '--workers',
      '2',
    );
    assert.equal(run.rows.trimEnd().split('\n').length, 100 * count + 1);
    return run.megabytes;
  });
  row('peak memory, 10,000 points', `${Math.round(short)} MB`);
  row('peak memory, 100,000 points', `${Math.round(long)} MB`, 'no more, to within 5%', long <= 1.05 * short);
}

try {
  workers('60 points of 2,500 fights', ['attacker.models=1..10', 'defender.models=3..8'], 2500);
  workers('1 point of 150,000 fights', [], 150_000);
  memory();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
