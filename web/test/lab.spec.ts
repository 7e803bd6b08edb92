import { readFileSync } from 'node:fs';
import { makeLink, parseScenario } from '../../dist/lib/index.js';
import { roughChance, shownChance } from '../../dist/lib/odds/sampled.js';
import { button, downloaded, enter, field, linkTo } from './asking.ts';
import { affray, expect, expectAccessible, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

/** Whole combats are sampled for some seconds. */
const SLOW = { timeout: 60_000 };

warmTest('one thing gives a chart and two a heat map, with the figures of the command line', async ({ page }) => {
  await page.goto('#/lab');
  await expect(page.getByRole('img', { name: 'Outcomes, by Reavers: Models' })).toBeVisible();
  await expect(page.locator('.chart')).toContainText('Best reaction');
  await enter(field(page, 'To'), '4');
  await field(page, 'Against').selectOption('fight.reaction');
  await field(page, 'Values').fill('none, fire');
  await page.keyboard.press('Enter');
  await page.reload();
  const { rows } = affray(
    'sweep',
    'example:charge',
    '--vary',
    'units.Reavers.models=1..4',
    '--vary',
    'fight.reaction=none,fire',
  );
  const wins = rows.map(({ outcomes }) => outcomes['attacker-wins']);
  const map = page.getByRole('img', { name: 'Win for Reavers, by Reavers: Models and Reaction' });
  await expect(map.locator('text').filter({ hasText: '%' })).toHaveText(wins.map((win) => `${Math.round(win * 100)}%`));
  const csv = readFileSync(await downloaded(page, button(page, 'CSV')), 'utf8');
  const [heading, ...lines] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(lines.map((cells) => Number(cells[heading.indexOf('attacker-wins')]))).toEqual(
    wins.map((win) => expect.closeTo(win, 9)),
  );
  await page.getByText('The figures').click();
  await expectAccessible(page);
});

test('a long sweep shows progress, leaves the page free, and keeps its rows when cancelled', async ({ page }) => {
  // A worker's reports can be held up, so that one arrives after the cancel.
  await page.addInitScript(() => {
    MessagePort.prototype.addEventListener = function (this: MessagePort, type, hear) {
      const listen = (event) => (globalThis.held ? globalThis.held.push(() => hear(event)) : hear(event));
      EventTarget.prototype.addEventListener.call(this, type, listen);
    };
  });
  await page.goto('#/lab?x=units.Reavers.models=1..100&y=units.Wardens.models=1..100');
  await expect(page.getByText(/\d of 10,000 points/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.waitForFunction(() => (globalThis.held ??= []).length > 1);
  await button(page, 'Cancel').click();
  const status = await page.getByText(/^Cancelled after/).innerText();
  await page.evaluate(() => globalThis.held.forEach((deliver) => deliver()));
  const csv = readFileSync(await downloaded(page, button(page, 'CSV')), 'utf8');
  expect(status).toContain(`after ${(csv.trim().split('\n').length - 1).toLocaleString('en')} of`);
  await enter(field(page, 'To').first(), '101');
  await expect(page.getByRole('alert')).toContainText('limit is 10,000');
});

warmTest(
  'a designer asks if driving off a walker was a fluke, compares two changed rules, and shares the replay',
  async ({ page, browser }) => {
    const link = linkTo('warstrike-walker');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(`#/lab/find?q=${link}`);
    await field(page, 'What happened').selectOption({ label: 'Walker: fled' });
    await expect(page.getByTestId('rarity')).toContainText('95% interval', SLOW);
    const rarity = await page.getByTestId('rarity').innerText();

    await page.getByRole('link', { name: 'Two drafts' }).click();
    await button(page.getByRole('region', { name: 'After', exact: true }), 'Change rules').click();
    await field(page, 'Marker count').fill('5');
    await field(page, 'Failed engaged').selectOption('retreat');
    const draft = await downloaded(page, button(page, 'Export'));
    await button(page, 'Done').click();
    await expect(page.getByText('Marker count: 7 → 5')).toBeVisible();
    const [{ before, after, change }] = affray('compare', 'default', draft, page.url(), '--when', 'attacker-fled').rows;
    const points = (chance) => (100 * chance).toFixed(1);
    expect(rarity).toContain(
      `${roughChance(before.when.chance, before.trials)}, with a 95% interval of ${points(before.when.interval[0])}%`,
    );
    await expect(page.getByRole('row', { name: /^Walker: fled/ }).first()).toHaveText(
      `Walker: fled${shownChance(before.when.chance, before.trials)}${shownChance(after.when.chance, after.trials)}+${points(change.when.change)} ±${points(change.when.noise)} real`,
      SLOW,
    );
    await expect(page.getByRole('row', { name: /^Walker: losses/ })).toContainText('within noise');

    const fights = page.getByRole('region', { name: 'After: fights in which it happened' });
    await button(fights, 'Copy a link to this fight').first().click();
    await expectAccessible(page);
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(affray('replay', shared).seed).toBe(after.replays.when.seed);
    const receiver = await browser.newPage(PHONE);
    await receiver.goto(shared);
    const units = receiver.getByRole('region', { name: 'Units' });
    await expect(units).toContainText(/Walker.*Suppression/);
    await button(receiver, 'Replay from the start').tap();
    await expect(units).not.toContainText('Suppression');
    await button(receiver, 'One roll on').tap();
    await expect(receiver.getByRole('slider')).toHaveValue('2');
    await receiver.close();
  },
);

warmTest('the CSV of two drafts gives the change that its verdict is about', async ({ page }) => {
  const unit = (name) => ({ name, side: name, stats: { hit: 4, wound: 4, wounds: 9 } });
  const fight = { attacker: 'Ox', defender: 'Elk', 'strike-back': false };
  const q = makeLink(parseScenario(JSON.stringify({ game: 'custom', units: [unit('Ox'), unit('Elk')], fight })));
  const after = { traits: [{ name: 'Heavy', everyone: true, effects: { roll: 'damage', modify: 1 } }] };
  await page.goto(`#/lab/compare?${new URLSearchParams({ q: q.replace('#', ''), after: JSON.stringify(after) })}`);
  await expect(page.getByText('A real change')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Elk: damage/ })).toContainText('+0.25 real');
  const csv = readFileSync(await downloaded(page, button(page, 'CSV')), 'utf8');
  expect(csv).toMatch(/^row,verdict,figure,change,noise,.*\r\n1,real,mean defender-damage,0\.2(5|49999)\d*,0,/);
});

warmTest(
  'conditions combine and stay exact, the lab is taken up where it was left, and a damaged draft is named',
  async ({ page }) => {
    await page.goto('#/lab/find');
    await field(page, 'What happened').selectOption({ label: 'Win for Reavers' });
    await field(page, 'And').selectOption({ label: 'Reavers: losses' });
    await field(page, 'Came to').selectOption('At most');
    const { chance } = affray('find', page.url(), '--when', 'attacker-wins', '--when', 'attacker-losses=..1');
    await page.getByRole('link', { name: 'Rules' }).click();
    await page.getByRole('link', { name: 'Lab' }).click();
    await expect(page.getByTestId('rarity')).toContainText(`${(100 * chance).toFixed(1)}%, worked out exactly`);
    await expect(page.getByRole('link', { name: 'Watch' })).toHaveCount(4);
    // A condition that is left from another question does not block this one.
    await page.goto('#/lab/find?when=zeppelins,defender-losses=1..');
    await expect(page.getByRole('alert')).toContainText('zeppelins');
    await page.getByRole('link', { name: 'Lab' }).click();
    await expect(page.getByTestId('rarity')).toContainText('losses 1 or more');
    await page.goto('#/lab/compare?after={"options":{"grounded":1}}');
    await expect(page.getByRole('alert')).toContainText('did you mean "grounded-at"');
    await page.goto('#/lab/compare?after={"traits":[{"name":"Fury","effects":{"roll":"hit","modify":1}}]}');
    await expect(page.getByText('No unit in this fight has Fury')).toBeVisible();
  },
);
