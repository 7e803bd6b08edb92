import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { jsonSchemaFor } from '../../src/formats/json-schema.ts';
import {
  conform,
  gameFor,
  gameNamed,
  games,
  makeLink,
  odds,
  openGame,
  parseScenario,
  parseSystem,
  saveGame,
  startGame,
  sweep,
  systemSchema,
} from '../../src/index.ts';
import { expectChances, failureOf, mean, rolled, throwing, unitIn } from '../support.ts';
import { damageOf, fight, fileOf, shares, throwsOf } from './support.ts';

const IDS = games.filter(({ summary }) => summary).map(({ id }) => id);
const systemIn = (id) => load(fileOf(`systems/${id}.yaml`));

const fitsSchema = new Ajv({ strict: false }).compile(systemSchema());

describe.each(IDS)('the file of %s', (id) => {
  test("passes every check of a user's own, fits the schema, and is the game that is bundled", () => {
    expect(fitsSchema(systemIn(id))).toBe(true);
    const example = fileOf(`examples/${id}.yaml`);
    const own = parseScenario(`system: own.yaml\n${example}`, { open: () => fileOf(`systems/${id}.yaml`) });
    expect(odds(own)).toEqual(odds(parseScenario(example)));
  });
});

describe("a user's trait on a system's rolls", () => {
  const armed = (effects, weapon = {}, stats = {}) =>
    fight(
      'hit-wound-save',
      { weapons: [{ attacks: 1, skill: 2, strength: 4, traits: ['Own'], ...weapon }] },
      { models: 20, stats: { toughness: 4, save: 3, wounds: 1, ...stats } },
      {},
      [{ name: 'Own', effects: [{ roll: 'hit', automatic: 'all' }, ...effects] }],
    );
  const done = (...given: Parameters<typeof armed>) => odds(armed(...given)).measures['defender-damage'];
  const RENDING = { roll: 'wound', on: 6, later: { roll: 'save', modify: -3 } };

  test('a 6 may improve AP, for that wound alone', () => {
    expect(done([RENDING])[1]).toBeCloseTo((2 / 6) * (2 / 6) + (1 / 6) * (5 / 6), 12);
    const game = rolled(armed([RENDING], { attacks: 3 }), [[6, 4, 5]]);
    const plain = game.waiting;
    game.roll([6, 6]);
    expect([plain, game.waiting]).toMatchObject([
      { dice: 2, needs: '3+' },
      { dice: 1, needs: '6' },
    ]);
  });

  test('a 6 may do mortal damage besides, which spills and is warded', () => {
    const mortal = [{ roll: 'wound', on: 6, inflict: 'D3' }];
    expect(mean(done(mortal, {}, { 'feel-no-pain': 4 }))).toBeCloseTo((1 / 6 + 2 / 6) / 2, 12);
  });

  test('different faces of one roll may do different things, with dice added to the roll or not', () => {
    const effects = [
      { ...RENDING, on: '5+' },
      { roll: 'wound', on: 6, 'skip-to': 'damage' },
    ];
    const p = (1 / 6) * (2 / 6 + 5 / 6 + 1);
    const twice = { 0: (1 - p) ** 2, 1: 2 * p * (1 - p), 2: p * p };
    expectChances(done(effects, { attacks: 2 }), twice);
    expectChances(done([...effects, { roll: 'wound', dice: 1 }]), twice);
  });

  test("it may change its own stat or the enemy's, by a phrase, and what is set comes before what is added", () => {
    const effects = [
      { change: 'strength', add: 'enemy models / 10' },
      { change: 'strength', set: 'enemy toughness + 2' },
      { change: 'save', whose: 'enemy', when: 'enemy save below 4', set: 7 },
    ];
    expect(done(effects)[1]).toBeCloseTo(5 / 6, 12);
  });

  test('a save that counts twice stops another wound', () => {
    const effects = [
      { roll: 'wound', automatic: 'all' },
      { roll: 'save', whose: 'enemy', on: 6, bonus: 1 },
    ];
    const left = throwsOf(2).map((faces) =>
      Math.max(
        0,
        faces.reduce((sum, face) => sum - (face === 6 ? 2 : face >= 3 ? 1 : 0), 2),
      ),
    );
    expectChances(done(effects, { attacks: 2 }), shares(left));
  });

  test.for([
    ['1000 x 900', 'comes to 900000, which is too much'],
    ['d3 - enemy toughness', 'comes to d3-4, which could be less than 0'],
  ])('extra successes of %s are refused', ([bonus, message]) => {
    expect(failureOf(() => done([{ roll: 'wound', on: 6, bonus }])).message).toContain(message);
  });

  test('one that waits for a roll which is not made is listed as not applied', () => {
    const { 'not-applied': idle } = odds(armed([{ roll: 'feel-no-pain', whose: 'enemy', modify: -1 }]));
    expect(idle).toMatchObject([{ unit: 'Red', trait: 'Own' }]);
  });

  test('in `custom` it may say as much', () => {
    const traits = [{ name: 'Own', effects: RENDING }];
    const red = { stats: { hit: 1, wound: 6 }, traits: ['Own'] };
    expect(damageOf('custom', red, { stats: { save: 3 } }, { 'strike-back': false }, traits)[1]).toBeCloseTo(
      5 / 36,
      12,
    );
  });

  test('all of these play as their odds say, against a led unit', () => {
    const effects = [
      RENDING,
      { roll: 'wound', on: 5, inflict: 'D3', 'explode-once': 4 },
      { roll: 'damage', 'best-of': 2 },
    ];
    const scenario = armed(effects, { attacks: 3, damage: 'd3' }, { wounds: 2, 'feel-no-pain': 5 });
    Object.assign(scenario.units[1], { models: 3, members: [{ name: 'Chief', stats: { save: 2 } }] });
    expect(conform(gameFor(scenario), { scenario }, { games: 1, restores: 8 }).filter(({ fault }) => fault)).toEqual(
      [],
    );
  });
});

