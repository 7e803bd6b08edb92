import { button, expectSameAsCommand, fileOf, verdictOn } from './asking.ts';
import { expect, expectAccessible, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const ARMY = `affray: army
game: firefight
title: Fen Allies
units:
  - name: Eelers
    models: 4
    points: 60
    stats: { speed: 6, melee: 4+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3, height: 2 }
    weapons: [{ name: Gaff, range: assault }]
    upgrades:
      - { name: Extra Eeler, points: 10, models: 1, max: 2 }
      - { name: Reeve, points: 20, count: 1, stats: { speed: 6, melee: 3+ }, traits: [Leadership] }
      - { name: Maul, points: 5, count: 1, for: Reeve, weapons: [{ name: Maul, range: assault, dice: 3 }] }
`;

warmTest('upgrades are ticked in an army, in a question and on a table', async ({ page }) => {
  const open = () => page.locator('summary', { hasText: 'Upgrades' }).click();
  const tick = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
  await page.goto('#/armies');
  await page.getByLabel('Import an army').setInputFiles(fileOf('fen.yaml', ARMY));
  await open();
  await expect(tick('Reeve')).toBeVisible();
  await expect(tick('Maul')).toBeHidden();
  await tick('Reeve').click();
  await tick('Maul').click();
  await expect(page.getByText('In all: 4 models, 85 points.')).toBeVisible();
  const reeve = page.getByText('1 × Reeve: Melee 3+', { exact: true });
  await expect(reeve).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Attack with Eelers').click();
  await expect(verdictOn(page)).toContainText('Eelers');
  await expect(reeve).toBeVisible();
  const before = await verdictOn(page).textContent();
  await open();
  await button(page, 'One more: Extra Eeler').click();
  await tick('Reeve').click();
  await expect(page.getByText('In all: 5 models, 70 points.')).toBeVisible();
  await expect(verdictOn(page)).not.toHaveText(before);
  await expectSameAsCommand(page);
  await page.getByRole('link', { name: 'Lab' }).click();
  await expect(page.getByRole('img', { name: /by Eelers: Models before upgrades/ })).toBeVisible();

  await page.goto('#/table');
  await button(page, 'Empty table').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Firefight' }).click();
  await button(page, 'Place Eelers').click();
  await button(page, /^Eelers/).click();
  await open();
  await button(page, 'One more: Extra Eeler').click();
  await button(page, 'Done').click();
  await expect(button(page, /^Eelers/)).toContainText('5/5');
});
