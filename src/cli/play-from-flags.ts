import { InputError } from '../engine/errors.ts';
import { quoted } from '../engine/wording.ts';
import { located } from '../formats/document.ts';
import type { Game, Player } from '../index.ts';
import { Console } from './console.ts';
import { warn } from './output.ts';
import type { Computer } from './players.ts';

const linesOf = (text: string | undefined) => text?.split(/[;\n]/).filter((line) => line.trim() !== '') ?? [];

/** Plays from flags. Choices that `--choose` does not answer go to their policies; rolls wait for real dice if any were given. */
export function playFromFlags(
  game: Game,
  computer: Computer,
  dice: string | undefined,
  choices: string | undefined,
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
    if (said) warn(said);
    if (!console.midCount) choose();
  }
  if (console.midCount) throw new InputError(`the last count needs more: ${console.prompt()}`);
  if (answers.length > 0 && game.outcome !== undefined)
    throw new InputError(`the game is over, so the choice "${answers[0]?.trim()}" is left over`);
}
