// Parsing the library is a third of a command's start. V8 can keep what it has compiled, but Node 20 offers that only for a
// script. So the library's chunk becomes one, behind a small module that runs it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { parseSync } from 'rolldown/utils';

/** The script's name holds its hash. Any other Node than the one that built it finds no cache, and compiles as usual. */
const cacheName = (script) => `${script}-${process.version}-${process.platform}-${process.arch}`;

function compiled(source, filename) {
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  // A cache is refused unless it was made with the flags that are in force.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** A module as a function from what it imports to what it exports, none of which may be assigned to later. */
function asFunction(code) {
  const { staticImports, staticExports, importMetas, dynamicImports } = parseSync('chunk.js', code).module;
  const edits = [
    ...[...staticImports, ...staticExports].map(({ start, end }) => ({ start, end, text: '' })),
    ...importMetas.map(({ start, end }) => ({ start, end, text: 'import$meta' })),
    ...dynamicImports.map(({ start }) => ({ start, end: start + 'import'.length, text: 'import$' })),
  ].toSorted((a, b) => b.start - a.start);
  const body = edits.reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
  const taken = staticImports.flatMap(({ entries }) => entries.map(({ localName }) => localName.value));
  const given = staticExports.flatMap(({ entries }) => entries);
  const locals = given.map(({ localName, importName }) => localName.name ?? importName.name);
  return {
    source: `(function(import$meta,import$,${taken}){'use strict';${body};return[${locals}]})`,
    imports: staticImports.map(({ start, end }) => code.slice(start, end)),
    taken,
    given: given.map(({ exportName }) => exportName.name),
  };
}

/** Has a chunk of the bundle in `folder` start from its compiled code. */
export function cacheCode(folder, chunk) {
  const { source, imports, taken, given } = asFunction(readFileSync(join(folder, chunk), 'utf8'));
  const script = basename(chunk).replace(/js$/, 'script.js');
  const runner = `${imports.join('\n')}
import { existsSync as exists$, readFileSync as read$ } from 'node:fs';
import { Script as Script$ } from 'node:vm';
const script$ = new URL('${script}', import.meta.url);
const cache$ = new URL('../compiled/' + (${cacheName})('${script}'), import.meta.url);
const options$ = { filename: script$.href, cachedData: exists$(cache$) ? read$(cache$) : undefined };
const run$ = new Script$(read$(script$, 'utf8'), options$).runInThisContext();
const [${given.map((name) => `given$${name}`)}] = run$(import.meta, (name) => import(name), ${taken});
export { ${given.map((name) => `given$${name} as ${name}`)} };
`;
  writeFileSync(join(folder, chunk), runner);
  writeFileSync(join(folder, 'chunks', script), source);
  rmSync(join(folder, 'compiled'), { recursive: true, force: true });
  mkdirSync(join(folder, 'compiled'));
  writeFileSync(join(folder, 'compiled', cacheName(script)), compiled(source, script));
}
