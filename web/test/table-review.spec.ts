import { makeLink, startGame } from '../../dist/lib/index.js';
import { button } from './asking.ts';
import { expect, expectAccessible, PHONE, test } from './harness.ts';
import { heading } from './table-hands.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const stats = { speed: 6, melee: 4, defence: 4, resilience: 1, nerve: 3, height: 2 };
const ONE_TURN = {
  game: 'firefight',
  table: { size: [24, 48] },
  mission: { turns: 1, objectives: [{ name: 'Cache', at: [12, 14], points: 3 }] },
  units: [
    { name: 'Scout', side: 'red', stats, at: [12, 6] },
    { name: 'Sentry', side: 'blue', stats, at: [12, 46] },
  ],
};

warmTest('a review marks a mistake on the timeline, and draws the better move where it was made', async ({ page }) => {
  const game = startGame(ONE_TURN);
  game.choose({ unit: 'Scout', do: 'end' });
  game.choose({ unit: 'Sentry', do: 'end' });
  await page.goto(`#/table?q=${makeLink(game).replace('#', '')}`);
  await button(page, 'Review').click();
  const review = page.getByRole('region', { name: 'Review' });
  const [timeline, better] = [page.getByRole('slider', { name: 'Timeline' }), page.locator('.guide-better .ends')];
  await expect(review).toContainText(/Better: .*reaches Cache/);
  await timeline.fill('1');
  await expect(better).toHaveCount(0);
  await page
    .locator('.timeline')
    .getByRole('button', { name: /^Turn 1, Scout/ })
    .click();
  await expect(timeline).toHaveValue('0');
  await expect(better).toBeVisible();
  await expectAccessible(page);
  await button(page, 'End review').click();
  await expect(heading(page)).toContainText('Game over');
});