describe('the parts of the systems can be put together anew', () => {
  test('sorted pairs of any size, whose wins are then saved', () => {
    const system = {
      ...systemIn('sorted-pairs'),
      die: 4,
      round: [{ roll: 'battle', pool: 'models', pairs: 3 }, { strike: 'both' }],
      attack: { models: 1, attacks: 'battle', rolls: [{ roll: 'save', by: 'target', needs: 3 }] },
    };
    const wins = throwsOf(7, 4).map((faces) => {
      const [ours, theirs] = [faces.slice(0, 4), faces.slice(4)].map((hand) => hand.toSorted((a, b) => b - a));
      return theirs.filter((face, pair) => ours[pair] > face).length;
    });
    expect(mean(odds(fight(system, { models: 4 }, { models: 3 })).measures['defender-losses'])).toBeCloseTo(
      mean(shares(wins)) / 2,
      12,
    );
    expect(
      odds(
        fight(
          { ...system, die: 10, round: system.round.with(0, { ...system.round[0], pairs: 8 }) },
          { models: 40 },
          { models: 30 },
        ),
      ).method,
    ).toBe('exact');
  });

  test("the manual's own system has the odds of going through every throw", () => {
    const system = load(/```yaml cancelling\.yaml\n(.*?)```/s.exec(fileOf('docs/systems.md'))[1]);
    const successes = throwsOf(2, 10).map(([face, added]) => Number(face >= 7) + Number(face === 10 && added >= 7));
    const margins = shares(successes.flatMap((ours) => successes.map((theirs) => Math.max(0, ours - theirs))));
    const unit = { stats: { skill: 1, vigour: 9, grit: 10 } };
    expectChances(damageOf(system, unit, unit), margins);
  });
});

describe('a scenario with a system of its own', () => {
  const file = fileOf('systems/sorted-pairs.yaml')
    .replace('id: sorted-pairs', 'id: my-war')
    .replace('repeats:', 'die: 8\nrepeats:');
  const text = JSON.stringify({ ...fight('', {}, {}), game: undefined, system: 'mine.yaml' });
  const read = () => parseScenario(text, { open: () => file });
  const WINS = expect.closeTo(28 / 64, 12);

  test('carries it in links, saved games and sweeps, and fits the schema', () => {
    expect(odds(parseScenario(makeLink(read()))).outcomes['attacker-wins']).toEqual(WINS);
    const { game, notice } = openGame(saveGame(rolled(read(), [[8]])));
    game.roll([7]);
    expect([notice, game.outcome]).toEqual([undefined, 'attacker-wins']);
    const scenario = JSON.parse(JSON.stringify(read()));
    expect(
      sweep({ scenarios: [{ name: 'mine', scenario }], vary: ['fight.rounds=1,2'] }).row(0).outcomes['attacker-wins'],
    ).toEqual(WINS);
    expect(new Ajv({ strict: false }).validate(jsonSchemaFor([gameNamed('sorted-pairs')]), scenario)).toBe(true);
  });

  test('does not change the bundled system whose id it keeps', () => {
    const edited = { ...systemIn('sorted-pairs'), die: 8 };
    const wins = [edited, 'sorted-pairs'].map((game) => odds(fight(game, {}, {})).outcomes['attacker-wins']);
    expect(wins).toEqual([WINS, expect.closeTo(15 / 36, 12)]);
  });

  test('takes units from an army for that system', () => {
    const army = 'affray: army\ngame: my-war\nunits: [{ name: Red, models: 3 }]';
    const scenario = parseScenario(text.replace('"name":"Red"', '"army":"army.yaml","name":"Red"'), {
      open: (name) => (name === 'army.yaml' ? army : file),
    });
    expect(startGame(scenario).waiting).toMatchObject({ dice: 3, faces: [1, 2, 3, 4, 5, 6, 7, 8] });
  });

  test('is given it by a system that was read as a game', () => {
    const game = startGame(fight('my-war', {}, {}), { rulesets: [parseSystem(file)] });
    expect(unitIn(throwing(openGame(saveGame(game)).game, [[8], [1]]), 'Blue').lost).toEqual([1]);
  });
});

