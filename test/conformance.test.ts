import { describe, expect, test } from 'vitest';
import { conform, games } from '../src/index.ts';
import { examples } from './support.ts';

const all = Object.entries(examples());

describe.each(games.map((ruleset) => [ruleset.id, ruleset]))('%s', (id, ruleset) => {
  const own = all.filter(([, scenario]) => scenario.game === id);

  test('has examples to put through the kit', () => {
    expect(own.length).toBeGreaterThan(0);
  });

  test.for(own)('%s passes the conformance kit', ([name, scenario]) => {
    // An example's actions may be illegal on purpose.
    const unscripted = {
      ...scenario,
      actions: undefined,
      mission: scenario.mission && { ...scenario.mission, turns: 3 },
    };
    const findings = conform(
      ruleset,
      { [name]: unscripted },
      { games: scenario.mission ? 1 : 2, trials: 600, restores: 12 },
    );
    expect(findings.length).toBeGreaterThan(1);
    expect(findings.filter(({ fault }) => fault)).toEqual([]);
  });
});
