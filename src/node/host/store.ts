import { existsSync, readdirSync } from 'node:fs';
import { open, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { plural } from '../../engine/wording.ts';
import { checkVersion } from '../../formats/bounds.ts';
import type { HostedGame } from '../../table/hosting.ts';
import { makeFolder } from '../files.ts';
import { lock } from '../lock-file.ts';

export const HOSTED_FORMAT = 1;

/** Who holds a seat. Its invitation is good until a device takes it, and from then on only that device's key is. */
export interface Holder {
  readonly side: string;
  readonly invitation?: string;
  /** The key's digest. */
  readonly key?: string;
  /** The id of its latest move. */
  readonly made?: string;
}

/** A game's file. This shape is released: `test/fixtures/hosted-1/` holds some, which every later release opens. */
export interface Stored {
  readonly affray: 'hosted-game';
  readonly format: number;
  /** What its dice follow from. */
  readonly secret: string;
  readonly watchers: string;
  readonly holders: readonly Holder[];
  readonly game: HostedGame;
}

/** A folder with one file for each game. */
export class Store {
  readonly #folder: string;
  readonly #most: number;
  #beginning = 0;

  constructor(folder: string, most: number) {
    makeFolder(folder);
    [this.#folder, this.#most] = [folder, most];
  }

  #fileOf(id: string): string {
    return join(this.#folder, `${id}.json`);
  }

  has(id: string): boolean {
    return existsSync(this.#fileOf(id));
  }

  /** Keeps other hosts of this folder away from a game, until the function that it gives is called. */
  lock(id: string): () => void {
    try {
      return lock(this.#fileOf(id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`another host has this game open; if none is running, delete ${id}.json.lock`);
    }
  }

  async read(id: string): Promise<Stored> {
    const stored = JSON.parse(await readFile(this.#fileOf(id), 'utf8')) as Stored;
    checkVersion(stored.format, HOSTED_FORMAT, 'format');
    return stored;
  }

  /** Holds a place for one more game, for as long as `begin` takes to write it. */
  async withRoom(begin: () => Promise<void>): Promise<void> {
    if (readdirSync(this.#folder).filter((name) => name.endsWith('.json')).length + this.#beginning >= this.#most)
      throw new InputError(
        `this host is full; the limit is ${plural(this.#most, 'game')}, until its owner deletes some`,
      );
    this.#beginning++;
    await begin().finally(() => this.#beginning--);
  }

  /** Whole or not at all, and on the disk itself once this is done. */
  async write(id: string, stored: Stored): Promise<void> {
    const file = this.#fileOf(id);
    await writeFile(`${file}.tmp`, `${JSON.stringify(stored)}\n`, { mode: 0o600, flush: true });
    await rename(`${file}.tmp`, file);
    // The new name is the folder's to keep. Not every system can flush a folder, and the move stands by now.
    await open(this.#folder)
      .then((folder) => folder.sync().finally(() => folder.close()))
      .catch(() => undefined);
  }
}
