import { describe, expect, test } from 'vitest';
import { advise, firefight, generateBattle, odds, policies, saveGame, startGame } from '../../src/index.ts';
import { examples, failureOf, unitIn } from '../support.ts';
import { answerOf, box, field, firstMove, FISTS, RIFLES, squad } from './scenes.ts';

const BLADES = { name: 'Blades', range: 'assault', dice: 3, ap: 1 };
const armed = { weapons: [FISTS, RIFLES] };
const SKIRMISH = field(
  [
    squad('Reavers', 'red', [10, 12], { weapons: [BLADES] }),
    squad('Outcasts', 'red', [20, 10], armed),
    squad('Wardens', 'blue', [10, 22], armed),
    squad('Sentries', 'blue', [22, 30], armed),
  ],
  { turns: 2, objectives: [{ at: [18, 20] }] },
);

describe('the bot', () => {
  test.for([1, 10])('at strength %i, charges when the odds favour it, and not when they do not', (strength) => {
    const facing = (ours, theirs) =>
      field([squad('Reavers', 'red', [10, 10], { weapons: [ours] }), squad('Wardens', 'blue', [10, 15], theirs)]);
    expect(firstMove(facing(BLADES, {}), 'bot', { strength })).toMatchObject({ target: 'Wardens' });
    expect(
      firstMove(facing(FISTS, { weapons: [BLADES], stats: { defence: 6, resilience: 3 } }), 'bot', { strength }).target,
    ).toBeUndefined();
  });

  test('shoots at the enemy that it can hurt', () => {
    const [hard, soft] = [squad('Hard', 'blue', [10, 28], { stats: { defence: 7 } }), squad('Soft', 'blue', [20, 28])];
    expect(firstMove(field([squad('Reavers', 'red', [15, 10], armed), hard, soft]))).toMatchObject({
      do: 'shoot',
      target: 'Soft',
    });
  });

  test('takes cover from guns that it cannot answer', () => {
    const ruin = { name: 'Ruin', kind: 'defensible', height: 1, outline: box(12, 7, 7, 6) };
    const guns = squad('Wardens', 'blue', [10, 45], { models: 3, weapons: [FISTS, { ...RIFLES, range: 60 }] });
    const game = startGame(
      field([squad('Reavers', 'red', [9, 10], { stats: { speed: 5 } }), guns], { turns: 2 }, [ruin]),
    );
    game.playOn(policies({ red: 'bot' }));
    expect(unitIn(game, 'Reavers').at.filter(([x, y]) => x > 12 && x < 19 && y > 7 && y < 13).length).toBeGreaterThan(
      1,
    );
  });

  test('runs for the objective that wins the game, where greedy shoots', () => {
    const units = [squad('Reavers', 'red', [10, 10], armed), squad('Wardens', 'blue', [30, 15], { models: 8 })];
    const scenario = field(units, { turns: 1, objectives: [{ at: [11, 23], points: 3 }] });
    expect(firstMove(scenario)).toMatchObject({ do: 'double-move', towards: [11, 23] });
    expect(firstMove(scenario, 'greedy')).toMatchObject({ do: 'shoot' });
  });

  test('evades a charge that it can escape and would lose', () => {
    const game = startGame(
      field([squad('Reavers', 'red', [10, 10], { weapons: [BLADES] }), squad('Wardens', 'blue', [10, 21])]),
    );
    game.choose({ unit: 'Reavers', do: 'double-move', target: 'Wardens' });
    expect([game.waiting.suggestion(), answerOf(game)]).toEqual(['none', 'evade']);
  });

  test('spares the model that holds the objective, though the usual casualty is the furthest', () => {
    const wardens = squad('Wardens', 'blue', [20, 20], { models: 2 });
    const scenario = field([squad('Reavers', 'red', [5, 20], armed), wardens], {
      turns: 1,
      objectives: [{ at: [24.5, 20], points: 5 }],
    });
    const game = startGame(scenario, { ask: policies({ blue: 'bot' }).ask });
    game.choose({ unit: 'Reavers', do: 'shoot', target: 'Wardens' });
    for (const faces of [[6, 1, 1], [6]]) game.roll(faces);
    expect([game.waiting.suggestion()[0], answerOf(game)]).toEqual([2, [1]]);
  });

  test('cannot see the dice to come: whatever the seed, the same position gets the same answer', () => {
    const answers = [1, 2, 3, 4].map((seed) => answerOf(startGame(SKIRMISH, { seed }), 'bot', { seed }));
    expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);
  });

  test('plays the same game from the same seed, whether or not it is started afresh at each choice', () => {
    const sides = { red: 'bot', blue: 'random' };
    const straight = startGame(SKIRMISH, { seed: 5 }).playOn(policies(sides, { seed: 5 }));
    const afresh = startGame(SKIRMISH, { seed: 5 }).playOn((choice, game) => {
      const twin = startGame(SKIRMISH, { tape: game.tape });
      return policies(sides, { seed: 5 })(twin.waiting, twin);
    });
    expect(saveGame(afresh)).toBe(saveGame(straight));
  });

  const actionsTried = (strength, units) => {
    let tried = 0;
    const act = (world, action) => (tried++, firefight.battle.act(world, action));
    const rulesets = [{ ...firefight, battle: { ...firefight.battle, act } }];
    answerOf(startGame({ ...SKIRMISH, units }, { rulesets }), 'bot', { strength });
    return tried;
  };

  test('looks into more actions at a greater strength', () => {
    expect(actionsTried(10, SKIRMISH.units)).toBeGreaterThan(actionsTried(1, SKIRMISH.units));
  });

  test('looks into only a few of a great army', () => {
    const horde = Array.from({ length: 120 }, (_, index) =>
      squad(`Unit ${index}`, index < 60 ? 'red' : 'blue', [2 + (index % 12) * 3.8, 4 + Math.floor(index / 12) * 4], {
        ...armed,
        models: 2,
      }),
    );
    const tried = actionsTried(1, horde);
    expect(tried).toBeGreaterThan(0);
    expect(tried).toBeLessThan(30);
  });
});

