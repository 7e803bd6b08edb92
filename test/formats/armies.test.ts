import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { jsonSchemaFor } from '../../src/formats/json-schema.ts';
import { packLink } from '../../src/formats/link.ts';
import { writeArmy } from '../../src/import.ts';
import {
  makeLink,
  matchUp,
  odds,
  openGame,
  openLink,
  parseArmy,
  parseScenario,
  play,
  saveGame,
  firefight,
} from '../../src/index.ts';
import { affray, failureOf, folderWith } from '../support.ts';
import { armyText, FIGHT, REAVERS, WARDENS } from './scenes.ts';

const FILES = {
  'both.json': armyText([REAVERS, WARDENS], { skipped: [{ name: 'Tank', reason: 'Def is "++"' }] }),
  'club.yaml':
    'options: { grounded-at: 5, rally-removes: 3 }\ntraits: [{ name: Sly, effects: [{ roll: hit, modify: 1 }] }]',
};
const open = (name) => FILES[name];
const army = parseArmy(FILES['both.json']);
const from = (name, side, more = {}) => ({ army: 'both.json', name, side, ...more });
const REFERRING = { ...FIGHT, units: [from('Reavers', 'red'), from('Wardens', 'blue')] };
const read = (scenario) => parseScenario(JSON.stringify(scenario, undefined, 1), { open, file: 'fight.json' });

describe('an army file', () => {
  test('reads back as itself, a member with no weapons included', () => {
    const traits = [{ name: 'Odd: "rule"', text: 'AP: -\nand more' }];
    const odd = parseArmy(armyText([{ ...REAVERS, name: '123', traits, members: [{ name: 'no', weapons: [] }] }]));
    expect(parseArmy(writeArmy(odd))).toEqual(odd);
  });

  test('from a later release, or given as a scenario, is named for what it is', () => {
    expect(failureOf(() => parseArmy(armyText([], { version: 2, novelty: 1 }))).message).toMatch(
      /version 2, which needs a newer Affray/,
    );
    expect(failureOf(() => parseScenario(FILES['both.json'])).message).toMatch(/this is an army file.*--attacker/);
  });
});

describe('a scenario that names other files', () => {
  test('is the same as one with its units written out, and fits the schema', () => {
    expect(read(REFERRING)).toEqual(read(FIGHT));
    const fits = new Ajv({ strict: false }).compile(jsonSchemaFor([firefight]));
    expect([fits({ ...REFERRING, 'house-rules': 'club.yaml' }), fits({ ...FIGHT, units: [{ side: 'red' }] })]).toEqual([
      true,
      false,
    ]);
  });

  test('may take a whole army, rename a unit, and change one stat', () => {
    const { units } = read({
      ...FIGHT,
      fight: { attacker: 'Reavers', defender: 'Twin' },
      units: [{ army: 'both.json', side: 'red' }, from('Twin', 'blue', { unit: 'reavers', stats: { Def: '6+' } })],
    });
    expect(units.map(({ name, side, stats }) => [name, side, stats.melee, stats.defence])).toEqual([
      ['Reavers', 'red', 4, 4],
      ['Wardens', 'red', 5, 5],
      ['Twin', 'blue', 4, 6],
    ]);
  });

  test('lays its own options over its house rules', () => {
    const ruled = read({ ...FIGHT, 'house-rules': ['club.yaml'], options: { 'Grounded at': 1 } });
    expect(ruled).toMatchObject({ options: { 'grounded-at': 1, 'rally-removes': 3 }, traits: [{ name: 'Sly' }] });
  });

  test('needs none of them once it is saved or linked', () => {
    const scenario = read({ ...REFERRING, 'house-rules': 'club.yaml' });
    expect(openGame(saveGame(play(scenario))).game.setting.scenario).toEqual(scenario);
    expect(openLink(makeLink(scenario)).scenario).toEqual(scenario);
  });

  test('opens nothing if it comes from a link', () => {
    expect(failureOf(() => parseScenario(packLink(REFERRING), { open })).message).toMatch(/cannot open "both.json"/);
  });

  test('has all its problems reported where they were written', () => {
    const units = [
      { army: 'both.json', side: 'red' },
      from('Reevers', 'blue'),
      from('Tank', 'blue'),
      from('X', 'blue', { army: 'lost.yaml' }),
      { name: 'Y', side: 'blue', models: 0 },
    ];
    expect(failureOf(() => read({ ...FIGHT, units })).message.split('\n')).toEqual([
      expect.stringMatching(
        /^fight.json:10:\d+: units\[1\].name: there is no unit called "Reevers"; did you mean "Reavers"/,
      ),
      expect.stringMatching(/units\[2\].name: "Tank" was not imported: Def is "\+\+"$/),
      expect.stringMatching(/units\[3\].army: cannot open "lost.yaml"/),
      expect.stringMatching(/^fight.json:26:\d+: units\[4\].models: expected a whole number/),
    ]);
  });
});

