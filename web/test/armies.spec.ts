import {
  ARMY,
  button,
  downloaded,
  expectSameAsCommand,
  field,
  fileOf,
  oddsWith,
  sheetOn,
  verdictOn,
} from './asking.ts';
import { affray, expect, expectAccessible, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use({ colorScheme: 'dark' });

warmTest('a unit is made in forms, survives a reload, and fights', async ({ page }) => {
  await page.goto('#/armies');
  await button(page, 'New army').click();
  await button(page, 'Add a unit').click();
  const sheet = sheetOn(page);
  const typed = { Name: 'Drovers', Models: '4', Speed: '6"', Melee: '3+', Defence: '4', Resilience: '2', Nerve: '3' };
  for (const [label, value] of Object.entries(typed)) await field(sheet, label).fill(value);
  await button(sheet, 'Add a weapon').click();
  await field(sheet.getByRole('group', { name: 'Weapons' }), 'Name').fill('Goads');
  await field(sheet, 'Traits').fill('Headstrong (2)');
  await page.keyboard.press('Enter');
  await expect(sheet.getByRole('alert')).toContainText('Headstrong takes nothing in brackets');
  await expectAccessible(page);
  await button(sheet, /^Remove Headstrong/).click();
  await expect(sheet.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('listitem')).toContainText(/Drovers.*Speed 6″.*Melee 3\+.*Goads/);
  await expectAccessible(page);
  await button(page, 'Attack with Drovers').click();
  await expect(verdictOn(page)).toContainText('Drovers charging Wardens');
  await expectSameAsCommand(page);
});

test('a slow save of an earlier edit does not hide the refusal of the latest', async ({ page }) => {
  await page.goto('#/armies');
  await page.getByLabel('Import an army').setInputFiles(ARMY);
  await expect(button(page, 'Edit Sappers')).toBeVisible();
  const held = [];
  await page.route(/reader\.thread/, (route) => void held.push(route));
  await page.reload();
  await button(page, 'Edit Sappers').click();
  await field(sheetOn(page), 'Name').first().fill('Lookout');
  await field(sheetOn(page), 'Name').first().fill('Lookouts');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await button(page, 'Done').click();
  await button(page, 'Keep editing').click();
  await expect(sheetOn(page).getByRole('alert')).toContainText('Another unit is called Lookouts');
});

warmTest(
  'an import says what it left out; the army exports, travels as a link, and can be undeleted',
  async ({ page, context }) => {
    await page.goto('#/armies');
    // With a list of types, iOS would grey out .cat and .rosz.
    await expect(page.getByLabel('Import an army')).not.toHaveAttribute('accept');
    await page.getByLabel('Import an army').setInputFiles(fileOf('torn.ros', '<roster><forces>'));
    await expect(page.getByRole('alert')).toContainText(/Nothing was imported.*torn\.ros/);
    await expect(page.getByText('No armies yet')).toBeVisible();
    await expectAccessible(page);

    await page
      .getByLabel('Import an army')
      .setInputFiles(await downloaded(page, button(page, 'A spreadsheet to fill in')));
    await expect(page.getByRole('alert')).toContainText('no rows under them');
    await expect(page.getByText('No armies yet')).toBeVisible();

    await page.getByLabel('Import an army').setInputFiles(ARMY);
    await expect(page.getByText(/^Mules\..*fast/)).toBeVisible();
    await page.getByText('Rename, share, export or delete').click();
    const { units } = affray('import', await downloaded(page, button(page, 'Export')));
    expect(units.map(({ name, models }) => `${models} ${name}`)).toEqual(['6 Sappers', '4 Lookouts']);

    await button(page, 'Edit Sappers').click();
    await button(page, 'Delete Sappers').click();
    await button(page, 'Edit Lookouts').click();
    await field(sheetOn(page), 'Name').fill('Pickets');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await button(page, 'Done').click();
    await button(page, 'Undo').click();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Sappers', 'Pickets']);

    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(page, 'Copy link').click();
    await expect(page.getByText('Link copied')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await button(page, 'Delete the army').click();
    await expect(page.getByText('No armies yet')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(page.getByRole('link', { name: /Dust Company/ })).toBeVisible();
    await page.goto(link);
    await button(page, 'Add to my armies').click();
    await expect(page.getByRole('heading', { name: 'Dust Company 2' })).toBeVisible();
  },
);

warmTest('house rules are kept, and the odds follow them', async ({ page }) => {
  await page.goto('#/armies');
  await button(page, /^House rules/).click();
  await field(sheetOn(page), 'Grounded at').fill('1');
  await button(page, 'Done').click();
  await expect(button(page, /^House rules/)).toContainText('1 option changed');
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(verdictOn(page)).toHaveText(oddsWith('charge', 'options.grounded-at=1').verdict);
});
