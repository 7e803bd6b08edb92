import { Option } from '@commander-js/extra-typings';
import { InputError } from '../../engine/errors.ts';
import { MOST_SAVE_BYTES, type OpenedGame } from '../../formats/saved-game.ts';
import { drawTable, type Game, oddsFromHere, openGame } from '../../index.ts';
import { outputFor } from '../../node/output-file.ts';
import { gameAfter, passagesOf } from '../../report/story.ts';
import { writingCommand } from '../arguments.ts';
import { loadInput, reading } from '../inputs.ts';
import { beginAnswer, report, say, warn } from '../output.ts';
import { endingLine, fitted, oddsLines, stateLines, storyJson, storyLines, titleLine } from '../story.ts';
import { isQuit, typedLines } from '../typed-lines.ts';

const KEYS = 'Enter tells the next roll. Or type "state", "odds", "rest" or "quit".';

function standing(game: Game, asked: 'state' | 'odds'): string[] {
  try {
    return asked === 'state' ? stateLines(game.position()) : oddsLines(game, oddsFromHere(game));
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}

/** Tells the story a roll at a time, and says whether it reached the end. */
async function stepThrough({ game, log }: OpenedGame): Promise<boolean> {
  const passages = passagesOf(log);
  let told = 0;
  const tell = (count: number) => say(storyLines(passages.slice(told, (told += count)).flat(), game).join('\n'));
  warn(KEYS);
  tell(1);
  if (told >= passages.length) return true;
  for await (const line of typedLines()) {
    const word = line.toLowerCase();
    if (isQuit(word)) break;
    if (word === '' || word === 'rest') tell(word === '' ? 1 : passages.length);
    else if (game && (word === 'state' || word === 'odds')) say(standing(gameAfter(game, told), word).join('\n'));
    else warn(KEYS);
    if (told >= passages.length) break;
  }
  return told >= passages.length;
}

export const replayCommand = writingCommand('replay', 'open a saved game and tell its story; "play" goes on with it')
  .argument('<game>', 'a file from "play --save", or a link to one')
  .addOption(new Option('--step', 'tell it a roll at a time, with the state and the odds on request').conflicts('json'))
  .option('--odds', 'add the odds from here on, for a game saved in the middle of a fight')
  .option('--svg <file>', 'draw the table as it stands')
  .action(async (file, { json, step, odds, svg, force }) => {
    if (step && file === '-') throw new InputError('--step reads what you type, so the game must be a file or a link');
    const { bytes, options } = loadInput(file, MOST_SAVE_BYTES);
    const opened = openGame(bytes, options);
    const { game, log, position, notice } = opened;
    if (notice) warn(notice);
    outputFor(svg, 'drawing', force)?.write(drawTable(position, { ...reading, from: game?.position(0) }));
    const ahead = odds && game ? oddsFromHere(game) : undefined;
    const head = beginAnswer(json, position.units);
    if (game && !json) say(`${titleLine(game)}\n`);
    if (step && !(await stepThrough(opened))) return;
    report(json, { ...head, ...storyJson(opened), odds: ahead }, () =>
      [
        ...(step ? [] : storyLines(log, game)),
        '',
        ...stateLines(position),
        '',
        fitted(endingLine(opened)),
        ...(ahead ? oddsLines(game!, ahead) : []),
      ].join('\n'),
    );
  });