describe('a question by name', () => {
  const ask = (asking, armies = [army]) => matchUp({ armies }, { attacker: 'reavers', defender: 'WARDENS', ...asking });

  test('has the odds of the same question written out', () => {
    const written = {
      ...FIGHT,
      units: [
        { ...FIGHT.units[0], models: 3 },
        { ...FIGHT.units[1], state: { activated: true } },
      ],
      fight: { ...FIGHT.fight, distance: 8, reaction: 'best' },
    };
    const set = { distance: '8"', reaction: 'best', 'defender.activated': true, 'attacker.models': '3' };
    expect(odds(ask({ set })).outcomes).toEqual(odds(written).outcomes);
    expect(odds(ask({ set })).outcomes).not.toEqual(odds(FIGHT).outcomes);
  });

  test('may set a unit against its like, or several against one in turn', () => {
    expect(ask({ defender: 'Reavers' }).fight).toMatchObject([{ attacker: 'Reavers', defender: 'Reavers #2' }]);
    expect(ask({ attacker: ['Reavers', 'Reavers'] }).fight.map(({ attacker }) => attacker)).toEqual([
      'Reavers',
      'Reavers #2',
    ]);
  });

  test('takes its attacker from the first army and its defender from the last', () => {
    const other = parseArmy(armyText([{ ...REAVERS, models: 9 }]));
    expect(ask({ defender: 'Reavers' }, [army, other]).units.map(({ models }) => models)).toEqual([5, 9]);
  });

  test('names every wrong setting', () => {
    expect(failureOf(() => ask({ set: { distnace: 1, activated: true, 'attacker.melee': 'x' } })).message).toMatch(
      /did you mean "distance".*\n.*did you mean "defender.activated".*\nattacker.melee: expected a target/,
    );
  });
});

describe('the command', () => {
  const CSV =
    'Name,Models,Spd,Me,Acc,Def,Res,Ne,Weapon,Range\nReavers,5,6,4+,4+,4+,1,3,Blades,A\nWardens,5,6,5+,4+,5+,1,3,Blades,A\nTank,1,6,4,4,++,1,3,,';

  test('goes from a spreadsheet to the odds, and on through a link, with no YAML edited', () => {
    const cwd = folderWith({ 'list.csv': CSV });
    const made = affray(['import', 'list.csv', '--game', 'firefight', '--out', 'army.yaml', '--json'], { cwd });
    expect(made.json).toMatchObject({
      units: [{ name: 'Reavers', stats: { melee: 4 } }, { name: 'Wardens' }],
      skipped: [{ name: 'Tank' }],
    });
    const { link } = affray(
      ['link', 'army.yaml', '--attacker', 'Reavers', '--defender', 'Wardens', '--set', 'distance=8', '--json'],
      { cwd },
    ).json;
    expect(affray(['odds', link, '--json']).json.outcomes).toEqual(
      odds({ ...FIGHT, fight: { ...FIGHT.fight, distance: 8 } }).outcomes,
    );
  });

  test('does not take a forgotten army file for the place to write', () => {
    const cwd = folderWith({ 'list.csv': CSV, 'game.gst': 'precious' });
    expect(affray(['import', 'list.csv', '--game', 'firefight', '--out', 'game.gst'], { cwd }).status).toBe(2);
    expect(readFileSync(`${cwd}/game.gst`, 'utf8')).toBe('precious');
  });

  test('says how to give a second army, or a distance', () => {
    expect(affray(['odds', 'mine.yaml', 'his.yaml']).stderr).toContain('goes after --army');
    expect(affray(['odds', 'example:charge', '--distance', '8']).stderr).toContain('--set distance=VALUE');
  });

  test('finds an army beside the scenario that names it, and lets --house-rules win', () => {
    const folder = folderWith({ ...FILES, 'fight.json': { ...REFERRING, options: { 'grounded-at': 1 } } });
    const { link } = affray(['link', `${folder}/fight.json`, '--house-rules', `${folder}/club.yaml`, '--json']).json;
    expect(openLink(link).scenario).toMatchObject({
      options: { 'grounded-at': 5 },
      units: [{ models: 5 }, { models: 5 }],
    });
  });
});
