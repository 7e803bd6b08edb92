import { existsSync } from 'node:fs';
import { load } from 'js-yaml';
import { packLink } from '../../dist/lib/formats/link.js';
import { games as all, rules } from '../../dist/lib/index.js';
import { button, expectSameAsCommand, field, fileOf, openOdds, sheetOn, verdictOn } from './asking.ts';
import { affray, expect, expectNoSideways, PHONE, ROOT, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

// The dice systems share all their code, so the one with choices stands for them; as Firefight does for Warpath.
const isSystem = (id) => existsSync(`${ROOT}systems/${id}.yaml`);
const games = [...all.map(({ id }) => id).filter((id) => !isSystem(id) && id !== 'warpath'), 'strike-or-parry'];

for (const game of games) {
  warmTest(`every screen works on a phone with ${game}`, async ({ page }) => {
    const go = (name) => page.getByRole('link', { name, exact: true }).tap();
    // Every screen is seen once with its animations, which other tests do without.
    if (game === 'firefight') await page.emulateMedia({ reducedMotion: 'no-preference' });
    await openOdds(page, game === 'firefight' ? undefined : game);
    expect((await expectSameAsCommand(page)).game).toBe(game);
    await expectNoSideways(page);
    await button(page, /^Edit /)
      .first()
      .tap();
    await field(sheetOn(page), 'Name').fill('<b>Zoë</b>');
    await button(page, 'Keep in my armies').tap();
    await expect(sheetOn(page)).toContainText('Kept in My units');
    await button(page, 'Done').tap();

    await go('Referee');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>Zoë</b>');
    await button(page, 'Roll the rest').tap();
    await expect(page.getByText('The fight is over')).toBeVisible();
    await expectNoSideways(page);

    await go('Lab');
    await expect(
      page
        .getByRole('img', { name: /^Outcomes, by/ })
        .locator('rect')
        .first(),
    ).toBeAttached();
    await expectNoSideways(page);

    await go('Armies');
    await page.getByRole('link', { name: /^My units/ }).tap();
    await expect(page.getByRole('heading', { name: '<b>Zoë</b>' })).toBeVisible();

    await go('Rules');
    await expect(page.getByRole('heading', { name: rules(game)[0].id }).first()).toBeVisible();
  });
}

warmTest('a link with a system of its own is answered, refereed and explained by that system', async ({ page }) => {
  const system = load(affray('system', 'sorted-pairs').text);
  const scenario = {
    ...load(affray('examples', 'sorted-pairs').text),
    game: 'my-war',
    system: { ...system, id: 'my-war', die: 8 },
  };
  await page.goto(`#/odds?q=${packLink(scenario)}`);
  await expect(verdictOn(page)).toBeVisible();
  expect((await expectSameAsCommand(page)).game).toBe('my-war');
  await button(page, /^Edit /)
    .first()
    .tap();
  await expect(sheetOn(page)).toContainText('leaves out the army that must stay behind');
  await button(page, 'Done').tap();
  await page.getByRole('link', { name: 'Referee', exact: true }).tap();
  await expect(button(page, '8')).toBeVisible();
  await expect(button(page, /^Give the /)).toHaveCount(0);
  await page.getByRole('link', { name: 'MW-STEP-1' }).first().tap();
  await expect(page.getByText('They are paired from the highest.')).toBeVisible();

  await page.goto('#/odds');
  await button(page, /^Attacker/).tap();
  await page.getByLabel('Import an army').setInputFiles(fileOf('Levies.csv', 'Name,Models,Points', 'Militia,7,70'));
  await sheetOn(page).getByRole('link', { name: 'Levies' }).tap();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByRole('link', { name: 'Targets for Militia' }).tap();
  await button(page, /^Militia.*destroys/)
    .first()
    .tap();
  await expect(verdictOn(page)).toContainText('Militia');
  await page.goBack();
  await page.getByRole('link', { name: 'Back to Levies' }).tap();
  await page.evaluate(() => localStorage.clear());
  await button(page, 'Attack with Militia').tap();
  await expect(verdictOn(page)).toContainText('Militia');
  expect((await expectSameAsCommand(page)).game).toBe('my-war');
});
