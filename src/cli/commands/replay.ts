import { MOST_SAVE_BYTES } from '../../formats/saved-game.ts';
import { drawTable, oddsFromHere, openGame } from '../../index.ts';
import { writeWhole } from '../../node/files.ts';
import { command, loadInput, reading } from '../inputs.ts';
import { report, warn } from '../output.ts';
import { endingLine, oddsLines, storyJson, storyLines } from '../story.ts';

export const replayCommand = command('replay', 'open a saved game and tell its story; "play" goes on with it')
  .argument('<game>', 'a file from "play --save", or a link to one')
  .option('--odds', 'add the odds from here on, for a game saved in the middle of a fight')
  .option('--svg <file>', 'draw the table as it stands')
  .action((file, { json, odds, svg }) => {
    const { bytes, options } = loadInput(file, MOST_SAVE_BYTES);
    const opened = openGame(bytes, options);
    const { game, log, position, notice } = opened;
    if (notice) warn(notice);
    if (svg) writeWhole(svg, drawTable(position, { ...reading, from: game?.position(0) }));
    const ahead = odds && game ? oddsFromHere(game) : undefined;
    report(json, { ...storyJson(opened), odds: ahead }, () =>
      [...storyLines(log, game), '', endingLine(opened), ...(ahead ? oddsLines(game!, ahead) : [])].join('\n'),
    );
  });
