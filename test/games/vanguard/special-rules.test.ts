import { describe, expect, test } from 'vitest';
import { odds, parseScenario } from '../../../src/index.ts';
import { rolled } from '../../support.ts';
import {
  asked,
  charge,
  duel,
  facing,
  having,
  isGone,
  melee,
  model,
  nextRoll,
  piece,
  placeOf,
  played,
  ruling,
  shoot,
  stateOf,
  table,
  walk,
} from './models.ts';

const ONE_DIE = { stats: { 'melee-dice': 1 } };
const gun = (...traits) => ({ weapons: [{ name: 'Gun', range: 9, dice: 1, traits }] });

describe('VG-SPC-1', () => {
  test('VG-SPC-1: Parry re-rolls the highest hit before it explodes, and the new face stands', () => {
    const parried = (...throws) => nextRoll(rolled(duel({}, {}, having('Parry')), throws));
    expect(parried([8, 4])).toBe('1 for hit, 4+');
    expect(parried([8, 4], [2])).toBe('1 for armour, 5+');
    expect(parried([8, 4], [8], [7])).toBe('3 for armour, 5+');
  });

  test('VG-SPC-1: a die that the attacker has re-rolled is not picked, and Dodge is for shots alone', () => {
    expect(nextRoll(rolled(duel({}, having('Vicious'), having('Parry')), [[1, 2], [7]]))).toBe('1 for armour, 5+');
    expect(nextRoll(rolled(duel({}, {}, having('Dodge')), [[7, 2]]))).toBe('1 for armour, 5+');
    expect(nextRoll(rolled(duel({ action: 'shoot' }, {}, having('Dodge')), [[7]]))).toBe('1 for hit, 5+');
  });

  test('VG-SPC-1: one die against Parry scores no hit with the chance worked by hand', () => {
    const fight = duel({ retaliate: false }, { stats: { 'melee-dice': 1, melee: 5 } }, having('Parry', 'Frail'), {
      traits: [{ name: 'Frail', effects: { roll: 'armour', fails: [2, 3, 4, 5, 6, 7, 8] } }],
      options: { 'armour-explodes': false },
    });
    expect(odds(fight).measures['defender-wounds-left'][2]).toBeCloseTo(3 / 4, 12);
  });
});

test('VG-SPC-2: a shot at a Stealthy model is 1 harder, and a blow is not', () => {
  expect(nextRoll(rolled(duel({ action: 'shoot' }, {}, having('Stealthy'))))).toBe('1 for hit, 6+');
  expect(nextRoll(rolled(duel({}, {}, having('Stealthy'))))).toBe('2 for hit, 4+');
});

test('VG-SPC-3: Cavalry hit only a lower model more easily', () => {
  const rider = (height) => nextRoll(rolled(duel({}, { traits: ['Cavalry'], stats: { height } })));
  expect([rider(3), rider(2)]).toEqual(['2 for hit, 3+', '2 for hit, 4+']);
});

test('VG-SPC-4: Bloodlust adds a die against a hurt model, but not in retaliation', () => {
  const both = { traits: ['Bloodlust'], state: { wounds: 1 } };
  expect(nextRoll(rolled(duel({}, both, both)))).toBe('3 for hit, 4+');
  expect(nextRoll(rolled(duel({}, both, both), [[2, 2, 2]]))).toBe('2 for hit, 4+');
});

