// Redraws docs/images/app.png: the first screen on a desktop, and on a phone in the dark.
import { join } from 'node:path';
import { findBrowser } from './browser.mjs';
import { buildApp, ROOT } from './shell.mjs';

buildApp();
const [{ chromium }, { preview }] = await Promise.all([import('@playwright/test'), import('vite')]);
const server = await preview({ root: join(ROOT, 'web'), preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({ executablePath: await findBrowser() });

async function picture(width, height, colorScheme) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme, serviceWorkers: 'block' });
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByTestId('verdict').waitFor();
  await page.evaluate(() => document.fonts.ready);
  const png = await page.screenshot({ animations: 'disabled' });
  return `<img src="data:image/png;base64,${png.toString('base64')}" style="border: 1px solid #888; border-radius: 14px">`;
}

try {
  const pictures = [await picture(1280, 844, 'light'), await picture(390, 844, 'dark')];
  const page = await browser.newPage({ viewport: { width: 1698, height: 846 } });
  await page.setContent(`<body style="display: flex; gap: 24px; margin: 0">${pictures.join('')}`);
  await page.screenshot({ path: join(ROOT, 'docs/images/app.png'), omitBackground: true });
} finally {
  await browser.close();
  await server.close();
}
