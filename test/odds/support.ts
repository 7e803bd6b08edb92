import { defineGame, dice, go, odds, startGame, unitName } from '../../src/index.ts';

export const [RED, BLUE] = [
  { name: 'Red', side: 'red' },
  { name: 'Blue', side: 'blue' },
];

const OUTCOMES = {
  red: { label: 'Red wins', phrase: 'to win', favours: 'attacker' },
  blue: { label: 'Blue wins', phrase: 'to lose', favours: 'defender' },
};

/** A game of one step, whose world is whatever it is given. */
export function gameOfStep(step, world, state = {}) {
  const game = defineGame({
    id: 'walk',
    name: 'Walk',
    die: 'd3',
    rules: [],
    fields: { stats: {}, fight: { attacker: unitName(), defender: unitName() } },
    setUp: () => world,
    snapshot: () => ({ units: [], turn: { number: 1 } }),
    question: {
      outcomes: OUTCOMES,
      title: () => '',
      begin: (start) => go(step, { world: start, ...state }),
      measure: () => ({}),
      assumptions: () => [],
    },
  });
  const scenario = { game: 'walk', units: [RED, BLUE], fight: { attacker: 'Red', defender: 'Blue' } };
  return {
    odds: (options = {}) => odds(scenario, { ...options, rulesets: [game] }),
    start: (seed = 1) => startGame(scenario, { seed, rulesets: [game] }),
  };
}

export const throwOf = (ref, die, by = RED) => ref.total({ by, name: 'throw', rule: '', dice: dice(die) });