describe('three hits that are all saved', () => {
  const [THREE, SAVED] = [
    { 'melee-dice': 3, 'ranged-dice': 3 },
    [
      [5, 5, 5],
      [6, 6, 6],
    ],
  ];
  const after = (fight, red, blue = {}, ...more) =>
    rolled(duel(fight, { stats: THREE, ...red }, blue), [...SAVED, ...more]);

  test("VG-SPC-5: knock down by a model's Pound in melee, and by a weapon's in a shot", () => {
    expect(after({}, having('Pound')).outcome).toBe('defender-down');
    expect(after({ action: 'shoot' }, having('Pound')).outcome).toBe('both-remain');
    const weapons = [{ name: 'Gun', range: 9, traits: ['Pound'] }];
    expect(after({ action: 'shoot' }, { weapons }).outcome).toBe('defender-down');
  });

  test('VG-SPC-5: knock down by Smash only in a Charge', () => {
    expect(after({ retaliate: false }, having('Smash')).outcome).toBe('both-remain');
    expect(after({ action: 'charge' }, { stats: { 'melee-dice': 2 }, traits: ['Smash'] }).outcome).toBe(
      'defender-down',
    );
  });

  test('VG-SPC-6: leave a Steady model standing on a 5, and it then retaliates', () => {
    expect(after({}, having('Pound'), having('Steady'), [4]).outcome).toBe('defender-down');
    expect(nextRoll(after({}, having('Pound'), having('Steady'), [5]))).toBe('2 for hit, 4+');
  });
});

test('VG-SPC-6: one roll covers both Pound and a passed Nerve test', () => {
  const fight = duel({ retaliate: false }, { stats: { 'melee-dice': 3 }, traits: ['Pound'] }, having('Steady'));
  const game = rolled(fight, [[5, 5, 5], [6, 2, 2], [6], [5]]);
  expect(game.outcome).toBe('both-remain');
  expect(stateOf(game, 'Blue')).toMatchObject({ wounds: 1, 'knocked-down': false });
});

test("VG-ABL-3: a target's trait counts every hit, whatever the attacker's traits ask of the dice", () => {
  const thorns = {
    name: 'Thorns',
    effects: { event: 'wounded', to: { who: 'target' }, do: 'wound', 'for-each': 'hit' },
  };
  const red = { stats: { 'melee-dice': 4, wounds: 6 }, traits: ['Pound'] };
  const fight = duel({ retaliate: false }, red, having('Thorns'), { traits: [thorns] });
  expect(
    stateOf(
      rolled(fight, [
        [5, 5, 5, 5],
        [6, 6, 6, 2],
      ]),
      'Red',
    ).wounds,
  ).toBe(2);
});

describe('Nerve', () => {
  const holds = (red, ...others) =>
    asked(table([model('Red', [24, 24], 0, red), model('Blue', [40, 40], 0), ...others], { red: { broken: true } }), {
      action: 'fallback',
    }).outcomes.holds;
  const leader = (gap, trait) => model('Rook', [25 + gap, 24], 0, having(trait));

  test('VG-SPC-7: Stubborn re-rolls, once even when inspired, and Unbreakable always holds', () => {
    expect([holds(having('Stubborn')), holds(having('Stubborn', 'Inspiring')), holds(having('Unbreakable'))]).toEqual([
      0.75, 0.75, 1,
    ]);
  });

  test('VG-SPC-7: Very Inspiring reaches 9 inches', () => {
    expect([9, 9.1].map((gap) => holds({}, leader(gap, 'Very Inspiring')))).toEqual([0.75, 0.5]);
  });

  test.each(['Inspiring (Beasts only)', 'inspiring ( Grunts & Beasts Only )', 'Inspiring [Beasts only]'])(
    'VG-SPC-7: %s is only for those of that race or class',
    (trait) => {
      expect(holds({ stats: { race: 'Marsh, Beast' } }, leader(2, trait))).toBe(0.75);
      expect(holds({ stats: { race: 'Marsh' } }, leader(2, trait))).toBe(0.5);
    },
  );
});

test('VG-SPC-8: 6th Sense turns to an attacker in its rear, unless it is down or otherwise engaged', () => {
  const saving = (fight, state = {}) =>
    nextRoll(
      rolled(duel({ rear: true, ...fight }, ONE_DIE, { traits: ['6th Sense'], state }), [
        fight.outnumbering || state['knocked-down'] ? [5, 2] : [5],
      ]),
    );
  expect(saving({})).toBe('1 for armour, 5+');
  expect(saving({ outnumbering: true })).toBe('1 for armour, 6+');
  expect(saving({}, { 'knocked-down': true })).toBe('1 for armour, 6+');
  const behind = table([model('Red', [10, 10], 0), model('Blue', [11, 10], 0, having('6th Sense'))]);
  expect(placeOf(played(behind, [melee], [[2, 2]], { retaliate: [false] }), 'Blue')).toEqual([11, 10, 180]);
});

