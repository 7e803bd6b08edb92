import { describe, expect, test } from 'vitest';
import { odds, parseScenario, startGame } from '../../../src/index.ts';
import { expectChances, mean } from '../../support.ts';
import { asked, BLADE, blue, box, question, red, RIFLE, ruling, script, unit, WARPATH } from './support.ts';

const SHOOT = { action: 'shoot', distance: 10 };
const FIRE = { do: 'shoot', target: 'Blue' };
const gun = (traits, more = {}) => ({ weapons: [{ ...RIFLE, traits, ...more }] });
const crowd = (more = {}) => blue({ models: 30, ...more });
const shots = (ours, theirs = {}, fight = {}, more = {}) =>
  asked([red(ours), crowd(theirs)], { ...SHOOT, ...fight }, more).measures;
/** The damage of some shooting, in thirty-sixths; a plain rifle does 9. */
const damage = (...given: Parameters<typeof shots>) => in36(shots(...given)['defender-losses']);
const in36 = (measure) => Math.round(36e6 * mean(measure)) / 1e6;
const onTable = (units, fight = {}, more = {}) => asked(units, { action: 'shoot', ...fight }, { table: {}, ...more });
const played = (units, actions, more?, pick = (choice) => choice.options()[0].answer) =>
  startGame(script(units, actions, more), { mode: 'actions', seed: 1 }).playOn(pick);
const told = (game) => game.log.map(({ text }) => text).join('\n');

describe('Shields', () => {
  const TWO = gun([], { dice: 2 });
  const drone = (at, more = {}) => unit('Blue drone', { at: [at], traits: ['Shield Projection (1)'], ...more });
  const under = (others, more = {}, shooter = [10, 2]) =>
    in36(
      onTable([red({ at: [shooter], ...gun([]) }), blue({ at: [[10, 20]] }), ...others], {}, more).measures[
        'defender-losses'
      ],
    );

  test('WP-TRT-14: Shield Projection is a Shield, and each Power Up adds 1 to one that is there, as far as 4', () => {
    expect(damage(TWO, { traits: ['Shield Projection (1)'] })).toBe(4.5);
    const boosted = (traits, ap = 0) =>
      damage(gun([], { dice: 2, ap }), { traits, members: [{ name: 'A', count: 1, traits: ['Power Up'] }] });
    expect([boosted([]), boosted(['Shield (1)']), boosted(['Shield (3)'], 3), boosted(['Shield (4)'], 4)]).toEqual([
      18, 0, 0, 30,
    ]);
  });

  test('WP-TRT-14: in Firefight it covers a friend wholly within 12 inches, less the tokens of both, from a shooter outside', () => {
    expect([under([drone([10, 32])]), under([drone([10, 32.1])]), under([drone([10, 26])], {}, [10, 14])]).toEqual([
      0, 9, 9,
    ]);
    expect(under([drone([10, 30], { state: { suppression: 1 } })])).toBe(9);
  });

  test('WP-TRT-14: in Warpath it covers a friend partly within 12 inches, and several are overcome in turn', () => {
    expect([under([drone([10, 33])], WARPATH), under([drone([10, 33.1])], WARPATH)]).toEqual([0, 9]);
    const both = { traits: ['Shield (1)'], state: { projected: 1 } };
    expect([damage(TWO, both, {}, WARPATH), damage(TWO, both)]).toEqual([0, 4.5]);
  });

  test('WP-TRT-14: in Warpath the hits of lowest AP are discarded first', () => {
    const sure = (name, ap) => ({ ...RIFLE, name, ap, dice: 2, traits: ['Sure'] });
    const traits = [{ name: 'Sure', effects: { roll: 'hit', automatic: 'all' } }];
    const ours = { traits: ['Vehicle'], weapons: [sure('Lance', 1), sure('Rifle', 0)] };
    expect(damage(ours, { traits: ['Shield (2)'] }, {}, { ...WARPATH, traits })).toBe(48);
  });

  test('WP-TRT-14: shooting at a friend overloads the Shield that is projected over it', () => {
    const units = [red({ at: [[10, 2]], ...gun([], { dice: 30, ap: 0 }) }), blue({ at: [[10, 20]] }), drone([10, 30])];
    expect(played(units, [FIRE], WARPATH).position().units[2].state.overloaded).toBe(true);
  });
});

