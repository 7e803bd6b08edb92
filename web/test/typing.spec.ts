import { TABLES } from '../../test/table/tables.ts';
import { button, expectSameAsCommand, field, oddsWith, openOdds, sheetOn, verdictOn } from './asking.ts';
import { expect, PHONE, test } from './harness.ts';
import { logOf, openTable } from './table-hands.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

async function typeOver(input, keys) {
  await input.tap();
  await input.selectText();
  await input.pressSequentially(keys);
}

warmTest('a figure counts once it is whole, and no part of a refused one does', async ({ page }) => {
  await openOdds(page);
  const before = page.url();
  await button(page, 'Melee 4+').tap();
  await typeOver(field(page, 'Melee'), '35');
  await page.keyboard.press('Enter');
  await button(page, 'Models 5').last().tap();
  await expect(page.getByText(/Expected a target .* from 1 to 20/)).toBeVisible();
  await typeOver(field(page, 'Models'), '12');
  expect(page.url()).toBe(before);
  await page
    .getByRole('heading', { name: /^Wardens/ })
    .first()
    .tap();
  await expect(verdictOn(page)).toHaveText(oddsWith('charge', 'defender.models=12').verdict);
  await page.goBack();
  expect(page.url()).toBe(before);
});

warmTest('dice and bases wait to be whole too, and Done takes the figure in hand', async ({ page }) => {
  await openOdds(page, 'custom');
  const before = page.url();
  await button(page, /^Edit /)
    .first()
    .tap();
  await typeOver(field(sheetOn(page), 'Base').first(), '3 cubits');
  await typeOver(field(sheetOn(page), 'Damage').first(), '2d');
  await typeOver(field(sheetOn(page), 'Attacks').first(), '2d3');
  expect(page.url()).toBe(before);
  await field(sheetOn(page), 'Base').first().fill('25mm');
  await typeOver(field(sheetOn(page), 'Damage').first(), '3');
  await button(page, 'Done').tap();
  await expect(button(page, /^Attacks 2d3/i)).toBeVisible();
  await expect(button(page, 'Damage 3')).toBeVisible();
  await expectSameAsCommand(page);
});

async function openRoll(page) {
  await openOdds(page);
  await page.getByRole('link', { name: 'Roll it' }).tap();
  await button(page, 'No reaction').tap();
  const now = page.getByRole('region', { name: 'Now' });
  await expect(now).toContainText('dice to hit');
  return [now, page.getByRole('region', { name: 'Log' })];
}

warmTest('a roll that is half entered does not outlast a mend or an undo', async ({ page }) => {
  const [now, log] = await openRoll(page);
  const tray = now.getByRole('textbox');
  const dice = Number(/(\d+) dice/.exec(await now.getByRole('heading').innerText())[1]);
  await tray.fill('6'.repeat(dice));
  await page.keyboard.press('Enter');
  await expect(log).toContainText(`${dice} successes`);
  await button(now, '3').tap();
  await expect(tray).toHaveValue('3');
  await button(log, /^Correct /)
    .last()
    .tap();
  await sheetOn(page)
    .getByLabel(/type the faces/)
    .fill('5'.repeat(dice));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(tray).toHaveValue('');
  await button(now, '3').tap();
  await button(now, 'Undo').tap();
  await expect(tray).toHaveValue('');
});

warmTest('a refused count, modifier or state is not sent, and nor is the figure before it', async ({ page }) => {
  const [now, log] = await openRoll(page);
  await button(now, 'Give the count').tap();
  for (const refused of ['99', '']) {
    await field(now, 'Successes').fill(refused);
    await page.keyboard.press('Enter');
    await button(now, 'Use this count').tap();
    await expect(now).toContainText('Expected a whole number from 0 to');
  }
  await button(now, 'Ruling').tap();
  await field(sheetOn(page), 'Modifier').fill('-200');
  await button(sheetOn(page), /^Rule /).tap();
  await field(sheetOn(page), 'Modifier').fill('-2');
  await page.keyboard.press('Enter');
  await expect(now).toContainText('−2');
  await button(page, 'Change Reavers').tap();
  await field(sheetOn(page), 'Activated').uncheck();
  await field(sheetOn(page), 'Suppression').fill('lots');
  await button(page, 'Make it so').tap();
  await field(sheetOn(page), 'Suppression').fill('1');
  await button(page, 'Make it so').tap();
  await expect(log.getByText(/Reavers now has/)).toHaveText([/suppression 1/]);
  await expect(log).not.toContainText('success');
});

warmTest('an action on the table waits for a refused figure to be mended', async ({ page }) => {
  await openTable(page, TABLES['hex-charge']);
  await button(page, /^Raiders/).tap();
  await button(page, 'Another action…').tap();
  await field(sheetOn(page), 'Do').selectOption('advance');
  await field(sheetOn(page), 'Target').selectOption('Guards');
  await field(sheetOn(page), 'Stride').fill('200');
  await button(page, 'Do it').tap();
  await expect(field(sheetOn(page), 'Stride')).toBeFocused();
  await field(sheetOn(page), 'Stride').fill('2');
  await button(page, 'Do it').tap();
  await expect(logOf(page)).toContainText('stride 2');
});
