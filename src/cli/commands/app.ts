import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { InputError } from '../../engine/errors.ts';
import { packageFolder } from '../../node/examples.ts';
import { serveFolder } from '../../node/static-server.ts';
import { wholeNumber } from '../arguments.ts';
import { report, warn } from '../output.ts';

// A browser keeps armies under the address, so the usual port is fixed and never gives way to another unasked.
const USUAL_PORT = 4646;

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => warn('No browser could be opened; go to the address yourself.'))
    .unref();
}

export const appCommand = new Command('app')
  .description('serve the browser app on this machine, and print its address')
  .option('--port <n>', 'the port; 0 takes any that is free', wholeNumber(0, 65_535), USUAL_PORT)
  .option('--no-open', 'do not open a browser')
  .option('--json', 'print one JSON value')
  .action(async ({ port, open, json }) => {
    const folder = join(packageFolder(), 'dist', 'app');
    if (!existsSync(join(folder, 'index.html'))) throw new InputError('the app is not built; run "npm run build"');
    const server = await serveFolder(folder, port).catch((error: NodeJS.ErrnoException) => {
      const reason = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${error.code})`;
      throw new InputError(`port ${port} ${reason}; choose another with --port`);
    });
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    report(json, { url, folder }, () => `Affray is at ${url}`);
    warn('Press Ctrl+C to stop.');
    if (open) openBrowser(url);
  });
