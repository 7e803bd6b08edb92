import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Interner } from '../../src/engine/interner.ts';

const leaf = fc.oneof(fc.constantFrom(0, 1, -1, 0.5, 1e15, 2e15, true, false, null, '', 'a', '1'));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    leaf,
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('', 'a', 'b'), tie('value'), { maxKeys: 2, noNullPrototype: true }),
  ),
}));

test('two values share a number just when they are equal', () => {
  const interner = new Interner();
  const [byText, byId] = [new Map(), new Map()];
  const confused = [];
  for (const each of fc.sample(value, { seed: 1, numRuns: 20_000 })) {
    const [text, id] = [JSON.stringify(each), interner.idOf(each)];
    if (!byText.has(text)) byText.set(text, id);
    if (!byId.has(id)) byId.set(id, text);
    if (byText.get(text) !== id || byId.get(id) !== text) confused.push([text, byId.get(id)]);
  }
  expect(confused).toEqual([]);
  expect(byId.size).toBeGreaterThan(1000);
});

test('instances of a class are told apart by identity', () => {
  const interner = new Interner();
  const [a, b] = [new Set(), new Set()];
  expect(interner.idOf({ held: a })).toBe(interner.idOf({ held: a }));
  expect(interner.idOf({ held: a })).not.toBe(interner.idOf({ held: b }));
});
