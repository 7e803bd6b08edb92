import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atOnce, end, go, odds, startGame } from '../../src/index.ts';
import { blue, question, red } from '../games/warpath/support.ts';
import { expectChances } from '../support.ts';
import { BLUE, gameOfStep, RED, throwOf } from './support.ts';

const between = (min, max) => fc.integer({ min, max });
const yesOrNo = (ref, by, prompt, when) =>
  ref.choose({
    name: 'again',
    rule: '',
    side: by.side,
    prompt: () => prompt,
    when: () => when,
    pick: () => true,
    best: true,
    options: () => [true, false].map((answer) => ({ answer, label: answer ? 'Yes' : 'No' })),
  });

describe('a race in which each may throw again or bank, and a 1 loses the turn', () => {
  const GOAL = 7;
  const gain = (ref, { by, pot }) => {
    const face = throwOf(ref, 'd3', by);
    return face === 1
      ? { pot: 0, again: false }
      : { pot: pot + face, again: yesOrNo(ref, by, `Does ${by.name} throw again?`, `with ${pot + face}`) };
  };
  const turn = (ref, { world: [own, other, held, who] }) => {
    const { pot, again } = ref.call(gain, { by: [RED, BLUE][who], pot: held });
    if (own + pot >= GOAL) return end([], who === 0 ? 'red' : 'blue');
    return go(turn, { world: again ? [own, other, pot, who] : [other, own + pot, 0, 1 - who] });
  };
  const race = gameOfStep(turn, [0, 0, 0, 0]);

  /** The chance of whoever is to throw, by value iteration with none of the engine. */
  function byHand() {
    const wins = new Map();
    const of = (own, other, pot) => (own + pot >= GOAL ? 1 : (wins.get([own, other, pot].join()) ?? 0));
    const after = (own, other, pot) =>
      own + pot >= GOAL ? 1 : Math.max(of(own, other, pot), 1 - of(other, own + pot, 0));
    for (let lap = 0; lap < 80; lap++)
      for (let place = 0; place < GOAL ** 3; place++) {
        const [own, other, pot] = [place % GOAL, Math.floor(place / GOAL) % GOAL, Math.floor(place / GOAL ** 2)];
        wins.set(
          [own, other, pot].join(),
          (1 - of(other, own, 0) + after(own, other, pot + 2) + after(own, other, pot + 3)) / 3,
        );
      }
    return of(0, 0, 0);
  }

  test('both sides play perfectly, part-way through a step and round circles', () => {
    const answer = race.odds();
    expect(answer.method).toBe('exact');
    expect(answer.outcomes.red).toBeCloseTo(byHand(), 9);
  });

  test('played frequencies match', () => {
    const [low, high] = race.odds({ sample: 3000 }).intervals.red;
    expect(byHand()).toSatisfy((chance) => chance > low && chance < high);
  });
});

describe('a second throw that may be taken in place of the first', () => {
  const better = (ref) => {
    const first = throwOf(ref, 'd6');
    return yesOrNo(ref, RED, 'Throw again?', `on a ${first}`) ? throwOf(ref, 'd6') : first;
  };
  const step = (ref) => end(0, ref.call(better, 0) > throwOf(ref, 'd6', BLUE) ? 'red' : 'blue');
  // It keeps a 4, 5 or 6, and so averages 4.25.
  const WINS = { red: 3.25 / 6, blue: 2.75 / 6 };

  test('the answer says what to choose', () => {
    const { outcomes, choices, advice } = gameOfStep(step, 0).odds();
    expectChances(outcomes, WINS);
    expect(choices.map(({ when, answer }) => [when, answer])).toEqual([
      ['on a 4', false],
      ['on a 5', false],
      ['on a 6', false],
      [undefined, true],
    ]);
    expect(advice).toEqual(['Throw again? Best: yes; but no on a 4, or on a 5, or on a 6.']);
  });

  test('in play, with real dice, it is the suggestion', () => {
    const suggested = [1, 2, 3, 4, 5, 6].map((face) => {
      const game = gameOfStep(step, 0).start();
      game.roll([face]);
      return game.waiting.suggestion();
    });
    expect(suggested).toEqual([true, true, true, false, false, false]);
  });

  const parts = {
    attack: (_, side) => side,
    guard: () => 0,
    strike: (ref, { attack }) => ({ damage: attack === 'red' ? better(ref) : throwOf(ref, 'd6', BLUE) }),
    suffer: (_, side) => side,
    settle: (_, { world }, lead) => end(world, lead > 0 ? 'red' : 'blue'),
    merge: ({ world }) => world,
    split: (clash) => clash,
  };

  test('it is solved where both strike together', () => {
    expectChances(gameOfStep(atOnce(parts), 0, { a: 'red', b: 'blue' }).odds().outcomes, WINS);
  });

  test('so is a choice in settling such a round', () => {
    const claim = atOnce({
      ...parts,
      strike: (ref) => ({ damage: throwOf(ref, 'd2') }),
      settle: (ref, { world }, lead) =>
        end(world, lead > 0 || (lead === 0 && yesOrNo(ref, BLUE, 'Yield?', '')) ? 'red' : 'blue'),
    });
    expectChances(gameOfStep(claim, 0, { a: 'red', b: 'blue' }).odds().outcomes, { red: 1 / 4, blue: 3 / 4 });
  });
});

