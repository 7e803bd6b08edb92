// The long runs of whole games. SHARE=0.1 plays a tenth as many, ONLY=vanguard,warpath picks the games, and
// PARTS=decisions,strength,endurance picks what is measured.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseScenario, percent, policies, startGame } from '../dist/lib/index.js';
import { ms, row } from './timing.mjs';

const GAMES = ['firefight', 'warpath', 'vanguard', 'warstrike', 'hex-charge'];
const SHARE = Number(process.env.SHARE ?? 1);
const ONLY = process.env.ONLY?.split(',') ?? GAMES;
const PARTS = process.env.PARTS?.split(',') ?? ['decisions', 'strength', 'endurance'];
assert.ok(SHARE > 0, 'SHARE must be a number above 0');
for (const game of ONLY) assert.ok(GAMES.includes(game), `ONLY must name some of ${GAMES.join(', ')}`);

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const scaled = (games) => Math.max(2, 2 * Math.round((games * SHARE) / 2));

function selfplay(game, players, games, ...more) {
  const flags = ['--players', players, '--games', String(scaled(games)), '--seed', '1', '--json', ...more];
  const command = [pathOf('dist/cli.js'), 'selfplay', `example:${game}-battle`, ...flags];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}

const won = ({ wins, games, intervals }, player = 0) =>
  `${wins[player]} of ${games} (${intervals[player].map((end) => percent(end, 0)).join(' to ')})`;

function strength(game) {
  for (const [opponent, least] of Object.entries({ random: 0.95, greedy: 0.65 })) {
    const result = selfplay(game, `bot,${opponent}`, 100);
    row(
      `${game}: bot against ${opponent}`,
      won(result),
      `at least ${percent(least, 0)}`,
      result.wins[0] >= least * result.games,
    );
  }
}

/** The monsters are the second side. They are run by each policy in turn, against the same party. */
function monsters(game) {
  for (const party of ['random', 'greedy']) {
    const [bot, random] = ['bot', 'random'].map((policy) => selfplay(game, `${party},${policy}`, 100, '--no-swap'));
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
  const scenario = parseScenario(readFileSync(pathOf(`examples/${game}-battle.yaml`)));
  const bots = policies(Object.fromEntries(scenario.units.map(({ side }) => [side, 'bot'])));
  const times = [];
  for (let seed = 1; seed <= scaled(10); seed++) {
    startGame(scenario, { seed, ask: bots.ask }).playOn((choice, playing) => {
      const start = performance.now();
      const answer = bots(choice, playing);
      times.push({ name: choice.name, time: performance.now() - start });
      return answer;
    });
  }
  const mean = (some) => some.reduce((sum, { time }) => sum + time, 0) / some.length;
  const longest = Math.max(...times.map(({ time }) => time));
  row(`${game}: a decision, on average`, ms(mean(times)), '20 ms', mean(times) <= 20);
  row(`${game}: choosing an action, on average`, ms(mean(times.filter(({ name }) => name === 'action'))));
  row(`${game}: the longest decision`, ms(longest), 'under a second', longest < 1000);
}

/** A crash ends the command, and a hang or an illegal action leaves a game unfinished. */
function endurance(game) {
  const pairs = Object.entries({ 'random,random': 850, 'greedy,random': 100, 'greedy,greedy': 50 });
  const results = pairs.map(([players, games]) => selfplay(game, players, games));
  const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
  row(
    `${game}: the quick policies`,
    `${total('unfinished')} of ${total('games')} unfinished`,
    'none',
    total('unfinished') === 0,
  );
  if (total('unfinished') > 0) process.exitCode = 1;
}

for (const game of ONLY) {
  if (PARTS.includes('decisions')) decisions(game);
  if (PARTS.includes('strength')) (game === 'hex-charge' ? monsters : strength)(game);
  if (PARTS.includes('endurance')) endurance(game);
}
