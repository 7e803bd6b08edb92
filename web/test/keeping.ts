import { ARMY, button, field, sheetOn } from './asking.ts';
import { expect } from './harness.ts';
import { drag, settled } from './table-hands.ts';

export const nowOn = (page) => page.getByRole('region', { name: 'Now' });
export const unitsOn = (page) => page.getByRole('listitem').getByRole('heading');
export const goTo = (page, screen) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }).click();

export async function importArmy(page) {
  await page.goto('#/armies');
  await page.getByLabel('Import an army').setInputFiles(ARMY);
  await expect(button(page, 'Edit Sappers')).toBeVisible();
}

export async function defineTrait(page, name) {
  await button(page, 'Define a trait').click();
  await field(sheetOn(page), 'Name').fill(name);
  await field(sheetOn(page), 'Add to it').selectOption('reroll');
  await button(page, 'Save the trait').click();
}

export async function move(page, from, to) {
  await drag(page, [from, to]);
  await button(page, /^Double Move/).click();
  await settled(page);
}

/** Another tab at the same address. One that is `asleep` hears nothing from the rest, as on a phone. */
export async function secondTab(page, { asleep = false } = {}) {
  const tab = await page.context().newPage();
  if (asleep) await tab.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  await tab.goto(page.url());
  return tab;
}

/** Fills the browser without the app's help, as that version would have left it. The database stays open as `held`. */
export async function fill(page, stored) {
  await page.goto('font-licences.txt');
  await page.evaluate(async ({ version, stores, local, files }) => {
    for (const [key, value] of Object.entries<string>(local))
      localStorage.setItem(files ? `affray:1:${key}` : key, value);
    const opening = indexedDB.open('affray', version);
    opening.addEventListener('upgradeneeded', () => {
      for (const [name, records] of Object.entries<any[]>(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath: 'id' });
        for (const record of records) {
          // JSON cannot hold a picture's file.
          const picture = record.extra?.picture;
          const { blob, base64, type } = files?.[picture?.file.$file] ?? picture?.file ?? {};
          if (picture) picture.file = new Blob([blob ?? atob(base64)], { type });
          store.put(record);
        }
      }
    });
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    globalThis.held = opening.result;
    addEventListener('pagehide', () => opening.result.close());
  }, stored);
}

/** What is in one of the database's stores, read without the app's help. */
export const recordsIn = (page, store) =>
  page.evaluate(async (name) => {
    const done = (request) =>
      new Promise<any>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('affray'));
    const records = await done(database.transaction(name).objectStore(name).getAll());
    database.close();
    return records;
  }, store);

/** Gives the browser little room, which must be done before anything is stored. It can then be filled, and freed. */
export async function smallDisk(page, address) {
  const devTools = await page.context().newCDPSession(page);
  const allow = (quotaSize?) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize });
  await allow(500_000);
  const useUp = async () => {
    const opening = indexedDB.open('ballast');
    opening.onupgradeneeded = () => opening.result.createObjectStore('ballast', { autoIncrement: true });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    for (let size = 60_000; size > 20;) {
      const transaction = opening.result.transaction('ballast', 'readwrite');
      transaction.objectStore('ballast').put(crypto.getRandomValues(new Uint8Array(size)));
      await new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
      if (transaction.error) size >>= 2;
    }
  };
  return { fill: () => allow(1).then(() => page.evaluate(useUp)), free: () => allow(1_000_000) };
}
