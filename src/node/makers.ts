import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from './examples.ts';

export const digest = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 24);

export const threadFile = (): string => join(packageFolder(), 'dist/thread.js');

/** The code that rows depend on. Rows made by other code must never be mixed with them. */
export interface Makers {
  readonly build: string;
  readonly modules: readonly string[];
}

export function makersOf(modules: readonly string[]): Makers {
  // The bundle names its chunks by their contents, so this one file changes whenever any rule does.
  const [build, ...own] = [threadFile(), ...modules].map((file) => digest(readFileSync(file)));
  return { build: build!, modules: own };
}
