import { readFileSync } from 'node:fs';
import { makeLink, parseScenario } from '../../dist/lib/index.js';
import { expectSameAsCommand, verdictOn } from './asking.ts';
import { expect, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

warmTest(
  'odds from few trials are ranges and bounds, in the verdict and in every row, and fit a phone',
  async ({ page }) => {
    const { table: _table, ...walker } = parseScenario(readFileSync('examples/warstrike-walker.yaml'));
    const crowd = (unit) => ({
      ...walker.units[0],
      name: unit.name,
      side: unit.side,
      models: 120,
      members: [],
      at: undefined,
    });
    await page.goto(`#/odds?q=${makeLink({ ...walker, units: walker.units.map(crowd) })}`);
    await expect(verdictOn(page)).toBeVisible({ timeout: 60_000 });
    const { trials } = await expectSameAsCommand(page);
    expect(trials).toBeLessThan(300);
    await expect(verdictOn(page)).not.toContainText(/\d\.\d%/);
    await expect(page.getByRole('region', { name: /losses/ }).first()).toContainText(/±[\d.]+ on average.*\d–\d+%/s);
    const spilling = await page
      .locator('.histogram dd')
      .evaluateAll((cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length);
    expect(spilling).toBe(0);
  },
);