describe('best is never worse than a named policy', () => {
  const forDefender = (outcomes) =>
    ['defender-wins', 'attacker-down'].reduce((sum, each) => sum + (outcomes[each] ?? 0), 0) -
    ['attacker-wins', 'defender-down'].reduce((sum, each) => sum + (outcomes[each] ?? 0), 0);
  const stats = fc.record({
    melee: between(3, 6),
    armour: between(3, 7),
    wounds: between(1, 3),
    'melee-dice': between(1, 3),
  });
  const model = (name, side, own, state = {}) => ({ name, side, stats: { speed: 6, nerve: 4, ...own }, state });

  /** What `best` gains on the best of the named policies, in some random fights, the least first. */
  function gainsOver(named, sign, scenarioOf) {
    const gains = fc.sample(fc.tuple(stats, stats, fc.boolean()), { seed: 1, numRuns: 8 }).map((drawn) => {
      const worth = (policy) => sign * forDefender(odds(scenarioOf(...drawn, policy)).outcomes);
      return worth('best') - Math.max(...named.map(worth));
    });
    return gains.toSorted((a, b) => a - b);
  }

  const duel = (key) => (a, b, fatigued, policy) => ({
    game: 'vanguard',
    units: [model('A', 'red', a), model('B', 'blue', b, { fatigued })],
    fight: { attacker: 'A', defender: 'B', rounds: 'all', [key]: policy },
  });

  test('VG-MEL-4: for a defender or an attacker that may retaliate', () => {
    expect(gainsOver([true, false], 1, duel('retaliate'))[0]).toBeGreaterThan(-1e-9);
    expect(gainsOver([true, false], -1, duel('attacker-retaliates'))[0]).toBeGreaterThan(-1e-9);
  });

  test('VG-RND-5: for Power that may go on the attack, or be kept for Armour', () => {
    const charge = (a, b, _, dice) => ({ ...duel('bonus-dice')(a, b, false, dice), sides: { red: { power: 2 } } });
    const gains = gainsOver([0, 1, 2], -1, charge);
    expect(gains[0]).toBeGreaterThan(-1e-9);
    expect(gains.at(-1)).toBeGreaterThan(1e-4);
  });

  test('VG-RND-7: for Power that must last through two attacks', () => {
    const twice = (a, b, _, dice) => ({
      game: 'vanguard',
      sides: { blue: { power: 2 } },
      units: [model('A', 'red', a), model('C', 'red', a), model('B', 'blue', b)],
      fight: [
        { attacker: 'A', defender: 'B', 'armour-dice': dice },
        { attacker: 'C', defender: 'B', 'armour-dice': dice === 'best' ? dice : 2 - dice },
      ],
    });
    const gains = gainsOver([0, 1, 2], 1, twice);
    expect(gains[0]).toBeGreaterThan(-1e-9);
    expect(gains.at(-1)).toBeGreaterThan(1e-3);
  });

  test('WP-CHG-2: for a reaction', () => {
    const side = fc.record({ models: between(1, 5), stats: fc.record({ melee: between(3, 6), nerve: between(1, 3) }) });
    const property = fc.property(side, side, between(2, 11), (a, b, distance) => {
      const units = [red(a), blue({ ...b, state: { overwatch: true } })];
      const worth = (reaction) => {
        const { outcomes, measures } = odds(question(units, { distance, reaction }));
        return { lead: forDefender(outcomes), slain: measures['attacker-losses'][a.models] ?? 0 };
      };
      // Shooting the charger down counts too, and is no more than its being destroyed at all.
      const best = worth('best');
      for (const reaction of ['none', 'evade', 'fire', 'blaze-away'])
        expect(best.lead + best.slain).toBeGreaterThan(worth(reaction).lead - 1e-9);
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

test('VG-RND-7: Power that is left to be best must be stated, and is spent so in play', () => {
  const stats = { speed: 6, melee: 4, armour: 4, nerve: 4, wounds: 1, 'melee-dice': 2 };
  const units = ['red', 'blue'].map((side) => ({ name: side, side, stats }));
  const scenario = { game: 'vanguard', units, fight: { attacker: 'red', defender: 'blue', 'armour-dice': 'best' } };
  expect(() => odds(scenario)).toThrow(/give blue its "power"/);
  const game = startGame({ ...scenario, sides: { blue: { power: 3 } } });
  game.roll([5, 5, 1]);
  expect(game.waiting.suggestion()).toBe(3);
});
