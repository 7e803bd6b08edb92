import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { cacheCode } from './code-cache.mjs';
import { quickening } from './quickening.mjs';
import { ROOT } from './shell.mjs';

/** The licences of the packages that went into a bundle, which must travel with it. */
function licences(chunks) {
  const files = chunks.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => id.replaceAll('\\', '/')));
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...folders].toSorted().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace(/^.*node_modules\//, '')}\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
}

const OF_THE_COMMAND = /[\\/](src[\\/]cli|node_modules[\\/]@?commander(-js)?)[\\/]/;
const SHARED = { tags: ['$initial'], minShareCount: 2 };

/** Bundles the command into `folder`: a few files start far sooner than a hundred. */
export async function bundle(folder) {
  rmSync(join(folder, 'chunks'), { recursive: true, force: true });
  const { output } = await build({
    cwd: ROOT,
    input: {
      cli: 'src/cli/main.ts',
      thread: 'src/node/thread.ts',
      'host-thread': 'src/node/host/thread.ts',
      // What a user's game imports, so that it shares the command's code and loads none again.
      'chunks/affray': 'src/index.ts',
      'chunks/affray-board': 'src/board.ts',
    },
    // Piscina finds its own files beside itself, and the others are optional: for the queue, linkedom and ws.
    external: ['piscina', 'bullmq', 'ioredis', 'canvas', 'bufferutil', 'utf-8-validate'],
    // Its main entry is a UMD module, whose own imports a bundler cannot see.
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    platform: 'node',
    // React has a slower build for development, which it picks by this.
    transform: { target: 'node20', define: { 'process.env.NODE_ENV': '"production"' } },
    plugins: [quickening],
    logLevel: 'warn',
    output: {
      dir: folder,
      chunkFileNames: 'chunks/[name]-[hash].js',
      // What is loaded at the start is two chunks, of which threads need one. What a command imports lazily, others never read.
      codeSplitting: {
        groups: [
          { name: 'library', ...SHARED, test: (id) => !OF_THE_COMMAND.test(id) },
          { name: 'command', ...SHARED },
        ],
      },
      // There is less to parse, at one byte for each character, and functions keep their names for stack traces.
      minify: { compress: true, mangle: { toplevel: false, keepNames: true }, codegen: { asciiOnly: true } },
      comments: false,
      postBanner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
    },
  });
  cacheCode(folder, output.find(({ name }) => name === 'library').fileName);
  writeFileSync(join(folder, 'cli.licences.txt'), licences(output).join('\n\n'));
}
