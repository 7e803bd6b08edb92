// Playwright drives only a Firefox of its own making. Puppeteer drives a stock one, over WebDriver BiDi.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeLink, openLink, policies, saveGame, startGame } from '../../dist/lib/index.js';
import { TABLES } from '../../test/table/tables.ts';
import { ARMY, example, oddsAt } from './asking.ts';
import { test as base, expect, expectNoSideways, failingOnErrors, PHONE } from './harness.ts';
import { drag } from './table-hands.ts';

/** Its `folder` takes its downloads. */
async function startFirefox() {
  const { launch } = await import('puppeteer-core');
  const folder = mkdtempSync(join(tmpdir(), 'affray-firefox-'));
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.AFFRAY_FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: {
      'browser.download.dir': folder,
      'browser.download.folderList': 2,
      'browser.download.alwaysOpenPanel': false,
      'dom.ipc.processPrelaunch.enabled': false,
      'dom.serviceWorkers.enabled': false,
      'ui.prefersReducedMotion': 1,
    },
  });
  const [tab] = await browser.pages();
  tab.setDefaultTimeout(60_000);
  return { tab, folder, close: () => browser.close().then(() => rmSync(folder, { recursive: true })) };
}

let firefox;
const test = base.extend({
  page: ({ address: _address }, use) => failingOnErrors(firefox.tab, use),
  folder: ({ address: _address }, use) => use(firefox.folder),
});

test.skip(!process.env.AFFRAY_FIREFOX, 'Firefox was not found. Install it, or give its path in AFFRAY_FIREFOX.');
// In one worker, so that Firefox starts once.
test.describe.configure({ mode: 'default' });
test.beforeAll(async () => void (firefox = await startFirefox()));
test.afterAll(() => firefox?.close());

/** The first such element to show these words, or to be labelled with them. */
const find = (page, selector, words = '') =>
  page.waitForFunction(
    (...[wanted, text]) =>
      [...document.querySelectorAll(wanted)].find((each) => `${each.ariaLabel}${each.textContent}`.includes(text)),
    { polling: 50 },
    selector,
    words,
  );

async function click(page, words, selector = 'button, a') {
  await page.waitForFunction(() => !document.querySelector('.tap-cover'), { polling: 50 });
  await (await find(page, selector, words)).click();
}

const goTo = (page, screen) => click(page, screen, 'nav a');
const addressOf = (page) => page.evaluate(() => location.href);
const expectVerdict = async (page) => find(page, '[data-testid=verdict]', oddsAt(await addressOf(page)).verdict);

async function pick(page, file, contents) {
  writeFileSync(file, contents);
  await (await find(page, 'input[type=file]')).uploadFile(file);
}

test('in Firefox, an army is imported, asked about, refereed and swept on a phone', async ({
  page,
  address,
  folder,
}) => {
  await page.setViewport(PHONE.viewport);
  await page.goto(`${address}#/armies`);
  await pick(page, join(folder, ARMY.name), ARMY.buffer);
  await click(page, 'Attack with Sappers');
  await find(page, '[data-testid=verdict]', 'Sappers charging');
  await expectVerdict(page);
  await expectNoSideways(page);

  await click(page, 'Edit Sappers');
  await click(page, 'Raise Models', 'dialog button');
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => !document.querySelector('dialog'));
  expect(openLink(await addressOf(page)).scenario.units[0]).toMatchObject({ name: 'Sappers', models: 7 });
  await expectVerdict(page);

  await goTo(page, 'Referee');
  await click(page, 'Roll the rest');
  await find(page, 'main', 'The fight is over');
  const { game, notice } = openLink(await addressOf(page));
  expect([notice, game.waiting.kind]).toEqual([undefined, 'over']);
  await expectNoSideways(page);

  await goTo(page, 'Lab');
  await find(page, '.chart rect');
  await expectNoSideways(page);
  await goTo(page, 'Rules');
  await (await find(page, 'input[type=search]')).type('overruns');
  await page.waitForFunction(() => document.querySelectorAll('.rule').length < 10);
  await find(page, '.rule', 'WP-ASL-12');
  await goTo(page, 'Armies');
  await page.reload();
  await find(page, 'a', 'Dust Company');
});

test('in Firefox, a charge is played on the table by dragging', async ({ page, address }) => {
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${address}#/table?q=${makeLink(startGame(TABLES.vanguard, { seed: 1 }))}`);
  await find(page, '.table-prompt h2');
  await drag(page, [
    [12, 8],
    [12, 15.1],
  ]);
  await find(page, '.guide-odds', '%');
  await click(page, 'Charge Guards');
  await find(page, '[aria-label="What has happened"]', 'VG-ENG-4');
});

// Another engine has its own sines and sorts, and a battle's geometry uses many of both.
for (const id of Object.keys(TABLES)) {
  test(`${id}: a battle that Node saved replays in Firefox to the same log and position`, async ({
    page,
    address,
    folder,
  }) => {
    const battle = example(`${id}-battle`);
    const sides = policies(Object.fromEntries(battle.units.map(({ side }) => [side, 'greedy'])));
    const scenario = { ...battle, title: id, mission: { ...battle.mission, turns: 2 } };
    const saved = saveGame(startGame(scenario, { seed: 7, ask: sides.ask }).playOn(sides));
    await page.goto(`${address}#/table`);
    await find(page, 'label', 'Open a file');
    await pick(page, join(folder, 'from-node.json'), saved);
    await find(page, '.table-prompt h2', 'Game over');
    expect(await page.$('.notice')).toBeNull();
    const living = ({ units }) => units.reduce((sum, { models, lost = [] }) => sum + models - lost.length, 0);
    const drawn = () => page.evaluate(() => document.querySelectorAll('.board-model').length);
    await expect.poll(drawn).toBe(living(JSON.parse(saved).position));
    await (await find(page, 'input[type=range]')).press('Home');
    await expect.poll(drawn).toBe(living(battle));
    await click(page, 'Players, dice and sharing');
    await click(page, 'Save to a file');
    const file = join(folder, `${id}.json`);
    await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toBe(saved);
  });
}