describe("a weapon's own rules", () => {
  test('WP-TRT-15: Indirect needs no sight, and is then at -1 to hit', () => {
    const unseen = (traits) => damage(gun(traits), {}, { unseen: true });
    expect([unseen([]), unseen(['Indirect']), damage(gun(['Indirect Fire']))]).toEqual([0, 6, 9]);
    const units = (traits) => [red({ at: [[10, 10]], ...gun(traits) }), blue({ at: [[10, 20]] })];
    const terrain = [box('impassable', [5, 14, 15, 15], { height: 4 })];
    expect(ruling(units([]), [FIRE], { terrain })).toBe('WP-SHT-4');
    expect(in36(onTable(units(['Indirect']), {}, { table: { terrain } }).measures['defender-losses'])).toBe(6);
  });

  test('WP-TRT-15: a Limited weapon is used only so many times, in shooting or in an Assault', () => {
    const fight = Array.from({ length: 3 }, () => ({ attacker: 'Red', defender: 'Blue', ...SHOOT }));
    const thrice = odds({ game: 'firefight', units: [red(gun(['Limited (2)'])), crowd()], fight });
    expect(in36(thrice.measures['defender-losses'])).toBe(18);
    const spent = red({ at: [[10, 10]], ...gun(['Limited (1)']), state: { fired: ['Rifle'] } });
    expect(ruling([spent, blue({ at: [[10, 20]] })], [FIRE])).toBe('WP-TRT-15');
    const bomber = red({ weapons: [{ ...BLADE, traits: ['Limited (2)'] }] });
    const { outcomes } = asked([bomber, blue({ weapons: [] })], { charge: false, rounds: 'all' });
    expectChances(outcomes, { 'attacker-wins': 1 - 0.75 ** 2, stalemate: 0.75 ** 2 });
  });

  test('WP-TRT-15: Independent Fire is used besides the weapon that a model picks', () => {
    const armed = (traits) => damage({ weapons: [RIFLE, { ...RIFLE, name: 'Turret', range: 18, traits }] });
    expect([armed([]), armed(['Independent Fire'])]).toEqual([9, 18]);
  });

  test('WP-TRT-15: Experimental hits its bearer on a 1, even blazing away, and a 6 has 1 more AP and Shredder', () => {
    const measures = shots(gun(['Experimental']));
    // Fours and fives do 1/2 each; a six does 4/6 a die, and a sixth of those dice add another.
    expect(mean(measures['defender-losses'])).toBeCloseTo(1 / 6 + (1 / 6) * (4 / 5), 9);
    expectChances(measures['attacker-losses'], { 0: 11 / 12, 1: 1 / 12 });
    expectChances(shots(gun(['Experimental']), {}, { action: 'blaze-away' })['attacker-losses'], {
      0: 11 / 12,
      1: 1 / 12,
    });
  });

  test('WP-TRT-15: those hits cost Firefight no more than the bearer, and fall on the whole unit in Warpath', () => {
    const ours = { models: 5, weapons: [{ ...RIFLE, count: 1, traits: ['Experimental', 'Blast (3)'] }] };
    expect([{}, WARPATH].map((game) => in36(shots(ours, {}, {}, game)['attacker-losses']))).toEqual([5.25, 9]);
  });

  test('WP-TRT-15: a charge whose target destroys itself in reacting is won', () => {
    const target = blue({ ...gun(['Experimental']), state: { overwatch: true } });
    const { outcomes } = asked([red({ weapons: [], stats: { defence: 9 } }), target], {
      reaction: 'fire',
      distance: 5,
    });
    expectChances(outcomes, { 'attacker-wins': 1 / 12, draw: 11 / 12 });
  });

  test('WP-TRT-15: in Firefight, a damaged model whose Volatile fuel explodes hits its own unit, which takes a token', () => {
    const measures = shots({}, gun(['Volatile (3+)'], { ap: 1 }));
    const [killed, blows] = [1 / 4, 1 / 3];
    expect(measures['defender-losses'][2]).toBeCloseTo(killed * blows * (4 / 6), 9);
    expect(measures['defender-tokens'][3]).toBeCloseTo(killed * blows * (2 / 6), 9);
  });

  test('WP-TRT-15: a Saboteur gives a Vehicle a token for each 6 to damage, though it cannot harm it', () => {
    const tank = (traits) => blue({ traits, weapons: [], stats: { defence: 9 } });
    const tokens = (traits) => {
      const fight = [{ charge: false }, { action: 'shoot', unseen: true }].map((each) => ({
        attacker: 'Red',
        defender: 'Blue',
        ...each,
      }));
      return odds({ game: 'warpath', units: [red({ traits: ['Saboteur'] }), tank(traits)], fight }).measures[
        'defender-tokens'
      ];
    };
    expectChances(tokens(['Vehicle']), { 0: 5 / 6, 1: 1 / 6 });
    expectChances(tokens([]), { 0: 1 });
  });

  test('WP-TRT-15: Countermeasures, if used, avoid an Anti-Tank hit on 5 or more, for a token', () => {
    const [flares, use] = [{ traits: ['Countermeasures'] }, { use: ['Countermeasures'] }];
    const rocket = gun(['Anti-Tank']);
    expect([damage(rocket, flares), damage(rocket, flares, use), damage({}, flares, use)]).toEqual([9, 6, 9]);
    expectChances(shots(rocket, flares, use)['defender-tokens'], { 0: 1 / 2, 2: 1 / 3, 3: 1 / 6 });
  });

  test('WP-TRT-15: Improved Ordnance gives one Heavy Firepower weapon a re-roll or more Blast, whichever is better, once a turn', () => {
    const crew = (traits, more = {}) => damage({ models: 2, traits: ['Improved Ordnance'], ...gun(traits), ...more });
    const HEAVY = 'Heavy Firepower';
    expect([crew([]), crew([HEAVY]), crew([HEAVY, 'Blast (1)']), crew([HEAVY, 'Blast (4)'])]).toEqual([
      18, 22.5, 27, 90,
    ]);
    expect(crew([HEAVY], { state: { 'ordnance-used': true } })).toBe(18);
  });
});

