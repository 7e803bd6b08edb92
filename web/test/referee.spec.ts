import { readFileSync } from 'node:fs';
import { packLink } from '../../dist/lib/formats/link.js';
import { button, downloaded, field, linkTo, openOdds, sheetOn } from './asking.ts';
import { affray, expect, expectAccessible, expectNoSideways, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const nowOn = (page) => page.getByRole('region', { name: 'Now' });
const logOn = (page) => page.getByRole('region', { name: 'Log' });

async function tapDice(within, ...faces) {
  for (const face of faces) await button(within, String(face)).tap();
}

warmTest('a hex charge on two guards with real dice, one mistyped, and -2 for mud', async ({ page }) => {
  await openOdds(page, 'hex-charge');
  await button(page, 'Add defender').tap();
  await button(sheetOn(page), /^Guard 1 model/).tap();
  await expect(button(page, 'Defender Guard 2')).toBeVisible();
  await page.getByRole('link', { name: 'Roll it' }).tap();
  const [now, log] = [nowOn(page), logOn(page)];

  await expect(now).toContainText(/Guard to roll.*2d6 for morale, needing 7 or more/);
  await tapDice(now, 1, 4);
  await expect(now).toContainText('Guard 2 to roll');
  await now.getByRole('textbox').fill('57');
  await expect(now).toContainText('This die shows 1 to 6.');
  await now.getByRole('textbox').fill('56');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'The last roll' })).toContainText('Guard 2 rolled 5 6 → 11');

  // The first guard's 1 was really a 6, so he holds after all; the second guard's roll stands.
  await button(log, /^Correct Guard: /).tap();
  await expect(button(sheetOn(page), '6')).toBeVisible();
  await expectAccessible(page);
  await tapDice(sheetOn(page), 6, 4);
  await expect(log).toContainText('from 1 4 to 6 4');
  await expect(log).toContainText('5 6 → 11');
  await expect(now).toContainText(/Maud to roll.*initiative/);
  await tapDice(now, 6);
  await expect(now).toContainText(/Guard to roll.*initiative/);
  await tapDice(now, 1);

  await expect(now).toContainText(/Maud to roll.*needing 9\+/);
  await button(page, 'Ruling').tap();
  await button(page, 'Lower Modifier').tap();
  await field(page, 'Reason').fill('mud'.repeat(60));
  await button(page, 'Rule −2').tap();
  await expect(now).toContainText(/needing 11\+.*mud/);
  await page.reload();
  await expect(now).toContainText(/needing 11\+.*mud/);
  await expectAccessible(page);
  await expectNoSideways(page);
  await tapDice(now, 10);
  await expect(log).toContainText('Maud misses Guard');

  await button(page, 'Roll the rest').tap();
  await expect(now).toContainText('The fight is over');
  const saved = await downloaded(page, button(page, 'Save'));
  const replayed = affray('replay', saved);
  const shown = await log.innerText();
  for (const { text } of replayed.log) expect(shown).toContain(text);
  expect(affray('replay', page.url()).outcome).toBe(replayed.outcome);
  await button(page, 'Fight it again').evaluate((element) => element.scrollIntoView());
  await button(page, 'Fight it again').tap();
  await expect(log).not.toContainText('mud');
  await expect(now.getByRole('heading')).toBeInViewport();
  await field(page, 'Open').setInputFiles(saved);
  await expect(log).toContainText('mud');
});

warmTest("the reaction is the defender's to choose, undo buys no new dice, and a count will do", async ({ page }) => {
  await page.goto('#/referee');
  const [now, log] = [nowOn(page), logOn(page)];
  await expect(now).toContainText('Wardens to choose');
  await button(now, 'Fire').tap();
  await button(now, 'Roll for me').tap();
  const roll = log.getByText(/5 dice to hit with Rifles/);
  const first = await roll.innerText();
  await button(now, 'Undo').tap();
  await expect(roll).toBeHidden();
  await page.reload();
  await button(now, 'Roll for me').tap();
  await expect(roll).toHaveText(first);

  await button(now, 'Undo').tap();
  await expect(roll).toBeHidden();
  await button(now, 'Give the count').tap();
  await field(now, 'Successes').fill('0');
  await button(now, 'Use this count').tap();
  await expect(roll).toContainText('0 successes');
  await expect(page.getByRole('region', { name: 'Odds from here' })).toContainText('Win for Reavers');

  await button(page, 'Change Reavers').tap();
  await field(sheetOn(page), 'Suppression').fill('1');
  await page.keyboard.press('Tab');
  await button(page, 'Make it so').tap();
  await expect(log).toContainText('Reavers now has suppression 1');
  await page.getByRole('link', { name: 'Rules', exact: true }).tap();
  await page.getByRole('link', { name: 'Referee', exact: true }).tap();
  await expect(log).toContainText('Reavers now has suppression 1');
});

warmTest(
  'a shared fight is read in order and stepped through, and displaces no fight in hand',
  async ({ page }, info) => {
    const file = info.outputPath('game.json');
    affray('play', 'example:set-pikes', '--dice', '5; 18; 4; 1 1; 6 6; 1; 1', '--save', file);
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    const [now, units] = [nowOn(page), page.getByRole('region', { name: 'Units' })];
    await page.goto('#/referee');
    await button(now, 'No reaction').tap();
    await expect(now).toContainText('Reavers to roll');

    await page.goto(`#${packLink(saved).replace('#', '')}`);
    await expect(logOn(page).getByRole('listitem').first()).toContainText(saved.log[0].text);
    await button(now, 'Replay from the start').tap();
    await expect(units).toContainText(/Maud Hit points left 38/);
    await expect(page.getByRole('region', { name: 'Odds from here' })).toContainText('Osric slain');
    for (let step = 0; step < 3; step++) await button(now, 'One roll on').tap();
    await expect(now).toContainText('Maud takes 8 damage');
    await expect(units).toContainText(/Maud Hit points left 30/);
    await expect(page.locator('.ground .board-model')).toHaveCount(4);
    await expectAccessible(page);

    // A fight that the rules no longer fit can still be read.
    await page.goto(`#${packLink({ ...saved, tape: saved.tape.slice(0, -1) }).replace('#', '')}`);
    await expect(page.getByText('The rules no longer fit')).toBeVisible();
    await expect(logOn(page)).toContainText(saved.log.at(-1).text);
    await page.getByRole('link', { name: 'Referee', exact: true }).tap();
    await expect(now).toContainText('Reavers to roll');
  },
);

warmTest('on a map the charger finds its own way, so the first thing asked is a real decision', async ({ page }) => {
  await page.goto(`#/referee?q=${linkTo('set-pikes')}`);
  await expect(nowOn(page)).toContainText(/Does \w+ make an attack of opportunity/);
});
