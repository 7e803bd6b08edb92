// The long runs of whole games. SHARE=0.1 plays a tenth as many, ONLY=vanguard,warpath picks the games, and
// PARTS=decisions,greedy,random,strength,endurance picks what is measured.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { deploy, generateBattle, percent, policies, startGame } from '../dist/lib/index.js';
import { ms, row } from './timing.mjs';

const GAMES = ['firefight', 'warpath', 'vanguard', 'warstrike', 'hex-charge'];
const MATCHES = { greedy: ['bot,greedy', 0.65], random: ['bot,random', 0.95], strength: ['bot:5,bot:1', 0.6] };
const SHARE = Number(process.env.SHARE ?? 1);
const ONLY = process.env.ONLY?.split(',') ?? GAMES;
const PARTS = process.env.PARTS?.split(',') ?? ['decisions', ...Object.keys(MATCHES), 'endurance'];
assert.ok(SHARE > 0, 'SHARE must be a number above 0');
for (const game of ONLY) assert.ok(GAMES.includes(game), `ONLY must name some of ${GAMES.join(', ')}`);

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const scaled = (games) => Math.max(2, 2 * Math.round((games * SHARE) / 2));

function selfplay(file, players, games, ...more) {
  const flags = ['--players', players, '--games', String(scaled(games)), '--seed', SEED, '--json', ...more];
  const command = [pathOf('dist/cli.js'), 'selfplay', file, ...flags];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}

// The bot's weights were settled on the battles that seeds 1 to 5,500 name. A match draws its battles from all four billion.
const SEED = '2028';

const scoreOf = ({ score: [score], scoreIntervals: [ends], games }) =>
  `${percent(score)} of ${games} (${ends.map((end) => percent(end, 0)).join(' to ')})`;

function match(game, players, least) {
  const result = selfplay(`generated:${game}`, players, 200);
  row(
    `${game}: ${players.replace(',', ' against ')}`,
    scoreOf(result),
    `at least ${percent(least, 0)}`,
    result.score[0] >= least,
  );
}

const won = ({ wins, games, intervals }, player) =>
  `${wins[player]} of ${games} (${intervals[player].map((end) => percent(end, 0)).join(' to ')})`;

/** The monsters are the second side. They are run by each policy in turn, against the same party. */
function monsters(game) {
  for (const party of ['random', 'greedy']) {
    const [bot, random] = ['bot', 'random'].map((policy) =>
      selfplay(`example:${game}-battle`, `${party},${policy}`, 100, '--no-swap'),
    );
    row(`${game}: random monsters, ${party} party`, won(random, 1));
    row(
      `${game}: bot's monsters, ${party} party`,
      won(bot, 1),
      'clear of the above',
      bot.intervals[1][0] > random.intervals[1][1],
    );
  }
}

function decisions(game) {
  const times = [];
  const timed = (name, decide) => {
    const [start, answer] = [performance.now(), decide()];
    times.push({ name, time: performance.now() - start });
    return answer;
  };
  for (let seed = 1001; seed <= 1000 + scaled(10); seed++) {
    const scenario = ['red', 'blue'].reduce(
      (each, side) => timed('deploy', () => deploy(each, side)),
      generateBattle(game, seed),
    );
    const bots = policies({ red: 'bot', blue: 'bot' });
    startGame(scenario, { seed, ask: bots.ask }).playOn((choice, playing) =>
      timed(choice.name, () => bots(choice, playing)),
    );
  }
  const [deploying, deciding] = [true, false].map((is) => times.filter(({ name }) => (name === 'deploy') === is));
  const mean = (some) => some.reduce((sum, { time }) => sum + time, 0) / some.length;
  const [longest, setUp] = [deciding, deploying].map((some) => Math.max(...some.map(({ time }) => time)));
  row(`${game}: a decision, on average`, ms(mean(deciding)), 'under 100 ms', mean(deciding) < 100);
  row(`${game}: choosing an action, on average`, ms(mean(times.filter(({ name }) => name === 'action'))));
  row(`${game}: the longest decision`, ms(longest), 'under a second', longest < 1000);
  row(`${game}: the duels and a deployment, at longest`, ms(setUp), 'under a second', setUp < 1000);
}

/** A crash ends the command, and a hang or an illegal action leaves a game unfinished. */
function endurance(game) {
  const { unfinished, games } = selfplay(`generated:${game}`, 'random,random', 4000);
  row(`${game}: random games`, `${unfinished} of ${games} unfinished`, 'none', unfinished === 0);
  if (unfinished > 0) process.exitCode = 1;
}

for (const game of ONLY) {
  if (PARTS.includes('decisions')) decisions(game);
  if (game === 'hex-charge' && PARTS.includes('greedy')) monsters(game);
  for (const [part, [players, least]] of game === 'hex-charge' ? [] : Object.entries(MATCHES))
    if (PARTS.includes(part)) match(game, players, least);
  if (PARTS.includes('endurance')) endurance(game);
}
