import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { importArmy } from '../../src/import.ts';
import { matchUp, odds, parseSystem } from '../../src/index.ts';
import {
  armedWith,
  bound,
  carrying,
  catalogue,
  entry,
  imported,
  pick,
  profile,
  refusal,
  roster,
  rosterKeys,
  system,
  weaponsOf,
} from '../formats/lists.ts';
import { fight, fileOf } from './support.ts';

const [TENTH, FOURTH] = ['Warhammer 40,000 10th Edition', 'Age of Sigmar 4.0'];
const stats = (name, more = {}) => profile(name, 'Unit', { M: '6"', T: 4, SV: '3+', W: 2, LD: '6+', OC: 1, ...more });
const ARM = { A: 1, S: 4, AP: 0, D: 1, Keywords: '-' };
const gun = (name, more = {}, type = 'Ranged Weapons') =>
  profile(name, type, { Range: '24"', BS: '3+', ...ARM, ...more });
const blade = (name, more = {}) => profile(name, 'Melee Weapons', { Range: 'Melee', WS: '3+', ...ARM, ...more });
const ability = (name, Description) => profile(name, 'Abilities', { Description });
const kit = (number, ...arms) => arms.map((arm) => carrying(arm, number));
const model = (name, number, selections, more = {}) => pick(name, 'model', number, { selections, ...more });
const [RIFLE, KNIFE] = [gun('Rifle'), blade('Knife')];
const squad = (selections, more = {}) =>
  pick('Wardens', 'unit', 1, { profiles: [stats('Wardens')], selections, ...more });
const hero = (profiles, more = {}) =>
  model('Marshal', 1, kit(1, KNIFE), { profiles: [stats('Marshal'), ...profiles], ...more });
const named = (...names) => names.map((name) => ({ name }));
const unitOf = async (selection, game = TENTH) => {
  const { units, skipped } = await imported(roster(game, [selection]));
  expect([units.length, skipped]).toEqual([1, []]);
  return units[0];
};
const traitsOf = ({ traits }) => traits.map((trait) => trait.name ?? trait);

