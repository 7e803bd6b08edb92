import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './shell.mjs';

/** The licences of the packages that went into a bundle, which must travel with it. */
function licences({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  return [...folders].toSorted().map((folder) => {
    const file = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace(/^.*node_modules\//, '')}\n\n${file && existsSync(join(ROOT, folder, file)) ? readFileSync(join(ROOT, folder, file), 'utf8') : ''}`;
  });
}

/** Bundles the command into `folder`: one file starts far sooner than a hundred. */
export async function bundle(folder) {
  rmSync(join(folder, 'chunks'), { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      cli: 'src/cli/main.ts',
      thread: 'src/node/thread.ts',
      'host-thread': 'src/node/host/thread.ts',
      // What a user's game imports, so that it shares the command's code and loads none again.
      'chunks/affray': 'src/index.ts',
      'chunks/affray-board': 'src/board.ts',
    },
    // What a command imports lazily goes in a chunk of its own, which other commands never read.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    // Piscina finds its own files beside itself, and the others are optional: for the queue, linkedom and ws.
    external: ['piscina', 'bullmq', 'ioredis', 'canvas', 'bufferutil', 'utf-8-validate'],
    // Its main entry is a UMD module, whose own imports a bundler cannot see.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    // React has a slower build for development, which it picks by this.
    define: { 'process.env.NODE_ENV': '"production"' },
    outdir: folder,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    metafile: true,
    // There is less to parse, and stack traces keep their names.
    minifyWhitespace: true,
    lineLimit: 200,
    // Some packages are CommonJS, and ask for Node's own modules with require.
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
  writeFileSync(join(folder, 'cli.licences.txt'), licences(metafile).join('\n\n'));
}
