import { readFileSync } from 'node:fs';
import { makeLink, odds, openGame, percent, play, saveGame } from '../../dist/lib/index.js';
import { TABLES } from '../../test/table/tables.ts';
import { button } from './asking.ts';
import { affray, expect, expectAccessible, PHONE, test } from './harness.ts';
import {
  answerChoices,
  drag,
  heading,
  inMenu,
  logOf,
  openTable,
  pixelOf,
  savedGame,
  saveFileOf,
  settled,
} from './table-hands.ts';
import { warmTest } from './warm.ts';

const INCHES = { from: [12, 8], across: [4, 8], contact: [12, 15.1] };
const CHARGES = {
  firefight: {
    ...INCHES,
    refused: 'WP-TER-3',
    order: 'Charge Guards with a Double Move',
    fought: 'WP-ASL-3',
    fighters: 6,
  },
  warpath: {
    ...INCHES,
    contact: [12, 14],
    refused: 'WP-TER-3',
    order: 'Charge Guards with a Move',
    fought: 'WP-ASL-8',
    fighters: 4,
  },
  vanguard: { ...INCHES, refused: 'VG-RND-6', order: 'Charge Guards', fought: 'VG-MEL-1', fighters: 2 },
  warstrike: { ...INCHES, refused: 'WS-TER-1', order: 'At The Double', fought: 'WS-HTH-1', fighters: 6 },
  'hex-charge': {
    from: [0, 0],
    across: [0, 3],
    contact: [5, 0],
    refused: 'HX-MOV-3',
    order: 'Charge Guards',
    fought: 'HX-HIT-1',
    fighters: 2,
  },
};

const actionsIn = ({ tape }) => tape.filter(({ choice }) => choice === 'action').map(({ answer }) => answer);

for (const [game, { from, across, contact, refused, order, fought, fighters }] of Object.entries(CHARGES)) {
  warmTest(
    `${game}: a move through terrain is refused with its reason, and a charge is played by dragging`,
    async ({ page }) => {
      const hexes = game === 'hex-charge';
      await openTable(page, TABLES[game]);
      await drag(page, [from, across], { hexes });
      await expect(page.locator('.table-refusal')).toContainText('Boulder');
      await expect(page.locator('.table-refusal').getByRole('link')).toHaveText(refused);
      await expect(page.locator('.board-tag.wrong').last()).toContainText('Boulder');
      await expect(page.locator('.table-refusal')).toContainText('Still open: ');
      await expect(page.locator('.guide-measured')).toBeAttached();
      await page.keyboard.press('Enter');
      await button(page, 'Put back').click();
      await expect(page.locator('.guide-odds')).toContainText('%');
      await expect(button(page, 'Undo')).toBeDisabled();

      await drag(page, [from, contact], { hexes });
      await expect
        .poll(async () => (await page.locator('.guide-fighters').getAttribute('d')).split('Z').length - 1)
        .toBe(fighters);
      await button(page, order).click();
      await answerChoices(page);
      if (game === 'warstrike') {
        // Combats are fought once every unit has acted.
        await button(page, /^Guards/).click();
        await page.getByRole('group', { name: 'Actions' }).getByRole('button').last().click();
        await answerChoices(page);
      }
      await expect(page.getByRole('slider', { name: 'Timeline' })).not.toHaveValue('0');
      const saved = await savedGame(page);
      expect(saved.log.map(({ rule }) => rule)).toContain(fought);
      expect(actionsIn(saved)[0].paths[0].length).toBeGreaterThan(0);
    },
  );
}