describe('as a model activates', () => {
  const tired = { traits: ['Headstrong'], state: { fatigued: true } };

  test('VG-SPC-9: a fatigued Headstrong model has its long action on a 6', () => {
    expect(odds(duel({ action: 'charge' }, tired)).outcomes['charge-fails']).toBeCloseTo(5 / 8, 12);
    expect(odds(duel({ action: 'break-away' }, tired)).outcomes['cannot-leave']).toBeCloseTo(5 / 8, 12);
    expect(nextRoll(played(facing(4, tired), [{ do: 'activate' }, charge], [[6]]))).toBe('3 for hit, 4+');
  });

  test('VG-SPC-9: Regenerate regains one wound, on a die that does not explode', () => {
    const troll = { traits: ['Regenerate (6+)'], stats: { wounds: 4 }, state: { wounds: 1 } };
    expect(odds(duel({ retaliate: false }, troll)).measures['attacker-wounds-left'][2]).toBeCloseTo(3 / 8, 12);
    expect(stateOf(played(facing(9, troll), [walk([11, 10])], [[8]]), 'Red').wounds).toBe(2);
  });
});

test('a special rule is known however a catalogue spells it, and is no error if its brackets cannot be read', () => {
  const unknown = (...traits) => odds(duel({}, { traits }))['not-applied'].map(({ trait }) => trait);
  expect(unknown('REGENERATE 6+', 'Sixth sense', 'Wind Blast (long)', 'NATURE’S BOON (1)', 'SMITE (2) ')).toEqual([]);
  expect(unknown('Regenerate (n)', 'Parry (2)', 'Area Effect (wide)')).toHaveLength(3);
});

describe('in numbers', () => {
  const beside = (more) => model('Rat', [12, 10], 180, more);

  test("VG-SPC-10: a friend's Swarm makes outnumbering two dice, and a model's own does not", () => {
    expect(nextRoll(played(facing(0, {}, {}, [beside(having('Swarm'))]), [melee]))).toBe('4 for hit, 4+');
    expect(nextRoll(played(facing(0, having('Swarm'), {}, [beside({})]), [melee]))).toBe('3 for hit, 4+');
  });

  const mob = facing(0, having('Mob Assault'), {}, [beside(having('Mob Assault')), model('Boar', [13, 10], 180)], {
    red: { power: 2 },
  });
  const group = { do: 'group', with: ['Rat'] };

  test('VG-SPC-10: Mob Assault counts those of a group who attack the target', () => {
    const saving = (...actions) => nextRoll(played(mob, actions, [[5, 2, 2]]));
    expect(saving(melee)).toBe('1 for armour, 5+');
    expect(saving(group, melee)).toBe('1 for armour, 6+');
    expect(saving(group, { ...melee, with: 'Rat' })).toBe('1 for armour, 7+');
    expect(nextRoll(rolled(duel({ group: 2 }, having('Mob Assault')), [[5, 2]]))).toBe('1 for armour, 8');
  });

  test('VG-ABL-4: a model that is named may attack no other', () => {
    const actions = [group, { ...melee, with: 'Rat' }, { unit: 'Rat', do: 'melee', target: 'Boar' }];
    expect(() => played(mob, actions, [[2, 2, 2]], { retaliate: [false] })).toThrow(/has joined the attack on Blue/);
    expect(ruling(mob, { ...melee, with: 'Rat' })).toBe('VG-ABL-4');
  });
});

