import { readFileSync } from 'node:fs';
import { button, downloaded, field } from './asking.ts';
import { affray, expect, expectAccessible, test } from './harness.ts';

test('one thing gives a chart and two a heat map, with the figures of the command line', async ({ page }) => {
  await page.goto('#/lab');
  await expect(page.getByRole('img', { name: 'Outcomes, by Reavers: Models' })).toBeVisible();
  await field(page, 'To').fill('4');
  await field(page, 'Against').selectOption('fight.reaction');
  await field(page, 'Values').fill('none, fire');
  await page.keyboard.press('Enter');
  await page.reload();
  const { rows } = affray(
    'sweep',
    'example:charge',
    '--vary',
    'units.Reavers.models=1..4',
    '--vary',
    'fight.reaction=none,fire',
  );
  const wins = rows.map(({ outcomes }) => outcomes['attacker-wins']);
  const map = page.getByRole('img', { name: 'Win for Reavers, by Reavers: Models and Reaction' });
  await expect(map.locator('text').filter({ hasText: '%' })).toHaveText(wins.map((win) => `${Math.round(win * 100)}%`));
  const csv = readFileSync(await downloaded(page, button(page, 'CSV')), 'utf8');
  const [heading, ...lines] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(lines.map((cells) => Number(cells[heading.indexOf('attacker-wins')]))).toEqual(
    wins.map((win) => expect.closeTo(win, 9)),
  );
  await page.getByText('The figures').click();
  await expectAccessible(page);
});

test('a long sweep shows progress, leaves the page free, and keeps its rows when cancelled', async ({ page }) => {
  await page.goto('#/lab?x=units.Reavers.models=1..100&y=units.Wardens.models=1..100');
  await expect(page.getByText(/\d of 10,000 points/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  const status = await page.getByText(/^Cancelled after/).innerText();
  const csv = readFileSync(await downloaded(page, button(page, 'CSV')), 'utf8');
  expect(status).toContain(`after ${(csv.trim().split('\n').length - 1).toLocaleString('en')} of`);
  await field(page, 'To').first().fill('101');
  await expect(page.getByRole('alert')).toContainText('limit is 10,000');
});
