// Judging one move should cost what is near it, and not what is on the table.
import assert from 'node:assert/strict';
import { firefight, parseScenario } from '../dist/lib/index.js';
import { crowdedTable } from './fights.mjs';
import { ms, row, sideBySide } from './timing.mjs';

const MOVES = 100;

function moving(tiles) {
  const scenario = parseScenario(JSON.stringify(crowdedTable(tiles)));
  const world = firefight.setUp(scenario);
  const paths = scenario.units[0].at.map(([x, y]) => [
    [x + 1, y + 1],
    [x + 3, y],
  ]);
  const move = () => firefight.battle.act(world, { unit: 'Red', do: 'move', paths });
  assert.ok(move().step);
  return () => {
    for (let count = 0; count < MOVES; count++) move();
  };
}

const [small, large] = sideBySide(moving(1), moving(10)).map((time) => time / MOVES);
row('Checking a move: 20 models, 30 pieces', ms(small));
row(
  '  200 models, 300 pieces',
  `${ms(large)}; ${(large / small).toFixed(1)} times`,
  'at most 3 times',
  large / small <= 3,
);
