import { readFileSync } from 'node:fs';
import { makeLink, startGame } from '../../dist/lib/index.js';
import { centreOf } from '../../dist/lib/space/hex.js';
import { button, downloaded } from './asking.ts';
import { expect } from './harness.ts';

export const heading = (page) => page.locator('.table-prompt h2');
export const logOf = (page) => page.getByRole('list', { name: 'What has happened' });
export const settled = (page) => expect(page.locator('.table-screen')).toHaveAttribute('aria-busy', 'false');

/** Opens a game between two people, with known dice. */
export async function openTable(page, scenario, seed = 1) {
  await page.goto(`#/table?q=${makeLink(startGame(scenario, { seed })).replace('#', '')}`);
  await expect(heading(page)).toBeVisible();
}

/** Where a place on the table is on the screen. */
export function pixelOf(page, place, hexes = false) {
  return page.evaluate(
    ([x, y]) => {
      const point = new DOMPoint(x, -y).matrixTransform(
        document.querySelector<SVGSVGElement>('.board-surface svg').getScreenCTM(),
      );
      return [point.x, point.y] as const;
    },
    hexes ? centreOf(place) : place,
  );
}

/** Drags through these places, and lets go unless told to hold on. */
export async function drag(page, [first, ...rest], { hexes = false, hold = false } = {}) {
  await page.mouse.move(...(await pixelOf(page, first, hexes)));
  await page.mouse.down();
  for (const place of rest) await page.mouse.move(...(await pixelOf(page, place, hexes)), { steps: 3 });
  if (!hold) await page.mouse.up();
}

export async function inMenu(page, work) {
  await button(page, 'Players, dice and sharing').click();
  const result = await work(page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await settled(page);
  return result;
}

export const saveFileOf = (page) => inMenu(page, (menu) => downloaded(page, button(menu, 'Save to a file')));
export const savedGame = async (page) => JSON.parse(readFileSync(await saveFileOf(page), 'utf8'));

/** Gives the first answer to each choice, until somebody is to act or the game is over. */
export async function answerChoices(page) {
  for (await settled(page); (await heading(page).textContent()).endsWith('to choose'); await settled(page))
    await page.locator('.table-prompt .table-option').first().click();
}
