import { drawTable, explain, gameNamed, odds } from '../../index.ts';
import { writeWhole } from '../../node/files.ts';
import { explanationLines, oddsText } from '../../report/odds-text.ts';
import { command, FILE, loadScenario, reading, seedNumber, wholeNumber } from '../inputs.ts';
import { report } from '../output.ts';

export const oddsCommand = command('odds', "the odds of a scenario's fight")
  .argument('<file>', FILE)
  .option('--explain', 'show the dice, the targets and the rule behind each')
  .option('--compare', 'put the variants side by side in JSON too, such as every legal reaction')
  .option('--sensitivity', 'move each house option that the answer rests on by one step, and show those that matter')
  .option('--sample <n>', 'play it n times through the referee instead', wholeNumber(1, 1e9))
  .option('--seed <s>', 'the seed for sampling (default: 1)', seedNumber)
  .option('--svg <file>', 'draw the table')
  .action(async (file, { json, explain: explaining, compare, sensitivity: moving, sample, seed, svg }) => {
    const scenario = loadScenario(file);
    const answer = odds(scenario, { sample, seed, compare: compare ?? !json });
    const explanation = explaining && explain(scenario);
    if (svg) writeWhole(svg, drawTable(scenario));
    const lab = moving && (await import('../studies.ts'));
    const sensitivity = await lab?.sensitivityOf(scenario, answer);
    if (lab && !sensitivity) return;
    report(json, { ...answer, explanation, sensitivity }, () =>
      [
        oddsText(answer, gameNamed(scenario.game, reading), scenario.fight ?? []),
        ...(explanation ? ['', 'Why: the fight with every roll at its median', ...explanationLines(explanation)] : []),
        ...(lab && sensitivity ? ['', ...lab.sensitivityLines(sensitivity)] : []),
      ].join('\n'),
    );
  });
