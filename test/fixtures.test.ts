import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games, openGame, openLink, parseArmy, parseHouseRules, parseScenario, saveGame } from '../src/index.ts';
import { ROOT } from './support.ts';

// What users stored with a release. These files are never edited: a new format or game adds a folder.
const FROZEN = join(ROOT, 'test/fixtures');

// These were played under a ruling that has been corrected, and so cannot be wound back.
const CORRECTED = [
  'format-1/firefight/saved-fight.json',
  'format-1/warpath/saved-fight.json',
  'format-1/warpath/saved-under-way.json',
  'format-1/warstrike/saved-fight.json',
];

describe.each(readdirSync(FROZEN).filter((name) => name.startsWith('format-')))('%s', (format) => {
  const frozen = readdirSync(join(FROZEN, format));

  describe.each(frozen)('%s', (game) => {
    const read = (file) => readFileSync(join(FROZEN, format, game, file), 'utf8');
    const asStored = (file) => JSON.parse(read(file));
    const files = readdirSync(join(FROZEN, format, game));
    const told = (log) => log.filter(({ kind }) => kind !== 'referee').map(({ text }) => text);

    const readers = [
      ['scenario.yaml', 'scenario.json', (text) => parseScenario(text, { open: read })],
      ['link.txt', 'scenario.json', (text) => openLink(text)['scenario']],
      ['army.json', 'army.json', parseArmy],
      ['army-link.txt', 'army.json', (text) => openLink(text)['army']],
      ['house-rules.json', 'house-rules.json', parseHouseRules],
    ] as const;
    test.for(readers.filter(([file]) => files.includes(file)))('its %s opens whole', ([file, holds, open]) => {
      expect(open(read(file))).toMatchObject(asStored(holds));
    });

    test.for(files.filter((file) => file === 'game-link.txt'))('its %s opens as its saved battle does', (file) => {
      const { log, position } = openGame(read('saved-battle.json'));
      expect(openLink(read(file))).toMatchObject({ kind: 'saved-game', log, position });
    });

    const saves = files.filter((file) => file.startsWith('saved-'));
    test.for(saves)('%s opens with its own story and position, and can be played to its end', (file) => {
      const stored = asStored(file);
      const { game: opened, notice, outcome, position, log } = openGame(read(file));
      expect([outcome, told(log)]).toEqual([stored.outcome, told(stored.log)]);
      // A stored hex game names the side that acted last, where a position names the side that is to act.
      const turn = game === 'hex-charge' ? { number: stored.position.turn.number } : stored.position.turn;
      expect(position).toMatchObject({ ...stored.position, turn });
      expect(notice !== undefined).toBe(CORRECTED.includes(`${format}/${game}/${file}`));
      expect(outcome ?? openGame(saveGame(opened.playOn())).outcome).toBeTypeOf('string');
    });
  });
});

test('a game that was opened from its log keeps the tape that it had before', () => {
  const stored = readFileSync(join(FROZEN, 'format-1-additions/reopened/saved-under-way.json'), 'utf8');
  const { earlier } = JSON.parse(saveGame(openGame(stored).game));
  expect(earlier).toHaveLength(1);
  expect(earlier).toEqual(JSON.parse(stored).earlier);
});

test('every game has its files frozen', () => {
  const formats = readdirSync(FROZEN).filter((name) => name.startsWith('format-'));
  const frozen = formats.flatMap((format) => readdirSync(join(FROZEN, format)));
  expect(frozen).toEqual(expect.arrayContaining(games.map(({ id }) => id)));
});
