import { button, fileOf, verdictOn } from './asking.ts';
import { expect, expectAccessible, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const STATS = { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 20 };
const armyOf = (title, ...units) =>
  fileOf(`${title}.json`, JSON.stringify({ affray: 'army', game: 'firefight', title, units }));
const squad = (name, points, more) => ({ name, points, models: 4, stats: STATS, ...more });

warmTest('an army is ranked against another, and a loadout is taken and asked about', async ({ page }) => {
  const bow = { name: 'Bow', range: 18 };
  const upgrades = [{ name: 'Ballista', points: 10, count: 1, weapons: [{ name: 'Ballista', range: 18, dice: 9 }] }];
  const armies = [
    armyOf('Moor', squad('Hares', 200, { models: 20, stats: { ...STATS, speed: 9 } })),
    armyOf(
      'Fen',
      squad('Eelers', 50, { weapons: [bow], upgrades }),
      squad('Reeves', 80, { weapons: [{ range: 'assault' }] }),
    ),
  ];
  for (const file of armies) {
    await page.goto('#/armies');
    await page.getByLabel('Import an army').setInputFiles(file);
    await expect(button(page, 'Add a unit')).toBeVisible();
  }
  await page.getByRole('link', { name: /^What is worth its points/ }).click();
  const rows = page.getByRole('region', { name: 'Ranking' }).getByRole('listitem');
  await expect(rows).toHaveText([/^Reeves.*\+0\.25$/, /^Eelers.*fair price 44.*\+0\.20$/]);

  await page.getByRole('radio', { name: 'Answers' }).click();
  await expect(rows).toContainText(['would evade; 90% to win if it stands']);
  await page.getByRole('radio', { name: 'Map' }).click();
  await page.getByRole('radio', { name: 'Assault' }).click();
  await expect(page.getByRole('row', { name: /Reeves/ }).getByRole('cell')).toHaveText('25e');
  await expectAccessible(page);

  await page.getByLabel('Rank', { exact: true }).selectOption('Eelers');
  await page.getByRole('radio', { name: 'Loadouts' }).click();
  await button(page, /^Eelers with Ballista/).click();
  await button(page, 'Take these upgrades').click();
  await expect(rows.first()).toContainText('As it is now · 60 points');
  await page.getByRole('radio', { name: 'Targets' }).click();
  await button(page, /^Hares.*destroys 30\.0/).click();
  await expect(verdictOn(page)).toContainText('Eelers shooting at Hares');
});
