import { describe, expect, test } from 'vitest';
import { gameNamed, odds, openGame, parseScenario, saveGame, startGame } from '../../src/index.ts';
import {
  actionForecast,
  chargeForecasts,
  choiceForecast,
  readForTable,
  TableGame,
  writeYaml,
} from '../../src/table/index.ts';
import { TABLES } from './tables.ts';

const PEOPLE = { bots: {}, strength: 1, rollByHand: false, asks: {} };
const sit = (scenario, seating = {}, seed = 1) =>
  new TableGame(startGame(scenario, { seed }), { ...PEOPLE, ...seating });
const still = (tableGame, unit) => ({
  unit,
  paths: tableGame
    .report()
    .scene.units.find(({ name }) => name === unit)
    .figures.map(() => []),
});
const CHARGE = { unit: 'Raiders', do: 'double-move', target: 'Guards' };

describe.each(Object.keys(TABLES))('%s', (game) => {
  test('a unit dropped on an enemy means a legal charge, shown where it would end; and nothing is played', () => {
    const tableGame = sit(TABLES[game]);
    const before = saveGame(tableGame.game);
    const { options, ends, routes, fighters } = tableGame.judge({ ...still(tableGame, 'Raiders'), onto: 'Guards' });
    expect(options[0].label).toMatch(/^Charge Guards/);
    expect(routes.map((route) => route.at(-1))).toEqual(ends.map(({ at }) => at));
    expect(fighters.map(({ unit }) => unit)).toEqual(['Raiders', 'Guards']);
    expect(saveGame(tableGame.game)).toBe(before);
  });

  test('a unit of the side that is not to act is refused by a rule', () => {
    const tableGame = sit(TABLES[game]);
    const { options, objection } = tableGame.judge({ ...still(tableGame, 'Guards'), onto: 'Raiders' });
    expect(options).toEqual([]);
    expect(gameNamed(game).rules.map(({ id }) => id)).toContain(objection.rule);
  });

  test('an enemy in reach has odds, and one out of reach has none', () => {
    const tableGame = sit(TABLES[game]);
    const drag = still(tableGame, 'Raiders');
    const [[enemy, { prospects }]] = chargeForecasts(tableGame.game, drag);
    expect(enemy).toBe('Guards');
    expect(Math.max(...prospects.map(({ hope }) => hope))).toBeGreaterThan(0.02);
    const wide = sit({ ...TABLES[game], table: { terrain: [] } });
    expect(chargeForecasts(wide.game, { ...drag, paths: drag.paths.map((_, model) => [[90 + 2 * model, 0]]) })).toEqual(
      [],
    );
  });

  test('the guides know each kind of terrain, and name only rules that exist', () => {
    const { guides, fields, rules } = gameNamed(game);
    expect(Object.keys(guides.terrain).toSorted()).toEqual(fields.terrain.kind.words.toSorted());
    expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(guides.motions)));
  });

  test('the beats of a whole game account for every move and loss, and the guides list its choices', () => {
    const tableGame = sit({ ...TABLES[game], mission: { turns: 4 } }, { bots: { red: 'greedy', blue: 'greedy' } });
    let report = tableGame.report();
    const places = ({ units }) =>
      Object.fromEntries(
        units.flatMap(({ name, figures }) => figures.map(({ model, at }) => [`${name} ${model}`, at])),
      );
    const [start, followed] = [places(report.scene), places(report.scene)];
    let fallen = 0;
    while (report.prompt.kind === 'bot') {
      tableGame.proceed();
      report = tableGame.report();
      for (const { journeys, fallen: lost } of report.beats) {
        fallen += lost.length;
        for (const { unit, model, through } of journeys) {
          expect(through[0]).toEqual(followed[`${unit} ${model}`]);
          followed[`${unit} ${model}`] = through.at(-1);
        }
      }
    }
    expect(followed).not.toEqual(start);
    expect(followed).toMatchObject(places(report.scene));
    expect(fallen).toBe(Object.keys(start).length - Object.keys(places(report.scene)).length);
    expect(places(tableGame.sceneAfter(0))).toEqual(start);
    expect(report.choices.map(({ name }) => name)).toEqual(Object.keys(gameNamed(game).guides.choices));
    expect(openGame(saveGame(tableGame.game)).notice).toBeUndefined();
  });

  test('a position in mid-game is written as a scenario that reads back', () => {
    const tableGame = sit(TABLES[game], { bots: { red: 'greedy' } });
    tableGame.proceed();
    const position = tableGame.game.position();
    expect(parseScenario(writeYaml(position)).units).toEqual(parseScenario(JSON.stringify(position)).units);
  });
});

test("each reaction's odds are those of the same question asked outright", () => {
  const tableGame = sit(TABLES.firefight);
  const before = actionForecast(tableGame.game, CHARGE);
  tableGame.answer(CHARGE);
  const { options } = tableGame.report().prompt;
  const { prospects } = choiceForecast(tableGame.game);
  expect(options.length).toBeGreaterThan(2);
  options.forEach(({ answer }, index) => {
    const { outcomes } = odds({
      ...TABLES.firefight,
      fight: { attacker: 'Raiders', defender: 'Guards', reaction: answer },
    });
    expect(prospects[index].hope).toBeCloseTo(outcomes['attacker-wins'] ?? 0, 9);
    expect(before.prospects[index].hope).toBeCloseTo(prospects[index].hope, 9);
  });
});