describe('a tenth-edition roster', () => {
  const wardens = squad(
    [
      model('Warden Sergeant', 1, kit(1, RIFLE, blade('Maul', { S: 8, AP: -2, D: 'D6+1' }))),
      model('Warden', 4, kit(4, RIFLE, KNIFE)),
    ],
    { categories: named('Faction: Fen Guard', 'Infantry') },
  );

  test('finds its system by itself, and reads alike from XML and from JSON', async () => {
    const army = await imported(roster(TENTH, [pick('Battle Size', 'upgrade', 1), wardens]));
    expect(army).toMatchObject({ game: 'hit-wound-save', skipped: [], notes: [] });
    const [unit] = army.units;
    expect(unit).toMatchObject({ models: 5, stats: { toughness: 4, save: 3, wounds: 2 }, traits: ['Infantry'] });
    expect(weaponsOf(unit)).toEqual({ Rifle: 5, Knife: 4, Maul: 1 });
    expect(unit.members[0].weapons[1]).toMatchObject({ type: 'melee', skill: 3, strength: 8, ap: 2, damage: 'd6+1' });
    const json = JSON.stringify({ roster: rosterKeys(TENTH, [wardens]) });
    expect((await imported({ name: 'raid.json', content: json })).units).toEqual(army.units);
  });

  test.each(['Warhammer 40,000 9th Edition', 'Warhammer 40,000 11th Edition', 'Age of Sigmar'])(
    'is not taken for one of %s, which is refused by name',
    async (game) => {
      for (const asked of [undefined, 'hit-wound-save'])
        expect(await refusal(imported(roster(game, [wardens]), asked))).toMatch(
          new RegExp(`is for ${game}, .*reads no other edition`),
        );
    },
  );

  test('gives each model the profile that is its own, however its entry is typed and wrapped', async () => {
    const unit = await unitOf(
      pick('Bog Mob', 'unit', 1, {
        profiles: [stats('Mob Boss', { W: 3 }), stats('Lads', { W: 1 })],
        selections: [
          pick('1 Boss and 9 others', 'upgrade', 1, {
            selections: [
              model('Mob Boss', 1, kit(1, KNIFE)),
              model('Rabble w/ rifle', 7, kit(7, RIFLE, KNIFE)),
              pick('Gunner', 'upgrade', 2, { selections: kit(2, gun('Cannon'), KNIFE) }),
            ],
          }),
        ],
      }),
    );
    expect(unit).toMatchObject({ models: 10, stats: { wounds: 1 } });
    expect(unit.members.map(({ name, stats: own }) => [name, own])).toEqual([
      ['Mob Boss', { wounds: 3 }],
      ['Gunner', {}],
    ]);
    expect(weaponsOf(unit)).toEqual({ Knife: 10, Rifle: 7, Cannon: 2 });
  });

  test('counts a unit as a model only if it has weapons of its own, and a token not at all', async () => {
    const pet = model('Hound', 2, kit(2, blade('Teeth')), { profiles: [stats('Hound', { W: 1 })] });
    const lord = await unitOf(hero([], { selections: [...kit(1, KNIFE), pet, model('Familiar', 1, [])] }));
    expect([lord.models, weaponsOf(lord)]).toEqual([3, { Knife: 1, Teeth: 2 }]);
    expect((await unitOf(squad([pet]))).models).toBe(2);
    const bundles = ['Knife and rifle', 'Sidearms'].map((name) =>
      pick(name, 'upgrade', 1, { selections: kit(1, RIFLE, KNIFE) }),
    );
    expect((await unitOf(squad(bundles))).models).toBe(1);
    const mount = pick('Warden turret', 'upgrade', 1, { selections: kit(1, RIFLE) });
    expect((await unitOf(squad([model('Warden', 2, kit(2, KNIFE)), mount]))).models).toBe(2);
  });

  test("gives a unit's one weapon to all who lack the like, or else to one model", async () => {
    const unit = await unitOf(squad([model('Warden', 5, kit(5, KNIFE)), ...kit(1, RIFLE, blade('Drill'))]));
    expect(weaponsOf(unit)).toEqual({ Knife: 5, Rifle: 5, Drill: 1 });
  });

  test('reads keywords as they are written, and no rule that only explains one', async () => {
    const Keywords = '[ANTI-MONSTER/VEHICLE 4+, Twin‑Linked], Sustained Hits D3, Rapid Fire D6+1, Melta 2, Hazardous';
    const rules = named('Anti-', 'Sustained Hits', 'Lethal Hits');
    const flamer = gun('Flamer', { BS: 'N/A', A: '2D6', Keywords: 'Torrent' });
    const selections = [{ ...carrying(gun('Lance', { Keywords })), rules }, carrying(flamer)];
    const unit = await unitOf(hero([ability('Anti-grav Skirt', 'It floats.')], { rules, selections }));
    expect(traitsOf(unit)).toEqual(['“Anti-grav Skirt”']);
    expect(unit.weapons.map(traitsOf)).toEqual([
      [
        'Anti-Monster (4+)',
        'Anti-Vehicle (4+)',
        'Twin-linked',
        'Sustained Hits (D3)',
        'Rapid Fire (D6+1)',
        'Melta (2)',
        'Hazardous',
      ],
      ['Torrent'],
    ]);
    const answer = odds(fight('hit-wound-save', { ...unit, name: 'Red', side: 'red' }, { stats: unit.stats }));
    expect(answer['not-applied'].map(({ trait }) => trait)).toEqual(['“Anti-grav Skirt”', 'Hazardous']);
  });

  test('keeps a unit whose weapon has a figure that cannot be used, and says so', async () => {
    const selections = kit(1, KNIFE, gun('Zapper', { S: 'D6+6' }), gun('Dud', { BS: 'N/A' }));
    const { units, notes } = await imported(roster(TENTH, [hero([], { selections })]));
    expect([weaponsOf(units[0]), traitsOf(units[0])]).toEqual([{ Knife: 1 }, ['Zapper [weapon]', 'Dud [weapon]']]);
    expect(notes.map(({ reason }) => reason).join()).toMatch(/"Zapper" is kept but not applied.*D6\+6.*has no skill/);
  });

  test.each([
    [
      [gun('➤ Mortar - shell'), gun('➤ Mortar - smoke')],
      [undefined, 'Mortar - shell'],
    ],
    [
      [gun('Mortar (shell)'), gun('Mortar (smoke)')],
      [undefined, 'Mortar (shell)'],
    ],
    [
      [gun('➤ Shell'), gun('➤ Smoke')],
      [undefined, 'Arts: Shell'],
    ],
    [
      [gun('Frost', {}, 'Arts'), gun('Flame', {}, 'Arts')],
      [undefined, 'Arts: Frost'],
    ],
    [
      [gun('Spear'), blade('Spear')],
      [undefined, undefined],
    ],
    [
      [gun('Rifle'), gun('Cannon')],
      [undefined, undefined],
    ],
  ])('tells the profiles of one weapon from several weapons: %#', async (profiles, modes) => {
    const { weapons } = await unitOf(hero([], { selections: [pick('Arts', 'upgrade', 1, { profiles })] }));
    expect(weapons.map((weapon) => weapon['mode-of'])).toEqual(modes);
  });

  test.each([
    ['Invulnerable Save', '4+', { invulnerable: 4 }, []],
    ['Invulnerable Save (5+)', 'See the rules.', { invulnerable: 5 }, []],
    ['Invulnerable Save', '2+* It is never thrown again.', { invulnerable: 2 }, ['Invulnerable Save [in part]']],
    ['Halo', 'Heroes only. The bearer has a 4+\u00A0invulnerable save.', { invulnerable: 4 }, ['Halo [in part]']],
    [
      'Hide',
      'The bearer has a Save characteristic of 2+ and the **Feel No Pain 5+** ability.',
      { save: 2, 'feel-no-pain': 5 },
      [],
    ],
    ['Feel No Pain', '6+', { 'feel-no-pain': 6 }, []],
    [
      'Invulnerable Save (5+*)',
      '* The bearer has a 5+ invulnerable save against ranged attacks.',
      {},
      ['Invulnerable against Shooting (5+)'],
    ],
    ['Invulnerable Save (4+)', 'It counts only against spells.', {}, ['Invulnerable Save (4+)']],
    ['Medic', 'While it leads them, models in this unit have the Feel No Pain 5+ ability.', {}, ['Medic']],
    ['Charm', 'The bearer has the Feel No Pain 4+ ability against spells and curses.', {}, ['Charm']],
    ['Stances', 'Pick one: it is quick. The bearer has a 3+ invulnerable save.', {}, ['Stances']],
  ])('takes a save from an ability only where it always holds: %s, %s', async (name, text, gained, traits) => {
    const unit = await unitOf(hero([ability(name, text)]));
    expect([unit.stats, traitsOf(unit)]).toEqual([{ toughness: 4, save: 3, wounds: 2, ...gained }, traits]);
  });

  test('gives a save to whoever it is for, and the better of two', async () => {
    const having = (text) => [pick('Kit', 'upgrade', 1, { profiles: [ability('Kit', text)] })];
    const unit = await unitOf(
      squad(
        [
          model('Warden', 3, kit(3, KNIFE)),
          model('Captain', 1, kit(1, KNIFE)),
          model('Bearer', 1, having('The bearer has a 4+ invulnerable save.')),
          model('Medic', 1, having('Models in the bearer’s unit have the Feel No Pain 5+ ability.')),
        ],
        {
          rules: named('Feel No Pain 6+'),
          profiles: [
            stats('Wardens'),
            ability('Invulnerable Save (Captain)', '3+'),
            profile('Plate', 'Invulnerable Save', { 'Invulnerable Save': '6+' }),
          ],
        },
      ),
    );
    expect(unit.stats).toMatchObject({ invulnerable: 6, 'feel-no-pain': 5 });
    expect(unit.members.map(({ name, stats: own }) => [name, own])).toEqual([
      ['Captain', { invulnerable: 3 }],
      ['Bearer', { invulnerable: 4 }],
      ['Medic', {}],
    ]);
  });

  test('has a catalogue that is read in the same way', async () => {
    const warden = entry('Warden', 'model', { constraints: [bound('min', 5)], selectionEntries: [armedWith(RIFLE)] });
    const profiles = [stats('Wardens'), ability('Invulnerable Save', '5+')];
    const selectionEntries = [entry('Wardens', 'unit', { profiles, selectionEntries: [warden] })];
    const { units } = await imported([catalogue({ selectionEntries }), system(TENTH)]);
    expect(units).toMatchObject([{ models: 5, stats: { invulnerable: 5 }, weapons: [{ type: 'shooting' }] }]);
  });
});

