import { ARMY, button, linkTo, verdictOn } from './asking.ts';
import { expect, test } from './harness.ts';
import { goTo, recordsIn } from './keeping.ts';

/** Holds up the workers' jobs; and, once `busy`, the news that the address has changed. */
async function slowMachine(page) {
  await page.addInitScript(() => {
    addEventListener('hashchange', (event) => globalThis.busy && event.stopImmediatePropagation());
    const post = Reflect.get(Worker.prototype, 'postMessage');
    globalThis.jobs = [];
    Worker.prototype.postMessage = function (...args) {
      if (globalThis.jobs) globalThis.jobs.push(() => post.apply(this, args));
      else post.apply(this, args);
    };
  });
  return {
    waiting: () => page.waitForFunction(() => globalThis.jobs.length > 0),
    finish: () =>
      page.evaluate(() => {
        for (const job of globalThis.jobs) job();
        globalThis.jobs = undefined;
      }),
  };
}

test('the Referee does not pull back someone who leaves as it loads', async ({ page }) => {
  const work = await slowMachine(page);
  await page.goto(`#/referee?q=${linkTo('charge')}`);
  await work.waiting();
  await page.evaluate(() => (globalThis.busy = true));
  await goTo(page, 'Armies');
  await work.finish();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page).toHaveURL(/#\/armies$/);
});

test('Odds does not stay on "Loading…" when it is asked for again as it loads', async ({ page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => {
      replace(...args);
      history.replaceState = replace;
      // The tap lands before the screen is drawn with its question.
      queueMicrotask(() => {
        replace(null, '', '#/odds');
        dispatchEvent(new HashChangeEvent('hashchange'));
      });
    };
  });
  await page.goto('#/odds');
  await expect(verdictOn(page)).toBeVisible();
});

test('a slow import, or a game that is slow to arrive, is stored, and leaves the user where they went', async ({
  page,
}) => {
  const work = await slowMachine(page);
  await page.goto('#/armies');
  await page.getByLabel('Import an army').setInputFiles(ARMY);
  await work.waiting();
  await page.goto(`#/table?q=${linkTo('firefight-battle')}`);
  await page.waitForFunction(() => globalThis.jobs.length > 1);
  await goTo(page, 'Rules');
  await work.finish();
  for (const store of ['armies', 'games']) await expect.poll(() => recordsIn(page, store)).toHaveLength(1);
  await button(page, 'Switch between light and dark').click();
  await expect(page).toHaveURL(/#\/rules$/);
});
