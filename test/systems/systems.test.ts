import { describe, expect, test } from 'vitest';
import { odds, oddsFromHere, policies, startGame } from '../../src/index.ts';
import { expectChances, mean, rolled, unitIn } from '../support.ts';
import { damageOf, fight, shares, throwsOf } from './support.ts';

describe('rend-and-ward', () => {
  const done = (weapon, stats, facts = {}, traits = []) => {
    const red = { weapons: [{ attacks: 1, hit: 6, wound: 4, ...weapon }] };
    return damageOf('rend-and-ward', red, { models: 9, stats: { health: 1, save: 4, ...stats }, traits }, facts);
  };

  test('a mortal critical goes straight to its damage, which spills, and is warded point by point', () => {
    const charging = done({ traits: ['Crit (Mortal)', 'Charge (+1 Damage)'] }, { ward: 4 }, { charging: true });
    expectChances(charging, { 0: 5 / 6 + 1 / 24, 1: 2 / 24, 2: 1 / 24 });
  });

  test('a critical may be two hits, or a wound', () => {
    expect(mean(done({ traits: ['Crit (2 Hits)'] }))).toBeCloseTo(2 / 24, 12);
    expect(mean(done({ traits: ['Crit (Auto-wound)'] }))).toBeCloseTo(1 / 12, 12);
  });

  test('a save is helped by 1 at most once Rend is taken off, and worsened by any amount', () => {
    const unsaved = (weapon, modifier) => 12 * mean(done(weapon, {}, { 'save-modifier': modifier }, ['Monster']));
    const anti = { rend: 1, traits: ['Anti-Monster (+1 Rend)'] };
    expect([unsaved({ rend: 1 }, 3), unsaved(anti, 2), unsaved(anti, 0)]).toEqual(
      [2, 3, 5].map((faces) => expect.closeTo(faces / 6, 12)),
    );
  });
});

describe('ranks-and-nerve', () => {
  const charge = (red, blue, facts = {}) =>
    fight(
      'ranks-and-nerve',
      { ...red, stats: { melee: 2, attacks: 1, ...red.stats } },
      { ...blue, stats: { defence: 2, rout: 12, ...blue.stats } },
      facts,
    );

  test.for([
    ['wavers from its first number, and routs from its second', { waver: 9 }, 2, 0],
    ['wavers on a double 6 that does not rout it', { waver: 20, rout: 22 }, 0, 0],
    ['never wavers with no such number', { rout: 22 }, 0, 0],
    ['is steady on a double 1, whatever its damage', { waver: 9 }, 30, 0],
    ['adds Brutal', { waver: 9 }, 0, 2],
  ])('a unit %s', ([, stats, damage, brutal]) => {
    const { waver, rout = 12 } = stats as { waver?: number; rout?: number };
    const ends = throwsOf(2).map(([a, b]) => {
      const total = a + b + 1 + damage + brutal;
      return a + b === 2
        ? 'steady'
        : total >= rout
          ? 'routs'
          : waver && (total >= waver || a + b === 12)
            ? 'wavers'
            : 'steady';
    });
    const hurt = rolled(charge({ traits: [`Brutal (${Number(brutal)})`] }, { stats, state: { damage } }), [[6], [6]]);
    expectChances(oddsFromHere(hurt).outcomes, shares(ends));
  });

  test('an Inspired unit rolls a rout again, and a unit that takes no damage does not roll', () => {
    const inspired = charge({}, { traits: ['Inspired'], state: { damage: 4 } });
    expect(odds(inspired).outcomes.routs).toBeCloseTo((25 / 36) * (21 / 36) ** 2, 12);
  });

  test('attacks are multiplied and then halved, if a hit needs more than 6', () => {
    const dice = (facts) =>
      startGame(charge({ stats: { melee: 6, attacks: 5 } }, { traits: ['Ensnare'] }, facts)).waiting;
    const asked = [{ from: 'rear', hindered: true }, { from: 'flank' }, {}].map(dice);
    expect(asked).toMatchObject([7, 10, 2].map((count) => ({ dice: count, needs: '6' })));
  });

  test('a hindered charge is 1 less Thunderous', () => {
    const scenario = charge(
      { traits: ['Thunderous Charge (2)', 'Crushing Strength (1)'] },
      { stats: { defence: 6 } },
      { hindered: true },
    );
    expect(rolled(scenario, [[6]]).waiting.needs).toBe('4+');
  });

  test('a unit that has routed is not attacked again', () => {
    const { fight: first, ...rest } = charge({}, { stats: { rout: 1 } });
    const game = rolled({ ...rest, fight: [first, first] }, [[6], [6], [3, 3]]);
    expect([game.outcome, unitIn(game, 'Blue').state]).toEqual(['routs', { damage: 1, fled: true }]);
  });

  test('a unit is one model', () => {
    expect(() => odds(charge({ models: 20 }, {}))).toThrow('units[0].models: here the attacker is one model');
  });
});

