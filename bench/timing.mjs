import assert from 'node:assert/strict';

const WARM_MS = 400;
const MEASURE_MS = 1000;

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function timesWithin(ms, work) {
  const times = [];
  for (const until = performance.now() + ms; times.length < 3 || performance.now() < until;) {
    const start = performance.now();
    work();
    times.push(performance.now() - start);
  }
  return times;
}

/** The median milliseconds of each piece of work, once warm. They take turns, so that a busy machine slows all alike. */
export function sideBySide(...works) {
  for (const work of works) timesWithin(WARM_MS, work);
  const times = works.map(() => []);
  for (let turn = 0; turn < 4; turn++)
    works.forEach((work, index) => (times[index] = times[index].concat(timesWithin(MEASURE_MS / 4, work))));
  return times.map(median);
}

export const timed = (work) => sideBySide(work)[0];

export const ms = (time) => `${time < 100 ? time.toPrecision(3) : Math.round(time)} ms`;

export function row(workload, result, target = '', met) {
  const verdict = met === undefined ? '' : met ? 'met' : 'NOT MET';
  console.log(`${workload.padEnd(52)}${result.padEnd(30)}${target.padEnd(26)}${verdict}`.trimEnd());
}

export function assertSameChances(actual, expected) {
  for (const key of new Set([...Object.keys(actual), ...Object.keys(expected)]))
    assert.ok(
      Math.abs((actual[key] ?? 0) - (expected[key] ?? 0)) < 1e-9,
      `${key}: ${actual[key]}, not ${expected[key]}`,
    );
}

export const peakMemory = () => `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
