import { readdirSync, readFileSync } from 'node:fs';
import { button, expectSameAsCommand, field, verdictOn } from './asking.ts';
import { expect, ROOT, test } from './harness.ts';

// What each version of the app left in a browser. These files are never edited: a new version adds one.
const FROZEN = `${ROOT}web/test/stored/`;

/** Fills the browser without the app's help, as that version would have left it. */
async function restore(page, stored) {
  await page.goto('font-licences.txt');
  await page.evaluate(async ({ version, stores, local }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open('affray', version);
    opening.addEventListener('upgradeneeded', () => {
      for (const [name, records] of Object.entries<any[]>(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath: 'id' });
        for (const record of records) {
          // JSON cannot hold a picture's file.
          const picture = record.extra?.picture;
          if (picture) picture.file = new Blob([picture.file.blob], { type: picture.file.type });
          store.put(record);
        }
      }
    });
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, stored);
}

test('the version that is stored today has been frozen', async ({ page }) => {
  await page.goto('#/armies');
  await expect(page.getByText('No armies yet')).toBeVisible();
  const [{ version }] = await page.evaluate(() => indexedDB.databases());
  expect(readdirSync(FROZEN)).toContain(`version-${version}.json`);
});

for (const file of readdirSync(FROZEN)) {
  test(`everything in ${file} still opens`, async ({ page }) => {
    await restore(page, JSON.parse(readFileSync(FROZEN + file, 'utf8')));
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
    await expect(page.getByRole('listitem').first()).toContainText(
      /Sappers.*90 points.*Melee 4\+.*Picks · Grim Resolve/,
    );
    await page.getByText('Left out of the import').click();
    await expect(page.getByText(/^Mules\./)).toBeVisible();
    await button(page, 'Defend with Lookouts').click();
    await expect(verdictOn(page)).toContainText('Sappers charging Lookouts');
    expect((await expectSameAsCommand(page))['not-applied']).toEqual([]);

    await page.goto('#/table');
    await page.getByRole('link', { name: /A new table/ }).click();
    await expect(page.locator('.board-picture')).toBeVisible();
    await expect(page.getByText('Sappers').first()).toBeVisible();
    await page.goBack();
    await page.getByRole('link', { name: /The pump house/ }).click();
    await expect(page.getByText('Turn 1 of 5').first()).toBeVisible();
    await expect(page.locator('.table-prompt h2')).toBeVisible();
  });
}

test('a store from a newer release is left alone, and the odds still work', async ({ page }) => {
  await restore(page, { version: 999, stores: {}, local: {} });
  await page.goto('#/armies');
  await expect(page.getByText('saved by a newer Affray')).toBeVisible();
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(verdictOn(page)).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'affray', version: 999 }]);
});