warmTest(
  "a badge shows the library's odds, and follows a model that is dragged, and turned by its knob",
  async ({ page }) => {
    const [raiders, guards] = TABLES.vanguard.units;
    const shown = (at, facing) => {
      const { outcomes } = odds({
        ...TABLES.vanguard,
        units: [{ ...raiders, at, facing }, guards],
        fight: { attacker: 'Raiders', defender: 'Guards' },
      });
      return percent(outcomes['attacker-wins'] + outcomes['defender-down'], 0);
    };
    await openTable(page, {
      ...TABLES.vanguard,
      sides: { red: { power: 0 }, blue: { power: 0 } },
      turn: { number: 1, side: 'red' },
    });
    await button(page, /^Raiders/).click();
    await expect(page.locator('.guide-odds')).toHaveText(shown([[12, 8]], 90));
    for (let turn = 0; turn < 12; turn++) await page.keyboard.press('q');
    await drag(
      page,
      [
        [12, 8],
        [12.5, 21],
      ],
      { hold: true },
    );
    expect(shown([[12.5, 21]], 270)).not.toBe(shown([[12, 8]], 90));
    await expect(page.locator('.guide-odds')).toHaveText(shown([[12.5, 21]], 270));
    await page.mouse.up();

    // Dragged east by its name, it faces east, and turns from there.
    const facing = (degrees) =>
      expect(page.locator('.guide-knob')).toHaveAttribute('transform', new RegExp(`^rotate\\(${-degrees}\\)`));
    const pull = async (thing, right, down) => {
      const { x, y, width, height } = await page.locator(thing).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 2 });
      await page.mouse.up();
    };
    await button(page, 'Put back').click();
    await pull('[data-label=Raiders] .name', 80, 0);
    await facing(0);
    await button(page, 'Turn left').click();
    await facing(15);
    await pull('[data-knob]', -28, 250);
    await facing(270);
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  warmTest('a pinch that begins on a unit zooms, and moves nothing', async ({ page, context }) => {
    await openTable(page, TABLES.firefight);
    const [[x, y], screen] = [await pixelOf(page, INCHES.from), await context.newCDPSession(page)];
    const touch = (type, ...across) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: across.map((by, id) => ({ x: x + by, y, id })) });
    const inch = async () => (await pixelOf(page, [1, 0]))[0] - (await pixelOf(page, [0, 0]))[0];
    const before = await inch();
    await touch('touchStart', 0);
    await touch('touchStart', 0, 40);
    await touch('touchMove', -20, 60);
    await touch('touchMove', -40, 80);
    await touch('touchEnd');
    await expect.poll(async () => (await inch()) / before).toBeCloseTo(3, 1);
    await expect(button(page, 'Put back')).toHaveCount(0);
  });
});

