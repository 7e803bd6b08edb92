import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { renderUnicodeCompact } from 'uqr';
import { lanAddresses } from '../node/host/addresses.ts';
import { codeIn } from '../node/host/code.ts';
import { createHost } from '../node/host/host.ts';
import { serveFolder } from '../node/static-server.ts';
import { HOST_LIMITS } from '../table/hosting.ts';
import { warn } from './output.ts';

interface HostFlags {
  readonly lan?: boolean;
  readonly address?: URL;
  readonly games?: string;
  readonly mostGames?: number;
}

/** A host for the app in this folder, and what to say once it listens. */
export function hostingFor(app: string, { lan = false, address, games, mostGames = HOST_LIMITS.games }: HostFlags) {
  const folder = resolve(games ?? join(envPaths('affray', { suffix: '' }).data, 'games'));
  // The name of the app's first script changes with any of its code.
  const [, build] = /<script[^>]* src="([^"]+)"/.exec(readFileSync(join(app, 'index.html'), 'utf8'))!;
  const code = codeIn(folder);
  const server = createHost({ app: serveFolder(app), build: build!, folder, mostGames, code, lan, address, warn });
  const announce = (port: number) => {
    const addresses = [address?.href ?? [], lan ? lanAddresses().map((each) => `http://${each}:${port}/`) : []].flat();
    const [first, ...others] = addresses;
    const lines = first
      ? [
          `On other devices, open ${first}${others.length > 0 ? ` (or ${others.join(', ')})` : ''}`,
          renderUnicodeCompact(`${first}#/table?code=${encodeURIComponent(code)}`, { border: 2 }),
          `To begin a game, a device needs this host's code, ${code}, unless it has scanned the above.`,
        ]
      : ['This machine is on no network yet, so no other device can reach it.'];
    return { facts: { addresses, code, games: folder }, lines: [...lines, `Hosted games are kept in ${folder}`] };
  };
  return { server, announce };
}
