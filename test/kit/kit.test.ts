import { describe, expect, test } from 'vitest';
import shieldwall from '../../examples/rulesets/shieldwall.mjs';
import { conform, extendGame, firefight, warstrike } from '../../src/index.ts';
import { blue, question, red } from '../games/warpath/support.ts';
import { examples } from '../support.ts';

const QUICK = { games: 1, trials: 400, restores: 2 };
const faultsOf = (ruleset, scenario) =>
  conform(ruleset, { scenario: { ...scenario, game: ruleset.id } }, QUICK)
    .flatMap(({ fault }) => fault ?? [])
    .join('\n');

describe('the kit finds fault with', () => {
  const band = (name, at) => ({ name, side: name, stats: { skill: 4 }, at: [at] });
  const apart = { mission: { turns: 1 }, units: [band('Red', [10, 10]), band('Blue', [40, 40])] };
  const drawing = (times) => ({
    ...shieldwall,
    guides: {
      ...shieldwall.guides,
      leeway(world, unit) {
        const { paces } = shieldwall.guides.leeway(world, unit);
        return { paces: paces.map((pace) => ({ ...pace, distances: pace.distances.map((inches) => inches * times) })) };
      },
    },
  });

  test('a ring that is drawn wider or narrower than the move', () => {
    expect(faultsOf(drawing(1), apart)).toBe('');
    expect(faultsOf(drawing(1.1), apart)).toMatch(/is drawn as reaching 5.5\d*, but/);
    expect(faultsOf(drawing(0.5), apart)).toContain('but goes further');
  });

  test('odds that are shown for a fight that is refused', () => {
    const charge = (_world, attacker, defender) => ({ attacker, defender, charge: false });
    expect(faultsOf({ ...shieldwall, guides: { ...shieldwall.guides, charge } }, apart)).toContain(
      'odds are shown for',
    );
  });

  test('a step that is not pure, so that play and odds differ', () => {
    let calls = 0;
    const strike = (ref, input, original) => ({ ...original(ref, input), ...(++calls > 100 && { damage: 0 }) });
    expect(faultsOf(extendGame(firefight, { id: 'fickle', replace: { strike } }), question([red(), blue()]))).toContain(
      'has odds of',
    );
  });

  test('a sample that games do not bear out', () => {
    let fights = 0;
    const begin = (world, ...rest) =>
      ++fights > 60 ? { world, outcome: 'no-combat' } : warstrike.question.begin(world, ...rest);
    const fickle = { ...warstrike, question: { ...warstrike.question, begin } };
    expect(faultsOf(fickle, examples()['warstrike-rooftop'])).toContain('was sampled at');
  });
});
