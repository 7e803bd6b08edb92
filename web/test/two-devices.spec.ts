import { readFileSync } from 'node:fs';
import { ARMY, button, downloaded, field, sheetOn } from './asking.ts';
import { affray, expect, expectAccessible, test } from './harness.ts';
import { ADDRESS, Host, phone } from './hosting.ts';
import { heading, logOf, openTable, saveFileOf, settled } from './table-hands.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';
// Tough enough to last every turn, whatever the dice.
const squad = (name, side, y) => ({
  name,
  side,
  models: 2,
  at: [11, 12.5].map((x) => [x, y]),
  stats: { speed: 6, melee: 5, accuracy: 5, defence: 6, resilience: 10, nerve: 10 },
  weapons: [{ name: 'Knives', range: 'assault', dice: 1 }],
});
const BATTLE = {
  game: 'firefight',
  title: 'A scuffle',
  table: { size: [24, 16] },
  mission: { turns: 3 },
  units: [squad(HOSTILE, 'red', 4), squad('Militia', 'blue', 12)],
};

const company = (page) => page.getByRole('region', { name: 'Players' });

test.describe('on two devices, over plain HTTP', () => {
  test.describe.configure({ mode: 'serial' });
  const host = new Host();
  let red, blue;

  test.beforeAll(async ({ launchOptions }) => {
    await host.start();
    [red, blue] = await Promise.all([phone(host, launchOptions), phone(host, launchOptions)]);
  });
  test.afterEach(() => expect([...red.errors, ...blue.errors]).toEqual([]));
  test.afterAll(() => Promise.all([red.close(), blue.close(), host.stop()]));

  /** Invites from the screen that is showing, and gives the link to the other seat. */
  async function invite(page) {
    await button(page, 'Invite').click();
    await button(page, 'Get the invitation').click();
    await expect(sheetOn(page).getByRole('img', { name: 'For Blue, as a QR code' })).toBeVisible();
    return field(page, 'For Blue').inputValue();
  }

  const isOurs = async ({ page }) => /to (act|choose)$/.test(await heading(page).textContent());
  const tapeOf = (save) => JSON.parse(save).tape;
  const movesMade = () => tapeOf(host.gameAt(red.page).save).filter(({ choice, routine }) => choice && !routine).length;

  /** The phone whose move it is, once both have caught up; none, if the game is over. */
  async function toMove() {
    const { log } = JSON.parse(host.gameAt(red.page).save);
    for (const { page } of [red, blue]) {
      await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue(String(log.length));
      await settled(page);
    }
    await expect
      .poll(
        async () =>
          (await isOurs(red)) !== (await isOurs(blue)) ||
          (await heading(red.page).textContent()).startsWith('Game over'),
      )
      .toBe(true);
    return (await isOurs(red)) ? red : (await isOurs(blue)) ? blue : undefined;
  }

  /** The button that would make some legal move. */
  async function moveOn({ page }) {
    if ((await heading(page).textContent()).endsWith('choose'))
      return page.locator('.table-prompt .table-option').last();
    if (!(await page.getByRole('group', { name: 'Actions' }).isVisible()))
      await page.locator('.table-roster [data-ready]').first().click();
    return page.getByRole('group', { name: 'Actions' }).getByRole('button').last();
  }

  const stored = (count) => expect.poll(movesMade).toBeGreaterThanOrEqual(count);
  const FAULTS = [
    async function networkDrops({ page, setDown }, move, other) {
      setDown(true);
      await expect(company(other.page)).toContainText('is not connected');
      await move.click();
      await expect(company(page)).toContainText('Your move will be sent');
      setDown(false);
    },
    async function reloadsBeforeItsMoveArrives({ page, lose, setDown }, move) {
      lose('out');
      await move.click();
      [true, false].forEach(setDown);
      await page.reload();
    },
    async function sleepsThroughTheAnswer({ page, lose }, move, _, made) {
      lose('back');
      await move.click();
      await stored(made + 1);
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    },
    async function hostIsKilledBeforeItAnswers({ lose }, move, _, made) {
      lose('back');
      await move.click();
      await stored(made + 1);
      await host.kill();
      await host.start();
    },
  ];

  test('a battle is played to its end through every fault, and no move is lost or played twice', async () => {
    expect(host.printed).toMatch(/On other devices, open http:\/\/affray\.test\/.*\n[█▀▄ \n]{400,}/);
    // Blue says everything twice.
    await blue.page.addInitScript(() => {
      const send = Reflect.get(WebSocket.prototype, 'send');
      WebSocket.prototype.send = function (data) {
        for (const _ of data.includes('"type":"move"') ? [1, 2] : [1]) send.call(this, data);
      };
    });
    await openTable(red.page, BATTLE);
    expect(await red.page.evaluate(() => isSecureContext)).toBe(false);
    await button(red.page, 'Players, dice and sharing').click();
    const link = await invite(red.page);
    expect(link.startsWith(ADDRESS)).toBe(true);
    await expect(sheetOn(red.page)).toContainText('these need HTTPS');

    await blue.page.goto(link);
    await button(blue.page, 'Take all my units off').click();
    await blue.page.getByLabel('Import an army').setInputFiles(ARMY);
    await button(blue.page, 'Place Sappers').click();
    await button(blue.page, 'Ready').click();
    await expect(red.page.getByRole('region', { name: 'Blue’s army' })).toContainText('Sappers');
    await button(red.page, 'Ready').click();

    await expect(heading(blue.page)).toHaveText('Waiting for Red');
    await button(red.page, /^<img/).click();
    await red.page
      .getByRole('group', { name: 'Actions' })
      .getByRole('button', { name: /^Charge/ })
      .first()
      .click();
    await expect(heading(blue.page)).toHaveText('Blue to choose');
    await expect(blue.page.locator('.table-prompt')).toContainText(HOSTILE);
    await expect(blue.page.locator('.table-prompt')).toContainText('%');
    await expect(heading(red.page)).toHaveText('Waiting for Blue');
    await button(red.page, 'Undo').click();
    await expect(company(blue.page)).toContainText('Red asks to undo');
    await expectAccessible(blue.page);
    await button(blue.page, 'Agree').click();
    await expect(logOf(red.page)).toContainText('Agreed by blue: red asks to undo');

    const faults = [...FAULTS];
    for (let mover; (mover = await toMove());) {
      const [made, { revision }] = [movesMade(), host.gameAt(red.page)];
      const [move, fault] = [await moveOn(mover), faults.shift()];
      await (fault ? fault(mover, move, mover === red ? blue : red, made) : move.click());
      await stored(made + 1);
      await toMove();
      expect(host.gameAt(red.page).revision).toBe(revision + 1);
    }
    expect(faults).toEqual([]);
    const [file, { save }] = [await saveFileOf(blue.page), host.gameAt(red.page)];
    expect(tapeOf(readFileSync(file, 'utf8'))).toEqual(tapeOf(save));
    const { outcome, log } = affray('replay', file);
    expect([outcome, log.length]).toEqual([JSON.parse(save).outcome, JSON.parse(save).log.length]);
  });

  test("a fight at the Referee gives each choice to its owner, and typed dice need the other's consent", async () => {
    await red.page.goto('#/referee');
    await blue.page.goto(await invite(red.page));
    await field(red.page, 'Move').selectOption('double-move');
    await expect(red.page.getByRole('region', { name: 'Odds' })).toContainText('%');
    await button(red.page, 'Ready').click();
    await expect(blue.page.getByRole('region', { name: 'Red’s attack' })).toContainText('Move: Double move');
    await expect(field(blue.page, 'Move')).toHaveCount(0);
    await button(blue.page, 'Ready').click();
    await expect(blue.page.getByRole('region', { name: 'Odds of each choice' })).toContainText('%');
    await expect(red.page.getByRole('region', { name: 'Now' })).toContainText('Waiting for Blue');
    await blue.page.locator('.answers .primary').click();
    await blue.page.getByLabel(/^Tap or type the faces/).fill('11111');
    await button(blue.page, 'Use these dice').click();
    await button(red.page, 'Agree').click();
    await expect(blue.page.getByRole('region', { name: 'Log' })).toContainText(
      'Agreed by red: blue asks to use real dice',
    );
    const saved = JSON.parse(readFileSync(await downloaded(red.page, button(red.page, 'Save')), 'utf8'));
    expect(saved.tape.find(({ roll }) => roll).thrown).toEqual([1, 1, 1, 1, 1]);

    await blue.page.goto('#/table');
    await blue.page.getByRole('link', { name: /A scuffle.*You play Blue/ }).click();
    await expect(heading(blue.page)).toContainText('Game over');
  });

  test("a page's address gives nobody its seat, and the link for another device does", async () => {
    expect(red.page.url() + blue.page.url()).not.toContain('key=');
    await blue.page.goto(red.page.url());
    await expect(blue.page.getByRole('heading', { name: 'This game cannot be joined' })).toBeVisible();
    await button(red.page, 'Invite').click();
    const own = await red.page.locator('input[aria-label="For another device of your own"]').inputValue();
    await blue.page.goto(own);
    await expect(blue.page).toHaveURL(red.page.url());
    await blue.page.reload();
    await expect(company(blue.page)).toContainText('You are Red');
  });

  test('a watcher is offered nothing that only a player may do', async ({ launchOptions }) => {
    const { page, close } = await phone(host, launchOptions);
    await page.goto(await red.page.locator('input[aria-label="For watchers"]').inputValue());
    await expect(page.getByRole('region', { name: 'Log' })).toContainText('Agreed by red');
    await expect(page.getByRole('button', { name: /^(Correct|Change|Ruling|Roll)/ })).toHaveCount(0);
    await expect(button(page, 'Undo')).toBeDisabled();
    await close();
  });
});
