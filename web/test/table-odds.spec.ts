import { odds, percent } from '../../dist/lib/index.js';
import { TABLES } from '../../test/table/tables.ts';
import { button } from './asking.ts';
import { expect, PHONE, test } from './harness.ts';
import { drag, logOf, openTable, settled } from './table-hands.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const FIGHT = { attacker: 'Raiders', defender: 'Guards' };

// With Power in hand, a defender would buy Armour dice.
const POWERLESS = { ...TABLES.vanguard, sides: { red: { power: 0 }, blue: { power: 0 } } };

for (const table of [TABLES.firefight, POWERLESS]) {
  warmTest(`${table.game}: a unit dragged into contact is shown the odds of that charge`, async ({ page }) => {
    const { outcomes } = odds({
      ...table,
      fight: { ...FIGHT, ...(table.game === 'firefight' && { reaction: 'best' }) },
    });
    const hope = percent((outcomes['attacker-wins'] ?? 0) + (outcomes['defender-down'] ?? 0), 0);
    await openTable(page, table);
    await drag(page, [
      [12, 8],
      [12, 15.1],
    ]);
    await expect(page.getByRole('group', { name: /^Odds: Raiders charging/ })).toContainText('%');
    await expect(page.locator('.guide-odds')).toHaveText(new RegExp(`^${hope}`));
  });
}

warmTest('warstrike: the badge counts an escape, and the log tells of the combat that lapsed', async ({ page }) => {
  // In an even fight, standing would be as good as getting away.
  const [raiders, guards] = TABLES.warstrike.units;
  const units = [{ ...raiders, stats: { ...raiders.stats, attacks: 3 } }, guards];
  await openTable(page, { ...TABLES.warstrike, table: { size: [24, 36] }, units });
  await drag(page, [
    [12, 8],
    [12, 12],
  ]);
  await expect(page.locator('.guide-odds')).toHaveText('0% (Get away)');
  await expect(page.getByRole('group', { name: /^Odds: / })).toContainText('Get away0%');
  await button(page, 'Advance').click();
  await settled(page);
  await button(page, /^Guards/).click();
  await button(page, /^At The Double away/).click();
  await expect(logOf(page)).toContainText('The combat that Raiders started is not fought');
});
