import { policies, startGame } from '../../src/index.ts';

const STATS = { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 3, height: 2 };
export const FISTS = { name: 'Fists', range: 'assault', dice: 1 };
export const RIFLES = { name: 'Rifles', range: 24, dice: 1 };

/** A Firefight unit in a line, with its first model at this point. */
export function squad(name, side, [x, y], { models = 3, stats = {}, ...more } = {}) {
  const at = Array.from({ length: models }, (_, model) => [x + 1.3 * model, y]);
  return { name, side, models, stats: { ...STATS, ...stats }, weapons: [FISTS], at, ...more };
}

export const box = (x, y, wide, deep) => [
  [x, y],
  [x + wide, y],
  [x + wide, y + deep],
  [x, y + deep],
];

export const field = (units, mission = {}, terrain = []) => ({
  game: 'firefight',
  table: { size: [48, 48], terrain },
  mission,
  units,
});

/** What a policy answers to the choice that a game is waiting at. */
export const answerOf = (game, policy = 'bot', options = {}) =>
  policies({ [game.waiting.side]: policy }, options)(game.waiting, game);

export const firstMove = (scenario, policy = 'bot', options = {}) => answerOf(startGame(scenario), policy, options);

/** Nobody does anything, to the end of the game. */
export const idle = (scenario) =>
  startGame(scenario).playOn((choice) => choice.options().find(({ answer }) => answer.do === 'end').answer);