describe('a fault in a system', () => {
  const file = fileOf('systems/hit-wound-save.yaml');
  const faultIn = (text) => failureOf(() => parseSystem(text, { file: 'mine.yaml' })).problems;

  test.for([
    ['needs: save', 'needs: sav', 'did you mean "save"'],
    ['needs: save', 'neds: save', 'did you mean "needs"'],
    ['needs: save', 'needs: save +', 'ends too soon'],
    ['needs: save', 'needs: process.exit(1)', 'expected a number, dice or a name'],
    ['needs: save', 'needs: X', 'only a trait has an X'],
    ['strength above enemy', 'strength abov enemy', 'did you mean "above"'],
    ['reroll-hits is ones', 'reroll-hits is oness', 'did you mean "ones"'],
    ['enemy has Ignores Cover', 'enemy has Ignores Covr', 'did you mean "Ignores Cover"'],
    ['roll: hit, outright', 'roll: hti, outright', 'did you mean "hit"'],
    ['skip-to: damage', 'skip-to: hit', 'feed each other without end'],
    [
      'effects:\n        - { name: Modifier, modify: hit-modifier',
      'effects:\n        - { name: More, explode: [1, 2, 3, 4, 5, 6]',
      'would never end',
    ],
    ['health: wounds', 'health: wuonds', 'did you mean "wounds"'],
    ['default: 1, aliases: d', 'default: lots, aliases: d', 'expected a number or dice'],
    ['  half-range: { kind', '  models: { kind: flag }\n  half-range: { kind', 'has its own use for "models"'],
    ['  survives: {', '  survives: { when: cover,', 'has no "when"'],
  ])('is named with its line: %s as %s', ([right, wrong, message]) => {
    const line = file.slice(0, file.indexOf(right)).split('\n').length;
    expect(faultIn(file.replace(right, wrong))).toMatchObject([
      { file: 'mine.yaml', line, message: expect.stringContaining(message) },
    ]);
  });

  const doubling = Array.from({ length: 40 }, (_, n) => `f${n}: ${n ? `f${n - 1} + f${n - 1}` : 1}`).join(', ');
  test.for([
    ['figures: { a: b + 1, b: { a above 1: 2 } }', '"a" and "b" feed each other without end'],
    ['circumstances: { a: not a }', '"a" feeds itself'],
    [`figures: { ${doubling} }`, 'the limit is 2,000 words'],
    [`figures: { a: ${'{ cover: '.repeat(5)}1${' }'.repeat(5)} }`, 'the limit is 4'],
    [`figures: { a: ${'1 + '.repeat(100)}1 }`, 'the limit is 300 characters'],
    [`round: [${'{ strike: both }, '.repeat(21)}]`, 'the limit is 20'],
    [`# ${'x'.repeat(100_000)}`, 'the limit is 0.1 MB'],
    ['round: { strike: both, dice: d6 }', 'this step takes no "dice"'],
  ])('past a limit or without end is refused: %#', ([more, message]) => {
    expect(faultIn(`${file}${more}\n`)[0].message).toContain(message);
  });

  test('in rounds that nothing could end is refused', () => {
    expect(faultIn(`${file.replace('health: wounds', '')}repeats: true\n`)[0].message).toContain('would never end');
  });

  test('that is written into a scenario is placed under its key', () => {
    expect(() => odds(fight({ ...systemIn('sorted-pairs'), die: 1 }, {}, {}))).toThrow(
      'system.die: expected a whole number',
    );
  });
});
