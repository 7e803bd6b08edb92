import { expect, test } from 'vitest';
import type { Position } from '../../src/engine/position/position.ts';
import { readScenario } from '../../src/formats/scenario.ts';
import { games } from '../../src/index.ts';

test("a unit that is set up again keeps its profiles, unless its place or the scenario's traits have changed", () => {
  const units = [
    { name: 'Red', side: 'red', traits: ['Keen'] },
    { name: 'Blue', side: 'blue' },
  ];
  const { ruleset, scenario } = readScenario({ game: 'firefight', units }, games);
  const redIn = (changes: object) =>
    (ruleset.setUp({ ...scenario, ...changes }) as Position).units.find(({ card }) => card.name === 'Red')!.card
      .models[0]!;
  const first = redIn({});
  expect([redIn({}) === first, first.traits.all.length]).toEqual([true, 0]);
  expect(() => redIn({ units: scenario.units.toReversed() }).need('melee' as never)).toThrow('units[1].stats');
  redIn({});
  expect(redIn({ traits: [{ name: 'Keen', effects: [] }] }).traits.all).toMatchObject([{ is: { name: 'Keen' } }]);
});
