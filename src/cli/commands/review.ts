import { InputError } from '../../engine/errors.ts';
import { MOST_SAVE_BYTES } from '../../formats/saved-game.ts';
import { openGame } from '../../index.ts';
import { describeNotApplied, notApplied } from '../../report/not-applied.ts';
import { command } from '../arguments.ts';
import { loadInput } from '../inputs.ts';
import { beginAnswer, report, warn } from '../output.ts';
import { STRENGTH, strengthNumber } from '../players.ts';
import { reviewText, reviewWithProgress } from '../reviewing.ts';
import { titleLine } from '../story.ts';

export const reviewCommand = command(
  'review',
  'the decisions that cost each side most, and what would have been better',
)
  .argument('<game>', 'a file from "play --save", or a link to one')
  .option('--side <side>', 'review this side alone')
  .option('--strength <n>', STRENGTH, strengthNumber, 1)
  .action(async (file, { json, side, strength }) => {
    const { bytes, options } = loadInput(file, MOST_SAVE_BYTES);
    const { game, notice } = openGame(bytes, options);
    if (notice) warn(notice);
    if (!game) throw new InputError(`this game cannot be played again to review it; "affray replay ${file}" shows it`);
    for (const trait of notApplied(game.setting)) warn(`Not applied: ${describeNotApplied(trait)}`);
    const [sides, finished] = [await reviewWithProgress(game, { side, strength }), game.outcome !== undefined];
    const head = beginAnswer(json, game.setting.scenario.units);
    const standing = finished ? `Outcome: ${game.outcome}.` : 'It is not over, and is reviewed so far.';
    report(json, { ...head, finished, sides }, () => `${titleLine(game)}. ${standing}\n\n${reviewText(sides)}`);
  });
