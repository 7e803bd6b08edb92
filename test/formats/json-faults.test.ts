import { expect, test } from 'vitest';
import { parseScenario } from '../../src/index.ts';
import { imported, refusal } from './lists.ts';

const SOUND = `{
  "game": "firefight",
  "title": "See http://example.org",
  "units": [
    {
      "name": "Eelers",
      "side": "red"
    }
  ]
}
`;

test.each([
  ['a comment after a comma', '"firefight",', '"firefight", // mine', /:2:24: .*no comments/],
  ['a comment on its own line', '    {', '    // first\n    {', /:5:5: .*no comments/],
  ['a comment before it all', '{', '/* mine */\n{', /:1:1: .*no comments/],
  ['a missing comma', '"Eelers",', '"Eelers"', /:6:23: .*expected a comma/],
  ['a missing colon', '"side":', '"side"', /:7:13: .*expected a colon/],
  ['an open quotation', '"Eelers"', '"Eelers', /:6:15: .*does not close/],
  ['a missing last brace', ']\n}', ']', /:9:4: .*expected "}"/],
])('%s in JSON is named on its own line, in a scenario and in an import', async (_, from, to, message) => {
  const content = SOUND.replace(from, to);
  expect(() => parseScenario(content, { file: 'fight.json' })).toThrow(message);
  expect(await refusal(imported({ name: 'raid.json', content }))).toMatch(message);
});

test('what YAML allows in braces is no fault', () => {
  const relaxed = SOUND.replace('"See http://example.org"', 'http://example.org').replace('"red"', "'red', # mine");
  expect(parseScenario(relaxed)).toMatchObject({ title: 'http://example.org', units: [{ side: 'red' }] });
});

test.each([0, 1_000_000])('a key that is given twice is refused on its line, after %d more characters', (more) => {
  const padded = (text) => text.replace('"units"', `${' '.repeat(more)}"units"`);
  expect(parseScenario(padded(SOUND)).units).toHaveLength(1);
  expect(() => parseScenario(padded(SOUND.replace('"red"', '"red", "side": "blue"')))).toThrow(/^7:\d+: .*twice/);
});
