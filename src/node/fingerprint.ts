// Which code makes a job's rows. Rows made by other code must never be mixed with them.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageFolder } from './examples.ts';
import type { LoadedModule } from './module-loading.ts';

export const digest = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 24);

/** The same wherever the same code is installed. */
export interface Fingerprint {
  readonly build: string;
  readonly modules: readonly string[];
}

/** The code that this process has loaded. */
export interface Code {
  readonly fingerprint: Fingerprint;
  /** The paths of the `--ruleset` modules, in the fingerprint's order. */
  readonly modules: readonly string[];
  /** The digest of each file behind the fingerprint, by path. */
  readonly files: Readonly<Record<string, string>>;
}

/** A name for one of a module's files that holds on any machine. The module itself may go by any name. */
function nameOf(file: string, module: string): string {
  const [, installed] = /.*[\\/](?:node_modules|dist[\\/]lib)[\\/](.*)/s.exec(file) ?? [];
  return file === module ? '' : (installed ?? relative(dirname(module), file)).replaceAll('\\', '/');
}

export function codeOf(modules: readonly LoadedModule[]): Code {
  const [dist, files] = [join(packageFolder(), 'dist'), {} as Record<string, string>];
  const digestOf = (file: string) => (files[file] ??= digest(readFileSync(file)));
  const together = (parts: readonly string[]) => digest(parts.toSorted().join());
  const bundle = ['cli.js', 'thread.js', ...readdirSync(join(dist, 'chunks')).map((name) => join('chunks', name))];
  const fingerprint = {
    build: together(bundle.map((name) => digestOf(join(dist, name)))),
    modules: modules.map((each) => together(each.files.map((file) => nameOf(file, each.path) + digestOf(file)))),
  };
  return { fingerprint, modules: modules.map(({ path }) => path), files };
}

/** A file that has changed since the code was loaded, if there is one. */
export const changedFile = ({ files }: Code): string | undefined =>
  Object.keys(files).find((path) => !existsSync(path) || digest(readFileSync(path)) !== files[path]);

/** The ways for code to reach beyond its own text and its static imports. A word that another follows is prose. */
const REACHING_OUT =
  /\bimport\s*[(./]|\b(?:require|process|global|globalThis|fetch|eval|Function|Date|Math\.random)\b(?! [a-z])/;

/** Why these modules may depend on more than their fingerprints show, if they may. */
export function unseenInput(modules: readonly LoadedModule[]): string | undefined {
  const shown = (path: string) => relative('', path);
  for (const { path, imports } of modules) {
    const other = imports.find((url) => !url.startsWith('file:'));
    if (other) return `${shown(path)} uses "${other.slice(0, 40)}"`;
    for (const file of imports.map((url) => fileURLToPath(url)).filter((each) => !each.endsWith('.json'))) {
      const [words] = REACHING_OUT.exec(readFileSync(file, 'utf8')) ?? [];
      if (words) return `${shown(file)} uses "${words}"`;
    }
  }
  return undefined;
}
