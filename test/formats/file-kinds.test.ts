import { expect, test } from 'vitest';
import { kindOfFile } from '../../src/formats/document.ts';
import { packLink } from '../../src/formats/link.ts';
import { openGame, parseArmy, parseHouseRules, parseScenario } from '../../src/index.ts';
import { imported, refusal, sheet } from './lists.ts';

test.each([
  ['a scenario that speaks of an army', 'title: "Ours, affray: army"\ngame: firefight', 'scenario'],
  ['an army that says so last', 'game: firefight\nunits: []\nAffray : Army', 'army'],
  ['an army with a fault further down', '# Mine: spring\naffray: army\nunits: [', 'army'],
  ['an army too large for a scenario', `affray: army\ntitle: ${'x'.repeat(5_000_000)}`, 'army'],
  [
    'a saved game too large for one',
    JSON.stringify({ log: 'x'.repeat(5_000_000), affray: 'saved-game' }),
    'saved-game',
  ],
  ['a link to an army', packLink({ affray: 'army' }), 'army'],
])('%s is known for what it is', (_, text, kind) => {
  expect(kindOfFile(text)).toBe(kind);
});

test('a misspelt mark is named, and the file is not read as a scenario', () => {
  expect(() => parseScenario('affray: armey\ngame: firefight\nunits: [{ name: Eelers }]')).toThrow(
    /^1:1: this is marked as "armey", not a scenario; "affray" may be "army"[^\n]*$/,
  );
});

test('a spreadsheet whose title names its game is no scenario', async () => {
  expect((await sheet('Game: Firefight\nName,Spd\nEelers,5\n')).units).toMatchObject([{ name: 'Eelers' }]);
});

test.each(['game: firefight\nunits: []', '{ "game": "firefight", "units": [] }'])(
  'a scenario needs no importing: %j',
  async (content) => {
    expect(await refusal(imported({ name: 'fight', content }))).toMatch(/needs no importing/);
  },
);

test.each([
  ['a dice system', 'id: mine\nname: Mine\nattack: {}'],
  ['an unmarked list of units', 'game: firefight\nunits: []\nskipped: []'],
  ['a backup', '{ "affray": "backup", "version": 2 }'],
  ["a host's own file", '{ "affray": "hosted-game", "game": {} }'],
  ['a roster or a catalogue', '{ "gameSystem": {} }'],
])('%s is named as that by every other reader', (kind, text) => {
  for (const read of [parseScenario, parseArmy, openGame, (each) => parseHouseRules(each, { game: 'firefight' })])
    expect(() => read(text)).toThrow(`this is ${kind}, not `);
});
