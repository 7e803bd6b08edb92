import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const CLI = `${ROOT}dist/cli.js`;

/** What the command prints with `--json`. */
export function affray(...args) {
  return JSON.parse(
    execFileSync(process.execPath, [CLI, ...args, '--json'], {
      cwd: ROOT,
      encoding: 'utf8',
      stdio: 'pipe',
    }),
  );
}

export async function failingOnErrors(page, use) {
  const errors = [];
  const note = (error) => errors.push(error.stack);
  page.on('pageerror', note);
  await use(page);
  page.off('pageerror', note);
  expect(errors).toEqual([]);
}

export const test = base.extend({
  // The app as its users get it: from `affray app`.
  address: [
    async ({ playwright: _playwright }, use) => {
      const server = spawn(process.execPath, [CLI, 'app', '--port', '0', '--no-open']);
      const [printed] = await once(server.stdout, 'data');
      await use(/http\S+/.exec(String(printed))[0]);
      server.kill();
    },
    { scope: 'worker' },
  ],
  // What outlives a test, by name. Each further fixture of this scope would need workers of its own.
  lasting: [
    async ({ playwright: _playwright }, use) => {
      const open = new Map();
      await use(open);
      for (const each of open.values()) await each.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, use) => use(address),
  page: ({ page }, use) => failingOnErrors(page, use),
});

export const expectNoSideways = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.viewport.width);

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis)))
    await page.evaluate(`${readFileSync(`${ROOT}node_modules/axe-core/axe.min.js`, 'utf8')};0`);
  const faults = () =>
    page.evaluate(async () => {
      const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    });
  // Odds are dimmed while new ones are worked out, so it is the page at rest that is judged.
  await expect.poll(faults).toEqual([]);
}

export { expect };
