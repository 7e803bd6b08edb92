import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { ARMY, button, enter, field, oddsWith, openOdds, verdictOn } from './asking.ts';
import { affray, expect, test } from './harness.ts';

// Only a whole browser can say whether the app installs.
test.use({ launchOptions: { executablePath: process.env.AFFRAY_WHOLE_BROWSER } });

test('the first screen needs under 200 kB of gzipped script, its worker included', async ({
  page,
  context,
  address,
}) => {
  const scripts = new Set();
  context.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await openOdds(page);
  await page.waitForLoadState('networkidle');
  expect([...scripts].filter((url) => url.includes('odds.thread'))).toHaveLength(1);
  expect([...scripts].filter((url) => !url.startsWith(address))).toEqual([]);
  const sizes = await Promise.all(
    [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The first screen loads ${(total / 1000).toFixed(1)} kB of gzipped script, in ${sizes.length} files.`);
  expect(total).toBeLessThan(200_000);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('served from any path, it installs, and works offline after one visit', async ({ page, context, address }) => {
    const PATH = '/club/tools/';
    const host = createServer(async ({ url }, response) => {
      if (!url.startsWith(PATH)) return void response.writeHead(404).end();
      const file = await fetch(address + url.slice(PATH.length));
      // Nothing may come from the browser's ordinary cache.
      response.writeHead(file.status, {
        'content-type': file.headers.get('content-type'),
        'cache-control': 'no-store',
      });
      response.end(Buffer.from(await file.arrayBuffer()));
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const home = `http://127.0.0.1:${host.address().port}${PATH}`;
    try {
      await page.goto(home);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const devTools = await context.newCDPSession(page);
      const { errors, data } = await devTools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });
      const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
      expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    } finally {
      host.close().closeAllConnections();
    }

    await context.setOffline(true);
    await page.goto('about:blank');
    await page.goto(home);
    await enter(field(page, 'Distance'), '9');
    await expect(verdictOn(page)).toHaveText(oddsWith('charge', 'distance=9').verdict);
    await page.getByRole('link', { name: 'Armies' }).click();
    await page.getByLabel('Import an army').setInputFiles(ARMY);
    await expect(page.getByRole('heading', { name: 'Sappers' })).toBeVisible();
    await page.getByRole('link', { name: 'Lab' }).click();
    await expect(button(page, 'CSV')).toBeVisible();
    await page.getByRole('link', { name: 'Odds' }).click();
    await field(page, 'Game').selectOption('vanguard');
    await expect(verdictOn(page)).not.toContainText('Reavers');
    await page.getByRole('link', { name: 'Roll it' }).click();
    await button(page, 'Roll the rest').click();
    await expect(page.getByText('The fight is over')).toBeVisible();
  });
});

test('the command serves the app and nothing else, and says when its port is taken', async ({ address }) => {
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const path of ['..%2fcli.js', '%2e%2e/cli.js', 'assets/', '%'])
    expect((await fetch(address + path)).status).toBe(404);
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
  expect(() => affray('app', '--no-open', '--port', new URL(address).port)).toThrow(/is in use; choose another/);
});
