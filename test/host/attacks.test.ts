import { describe, expect, test } from 'vitest';
import { games, openGame } from '../../src/index.ts';
import { HostReferee } from '../../src/node/host/referee.ts';
import { examples } from '../support.ts';
import { saveOf, SKIRMISH } from './support.ts';

/** A fight to which red has invited blue. `choose` gets a side ready with these keys, and gives the fight. */
function invited(scenario) {
  let [, hosted] = HostReferee.begin('a secret', saveOf(scenario), 'red');
  const make = (side, move) => (hosted = HostReferee.resume('a secret', hosted).make(hosted, side, move));
  const choose = (side, keys, units) =>
    JSON.parse(make(side, { do: 'ready', choices: [keys], units }).save).scenario.fight[0];
  return { make, choose, ready: () => hosted.seats.map(({ ready }) => ready) };
}

const pair = (game, unit, fight, more) => ({
  game,
  units: ['red', 'blue'].map((side) => ({ name: side, side, ...unit, ...more?.[side] })),
  fight: { attacker: 'blue', defender: 'red', ...fight },
});
const { stats, weapons } = SKIRMISH.units[0];
const warrior = { stats: { speed: 5, melee: 4, ranged: 4, armour: 4, nerve: 4, wounds: 3, 'melee-dice': 2 } };
const knight = { stats: { hp: 9, ac: 5, thac0: 19, weight: 200 }, weapons: [{ name: 'Axe', damage: '1d8' }] };
const firstIn = (id) => {
  const {
    name: _name,
    side: _side,
    ...unit
  } = Object.values(examples()).find(({ game, fight, units }) => game === id && fight && !units[0].at).units[0];
  return unit;
};

describe('the attack of a hosted fight', () => {
  test.for([
    [pair('firefight', { stats, weapons }, { distance: 5 }), { action: 'shoot' }],
    [pair('warpath', { stats, weapons }, { distance: 5 }), { move: 'double-move' }],
    [pair('vanguard', warrior, { distance: 3 }), { action: 'melee', engage: true, 'bonus-dice': 2 }],
    [pair('vanguard', warrior, { action: 'break-away' }), { 'armour-dice': 1 }],
    [pair('warstrike', firstIn('warstrike')), { action: 'advance' }],
    [pair('hex-charge', knight), { charge: 'passing', stride: 5 }],
    [pair('hit-wound-save', firstIn('hit-wound-save')), { weapons: 'shooting' }],
  ])("is the attacker's to choose, and the inviter's only to accept: %#", ([scenario, keys]) => {
    const { choose, ready } = invited(scenario);
    for (const [key, value] of Object.entries(keys))
      expect(() => choose('red', { [key]: value })).toThrow(`that "${key}" is not for red to choose`);
    expect(choose('blue', keys)).toMatchObject(keys);
    expect(ready()).toEqual([false, true]);
  });

  test('is played as it was chosen, and is settled once the fight begins', () => {
    const { choose, make } = invited(pair('vanguard', warrior, { action: 'melee', 'bonus-dice': 3 }));
    choose('blue', { 'Bonus Dice': 1, 'bonus-dice': null });
    expect(openGame(make('red', { do: 'ready' }).save).game.waiting).toMatchObject({ side: 'blue', dice: 3 });
    expect(() => choose('blue', { 'bonus-dice': 2 })).toThrow('the game has begun');
  });

  test("does not reach the circumstances, the parts or the defender's dice, and must be legal", () => {
    const { choose, ready } = invited(pair('vanguard', warrior, { distance: 3 }));
    for (const keys of [{ distance: 1 }, { rear: true }, { 'armour-dice': 1 }, { attacker: 'red', defender: 'blue' }])
      expect(() => choose('blue', keys)).toThrow('is not for blue to choose');
    expect(() => choose('blue', { engage: true })).toThrow('goes with "action: melee"');
    expect(ready()).toEqual([true, false]);
  });

  test("names only what the chooser's own unit has, and may drop what a replaced unit had", () => {
    const traits = { red: { traits: ['Inner Fire'] }, blue: { traits: ['Curse', 'Entangle'] } };
    const { choose } = invited(pair('vanguard', warrior, { action: 'melee', use: 'Inner Fire' }, traits));
    expect(() => choose('blue', { use: null })).toThrow('not for blue');
    expect(() => choose('red', { use: ['Inner Fire', 'Curse'] })).toThrow('not for red');
    expect(choose('blue', { use: ['Inner Fire', 'Curse'] }).use).toEqual(['Inner Fire', 'Curse']);
    expect(choose('blue', { use: 'Inner Fire' }, [{ name: 'Levy', side: 'blue', ...warrior }])).toMatchObject({
      attacker: 'Levy',
      use: ['Inner Fire'],
    });
  });

  test.for(['firefight', 'warpath'])('in %s, a guest may bring a unit that lacks what the last one used', (game) => {
    const traits = [{ name: 'Fury', optional: true, effects: { roll: 'hit', modify: 1 } }];
    const scenario = pair(game, { stats, weapons }, { use: 'Fury' }, { blue: { traits: ['Fury'] } });
    const { choose } = invited({ ...scenario, traits });
    expect(() => choose('red', { use: null })).toThrow('not for red');
    const fight = choose('blue', { use: null }, [{ name: 'Levy', side: 'blue', stats, weapons }]);
    expect([fight.attacker, fight.use]).toEqual(['Levy', undefined]);
  });

  test("is a mutual charge only by the defender's choice, at the defender's stride", () => {
    const { choose } = invited(pair('hex-charge', knight, { distance: 6 }));
    const mutual = { charge: 'mutual', 'defender-stride': 4 };
    for (const [key, value] of Object.entries(mutual))
      expect(() => choose('blue', { [key]: value })).toThrow('not for blue');
    expect(choose('red', mutual)).toMatchObject(mutual);
    expect(choose('blue', { charge: 'direct' }).charge).toBe('direct');
  });

  test('has an owner for each key that is a decision, in every game', () => {
    const decisions = 'action move weapon weapons choose use paths stride bonus-dice boost'.split(' ');
    const unowned = games.flatMap(({ id, fields: { fight } }) =>
      decisions.filter((key) => fight[key] && !fight[key].chosenBy).map((key) => `${id} ${key}`),
    );
    expect(unowned).toEqual([]);
  });
});