describe('quality-and-defence', () => {
  const unit = (more) => ({ stats: { quality: 4, defence: 4 }, weapons: [{ attacks: 1 }], ...more });
  const played = (blue, throws) => rolled(fight('quality-and-defence', unit({ models: 2 }), unit(blue)), throws);

  test.for([
    ['is shaken with over half its models', { models: 3 }, [1, 1], 'defender-shaken'],
    ['routs with half', { models: 2 }, [1], 'defender-routs'],
    ['routs alone with half its Tough', { stats: { quality: 4, defence: 4, tough: 2 } }, [1], 'defender-routs'],
  ])('the side that lost more, and fails its test, %s', ([, blue, back, outcome]) => {
    expect(played(blue, [[4, 1], [3], back, [3]]).outcome).toBe(outcome);
  });

  test('on equal losses nobody tests', () => {
    expect(played({ models: 2 }, [[4, 1], [3], [4], [3]]).outcome).toBe('both-stand');
  });

  test('a fatigued unit hits only on a 6', () => {
    expect(played({ state: { fatigued: true } }, [[1, 1]]).waiting.needs).toBe('6');
  });
});

describe('opposed-d20', () => {
  const duel = (red, blue, facts = {}) => fight('opposed-d20', { stats: red }, { stats: blue }, facts);

  test('the higher total strikes, and on a tie both do', () => {
    const { measures } = odds(
      duel({ fight: -2, armour: 9, health: 7, 'damage-bonus': 2 }, { fight: 1, armour: 12, health: 30 }),
    );
    const totals = throwsOf(2, 20).map(([red, blue]) => [red - 2, blue + 1]);
    expectChances(measures['defender-damage'], shares(totals.map(([a, b]) => (a >= b ? Math.max(0, a + 2 - 12) : 0))));
    expectChances(
      measures['attacker-damage'],
      shares(totals.map(([a, b]) => (b >= a ? Math.min(7, Math.max(0, b - 9)) : 0))),
    );
  });

  test('the best of two throws on both sides is exact', () => {
    const traits = [{ name: 'Lucky', everyone: true, effects: { roll: 'duel', 'best-of': 2 } }];
    const stats = { fight: 0, armour: 0, health: 1 };
    const tie = Array.from({ length: 20 }, (_, below) => ((2 * below + 1) / 400) ** 2).reduce((a, b) => a + b);
    expect(odds({ ...duel(stats, stats), traits }).outcomes['both-destroyed']).toBeCloseTo(tie, 12);
  });

  test('a trait that waits for a wound counts from the next round', () => {
    const traits = [{ name: 'Rage', everyone: true, effects: { roll: 'duel', when: 'health-lost', modify: 80 } }];
    // Blue wins the first round by far, and Red, once hurt, the second.
    const scenario = duel({ fight: 0, armour: 0, health: 50 }, { fight: 20, armour: 0, health: 50 }, { rounds: 'all' });
    expectChances(odds({ ...scenario, traits }).outcomes, { 'attacker-wins': 1 });
  });

  test('if neither can hurt the other both stand, in odds and in play', () => {
    // Red could get through Blue's armour, but can never win the duel.
    const scenario = duel({ fight: 0, armour: 40, health: 5 }, { fight: 20, armour: 0, health: 5 }, { rounds: 'all' });
    expect([odds(scenario).outcomes, startGame(scenario).playOn().tape.length]).toEqual([{ 'both-stand': 1 }, 2]);
  });

  test('one chance in 400 is enough to fight on', () => {
    const scenario = duel({ fight: 0, armour: 40, health: 5 }, { fight: 19, armour: 0, health: 5 }, { rounds: 'all' });
    expectChances(odds(scenario).outcomes, { 'attacker-wins': 1 });
  });
});

