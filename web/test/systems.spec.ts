import { carrying, pick, profile, roster } from '../../test/formats/lists.ts';
import { button, enter, expectSameAsCommand, field, fileOf, openOdds, sheetOn, verdictOn } from './asking.ts';
import { expect, expectAccessible, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const cardOf = (page, role) => page.getByRole('region', { name: new RegExp(`^${role}: `) });

warmTest(
  'a newcomer finds their dice, changes a weapon on its card, and sees a trait work as it is typed',
  async ({ page }) => {
    await openOdds(page);
    await field(page, 'Game').selectOption({ label: 'My game isn’t here' });
    await button(sheetOn(page), /in the style of Warhammer 40,000.*rolls to hit and to wound/).tap();
    await expect(cardOf(page, 'Defender').getByRole('button', { name: 'Toughness 4' })).toBeVisible();
    await expect(cardOf(page, 'Attacker').getByRole('button', { name: /^Toughness/ })).toBeHidden();
    const before = await verdictOn(page).filter({ hasText: 'Riflemen' }).textContent();
    await button(page, 'Strength 5').tap();
    await enter(field(page, 'Strength'), '3');
    await expect(verdictOn(page)).not.toHaveText(before);

    await button(page, /^Options and traits/).tap();
    await button(page, 'Define a trait').tap();
    await field(sheetOn(page), 'Name').fill('Keen');
    await button(page, '6s count twice').tap();
    const chance = page
      .getByRole('row', { name: /^On Riflemen/ })
      .getByRole('cell')
      .first();
    const once = await chance.textContent();
    await field(sheetOn(page), 'Bonus').fill('D3');
    await expect(sheetOn(page)).toContainText('Its hit rolls: each 6 adds d3 more successes.');
    await expect(chance).not.toHaveText(once);
    const promised = await chance.textContent();
    await expectAccessible(page);
    await sheetOn(page).getByRole('checkbox', { name: 'Riflemen' }).check();
    await button(page, 'Save the trait').tap();
    await button(page, 'Done').tap();
    expect((await expectSameAsCommand(page)).verdict).toContain(`${promised} to destroy`);
  },
);

warmTest('a roster finds its system, and its unit shoots or fights as asked', async ({ page }) => {
  const arm = (name, type, cells) => profile(name, type, { A: 3, S: 4, AP: 0, D: 1, ...cells });
  const gun = (name, S) => arm(`➤ Lamp - ${name}`, 'Ranged Weapons', { Range: '12"', BS: '3+', S });
  const selections = [
    pick('Lamp', 'upgrade', 5, { profiles: [gun('dim', 4), gun('bright', 8)] }),
    carrying(arm('Gaff', 'Melee Weapons', { Range: 'Melee', WS: '4+' }), 5),
  ];
  const profiles = [profile('Eelers', 'Unit', { T: 4, SV: '4+', W: 1 })];
  const { content } = roster('Warhammer 40,000 10th Edition', [pick('Eelers', 'model', 5, { profiles, selections })]);
  await page.goto('#/armies');
  await page.getByLabel('Import an army').setInputFiles(fileOf('raid.ros', content));
  await expect(button(page, 'Edit Eelers')).toBeVisible();
  await openOdds(page, 'hit-wound-save');
  await button(page, 'Attacker Riflemen').tap();
  await button(page, /^Eelers/).tap();
  await button(page, 'Use Lamp - bright').tap();
  await expect(cardOf(page, 'Attacker')).toContainText('5 × Lamp - bright');
  await page.getByRole('radio', { name: 'Melee' }).click();
  await expect(cardOf(page, 'Attacker')).toContainText('5 × Gaff');
  expect((await expectSameAsCommand(page)).assumptions.join()).toContain('melee weapons: 5 × Gaff');
  await button(page, 'Swap sides').tap();
  await expect(verdictOn(page)).toContainText('Bulwarks attacking Eelers');
});
