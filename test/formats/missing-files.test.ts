import { describe, expect, test } from 'vitest';
import { importArmy, writeArmy } from '../../src/import.ts';
import { firefight, makeLink, matchUp, odds, openLink, parseArmy, parseScenario, play } from '../../src/index.ts';
import { layoutOf } from '../../src/table/scene.ts';
import { affray, folderWith } from '../support.ts';
import { armedWith, catalogue, entry, imported, link, system, trooper, weapon } from './lists.ts';
import { armyText, REAVERS, WARDENS } from './scenes.ts';

const GAME = system('Warpath: Firefight', {
  revision: 3,
  categoryEntries: [{ id: 'tanks', name: 'Vehicle' }],
  sharedProfiles: [trooper('Hireling')],
});
const NEEDS = 'its game system (the .gst file for Warpath: Firefight)';

const unit = (name, more = {}) =>
  entry(name, 'unit', { profiles: [trooper(name)], selectionEntries: [armedWith(weapon('Knife', 'A'))], ...more });
const BARGE = unit('Barge', { categoryLinks: [{ targetId: 'tanks' }] });
const CLANS = catalogue({ selectionEntries: [BARGE, unit('Warden')] });

describe('a unit that depends on a file that was not given', () => {
  const crew = entry('Crew', 'model', { defaultAmount: 2, profiles: [trooper('Crew')] });

  test.each([
    ['a class', BARGE],
    ['a rule', unit('Barge', { infoLinks: [link('rule', 'Lurker')] })],
    ['an entry, which may be compulsory', unit('Barge', { entryLinks: [link('selectionEntry', 'Ram')] })],
    ['its profile', entry('Barge', 'model', { infoLinks: [link('profile', 'Hireling')] })],
    [
      'a class that a modifier adds',
      unit('Barge', { modifiers: [{ type: 'add', field: 'category', value: 'tanks' }] }),
    ],
    ['the class of its models', { ...BARGE, profiles: [], selectionEntries: [crew] }],
  ])('for %s is refused, and no other', async (_, barge) => {
    const { game, units, skipped, notes } = await imported(catalogue({ selectionEntries: [barge, unit('Warden')] }));
    expect([game, units.map(({ name }) => name)]).toEqual(['firefight', ['Warden']]);
    expect(skipped).toMatchObject([{ name: 'Barge', reason: expect.stringContaining(`add ${NEEDS}`), needs: NEEDS }]);
    expect(notes).toMatchObject([{ needs: NEEDS }]);
  });

  test('names a linked catalogue, even one that another links to, and a later revision', async () => {
    const needsOf = async (more, ...others) => {
      const selectionEntries = [unit('Thug', { infoLinks: [link('profile', 'Club')] })];
      return (await imported([GAME, catalogue({ selectionEntries, ...more }), ...others])).skipped[0].needs;
    };
    const linking = (name) => ({ catalogueLinks: [link('catalogue', name)] });
    expect(await needsOf(linking('Armoury'))).toBe('the catalogue "Armoury" (.cat)');
    expect(await needsOf(linking('Armoury'), catalogue(linking('Forge'), 'Armoury'))).toContain('"Forge"');
    expect(await needsOf({ gameSystemRevision: 4 })).toMatch(/^revision 4 or later of its game system/);
    const later = system('Warpath: Firefight', { revision: 4, sharedProfiles: [trooper('Hireling', { Spd: 9 })] });
    const hired = catalogue({
      selectionEntries: [entry('Thug', 'model', { infoLinks: [link('profile', 'Hireling')] })],
    });
    expect((await imported([GAME, hired, later])).units).toMatchObject([{ stats: { speed: 9 } }]);
  });

  test('is refused by name or with its whole army, and has no stand-in from another', async () => {
    const [lacking, whole] = [await imported(CLANS), await imported([CLANS, GAME])];
    const referring = (keys) => () =>
      parseScenario(JSON.stringify({ game: 'firefight', units: [{ army: 'clans', side: 'red', ...keys }] }), {
        open: () => writeArmy(lacking),
      });
    expect(() => matchUp({ armies: [lacking, whole] }, { attacker: 'Barge', defender: 'Warden' })).toThrow(NEEDS);
    expect(referring({ name: 'Barge' })).toThrow(NEEDS);
    expect(referring({})).toThrow(NEEDS);
    expect(referring({ name: 'Warden' })().units).toHaveLength(1);
    const cwd = folderWith({ 'clans.yaml': writeArmy(lacking) });
    expect(affray(['matchups', 'clans.yaml'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(NEEDS),
    });
  });
});

describe('an army that the first release stored without its game system', () => {
  const note = {
    name: 'Marsh Clans',
    reason:
      '2 links lead to nothing in the files given: Lurker. Weapons, classes or the text of rules may be missing: import it together with its game system (.gst)',
    needs: 'its game system (.gst)',
  };
  const STORED = armyText([{ ...REAVERS, side: 'Marsh Clans' }, WARDENS], { notes: [note] });
  const WARNING = /^These figures may be wrong: Reavers .* without its game system \(\.gst\)/;
  const asking = (army, attacker) =>
    matchUp({ armies: [army] }, { attacker, defender: 'Wardens', set: { distance: 3 } });

  test('opens whole, and warns about the units of that catalogue alone', () => {
    const army = parseArmy(STORED);
    expect([army.units.length, army.notes]).toEqual([2, [note]]);
    expect(Object.entries(odds(asking(army, 'Reavers')))[0]).toEqual(['warnings', [expect.stringMatching(WARNING)]]);
    expect(odds(asking(army, 'Wardens'))).not.toHaveProperty('warnings');
  });

  test('still warns after a link, a game, or a merge with a sound import of the same catalogue', async () => {
    const question = asking(parseArmy(STORED), 'Reavers');
    expect(odds(openLink(makeLink(question)).scenario).warnings).toHaveLength(1);
    expect(play(question, { seed: 1 }).position().units[0]).toHaveProperty('imported-without');
    const merged = parseArmy(writeArmy(await importArmy([{ name: 'old.json', content: STORED }, CLANS, GAME])));
    expect(merged.units.filter((each) => each['imported-without']).map(({ name }) => name)).toEqual(['Reavers']);
  });

  test('warns on the table', () => {
    expect(layoutOf(firefight, asking(parseArmy(STORED), 'Reavers')).warnings).toEqual([
      expect.stringMatching(WARNING),
    ]);
  });

  test.each(['odds', 'matchups', 'play'])('heads the answer of %s with the warning', (command) => {
    const named = command === 'matchups' ? [] : ['--attacker', 'Reavers', '--defender', 'Wardens'];
    const args = [command, 'old.json', ...named, '--set', 'distance=3'];
    const cwd = folderWith({ 'old.json': STORED });
    expect(affray(args, { cwd }).stdout).toMatch(WARNING);
    expect(Object.entries(affray([...args, '--json'], { cwd }).json)[0]).toEqual([
      'warnings',
      [expect.stringMatching(WARNING)],
    ]);
  });
});

test('a catalogue that is given twice gives its units once, from the later revision; a copy under another name is another', async () => {
  const listing = (name, more) => catalogue({ selectionEntries: [unit(name)], ...more });
  const namesIn = async (...files) => (await imported([GAME, ...files])).units.map(({ name }) => name);
  expect(await namesIn(listing('New', { revision: 5 }), listing('Old', { revision: 4 }))).toEqual(['New']);
  expect(await namesIn(listing('Thug'), listing('Rival', { name: 'Rivals' }))).toEqual(['Thug', 'Rival']);
});
