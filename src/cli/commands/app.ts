import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { InputError } from '../../engine/errors.ts';
import { packageFolder } from '../../node/examples.ts';
import { serveFolder } from '../../node/static-server.ts';
import { HOST_LIMITS } from '../../table/hosting.ts';
import { wholeNumber } from '../arguments.ts';
import { report, warn } from '../output.ts';

// A browser keeps armies under the address, so the usual port is fixed and never gives way to another unasked.
const USUAL_PORT = 4646;

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

async function openBrowser(url: string): Promise<void> {
  const { spawn } = await import('node:child_process');
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => warn('No browser could be opened; go to the address yourself.'))
    .unref();
}

function webAddress(typed: string): URL {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed))
    throw new InvalidArgumentError('Expected an address such as https://games.example.org/.');
  const { origin, pathname } = new URL(typed);
  return new URL(pathname.replace(/\/?$/, '/'), origin);
}

export const appCommand = new Command('app')
  .description('serve the browser app on this machine, and print its address')
  .option('--port <n>', 'the port; 0 takes any that is free', wholeNumber(0, 65_535), USUAL_PORT)
  .option('--lan', 'serve it on the local network too, and host games between devices')
  .option('--address <url>', 'host games for players who come by this address, as through a proxy', webAddress)
  .option('--games <folder>', 'where hosted games are kept (default: with your other programs’ data)')
  .option('--most-games <n>', `how many may be kept (default: ${HOST_LIMITS.games})`, wholeNumber(1, 1_000_000))
  .option('--no-open', 'do not open a browser')
  .option('--json', 'print one JSON value')
  .action(async ({ port, open, json, ...flags }) => {
    const hosts = flags.lan ?? flags.address;
    if (!hosts && (flags.games ?? flags.mostGames))
      throw new InputError('games are hosted only with --lan or --address');
    const folder = join(packageFolder(), 'dist', 'app');
    if (!existsSync(join(folder, 'index.html'))) throw new InputError('the app is not built; run "npm run build"');
    const hosting = hosts && (await import('../hosting.ts')).hostingFor(folder, flags);
    const server = hosting?.server ?? (await import('node:http')).createServer(serveFolder(folder));
    await once(server.listen(port, flags.lan ? '0.0.0.0' : '127.0.0.1'), 'listening').catch(
      (error: NodeJS.ErrnoException) => {
        const reason = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${error.code})`;
        throw new InputError(`port ${port} ${reason}; choose another with --port`);
      },
    );
    const taken = (server.address() as AddressInfo).port;
    const url = `http://127.0.0.1:${taken}/`;
    const { facts, lines = [] } = hosting?.announce(taken) ?? {};
    report(json, { url, folder, ...facts }, () => [`Affray is at ${url}`, ...lines].join('\n'));
    warn('Press Ctrl+C to stop.');
    if (open) await openBrowser(url);
  });
