import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { quickened } from '../scripts/quickening.mjs';
import { ROOT } from './support.ts';

test.each([
  'let [a, b] = [1, 2]; [a, b] = [b, a]; [a, b]',
  'const o = { n: 1 }; const [{ n }, m] = [o, ++o.n]; [n, m]',
  'const o = {}; let k = "x"; [k, o[k]] = ["y", k]; o',
  'let a, n; if (!a) [a, { n }] = [(0, 1), { n: 2 }]; else a = 3; [a, n]',
  'const [f, g] = [() => { const [x, y] = [1, 2]; return x - y; }, () => f()]; g()',
  'const all = []; for (let [i, j] = [0, 2]; i < j; i++) all.push(() => i); all.map((f) => f())',
])('the build makes no list only to take it apart, and keeps the order of work: %s', (code) => {
  const plain = quickened(code, 'code.js');
  expect(plain).not.toContain('] = [');
  expect(JSON.stringify(runInNewContext(plain))).toBe(JSON.stringify(runInNewContext(code)));
});

test('the build begins no object with a spread, and its keys, their order and its prototype are the same', () => {
  const code = `const a = JSON.parse('{ "__proto__": { "x": 1 }, "b": 1 }');
    const o = { ...a, c: a.b++, ...{ ...a, d: 1 } };
    [Object.entries(o), Object.getPrototypeOf(o) === Object.prototype]`;
  const quick = quickened(code, 'code.js');
  expect(quick).not.toContain('{ ...');
  expect(JSON.stringify(runInNewContext(quick))).toBe(JSON.stringify(runInNewContext(code)));
});

test.each([
  'const a = { ...b, __proto__: null };',
  'const { ...a } = { b, ...c };',
  'const [a = 1, b] = [undefined, 2];',
  'const [a, ...b] = [1, 2];',
  'const [a, b] = [...c, 2];',
  'const [a] = [1, f()];',
  'export const [{ a }, b] = [c, 2];',
])('the build leaves %s alone', (code) => expect(quickened(code, 'code.js')).toBe(code));

test('the Node that built the command accepts its compiled code', () => {
  const spy = `import vm from 'node:vm'; import { syncBuiltinESMExports } from 'node:module';
    vm.Script = class extends vm.Script { constructor(...given) { super(...given); console.log(this.cachedDataRejected); } };
    syncBuiltinESMExports();`;
  const args = [`--import=data:text/javascript,${encodeURIComponent(spy)}`, join(ROOT, 'dist/cli.js'), '--version'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout).toMatch(/^false\n\d/);
});
