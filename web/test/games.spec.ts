import { button, expectSameAsCommand, field, openOdds, sheetOn } from './asking.ts';
import { affray, expect, PHONE, test } from './harness.ts';

// Every screen is seen here with its animations, which other tests do without.
test.use({ ...PHONE, contextOptions: { reducedMotion: 'no-preference' } });

const expectNoSideways = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

const games = [...new Set(affray('examples').map(({ game }) => game))];

for (const game of games) {
  test(`every screen works on a phone with ${game}`, async ({ page }) => {
    const go = (name) => page.getByRole('link', { name, exact: true }).tap();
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
    await expect(page.getByRole('heading', { name: affray('rules', game)[0].id }).first()).toBeVisible();
  });
}
