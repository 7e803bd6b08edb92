import { describe, expect, test } from 'vitest';
import { check, odds, Refusal, startGame } from '../../src/index.ts';
import { linkedGroups } from '../../src/space/coherency.ts';
import { between, distance, heading, leftOf, minus, plus, stepped } from '../../src/space/point.ts';
import { times } from '../space/scenes.ts';
import { expectChances } from '../support.ts';
import { around, GAMES, pick, randomTable, SYMMETRIES, transformed } from './random-tables.ts';

// A wider search is run by hand, with TABLES=1000.
const SEEDS = times(Number(process.env.TABLES ?? 9), (index) => index + Number(process.env.FIRST ?? 1));
const TRIES = 25;

const isLegal = (scenario, action) => check({ ...scenario, actions: [{ unit: 'Red', ...action }] }).legal;
const isEngaged = (scenario, name) =>
  startGame(scenario)
    .position()
    .units.find((unit) => unit.name === name).state.engaged !== undefined;

function answer(scenario) {
  try {
    return odds(scenario, scenario.game === 'warstrike' ? { sample: 20 } : {});
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { outcomes: { [error.rule]: 1 }, measures: {} };
  }
}

const after = (scenario, action) =>
  startGame({ ...scenario, actions: [{ unit: 'Red', ...action }] }, { seed: 1 })
    .playOn()
    .position().units;

/** Red moves as one block, by way of one turn or none, so that a model of it ends at a point. */
function blockMove(random, { units: [red] }, [x, y, level]) {
  const lead = pick(random, red.at);
  const turns = random() < 0.3 ? [] : [around(random, between(lead, [x, y], random()), random(0, 3))];
  return red.at.map((at) =>
    [...turns, [x, y]].map((point, leg) => {
      const to = plus(at, minus(point, lead));
      return leg === turns.length && level !== undefined ? [...to, level] : to;
    }),
  );
}

/** A guess at the orders of a charge. Most are illegal. */
function guessCharge(random, scenario) {
  const [{ game }, [, blue]] = [scenario, scenario.units];
  const [target, { width }] = [pick(random, blue.at), GAMES[game]];
  if (game !== 'vanguard') {
    const end = around(random, target, width + (game === 'warpath' ? random() : 0));
    return { paths: blockMove(random, scenario, game === 'firefight' ? [...end, target[2] ?? 0] : end) };
  }
  const side = blue.facing + pick(random, [0, 90, 180, 270]);
  const end = stepped(stepped(target, heading(side), width), leftOf(heading(side)), random(-0.9, 0.9));
  return { paths: blockMove(random, scenario, end), facing: (side + 180) % 360 };
}

describe('where a player can find a legal move, so does the engine', () => {
  test.for([
    ['firefight', 'move', [3, 7]],
    ['firefight', 'double-move', [6, 12]],
    ['warpath', 'move', [4, 9]],
    ['vanguard', 'run', [5, 9]],
    ['vanguard', 'charge', [5, 9]],
  ])('%s: a %s into contact', ([game, pace, apart]) => {
    const reached = SEEDS.flatMap((seed) => {
      const { random, scenario } = randomTable(game, seed, apart);
      const action = { do: pace, target: 'Blue' };
      if (isLegal(scenario, action)) return [seed];
      const found = times(TRIES, () => guessCharge(random, scenario)).find((own) =>
        isLegal(scenario, { ...action, ...own }),
      );
      expect.soft(found, `table ${seed}`).toBeUndefined();
      return [];
    });
    expect(reached.length).toBeGreaterThan(0);
    expect(reached.length).toBeLessThan(SEEDS.length);
  });

  test.for(['firefight', 'warpath'])('%s: a Disengage', (game) => {
    const { width } = GAMES[game];
    const engaged = SEEDS.filter((seed) => {
      const { random, scenario } = randomTable(game, seed, [width, width]);
      if (isLegal(scenario, { do: 'disengage' })) return true;
      const guess = () => ({
        do: 'disengage',
        paths: blockMove(random, scenario, around(random, scenario.units[0].at[0], random(1, 5))),
      });
      expect
        .soft(
          times(TRIES, guess).find((action) => isLegal(scenario, action)),
          `table ${seed}`,
        )
        .toBeUndefined();
      return false;
    });
    expect(engaged.length).toBeGreaterThan(0);
  });

  test('warstrike: At The Double into contact', () => {
    const action = { do: 'at-the-double', target: 'Blue' };
    const touching = (scenario, [red]) =>
      red.some((at) => scenario.units[1].at.some((other) => distance(at, other) <= 1.0101));
    const reached = SEEDS.filter((seed) => {
      const { random, scenario } = randomTable('warstrike', seed, [5, 9]);
      if (
        touching(
          scenario,
          after(scenario, action).map(({ at }) => at),
        )
      )
        return true;
      const found = times(TRIES, () => guessCharge(random, scenario)).find((own) =>
        isLegal(scenario, { ...action, ...own }),
      );
      expect.soft(found, `table ${seed}`).toBeUndefined();
      return false;
    });
    expect(reached.length).toBeGreaterThan(0);
  });
});

test.for(['firefight', 'warpath'])('%s: every move that the engine finds leaves the unit in one group', (game) => {
  const { width, unit } = GAMES[game];
  const reach = width + (game === 'firefight' ? 1 : 2) + 1e-5;
  for (const seed of SEEDS) {
    const { random, scenario } = randomTable(game, seed, [3, 8]);
    // Nobody is removed, so only a move can part a unit.
    const units = scenario.units.map((each) => ({ ...each, stats: { ...unit.stats, resilience: 30 } }));
    const fight = { attacker: 'Red', defender: 'Blue', reaction: pick(random, ['evade', 'none']) };
    if (['Red', 'Blue'].some((name) => isEngaged(scenario, name))) continue;
    const isReached = (coherency) => !answer({ ...scenario, options: { coherency }, fight }).outcomes['charge-fails'];
    // A charge that only part of the unit can make is still legal.
    if (isReached('neighbour') && !isReached('chain')) continue;
    const ends = [
      ...startGame({ ...scenario, units, fight }, { seed })
        .playOn()
        .position().units,
      ...after(scenario, { do: 'move', towards: around(random, units[0].at[0], 9) }),
    ];
    for (const { name, at } of ends.filter((each) => !each.lost?.length))
      expect
        .soft(
          linkedGroups(at, (a, b) => distance(a, b) <= reach),
          `${name} on table ${seed}`,
        )
        .toHaveLength(1);
  }
});

describe.each(Object.keys(GAMES))('%s', (game) => {
  test.for(Object.keys(SYMMETRIES))('the odds are the same when the whole table is %s', (name) => {
    const symmetry = SYMMETRIES[name];
    for (const seed of SEEDS.slice(0, Math.max(3, SEEDS.length / 3))) {
      const { random, scenario } = randomTable(game, seed);
      const more =
        game === 'warstrike' ? { rounds: 1 } : game === 'vanguard' ? {} : { reaction: pick(random, ['none', 'evade']) };
      const table = symmetry.open ? { terrain: scenario.table.terrain } : scenario.table;
      const asked = { ...scenario, table, fight: { attacker: 'Red', defender: 'Blue', ...more } };
      const [before, changed] = [answer(asked), answer(transformed(asked, symmetry))];
      expectChances(changed.outcomes, before.outcomes);
      for (const key of Object.keys(before.measures)) expectChances(changed.measures[key], before.measures[key]);
    }
  });
});
