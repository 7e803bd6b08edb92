import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { Option } from '@commander-js/extra-typings';
import { policies } from '../../bot/policies.ts';
import { InputError, Refusal } from '../../engine/errors.ts';
import { onTable, sidesOf } from '../../engine/scenario.ts';
import { quoted } from '../../engine/wording.ts';
import { located } from '../../formats/document.ts';
import { drawTable, type Game, oddsFromHere, type Player, saveGame } from '../../index.ts';
import { writeWhole } from '../../node/files.ts';
import { describeNotApplied, notApplied } from '../../report/not-applied.ts';
import { Console } from '../console.ts';
import { command, FILE, reading, seedNumber } from '../inputs.ts';
import { openOrStart } from '../open-game.ts';
import { EXIT, report, say, warn } from '../output.ts';
import { commaList, sidesTaken, STRENGTH, strengthNumber } from '../players.ts';
import { endingLine, oddsLines, standingOf, storyJson, storyLines } from '../story.ts';

/** The computer's part in a game: the sides that policies take, and whether it rolls the dice. */
interface Computer {
  readonly sides: readonly string[];
  readonly player: Player;
  readonly rolls: boolean;
}

const linesOf = (text: string | undefined) => text?.split(/[;\n]/).filter((line) => line.trim() !== '') ?? [];

/** Plays from flags. Choices that `--choose` does not answer go to their policies; rolls wait for real dice if any were given. */
function follow(
  game: Game,
  computer: Computer,
  dice: string | undefined,
  choices: string | undefined,
  aside: (text: string) => void,
): void {
  const [rolls, answers, console] = [linesOf(dice), linesOf(choices), new Console(game)];
  const byPolicy: Player = (choice) =>
    computer.player(choice, game) ?? (answers.length > 0 ? undefined : choice.suggestion());
  const choose = () => {
    while (game.playOn(byPolicy, { realDice: !computer.rolls }).waiting.kind === 'choice')
      console.take(answers.shift()!);
  };
  choose();
  for (const [index, line] of rolls.entries()) {
    const where = `--dice, item ${index + 1} (${quoted(line.trim())})`;
    const said = located(
      ({ message, ...problem }) => ({ ...problem, message: `${where}: ${message}` }),
      () => console.take(line, choose),
    );
    if (said) aside(said);
    if (!console.midCount) choose();
  }
  if (console.midCount) throw new InputError(`the last count needs more: ${console.prompt()}`);
  if (answers.length > 0 && game.outcome !== undefined)
    throw new InputError(`the game is over, so the choice "${answers[0]?.trim()}" is left over`);
}

/** An undo goes back past whatever the computer would only do again. */
function undoComputer(game: Game, { sides, rolls }: Computer): void {
  const isOurs = ({ waiting }: Game) => (waiting.kind === 'choice' ? sides.includes(waiting.side) : rolls);
  while (isOurs(game) && game.undo());
}

/** Plays from what is typed, telling the story as it goes, and saving after every line. */
async function converse(game: Game, computer: Computer, tell: (text: string) => void, save: () => void): Promise<void> {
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
    if (same >= 0 && same < told.length) tell('The story now runs:');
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
  const playOn = () => void game.playOn(computer.player, { realDice: !computer.rolls });
  const how = computer.rolls ? 'the number of an option, or "advise"' : 'the faces, or =N for the count of successes';
  warn(`Type ${how}. "help" lists the rest.`);
  playOn();
  ask();
  for await (const line of lines) {
    if (line.trim() === 'quit' || (game.outcome !== undefined && line.trim() === '')) break;
    try {
      const said = console.take(line, playOn);
      if (said) tell(said);
      if (/^\s*undo\b/i.test(line)) undoComputer(game, computer);
      playOn();
      save();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      warn(error.message);
      // Nobody is watching a pipe, where one refused line puts every later die out of place.
      if (!process.stdin.isTTY) process.exitCode = error instanceof Refusal ? EXIT.refused : EXIT.wrong;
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
  .option('--ask <choices>', 'routine choices to make yourself, such as casualties,paths', commaList)
  .option('--players <list>', 'who plays each side: you, random, greedy or bot, as in you,bot or blue=bot', commaList)
  .option('--strength <n>', STRENGTH, strengthNumber, 1)
  .addOption(
    new Option('--mode <mode>', 'what to play, where the scenario allows more than one').choices([
      'fight',
      'actions',
      'battle',
    ] as const),
  )
  .option('--odds', 'add the odds from here on, where the dice run out in the middle of a fight')
  .option('--save <game>', 'keep the game in this file')
  .option('--svg <file>', 'draw the table as it ends')
  .action(async (file, { json, seed, real, dice, choose, ask, mode, odds, save, svg, players = [], strength }) => {
    const { game } = openOrStart(file, { seed, mode, ask }, (scenario) => ({
      seed: seed ?? randomInt(1_000_000),
      mode: mode ?? (players.length > 0 && onTable(scenario) ? 'battle' : undefined),
      ask: [...(ask ?? []), ...policies(sidesTaken(players, scenario)).ask],
    }));
    const taken = sidesTaken(players, game.setting.scenario);
    const sides = Object.keys(taken);
    const computer = {
      sides,
      player: policies(taken, { seed: game.seed, strength }),
      rolls: !real && dice === undefined,
    };
    const human = players.length > 0 && sides.length < sidesOf(game.setting.scenario).length;
    const typed = real || (human && dice === undefined && choose === undefined);
    const keep = () => save !== undefined && writeWhole(save, saveGame(game));
    const draw = () => drawTable(game.position(), { ...reading, from: game.position(0) });
    if (svg) draw();
    for (const trait of notApplied(game.setting)) warn(`Not applied: ${describeNotApplied(trait)}`);
    if (typed) await converse(game, computer, json ? warn : say, keep);
    else follow(game, computer, dice, choose, warn);
    keep();
    if (svg) writeWhole(svg, draw());
    const standing = standingOf(game);
    const seeded = real || dice !== undefined ? '' : `. Seed ${game.seed}.`;
    const ahead = odds && oddsFromHere(game);
    report(json, { ...storyJson(standing), odds: ahead }, () =>
      [
        ...(typed ? [] : storyLines(game.log, game)),
        '',
        endingLine(standing) + seeded,
        ...(ahead ? oddsLines(game, ahead) : []),
      ].join('\n'),
    );
  });
