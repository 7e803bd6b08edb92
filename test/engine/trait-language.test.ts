import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/dice/budget.ts';
import { countThrow, enter } from '../../src/dice/pool.ts';
import { tallyChances } from '../../src/dice/tallies.ts';
import { firefight, games, odds, parseScenario } from '../../src/index.ts';
import { describeTrait } from '../../src/report/table-trait-wording.ts';
import { expectChances } from '../support.ts';

const squad = (name, more = {}) => ({
  name,
  side: name,
  models: 3,
  stats: { speed: 5, melee: 4, defence: 4, resilience: 1, nerve: 3 },
  weapons: [{ name: 'Long Blades', range: 'assault', dice: 1 }],
  ...more,
});

const fought = (red, traits = []) =>
  odds({
    game: 'firefight',
    traits,
    units: [squad('Red', red), squad('Blue')],
    fight: { attacker: 'Red', defender: 'Blue' },
  }).outcomes;

describe('in every game on a table', () => {
  test('a trait changes a stat, as if it were written so', () => {
    const changed = fought({ traits: ['Drilled (1)'] }, [{ name: 'Drilled', effects: { change: 'melee', add: '-X' } }]);
    expect(changed).toEqual(fought({ stats: { ...squad('Red').stats, melee: 3 } }));
    expect(changed).not.toEqual(fought({}));
  });

  test("a model's trait changes only the weapon that it names", () => {
    const honed = (weapon) =>
      fought({ traits: ['Honed'] }, [{ name: 'Honed', effects: { change: 'dice', set: 3, weapon } }]);
    expect(honed('Blade')).toEqual(fought({ weapons: [{ name: 'Long Blades', range: 'assault', dice: 3 }] }));
    expect(honed('Maul')).toEqual(fought({}));
  });

  test('traits grant others, and two that grant each other come to an end', () => {
    const traits = [
      { name: 'A', effects: { grant: 'B' } },
      { name: 'B', effects: { grant: ['A', 'Blast (2)'] } },
    ];
    expectChances(fought({ traits: ['A'] }, traits), fought({ traits: ['Blast (2)'] }));
  });

  test.each([
    ['{ change: meele, add: 1 }', /^4:16.*did you mean "melee"/s],
    ['{ grant: Shreder }', /^4:16.*did you mean "Shredder"/s],
    ['{ change: melee }', /needs "add" or "set"/],
    ['{ change: melee, add: 1, reroll: 1 }', /takes no "reroll"/],
    ['{ roll: hit, modify: 1, add: 1 }', /takes no "add"/],
    ['{ modify: 1 }', /which "roll"/],
  ])('%s is refused with the reason', (effect, reason) => {
    const text = `game: firefight\ntraits:\n  - name: Odd\n    effects: ${effect}\nunits: [{ name: A, side: a }]`;
    expect(() => parseScenario(text)).toThrow(reason);
  });

  test('an effect is put into words', () => {
    const effects = [
      { change: 'melee', add: -1, 'at-least': 3 },
      { roll: ['hit'], whose: 'enemy', when: ['cover'], modify: '-X' },
    ];
    expect(describeTrait({ name: 'Odd', effects }, firefight)).toBe(
      "Melee −1 to no less than 3. The enemy's hit rolls: −X, when cover.",
    );
  });

  test('so is every built-in effect, with no gap in the words', () => {
    for (const game of games.filter(({ language }) => language))
      for (const trait of game.traits.filter(({ effects }) => effects?.length))
        expect(describeTrait(trait, game)).not.toMatch(/^$|undefined|NaN|987|: \./);
  });
});

/** The chance of each count of successes, by throwing every face of every die as play would. */
function byThrowing(stage, progress, chance, chances) {
  const count = progress.again || progress.fresh;
  if (count === 0) return void (chances[progress.plain] = (chances[progress.plain] ?? 0) + chance);
  for (let code = 0; code < stage.sides ** count; code++) {
    const faces = Array.from({ length: count }, (_, die) => (Math.floor(code / stage.sides ** die) % stage.sides) + 1);
    const next = { ...progress };
    countThrow(next, stage, faces, undefined);
    byThrowing(stage, next, chance / stage.sides ** count, chances);
  }
}

test.each([
  [[{ rerollOne: 'success' }]],
  [[{ rerollOne: 'failure', reroll: [1] }]],
  [[{ rerollOne: 'success', bonus: 1, on: [4] }, { rerollOne: 'failure' }]],
])('one die that is re-rolled has the same odds as in play: %j', (effects) => {
  const stage = { name: 'hit', rule: '', sides: 4, target: 3, effects };
  const [pool, thrown] = [{ dice: 3, stages: [stage] }, []];
  byThrowing(stage, enter(pool, 0, 3, 0, 0), 1, thrown);
  const exact = tallyChances(pool, undefined, new Budget());
  expect(exact).toHaveLength(thrown.length);
  for (const [{ successes }, chance] of exact) expect(chance).toBeCloseTo(thrown[successes], 12);
});
