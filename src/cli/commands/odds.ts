import { InputError } from '../../engine/errors.ts';
import { MOST_ARMY_BYTES } from '../../formats/army.ts';
import { drawTable, explain, gameFor, odds, oddsFromHere, openGame } from '../../index.ts';
import { outputFor } from '../../node/output-file.ts';
import { queryOf } from '../../odds/query.ts';
import { explanationLines, oddsText } from '../../report/odds-text.ts';
import { FILE, seedNumber, wholeNumber, writingCommand } from '../arguments.ts';
import { changesScenario, scenarioIn } from '../changes.ts';
import { loadDocument, reading } from '../inputs.ts';
import { report, warn } from '../output.ts';

export const oddsCommand = writingCommand('odds', "the odds of a scenario's fight")
  .argument('<file>', `${FILE}; or a saved game, for its odds from here on`)
  .option('--explain', 'show the dice, the targets and the rule behind each')
  .option('--compare', 'put the variants side by side in JSON too, such as every legal reaction')
  .option('--sensitivity', 'move each house option that the answer rests on by one step, and show those that matter')
  .option('--sample <n>', 'play it n times through the referee instead', wholeNumber(1, 1e9))
  .option('--seed <s>', 'the seed for sampling (default: 1)', seedNumber)
  .option('--svg <file>', 'draw the table')
  .action(async (file, { json, explain: explaining, compare, sensitivity: moving, sample, seed, svg, force }) => {
    const input = loadDocument(file, MOST_ARMY_BYTES);
    if (input.kind === 'saved-game') {
      if (explaining || moving || compare || changesScenario())
        throw new InputError('a saved game gives only its odds from here on; ask its scenario for the rest');
      const { game, notice, position } = openGame(input.bytes, input.options);
      if (notice) warn(notice);
      if (!game) throw new InputError('this game is over');
      const drawing = outputFor(svg, 'drawing', force);
      const ahead = oddsFromHere(game, { sample, seed });
      drawing?.write(drawTable(position, reading));
      return report(json, ahead, () => oddsText(ahead, game.setting.ruleset, queryOf(game).fights));
    }
    const scenario = scenarioIn(file, input);
    const drawing = outputFor(svg, 'drawing', force);
    const answer = odds(scenario, { sample, seed, compare: compare ?? !json });
    const explanation = explaining && explain(scenario);
    drawing?.write(drawTable(scenario));
    const lab = moving && (await import('../studies.ts'));
    const sensitivity = await lab?.sensitivityOf(scenario, answer);
    if (lab && !sensitivity) return;
    report(json, { ...answer, explanation, sensitivity }, () =>
      [
        oddsText(answer, gameFor(scenario, reading), scenario.fight ?? []),
        ...(explanation ? ['', 'Why: the fight with every roll at its median', ...explanationLines(explanation)] : []),
        ...(lab && sensitivity ? ['', ...lab.sensitivityLines(sensitivity)] : []),
      ].join('\n'),
    );
  });
