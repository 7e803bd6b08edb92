import { readdirSync, readFileSync } from 'node:fs';
import { button, downloaded, enter, expectSameAsCommand, field, fileOf, sheetOn, verdictOn } from './asking.ts';
import { expect, expectAccessible, ROOT, test } from './harness.ts';
import { defineTrait, fill, goTo, importArmy, recordsIn, smallDisk, unitsOn } from './keeping.ts';
import { warmTest } from './warm.ts';

// What each version of the app left in a browser; from version 2, as its backup. These files are never edited: a new
// version adds one.
const FROZEN = `${ROOT}web/test/stored/`;
const STAMPS = ['revision', 'check'];
const frozen = (file) => JSON.parse(readFileSync(FROZEN + file, 'utf8'));

async function expectAllToOpen(page) {
  await page.goto('');
  await expect(verdictOn(page)).toContainText('Sappers charging Wardens');
  await expect(field(page, 'Distance')).toHaveValue('3″');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.goto('#/lab');
  await expect(field(page, 'To')).toHaveValue('4');
  await page.goto('#/referee');
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Wardens: firing from overwatch');

  await page.goto('#/armies');
  await expect(button(page, /^House rules/)).toContainText('1 option changed · 1 trait of your own');
  await page.getByRole('link', { name: /Dust Company/ }).click();
  await expect(page.locator('.army-unit').first()).toContainText(/Sappers.*90 points.*Melee 4\+.*Picks · Grim Resolve/);
  await expect(page.getByText(/^Mules\./)).toBeVisible();
  await button(page, 'Defend with Lookouts').click();
  await expect(verdictOn(page)).toContainText('Sappers charging Lookouts');
  expect((await expectSameAsCommand(page))['not-applied']).toEqual([]);

  await page.goto('#/table');
  await page.getByRole('link', { name: /A new table/ }).click();
  const picture = await page.locator('.board-picture').getAttribute('href');
  expect(await page.evaluate(async (url) => (await fetch(url)).text(), picture)).toContain('fill="tan"');
  await expect(page.getByText('Sappers').first()).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: /The pump house/ }).click();
  await expect(page.getByText('Turn 1 of 5').first()).toBeVisible();
  await expect(page.locator('.table-prompt h2')).toBeVisible();
}

async function backupOf(page) {
  await page.goto('#/backup');
  return downloaded(page, button(page, 'Save a backup'));
}

async function restore(page, file) {
  await page.getByRole('banner').getByRole('link', { name: 'Backup' }).click();
  await field(page, 'Restore').setInputFiles(file);
}

test('the version that is stored today has been frozen', async ({ page }) => {
  await page.goto('#/armies');
  await expect(page.getByText('No armies yet')).toBeVisible();
  const [{ version }] = await page.evaluate(() => indexedDB.databases());
  expect(readdirSync(FROZEN)).toContain(`version-${version}.json`);
});

/** All that a backup holds, less the stamps of each write. */
const contentsOf = (backup) =>
  JSON.parse(readFileSync(backup, 'utf8'), (key, value) => (STAMPS.includes(key) ? undefined : value));

for (const file of readdirSync(FROZEN).filter((name) => /^version-\d+\.json$/.test(name))) {
  test(`everything in ${file} still opens, and reaches another browser by a backup`, async ({ page, browser }) => {
    await fill(page, frozen(file));
    const backup = await backupOf(page);
    const other = await browser.newPage();
    await other.goto('');
    await expect(verdictOn(other)).toBeVisible();
    await restore(other, frozen(file).affray ? FROZEN + file : backup);
    await expect(other.getByText(/^Restored 1 army, 1 set of house rules.* 2 tables/)).toBeVisible();
    expect(contentsOf(await backupOf(other))).toEqual(contentsOf(backup));
    await other.close();
    await expectAllToOpen(page);
  });
}

