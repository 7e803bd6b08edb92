import { expect, test } from 'vitest';
import { odds } from '../../src/index.ts';
import { mean } from '../support.ts';

function asked(written, traits, theirs = []) {
  return odds({
    game: 'custom',
    options: { rolls: ['hit'] },
    traits,
    units: [
      { name: 'Red', side: 'red', stats: { hit: 4 }, traits: [written] },
      { name: 'Blue', side: 'blue', stats: { wounds: 50 }, traits: theirs },
    ],
    fight: { attacker: 'Red', defender: 'Blue', 'strike-back': false },
  });
}
const extraDice = (...args: Parameters<typeof asked>) =>
  Number((2 * mean(asked(...args).measures['defender-damage']) - 1).toFixed(6));
const adding = (name, dice, more = {}) => ({ name, effects: { roll: 'hit', dice, ...more } });

test.each(['Zap (6+)', 'Zap (short)', 'Zap (Front, Left)', 'Zap (2)', 'Zap (D3)', 'Zap'])(
  'a trait that has no use for its brackets may have anything in them: %s',
  (written) => {
    expect(extraDice(written, [adding('Zap', 2)])).toBe(2);
    expect(extraDice(written, [adding(written, 2)])).toBe(2);
    expect(extraDice(written, [adding('Zap (X)', 2)])).toBe(2);
    expect(extraDice(written, [{ ...adding('Zap', 2), takes: 'dice' }])).toBe(2);
  },
);

test.each(['Zap (3+)', 'Zap (3")', 'Zap (+3)', 'zap(3)'])('X is the figure of %s', (written) => {
  for (const name of ['Zap', 'Zap (X)', 'Zap (6+)']) expect(extraDice(written, [adding(name, 'X')])).toBe(3);
});

test('a definition with brackets is of that trait alone, and comes before one without', () => {
  const traits = [adding('Fixed', 1), adding('Fixed(front)', 4)];
  expect(['Fixed (Front)', 'Fixed (Rear)'].map((written) => extraDice(written, traits))).toEqual([4, 1]);
  expect(asked('Fixed (Rear)', traits.slice(1))['not-applied']).toMatchObject([{ trait: 'Fixed (Rear)' }]);
});

test('words give X no figure: such a trait is not applied, and cannot be defined with X', () => {
  expect(asked('Zap (short)', [adding('Zap', 'X')])['not-applied']).toMatchObject([{ trait: 'Zap (short)' }]);
  expect(() => asked('Zap (short)', [adding('Zap (short)', 'X')])).toThrow('X cannot stand for "short"');
  expect(() => asked('Zap', [adding('Zap', 'X')])).toThrow('Zap needs a whole number in brackets');
});

test.each([
  ['Hide', 'Hide (thick)', 2],
  ['Hide (thick)', 'Hide (thick)', 2],
  ['Hide (thick)', 'Hide (thin)', 0],
])('against %s, on one with %s', (against, theirs, extra) => {
  expect(extraDice('Zap', [adding('Zap', 2, { against })], [theirs])).toBe(extra);
  expect(extraDice('Zap', [adding('Zap', 2, { against }), { name: 'Hide' }], [theirs])).toBe(extra);
});
