import { blue, red, unit } from '../../test/games/warpath/support.ts';
import { button } from './asking.ts';
import { expect } from './harness.ts';
import { drag, logOf, openTable, settled } from './table-hands.ts';
import { warmTest } from './warm.ts';

warmTest(
  'a transport carries its passengers, who are dragged out of it, and another unit boards it',
  async ({ page }) => {
    const gun = { name: 'Gun', range: 24, traits: ['Fixed (Front)'] };
    const units = [
      unit('Red truck', {
        base: '70x110mm',
        at: [[10, 6]],
        facing: 90,
        weapons: [gun],
        traits: ['Vehicle', 'Transport (3)'],
      }),
      red({ models: 3, state: { aboard: 'Red truck' } }),
      unit('Red porters', { at: [[4, 12]] }),
      blue({ at: [[20, 22]], state: { activated: true } }),
    ];
    const choose = async (name) => {
      await button(page, name).first().click();
      await settled(page);
    };
    await openTable(page, { game: 'firefight', table: { size: [24, 24] }, units });
    await drag(page, [
      [10, 6],
      [10, 16],
    ]);
    await choose(/^Double Move/);
    await choose(/^Red 3\/3/);
    await drag(page, [
      [10, 16],
      [15, 16],
    ]);
    await choose(/^Move$/);
    await expect(logOf(page)).toContainText('Red: out of Red truck');
    await choose('Do no more');
    await choose(/^Red porters/);
    await choose('Embark');
    await expect(logOf(page)).toContainText('Red porters: aboard Red truck');
  },
);
