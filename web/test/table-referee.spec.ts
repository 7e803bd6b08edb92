import { TABLES } from '../../test/table/tables.ts';
import { button } from './asking.ts';
import { expect, expectAccessible, PHONE, test } from './harness.ts';
import { answerChoices, heading, inMenu, logOf, openTable, settled } from './table-hands.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

warmTest('on the table, a die is corrected two rolls later, and mud is -2', async ({ page }) => {
  const tap = async (face) => {
    await button(page, String(face)).tap();
    await settled(page);
  };
  await openTable(page, TABLES['hex-charge']);
  await inMenu(page, (menu) => menu.getByRole('radio', { name: 'I roll or type each' }).check());
  await button(page, /^Raiders/).tap();
  await button(page, /^Guards/).tap();
  await button(page, 'Charge Guards').tap();
  await expect(heading(page)).toHaveText('Blue to choose');
  await answerChoices(page);
  await tap(6);
  await expect(heading(page)).toHaveText('Blue to roll');
  await tap(1);

  await expect(page.locator('.table-prompt')).toContainText('needing 9+');
  await button(page, 'Ruling').tap();
  await button(page, 'Lower Modifier').tap();
  await page.getByLabel('Reason').fill('mud');
  await button(page, 'Rule −2').tap();
  await expect(page.locator('.table-prompt')).toContainText(/needing 11\+.*mud/);
  await tap(18);

  await button(page, /^Correct Raiders: .*initiative/).tap();
  await button(page.getByRole('dialog'), '5').tap();
  await expect(page.getByText('Kept 2 later rolls.')).toBeVisible();
  await expect(logOf(page)).toContainText(/from 6 to 5.*mud: −2\): 18 → success/);
  await expectAccessible(page);
  await button(page, 'Undo').tap();
  await expect(logOf(page)).not.toContainText('from 6 to 5');
  await expect(logOf(page)).toContainText('18 → success');
});
