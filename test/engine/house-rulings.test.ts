import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isHouseRule } from '../../src/engine/ruleset.ts';
import { games, odds, play } from '../../src/index.ts';
import { asked, blue, box, red } from '../games/warpath/support.ts';
import { examples, ROOT } from '../support.ts';

const SOURCE = join(ROOT, 'src');
const code = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((file) => /^(games|systems).*\.ts$/.test(file) && !file.endsWith('rules.ts'))
  .map((file) => readFileSync(join(SOURCE, file), 'utf8'))
  .join('\n');

/** The code without those places where a rule's id reaches no answer: refusals, and the rule of an option. */
const citing = code.replaceAll(/(Refusal|refuse)\(\s*'[^']*'|(default|help): .*rule: '[^']*'/g, '');

const questions = Object.entries(examples()).filter(([, { fight }]) => fight);

/** An option's value, moved by a step. */
function moved({ words = [], max = Infinity }, value) {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return value < max ? value + 1 : value - 1;
  return Array.isArray(value) ? value.slice(1) : words.find((word) => word !== value);
}

describe('the house rulings that an answer lists', () => {
  test.each(games.filter(({ summary }) => !summary).map(({ id, rules }) => [id, rules] as const))(
    'can include each of %s: a step cites it, or the game says when it counts',
    (_, rules) => {
      const silent = rules.filter((rule) => isHouseRule(rule) && !citing.includes(`'${rule.id}'`));
      expect(silent.map(({ id }) => id)).toEqual([]);
    },
  );

  test.each(questions)('for %s hold every one whose option changes the answer', (_, scenario) => {
    const { fields, rules } = games.find(({ id }) => id === scenario.game);
    const answerWith = (options) => odds({ ...scenario, options: { ...scenario.options, ...options } }, { sample: 10 });
    const answer = answerWith({});
    const unlisted = Object.entries(fields.options).filter(
      ([, { rule }]) =>
        rules.some((each) => each.id === rule && isHouseRule(each)) && !answer['house-rules'].includes(rule),
    );
    const changing = unlisted.filter(([name, field]) => {
      const other = answerWith({ [name]: moved(field, scenario.options[name]) });
      return JSON.stringify([other.outcomes, other.measures]) !== JSON.stringify([answer.outcomes, answer.measures]);
    });
    expect(changing.map(([name]) => name)).toEqual([]);
  });

  test('CG-DMG-2 is among them, where a unit has models to fall in turn', () => {
    const [, scenario] = questions.find(([, { game }]) => game === 'custom');
    expect(odds(scenario)['house-rules']).toContain('CG-DMG-2');
  });

  test('take in what was measured on a table, and leave it out where there is none', () => {
    const table = { terrain: [box('obstacle', [5, 14, 15, 15])] };
    const measured = asked([red({ at: [[10, 10]] }), blue({ at: [[10, 20]] })], { action: 'shoot' }, { table });
    expect(measured['house-rules']).toEqual(expect.arrayContaining(['WP-TER-5', 'WP-SHT-4', 'WP-SHT-5']));
    expect(asked([red(), blue()])['house-rules'].join()).not.toMatch(/MOVE|TER|SHT/);
  });

  test.each([{}, { sample: 20 }])('take in those of the reactions that were weighed and turned down: %j', (options) => {
    const scenario = {
      game: 'firefight',
      units: [red({ models: 5 }), blue()],
      fight: { attacker: 'Red', defender: 'Blue', reaction: 'best' },
    };
    expect(play(scenario).log.map(({ rule }) => rule)).not.toContain('WP-SHT-3');
    expect(odds(scenario, options)['house-rules']).toContain('WP-SHT-3');
  });
});