describe('terrain', () => {
  const across = (kind, red, bounds = [12, 0, 14, 48]) => facing(7, red, {}, [], { terrain: [piece(kind, bounds)] });

  test('VG-SPC-11: to a Pathfinder difficult terrain is open ground', () => {
    expect(ruling(across('difficult', {}), walk([15, 10]))).toBe('VG-RND-6');
    expect(ruling(across('difficult', having('Pathfinder')), walk([15, 10]))).toBe('legal');
    expect(nextRoll(played(across('difficult', having('Pathfinder')), [charge]))).toBe('3 for hit, 4+');
  });

  test('VG-SPC-11: a flyer crosses anything, ends in a legal place, and loses its die only where it ends', () => {
    expect(nextRoll(played(across('impassable', having('Fly')), [charge]))).toBe('3 for hit, 4+');
    expect(ruling(across('impassable', having('Fly')), walk([13, 10]))).toBe('VG-RND-8');
    expect(nextRoll(played(across('difficult', having('Fly')), [charge]))).toBe('3 for hit, 4+');
    expect(nextRoll(played(across('difficult', having('Fly'), [16, 0, 17, 48]), [charge]))).toBe('2 for hit, 4+');
    expect(ruling(facing(1, having('Fly')), walk([14, 10]))).toBe('legal');
  });
});

test('VG-SPC-12: a shot with Reload is long and may turn first, or is short and 1 harder', () => {
  const away = table([model('Red', [10, 10], 180, gun('Reload')), model('Blue', [16, 10], 180)]);
  expect(nextRoll(played(away, [shoot]))).toBe('1 for hit, 5+');
  expect(ruling(away, { ...shoot, hurried: true })).toBe('VG-ARC-2');
  expect(nextRoll(played(facing(6, gun('Reload')), [walk([11, 10]), shoot]))).toBe('1 for hit, 6+');
  expect(stateOf(played(away, [shoot, walk([9, 10])], [[2]]), 'Red').fatigued).toBe(true);
  expect(nextRoll(rolled(duel({ action: 'shoot' }, { ...gun('Reload'), state: { fatigued: true } })))).toBe(
    '1 for hit, 6+',
  );
});

test('VG-SPC-12: a Defender may Walk and then Brace', () => {
  const actions = [walk([11, 10]), { do: 'brace' }];
  expect([{}, having('Defender')].map((red) => ruling(facing(6, red), ...actions))).toEqual(['VG-RND-2', 'legal']);
});

describe('attacks on several', () => {
  const attacked = (game) => game.log.flatMap(({ text }) => /^(\w+): caught/.exec(text)?.[1] ?? []);
  const small = { stats: { height: 1 } };

  test('VG-SPC-13: Breath catches friend and foe in its strip, and bonus dice are for the first target', () => {
    const others = [
      model('Rat', [12, 10.9], 0, small),
      model('Boar', [19.9, 10], 0),
      model('Bat', [17, 11.1], 0),
      model('Bee', [21, 10], 0),
    ];
    const game = played(
      facing(4, gun('Breath'), small, others, { red: { power: 1 } }),
      [{ ...shoot, 'bonus-dice': 1 }],
      [[2, 2], [2], [2]],
    );
    expect(attacked(game)).toEqual(['Rat', 'Boar']);
  });

  test('VG-SPC-13: Area Effect attacks each other model within its radius, with its own dice', () => {
    const others = [model('Boar', [18, 10], 0, { stats: { wounds: 1 } }), model('Bat', [15, 13.1], 0)];
    const game = played(
      facing(4, gun('Piercing (2)', 'Area Effect (2” / 2D8)'), {}, others),
      [shoot],
      [[2], [5, 5], [5, 4]],
    );
    expect(attacked(game)).toEqual(['Boar']);
    expect(isGone(game, 'Boar')).toBe(true);
  });
});

test('VG-SPC-14: a Scout is set up anywhere over 12 inches from the enemy zone and 4 from objectives', () => {
  const zone = (from, to) => [
    [0, from],
    [48, from],
    [48, to],
    [0, to],
  ];
  const mission = { deployment: { red: zone(0, 6), blue: zone(42, 48) }, objectives: [{ at: [24, 24] }] };
  const setUp =
    (at, red = having('Scout')) =>
    () =>
      parseScenario(JSON.stringify(table([model('Red', at, 90, red), model('Blue')], { mission })));
  expect(setUp([10, 29.4])).not.toThrow();
  expect(setUp([10, 29.5])).toThrow(/not over 12 inches from enemies/);
  expect(setUp([20, 24])).toThrow(/outside the deployment zone/);
  expect(setUp([10, 20], {})).toThrow(/outside the deployment zone/);
});
