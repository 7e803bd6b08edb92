import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join, sep } from 'node:path';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Every file, read beforehand under its address. No request ever becomes a path, so none can leave the folder. */
function filesIn(folder: string): Map<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [encodeURI(`/${name.replaceAll(sep, '/')}`), readFileSync(join(folder, name))]),
  );
}

export function serveFolder(folder: string): RequestListener {
  const files = filesIn(folder);
  return ({ method, url = '/' }, response) => {
    const address = url.replace(/\?.*/s, '').replace(/\/$/, '/index.html');
    const file = files.get(address);
    if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!file) response.writeHead(404, { 'content-type': TYPES['.txt'] }).end('Not found\n');
    else {
      response.writeHead(200, {
        'content-type': TYPES[extname(address)] ?? 'application/octet-stream',
        'content-length': file.length,
        // An asset's name changes with its contents.
        'cache-control': address.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
        'x-content-type-options': 'nosniff',
      });
      response.end(file);
    }
  };
}