describe("a unit's rules", () => {
  const led = (trait) => ({ models: 2, members: [{ name: 'Chief', count: 1, traits: [trait] }] });

  test('WP-TRT-15: Fire Control on one team lets them all re-roll ones to hit', () => {
    expect(damage(led('Fire Control'), {}, {}, WARPATH)).toBe(21);
  });

  test("WP-TRT-19: in Warpath a Trainer's unit shoots one better, and has Tag", () => {
    expect(damage(led('Trainer'), {}, {}, WARPATH)).toBe(24);
    const units = [
      red({
        at: [
          [10, 10],
          [12, 10],
        ],
        ...led('Trainer'),
        ...gun([], { dice: 9 }),
      }),
      blue({ at: [[10, 20]], stats: { resilience: 30 } }),
    ];
    expect(played(units, [FIRE], WARPATH).position().units[1].state['tagged-by']).toEqual(['Red']);
  });

  test('WP-TRT-19: in Firefight it trains one unit within 12 inches, as the game begins', () => {
    expect(damage({ state: { trained: true } })).toBe(12);
    const units = [
      red({ at: [[10, 10]], traits: ['Trainer'] }),
      unit('Red near', { at: [[23, 10]] }),
      unit('Red far', { at: [[10, 23.5]] }),
      blue({ at: [[40, 40]] }),
    ];
    const game = startGame({ game: 'firefight', table: { size: [48, 48] }, units }, { mode: 'battle' });
    expect(game.waiting.options().map(({ answer }) => answer)).toEqual(['Red', 'Red near']);
    game.choose('Red near');
    expect(game.position().units.map(({ state }) => state.trained)).toEqual([undefined, true, undefined, undefined]);
  });

  test("WP-TRT-4: Warpath's Unflinching is Headstrong too, and the two do not add up", () => {
    const long = (traits, suppression, game = {}) =>
      ruling(
        [red({ at: [[10, 10]], traits, state: { suppression } }), blue({ at: [[40, 40]] })],
        [{ do: 'overwatch' }],
        game,
      );
    expect([
      long(['Unflinching'], 3, WARPATH),
      long(['Unflinching'], 3),
      long(['Unflinching', 'Headstrong'], 4, WARPATH),
    ]).toEqual(['legal', 'WP-SUP-1', 'WP-SUP-1']);
  });

  test('WP-TRT-19: a rule that is only for facing the Plague needs an enemy of it', () => {
    const tokens = (traits) =>
      shots({ traits }, { traits: ['Unflinching (vs Plague Only)'], stats: { defence: 9 } })['defender-tokens'][0];
    expect([tokens([]), tokens(['Plague'])]).toEqual([0.5, 1]);
  });

  test('WP-TRT-8: blazing away at Camouflage is a short action', () => {
    const units = [red({ at: [[10, 10]] }), blue({ at: [[10, 20]], traits: ['Camouflage'] })];
    expect(ruling(units, [{ do: 'rally' }, { do: 'blaze-away', target: 'Blue' }])).toBe('legal');
  });

  const truck = (traits) =>
    unit('Red truck', { at: [[10, 10]], weapons: [], traits: ['Vehicle', 'Transport (3)', ...traits] });

  test('WP-TRT-15: a unit that leaves a transport with Smokescreen has Camouflage', () => {
    const out = (traits) =>
      played(
        [red({ state: { aboard: 'Red truck' } }), truck(traits), blue({ at: [[10, 24]] })],
        [{ do: 'disembark' }],
      ).position().units[0].state.gained;
    expect([out([]), out(['Smokescreen'])]).toEqual([undefined, ['Camouflage']]);
    expect(damage({}, { state: { gained: ['Camouflage'] } })).toBe(6);
  });

  test('WP-VEH-2: a transport that is only for one kind refuses any other', () => {
    const boards = (more) =>
      ruling(
        [red({ at: [[12, 10]], ...more }), truck(['Transport only for Monks']), blue({ at: [[10, 24]] })],
        [{ do: 'embark' }],
      );
    expect([boards({}), boards({ traits: ['Monk'] })]).toEqual(['WP-VEH-2', 'legal']);
  });

  test('WP-TRT-15: an Expendable unit holds no objective', () => {
    const mission = { objectives: [{ name: 'Well', at: [10, 10] }] };
    const holder = (traits) =>
      startGame(
        {
          game: 'firefight',
          table: { size: [48, 48] },
          mission,
          units: [red({ at: [[10, 10]], traits }), blue({ at: [[40, 40]] })],
        },
        { mode: 'battle' },
      ).score.objectives[0].holder;
    expect([holder([]), holder(['Expendable'])]).toEqual(['red', undefined]);
  });

  test("WP-TRT-15: Recon may begin outside its zone but not in the enemy's; in Firefight, only in terrain", () => {
    const mission = { deployment: { red: box('', [0, 0, 48, 8]).outline, blue: box('', [0, 40, 48, 48]).outline } };
    const table = { size: [48, 48], terrain: [box('decorative', [20, 20, 28, 28])] };
    const at =
      (game, spot, traits = ['Recon']) =>
      () =>
        parseScenario(JSON.stringify({ game, table, mission, units: [red({ at: [spot], traits }), blue()] }));
    for (const allowed of [at('firefight', [24, 24]), at('warpath', [10, 30])]) expect(allowed).not.toThrow();
    for (const refused of [at('firefight', [10, 30]), at('warpath', [10, 40]), at('warpath', [10, 30], [])])
      expect(refused).toThrow(/outside the deployment zone/);
  });

  test('WP-TRT-13: Orders and Command dice have no bearing, however a catalogue writes them; a rule with no figure is not applied', () => {
    const traits = [
      'Command (2 - only to Monks)',
      'Dig In Order',
      'Specialised Order (2): Dig In',
      'Limited',
      'Disorder',
    ];
    const answer = asked([red({ traits }), blue()]);
    expect(answer['no-bearing'].map(({ rule }) => rule)).toEqual(['Command', ...traits.slice(1, 3)]);
    expect(answer['not-applied'].map(({ trait }) => trait)).toEqual(traits.slice(3));
  });
});

