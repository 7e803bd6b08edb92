import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/errors.ts';
import { quoted, suggestion } from '../engine/wording.ts';

export const EXAMPLE = 'example:';

/** The package's own folder, found alike from the source and from the bundle. */
export function packageFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

export function exampleNames(): string[] {
  const files = readdirSync(join(packageFolder(), 'examples')).filter((file) => file.endsWith('.yaml'));
  return files.map((file) => file.slice(0, -'.yaml'.length)).toSorted();
}

/** Where a FILE argument points: `example:NAME` is a bundled scenario. */
export function pathOf(file: string): string {
  if (!file.startsWith(EXAMPLE)) return file;
  const [name, names] = [file.slice(EXAMPLE.length), exampleNames()];
  if (!names.includes(name))
    throw new InputError(`there is no example called ${quoted(name)}; ${suggestion(name, names)}`);
  return join(packageFolder(), 'examples', `${name}.yaml`);
}
