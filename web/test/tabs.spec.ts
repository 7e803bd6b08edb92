import { TABLES } from '../../test/table/tables.ts';
import { button, enter, field, sheetOn } from './asking.ts';
import { expect } from './harness.ts';
import { defineTrait, importArmy, move, nowOn, recordsIn, secondTab, unitsOn } from './keeping.ts';
import { heading, openTable } from './table-hands.ts';
import { warmTest } from './warm.ts';

async function moversIn(page) {
  const [{ save }] = await recordsIn(page, 'games');
  return JSON.parse(save).tape.flatMap(({ choice, answer }) => (choice === 'action' ? [answer.unit] : []));
}

warmTest('two tabs on one game take turns, and follow it when it is deleted and brought back', async ({ page }) => {
  await openTable(page, TABLES.firefight);
  const other = await secondTab(page);
  await expect(heading(other)).toHaveText('Red to act');
  await move(page, [12, 8], [14, 6]);
  await expect(heading(other)).toHaveText('Blue to act');
  await move(other, [12, 16], [14, 18]);
  await expect(page.getByText('Turn 2 of 2').first()).toBeVisible();
  expect(await moversIn(page)).toEqual(['Raiders', 'Guards']);

  await page.getByRole('link', { name: 'All tables' }).click();
  await button(page, /^Delete /).click();
  await expect(other.getByText('There is no such table')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(other.getByText('Turn 2 of 2').first()).toBeVisible();
});

warmTest('a move in a tab that has fallen behind overwrites nothing, and the tab catches up', async ({ page }) => {
  await openTable(page, TABLES.firefight);
  const other = await secondTab(page, { asleep: true });
  await expect(heading(other)).toHaveText('Red to act');
  await move(page, [12, 8], [14, 6]);
  const [{ save }] = await recordsIn(page, 'games');
  await move(other, [12, 8], [16, 9]);
  await expect(other.getByText(/changed in another tab/)).toBeVisible();
  await expect(heading(other)).toHaveText('Blue to act');
  expect((await recordsIn(page, 'games')).map((game) => game.save)).toEqual([save]);
});

warmTest('two tabs set up one table together', async ({ page }) => {
  await page.goto('#/table');
  await button(page, 'Empty table').click();
  await button(sheetOn(page), /Firefight/).click();
  const place = (tab, index) => button(tab, /^Place /).nth(index);
  await expect(place(page, 0)).toBeVisible();
  const other = await secondTab(page);
  await expect(place(other, 0)).toBeVisible();
  await place(page, 0).click();
  await expect(other.locator('.board-model').first()).toBeVisible();
  await place(other, 1).click();
  await expect.poll(async () => (await recordsIn(page, 'games'))[0].extra.draft.units.length).toBe(2);
});

warmTest('an open unit stays the same unit, whatever another tab does to its army', async ({ page }) => {
  await importArmy(page);
  const other = await secondTab(page);
  await button(other, 'Edit Lookouts').click();
  await button(page, 'Edit Sappers').click();
  await button(page, 'Copy Sappers').click();
  await expect(field(sheetOn(page), 'Name').first()).toHaveValue('Sappers 2');
  await button(page, 'Done').click();
  await button(page, 'Edit Sappers').click();
  await button(page, 'Delete Sappers').click();
  await button(page, 'Edit Lookouts').click();
  await enter(field(sheetOn(page), 'Name').first(), 'Pickets');
  await expect(other.locator('.army-unit h2')).toHaveText(['Pickets', 'Sappers 2']);
  await button(other, /^Delete (Pickets|Lookouts)/).click();
  await expect(unitsOn(other)).toHaveText(['Sappers 2']);
});

warmTest('a tab that has fallen behind on an army undoes nothing that another did', async ({ page }) => {
  await importArmy(page);
  const other = await secondTab(page, { asleep: true });
  await button(other, 'Edit Sappers').click();
  await button(page, 'Edit Sappers').click();
  await enter(field(sheetOn(page), 'Points'), '95');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await enter(field(sheetOn(other), 'Points'), '70');
  await expect(sheetOn(other).getByRole('alert')).toContainText('in another tab');
  await button(other, 'Keep mine as a copy').click();
  await expect(other.locator('.army-unit')).toContainText([/Sappers95/, /Lookouts/, /Sappers 270/]);
});

warmTest('house rules that are open in two tabs keep the changes of both', async ({ page }) => {
  await page.goto('#/armies');
  const other = await secondTab(page);
  for (const tab of [page, other]) await button(tab, /^House rules/).click();
  await defineTrait(page, 'Dogged');
  await expect(button(other, 'Edit Dogged')).toBeVisible();
  await enter(field(sheetOn(other), 'Grounded at'), '1');
  await button(page, 'Done').click();
  await expect(button(page, /^House rules/)).toContainText('1 option changed · 1 trait');
});

warmTest('two tabs follow one fight; one that has fallen behind plays on in a fight of its own', async ({ page }) => {
  await page.goto('#/referee');
  await button(nowOn(page), 'No reaction').click();
  await expect(nowOn(page)).toContainText('Reavers to roll');
  const [other, behind] = [await secondTab(page), await secondTab(page, { asleep: true })];
  for (const tab of [other, behind]) await expect(nowOn(tab)).toContainText('Reavers to roll');
  await button(page, 'Roll the rest').click();
  await expect(nowOn(other)).toContainText('The fight is over');
  await button(behind, 'Roll for me').click();
  await expect
    .poll(async () => (await recordsIn(page, 'fights')).map(({ over }) => over).sort())
    .toEqual([false, true]);
});