describe('Protection', () => {
  const chief = (kind, more = {}) =>
    blue({ at: [[10, 20]], traits: [`Protection (${kind})`], stats: { resilience: 2 }, ...more });
  const guard = (more = {}) =>
    unit('Blue guard', {
      at: [
        [14, 20],
        [15.5, 20],
        [17, 20],
      ],
      ...more,
    });
  const use = { use: ['Protection'] };

  test('WP-TRT-16: a friend of the kind named may take the damage that would destroy it', () => {
    const cannon = red({ at: [[10, 10]], ...gun(['Blast (2)'], { ap: 4 }) });
    const dies = (units, fight = use, more = {}) => onTable([cannon, ...units], fight, more).outcomes.destroyed ?? 0;
    const unguarded = (1 / 2) * (5 / 6) ** 2;
    expect(dies([chief('Regular Infantry'), guard()])).toBe(0);
    expect(dies([chief('Large Infantry, Guards'), guard()], use, WARPATH)).toBe(0);
    for (const alone of [
      dies([chief('Regular Infantry'), guard()], {}),
      dies([chief('Regular Infantry'), guard({ traits: ['Large Infantry'] })]),
      dies([chief('Monks'), guard()]),
    ])
      expect(alone).toBeCloseTo(unguarded, 9);
    expect(mean(onTable([cannon, chief('Guard'), guard()], use).measures['defender-losses'])).toBeCloseTo(unguarded, 9);
  });

  test('WP-TRT-16: and may react in its place', () => {
    const units = (more = {}) => [
      red({ at: [[10, 12]] }),
      chief('Regular Infantry'),
      guard({ state: { overwatch: true }, ...more }),
    ];
    const { outcomes } = onTable(units(), { action: 'assault', reaction: 'fire', ...use });
    expect(outcomes['charge-fails']).toBeCloseTo(1 - 0.75 ** 3, 9);
    expect(() => onTable(units(), { action: 'assault', reaction: 'fire' })).toThrow(/only a unit on overwatch/);
  });

  test('WP-TRT-16: in Firefight, a charger whose way that bars may charge the friend instead', () => {
    const units = [red({ at: [[10, 7.5]] }), chief('Guard'), guard({ at: [[12, 19]] })];
    const answers = { protector: 'Blue guard', reaction: 'evade' };
    const game = played(
      units,
      [{ do: 'double-move', target: 'Blue' }],
      {},
      (choice) => answers[choice.name] ?? choice.options()[0].answer,
    );
    expect(told(game)).toMatch(/reacting for Blue[^]*Red: charging Blue guard instead[^]*engaged with Blue guard/);
  });
});

