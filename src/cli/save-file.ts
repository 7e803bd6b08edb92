import { type Game, saveGame } from '../index.ts';
import { OutputFile, type OutputOptions } from '../node/output-file.ts';

/** Where a game is kept, if anywhere. */
export class SaveFile {
  /** Whether the latest attempt to write it failed. */
  failed = false;
  readonly #game: Game;
  readonly #options: OutputOptions;
  /** Every file that has been named for this game. */
  readonly #files = new Set<OutputFile>();
  #file: OutputFile | undefined;

  constructor(game: Game, name: string | undefined, options: OutputOptions) {
    [this.#game, this.#options] = [game, options];
    if (name !== undefined) this.#files.add((this.#file = new OutputFile(name, 'game', options)));
  }

  get name(): string | undefined {
    return this.#file?.name;
  }

  write(): void {
    this.failed = true;
    this.#file?.write(saveGame(this.#game));
    this.failed = false;
  }

  /** Takes a name as it is typed, with or without `--force`. Such a name replaces no other game, even a finished one. */
  moveTo(typed: string): void {
    const name = typed.replace(/^--force\s+|\s+--force$/, '');
    const force = this.#options.force || name !== typed;
    const known = [...this.#files].find((each) => each.name === name || each.is(name));
    const file = known ?? new OutputFile(name, 'new', { ...this.#options, force });
    this.#files.add(file);
    file.write(saveGame(this.#game), force);
    [this.#file, this.failed] = [file, false];
  }
}