warmTest('by keyboard alone, a unit takes a bend, and one model is moved by itself', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await openTable(page, TABLES.firefight);
  await expect(page.getByText('Who plays this game?')).toBeVisible();
  await page.getByRole('application').focus();
  await press('n', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'b', 'ArrowRight', 'ArrowRight');
  await expect(page.locator('.table-tape')).toHaveText('3″ · 3″ left (Move)');
  await press('m', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await expect(page.locator('.table-refusal')).toContainText('WP-MOVE-3');
  await page.getByRole('link', { name: 'WP-MOVE-3' }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText(/WP-MOVE-3.*inch/);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('application').focus();
  await expect(page.locator('.guide-link.stray')).toHaveCount(1);
  await expectAccessible(page);
  await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter');
  await expect(logOf(page)).toContainText('Raiders: a Move of 3.12 inches');
  expect(actionsIn(await savedGame(page))[0].paths).toEqual([
    [
      [12, 10],
      [13, 9.5],
    ],
    [
      [13.5, 10],
      [14.5, 10],
    ],
    [
      [15, 10],
      [16, 10],
    ],
  ]);
});

warmTest(
  'a reaction is put to the defender with its odds, dice can be typed, and undo buys no new ones',
  async ({ page }) => {
    await openTable(page, TABLES.firefight);
    await drag(page, [
      [12, 8],
      [12, 16],
    ]);
    await button(page, 'Charge Guards with a Double Move').click();
    await expect(heading(page)).toHaveText('Blue to choose');
    const { outcomes } = odds({ ...TABLES.firefight, fight: { attacker: 'Raiders', defender: 'Guards' } });
    await expect(button(page, /^No reaction/)).toContainText(
      `Win for Raiders ${percent(outcomes['attacker-wins'], 0)}`,
    );
    await expectAccessible(page);
    await button(page, /^No reaction/).click();
    await expect(logOf(page)).toContainText('to hit');
    const told = await logOf(page).textContent();
    await button(page, 'Undo').click();
    await expect(logOf(page)).not.toContainText('to hit');
    await page.reload();
    await button(page, /^No reaction/).click();
    await expect(logOf(page)).toHaveText(told);

    await button(page, 'Undo').click();
    await inMenu(page, (menu) => menu.getByRole('radio', { name: 'I roll or type each' }).check());
    await button(page, 'Always choose this for me').click();
    await expect(heading(page)).toHaveText('Red to roll');
    await page.getByLabel(/type the faces/).fill('6 6 5 4 3 2 1 1 1');
    await page.keyboard.press('Enter');
    await expect(logOf(page)).toContainText('6 6 5 4 3 2 1 1 1 → 4 successes');
    await expectAccessible(page);
  },
);

test('a game against the bot survives a reload, is played to its end, and replays on the command line', async ({
  page,
}) => {
  const takeTurn = async () => {
    await expect(heading(page)).toHaveText(/Red to|Game over/);
    await settled(page);
    const words = await heading(page).textContent();
    if (words.endsWith('choose')) await page.locator('.table-prompt .table-option').first().click();
    if (words.endsWith('act')) {
      await page
        .locator('[data-ready]')
        .or(page.getByRole('group', { name: 'Actions' }))
        .first()
        .waitFor();
      if (await page.locator('[data-ready]').count()) await page.locator('[data-ready]').first().click();
      await page.getByRole('group', { name: 'Actions' }).getByRole('button').first().click();
    }
    await settled(page);
    return !words.startsWith('Game over');
  };
  // A new game draws its own seed, and a test must play the same one every time.
  await page.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    Object.assign(crypto, { getRandomValues: (array) => (array.length === 1 ? array.fill(1) : draw(array)) });
  });
  await page.goto('#/table');
  await page.getByLabel('Open a file').setInputFiles({
    name: 'clash.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ ...TABLES.firefight, mission: { turns: 3 } })),
  });
  await button(page, 'Play').click();
  await button(page, 'Start the game').click();
  await expect(page.getByText('Your turn. Drag a unit, or tap it: Raiders can act.')).toBeVisible();
  await takeTurn();
  await expect(heading(page)).toHaveText(/Red to|Game over/);
  const before = await savedGame(page);
  await page.reload();
  expect(await savedGame(page)).toEqual(before);
  // Its own link finds the bot still in its seat.
  await page.goto(`#/table?q=${makeLink(openGame(JSON.stringify(before)).game).replace('#', '')}`);
  await expect(page).toHaveURL(/table\/game/);
  await expect(page.locator('.table-score')).toContainText('Blue (bot)');
  while (await takeTurn());
  const saved = await savedGame(page);
  expect(saved.tape.filter(({ side }) => side === 'blue')).not.toEqual([]);
  const replayed = affray('replay', await saveFileOf(page));
  expect(replayed.log.map(({ text }) => text)).toEqual(saved.log.map(({ text }) => text));
  expect(replayed).toMatchObject({ outcome: saved.outcome });
  expect(replayed.notice).toBeUndefined();
  await page.getByRole('link', { name: 'All tables' }).click();
  await expect(
    page.getByRole('link', { name: /A clash.*(wins|draw).*Red \d+, Blue \d+.*the bot plays blue.*\d:\d\d/ }),
  ).toBeVisible();
  await expectAccessible(page);
});

// A battle of each game is replayed in Firefox.
warmTest('a game from the command line replays to the same final state', async ({ page }, info) => {
  const file = info.outputPath('game.json');
  const { outcome } = affray(
    'play',
    'example:warpath-battle',
    '--players',
    'greedy,greedy',
    '--seed',
    '7',
    '--save',
    file,
  );
  await page.goto('#/table');
  await page.getByLabel('Open a file').setInputFiles(file);
  await expect(heading(page)).toContainText('Game over');
  const [theirs, ours] = [JSON.parse(readFileSync(file, 'utf8')), await savedGame(page)];
  await expect(page.locator('.notice')).toHaveCount(0);
  expect(ours).toEqual({ ...theirs, outcome });
  const living = ({ units }) => units.reduce((sum, { models, lost = [] }) => sum + models - lost.length, 0);
  await expect(page.locator('.board-model')).toHaveCount(living(theirs.position));
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await expect(page.locator('.board-model')).toHaveCount(living(theirs.scenario));
});