describe('those that explode as they die', () => {
  const burster = (more = {}) => blue({ weapons: [], traits: ['Unstable'], ...more });

  test('WP-TRT-17: give the enemy that they fight their Resilience in hits at AP 2, unless it is of the Plague', () => {
    const fought = (ours = {}, theirs = {}, more = {}) =>
      asked([red(ours), burster(theirs)], { charge: false }, more).outcomes;
    expectChances(fought(), { draw: 3 / 4, 'attacker-wins': 1 / 24, 'both-destroyed': 5 / 24 });
    expectChances(fought({ traits: ['Plague'] }), { draw: 3 / 4, 'attacker-wins': 1 / 4 });
    expectChances(fought({}, { traits: ['Volatile'] }, WARPATH), {
      draw: 1 / 2,
      'attacker-wins': 1 / 12,
      'both-destroyed': 5 / 12,
    });
  });

  test('WP-TRT-17: when overrun too; and when shot, they reach enemies within 3 inches', () => {
    const overrun = burster({ stats: { resilience: 2 }, state: { suppression: 6 } });
    expect(asked([red(), overrun], { charge: false }).outcomes['both-destroyed']).toBeCloseTo((1 / 4) * (35 / 36), 9);
    const lost = (y) =>
      in36(onTable([red({ at: [[10, y]] }), burster({ at: [[10, 20]] })]).measures['attacker-losses']);
    expect([lost(16), lost(15.9)]).toEqual([7.5, 0]);
  });
});

