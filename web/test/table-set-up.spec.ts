import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { parseScenario } from '../../dist/lib/index.js';
import { button, downloaded } from './asking.ts';
import { expect, expectAccessible } from './harness.ts';
import { drag, heading, pixelOf } from './table-hands.ts';
import { warmTest } from './warm.ts';

const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const exported = async (page) =>
  parseScenario(readFileSync(await downloaded(page, button(page, 'Export as a scenario'))));

async function emptyTable(page, game) {
  await page.goto('#/table');
  await button(page, 'Empty table').click();
  await page.getByRole('dialog').getByRole('button', { name: game }).click();
}

const ARMY = `affray: army
version: 1
game: firefight
title: Militia
units: [{ name: Levy, models: 4, stats: { speed: 5, melee: 5+, defence: 4+, resilience: 1, nerve: 2, height: 2 } }]`;
const MAP =
  '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><rect width="200" height="100" fill="tan"/></svg>';

warmTest(
  'an empty table takes units, terrain and a map, survives a reload, and is exported and played',
  async ({ page }) => {
    await emptyTable(page, 'Firefight');
    await button(page, /^Place /)
      .first()
      .click();
    await expect(page.getByText('Place a unit for the other side too.')).toBeVisible();
    await pick(page, 'Blue');
    await page
      .getByLabel('Import an army')
      .setInputFiles({ name: 'militia.yaml', mimeType: 'text/yaml', buffer: Buffer.from(ARMY) });
    await button(page, 'Place Levy').click();
    await expectAccessible(page);

    await pick(page, 'Terrain');
    await button(page, /^Impassable/).click();
    await drag(page, [
      [10, 20],
      [16, 24],
    ]);
    await page.getByLabel('Height', { exact: true }).fill('2.5');
    await expectAccessible(page);
    await button(page, 'Done').click();
    await button(page, /^Obstacle/).click();
    for (const corner of [
      [30, 20],
      [36, 20],
      [33, 25],
    ])
      await page.mouse.click(...(await pixelOf(page, corner)));
    await button(page, 'Finish').click();
    await drag(page, [
      [33, 22],
      [34, 24],
    ]);
    await button(page, 'Done').click();

    await pick(page, 'Table');
    const choose = (name, mimeType, text) =>
      page.getByLabel('Choose a picture').setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
    await choose('notes.png', 'image/png', 'not a picture');
    await expect(page.getByText('notes.png is not a picture')).toBeVisible();
    await choose('map.svg', 'image/svg+xml', MAP);
    await page.getByLabel('Map width in inches', { exact: true }).fill('40');
    await page.keyboard.press('Enter');
    await expectAccessible(page);
    await page.reload();
    await expect(page.locator('.board-picture')).toHaveAttribute('height', '20');

    const { table, units } = await exported(page);
    expect(table.terrain).toMatchObject([
      {
        kind: 'impassable',
        height: 2.5,
        outline: [
          [10, 20],
          [16, 20],
          [16, 24],
          [10, 24],
        ],
      },
      {
        kind: 'obstacle',
        outline: [
          [31, 22],
          [37, 22],
          [34, 27],
        ],
      },
    ]);
    expect(units[1]).toMatchObject({ name: 'Levy', side: 'blue', models: 4 });

    await drag(page, [units[1].at[0], [12, 22]]);
    await expect(page.getByRole('alert')).toContainText('impassable');
    await expect(page.locator('.board-tag.wrong')).toContainText('Levy');
    await expect(button(page, 'Play')).toBeDisabled();
    await button(page, 'Undo').click();
    await button(page, /^Levy/).click();
    await page.getByLabel('Models', { exact: true }).fill('9');
    await page.getByLabel('Base', { exact: true }).fill('40mm');
    await page.keyboard.press('Tab');
    const [, grown] = (await exported(page)).units;
    expect(grown).toMatchObject({ models: 9, base: '40mm' });
    expect(grown.at[1][1]).toBeCloseTo(units[1].at[1][1]);
    await button(page, 'Play').click();
    await button(page, 'Start the game').click();
    await expect(heading(page)).toHaveText('Red to act');
    await expect(page.locator('.board-picture')).toBeAttached();
  },
);

warmTest('a hex map is painted hex by hex, and its pieces are moved by keyboard', async ({ page }) => {
  await emptyTable(page, /hex/i);
  await button(page, /^Place /)
    .first()
    .click();
  await pick(page, 'Terrain');
  await button(page, /^Blocked/).click();
  await drag(
    page,
    [
      [5, 8],
      [6, 8],
      [7, 8],
    ],
    { hexes: true },
  );
  await button(page, 'Finish').click();
  await page.getByRole('application').focus();
  await page.keyboard.press('ArrowUp');
  expect((await exported(page)).table.terrain[0].outline).toEqual([
    [5, 9],
    [6, 9],
    [7, 9],
  ]);
});

warmTest('a transport that is moved in the set-up takes its passengers along', async ({ page }) => {
  await page.goto('#/table');
  await button(page, /^The convoy/).click();
  await button(page, 'Change the set-up').click();
  await expect(button(page, 'Play')).toBeEnabled();
  await drag(page, [
    [6, 6],
    [14, 6],
  ]);
  const [crawler, raiders] = (await exported(page)).units;
  expect(crawler.at[0][0]).toBeGreaterThan(12);
  expect(raiders.at[0]).toEqual(crawler.at[0]);
});

warmTest('a picture over 200 MB is refused by its limit', async ({ page }, info) => {
  const file = info.outputPath('huge.png');
  writeFileSync(file, '');
  truncateSync(file, 200_000_001);
  await emptyTable(page, 'Firefight');
  await pick(page, 'Table');
  await page.getByLabel('Choose a picture').setInputFiles(file);
  await expect(page.getByText('the limit for a picture is 200 MB')).toBeVisible();
});
