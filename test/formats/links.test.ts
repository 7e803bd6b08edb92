import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packLink, unpackLink } from '../../src/formats/link.ts';
import { isLink, makeLink, openGame, openLink, parseArmy, parseScenario, startGame } from '../../src/index.ts';
import { failureOf } from '../support.ts';
import { armyText, FIGHT, readOrRefused, REAVERS } from './scenes.ts';

const scenario = parseScenario(JSON.stringify({ ...FIGHT, title: 'Ясный день ⚔' }));
const link = makeLink(scenario);
const SEEDED = { seed: 8, numRuns: 300 };

describe('a link', () => {
  test('holds a scenario, an army, or a game that goes on as it would have', () => {
    const [army, game] = [parseArmy(armyText([REAVERS])), startGame(scenario, { seed: 4 })];
    game.roll();
    expect(openLink(link)).toEqual({ kind: 'scenario', scenario });
    expect(openLink(makeLink(army))).toEqual({ kind: 'army', army });
    const [opened, read] = [openLink(makeLink(game)).game, openGame(makeLink(game)).game];
    expect([opened.playOn().log, read.playOn().log]).toEqual([game.playOn().log, game.log]);
  });

  test('made by version 1 still opens', () => {
    expect(unpackLink('affray1.q1ZKT8xNVbJSSsssSk3LTM8oUaoFAA.b45188b3')).toEqual({ game: 'firefight' });
  });

  test.each([
    ['after an address', `https://example.org/app/#${link}`],
    ["among the app's own parts", `http://localhost:4000/#/odds?q=${link}&view=table`],
    ['at the end of a sentence', ` <https://example.org/#${link}>.\n`],
    ['broken over lines', link.replaceAll(/.{60}/g, '$&\r\n')],
  ])('opens %s', (_, text) => {
    expect(parseScenario(text)).toEqual(scenario);
  });

  test('says when it is cut short, damaged, newer or not a link at all', () => {
    const why = (text) => failureOf(() => openLink(text)).message;
    expect(why(link.slice(0, -20))).toMatch(/cut short/);
    expect(why(link.slice(0, 40) + link.slice(41))).toMatch(/damaged/);
    expect(why(link.replace('affray1', 'affray2'))).toMatch(/version 2, which needs a newer Affray/);
    expect(why('https://example.org/#top')).toMatch(/not an Affray link/);
    expect(isLink('affray: army')).toBe(false);
  });

  test('gives back any JSON as it was', () => {
    const plain = fc.jsonValue({ stringUnit: 'grapheme' }).map((value) => JSON.parse(JSON.stringify(value)));
    fc.assert(
      fc.property(plain, (value) => {
        expect(unpackLink(packLink(value))).toEqual(value);
      }),
      SEEDED,
    );
  });

  test('that is changed anywhere is refused, or is still the same', () => {
    const edits = fc.tuple(fc.nat(link.length), fc.nat(30), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(edits, ([at, cut, added]) => {
        const opened = readOrRefused(() => openLink(link.slice(0, at) + added + link.slice(at + cut)));
        expect(opened?.scenario ?? scenario).toEqual(scenario);
      }),
      SEEDED,
    );
  });

  test('that holds anything else is refused', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => failureOf(() => openLink(packLink(value))).name === 'InputError'),
      SEEDED,
    );
  });
});
