// Imports a user's module, and finds which files that took.
import fs from 'node:fs';
import module from 'node:module';
import { join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { packageFolder } from './examples.ts';

type Resolve = (name: string, context: { parentURL?: string }, next: (name: string, context: unknown) => Url) => Url;
type Url = { readonly url: string };

const bundled = (name: string) => pathToFileURL(join(packageFolder(), `dist/chunks/${name}.js`)).href;
const LIBRARY = new Map([
  ['affray', bundled('affray')],
  ['affray/board', bundled('affray-board')],
]);

/** Each import that has been resolved, as the URLs of the importer and the imported. */
const imports: [from: string | undefined, to: string][] = [];
let hooks: MessageChannel | undefined;

/** Reports imports, and lets a module outside any project import `affray`, as it must when that is installed globally. */
function addHooks(): MessageChannel {
  const channel = new MessageChannel();
  const resolve: Resolve = (name, context, next) => {
    const found = next(LIBRARY.get(name) ?? name, context);
    channel.port2.postMessage([context.parentURL, found.url]);
    return found;
  };
  // The same, for a thread of its own.
  const source = `const library = new Map(${JSON.stringify([...LIBRARY])});
    let port;
    export const initialize = (data) => void (port = data);
    export async function resolve(name, context, next) {
      const found = await next(library.get(name) ?? name, context);
      port.postMessage([context.parentURL, found.url]);
      return found;
    }`;
  // Node 20 lacks the first way, and Node 26 warns against the second.
  const { registerHooks } = module as { registerHooks?: (hooks: { resolve: Resolve }) => void };
  if (registerHooks) registerHooks({ resolve });
  else
    module.register(`data:text/javascript,${encodeURIComponent(source)}`, {
      data: channel.port2,
      transferList: [channel.port2],
    });
  return channel;
}

/** Tells of each file that is opened through `fs` until the function that it gives is called. Node has no hook for this. */
function watchReads(tell: (file: unknown) => void): () => void {
  const owners = [fs, fs.promises] as unknown as Record<string, ((...args: unknown[]) => unknown) | undefined>[];
  const restores = owners.flatMap((owner) =>
    ['open', 'openSync', 'readFile', 'readFileSync'].flatMap((name) => {
      const original = owner[name];
      if (!original) return [];
      owner[name] = (...args) => (tell(args[0]), original(...args));
      return () => (owner[name] = original);
    }),
  );
  module.syncBuiltinESMExports();
  return () => {
    for (const restore of restores) restore();
    module.syncBuiltinESMExports();
  };
}

/** A module's URL with all that it imports, at any depth, short of what only `stop` does. */
function importsOf(root: string, stop: readonly string[]): string[] {
  const found = new Set([root]);
  for (const url of found) for (const [from, to] of imports) if (from === url && !stop.includes(to)) found.add(to);
  return [...found];
}

export interface LoadedModule {
  readonly exported: unknown;
  /** The real path of the module itself. */
  readonly path: string;
  /** The URLs of the module and of all that it imports, apart from Affray's own library. */
  readonly imports: readonly string[];
  /** The real path of every file that it imported or read as it loaded, again apart from the library. */
  readonly files: readonly string[];
}

/** Imports a module. Call it for one at a time, or their reads cannot be told apart. */
export async function loadModule(file: string): Promise<LoadedModule> {
  const path = fs.realpathSync(file);
  const [url, opened] = [pathToFileURL(path).href, [] as (string | URL)[]];
  hooks ??= addHooks();
  const stop = watchReads((read) => (typeof read === 'string' || read instanceof URL) && opened.push(read));
  const { default: exported } = (await import(url).finally(stop)) as { default?: unknown };
  for (let heard; (heard = receiveMessageOnPort(hooks.port1));) imports.push(heard.message as (typeof imports)[number]);
  const own = importsOf(url, [...LIBRARY.values()]);
  const imported = own.flatMap((each) => (each.startsWith('file:') ? fileURLToPath(each) : []));
  const files = [...imported, ...opened].filter((each) => fs.existsSync(each) && fs.statSync(each).isFile());
  // The library has a fingerprint of its own, and is read only for the first module that imports it.
  const library = fs.realpathSync(join(packageFolder(), 'dist/chunks')) + sep;
  const real = new Set(files.map((each) => fs.realpathSync(each)).filter((each) => !each.startsWith(library)));
  return { exported, path, imports: own, files: [...real] };
}