describe('a fourth-edition roster', () => {
  const scroll = (name, Save = '4+') => profile(name, 'Unit', { Move: '5"', Health: 2, Save, Control: 1 });
  const Ability = 'Anti-**^^Monster^^** (+1 Rend),\u00A0Crit (2 hits), Companion';
  const pike = profile('Pike', 'Melee Weapon', { Atk: 2, Hit: '4+', Wnd: '3+', Rnd: '-', Dmg: 'D3', Ability });
  const unit = (name, number, more = {}) =>
    pick(name, 'unit', 1, { profiles: [scroll(name)], selections: [model(name, number, kit(number, pike))], ...more });

  test('has wards and kinds as categories, and weapon abilities in marked-up text', async () => {
    const glossary = profile('Ward Save', 'Ability (Passive)', { Keywords: '', Effect: 'Roll for each point.' });
    const [categories, profiles] = [named('WARD (6+)', 'WIZARD (2)', 'MARSH'), [scroll('Pikes', '-'), glossary]];
    expect(await unitOf(unit('Pikes', 10, { categories, profiles }), FOURTH)).toMatchObject({
      models: 10,
      stats: { health: 2, save: 7, ward: 6 },
      traits: ['Wizard'],
      weapons: [{ type: 'melee', rend: 0, traits: ['Crit (2 Hits)', 'Companion', 'Anti-Monster (+1 Rend)'] }],
    });
  });

  test('has units within upgrades and within other units, and each is its own', async () => {
    const kin = unit('Kin', 3, { categories: named('INFANTRY') });
    const chief = unit('Chief', 1, { selections: [model('Chief', 1, kit(1, pike)), kin] });
    const lore = pick('Lore', 'upgrade', 1, { selections: [unit('Wisp', 1), unit('Mist', 1)] });
    const { game, units } = await imported(roster(FOURTH, [lore, chief]));
    expect([game, ...units.map(({ name, models }) => `${models} ${name}`)]).toEqual([
      'rend-and-ward',
      '1 Wisp',
      '1 Mist',
      '1 Chief',
      '3 Kin',
    ]);
  });
});

