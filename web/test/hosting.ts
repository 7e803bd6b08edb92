import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { PHONE, ROOT } from './harness.ts';

/** Any name but the loopback's makes a page no secure context, as on a home network. */
export const ADDRESS = 'http://affray.test/';

/** `affray app --lan`, which can be killed and started again. */
export class Host {
  folder = mkdtempSync(join(tmpdir(), 'affray-'));

  async start() {
    const flags = ['--lan', '--address', ADDRESS, '--games', this.folder, '--port', '0', '--no-open'];
    this.process = spawn(process.execPath, [`${ROOT}dist/cli.js`, 'app', ...flags]);
    this.printed = String(await once(this.process.stdout, 'data'));
    this.code = /code, ([\w-]+)/.exec(this.printed)[1];
    this.port = Number(/127\.0\.0\.1:(\d+)/.exec(this.printed)[1]);
  }

  async kill() {
    this.port = undefined;
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  /** The game that a page is at, as it is on the disk. */
  gameAt(page) {
    const file = readdirSync(this.folder).find((name) => page.url().includes(name.replace(/\.json$/, '')));
    return JSON.parse(readFileSync(join(this.folder, file), 'utf8')).game;
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** A browser of its own, on a network of its own that leads only to the host. */
export async function phone(host, { args = [], ...launchOptions }) {
  const links = new Set();
  let isDown = false;
  const network = createServer((near) => {
    if (isDown || !host.port) return void near.destroy();
    const link = { near, far: connect(host.port, '127.0.0.1') };
    links.add(link);
    near.pipe(link.far).pipe(near);
    for (const end of [near, link.far])
      end.on('error', () => {}).on('close', () => (links.delete(link), near.destroy(), link.far.destroy()));
  });
  await once(network.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({
    ...launchOptions,
    args: [
      ...args,
      `--host-resolver-rules=MAP affray.test 127.0.0.1:${network.address().port}, MAP * ~NOTFOUND`,
      '--no-proxy-server',
    ],
  });
  const page = await (await browser.newContext({ ...PHONE, baseURL: ADDRESS, reducedMotion: 'reduce' })).newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.goto(`#/table?code=${host.code}`);
  await page.waitForURL(/#\/table$/);
  return {
    page,
    errors,
    /** Takes the network away, or gives it back. */
    setDown(down) {
      isDown = down;
      if (down) for (const { near } of links) near.destroy();
    },
    /** What is open loses, from now on, all that it carries `out` from the phone or `back` to it. Nobody is told. */
    lose(way) {
      for (const { near, far } of links) (way === 'out' ? near : far).unpipe().resume();
    },
    close: () => browser.close().then(() => network.close()),
  };
}
