import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { parseDocumentText } from '../../src/formats/document.ts';
import { parseHouseRules, parseScenario } from '../../src/index.ts';
import { examples, failureOf } from '../support.ts';
import { JUNK, pathsIn, readOrRefused, withValueAt } from './scenes.ts';

const PLAIN = `game: firefight
units:
  - name: Égouttiers – nord
    side: red
    stats: { speed: 6, melee: 4+, defence: 5+ }
    weapons:
      - name: Gaff
        range: assault
`;

const problemsIn = (text, read = parseScenario) =>
  failureOf(() => read(text, { file: 'f.yaml' })).problems.map(
    ({ line, column, message }) => `${line}:${column} ${message}`,
  );

describe('a scenario', () => {
  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
    ['UTF-16, big end first', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(PLAIN.replace('–', '\x96'), 'latin1')],
    ['no-break spaces', PLAIN.replaceAll(' ', '\u00A0')],
    ['a fence round it', `\`\`\`yaml\n${PLAIN}\`\`\`\n`],
    ['decomposed accents', PLAIN.normalize('NFD')],
    [
      'keys in any case and spelling',
      PLAIN.replace('game: fire', 'GAME : Fire').replace('units', 'Units').replace('defence', '" Defense "'),
    ],
    ['bare targets and inch marks', PLAIN.replace('4+', '4').replace('6', '6"')],
    ['inches in words', PLAIN.replace('6', '6 in')],
    ['dashes for none', `${PLAIN.replace(' }', ', accuracy: - }')}        ap: -\n    traits: –\n`],
    ['anchors and merged keys', PLAIN.replace('{ speed: 6,', '{ <<: &quick { speed: 6 },')],
    ['JSON, with tabs', JSON.stringify(parse(PLAIN), undefined, '\t')],
  ])('reads the same with %s', (_, text) => {
    expect(parseScenario(text)).toEqual(parseScenario(PLAIN));
  });

  test('keeps a dash within its text, beside a dash for none', () => {
    const title = 'AP: -, Range: - # or none';
    expect(parseScenario(`title: "${title}"\n${PLAIN}        ap: -\n`).title).toBe(title);
  });

  test('has every problem reported at once, in order, each with its line and column', () => {
    const text = `game: firefight
units:
  - name: A
    side: red
    models: 2
    stats: { melee: ++, sped: 4 }
    traits: [Shield]
    weapons: [{ range: assault, count: 3 }]
    at: [[1, 1], [1.2, 1]]
  - { name: A, side: blue }
fight: { attacker: A, defender: Bob, distance: 4 }`;
    expect(problemsIn(text)).toEqual(
      [
        /^6:14 expected a target/,
        /^6:25 unknown key "sped"; did you mean "speed"/,
        /^7:14 Shield needs/,
        /^8:33 only 2 models/,
        /^9:18 this model overlaps/,
        /^10:5 other units are on a table/,
        /^10:7 two units/,
        /^11:23 there is no unit called "Bob"/,
        /^11:38 on a table this is measured/,
      ].map((each) => expect.stringMatching(each)),
    );
  });

  test('is not blamed for what only follows from another fault', () => {
    const unit = (models) =>
      `game: firefight\nunits: [{ name: A, side: red, ${models}, at: [[1, 1], [3, 1]], weapons: [{ range: 5, count: 2 }] }]`;
    expect([problemsIn(unit('models: two')), problemsIn(unit('modles: 2'))]).toMatchObject([
      { length: 1 },
      { length: 1 },
    ]);
  });

  test("has its game's own objections reported with the rest", () => {
    const text = `${PLAIN.replace('}', ', resilience: 1 }')}    state: { damage: 3 }\nfight: { attacker: Nobody, defender: Égouttiers – nord }`;
    expect(problemsIn(text)).toEqual([expect.stringMatching(/^9:/), expect.stringMatching(/^10:10 there is no unit/)]);
  });

  test.each([
    ['a key given twice', `${PLAIN}game: warpath`, /^9:1 "game" is given twice/],
    ['a value that is nearly all spaces', PLAIN.replace('6', `"${' '.repeat(900_000)}x"`), /^5:14 expected a distance/],
    ['a tab', PLAIN.replace('    side', '\tside'), /^4:1 .*tab/],
    ['an open bracket', PLAIN.replace(' }', ''), /^\d+:\d+ this is not valid YAML/],
    ['a tag that names code', 'game: !!js/function "x"', /^1:7 .*plain data only/],
    ['UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le'), /^1:2 .*no byte-order mark; save it as UTF-8/],
    ['a later version', `version: 2\nnovelty: 1\n${PLAIN}`, /^1:1 .*needs a newer Affray/],
    ['a catalogue', '<?xml version="1.0"?><catalogue/>', /"affray import"/],
  ])('is refused for %s', (_, text, problem) => {
    expect(problemsIn(text)).toEqual([expect.stringMatching(problem)]);
  });

  test.each(Object.entries(examples()))('such as %s is read or refused, whichever values are spoilt', (_, scenario) => {
    const spoilt = fc.array(
      fc.tuple(
        fc.constantFrom(...pathsIn(scenario).filter((path, index) => path.length < 4 || index % 3 === 0)),
        fc.constantFrom(...JUNK),
      ),
      { minLength: 1, maxLength: 3 },
    );
    fc.assert(
      fc.property(spoilt, (changes) => {
        const text = JSON.stringify(changes.reduce((data, [path, junk]) => withValueAt(data, path, junk), scenario));
        readOrRefused(() => parseScenario(text));
      }),
      { seed: 8, numRuns: 30 },
    );
  });
});

test('house rules have their problems named as a scenario does', () => {
  expect(problemsIn('game: firefight\noptions: { grounded: 1, rally-removes: x }', parseHouseRules)).toEqual([
    expect.stringMatching(/^2:12 unknown key "grounded"; did you mean "grounded-at"/),
    expect.stringMatching(/^2:25 expected a whole number/),
  ]);
});

test('what another YAML library writes is read as it was meant', () => {
  const words = fc.stringMatching(/^[a-z][\w +:#"'-]{0,12}$/);
  const data = fc.dictionary(
    words,
    fc.oneof(words, fc.integer(), fc.array(fc.dictionary(words, words, { noNullPrototype: true }))),
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(data, (value) => {
      expect(parseDocumentText(stringify(value)).value).toEqual(value);
    }),
    { seed: 8 },
  );
});
