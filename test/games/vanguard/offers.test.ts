import { describe, expect, test } from 'vitest';
import { worldOf } from '../../../src/engine/steps.ts';
import { startGame, vanguard } from '../../../src/index.ts';
import { failureOf, rolled } from '../../support.ts';
import { asked, charge, duel, model, piece, ruling, stateOf, table, walk } from './models.ts';

const { guides, battle } = vanguard;
const facingOff = (red = {}, others = [], more = {}) =>
  table([model('Red', [20, 14], 90, red), model('Blue', [20, 20], 270), ...others], more);

function worldAfter(scenario, ...actions) {
  const game = startGame(scenario, { seed: 1 });
  for (const action of actions) game.choose({ unit: 'Red', ...action });
  return worldOf(game.checkpoint.next);
}

describe('a question', () => {
  test.for([
    ['VG-RND-4', facingOff({ state: { fatigued: true } })],
    ['VG-RND-2', facingOff({ state: { 'knocked-down': true } })],
    ['VG-RND-2', facingOff({}, [model('Bob', [19, 14], 0)])],
  ])('%s refuses the same Charge as play does', ([rule, scenario]) => {
    const [inPlay, inQuestion] = [() => worldAfter(scenario, charge), () => asked(scenario)].map(failureOf);
    expect([inPlay.rule, inQuestion.message]).toEqual([rule, inPlay.message]);
  });

  test('VG-RND-4: a fatigued model that Walks in makes its Melee as the extra action', () => {
    const walksIn = (fatigued) => rolled(duel({ engage: true, retaliate: false }, { state: { fatigued } }), [[1, 1]]);
    expect([true, false].map((fatigued) => stateOf(walksIn(fatigued), 'Red').fatigued)).toEqual([true, false]);
  });
});

describe('the board', () => {
  test('VG-RND-2: shows an engaged model the odds of its Melee, and of no Charge', () => {
    const world = worldAfter(facingOff({}, [model('Bob', [19, 14], 0)]));
    expect(guides.charge(world, 'Red', 'Blue')).toBeUndefined();
    expect(guides.charge(world, 'Red', 'Bob')).toMatchObject({ action: 'melee' });
  });

  test('VG-ENG-4: shows no odds of a Charge at a model that cannot be seen', () => {
    const walled = facingOff({}, [], { terrain: [piece('decorative', [10, 16, 30, 17], 3)] });
    expect(guides.charge(worldAfter(walled), 'Red', 'Blue')).toMatchObject({ action: 'melee', engage: true });
  });

  test('VG-RND-4: shows no odds of a Walk and a Melee to a model that has one action left', () => {
    expect(guides.charge(worldAfter(facingOff(), { do: 'run', paths: [[[20, 16]]] }), 'Red', 'Blue')).toBeUndefined();
  });

  test('VG-RND-4: draws, and offers for a drag, a second Walk as the extra action', () => {
    const world = worldAfter(facingOff(), walk([18, 14]));
    const [pace, ...others] = guides.leeway(world, 'Red').paces;
    expect([pace.label, pace.distances, others]).toEqual(['Walk (fatigue)', [5], []]);
    const [{ answer }] = guides.meanings(world, { unit: 'Red', paths: [[[14, 14]]] });
    expect(answer).toMatchObject({ do: 'walk', fatigue: true });
    expect(ruling(facingOff(), walk([18, 14]), answer)).toBe('legal');
  });

  test('offers a model with no Speed no move', () => {
    const ideas = battle.ideas(worldAfter(facingOff({ stats: { speed: undefined } })));
    expect(ideas.map(({ answer }) => answer.do)).toEqual(['shoot', 'end', 'brace']);
  });
});

test('VG-NRV-2: a position says that a warband is not broken, though the count would break it', () => {
  const { sides } = startGame(facingOff({}, [], { red: { starting: 6, broken: false } })).position();
  expect(sides.red).toEqual({ edge: 'bottom', starting: 6, broken: false, power: 0 });
});

test('VG-RND-4: a computer player counts on a shot after a Walk, and knows that one after a Run fatigues the model', () => {
  const shots = battle.standing(worldAfter(facingOff()), 0).threats.filter(({ ranged }) => ranged);
  const furthest = (tiring) => Math.max(...shots.filter(({ tires }) => tires === tiring).map(({ reach }) => reach));
  expect([furthest(false), furthest(true)]).toEqual([17, 22]);
});