describe('greedy', () => {
  test('makes the attack with the most expected damage', () => {
    const units = [
      squad('Reavers', 'red', [15, 10], armed),
      squad('Hard', 'blue', [10, 28], { stats: { defence: 5 } }),
      squad('Soft', 'blue', [20, 28]),
    ];
    const priced = units.map((unit) => ({ ...unit, points: 10 }));
    expect(firstMove(field(priced), 'greedy')).toMatchObject({ do: 'shoot', target: 'Soft' });
  });

  test('with nothing to hit, heads for the nearest objective, or else the nearest enemy', () => {
    const units = [squad('Reavers', 'red', [20, 5]), squad('Wardens', 'blue', [20, 45])];
    const objectives = [{ at: [45, 25] }, { at: [4, 8] }];
    expect(firstMove(field(units, { objectives }), 'greedy')).toMatchObject({ do: 'double-move', towards: [4, 8] });
    expect(firstMove(field(units), 'greedy')).toMatchObject({ do: 'double-move', towards: [21.3, 45] });
  });
});

describe('policies', () => {
  test('random can make any legal action, and no other', () => {
    const game = startGame(field([squad('Reavers', 'red', [10, 10]), squad('Wardens', 'blue', [10, 25])]));
    const made = Array.from({ length: 100 }, (_, seed) => JSON.stringify(answerOf(game, 'random', { seed })));
    expect(new Set(made)).toEqual(new Set(game.waiting.options().map(({ answer }) => JSON.stringify(answer))));
  });

  test("they leave another side's choices waiting", () => {
    expect(startGame(SKIRMISH).playOn(policies({ red: 'greedy' })).waiting).toMatchObject({
      kind: 'choice',
      side: 'blue',
    });
  });

  test('an unknown policy or strength is named', () => {
    expect(failureOf(() => policies({ red: 'bott' })).message).toContain('did you mean "bot"?');
    expect(failureOf(() => policies({}, { strength: 0 })).message).toContain('from 1 to 10');
    expect(failureOf(() => policies('bot')).message).toContain('expected keys and values');
  });

  test('a side that the game does not have is named, and the game is left as it was', () => {
    const game = startGame(SKIRMISH);
    expect(failureOf(() => game.playOn(policies({ bleu: 'bot' }))).message).toContain('did you mean "blue"?');
    expect([game.tape, game.waiting.side]).toEqual([[], 'red']);
  });
});

describe('advice', () => {
  const duel = field([squad('Reavers', 'red', [10, 10], { weapons: [BLADES] }), squad('Wardens', 'blue', [10, 21])]);

  test('it ranks every legal action, and changes nothing', () => {
    const game = startGame(SKIRMISH);
    const advice = advise(game);
    expect(advice.map(({ label }) => label)).toEqual(
      expect.arrayContaining(game.waiting.options().map(({ label }) => label)),
    );
    for (const { answer } of advice) game.waiting.check(answer);
    expect(advice.map(({ value }) => value)).toEqual(advice.map(({ value }) => value).toSorted((a, b) => b - a));
    expect(game.tape).toEqual([]);
  });

  test('it lists an action once, though several ideas lead to the same spot', () => {
    const game = startGame(generateBattle('firefight', 9), { seed: 1 });
    const answers = advise(game).map(({ answer }) => JSON.stringify(answer));
    expect(answers).toEqual([...new Set(answers)]);
  });

  test('a charge has the odds that the question gives, and those if the target evades', () => {
    const charge = advise(startGame(duel)).find(({ answer }) => answer.target);
    const { outcomes } = odds({ ...duel, fight: { attacker: 'Reavers', defender: 'Wardens' } });
    expect(charge.outcomes['attacker-wins']).toBeCloseTo(outcomes['attacker-wins'], 9);
    const chance = Math.round(outcomes['attacker-wins'] * 100);
    expect(charge.text).toContain(`Charge Wardens with a Double Move (Reavers): ${chance}% to win, 0% if they evade`);
  });

  test('a player may take it in the midst of playing on', () => {
    const game = startGame(duel).playOn((choice, playing) => {
      expect(playing.waiting.text).toBe(choice.text);
      return advise(playing)[0].answer;
    });
    expect(game.outcome).toMatch(/wins|draw/);
  });

  test('on a casualty in a combat too long for exact odds, it is sampled', () => {
    const game = startGame(examples()['warstrike-walker'], { seed: 1, ask: ['casualties'] });
    game.playOn((choice) => (choice.name === 'casualties' ? undefined : choice.suggestion()));
    expect(advise(game)).toContainEqual(
      expect.objectContaining({ answer: game.waiting.suggestion(), method: 'sampled' }),
    );
  });

  test('it advises on a reaction, but not on a roll', () => {
    const game = startGame(duel);
    game.choose({ unit: 'Reavers', do: 'double-move', target: 'Wardens' });
    expect(advise(game)[0].text).toBe('Evade: charge fails 100%.');
    game.choose('none');
    expect(failureOf(() => advise(game)).message).toContain('a roll is waiting');
  });
});
