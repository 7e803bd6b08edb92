import { readFileSync } from 'node:fs';
import { packLink } from '../../dist/lib/formats/link.js';
import { TABLES } from '../../test/table/tables.ts';
import { ARMY, button, downloaded, enter, field, linkTo, sheetOn } from './asking.ts';
import { affray, expect, expectAccessible, PHONE, test } from './harness.ts';
import { defineTrait, goTo, importArmy, move, nowOn, recordsIn, smallDisk, unitsOn } from './keeping.ts';
import { heading, openTable } from './table-hands.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const rulesIn = async (page) => {
  const [{ options, traits }] = await recordsIn(page, 'house-rules');
  return [options, ...traits.map(({ name }) => name).sort()];
};

warmTest('keeping a question’s rules adds to the house rules, and takes nothing from them', async ({ page }) => {
  await page.goto('#/armies');
  await button(page, /^House rules/).click();
  await defineTrait(page, 'Dogged');
  await enter(field(sheetOn(page), 'Grounded at'), '1');
  await button(page, 'Done').click();
  await page.goto(`#/odds?q=${linkTo('charge')}`);
  await button(page, /^Options and traits/).click();
  await defineTrait(page, 'Sly');
  await enter(field(sheetOn(page), 'Tokens per casualty'), '3');
  await button(page, 'Keep as my house rules').click();
  await expect.poll(() => rulesIn(page)).toEqual([{ 'grounded-at': 1, 'tokens-per-casualty': 3 }, 'Dogged', 'Sly']);
  await button(page, 'Undo').click();
  await expect.poll(() => rulesIn(page)).toEqual([{ 'grounded-at': 1 }, 'Dogged']);
});

warmTest('a saved trait that is edited from a question is saved again', async ({ page }) => {
  await page.goto('#/armies');
  await button(page, /^House rules/).click();
  await defineTrait(page, 'Dogged');
  await button(page, 'Done').click();
  await goTo(page, 'Odds');
  await button(page, /^Options and traits/).click();
  await button(page, 'Edit Dogged').click();
  await enter(field(sheetOn(page), 'Name').first(), 'Stubborn');
  await button(page, 'Save the trait').click();
  await expect.poll(() => rulesIn(page)).toEqual([{}, 'Stubborn']);
});

warmTest('a unit that is not saved yet asks before it is left, by any way out', async ({ page }) => {
  await importArmy(page);
  await button(page, 'Edit Sappers').click();
  await enter(field(sheetOn(page), 'Name').first(), 'Lookouts');
  await enter(field(sheetOn(page), 'Points'), '7');
  const waysOut = [
    () => button(page, 'Done').click(),
    () => button(page, 'Close').click(),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(100, 10),
    () => page.evaluate(() => history.back()),
  ];
  for (const leave of waysOut) {
    await leave();
    await expect(sheetOn(page)).toContainText(/Discard.*Another unit is called Lookouts/);
    await button(page, 'Keep editing').click();
    await expect(field(sheetOn(page), 'Points')).toHaveValue('7');
  }
  page.once('dialog', (dialog) => void dialog.dismiss());
  await Promise.all([page.waitForEvent('dialog'), page.evaluate(() => location.reload())]);
  await button(page, 'Done').click();
  await expectAccessible(page);
  await button(page, 'Discard').click();
  await expect(unitsOn(page)).toHaveText(['Sappers', 'Lookouts']);
});

warmTest('what is half typed as a sheet closes is saved, or asked about', async ({ page }) => {
  await importArmy(page);
  await button(page, 'Edit Sappers').click();
  await field(sheetOn(page), 'Traits').pressSequentially('Wary');
  await page.mouse.click(100, 10);
  await expect(page.locator('.army-unit').first()).toContainText('Grim Resolve · Wary');

  await button(page, 'Edit Sappers').click();
  await field(sheetOn(page), 'Name').first().fill('Diggers');
  await page.keyboard.press('Escape');
  await expect(unitsOn(page)).toHaveText(['Diggers', 'Lookouts']);

  await button(page, 'Edit Diggers').click();
  await field(sheetOn(page), 'Name').first().clear();
  await page.keyboard.type('Lookouts');
  await button(page, 'Done').click();
  await button(page, 'Discard').click();
  await expect(unitsOn(page)).toHaveText(['Diggers', 'Lookouts']);

  await button(page, 'Edit Diggers').click();
  await field(sheetOn(page), 'Name').first().press('End');
  for (const _ of 'Diggers') await page.keyboard.press('Backspace');
  await button(page, 'Done').click();
  await button(page, 'Discard').click();
  await expect(unitsOn(page)).toHaveText(['Diggers', 'Lookouts']);

  await goTo(page, 'Armies');
  await button(page, /^House rules/).click();
  await button(page, 'Define a trait').click();
  await field(sheetOn(page), 'Name').fill('Dog');
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await expect(field(sheetOn(page), 'Name')).toHaveValue('Dog');
});