warmTest('a game travels as a link, and a damaged link or file is named as such', async ({ page, context }) => {
  const game = play(TABLES.vanguard);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/table');
  const open = (text) =>
    page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await open(saveGame(game).slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('game.json');
  await open(saveGame(game));
  await button(page, 'Players, dice and sharing').click();
  await expectAccessible(page);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(link);
  await expect(logOf(page)).toContainText(game.log.at(-1).text);
});

warmTest('dice that have been cleared away are not shown again', async ({ page }) => {
  const [tray, [raiders, guards]] = [page.locator('.table-tray'), TABLES.firefight.units];
  await openTable(page, {
    ...TABLES.firefight,
    units: [raiders, { ...guards, stats: { ...guards.stats, resilience: 30 } }],
  });
  await drag(page, [INCHES.from, [12, 16]]);
  await button(page, 'Charge Guards with a Double Move').click();
  await button(page, /^No reaction/).click();
  await expect(tray).toBeVisible();
  await expect(tray).toBeHidden();
  for (const way of ['back', 'on']) await button(page, new RegExp(`^One .* ${way}$`)).click();
  await expect(button(page, /^One .* on$/)).toBeDisabled();
  expect(await tray.count()).toBe(0);
});

for (const motion of ['no-preference', 'reduce'] as const) {
  warmTest(
    `with motion set to ${motion}, a push-back is ${motion === 'reduce' ? 'marked but not animated' : 'animated'}`,
    async ({ page }) => {
      await page.emulateMedia({ reducedMotion: motion });
      await page.goto('#/table');
      await page.evaluate(() => {
        const { animate } = Object.getOwnPropertyDescriptors(Element.prototype);
        window['motions'] = [];
        Element.prototype.animate = function (frames, options) {
          window['motions'].push(options['id']);
          return animate.value.call(this, frames, options);
        };
      });
      const [raiders, guards] = TABLES.firefight.units;
      const unarmed = { ...guards, weapons: [], stats: { ...guards.stats, defence: 2, resilience: 30 } };
      await openTable(page, { ...TABLES.firefight, units: [raiders, unarmed] });
      await drag(page, [
        [12, 8],
        [12, 16],
      ]);
      await button(page, 'Charge Guards with a Double Move').click();
      await button(page, /^No reaction/).click();
      await button(page, /^Drive Guards back/).click();
      await expect(page.getByText('Pushed back')).toBeAttached();
      await expect(page.locator('[data-label=Guards] [data-marker="1 suppression token"]')).toBeAttached();
      expect(await page.evaluate(() => window['motions'].includes('push'))).toBe(motion !== 'reduce');
    },
  );
}

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  warmTest('a newcomer is led through a first charge', async ({ page }) => {
    const step = page.locator('.table-wanted');
    await page.goto('#/table');
    await button(page, /^New here/).tap();
    await expect(step).toContainText('Step 1');
    await page.touchscreen.tap(...(await pixelOf(page, [10, 4])));
    await expect(step).toContainText('Step 2');
    // At the arrow's tip, which stops short of the enemy.
    await page.touchscreen.tap(...(await pixelOf(page, [10, 11.3])));
    await expect(step).toContainText('Step 3');
    await expect(button(page, /^Charge Sentries/)).toBeInViewport({ ratio: 1 });
    await button(page, /^Charge Sentries/).tap();
    await expect(logOf(page)).toContainText('WP-ASL');
  });

  warmTest('a finger drags a unit, and taps an enemy to charge it', async ({ page }) => {
    await openTable(page, TABLES.vanguard);
    const finger = await page.context().newCDPSession(page);
    const touch = async (type, place) => {
      const points = place ? [await pixelOf(page, place)] : [];
      await finger.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    };
    await touch('touchStart', [12, 8]);
    for (const y of [9.5, 10, 11]) await touch('touchMove', [12, y]);
    await touch('touchEnd', undefined);
    await expect(page.locator('.table-tape')).toContainText('3″ · 2″ left');
    await page.touchscreen.tap(...(await pixelOf(page, [12, 16])));
    await expect(button(page, 'Charge Guards')).toBeInViewport();
    await expectAccessible(page);
    await button(page, 'Charge Guards').tap();
    await expect(logOf(page)).toContainText('VG-ENG-4');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
