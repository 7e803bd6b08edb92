import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firefight, makeLink, openGame, openLink, play, saveGame, startGame } from '../../src/index.ts';
import { affray, examples, failureOf, folderWith, rolled } from '../support.ts';
import { FIGHT, JUNK, pathsIn, readOrRefused, withValueAt } from './scenes.ts';

const TO_THE_END = { ...FIGHT, fight: { ...FIGHT.fight, rounds: 'all' } };

/** A game after so many rolls and choices. */
function after(scenario, steps, seed = 3) {
  const game = startGame(scenario, { seed });
  for (let step = 0; step < steps && game.waiting.kind !== 'over'; step++) {
    if (game.waiting.kind === 'roll') game.roll();
    else game.choose();
  }
  return game;
}

const saved = (game) => JSON.parse(saveGame(game));
const reopened = (save, options = {}) =>
  openGame(JSON.stringify(save, undefined, 1), { file: 'game.json', ...options });

/** Firefight, corrected so that every Melee is 6+. */
const CORRECTED = {
  ...firefight,
  setUp: (scenario) =>
    firefight.setUp({
      ...scenario,
      units: scenario.units.map((unit) => ({ ...unit, stats: { ...unit.stats, melee: 6 } })),
    }),
};

describe('a saved game', () => {
  test('goes on from any point just as it would have', () => {
    const whole = play(TO_THE_END, { seed: 3 });
    for (let steps = 0; steps <= whole.tape.length; steps++) {
      const { game, notice } = reopened(saved(after(TO_THE_END, steps)));
      expect([notice, game.playOn().log]).toEqual([undefined, whole.log]);
    }
  });

  test("keeps real dice, the referee's rulings and corrections, and saves again as the same text", () => {
    const game = startGame(FIGHT);
    game.rule(-1, 'Mud: "deep"');
    game.roll(Array(game.waiting.dice).fill(6));
    game.correct(
      game.tape.findIndex((entry) => 'roll' in entry),
      { count: 2 },
    );
    game.amend('Wardens', { suppression: 1 }, 'Miscounted');
    const opened = openGame(Buffer.from(`\uFEFF${saveGame(game).replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect([opened.notice, saveGame(opened.game)]).toEqual([undefined, saveGame(game)]);
  });

  test('may be given a new title', () => {
    const save = saved(play(FIGHT));
    expect(reopened(withValueAt(save, ['scenario', 'title'], 'The last stand')).notice).toBeUndefined();
  });

  test('that corrected rules no longer fit keeps its story and its outcome, and says so', () => {
    const game = play(TO_THE_END, { seed: 3 });
    const opened = reopened(saved(game), { rulesets: [CORRECTED] });
    expect(opened).toMatchObject({
      game: undefined,
      log: game.log,
      outcome: game.outcome,
      notice: expect.stringContaining('no longer fit'),
    });
    expect(opened.position.units.map(({ lost }) => lost)).toEqual(game.position().units.map(({ lost }) => lost));
  });

  test('that is stale and unfinished goes on from its latest state, and can be saved again', () => {
    const game = after(TO_THE_END, 5);
    const losses = (each) => each.position().units.map(({ lost = [] }) => lost.length);
    expect(Math.max(...losses(game))).toBeGreaterThan(0);
    const rulesets = [CORRECTED];
    const opened = reopened(saved(game), { rulesets });
    expect([opened.notice, losses(opened.game)]).toEqual([expect.stringContaining('no longer fit'), losses(game)]);
    expect(opened.log.slice(0, game.log.length).map(({ text }) => text)).toEqual(game.log.map(({ text }) => text));
    const again = reopened(saved(opened.game.playOn()), { rulesets });
    expect([again.notice, again.outcome, again.log]).toEqual([undefined, expect.any(String), opened.game.log]);
  });

  test('that is over and no longer fits can still be shared as a link', () => {
    const game = play(TO_THE_END, { seed: 3 });
    const rulesets = [CORRECTED];
    const linked = openLink(makeLink(reopened(saved(game), { rulesets })), { rulesets });
    expect(linked).toMatchObject({ log: game.log, outcome: game.outcome });
  });

  test('that goes on from its latest state keeps its first scenario and tape when it is saved again', () => {
    const { scenario, tape } = saved(after(TO_THE_END, 5));
    const rulesets = [CORRECTED];
    const first = saved(reopened(saved(after(TO_THE_END, 5)), { rulesets }).game);
    expect(saved(reopened(first, { rulesets }).game).earlier).toMatchObject([{ scenario, tape }]);
  });

  test('keeps the story that it was saved with, where today it would be told in other lines', () => {
    const save = saved(after(TO_THE_END, 5));
    const told = [{ ...save.log[0], text: 'Long ago, 7 leagues off' }, ...save.log];
    const { game, notice } = reopened({ ...save, log: told });
    expect([notice, game.log]).toEqual([undefined, told]);
    expect(game.playOn().log).toEqual([told[0], ...play(TO_THE_END, { seed: 3 }).log]);
  });

  test.each([
    ['reads its dice differently', [[4, 4, 4, 4, 4, 4, 4, 4, 4, 6]]],
    ['asks for other dice', [[4, 4, 4, 4, 4, 4, 4, 4, 4, 6], Array(10).fill(1)]],
  ])('whose step in play now %s says so, and plays that step again with the dice that fit', (_, throws) => {
    const before = rolled(FIGHT, throws);
    const rulesets = [CORRECTED];
    const { game, notice, log } = reopened(saved(before), { rulesets });
    const texts = (lines) => lines.map(({ text }) => text);
    expect(notice).toMatch(/played again/);
    expect(texts(log.slice(0, before.log.length + 1))).toEqual([...texts(before.log), notice]);
    expect(log.at(-1).text).toMatch(/needing 6.*1 success$/);
    expect([game.tape.filter((entry) => 'roll' in entry).length, game.waiting.dice]).toEqual([1, 1]);
    expect(reopened(saved(game), { rulesets })).toMatchObject({ log });
    const again = reopened(saved(game.playOn()), { rulesets });
    expect([again.notice, again.log]).toEqual([undefined, game.log]);
  });

  test('that is damaged is refused, with the place of every fault', () => {
    const [text, save] = [saveGame(after(FIGHT, 2)), saved(after(FIGHT, 2))];
    expect(failureOf(() => openGame(text.slice(0, text.length / 2), { file: 'game.json' })).message).toMatch(
      /^game.json:\d+:\d+: this is not valid/,
    );
    expect(failureOf(() => reopened({ ...save, mode: 'figth', tape: [{ role: 'hit' }] })).message.split('\n')).toEqual([
      expect.stringMatching(/^game.json:\d+:\d+: mode: .*did you mean "fight"/),
      expect.stringMatching(/^game.json:\d+:\d+: tape\[0\]: expected one of: roll/),
    ]);
    expect(failureOf(() => reopened({ ...save, format: 2, novelty: 1 })).message).toMatch(
      /format 2, which needs a newer Affray/,
    );
    expect(failureOf(() => reopened(FIGHT)).message).toMatch(/expected a saved game/);
  });

  test('with a face that no die has is never played as if it were sound', () => {
    const save = saved(play(FIGHT));
    save.tape.find((entry) => entry.thrown).thrown[0] = 9;
    expect(reopened(save).notice).toMatch(/has been altered/);
  });

  test('names no code to load: one for a game of your own needs that game to be given', () => {
    const rulesets = [{ ...firefight, id: 'mine' }];
    const save = saved(play({ ...FIGHT, game: 'mine' }, { rulesets }));
    expect(failureOf(() => reopened(save)).message).toMatch(/there is no game called "mine"/);
    expect(reopened(save, { rulesets }).notice).toBeUndefined();
  });

  test.each(Object.entries(examples()).filter(([, { mission }]) => !mission))(
    'of %s opens or is refused, whichever value is spoilt',
    (_, scenario) => {
      const save = saved(after(scenario, 4));
      const paths = pathsIn(save).filter(([key], index) => key === 'tape' || index % 10 === 0);
      fc.assert(
        fc.property(
          fc.constantFrom(...paths),
          fc.constantFrom(...JUNK),
          (path, junk) => void readOrRefused(() => reopened(withValueAt(save, path, junk))),
        ),
        { seed: 8, numRuns: 15 },
      );
    },
  );

  test('is resumed by the command, and saved over itself', () => {
    const cwd = folderWith({ 'game.json': saveGame(after(TO_THE_END, 3)) });
    const played = affray(['play', 'game.json', '--save', 'game.json', '--json'], { cwd }).json;
    expect(played.log.map(({ text }) => text)).toEqual(play(TO_THE_END, { seed: 3 }).log.map(({ text }) => text));
    expect(affray(['replay', 'game.json', '--json'], { cwd }).json).toEqual(played);
  });
});
