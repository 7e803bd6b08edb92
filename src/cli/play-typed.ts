import { InputError, Refusal } from '../engine/errors.ts';
import type { Game } from '../index.ts';
import { Console } from './console.ts';
import { EXIT, warn } from './output.ts';
import type { Computer } from './players.ts';
import type { SaveFile } from './save-file.ts';
import { fitted, storyLines } from './story.ts';
import { isQuit, typedLines } from './typed-lines.ts';

/** A pipe may never run dry, so it is read no further than this many refused lines in a row. */
const MOST_REFUSED = 10;

/** An undo goes back past whatever the computer would only do again. */
function undoComputer(game: Game, { sides, rolls }: Computer): void {
  const isOurs = ({ waiting }: Game) => (waiting.kind === 'choice' ? sides.includes(waiting.side) : rolls);
  while (isOurs(game) && game.undo());
}

/** Says whether the work was done. If it was refused, the reason has been given. */
function tried(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Refusal)) throw error;
    warn(fitted(error.message));
    // Nobody is watching a pipe, where one refused line puts every later die out of place.
    if (!process.stdin.isTTY) process.exitCode = error instanceof Refusal ? EXIT.refused : EXIT.wrong;
    return false;
  }
}

async function offerToSave(file: SaveFile): Promise<void> {
  warn('This game is not saved. Name a file to keep it in, or press Enter to let it go.');
  for await (const name of typedLines('File: '))
    if (name === '' || isQuit(name) || tried(() => file.moveTo(name))) return;
}

/** Plays from what is typed, telling the story as it goes, and saving after every line. */
export async function playTyped(
  game: Game,
  computer: Computer,
  file: SaveFile,
  tell: (text: string) => void,
): Promise<void> {
  const console = new Console(game, { byUnit: true });
  let told: string[] = [];
  const ask = () => {
    const story = storyLines(game.log, game);
    const differs = story.findIndex((line, index) => line !== told[index]);
    if (differs >= 0 && differs < told.length) tell('The story now runs:');
    for (const line of differs < 0 ? [] : story.slice(differs)) tell(line);
    told = story;
    const finish = game.outcome === undefined ? '' : ' Correct anything, or press Enter to finish.';
    for (const line of (console.prompt() + finish).split('\n')) tell(fitted(line));
  };
  const playOn = () => void game.playOn(computer.player, { realDice: !computer.rolls });
  const take = (line: string) => {
    const [saving, name = file.name] = /^save(?:\s+(.+))?$/i.exec(line) ?? [];
    if (saving && !console.offers(line)) {
      if (name === undefined || name === '--force') throw new InputError('expected a file, as in "save game.json"');
      file.moveTo(name);
      return tell(`Saved in ${file.name}.`);
    }
    const said = console.take(line, playOn);
    if (said) tell(said);
    if (/^undo\b/i.test(line)) undoComputer(game, computer);
    playOn();
    file.write();
  };
  const how = computer.rolls ? 'the number of an option, or "advise"' : 'the faces, or press Enter for Affray to roll';
  warn(`Type ${how}. "help" lists the rest.`);
  playOn();
  const opening = JSON.stringify(game.tape);
  ask();
  let refused = 0;
  for await (const line of typedLines()) {
    const isOver = game.outcome !== undefined;
    if (isQuit(line) || (isOver && line === '')) break;
    refused = tried(() => take(line)) || process.stdin.isTTY ? 0 : refused + 1;
    if (refused === MOST_REFUSED) warn(`${refused} lines in a row were refused, so no more are read.`);
    if (refused === (isOver ? 1 : MOST_REFUSED)) break;
    ask();
  }
  const unsaved = file.name === undefined && game.outcome === undefined && JSON.stringify(game.tape) !== opening;
  if ((unsaved || file.failed) && process.stdin.isTTY) await offerToSave(file);
}
