import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, extendGame, firefight, odds, parseScenario } from '../../src/index.ts';
import { affray, examples, expectChances, folderWith, ROOT } from '../support.ts';

const shipped = (file) => join(ROOT, 'examples/rulesets', file);

test.for(['joust', 'last-stand'])('the example %s passes the conformance kit', async (name) => {
  const { default: ruleset } = await import(shipped(`${name}.mjs`));
  const scenario = parseScenario(readFileSync(shipped(`${name}.yaml`)), { rulesets: [ruleset] });
  const findings = conform(ruleset, { [name]: scenario }, { games: 2, restores: 10 });
  expect(findings.map(({ fault }) => fault)).toEqual([undefined, undefined, undefined, undefined]);
});

test('a module outside any project is played, saved and replayed, and its save names no code', () => {
  const cwd = folderWith({ 'joust.mjs': readFileSync(shipped('joust.mjs')) });
  const own = ['--ruleset', 'joust.mjs', '--json'];
  const played = affray(['play', shipped('joust.yaml'), '--seed', '3', '--save', 'game.json', ...own], { cwd });
  expect(played.json.log.at(-1).rule).toBe('JO-RUN-3');
  expect(affray(['replay', 'game.json', ...own], { cwd }).json.log).toEqual(played.json.log);
  expect(readFileSync(join(cwd, 'game.json'), 'utf8')).not.toContain('joust.mjs');
});

test('a replaced step changes the odds, and leaves the original game alone', () => {
  const { charge } = examples();
  const before = odds(charge);
  const harmless = (ref, { attack, guard }, original) => original(ref, { attack: { ...attack, ranks: [] }, guard });
  const truce = extendGame(firefight, { id: 'truce', replace: { strike: harmless } });
  const fight = { attacker: 'Reavers', defender: 'Wardens' };
  expectChances(odds({ ...charge, game: 'truce', fight }, { rulesets: [truce] }).outcomes, { draw: 1 });
  expect(odds(charge)).toEqual(before);
});

test('replacing a step that the game does not have is refused with the nearest', () => {
  expect(() => extendGame(firefight, { id: 'x', replace: { strik: () => 0 } })).toThrow('did you mean "strike"');
});

test.for([
  ['missing.mjs', 'there is no such file'],
  ['broken.mjs', 'cannot load it: Unexpected'],
  ['empty.mjs', 'its default export must be a game'],
])('%s is refused as a ruleset, with no stack trace', ([file, words]) => {
  const cwd = folderWith({ 'broken.mjs': 'export default {{', 'empty.mjs': 'export const game = 1;' });
  const { status, stderr } = affray(['odds', 'example:charge', '--ruleset', file], { cwd });
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(words)]]);
});
