import { button, field, oddsWith, openOdds, sheetOn, verdictOn } from './asking.ts';
import { expect, test } from './harness.ts';

test('every screen can be used by keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  const reach = async (target, key = 'Tab') => {
    await target.waitFor();
    const element = await target.elementHandle();
    for (
      let presses = 0;
      presses < 60 && !(await element.evaluate((each) => each === document.activeElement));
      presses++
    )
      await keyboard.press(key);
    await expect(target).toBeFocused();
  };
  const press = async (target, key?) => {
    await reach(target, key);
    await keyboard.press('Enter');
  };
  const go = (name) => press(page.getByRole('link', { name, exact: true }), 'Shift+Tab');

  await openOdds(page);
  await press(button(page, 'Attacker Reavers'));
  await expect(sheetOn(page)).toBeVisible();
  await keyboard.press('Escape');
  await expect(button(page, 'Attacker Reavers')).toBeFocused();
  await reach(field(page, 'Distance'));
  await keyboard.type('8');
  await keyboard.press('ArrowUp');
  await expect(verdictOn(page)).toHaveText(oddsWith('charge', 'distance=9').verdict);

  await press(page.getByRole('link', { name: 'Roll it' }));
  await press(button(page, 'No reaction'));
  await reach(page.getByRole('textbox'));
  const dice = Number(/(\d+) dice/.exec(await page.getByRole('heading', { name: /dice to hit/ }).innerText())[1]);
  await keyboard.type('6'.repeat(dice));
  await keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Log' })).toContainText(`${dice} successes`);

  await go('Lab');
  await reach(field(page, 'To'));
  await keyboard.type('3');
  await keyboard.press('Enter');
  await press(page.locator('summary', { hasText: 'The figures' }).first());

  await go('Armies');
  await press(button(page, 'New army'));
  await press(button(page, 'Add a unit'));
  await reach(field(page, 'Name'));
  await keyboard.type('Scouts');
  await keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Scouts' })).toBeVisible();

  await go('Rules');
  await reach(page.getByLabel('Search'));
  await keyboard.type('wp-asl-11');
  await expect(page.getByRole('heading', { name: /^WP-ASL-11/ })).toBeVisible();
});