describe("a user's own system", () => {
  const own = (rosters) =>
    parseSystem(JSON.stringify({ ...load(fileOf('systems/quality-and-defence.yaml')), id: 'fen', rosters }));

  test('reads rosters as its file says', async () => {
    const rulesets = [
      own({ game: 'Fen Wars *', headings: { Skill: 'quality', Blows: 'attacks' }, gives: { tough: 'hardy X' } }),
    ];
    const profiles = [profile('Ogres', 'Model', { Skill: '4+', Defense: '5+' })];
    const selections = kit(3, profile('Club', 'Arm', { Blows: 2 }));
    const file = roster('Fen Wars 2', [model('Ogres', 3, selections, { profiles, rules: named('Hardy(3)') })]);
    const army = await importArmy([file], { rulesets });
    expect(army.units).toMatchObject([
      { models: 3, stats: { quality: 4, defence: 5, tough: 3 }, weapons: [{ name: 'Club', attacks: '2' }], traits: [] },
    ]);
    const question = matchUp({ armies: [army] }, { attacker: 'Ogres', defender: 'Ogres' }, { rulesets });
    expect(odds(question, { rulesets }).method).toBe('exact');
  });

  test('is told the nearest word for a key that it does not have', () => {
    expect(() => own({ game: 'Fen', headings: { Q: 'qualty' } })).toThrow(/did you mean "quality"/);
    expect(() => own({ game: 'Fen', gives: { tough: 'hardy' } })).toThrow(/needs an X/);
  });
});

describe('a question', () => {
  const arm = (name, type, strength, more = {}) => ({ name, type, attacks: 2, skill: 3, strength, ...more });
  const weapons = [
    arm('Pistol', 'shooting', 3, { traits: ['Pistol'] }),
    arm('Gun - low', 'shooting', 4),
    arm('Gun - high', 'shooting', 8, { 'mode-of': 'Gun - low' }),
    arm('Knife', 'melee', 2),
    arm('Maul', 'melee', 5),
    arm('Tail', 'melee', 3, { traits: ['Extra Attacks'] }),
  ];
  const target = { stats: { toughness: 4, save: 4, wounds: 9 } };
  const asked = (red, facts = {}, blue = {}) => odds(fight('hit-wound-save', red, { ...target, ...blue }, facts));
  const only = (...names) =>
    weapons.flatMap(({ name, attacks, skill, strength }) =>
      names.includes(name) ? { name, attacks, skill, strength } : [],
    );

  test.each([
    [{}, [], ['Gun - low']],
    [{ choose: 'high' }, [], ['Gun - high']],
    [{ choose: 'pistol' }, [], ['Pistol']],
    [{}, ['Vehicle'], ['Pistol', 'Gun - low']],
    [{ weapons: 'melee' }, [], ['Maul', 'Tail']],
    [{ choose: 'Knife' }, [], ['Knife', 'Tail']],
  ])('with %j, of a model that is %j, uses %j and says so', (facts, traits, used) => {
    const answer = asked({ weapons, traits }, facts);
    expect(answer.measures).toEqual(asked({ weapons: only(...used) }).measures);
    expect(answer.assumptions.join()).toContain(`weapons: ${used.map((name) => `1 × ${name}`).join(' and ')}.`);
  });

  test('is melee for a unit with no gun, and refuses a weapon that nobody has', () => {
    expect(asked({ weapons: weapons.slice(3, 4) }).measures).toEqual(asked({ weapons: only('Knife') }).measures);
    expect(() => asked({ weapons }, { choose: 'Mawl' })).toThrow(/did you mean "Maul"/);
  });

  test('gives cover, and a save against shooting, only against shooting', () => {
    const shielded = { traits: ['Invulnerable against Shooting (2+)'] };
    const inMelee = asked({ weapons }, { weapons: 'melee', cover: true }, shielded);
    expect(inMelee.measures).toEqual(asked({ weapons: only('Maul', 'Tail') }).measures);
    expect(asked({ weapons }, {}, shielded).measures['defender-damage'][2]).toBeCloseTo((2 / 3 / 2 / 6) ** 2, 12);
  });
});
