import { randomInt } from 'node:crypto';
import { Option } from '@commander-js/extra-typings';
import { policies } from '../../bot/policies.ts';
import { onTable, sidesOf } from '../../engine/scenario/scenario.ts';
import { deploy, drawTable, oddsFromHere, startGame } from '../../index.ts';
import { outputFor } from '../../node/output-file.ts';
import { describeNotApplied, notApplied } from '../../report/not-applied.ts';
import { FILE, seedNumber, writingCommand } from '../arguments.ts';
import { reading } from '../inputs.ts';
import { openOrStart } from '../open-game.ts';
import { beginAnswer, report, say, warn } from '../output.ts';
import { playFromFlags } from '../play-from-flags.ts';
import { playTyped } from '../play-typed.ts';
import { commaList, sidesTaken, STRENGTH, strengthNumber } from '../players.ts';
import { offerReview } from '../reviewing.ts';
import { SaveFile } from '../save-file.ts';
import { endingLine, fitted, oddsLines, standingOf, storyJson, storyLines } from '../story.ts';

const forShell = (word: string) => (/^[\w./,=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

export const playCommand = writingCommand('play', 'play a scenario out, or go on with a saved game, and tell the story')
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
  .action(async (file, flags) => {
    const { json, seed, real, dice, choose, ask, mode, odds, save, svg, force, players = [], strength } = flags;
    const { game, saved } = openOrStart(file, { seed, mode, ask }, (scenario) => {
      const taken = sidesTaken(players, scenario);
      const played = mode ?? (players.length > 0 && onTable(scenario) ? 'battle' : undefined);
      const bots = Object.keys(taken).filter((side) => taken[side] === 'bot' && played === 'battle');
      return startGame(
        bots.reduce((each, side) => deploy(each, side, { strength }), scenario),
        { seed: seed ?? randomInt(1_000_000), mode: played, ask: [...(ask ?? []), ...policies(taken).ask] },
      );
    });
    const taken = sidesTaken(players, game.setting.scenario);
    const sides = Object.keys(taken);
    const computer = {
      sides,
      player: policies(taken, { seed: game.seed, strength }),
      rolls: !real && dice === undefined,
    };
    const human = players.length > 0 && sides.length < sidesOf(game.setting.scenario).length;
    const typed = real || (human && dice === undefined && choose === undefined);
    const goOn = (name: string) =>
      ['affray play', forShell(name), real && '--real', human && `--players ${forShell(players.join())}`]
        .concat(strength > 1 && `--strength ${strength}`, `--save ${forShell(name)}`)
        .filter(Boolean)
        .join(' ');
    const kept = new SaveFile(game, save, { force, continues: saved });
    const drawing = outputFor(svg, 'drawing', force);
    const draw = () => drawTable(game.position(), { ...reading, from: game.position(0) });
    if (drawing) draw();
    const head = beginAnswer(json, game.setting.scenario.units);
    for (const trait of notApplied(game.setting)) warn(`Not applied: ${describeNotApplied(trait)}`);
    if (typed) await playTyped(game, computer, kept, json ? warn : say);
    else playFromFlags(game, computer, dice, choose);
    kept.write();
    drawing?.write(draw());
    const standing = standingOf(game);
    const seeded = real || dice !== undefined ? '' : `. Seed ${game.seed}.`;
    const ahead = odds && oddsFromHere(game);
    report(json, { ...head, ...storyJson(standing), odds: ahead }, () =>
      [
        ...(typed ? [] : storyLines(game.log, game)),
        '',
        fitted(endingLine(standing) + seeded),
        ...(ahead ? oddsLines(game, ahead) : []),
      ].join('\n'),
    );
    if (typed && kept.name !== undefined && game.outcome === undefined) warn(`Saved. To go on: ${goOn(kept.name)}`);
    if (!(human || typed) || game.mode !== 'battle' || game.outcome === undefined) return;
    const people = sidesOf(game.setting.scenario).filter((each) => !sides.includes(each));
    const side = people.length === 1 ? people[0] : undefined;
    if (kept.name !== undefined)
      warn(`To review it: affray review ${forShell(kept.name)}${side ? ` --side ${forShell(side)}` : ''}`);
    else if (typed && !json && process.stdin.isTTY) await offerReview(game, { side });
  });
