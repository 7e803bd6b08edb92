import { join } from 'node:path';
import { POLICIES, strengthField } from '../../bot/policies.ts';
import { InputError } from '../../engine/errors.ts';
import { grouped } from '../../engine/limits.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { listed, percent, plural } from '../../engine/wording.ts';
import { battleSeed, type Match, type MatchResult, MOST_GAMES, resultOfMatch } from '../../lab/selfplay.ts';
import { makeFolder } from '../../node/files.ts';
import { OutputFile } from '../../node/output-file.ts';
import type { Interval } from '../../odds/figures.ts';
import { roughChance } from '../../odds/sampled.ts';
import { columns } from '../../report/plain-text.ts';
import { FILE, seedNumber, wholeNumber } from '../arguments.ts';
import { changesOnlyRules, loadScenario } from '../changes.ts';
import { generatedIn } from '../inputs.ts';
import { jobCommand } from '../job-flags.ts';
import { beginAnswer, report, warn } from '../output.ts';
import { commaList, playerNamed, STRENGTH, strengthNumber } from '../players.ts';

const MOST_WARNINGS = 10;
const STRENGTH_OF = record({ strength: strengthField }, { required: true });

const range = (ends: Interval) => ends.map((end) => percent(end)).join(' to ');

function describe(players: readonly string[], result: MatchResult, { seed, swap, generated }: Match): string {
  const { games, wins, draws, unfinished, intervals, score, scoreIntervals, points, sides } = result;
  const share = (count: number) => [grouped(count), roughChance(count / games, games)];
  const rows = players.map((name, player) => [
    swap ? name : `${name} (${Object.keys(sides)[player]})`,
    ...share(wins[player]!),
    range(intervals[player]!),
    points[player]!.toFixed(1),
  ]);
  const rest = [['drawn', ...share(draws)], ...(unfinished > 0 ? [['unfinished', ...share(unfinished)]] : [])];
  const bySide = Object.entries(sides).map(([side, won]) => `${side} ${grouped(won)}`);
  const scores = rows.map(([name], player) => [name!, percent(score[player]!), range(scoreIntervals[player]!)]);
  const battles = generated ? ` in ${plural(Math.ceil(games / 2), 'generated battle')}` : '';
  return [
    `${players.join(' against ')}: ${plural(games, 'game')}${battles}, ${swap ? 'changing sides after each' : 'keeping their sides'}. Seed ${seed}.`,
    '',
    ...columns([['', 'Wins', 'Share', '95% interval', 'Mean points'], ...rows, ...rest], [1, 2, 3, 4]),
    ...(swap ? ['', `Wins by side: ${listed(bySide)}.`] : []),
    '',
    'Score, where a game that nobody won counts a half, with its 95% interval:',
    ...columns(scores, [1]),
  ].join('\n');
}

/** `bot`, or `bot:5` with a strength of its own. */
function playerIn(typed: string, usual: number) {
  const [name = '', own] = typed.split(/:(.*)/s).map((part) => part.trim());
  const policy = playerNamed(name, POLICIES);
  if (own === undefined) return { policy, strength: usual, name: policy };
  if (policy !== 'bot') throw new InputError(`only bot has a strength, and ${policy} has none`);
  const strength = readOrThrow(STRENGTH_OF, { strength: own }).strength;
  return { policy, strength, name: `${policy}:${strength}` };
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
  .argument('<file>', `${FILE}; or generated:GAME, for a new battle in each pair of games`)
  .option('--players <a,b>', `two of ${listed(POLICIES)}; bot:5 has a strength of its own`, commaList, [
    'bot',
    'greedy',
  ])
  .option('--games <n>', 'how many games', wholeNumber(1, MOST_GAMES), 20)
  .option('--seed <s>', 'the seed that each game takes its own from', seedNumber, 1)
  .option('--strength <n>', STRENGTH, strengthNumber, 1)
  .option('--no-swap', 'keep the first player on the side of the first unit')
  .option('--keep <folder>', 'save every game in this folder, for "affray replay"')
  .action(async (file, flags) => {
    const { json, games, seed, strength, swap, keep, force } = flags;
    const players = flags.players.map((typed) => playerIn(typed, strength));
    if (players.length !== 2) throw new InputError('--players needs two policies, such as bot,random');
    const [names, named] = [players.map(({ name }) => name), generatedIn(file)];
    const generated = named !== undefined && named.seed === undefined;
    if (generated && !changesOnlyRules())
      throw new InputError('these battles have different units, so only --house-rules and --set options.KEY apply');
    const spec = {
      scenario: loadScenario(generated ? `${file}:${battleSeed(seed, 0)}` : file),
      generated,
      players: players.map(({ policy }) => policy),
      strengths: players.map((player) => player.strength),
      games,
      seed,
      swap,
      keep: keep !== undefined,
    };
    const stem = `${names.join('-').replaceAll(':', '')}-${seed}`;
    const saves = keep === undefined ? [] : savesIn(keep, stem, games, force);
    const { runJob } = await import('../jobs.ts');
    await runJob({ task: 'selfplay', spec, noun: 'games' }, flags, (rows) => {
      let warnings = 0;
      for (const { game, seed: own, battle, saved, fault } of rows) {
        const where = generated ? `, in ${file}:${battle}` : '';
        if (fault && warnings++ < MOST_WARNINGS) warn(`Game ${game} (seed ${own}${where}) could not go on: ${fault}`);
        if (saved) saves[game - 1]?.write(saved);
      }
      const result = resultOfMatch(rows);
      const head = beginAnswer(json, spec.scenario.units);
      report(json, { ...head, players: names, seed, ...result }, () => describe(names, result, spec));
    });
  });
