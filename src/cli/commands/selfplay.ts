import { join } from 'node:path';
import { POLICIES } from '../../bot/policies.ts';
import { InputError } from '../../engine/errors.ts';
import { grouped } from '../../engine/limits.ts';
import { listed, percent, plural } from '../../engine/wording.ts';
import { type MatchResult, MOST_GAMES, resultOfMatch } from '../../lab/selfplay.ts';
import { makeFolder } from '../../node/files.ts';
import { OutputFile } from '../../node/output-file.ts';
import { roughChance } from '../../odds/sampled.ts';
import { columns } from '../../report/plain-text.ts';
import { FILE, seedNumber, wholeNumber } from '../arguments.ts';
import { loadScenario } from '../changes.ts';
import { jobCommand } from '../job-flags.ts';
import { beginAnswer, report, warn } from '../output.ts';
import { commaList, playerNamed, STRENGTH, strengthNumber } from '../players.ts';

const MOST_WARNINGS = 10;

function describe(players: readonly string[], result: MatchResult, seed: number, swap: boolean): string {
  const { games, wins, draws, unfinished, intervals, points, sides } = result;
  const share = (count: number) => [grouped(count), roughChance(count / games, games)];
  const rows = players.map((name, player) => [
    swap ? name : `${name} (${Object.keys(sides)[player]})`,
    ...share(wins[player]!),
    intervals[player]!.map((end) => percent(end)).join(' to '),
    points[player]!.toFixed(1),
  ]);
  const rest = [['drawn', ...share(draws)], ...(unfinished > 0 ? [['unfinished', ...share(unfinished)]] : [])];
  const bySide = Object.entries(sides).map(([side, won]) => `${side} ${grouped(won)}`);
  return [
    `${players.join(' against ')}: ${plural(games, 'game')}, ${swap ? 'changing sides after each' : 'keeping their sides'}. Seed ${seed}.`,
    '',
    ...columns([['', 'Wins', 'Share', '95% interval', 'Mean points'], ...rows, ...rest], [1, 2, 3, 4]),
    ...(swap ? ['', `Wins by side: ${listed(bySide)}.`] : []),
  ].join('\n');
}

/** A file for each game, all checked before any is played. */
function savesIn(folder: string, stem: string, games: number, force: boolean | undefined): OutputFile[] {
  makeFolder(folder);
  return Array.from({ length: games }, (_, index) => {
    const number = String(index + 1).padStart(String(games).length, '0');
    return new OutputFile(join(folder, `${stem}-${number}.json`), 'game', { force });
  });
}

export const selfplayCommand = jobCommand('selfplay', 'play whole games between two policies, and count the wins')
  .argument('<file>', FILE)
  .option('--players <a,b>', `two of ${listed(POLICIES)}`, commaList, ['bot', 'greedy'])
  .option('--games <n>', 'how many games', wholeNumber(1, MOST_GAMES), 20)
  .option('--seed <s>', 'the seed that each game takes its own from', seedNumber, 1)
  .option('--strength <n>', STRENGTH, strengthNumber, 1)
  .option('--no-swap', 'keep the first player on the side of the first unit')
  .option('--keep <folder>', 'save every game in this folder, for "affray replay"')
  .action(async (file, flags) => {
    const { json, games, seed, strength, swap, keep, force } = flags;
    const players = flags.players.map((name) => playerNamed(name, POLICIES));
    if (players.length !== 2) throw new InputError('--players needs two policies, such as bot,random');
    const spec = { scenario: loadScenario(file), players, games, seed, strength, swap, keep: keep !== undefined };
    const saves = keep === undefined ? [] : savesIn(keep, `${players.join('-')}-${seed}`, games, force);
    const { runJob } = await import('../jobs.ts');
    await runJob({ task: 'selfplay', spec, noun: 'games' }, flags, (rows) => {
      let warnings = 0;
      for (const { game, seed: own, saved, fault } of rows) {
        if (fault && warnings++ < MOST_WARNINGS) warn(`Game ${game} (seed ${own}) could not go on: ${fault}`);
        if (saved) saves[game - 1]?.write(saved);
      }
      const result = resultOfMatch(rows);
      const head = beginAnswer(json, spec.scenario.units);
      report(json, { ...head, players, seed, ...result }, () => describe(players, result, seed, swap));
    });
  });
