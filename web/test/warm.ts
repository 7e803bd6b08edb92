// Loading the app and starting its workers is most of what a short test costs, so these tests share an open page.
import { failingOnErrors, test } from './harness.ts';

/** Leaves the app open, but with nothing shown and nothing stored. */
async function empty(page) {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  await page.mouse.up();
  await page.goto('#/nowhere');
  await page.getByText('There is no such page').or(page.getByRole('dialog')).first().waitFor();
  await page.waitForFunction(() => !document.querySelector('.tap-cover'));
  // A toast or unsaved work would meet the next test.
  if (await page.locator('.toast, dialog').count()) return page.context().close();
  await page.evaluate(async () => {
    localStorage.clear();
    for (const { name } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const stores = [...opening.result.objectStoreNames];
      const transaction = opening.result.transaction(stores, 'readwrite');
      for (const store of stores) transaction.objectStore(store).clear();
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    }
  });
}

/** For a test that only uses the app. One that rigs the browser (its clock, disk, network or scripts) takes `test`. */
export const warmTest = test.extend({
  context: ({ warmPage }, use) => use(warmPage.context()),
  page: ({ warmPage }, use) => use(warmPage),
  warmPage: async ({ browser, lasting, viewport, hasTouch, colorScheme, contextOptions }, use) => {
    const kind = JSON.stringify([viewport, hasTouch]);
    if (lasting.get(kind)?.isClosed() ?? true) lasting.set(kind, await (await browser.newContext()).newPage());
    const page = lasting.get(kind);
    await page.emulateMedia({ colorScheme, reducedMotion: contextOptions.reducedMotion });
    await failingOnErrors(page, use);
    await empty(page);
  },
});
