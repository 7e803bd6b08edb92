import { describe, expect, test } from 'vitest';
import { review, saveGame, startGame } from '../../src/index.ts';
import { reviewAtTable } from '../../src/table/reviewing.ts';
import { affray, folderWith } from '../support.ts';
import { field, FISTS, RIFLES, squad } from './scenes.ts';

const CACHES = [10, 22, 34, 46].map((x, index) => ({ name: `Cache ${x}`, at: [x, 10], points: 2 + 2 * index }));
const GUARDS = CACHES.map(({ at: [x] }) => squad(`Guard ${x}`, 'red', [x, 10], { models: 1, at: [x, 10] }));
const WATCHER = squad('Watcher', 'blue', [4, 46], { models: 1, at: [4, 46] });
const scenario = (turns = 1) => ({
  ...field([...GUARDS, WATCHER], { turns, objectives: CACHES }),
  table: { size: [60, 48] },
});

/** Each guard in turn walks away from its cache, in the only turn. */
function deserted(guards = GUARDS) {
  const left = [...guards];
  return startGame(scenario()).playOn((choice) => {
    if (choice.side === 'blue') return { unit: 'Watcher', do: 'end' };
    const guard = left.shift();
    return choice.options().find(({ label }) => label === `${guard?.name}: Double Move towards Watcher`)?.answer;
  });
}

describe('a review', () => {
  const game = deserted();

  test('gives the three costliest decisions in order, with what each gave away, and changes nothing', () => {
    const before = saveGame(game);
    const [{ side, decisions, mistakes }, ...others] = review(game, { side: 'red' });
    expect([game.outcome, side, decisions, others]).toEqual(['draw', 'red', 4, []]);
    expect(mistakes.map(({ unit, turn }) => `${turn} ${unit}`)).toEqual(['1 Guard 46', '1 Guard 34', '1 Guard 22']);
    for (const [place, { cost, entry, made }] of mistakes.entries()) {
      expect(cost / [8, 6, 4][place]).toBeGreaterThan(0.4);
      expect(cost / [8, 6, 4][place]).toBeLessThan(2);
      expect(made.answer).toEqual(game.tape[entry].answer);
    }
    expect(mistakes[0].made.text).toContain('gives up Cache 46');
    expect(saveGame(game)).toBe(before);
  });

  test('is the same however the dice fell', () => {
    const armed = { weapons: [FISTS, RIFLES] };
    const range = field([squad('Reavers', 'red', [10, 10], armed), squad('Wardens', 'blue', [10, 30], armed)], {
      turns: 1,
      objectives: [{ name: 'Cache', at: [11, 20], points: 9 }],
    });
    const [lucky, unlucky] = [6, 1].map((face) => {
      const played = startGame(range);
      played.choose({ unit: 'Reavers', do: 'shoot', target: 'Wardens' });
      while (played.waiting.kind === 'roll') played.roll(Array.from({ length: played.waiting.dice }, () => face));
      return review(played, { side: 'red' });
    });
    expect(lucky[0].mistakes).toHaveLength(1);
    expect(lucky).toEqual(unlucky);
  });

  test('at the table, shows each position as it stood before the decision', () => {
    const [{ scene, lines }] = reviewAtTable(game, 'red', () => {}).mistakes;
    expect(scene.units.slice(0, 4).map(({ figures }) => figures[0].at[1] === 10)).toEqual([false, false, false, true]);
    expect(game.log.findIndex(({ text }) => text.startsWith('Guard 46'))).toBe(lines);
  });

  test('refuses a side that is not there, and a lone fight', () => {
    expect(() => review(game, { side: 'rad' })).toThrow('did you mean "red"?');
    const fight = startGame({ ...scenario(), fight: { attacker: 'Guard 10', defender: 'Watcher' } });
    expect(() => review(fight)).toThrow('only a whole game');
  });

  test('is offered when a person has played a game out, and covers an unfinished game so far', () => {
    const cwd = folderWith({ 'game.json': saveGame(deserted(GUARDS.slice(-1))) });
    const { stdout } = affray(['review', 'game.json'], { cwd });
    expect(stdout).toMatch(/reviewed so far.*1\. Turn 1, Guard 46: about .* points\s+Played: .*Better: .*by blue/s);
    const choose = GUARDS.slice(0, -1).map(({ name }) => `${name}: go on overwatch`);
    const play = ['play', 'game.json', '--players', 'you,greedy', '--choose', choose.join(';'), '--save', 'game.json'];
    expect(affray(play, { cwd }).stderr).toContain('affray review game.json --side red');
  });
});
