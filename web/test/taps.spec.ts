import { button, field, linkTo, openOdds, sheetOn } from './asking.ts';
import { expect, PHONE, test } from './harness.ts';
import { importArmy, nowOn, recordsIn, unitsOn } from './keeping.ts';

test.use(PHONE);

/** Taps one spot, however long the app takes between taps: its clock is stopped, so they count as quick. */
async function tapQuickly(target, times = 2, between = async () => undefined) {
  const page = target.page();
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  for (let tap = 0; tap < times; tap++) {
    await page.touchscreen.tap(x + width / 2 + 3 * (tap % 2), y + height / 2);
    if (tap === 0) await between();
  }
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test('a double-tap makes one roll, and answers nothing that comes up under the finger', async ({ page }) => {
  const rolls = page.locator('.log .log-line.roll');
  await page.goto('#/referee');
  await tapQuickly(button(page, 'No reaction'), 2, () => expect(nowOn(page)).toContainText('Reavers to roll'));
  await expect(nowOn(page).getByRole('textbox')).toHaveValue('');
  await tapQuickly(button(page, 'Roll for me'), 2, () => expect(rolls).toHaveCount(1));
  await button(nowOn(page), 'Undo').tap();
  await expect(nowOn(page)).toContainText('No dice have been rolled yet');
});

test('a double-tap adds one unit and leaves its sheet open; a double click starts one game', async ({ page }) => {
  await importArmy(page);
  await tapQuickly(button(page, 'Add a unit'), 2, () => expect(sheetOn(page)).toBeVisible());
  await button(page, 'Done').tap();
  await expect(unitsOn(page)).toHaveText(['Sappers', 'Lookouts', 'New unit']);

  await page.goto('#/table');
  await button(page, /The pump house/).tap();
  await button(page, 'Start the game').dblclick();
  await expect(page.locator('.table-prompt')).toBeVisible();
  expect(await recordsIn(page, 'games')).toHaveLength(1);
});

test('quick taps on a stepper or on dice all count, but none runs over into the next roll', async ({ page }) => {
  await openOdds(page);
  const distance = Number.parseFloat(await field(page, 'Distance').inputValue());
  await tapQuickly(button(page, 'Raise Distance'), 3);
  await expect(field(page, 'Distance')).toHaveValue(`${distance + 3}″`);

  await page.goto(`#/referee?q=${linkTo('charge')}`);
  await button(page, 'Fire').tap();
  await expect(nowOn(page)).toContainText('0 of 5');
  await tapQuickly(button(nowOn(page), '6'), 4);
  await expect(nowOn(page)).toContainText('4 of 5');
  await tapQuickly(button(nowOn(page), '6'), 2, () => expect(nowOn(page)).toContainText('rolled 6 6 6 6 6'));
  await expect(nowOn(page).getByRole('textbox')).toHaveValue('');
});