warmTest(
  'a finished fight, and one from a file or a link, are there after a look at the rules',
  async ({ page }, info) => {
    const log = page.getByRole('region', { name: 'Log' });
    const lookUpARule = async () => {
      const before = await log.textContent();
      await goTo(page, 'Rules');
      await expect(log).toBeHidden();
      await goTo(page, 'Referee');
      await expect(log).toHaveText(before);
    };
    await page.goto('#/referee');
    await button(page, 'Roll the rest').click();
    await expect(nowOn(page)).toContainText('The fight is over');
    await lookUpARule();

    const file = info.outputPath('game.json');
    affray('play', 'example:set-pikes', '--seed', '1', '--save', file);
    await page.goto(`#/referee?q=${packLink(JSON.parse(readFileSync(file, 'utf8')))}`);
    await expect(log).toContainText('Maud');
    await lookUpARule();
    await goTo(page, 'Referee');
    await expect(nowOn(page)).toContainText('Wardens to choose');
    await field(page, 'Open').setInputFiles(file);
    await expect(log).toContainText('Maud');
    await lookUpARule();
  },
);

warmTest('a fight outlives Start again, and the next fight', async ({ page }) => {
  await page.goto('#/referee');
  await button(nowOn(page), 'No reaction').click();
  await button(page, 'Start again').click();
  await expect(nowOn(page)).toContainText('Wardens to choose');
  await button(page.locator('.toast'), 'Undo').click();
  await expect(nowOn(page)).toContainText('Reavers to roll');

  await button(page, 'Start again').click();
  await expect(nowOn(page)).toContainText('Wardens to choose');
  await button(page, 'Roll the rest').click();
  await expect(nowOn(page)).toContainText('The fight is over');
  await page.reload();
  await page.getByText('Earlier fights').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Unfinished/ }).click();
  await expect(nowOn(page)).toContainText('Reavers to roll');
});

warmTest('a sweep that is cancelled or left keeps its rows, and goes on from them', async ({ page }) => {
  const pointsIn = async (words) => Number(/[\d,]+/.exec(await page.getByText(words).innerText())[0].replace(',', ''));
  await page.goto('#/lab?x=units.Reavers.models=1..100&y=units.Wardens.models=1..100');
  await expect(page.getByText(/^[1-9]\d+ of 10,000 points/)).toBeVisible();
  await button(page, 'Cancel').click();
  const cancelled = await pointsIn(/^Cancelled after/);
  await goTo(page, 'Rules');
  await goTo(page, 'Lab');
  expect(await pointsIn(/^Cancelled after/)).toBe(cancelled);
  await page.reload();
  expect(await pointsIn(/^Cancelled after/)).toBe(cancelled);

  await button(page, 'Go on').click();
  await expect.poll(() => pointsIn(/of 10,000 points/)).toBeGreaterThan(cancelled);
  const left = await pointsIn(/of 10,000 points/);
  await goTo(page, 'Rules');
  await goTo(page, 'Lab');
  expect(await pointsIn(/of 10,000 points/)).toBeGreaterThanOrEqual(left);
  await button(page, 'Cancel').click();
  const [, ...lines] = readFileSync(await downloaded(page, button(page, 'CSV')), 'utf8')
    .trim()
    .split('\n');
  expect(new Set(lines).size).toBe(await pointsIn(/^Cancelled after/));
  expect(lines).toHaveLength(new Set(lines).size);
});

test('a slow sweep that has finished comes back whole, from its stored rows', async ({ page }) => {
  const csv = async () => readFileSync(await downloaded(page, button(page, 'CSV')), 'utf8');
  // Each look at the clock finds a minute gone.
  await page.addInitScript(
    () =>
      (Date.now = (
        (now) => () =>
          (now += 60_000)
      )(Date.now())),
  );
  await page.goto('#/lab?x=units.Reavers.models=1..3');
  const first = await csv();
  await expect.poll(() => recordsIn(page, 'sweeps')).toMatchObject([{ rows: { length: 3 } }]);
  await goTo(page, 'Rules');
  await goTo(page, 'Lab');
  expect(await csv()).toBe(first);
});

test('when storage is full each screen says so, and a game is held until there is room', async ({ page, address }) => {
  const disk = await smallDisk(page, address);
  await openTable(page, TABLES.firefight);
  await disk.fill();
  await move(page, [12, 8], [14, 6]);
  await expect(heading(page)).toHaveText('Blue to act');
  await expect(page.getByRole('alert')).toContainText(/storage.* is full/);
  await goTo(page, 'Armies');
  await button(page, 'Keep editing').click();
  await disk.free();
  await button(page, 'Undo').click();
  await expect(heading(page)).toHaveText('Red to act');

  await disk.fill();
  await goTo(page, 'Armies');
  await page.getByLabel('Import an army').setInputFiles(ARMY);
  await expect(page.getByRole('alert')).toContainText(/storage.* is full/);
  await goTo(page, 'Odds');
  await button(page, 'Edit Reavers').click();
  await button(page, 'Keep in my armies').click();
  await expect(sheetOn(page)).toContainText(/storage.* is full/);
});