test('a hosted seat and its unsent move, a table with no players, an ended fight and upgrades still open', async ({
  page,
}) => {
  const [stored, sent] = [frozen('version-2-hosted.json'), []];
  await page.routeWebSocket(/host$/, (socket) => socket.onMessage((message) => sent.push(JSON.parse(String(message)))));
  await fill(page, stored);
  await page.goto('#/table');
  await page.getByRole('link', { name: /The ferry.*You play Blue/ }).click();
  const { game, key } = stored.stores.games[0].extra.ticket;
  await expect.poll(() => sent).toMatchObject([{ game, key }, JSON.parse(stored.local[`affray:1:move:${key}`])]);
  await page.goto('#/table');
  await page.getByRole('link', { name: /The toll bridge.*Turn 1 of 2/ }).click();
  await expect(page.getByText('Who plays this game?')).toBeVisible();

  await goTo(page, 'Referee');
  await page.getByText('Earlier fights').click();
  await page.getByRole('link', { name: /Reedcutters win/ }).click();
  await expect(page.getByText('The fight is over')).toBeVisible();
  await goTo(page, 'Armies');
  await page.getByRole('link', { name: /River folk/ }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Reedcutters' })).toContainText(/73 points.*Scythe/);
});

test('a backup holds no key to a seat, and no host’s code', async ({ page }) => {
  const stored = frozen('version-2-hosted.json');
  await fill(page, { ...stored, local: { ...stored.local, 'affray:1:host-code': 'open-sesame' } });
  const text = readFileSync(await backupOf(page), 'utf8');
  const { game, key } = stored.stores.games[0].extra.ticket;
  for (const secret of [game, key, 'open-sesame']) expect(text).not.toContain(secret);
  expect(JSON.parse(text).stores.games.map(({ title }) => title)).toEqual(['The toll bridge']);
});

test('a tab of version 1 holds up the migration with a word, loses nothing, and is then shut out', async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  const stored = frozen('version-1.json');
  const { 'affray:1:fight': fight, ...local } = stored.local;
  await fill(old, { ...stored, local });
  await page.goto('#/armies');
  await expect(page.getByRole('alert')).toContainText('another tab');
  await old.evaluate((army) => {
    const { held } = globalThis;
    held
      .transaction('armies', 'readwrite')
      .objectStore('armies')
      .put({ ...army, name: 'Last Word' });
    held.close();
  }, stored.stores.armies[0]);
  await page.getByRole('link', { name: /Last Word/ }).click();
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Edit Sappers').click();
  await button(page, 'Delete Sappers').click();
  await expect(unitsOn(page)).toHaveText(['Lookouts']);
  const refusal = await old.evaluate(
    () =>
      new Promise((resolve) => (indexedDB.open('affray', 1).onerror = ({ target }: any) => resolve(target.error.name))),
  );
  expect(refusal).toBe('VersionError');

  // Its Referee needs no database, and so can still be played.
  await old.evaluate((link) => localStorage.setItem('affray:1:fight', link), fight);
  await page.goto(`#/referee?q=${local['affray:1:question:firefight']}`);
  await button(page, 'Roll the rest').click();
  await page.getByText('Earlier fights').click();
  await page.getByRole('link', { name: /Unfinished/ }).click();
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Wardens: firing from overwatch');
});

test('version 1 can be opened, backed up and thinned out on a full disk', async ({ page, address }) => {
  const disk = await smallDisk(page, address);
  await fill(page, frozen('version-1.json'));
  await disk.fill();
  expect(JSON.parse(readFileSync(await backupOf(page), 'utf8')).stores.games).toHaveLength(2);
  await goTo(page, 'Table');
  await button(page, 'Delete A new table').click();
  await expect.poll(() => recordsIn(page, 'games')).toHaveLength(1);
});

