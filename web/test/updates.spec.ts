import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, field, sheetOn, verdictOn } from './asking.ts';
import { expect, test } from './harness.ts';
import { goTo } from './keeping.ts';

test.use({ serviceWorkers: 'allow' });

test('an update that is accepted in one tab leaves another working, until it too can reload', async ({
  page,
  context,
  address,
}) => {
  // Each release keeps its scripts in a folder of its own, and the host has only the latest.
  let release = 1;
  const host = createServer(async ({ url }, response) => {
    const file = await fetch(address + url.slice(1).replace(`assets/${release}/`, 'assets/'));
    const type = file.headers.get('content-type') ?? '';
    response.writeHead(file.status, { 'content-type': type, 'cache-control': 'no-store' });
    if (!/^\/($|index\.html|sw\.js)/.test(url)) return void response.end(Buffer.from(await file.arrayBuffer()));
    const text = (await file.text()).replaceAll('assets/', `assets/${release}/`);
    response.end(text.replace(/(index\.html",revision:")/, `$1${release}`));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const releaseIn = (tab) => tab.locator('script[src*=assets]').first().getAttribute('src');
  try {
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(verdictOn(other)).toBeVisible();

    release = 2;
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    expect(await releaseIn(page)).toContain('assets/2/');

    // The sheets' script has not been fetched before.
    await button(other, 'Edit Reavers').click();
    await expect(field(sheetOn(other), 'Name').first()).toHaveValue('Reavers');
    expect(await releaseIn(other)).toContain('assets/1/');
    await button(other, 'Done').click();
    await Promise.all([other.waitForEvent('load'), goTo(other, 'Lab')]);
    await expect(button(other, 'CSV')).toBeVisible();
    expect(await releaseIn(other)).toContain('assets/2/');
  } finally {
    host.close().closeAllConnections();
  }
});
