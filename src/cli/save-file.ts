import { existsSync } from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { MOST_SAVE_BYTES } from '../formats/saved-game.ts';
import { sniff } from '../formats/sniffing.ts';
import { type Game, openGame, saveGame } from '../index.ts';
import { isSameFile, readNamed, writeWhole } from '../node/files.ts';
import { reading } from './inputs.ts';

function holdsUnfinishedGame(file: string): boolean {
  try {
    const bytes = readNamed(file, MOST_SAVE_BYTES);
    return bytes !== undefined && sniff(bytes) === 'saved-game' && openGame(bytes, reading).outcome === undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Where a game is kept, if anywhere. Real dice cannot be thrown again, so it is wary of what it writes over. */
export class SaveFile {
  name: string | undefined;
  readonly #game: Game;
  /** The file that the game was opened from, if it was a saved one. */
  readonly #origin: string | undefined;

  constructor(game: Game, name: string | undefined, origin: string | undefined) {
    [this.#game, this.name, this.#origin] = [game, name, origin];
  }

  #isOurs(file: string): boolean {
    return this.#origin !== undefined && isSameFile(file, this.#origin);
  }

  /** The command that began a game is the one that the shell's history offers for going on with it. */
  refuseIfAnotherGame(goOn: (file: string) => string): void {
    const { name } = this;
    if (name !== undefined && !this.#isOurs(name) && holdsUnfinishedGame(name))
      throw new InputError(`${name} holds a game that is not over; delete it, or go on with: ${goOn(name)}`);
  }

  write(): void {
    if (this.name !== undefined) writeWhole(this.name, saveGame(this.#game));
  }

  moveTo(file: string): void {
    if (existsSync(file) && !this.#isOurs(file) && !isSameFile(file, this.name ?? ''))
      throw new InputError(`${file} is there already; give another name`);
    writeWhole(file, saveGame(this.#game));
    this.name = file;
  }
}