warmTest(
  'a restore keeps what has changed since, puts the backup’s beside it, and adds nothing twice',
  async ({ page }) => {
    await importArmy(page);
    await goTo(page, 'Armies');
    await button(page, /^House rules/).click();
    await defineTrait(page, 'Dogged');
    await enter(field(sheetOn(page), 'Grounded at'), '1');
    await button(page, 'Done').click();
    const backup = await backupOf(page);

    await goTo(page, 'Armies');
    await button(page, /^House rules/).click();
    await button(page, 'Remove Dogged').click();
    await defineTrait(page, 'Sly');
    await enter(field(sheetOn(page), 'Grounded at'), '4');
    await button(page, 'Done').click();
    await page.getByRole('link', { name: /Dust Company/ }).click();
    await button(page, 'Edit Sappers').click();
    await button(page, 'Delete Sappers').click();
    await expect(unitsOn(page)).toHaveText(['Lookouts']);

    await restore(page, backup);
    await expect(page.getByText(/stay as they are here for: grounded-at/)).toBeVisible();
    await expectAccessible(page);
    await restore(page, backup);
    await expect(page.getByText(/was missing/)).toBeVisible();
    const armies = await recordsIn(page, 'armies');
    expect(armies.map(({ name, units }) => `${name}: ${units.length}`)).toEqual([
      'Dust Company: 1',
      'Dust Company (backup): 2',
    ]);
    expect(await recordsIn(page, 'house-rules')).toMatchObject([
      { options: { 'grounded-at': 4 }, traits: [{ name: 'Sly' }, { name: 'Dogged' }] },
    ]);
  },
);

test('a bad backup is refused with the reason, and one that an editor has saved again is not', async ({
  page,
  address,
}) => {
  const disk = await smallDisk(page, address);
  const text = readFileSync(`${FROZEN}version-2.json`, 'utf8');
  const cases = [
    [text.slice(0, -200), 'cut short'],
    [text.replace('Lookouts', 'Lookout'), 'changed or damaged'],
    [JSON.stringify({ ...JSON.parse(text), version: 99 }), 'needs a newer Affray'],
    ['{"affray": "backup"}', 'changed or damaged'],
    ['affray: army', 'not a backup'],
    ['', 'not a backup'],
  ];
  await page.goto('#/backup');
  await expect(field(page, 'Restore')).not.toHaveAttribute('accept');
  for (const [index, [contents, reason]] of cases.entries()) {
    await restore(page, fileOf(`${index}.json`, contents));
    await expect(page.getByRole('alert')).toContainText(new RegExp(`Nothing was restored.*${index}.json.*${reason}`));
  }
  await disk.fill();
  await restore(page, fileOf('backup.json', text));
  await expect(page.getByRole('alert')).toContainText('is full');
  expect(await recordsIn(page, 'armies')).toEqual([]);

  await disk.free();
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), undefined, 1).replaceAll('\n', '\r\n')}`;
  await restore(page, { ...fileOf('backup.txt'), buffer: Buffer.from(resaved, 'utf16le') });
  await expect(page.getByText(/^Restored 1 army/)).toBeVisible();
});

const FIRST_STORED = {
  'a question': (page) => page.goto('#/odds'),
  'a table': async (page) => {
    await page.goto('#/table');
    await button(page, 'Empty table').click();
    await button(sheetOn(page), /Firefight/).click();
  },
};

for (const [what, store] of Object.entries(FIRST_STORED)) {
  test(`storing ${what} asks the browser to keep it`, async ({ page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.asked = true)));
    await page.goto('#/backup');
    await expect(page.getByText('may clear your work')).toBeVisible();
    expect(await page.evaluate(() => globalThis.asked)).toBeUndefined();
    await store(page);
    await expect.poll(() => page.evaluate(() => globalThis.asked)).toBe(true);
  });
}

test('a store from a newer release is left alone, and the odds still work', async ({ page }) => {
  await fill(page, { version: 999, stores: {}, local: {} });
  await page.goto('#/armies');
  await expect(page.getByText('saved by a newer Affray')).toBeVisible();
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(verdictOn(page)).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'affray', version: 999 }]);
});