describe('a second target', () => {
  const units = (weapons, x) => [
    red({ at: [[10, 10]], traits: ['Vehicle'], weapons }),
    blue({ at: [[10, 20]] }),
    unit('Blue too', { at: [[x, 20]] }),
  ];

  test('WP-TRT-18: Area Effect, if used, shoots again at an enemy within 6 inches, as one use of a Limited weapon', () => {
    const bombs = [{ ...RIFLE, traits: ['Area Effect', 'Limited (2)'] }];
    const lost = (x, fight = {}) => in36(onTable(units(bombs, x), fight).measures['defender-losses']);
    const use = { use: ['area effect'] };
    expect([lost(17, use), lost(17.1, use), lost(17)]).toEqual([18, 9, 9]);
    const game = played(units(bombs, 17), [FIRE]);
    expect([told(game).includes('shooting at Blue too'), game.position().units[0].state.fired]).toEqual([
      true,
      ['Rifle'],
    ]);
  });

  test('WP-TRT-18: Independent Target Matrix may shoot elsewhere than the rest', () => {
    const weapons = [RIFLE, { ...RIFLE, name: 'Turret', traits: ['Independent Target Matrix'] }];
    const destroyed = (fight) => onTable(units(weapons, 25), fight, WARPATH).outcomes.destroyed;
    expect(destroyed({})).toBeCloseTo(1 - 0.75 ** 2, 9);
    expect(destroyed({ use: ['Independent Target Matrix'] })).toBeCloseTo(0.25, 9);
  });

  test('a rule to use that nobody has is an error', () => {
    expect(() =>
      odds(question([red({ traits: ['Countermeasures'] }), blue()], { use: ['Countermeasure Pods'] })),
    ).toThrow(/cannot use "Countermeasure Pods"/);
  });
});

describe("a user's own traits", () => {
  const own = (...traits) => ({ traits });

  test('may reach others, change a value, and grant a trait', () => {
    const banner = own({ name: 'Banner', effects: [{ to: { who: 'friends', within: 6 }, grant: 'Saturation' }] });
    const lost = (x) =>
      in36(
        onTable(
          [red({ at: [[10, 10]] }), unit('Red flag', { at: [[x, 10]], traits: ['Banner'] }), blue({ at: [[10, 20]] })],
          {},
          banner,
        ).measures['defender-losses'],
      );
    expect([lost(17), lost(17.1)]).toEqual([12, 9]);
    const dread = own({ name: 'Dread', effects: [{ to: { who: 'enemies', within: 0 }, change: 'nerve', add: -2 }] });
    const shaken = blue({ state: { suppression: 2 } });
    expect(asked([red({ traits: ['Dread'], weapons: [] }), shaken], { charge: false }, dread).outcomes).toEqual({
      draw: 1,
    });
  });

  test('may be optional, run out, and act at an event', () => {
    const aim = own({ name: 'Aim', optional: true, uses: 1, per: 'game', effects: { roll: 'hit', modify: 1 } });
    const fight = Array.from({ length: 2 }, () => ({ attacker: 'Red', defender: 'Blue', ...SHOOT, use: ['Aim'] }));
    expect(damage({ traits: ['Aim'] }, {}, {}, aim)).toBe(9);
    expect(
      in36(
        odds({ game: 'firefight', units: [red({ traits: ['Aim'] }), crowd()], fight, ...aim }).measures[
          'defender-losses'
        ],
      ),
    ).toBe(21);
    const howl = own({ name: 'Howl', effects: { event: 'charge', to: 'target', do: 'suppress', amount: 6 } });
    expect(asked([red({ traits: ['Howl'], weapons: [] }), blue()], {}, howl).outcomes).toEqual({ draw: 1 });
  });

  test('cannot lend a trait that is settled as the game is set up', () => {
    const lift = own({ name: 'Lift', effects: [{ to: 'friends', grant: 'Anti-Grav' }] });
    expect(() => asked([red(), blue()], {}, lift)).toThrow(/Anti-Grav cannot come and go/);
  });
});
