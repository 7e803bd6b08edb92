// A host's code lets a device begin games there. Without one, anyone who could reach a host could fill it.
import { randomInt } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, makeFolder } from '../files.ts';
import { digest } from '../fingerprint.ts';

/** None is easily taken for another. */
const SIGNS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

const group = () => Array.from({ length: 5 }, () => SIGNS[randomInt(SIGNS.length)]).join('');
const plain = (code: string) => code.replaceAll(/[\s-]/g, '').toUpperCase();

/** It is kept with the games, so that a device need not be given it again after a restart. */
export function codeIn(folder: string): string {
  const file = join(folder, 'code.txt');
  makeFolder(folder);
  try {
    const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
    if (plain(kept)) return kept;
    const code = `${group()}-${group()}`;
    writeFileSync(file, `${code}\n`, { mode: 0o600 });
    return code;
  } catch (error) {
    throw fileError(file, 'keep the code in it', error);
  }
}

export const isCode = (typed: string, code: string): boolean => digest(plain(typed)) === digest(plain(code));
