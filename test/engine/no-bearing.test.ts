import { describe, expect, test } from 'vitest';
import { gameNamed, odds, parseScenario } from '../../src/index.ts';
import { rulesLeftIn, specialRulesOf } from '../../src/report/special-rules.ts';
import { extendGame, noBearing } from '../../src/toolkit.ts';

const REASON = 'it only decides who may be fielded';
const game = extendGame(gameNamed('firefight'), { id: 'listed', traits: noBearing('WP-TRT-1', REASON, ['Rare']) });
const unit = (name, traits, more = {}) => ({
  name,
  side: name,
  stats: { speed: 6, melee: 4, defence: 4, resilience: 1, nerve: 3 },
  weapons: [{ name: 'Blades', range: 'assault', dice: 1 }],
  traits,
  ...more,
});
const scenario = (traits, more = {}, own = []) =>
  parseScenario(
    JSON.stringify({
      game: 'listed',
      traits: own,
      units: [unit('A', traits, more), unit('B', [])],
      fight: { attacker: 'A', defender: 'B' },
    }),
    { rulesets: [game] },
  );
const answer = (...given: Parameters<typeof scenario>) => odds(scenario(...given), { rulesets: [game] });

describe('a special rule of no bearing', () => {
  test('is given with its reason, whatever is in its brackets, and is not among those not applied', () => {
    const given = answer(['Rare (one to an army)', 'Headstrong', 'Unheard Of']);
    expect(given['no-bearing']).toEqual([{ rule: 'Rare', reason: REASON }]);
    expect(given['not-applied']).toEqual([{ unit: 'A', trait: 'Unheard Of' }]);
    expect(given.assumptions).toContain(`No bearing: Rare, as ${REASON}.`);
  });

  test('has a bearing once a house rule defines it', () => {
    const given = answer(['Rare'], {}, [{ name: 'Rare', effects: { roll: 'hit', modify: 1 } }]);
    expect(given['no-bearing']).toEqual([]);
    expect(given.outcomes['attacker-wins']).toBeGreaterThan(answer(['Rare']).outcomes['attacker-wins']);
  });

  test('is listed for an army, as is what its upgrades would leave unapplied', () => {
    const upgrades = [{ name: 'Relic', points: 5, traits: ['Rare', 'Cursed'] }];
    expect(rulesLeftIn(scenario(['Unheard Of'], { upgrades }).units, game)).toEqual({
      'not-applied': [
        { unit: 'A', rule: 'Unheard Of' },
        { unit: 'A', rule: 'Cursed', upgrade: true },
      ],
      'no-bearing': [{ rule: 'Rare', reason: REASON }],
    });
  });

  test("is listed among the game's special rules, beside those applied", () => {
    const states = Object.fromEntries(specialRulesOf(game).map(({ name, state }) => [name, state]));
    expect(states).toMatchObject({ Rare: 'no-bearing', Blast: 'applied' });
  });
});
