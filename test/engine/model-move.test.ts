import { expect, test } from 'vitest';
import { ModelMove, surfacesOf } from '../../src/board.ts';
import { defineGame, end, go, ruleTexts, unitName } from '../../src/index.ts';
import { failureOf, rolled, unitIn } from '../support.ts';

const SHOVED = {
  name: 'shove',
  policy: 'Straight back.',
  verb: 'is shoved',
  rule: 'S-1',
  passingRule: 'S-2',
  forced: true,
};

function shove(ref, { world }) {
  const [attacker, defender] = world.board.all;
  const move = new ModelMove({ ...world, surfaces: surfacesOf(world.board.table) }, defender, SHOVED, 3, [attacker]);
  return end({ ...world, board: move.make(ref, move.back(defender.awayFrom(attacker)).path) }, 'shoved');
}

const ruleset = defineGame({
  id: 'shove',
  name: 'Shove',
  die: 'd6',
  map: 'inches',
  rules: ruleTexts([
    ['S-1', 'house', 'The defender is shoved 3 inches.'],
    ['S-2', 'house', 'It passes through nobody.'],
  ]),
  fields: { stats: {}, fight: { attacker: unitName({ required: true }), defender: unitName({ required: true }) } },
  question: {
    outcomes: { shoved: { label: 'Shoved', phrase: 'to shove', favours: 'attacker' } },
    title: () => 'A shove',
    begin: (world) => go(shove, { world }),
    measure: () => ({}),
    assumptions: () => [],
  },
});

const model = (name, side, at) => ({ name, side, base: '1in', at: [at] });
const scenario = {
  game: 'shove',
  units: [model('Ox', 'red', [10, 10]), model('Ram', 'blue', [10, 11]), model('Ewe', 'blue', [12, 12])],
  fight: { attacker: 'Ox', defender: 'Ram' },
};
const shoved = (answers = {}) => rolled(scenario, [], answers, { rulesets: [ruleset] });

test("a user's game pushes a model straight back, and tells of it", () => {
  const game = shoved();
  expect(unitIn(game, 'Ram').at).toEqual([[10, 14]]);
  expect(game.log.map(({ text }) => text)).toContain('Ram is shoved 3 inches, to (10, 14)');
});

test("a player's own path is refused by the game's rules, if it falls short or passes through a base", () => {
  const ruleOn = (to) => failureOf(() => shoved({ shove: [{ path: [to] }] })).rule;
  expect([ruleOn([10, 13]), ruleOn([12.6, 12.4])]).toEqual(['S-1', 'S-2']);
});