test("a charge's odds follow the player's own paths, and leave the game as it was", () => {
  const { game } = sit(TABLES.firefight);
  const before = saveGame(game);
  const front = 16 - 25 / 25.4;
  const hope = (...ends) => actionForecast(game, { ...CHARGE, paths: ends.map((end) => [end]) }).prospects[0].hope;
  expect(hope([12, front], [13.5, front], [15, front])).toBeGreaterThan(
    hope([12, front], [12, front - 1.9], [12, front - 3.8]),
  );
  expect(saveGame(game)).toBe(before);
});

test("undo goes back past the bot's reply to the person's own choice, and the same dice follow", () => {
  const tableGame = sit(TABLES.firefight, { bots: { blue: 'greedy' } });
  const playOut = () => {
    tableGame.answer(CHARGE);
    tableGame.proceed();
    return tableGame.report().log;
  };
  expect(tableGame.report().canUndo).toBe(false);
  const log = playOut();
  expect(log.some(({ kind }) => kind === 'roll')).toBe(true);
  tableGame.undo();
  expect(tableGame.report()).toMatchObject({
    log: [],
    beats: [],
    canUndo: false,
    prompt: { side: 'red', name: 'action' },
  });
  expect(playOut()).toEqual(log);
});

test('a player who asks for a routine choice drags its answer, and one who leaves a choice is not asked', () => {
  const tableGame = sit(TABLES.firefight, { asks: { 'red:paths': true, 'blue:reaction': false } });
  tableGame.answer(CHARGE);
  expect(tableGame.report().prompt).toMatchObject({ name: 'paths', side: 'red', moves: { unit: 'Raiders' } });
  const to = (y) => tableGame.judge({ unit: 'Raiders', paths: [12, 13.5, 15].map((x) => [[x, y]]) });
  expect(to(12).objection.rule).toBe('WP-CHG-1');
  expect(to(16 - 25 / 25.4).options).toHaveLength(1);
});

test('a model pushed off a roof is told as a fall, and those who stay on it as pushed', () => {
  const [raiders, guards] = TABLES.warstrike.units;
  const roof = {
    name: 'Roof',
    kind: 'roof',
    height: 4,
    outline: [
      [11.2, 4],
      [12.8, 4],
      [12.8, 16.6],
      [11.2, 16.6],
    ],
  };
  const strong = { ...raiders.stats, attacks: 6, strength: 0, 'push-back': 9 };
  const scenario = (y, toughness) => ({
    game: 'warstrike',
    table: { size: [24, 24], terrain: [roof] },
    units: [
      { ...raiders, models: 1, stats: strong, at: [[12, y - 25 / 25.4]] },
      { ...guards, models: 1, stats: { ...guards.stats, toughness }, at: [[12, y]] },
    ],
    fight: { attacker: 'Raiders', defender: 'Guards', rounds: 1 },
  });
  const motions = (y) =>
    sit(scenario(y, 9))
      .report()
      .beats.flatMap(({ journeys }) => journeys.filter(({ unit }) => unit === 'Guards').map(({ motion }) => motion));
  expect(motions(16)).toEqual(['fall']);
  const fatal = sit({ ...scenario(16, 1), table: { size: [24, 24], terrain: [{ ...roof, height: 14 }] } }).report()
    .beats;
  expect(fatal.flatMap(({ journeys }) => journeys)[0]).toMatchObject({ unit: 'Guards', motion: 'fall' });
  expect(fatal.flatMap(({ fallen }) => fallen)[0].figure.at[1]).toBeGreaterThan(16.6);
  expect(motions(10)).toEqual(['push']);
});

test('a file for a game with no table is refused by name', () => {
  const text = JSON.stringify({ game: 'custom', units: [{ name: 'A', side: 'red' }] });
  expect(() => readForTable(text, 'a.json', [gameNamed('custom')])).toThrow(/not played on a table/);
});

test('a move whose dice need a missing stat is not made at all', () => {
  const [raiders, guards] = TABLES.firefight.units;
  const { resilience: _resilience, ...stats } = { ...guards.stats, defence: 2 };
  const tableGame = sit(
    { ...TABLES.firefight, units: [raiders, { ...guards, stats }] },
    { asks: { 'blue:reaction': false } },
  );
  const before = saveGame(tableGame.game);
  expect(() => tableGame.answer(CHARGE)).toThrow(/resilience/);
  expect(saveGame(tableGame.game)).toBe(before);
});

test('a model that falls back off the table is seen to go before it is removed', () => {
  const tableGame = sit(
    {
      ...TABLES.vanguard,

      sides: { red: { broken: true, edge: 'bottom' } },
      fight: { attacker: 'Raiders', defender: 'Guards', action: 'fallback' },
    },
    { rollByHand: true },
  );
  tableGame.roll([1]);
  const { beats } = tableGame.report();
  expect(beats.flatMap(({ journeys }) => journeys)).toMatchObject([{ unit: 'Raiders', motion: 'fall-back' }]);
  expect(beats.at(-1).fallen[0].figure.at[1]).toBeLessThan(1);
});
