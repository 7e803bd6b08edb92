import { describe, expect, test } from 'vitest';
import { odds, startGame } from '../../../src/index.ts';
import { failureOf, rolled, unitIn } from '../../support.ts';
import { asked, blue, box, move, question, red, RIFLE, ruling, script, WARPATH } from './support.ts';

const facing = (y, theirs = {}, ours = {}) => [red({ at: [[10, 10]], ...ours }), blue({ at: [[10, y]], ...theirs })];
const CHARGE = { do: 'move', target: 'Blue' };
const fails = (...given: Parameters<typeof asked>) => asked(...given).outcomes['charge-fails'] ?? 0;
const reactions = (theirs, ours = {}) =>
  startGame(script(facing(15, theirs, ours), [CHARGE]), { ask: ['reaction'] })
    .waiting.options()
    .map(({ answer }) => answer);

describe('charging', () => {
  test('WP-CHG-1: a charge ends in base contact, or in Warpath within 1 inch', () => {
    const to = (y, more?) => ruling(facing(15), [{ ...move([[10, y]]), target: 'Blue' }], more);
    expect([to(14), to(13.9), to(13, WARPATH), to(12.9, WARPATH)]).toEqual(['legal', 'WP-CHG-1', 'legal', 'WP-CHG-1']);
    expect(to(13, { options: { 'engage-within': 1 } })).toBe('legal');
  });

  test('WP-CHG-1: two 40 mm bases with centres 65.4 mm apart are within 1 inch, and start engaged', () => {
    const placed = (mm) => facing(10 + mm / 25.4, { base: '40mm' }, { base: '40mm' });
    expect([65.4, 65.5].map((mm) => ruling(placed(mm), [{ do: 'assault' }], WARPATH))).toEqual(['legal', 'WP-ACT-5']);
  });

  test('a charge finds its own way round a wall, if the way is short enough', () => {
    const walled = (right) => fails(facing(18), {}, { table: { terrain: [box('impassable', [0, 13, right, 14])] } });
    expect([walled(12), walled(16)]).toEqual([0, 1]);
  });

  test('a charge brings every model into reach that can get there', () => {
    const file = red({ at: [0, 1, 2, 3, 4].map((place) => [10, 10 - place * 1.5]) });
    const game = rolled(question([file, blue({ at: [[10, 16]] })]), []);
    expect(game.waiting.dice).toBe(10);
  });

  test('WP-CHG-2: a unit that engages makes an Assault at once, even with no action left', () => {
    const game = rolled(script(facing(15), [{ do: 'rally' }, CHARGE]), []);
    expect(game.waiting).toMatchObject({ kind: 'roll', unit: 'Red', name: 'hit' });
  });

  test("WP-CHG-3: the reaction is the target's to choose, before the charger moves", () => {
    const game = startGame(script(facing(15), [CHARGE]));
    expect(game.waiting).toMatchObject({ kind: 'choice', name: 'reaction', side: 'blue' });
    expect(unitIn(game, 'Red').at).toEqual([[10, 10]]);
  });

  test('WP-CHG-4: only a unit on overwatch may fire', () => {
    expect(reactions({})).toEqual(['none', 'rally', 'evade', 'blaze-away']);
    expect(reactions({ state: { overwatch: true } })).toContain('fire');
    expect(failureOf(() => asked([red(), blue()], { reaction: 'fire' })).rule).toBe('WP-CHG-4');
  });

  test.for([
    ['none', false],
    ['rally', false],
    ['evade', true],
    ['blaze-away', true],
    ['fire', true],
  ])('WP-CHG-5: after the reaction %s, activated is %s', ([reaction, activated]) => {
    const game = rolled(question([red(), blue({ state: { overwatch: true } })], { reaction, distance: 2 }), []);
    if (game.waiting.unit === 'Blue') game.roll([1]);
    expect(unitIn(game, 'Blue').state.activated).toBe(activated);
  });

  test('WP-TRT-7: a Slow Reload weapon may fire at a charger, but not blaze away', () => {
    const slow = { weapons: [{ ...RIFLE, traits: ['Slow Reload'] }], state: { overwatch: true } };
    expect(reactions(slow)).toEqual(['none', 'rally', 'evade', 'fire']);
  });

  test('WP-CHG-6: a stopped charger makes a single Move, and its activation ends', () => {
    const game = rolled(script(facing(20), [{ do: 'double-move', target: 'Blue' }]), [], { reaction: ['evade'] });
    expect(game.outcome).toBe('charge-fails');
    expect(unitIn(game, 'Red').at[0][1]).toBeCloseTo(16, 1);
    expect(unitIn(game, 'Red').state.activated).toBe(true);
  });

  test('WP-CHG-7: an activated unit cannot react, and a grounded one can only rally', () => {
    expect(reactions({ state: { activated: true } })).toEqual(['none']);
    expect(reactions({ state: { suppression: 6 } })).toEqual(['none', 'rally']);
  });

  test('WP-CHG-7: a charger that is left grounded is stopped, and one that is only suppressed is not', () => {
    const blazed = (suppression) =>
      fails([red({ state: { suppression } }), blue()], { reaction: 'blaze-away', distance: 5 });
    expect([blazed(2), blazed(5)]).toEqual([0, expect.closeTo(1 / 6, 12)]);
  });

  test('WP-CHG-7: an evading unit adds its Speed to the distance', () => {
    expect([6, 6.1].map((distance) => fails([red(), blue()], { reaction: 'evade', distance }))).toEqual([0, 1]);
  });

  test('WP-TRT-7: the target of Fire in the Hole! cannot react', () => {
    expect(reactions({}, { traits: ['Fire in the Hole!'] })).toEqual(['none']);
  });

  test('WP-TRT-10: a unit in Smoke has no shooting reaction', () => {
    expect(reactions({ state: { smoked: true, overwatch: true } })).toEqual(['none', 'rally', 'evade']);
  });

  test('a charge that cannot reach fails for certain, whatever the other reactions would have rolled', () => {
    const answer = odds(question([red({ models: 60 }), blue({ models: 30 })], { reaction: 'best', distance: 8 }));
    expect(answer.outcomes).toEqual({ 'charge-fails': 1 });
  });

  test('where the best reaction is to evade, the answer gives the odds if it stands, and the distance to close to', () => {
    const answer = odds(question([red({ models: 5 }), blue()], { reaction: 'best', distance: 8 }));
    expect(answer.reaction).toBe('evade');
    expect(answer.advice.join(' ')).toMatch(/stand.*%/s);
    expect(answer.advice.join(' ')).toContain('6 inches');
  });

  test.each([{}, { sample: 400 }])(
    'the best reaction counts a charger that is destroyed before contact: %j',
    (options) => {
      const units = [red(), blue({ models: 5, state: { overwatch: true } })];
      const answer = odds(question(units, { reaction: 'best', distance: 4 }), options);
      expect(answer.reaction).toBe('fire');
      expect(answer.outcomes['charge-fails']).toBeCloseTo(1 - 0.75 ** 5, 1);
      expect(answer.advice.join(' ')).toMatch(/to fire, with a chance of .*% to destroy the charger before contact/);
    },
  );

  test('shooting a charger down is better than getting away from it, whichever reaction is asked about', () => {
    const units = [red(), blue({ state: { overwatch: true }, weapons: [{ ...RIFLE, dice: 9 }] })];
    const { advice } = odds(question(units, { reaction: 'evade', distance: 10 }), { compare: true });
    expect(advice.join(' ')).toContain('The best reaction for Blue is to fire');
  });

  test('the answer says whether a typed distance is in reach', () => {
    const said = (distance, reaction = 'none') => odds(question([red(), blue()], { distance, reaction })).advice;
    expect(said(12)).toEqual(['Red reaches: its charge covers 12 inches.']);
    expect(said(12, 'evade')).toEqual(['Red reaches unless Blue reacts: its charge covers 12 inches.']);
    expect(said(13.5)).toEqual(['Red falls 1.5 inches short: its charge covers 12 inches.']);
  });

  test('from no distance the answer says how far the charge would reach, but does not insist on a Speed', () => {
    const said = (attacker) => odds(question([attacker, blue()], { distance: 0 }), { compare: true }).advice.join();
    expect(said(red())).toContain('Red reaches from up to 12 inches away.');
    expect(said({ ...red(), stats: { ...red().stats, speed: undefined } })).not.toContain('reach');
  });

  test('the answer names the best reaction even where the question supposes another', () => {
    const asked = (reaction) =>
      odds(question([red({ models: 5 }), blue()], { reaction, distance: 8 }), { compare: true });
    const [reach, reacting, escaping] = asked('none').advice;
    expect(reach).toContain('Red reach unless Blue reacts: their charge');
    expect(reacting).toMatch(/^The best reaction for Blue is to evade: .* 0% to win, against .+% if it does nothing/);
    expect(escaping).toContain('within 6 inches');
    expect(asked('best').advice[1]).toMatch(/^The best reaction for Blue is to evade\. If it stands/);
  });

  test('an answer speaks of a unit of one model as one, and of a larger unit as many', () => {
    const said = (models) => {
      const asked = question([red({ models }), blue({ models })], { reaction: 'best', distance: 8 });
      const { advice, assumptions, comparisons } = odds(asked, { compare: true });
      const notes = comparisons.flatMap(({ title, options }) => [title, ...options.map(({ note }) => note)]);
      return [...advice, ...assumptions.filter((line) => line.includes('Blue')), ...notes].join('\n');
    };
    expect(said(1)).toMatch(/Red reaches unless Blue reacts.*If it stands.*Blue makes its best.*after Blue activates/s);
    expect(said(1)).not.toMatch(/\b(they|their|them|all of)\b/i);
    expect(said(3)).toMatch(/Red reach unless Blue react:.*If they stand.*Blue make their best/s);
  });

  test('the answer offers no best reaction to a unit that has none, or needs none', () => {
    const said = (target, distance) => odds(question([red(), target], { reaction: 'best', distance })).advice.slice(1);
    expect(said(blue({ state: { activated: true } }), 5)).toEqual(['Blue cannot react.']);
    expect(said(blue(), 30)).toEqual([]);
  });

  test('the answer says when it pays to make the target activate first', () => {
    const said = (reaction, distance) =>
      odds(question([red({ models: 5 }), blue()], { reaction, distance }), { compare: true }).advice.at(-1);
    expect(said('best', 8)).toMatch(/^Better to make Blue activate first: .+% to win, against 0% now/);
    expect(said('none', 8)).toMatch(/against 0% now if it evades\.$/);
    expect(said('evade', 1)).toBe('Little is gained by making Blue activate first.');
    expect(said('none', 30)).not.toContain('activate');
  });
});
