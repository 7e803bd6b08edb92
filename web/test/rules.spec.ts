import { rules as rulesOf } from '../../dist/lib/index.js';
import { expect, expectAccessible } from './harness.ts';
import { warmTest } from './warm.ts';

warmTest('the rules are those of the library, and can be searched', async ({ page }) => {
  await page.goto('#/rules/firefight');
  const rules = page.getByRole('listitem');
  const all = rulesOf('firefight');
  await expect(rules.filter({ has: page.locator('.badge') })).toHaveCount(all.length);
  await page.getByLabel('Search').fill('OVERWATCH');
  await expect(rules).toHaveCount(all.filter(({ text }) => /overwatch/i.test(text)).length);
  await page.reload();
  await expect(page.getByLabel('Search')).toHaveValue('OVERWATCH');
  await expectAccessible(page);
  await page.getByLabel('Search').fill('overruns');
  await expect(rules.filter({ hasText: 'WP-ASL-12' }).first()).toBeVisible();
  await page.getByLabel('Search').fill('zeppelin');
  await expect(page.getByText('No rule matches')).toBeVisible();
});

warmTest('house rulings are marked, and can be shown alone', async ({ page }) => {
  await page.goto('#/rules/firefight');
  await page.getByLabel('House rulings').check();
  const ours = rulesOf('firefight').filter(({ basis, text }) => basis === 'house' || /house[:,)]/i.test(text));
  await expect(page.getByRole('listitem')).toHaveCount(ours.length);
  await expect(page.getByText(/^House (ruling|clause)$/)).toHaveCount(ours.length);
});