describe('highest-die', () => {
  const duel = (red, blue, facts = {}) => {
    const stats = { fight: 3, strength: 3, defence: 3, attacks: 1, wounds: 9 };
    return fight('highest-die', { ...red, stats: { ...stats, ...red.stats } }, { stats: { ...stats, ...blue } }, facts);
  };

  test.for([
    [4, 1],
    [3, 1 / 2],
    [2, 0],
  ])('the highest die wins, and with Fight %i against 3 a tie is won %d of the time', ([skill, tie]) => {
    const red = { models: 2, members: [{ name: 'Hero', stats: { attacks: 2 } }], stats: { fight: skill } };
    const leads = shares(throwsOf(4).map(([blue, ...own]) => Math.sign(Math.max(...own) - blue)));
    expect(odds(duel(red, {})).outcomes['attacker-wins']).toBeCloseTo(leads[1] + tie * leads[0], 12);
  });

  test('the chart is read by Defence less Strength, with twice the dice against a trapped defender', () => {
    const wounds = (defence) => {
      const won = rolled(duel({}, { defence }, { trapped: true }), [[6], [1]]);
      return 18 * mean(oddsFromHere(won).measures['defender-damage']);
    };
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(wounds)).toEqual(
      [24, 18, 18, 12, 12, 6, 6, 3, 2, 1, 0].map((each) => expect.closeTo(each, 9)),
    );
  });
});

describe('sorted-pairs', () => {
  const battle = (red, blue, facts = {}, traits = []) =>
    fight('sorted-pairs', { models: red }, { models: blue }, facts, traits);
  const lostBy = (red, blue) => {
    const [ours, theirs] = [red, blue].map((faces) => faces.toSorted((a, b) => b - a));
    return theirs.filter((face, pair) => ours[pair] > face).length;
  };

  test.for([
    [5, 3],
    [2, 2],
    [1, 2],
    [3, 1],
  ])('%i against %i has the odds of going through every throw', ([red, blue]) => {
    const [ours, theirs] = [Math.min(3, red), Math.min(2, blue)];
    const losses = throwsOf(ours + theirs).map((faces) => lostBy(faces.slice(0, ours), faces.slice(ours)));
    expectChances(odds(battle(red, blue)).measures['defender-losses'], shares(losses));
  });

  test("a trait's dice, modifier and re-roll bend a hand", () => {
    const traits = [
      { name: 'Fort', everyone: true, effects: { roll: 'battle', when: 'defending', dice: 1, modify: 1, reroll: 1 } },
    ];
    const losses = throwsOf(5).map(([red, a, b, againA, againB]) =>
      lostBy([red], [(a > 1 ? a : againA) + 1, (b > 1 ? b : againB) + 1]),
    );
    expectChances(odds(battle(1, 1, {}, traits)).measures['defender-losses'], shares(losses));
  });

  test('real dice are given as faces, and the odds go on from them', () => {
    const game = startGame(battle(3, 2));
    expect(() => game.roll({ count: 12 })).toThrow('give the face of each die');
    game.roll([2, 6, 4]);
    expectChances(
      oddsFromHere(game).measures['defender-losses'],
      shares(throwsOf(2).map((faces) => lostBy([6, 4, 2], faces))),
    );
    game.roll([4, 5]);
    expect([unitIn(game, 'Red').lost, unitIn(game, 'Blue').lost]).toEqual([[3], [2]]);
  });

  test('two against one, to the finish, loses only by losing twice', () => {
    expect(odds(battle(2, 1, { rounds: 'all' })).outcomes['defender-wins']).toBeCloseTo((91 / 216) * (21 / 36), 12);
  });
});

