import { advise } from '../../bot/advice.ts';
import { InputError } from '../../engine/errors.ts';
import { onTable } from '../../engine/scenario/scenario.ts';
import { plural } from '../../engine/wording.ts';
import { startGame } from '../../index.ts';
import { describeNotApplied, notApplied } from '../../report/not-applied.ts';
import { columns } from '../../report/plain-text.ts';
import { command, FILE, seedNumber, wholeNumber } from '../arguments.ts';
import { openOrStart } from '../open-game.ts';
import { beginAnswer, report, warn } from '../output.ts';
import { STRENGTH, strengthNumber } from '../players.ts';

const signed = (value: number) => `${value < -0.05 ? '-' : '+'}${Math.abs(value).toFixed(1)}`;

export const adviseCommand = command('advise', 'rank what the player to move could do, with the odds and a reason')
  .argument('<file>', `${FILE}; or a saved game`)
  .option('--top <n>', 'how many to show', wholeNumber(1, 10_000), 10)
  .option('--strength <n>', STRENGTH, strengthNumber, 1)
  .option('--seed <s>', "the seed for any dice that come before a scenario's first choice (default: 1)", seedNumber)
  .action((file, { json, top, strength, seed }) => {
    const { game, saved } = openOrStart(file, { seed }, (scenario) => {
      if (onTable(scenario)) return startGame(scenario, { seed, mode: 'battle' });
      throw new InputError('advice needs units on a table; for one fight, "affray odds" compares the choices');
    });
    // A saved game may be waiting for real dice, which are not ours to roll.
    if (!saved) game.playOn(() => undefined);
    const rolled = !saved && game.tape.some((entry) => 'roll' in entry);
    if (rolled) warn(`Dice come before the first choice, and were rolled with seed ${game.seed}.`);
    for (const trait of notApplied(game.setting)) warn(`Not applied: ${describeNotApplied(trait)}`);
    const [all, { waiting }] = [advise(game, { strength }), game];
    if (waiting.kind !== 'choice') return;
    const [advice, more] = [all.slice(0, top), all.length - top];
    const head = beginAnswer(json, game.setting.scenario.units);
    report(json, { ...head, side: waiting.side, choice: waiting.name, advice }, () =>
      [
        waiting.text,
        '',
        ...columns(
          advice.map(({ value, text }) => [signed(value), text]),
          [0],
        ),
        '',
        `The figures are the bot's estimates of the points gained.${more > 0 ? ` It weighed ${plural(more, 'other')}; --top shows more.` : ''}`,
      ].join('\n'),
    );
  });
