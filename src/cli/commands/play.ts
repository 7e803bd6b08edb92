import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { Option } from '@commander-js/extra-typings';
import { InputError, Refusal } from '../../engine/errors.ts';
import { MOST_SAVE_BYTES } from '../../formats/saved-game.ts';
import { sniff } from '../../formats/sniffing.ts';
import { drawTable, type Game, type GameOptions, openGame, type Player, saveGame, startGame } from '../../index.ts';
import { writeWhole } from '../../node/files.ts';
import { describeNotApplied, notApplied } from '../../report/not-applied.ts';
import { Console } from '../console.ts';
import { changesScenario, command, FILE, loadInput, reading, scenarioIn, seedNumber } from '../inputs.ts';
import { report, say, warn } from '../output.ts';
import { endingLine, standingOf, storyJson, storyLines } from '../story.ts';

function open(file: string, options: GameOptions): Game {
  const input = loadInput(file, MOST_SAVE_BYTES);
  if (sniff(input.bytes) !== 'saved-game') {
    return startGame(scenarioIn(file, input), {
      ...options,
      seed: options.seed ?? randomInt(1_000_000),
    });
  }
  if (Object.values(options).some((value) => value !== undefined))
    throw new InputError('a saved game keeps its own --seed, --mode and --ask');
  if (changesScenario()) throw new InputError('a saved game keeps its own units, fight and house rules');
  const { game, notice } = openGame(input.bytes, input.options);
  if (notice) warn(notice);
  if (!game) throw new InputError(`this game cannot go on; "affray replay ${file}" shows it`);
  return game;
}

const linesOf = (text: string | undefined) => text?.split(/[;\n]/).filter((line) => line.trim() !== '') ?? [];

/** Plays from flags. Choices that `--choose` does not answer go to their policies; rolls wait for real dice if any were given. */
function follow(
  game: Game,
  dice: string | undefined,
  choices: string | undefined,
  aside: (text: string) => void,
): void {
  const [rolls, answers, console] = [linesOf(dice), linesOf(choices), new Console(game)];
  const byPolicy: Player = (choice) => (answers.length > 0 ? undefined : choice.suggestion());
  const choose = () => {
    while (game.playOn(byPolicy, dice === undefined).waiting.kind === 'choice') console.take(answers.shift()!);
  };
  choose();
  for (const line of rolls) {
    const said = console.take(line, choose);
    if (said) aside(said);
    if (!console.midCount) choose();
  }
  if (console.midCount) throw new InputError(`the last count needs more: ${console.prompt()}`);
  if (answers.length > 0 && game.outcome !== undefined)
    throw new InputError(`the game is over, so the choice "${answers[0]?.trim()}" is left over`);
}

/** Plays from what is typed, telling the story as it goes, and saving after every line. */
async function converse(game: Game, tell: (text: string) => void, save: () => void): Promise<void> {
  const console = new Console(game);
  const lines = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: process.stdin.isTTY,
    prompt: '> ',
  });
  let told: string[] = [];
  const catchUp = () => {
    const story = storyLines(game.log, game);
    const same = story.findIndex((line, index) => line !== told[index]);
    for (const line of same < 0 ? [] : story.slice(same)) tell(line);
    told = story;
  };
  const ask = () => {
    catchUp();
    tell(
      game.outcome === undefined ? console.prompt() : `${console.prompt()} Correct anything, or press Enter to finish.`,
    );
    if (process.stdin.isTTY) lines.prompt();
  };
  warn('Type the faces, or =N for the count of successes. "help" lists the rest.');
  ask();
  for await (const line of lines) {
    if (line.trim() === 'quit' || (game.outcome !== undefined && line.trim() === '')) break;
    try {
      const said = console.take(line);
      if (said) tell(said);
      save();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      warn(error.message);
    }
    ask();
  }
  lines.close();
}

export const playCommand = command('play', 'play a scenario out, or go on with a saved game, and tell the story')
  .argument('<file>', `${FILE}; or a saved game`)
  .option('--seed <s>', 'the seed for the dice (default: a new one, which is printed)', seedNumber)
  .addOption(
    new Option(
      '--real',
      'use real dice: ask for each roll and choice, and read the answers as they are typed',
    ).conflicts(['dice', 'choose']),
  )
  .option('--dice <rolls>', 'use real dice, given here: faces or =count for each roll, with ";" between them')
  .option('--choose <answers>', 'answers to the choices in order, with ";" between them; the rest go to their policies')
  .option('--ask <choices>', 'routine choices to make yourself, such as casualties,paths', (typed) =>
    typed.split(',').map((name) => name.trim()),
  )
  .addOption(
    new Option('--mode <mode>', 'what to play, where the scenario allows more than one').choices([
      'fight',
      'actions',
      'battle',
    ] as const),
  )
  .option('--save <game>', 'keep the game in this file')
  .option('--svg <file>', 'draw the table as it ends')
  .action(async (file, { json, seed, real, dice, choose, ask, mode, save, svg }) => {
    const game = open(file, { seed, mode, ask });
    const keep = () => save !== undefined && writeWhole(save, saveGame(game));
    const draw = () => drawTable(game.position(), { ...reading, from: game.position(0) });
    if (svg) draw();
    for (const trait of notApplied(game.setting)) warn(`Not applied: ${describeNotApplied(trait)}`);
    if (real) await converse(game, json ? warn : say, keep);
    else follow(game, dice, choose, warn);
    keep();
    if (svg) writeWhole(svg, draw());
    const standing = standingOf(game);
    const seeded = real || dice !== undefined ? '' : `. Seed ${game.seed}.`;
    report(json, storyJson(standing), () =>
      [...(real ? [] : storyLines(game.log, game)), '', endingLine(standing) + seeded].join('\n'),
    );
  });
