import { button, enter, expectSameAsCommand, field, openOdds, verdictOn } from './asking.ts';
import { affray, expect, expectAccessible, test } from './harness.ts';

test('a link opens the whole question in a fresh profile', async ({ page, browser }) => {
  await openOdds(page);
  await button(page, /^Options and traits/).click();
  await field(page, 'Tokens per casualty').fill('3');
  await button(page, 'Done').click();
  await enter(field(page, 'Distance'), '2.5');
  const { verdict } = affray(
    'odds',
    'example:charge',
    '--set',
    'options.tokens-per-casualty=3',
    '--set',
    'distance=2.5',
  );
  const fresh = await browser.newPage({ colorScheme: 'dark' });
  await fresh.goto(page.url());
  await expect(verdictOn(fresh)).toHaveText(verdict);
  await expect(field(fresh, 'Distance')).toHaveValue('2.5″');
  await fresh.close();
});

test.describe(() => {
  test.use({ colorScheme: 'dark' });

  test('a link from the command line opens, with its table', async ({ page, address }) => {
    const { link } = affray('link', 'example:table-charge');
    await page.goto(`${address}#${link.split('#').at(-1)}`);
    await expect(verdictOn(page)).toHaveText(affray('odds', 'example:table-charge').verdict);
    await expect(page.getByRole('img', { name: /places on the table/ })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Type a distance instead').click();
    await enter(field(page, 'Distance'), '4');
    expect((await expectSameAsCommand(page)).assumptions).toContain('Reavers and Wardens are 4 inches apart.');
  });
});

test('a damaged link gets a clear message on every screen, and costs nothing', async ({ page }) => {
  await openOdds(page);
  await enter(field(page, 'Distance'), '3');
  const link = new URLSearchParams(page.url().split('?')[1]).get('q');
  const changed = `${link.slice(0, 40)}${link[40] === 'A' ? 'B' : 'A'}${link.slice(41)}`;
  const cases = [
    [`#/odds?q=${link.slice(0, -30)}`, 'cut short'],
    [`#/referee?q=${changed}`, 'damaged'],
    [`#/lab?q=${link.replace('affray1', 'affray2')}`, 'needs a newer Affray'],
    [`#/armies?q=${link}`, 'does not hold an army'],
    [`#${changed}`, 'damaged'],
    ['#/odds?q=%E0%A4%A', 'not an Affray link'],
  ];
  for (const [href, message] of cases) {
    await page.goto(href);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await button(page, 'Go to the odds').click();
  await expect(field(page, 'Distance')).toHaveValue('3″');
});
