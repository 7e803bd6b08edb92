import { describe, expect, test } from 'vitest';
import { compareDrafts, custom, games, odds, sensitivity } from '../../src/index.ts';
import { changeBetween } from '../../src/lab/change.ts';
import { examples } from '../support.ts';
import { allRows, blow, charge, of } from './support.ts';

const keen = { traits: [{ name: 'Keen', everyone: true, effects: { roll: 'hit', modify: 1 } }] };

describe('two drafts', () => {
  test('an exact change is real however small, and no change is none', () => {
    const rows = allRows(
      compareDrafts(of(blow(), { before: {}, after: keen, vary: ['attacker.hit=4,1', 'attacker.models=1,20'] })),
    );
    expect(rows.map(({ change }) => change.verdict)).toEqual(['real', 'real', 'none', 'none']);
    expect(rows[0].change.outcomes['attacker-wins']).toMatchObject({ change: expect.closeTo(1 / 6, 12), noise: 0 });
    expect(rows[1].change.size).toBeCloseTo(2 ** -20 - 3 ** -20, 12);
  });

  test('a sampled change is noise until there are fights enough to tell', () => {
    const verdict = (sample) => compareDrafts(of(blow(), { before: {}, after: keen, sample })).row(0).change.verdict;
    expect([30, 1000].map(verdict)).toEqual(['noise', 'real']);
  });

  test('samples of one and the same fight are not told apart', () => {
    const samples = Array.from({ length: 41 }, (_, seed) => odds(blow(), { sample: 100, seed }));
    const verdicts = samples.slice(1).map((after, index) => changeBetween(samples[index], after, 40).verdict);
    expect(verdicts).toContain('noise');
    expect(verdicts).not.toContain('real');
  });

  test("the noise of one figure is Newcombe's 95% interval", () => {
    const seen = (share) => ({ outcomes: { win: share }, measures: {}, trials: 10_000 });
    // With so many trials it is the textbook 1.96 × √(0.25/n + 0.2496/n).
    expect(changeBetween(seen(0.5), seen(0.52)).outcomes.win.noise).toBeCloseTo(0.013_854, 4);
  });

  test('a change in a measure alone is a change', () => {
    const { change } = compareDrafts(of(charge, { before: {}, after: { options: { 'grounded-at': 3 } } })).row(0);
    expect(change).toMatchObject({ verdict: 'real', size: 0, means: { 'defender-losses': { real: true } } });
  });

  test('what is varied has the last word over a draft', () => {
    const study = { before: {}, after: { options: { 'grounded-at': 9 } }, vary: ['options.grounded-at=1'] };
    expect(compareDrafts(of(charge, study)).row(0).change.verdict).toBe('none');
  });

  test('a malformed trait in a draft is refused before any work', () => {
    const after = { traits: [{ name: 'Keen', effects: { roll: 'hti', modify: 1 } }] };
    expect(() => compareDrafts(of(blow(), { before: {}, after }))).toThrow('did you mean "hit"');
  });
});

describe('sensitivity', () => {
  const moved = sensitivity(charge);
  const stepsOf = (name) => moved.filter(({ option }) => option === name).map(({ to }) => to);

  test('each house option that the answer rests on moves one step each way, within its bounds', () => {
    expect(stepsOf('grounded-at').toSorted()).toEqual([1, 3]);
    expect(stepsOf('blaze-away-hits-on')).toEqual([5]);
    expect(stepsOf('leftover-damage')).toEqual(['discarded']);
    expect(stepsOf('coherency')).toEqual([]);
  });

  test('the biggest change comes first, and is what odds gives with that option set', () => {
    const { option, to, change, matters } = moved[0];
    expect(matters).toBe(true);
    expect(change.size).toBe(Math.max(...moved.map((each) => each.change.size)));
    const { outcomes } = odds({ ...charge, options: { [option]: to } });
    expect(change.outcomes[change.outcome].after).toBeCloseTo(outcomes[change.outcome], 12);
  });

  test('leftover damage does not matter among models of one wound', () => {
    expect(moved.find(({ option }) => option === 'leftover-damage').matters).toBe(false);
  });

  test.each(games.map(({ id }) => id))(
    'in %s it moves the guesses, and the options whose house rules the answer cites',
    (game) => {
      const fights = Object.values(examples()).filter((each) => each.game === game && each.fight);
      const scenario = fights.find(({ units }) => !units[0].at) ?? fights[0];
      const cited = odds(scenario, { sample: 5 })['house-rules'];
      const options = Object.values(games.find(({ id }) => id === game).fields.options);
      const movable = options.filter((field) => field.default !== undefined || field.steps);
      const wanted = movable.filter(({ rule, guess }) => guess || cited.includes(rule)).map(({ rule }) => rule);
      expect(new Set(sensitivity(scenario, { sample: 5 }).map(({ rule }) => rule))).toEqual(new Set(wanted));
    },
  );

  test('a game may mark an option as a guess, and say what a step of it is', () => {
    const die = {
      ...custom.fields.options.die,
      rule: 'OWN-1',
      guess: true,
      steps: (sides) => ({ doubled: 2 * sides }),
    };
    const own = { ...custom, fields: { ...custom.fields, options: { ...custom.fields.options, die } } };
    expect(sensitivity(blow(), { rulesets: [own] })[0]).toMatchObject({
      option: 'die',
      step: 'doubled',
      to: 12,
      change: { size: expect.closeTo(9 / 12 - 3 / 6, 12) },
    });
  });
});
