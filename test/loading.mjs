// Vitest's own loader makes each use of an import a call to a getter, which more than doubles the time that geometry
// takes. So Node loads the source itself, through this hook.
import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

const SOURCE = new URL('../src/', import.meta.url).href;

export async function load(url, context, next) {
  if (!url.startsWith(SOURCE) || !/\.tsx?$/.test(url)) return next(url, context);
  const { code } = await transform(await readFile(new URL(url), 'utf8'), {
    loader: url.endsWith('x') ? 'tsx' : 'ts',
    jsx: 'automatic',
    sourcefile: url,
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return { format: 'module', source: code, shortCircuit: true };
}
