import { hash } from 'node:crypto';
import { makeLink, play } from '../../dist/lib/index.js';
import { button, enter, example, field, fileOf, linkTo, oddsAt, oddsWith, openOdds, verdictOn } from './asking.ts';
import { affray, expect, expectAccessible, expectNoSideways, PHONE, test } from './harness.ts';
import { unitsOn } from './keeping.ts';
import { logOf } from './table-hands.ts';
import { warmTest } from './warm.ts';

warmTest('a link opens the whole question in a fresh profile', async ({ page, browser }) => {
  await openOdds(page);
  await button(page, /^Options and traits/).click();
  await field(page, 'Tokens per casualty').fill('3');
  await button(page, 'Done').click();
  await enter(field(page, 'Distance'), '2.5');
  const { verdict } = oddsWith('charge', 'options.tokens-per-casualty=3', 'distance=2.5');
  const fresh = await browser.newPage({ colorScheme: 'dark' });
  await fresh.goto(page.url());
  await expect(verdictOn(fresh)).toHaveText(verdict);
  await expect(field(fresh, 'Distance')).toHaveValue('2.5″');
  await fresh.close();
});

test.describe(() => {
  test.use({ colorScheme: 'dark' });

  warmTest('a link from the command line opens, with its table', async ({ page, address }) => {
    const { link } = affray('link', 'example:table-charge');
    await page.goto(`${address}#${link.split('#').at(-1)}`);
    await expect(verdictOn(page)).toHaveText(oddsAt(linkTo('table-charge')).verdict);
    await expect(page.getByRole('img', { name: /places on the table/ })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Type a distance instead').click();
    await enter(field(page, 'Distance'), '4');
    const { verdict, assumptions } = affray('odds', page.url());
    await expect(verdictOn(page)).toHaveText(verdict);
    expect(assumptions).toContain('Reavers and Wardens are 4 inches apart.');
  });
});

warmTest('a damaged link gets a clear message on every screen, and costs nothing', async ({ page }) => {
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

test.describe(() => {
  test.use(PHONE);

  test('what is too long for a link in a message goes as a file, which opens; a wrong file is refused in view', async ({
    page,
  }) => {
    await page.context().grantPermissions(['clipboard-write']);
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => void (globalThis.sent = [file.name, await file.text()]);
    });
    const send = async (screen, shared) => {
      await page.goto(`#/${screen}?q=${makeLink(shared)}`);
      if (screen === 'table') await button(page, 'Players, dice and sharing').tap();
      if (screen === 'armies') {
        await button(page, 'Add to my armies').tap();
        await page.getByText('Rename, share, export or delete').tap();
      }
      await button(page, 'Copy link').tap();
      await button(page, 'Send the file').tap();
      await expect(page.getByRole('dialog')).toBeHidden();
      return fileOf(...(await page.evaluate(() => globalThis.sent)));
    };
    const game = play(example('hex-charge-battle'));
    const saved = await send('table', game);
    await page.goto('#/table');
    await page.getByLabel('Open a file').setInputFiles(saved);
    await expect(logOf(page)).toContainText(game.log.at(-1).text);

    const [unit] = example('charge').units;
    const units = Array.from({ length: 60 }, (_, at) => ({ ...unit, name: hash('sha1', String(at)) }));
    const army = await send('armies', { affray: 'army', game: 'firefight', title: 'Horde', units });
    await page.goto('#/armies');
    await page.getByLabel('Import an army').setInputFiles(army);
    await expect(unitsOn(page)).toHaveCount(60);
    await expectNoSideways(page);

    await page.goto('#/referee');
    await field(page, 'Open').evaluate(() => scrollTo(0, document.body.scrollHeight));
    await field(page, 'Open').setInputFiles(army);
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('alert')).toContainText('import it on the Armies screen');
  });
});
