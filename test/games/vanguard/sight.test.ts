import { expect, test } from 'vitest';
import { heading, stepped } from '../../../src/space/point.ts';
import { asked, model, nextRoll, piece, played, ruling, shoot, table, verdict } from './models.ts';

/** How Red at (20, 20) sees Blue at (20, 30), told by what its shot needs. */
function sight({ terrain = [], others = [], red = {}, blue = {} }) {
  const scenario = table([model('Red', [20, 20], 90, red), model('Blue', [20, 30], 270, blue), ...others], { terrain });
  if (ruling(scenario, shoot) !== 'legal') return ruling(scenario, shoot);
  return nextRoll(played(scenario, [shoot])) === '1 for hit, 5+' ? 'clear' : 'partial';
}

test.for([0, 17, 45, 133.3, 270, -61])(
  'VG-ARC-1: the rear arc starts on the line of the rear edge, facing %d',
  (facing) => {
    const armourNeeded = (back) => {
      const at = stepped(stepped([20, 20], heading(facing), -back), heading(facing + 90), 5);
      const scenario = table([model('Red', at, facing - 90), model('Blue', [20, 20], facing, { base: '1x2in' })]);
      return nextRoll(played(scenario, [shoot], [[5]]));
    };
    expect([armourNeeded(1.5), armourNeeded(1.499)]).toEqual(['1 for armour, 6+', '1 for armour, 5+']);
  },
);

test('VG-ARC-2: a model wholly in the rear arc is not seen, and one partly in the front arc is', () => {
  const at = (y) => table([model('Red', [20, 20], 90), model('Blue', [26, y], 0)]);
  expect(verdict(at(19), shoot)).toMatchObject({ rule: 'VG-ARC-2', measurement: { inches: 5 } });
  expect(ruling(at(19.01), shoot)).toBe('legal');
});

test('VG-ARC-2: it is no use that only the part in the rear arc shows', () => {
  const terrain = [piece('impassable', [25, 19.2, 25.45, 24], 3)];
  const facing = (degrees) => table([model('Red', [20, 20], degrees), model('Blue', [26, 19.3], 0)], { terrain });
  expect([ruling(facing(0), shoot), ruling(facing(90), shoot)]).toEqual(['legal', 'VG-ARC-6']);
});

test('VG-ARC-3: melee from the rear has Crushing Strength (1), and from the side it has not', () => {
  const from = (at, facing) =>
    nextRoll(played(table([model('Red', at, facing), model('Blue', [20, 20], 90)]), [{ do: 'melee' }], [[4, 2]]));
  expect([from([20, 19], 90), from([21, 19.9], 180)]).toEqual(['1 for armour, 6+', '1 for armour, 5+']);
});

test('VG-ARC-6: what is as high as the target blocks sight, or partly blocks it; what is lower does not', () => {
  const wall = (left, height) => ({ terrain: [piece('impassable', [left, 25, 25, 26], height)] });
  expect([wall(15, 2), wall(20.2, 2), wall(15, 1.9)].map(sight)).toEqual(['VG-ARC-6', 'partial', 'clear']);
});

test('VG-ARC-6: a taller viewer sees over what is within 3 inches of it', () => {
  const wall = (y, height) => ({ terrain: [piece('impassable', [15, y, 25, y + 1], 2)], red: { stats: { height } } });
  expect([wall(23.5, 3), wall(23.51, 3), wall(23.5, 2)].map(sight)).toEqual(['clear', 'VG-ARC-6', 'VG-ARC-6']);
});

test('VG-ARC-6: models cut sight as terrain does, until they are removed', () => {
  const between = (more) => ({ others: [model('Rob', [20, 25], 0, { base: '2in square', ...more })] });
  expect([{}, { stats: { height: 1 } }, { lost: [1] }].map(between).map(sight)).toEqual(['VG-ARC-6', 'clear', 'clear']);
});

test('VG-ARC-7: a model sees out of a wood, and partly into one', () => {
  const wood = (y) => ({ terrain: [piece('difficult', [15, y - 2, 25, y + 2], 5)] });
  expect([wood(20), wood(30), wood(25)].map(sight)).toEqual(['clear', 'partial', 'VG-ARC-6']);
});

test('VG-SHT-1: range runs between the bases, and includes its limit', () => {
  const at = (y) => table([model('Red', [20, 20], 90), model('Blue', [20, y], 270)]);
  expect([ruling(at(33), shoot), ruling(at(33.01), shoot)]).toEqual(['legal', 'VG-SHT-1']);
  const answer = asked(at(34), { action: 'shoot' });
  expect(answer.outcomes).toEqual({ 'both-remain': 1 });
  expect(answer.advice[0]).toContain('13 inches away');
});

test('VG-SHT-1: an engaged model can neither shoot nor be shot at', () => {
  const beside = (name, at) => table([model('Red', [20, 20], 90), model('Blue', [20, 26], 270), model(name, at, 0)]);
  expect(verdict(beside('Bob', [19, 20]), shoot).reason).toContain('cannot shoot');
  expect(verdict(beside('Rob', [19, 26]), shoot).reason).toContain('cannot be shot at');
});

test('VG-SHT-1: a weapon has its own dice and traits, and the best in range is used unless one is named', () => {
  const weapons = [
    { name: 'Sling', range: 12 },
    { name: 'Darts', range: 6, dice: 3, traits: ['Piercing (2)'] },
  ];
  const at = (y) => table([model('Red', [20, 20], 90, { weapons }), model('Blue', [20, y], 270)]);
  expect(nextRoll(played(at(25), [shoot]))).toBe('3 for hit, 5+');
  expect(nextRoll(played(at(25), [shoot], [[5, 2, 2]]))).toBe('1 for armour, 7+');
  expect(nextRoll(played(at(30), [shoot]))).toBe('1 for hit, 5+');
  expect(nextRoll(played(at(25), [{ ...shoot, weapon: 'sling' }]))).toBe('1 for hit, 5+');
  expect(() => verdict(at(25), { ...shoot, weapon: 'Dart' })).toThrow('did you mean "Darts"');
});