describe('d20-attack', () => {
  const attack = (weapon, ac, roll) =>
    fight('d20-attack', { weapons: [{ 'to-hit': 3, ...weapon }] }, { stats: { ac, hp: 99 } }, { roll });

  test.for([
    ['normal', ([first]) => first],
    ['advantage', (faces) => Math.max(...faces)],
    ['disadvantage', (faces) => Math.min(...faces)],
  ] as const)(
    'a natural 20 rolls the dice twice and adds the rest once, and damage is at least 0: %s',
    ([roll, stands]) => {
      const done = throwsOf(2, 20).flatMap((faces) =>
        throwsOf(2, 4).map(([a, b]) => Math.max(0, stands(faces) === 20 ? a + b - 2 : stands(faces) >= 12 ? a - 2 : 0)),
      );
      expectChances(odds(attack({ damage: 'd4-2' }, 15, roll)).measures['defender-damage'], shares(done));
    },
  );

  test('a natural 20 hits and a natural 1 misses, whatever is needed', () => {
    const hits = (ac) => odds(attack({ damage: 1 }, ac, 'normal')).measures['defender-damage'][1];
    expect([hits(40), hits(0)]).toEqual([expect.closeTo(1 / 20, 12), expect.closeTo(19 / 20, 12)]);
  });

  test('with advantage, real dice are thrown two at a time', () => {
    expect(
      unitIn(
        rolled(attack({ attacks: 2, damage: 5 }, 15, 'advantage'), [
          [3, 12],
          [11, 2],
        ]),
        'Blue',
      ).state.damage,
    ).toBe(5);
  });
});

describe('strike-or-parry', () => {
  const fighter = (wounds, attacks) => ({
    stats: { wounds },
    weapons: [{ attacks, hit: 3, damage: 2, 'critical-damage': 3 }],
  });
  const duel = (policy) => fight('strike-or-parry', fighter(5, 2), fighter(4, 3), { policy });

  /** What the side to move gets by perfect play. A side is its wounds, its plain hits and its critical ones. */
  function valueOf([wounds, plain, critical], [theirs, p, c], parries) {
    if (wounds <= 0) return -1;
    if (plain + critical === 0) return p + c === 0 ? 0 : -valueOf([theirs, p, c], [wounds, 0, 0], parries);
    const moves = [
      critical && [
        [theirs - 3, p, c],
        [wounds, plain, critical - 1],
      ],
      plain && [
        [theirs - 2, p, c],
        [wounds, plain - 1, critical],
      ],
      plain &&
        p && [
          [theirs, p - 1, c],
          [wounds, plain - 1, critical],
        ],
      critical &&
        p && [
          [theirs, p - 1, c],
          [wounds, plain, critical - 1],
        ],
      critical &&
        c && [
          [theirs, p, c - 1],
          [wounds, plain, critical - 1],
        ],
    ].filter(Boolean);
    return Math.max(...moves.slice(0, parries ? 5 : 1).map(([enemy, own]) => -valueOf(enemy, own, parries)));
  }

  test.for(['best', 'strike'])('under %s it has the odds of searching every throw', (policy) => {
    const kept = (faces) => [
      faces.filter((face) => face >= 3 && face < 6).length,
      faces.filter((face) => face === 6).length,
    ];
    const ends = throwsOf(5).map((faces) => {
      const value = valueOf([5, ...kept(faces.slice(0, 2))], [4, ...kept(faces.slice(2))], policy === 'best');
      return ['defender-wins', 'both-stand', 'attacker-wins'][value + 1];
    });
    expectChances(odds(duel(policy)).outcomes, shares(ends));
  });

  test("each choice is put to its player, and the suggestion and the bot's move are the best", () => {
    const game = startGame(duel('best'));
    game.roll([3, 1]);
    game.roll([3, 3, 3]);
    expect([game.waiting.side, game.waiting.options().length, game.waiting.suggestion()]).toEqual([
      'red',
      2,
      'Parry a plain hit',
    ]);
    expect(policies({ red: 'bot' })(game.waiting, game)).toBe('Parry a plain hit');
  });
});
