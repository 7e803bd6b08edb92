// Frame times while a unit is dragged on a crowded table, in Chromium, with the rules and the odds running beside it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { makeLink, startGame } from '../dist/lib/index.js';
import { findBrowser } from '../scripts/browser.mjs';
import { buildApp } from '../scripts/shell.mjs';
import { ms, row } from './timing.mjs';

const [MODELS, PIECES, WARM_FRAMES, FRAMES] = [200, 30, 60, 300];
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Two armies 9 inches apart, so that charges are in reach, with terrain between and behind them. */
function crowded(game, kinds, models, profile) {
  const terrain = upTo(PIECES).map((index) => {
    const [x, y] = [2 + (index % 10) * 7, [6, 23, 39][Math.floor(index / 10)]];
    const outline = [
      [x, y],
      [x + 2.5, y],
      [x + 3, y + 1],
      [x + 2.5, y + 2],
      [x, y + 2],
    ];
    return { name: `Piece ${index + 1}`, kind: kinds[index % kinds.length], height: 1 + (index % 3), outline };
  });
  const placeOf = (index, red) => {
    const [block, model] = [Math.floor(index / 10), index % 10];
    const back = Math.floor(model / 5) * 1.3;
    return [2 + block * 7 + (model % 5) * 1.3, red ? 19 - back : 29 + back];
  };
  const units = ['red', 'blue'].flatMap((side) =>
    upTo(MODELS / 2 / models).map((unit) => ({
      ...profile,
      name: `${side} ${unit + 1}`,
      side,
      models,
      at: upTo(models).map((model) => placeOf(unit * models + model, side === 'red')),
      facing: side === 'red' ? 90 : 270,
    })),
  );
  return { game, table: { size: [72, 48], terrain }, units };
}

const TABLES = {
  'Firefight, 20 units of 10': crowded('firefight', ['obstacle', 'defensible', 'impassable', 'decorative'], 10, {
    stats: { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 3, height: 2 },
    weapons: [{ name: 'Blades', range: 'assault', dice: 1 }],
  }),
  'Vanguard, 200 single models': crowded('vanguard', ['difficult', 'impassable', 'decorative'], 1, {
    base: '25mm square',
    stats: { speed: 6, melee: 4, armour: 5, nerve: 5, wounds: 2, height: 2, 'melee-dice': 2 },
  }),
};

/** Runs in the page: moves the pointer once in every frame, and gives the time from each frame to the next. */
async function circling({ x, y, frames }) {
  const surface = document.querySelector('.board-surface');
  const [times, tapes] = [[], new Set()];
  for (let frame = 0, last; frame <= frames; frame++) {
    const now = await new Promise(requestAnimationFrame);
    const where = { clientX: x + 45 * Math.sin(frame / 15), clientY: y - 40 + 25 * Math.cos(frame / 15) };
    surface.dispatchEvent(new PointerEvent('pointermove', { ...where, pointerId: 1, isPrimary: true, bubbles: true }));
    tapes.add(document.querySelector('.table-tape')?.textContent);
    if (last) times.push(now - last);
    last = now;
  }
  return { times, readings: tapes.size };
}

async function measure(browser, address, name, scenario) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(60_000);
  await page.goto(`${address}#/table?q=${makeLink(startGame(scenario))}`);
  await page.locator('.table-screen[aria-busy=false]').waitFor();
  const base = page.locator('[data-colour="0"] .board-model').nth(42);
  const box = await base.boundingBox();
  assert.equal(await page.locator('.board-model').count(), MODELS);
  assert.equal(await page.locator('.board-piece').count(), PIECES);
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(at.x, at.y);
  await page.mouse.down();
  await page.mouse.move(at.x, at.y - 15);
  await page.locator('.guide-odds').first().waitFor({ state: 'attached' });
  await page.evaluate(circling, { ...at, frames: WARM_FRAMES });
  const meter = await page.context().newCDPSession(page);
  await meter.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    (await meter.send('Performance.getMetrics')).metrics.find((each) => each.name === 'TaskDuration').value;
  const before = await worked();
  const { times, readings } = await page.evaluate(circling, { ...at, frames: FRAMES });
  const work = (((await worked()) - before) * 1000) / FRAMES;
  assert.ok(readings > 20, 'the unit did not follow the pointer');
  const share = (part) => times.toSorted((a, b) => a - b)[Math.floor(part * (times.length - 1))];
  row(`${name}: frame to frame`, `${ms(share(0.5))}, p95 ${ms(share(0.95))}`, 'a median at 60 Hz', share(0.5) < 17.5);
  row(`${name}: page's CPU a frame`, ms(work), 'under 16 ms', work < 16);
  await page.close();
}

buildApp();
const browser = await chromium.launch({ executablePath: await findBrowser() });
const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const server = spawn(process.execPath, [CLI, 'app', '--port', '0', '--no-open']);
try {
  const [printed] = await once(server.stdout, 'data');
  console.log(`Dragging among ${MODELS} models and ${PIECES} pieces of terrain, in Chromium ${browser.version()}`);
  for (const [name, scenario] of Object.entries(TABLES))
    await measure(browser, /http\S+/.exec(String(printed))[0], name, scenario);
} finally {
  server.kill();
  await browser.close();
}
