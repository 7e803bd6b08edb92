import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advise, check, odds, openGame, parseScenario, policies, saveGame, startGame } from 'affray';
import { expect, test } from 'vitest';
import shieldwall from '../../examples/rulesets/shieldwall.mjs';
import { mean, ROOT } from '../support.ts';

const ours = { rulesets: [shieldwall] };
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const band = (name, at, facing, more = {}) => ({
  name,
  side: name,
  base: '1in',
  stats: { skill: 4 },
  at: [at],
  facing,
  ...more,
});
const table = (red, blue, terrain = []) => ({
  game: 'shieldwall',
  table: { size: [30, 30], terrain },
  units: [red, blue],
});
const facing = (degrees, y = 18, more = {}) => table(band('Red', [10, 10], 90, more), band('Blue', [10, y], degrees));
const CHARGE = { do: 'charge', target: 'Blue' };

function ruling(scenario, action) {
  const verdict = check({ ...scenario, actions: [{ unit: 'Red', ...action }] }, ours);
  return verdict.legal ? 'legal' : verdict.rule;
}

test('a row that says what its move goes through has its paths found and checked by the engine', () => {
  const strip = (kind) => [
    {
      kind,
      outline: [
        [0, 12],
        [30, 12],
        [30, 13],
        [0, 13],
      ],
    },
  ];
  const march = (y, terrain?) =>
    ruling(table(band('Red', [10, 10], 90), band('Blue', [20, 20], 0), terrain), { do: 'march', paths: [[[10, y]]] });
  expect([march(15), march(15.1), march(14, strip('wall'))]).toEqual(['legal', 'SW-MOV-1', 'SW-MOV-1']);
  expect([march(13.2, strip('bog')), march(13.3, strip('bog'))]).toEqual(['legal', 'SW-MOV-1']);
  expect([19, 19.1].map((y) => ruling(facing(270, y), CHARGE))).toEqual(['legal', 'SW-CHG-1']);
  expect(ruling(facing(270), { ...CHARGE, paths: [[[10, 16]]] })).toBe('SW-CHG-1');
  expect(ruling(facing(270, 16), { do: 'march', paths: [[[10, 14.5]]] })).toBe('SW-MOV-1');
});

test('what a row refuses is not offered, drawn, or given odds', () => {
  const offers = (scenario) => {
    const game = startGame(scenario, { ...ours, mode: 'battle' });
    const { world } = game.setting;
    return [
      ruling(scenario, CHARGE),
      game.waiting.options().some(({ answer }) => answer.do === 'charge'),
      shieldwall.guides.leeway(world, 'Red').paces.map(({ label }) => label),
      shieldwall.guides.charge(world, 'Red', 'Blue') !== undefined,
    ];
  };
  expect(offers(facing(270))).toEqual(['legal', true, ['March', 'Charge'], true]);
  expect(offers(facing(270, 18, { state: { shaken: true } }))).toEqual(['SW-MOR-2', false, ['March'], false]);
  expect(offers(facing(270, 18, { facing: 140 }))).toEqual(['SW-CHG-2', false, ['March', 'Charge'], false]);
});

test('facing is measured: a band that is charged from behind has no save, and does not strike back', () => {
  const losses = (degrees) => {
    const { measures } = odds({ ...facing(degrees), fight: { attacker: 'Red', defender: 'Blue' } }, ours);
    return [mean(measures['attacker-losses']), mean(measures['defender-losses'])].map((each) => Math.round(each * 6));
  };
  expect([losses(270), losses(90)]).toEqual([
    [2, 2],
    [0, 3],
  ]);
});

test('the bot plays it, advises on it, and its game is saved and opened', () => {
  const game = startGame(parseScenario(read('examples/rulesets/shieldwall.yaml'), ours), {
    ...ours,
    mode: 'battle',
    seed: 3,
  });
  expect(advise(game).length).toBeGreaterThan(1);
  game.playOn(policies({ red: 'bot', blue: 'random' }));
  expect(openGame(saveGame(game), ours)).toMatchObject({
    outcome: expect.stringMatching(/wins|draw/),
    position: game.position(),
  });
});

test('the manual quotes it as it is', () => {
  const quoted = [...read('docs/own-games.md').matchAll(/^```js\n(?!import)(.*?)^```/gms)].map(([, code]) => code);
  expect(quoted.length).toBeGreaterThan(2);
  for (const code of quoted) expect(read('examples/rulesets/shieldwall.mjs')).toContain(code);
});
