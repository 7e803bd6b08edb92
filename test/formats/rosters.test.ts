import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  carrying,
  imported,
  pick,
  points,
  refusal,
  roster,
  rosterKeys,
  trooper,
  weapon,
  weaponsOf,
  xml,
} from './lists.ts';

const GAME = 'Warpath: Firefight';
const [SWORD, RIFLE, KNIFE] = [weapon('Sword', 'A', 2), weapon('Mark 2 Reed Rifle', '18"'), weapon('Knife', 'A')];

const SQUAD = pick('Reed Squad', 'unit', 1, {
  costs: points(10),
  rules: [{ name: 'Headstrong', description: 'Stubborn.' }],
  selections: [
    pick('Leader', 'model', 1, {
      profiles: [trooper('Leader', { Mel: '3+' })],
      selections: [carrying(SWORD)],
      costs: points(20),
    }),
    pick('Ranks', 'upgrade', 1, {
      selections: [
        pick('Trooper', 'model', 4, {
          profiles: [trooper('Trooper')],
          selections: [carrying(RIFLE, 4)],
          costs: points(40),
        }),
      ],
    }),
  ],
});

const five = (...upgrades) =>
  pick('Eelers Unit (5)', 'unit', 1, {
    profiles: [trooper('Eelers')],
    selections: [...upgrades, carrying(RIFLE), carrying(KNIFE)],
  });
const only = async (selection) => (await imported(roster(GAME, [selection]))).units[0];

describe('a roster', () => {
  test('with a leader and a nested entry of four has 5 models, 1 sword and 4 rifles', async () => {
    const unit = await only(SQUAD);
    expect(unit).toMatchObject({
      models: 5,
      points: 70,
      traits: ['Headstrong'],
      stats: { melee: 4 },
      members: [{ name: 'Leader', count: 1, stats: { melee: 3 } }],
    });
    expect(weaponsOf(unit)).toEqual({ Sword: 1, [RIFLE.name]: 4 });
  });

  test('reads the same zipped, and as New Recruit JSON', async () => {
    const zipped = zipSync({ 'Raid.ros': strToU8(roster(GAME, [SQUAD]).content) });
    const json = JSON.stringify({ roster: rosterKeys(GAME, [SQUAD]) });
    for (const content of [zipped, json, `\`\`\`json\n${json}\n\`\`\`\n`])
      expect((await imported({ name: 'raid', content })).units).toEqual([await only(SQUAD)]);
  });

  test('names the path of a bad value in JSON, where an empty one has no $text', async () => {
    const content = JSON.stringify({
      roster: rosterKeys(GAME, [pick('Bad', 'unit', 1, { profiles: [trooper('Bad', { Def: undefined })] })]),
    });
    expect((await imported({ name: 'raid.json', content })).skipped).toEqual([
      {
        name: 'Bad',
        reason: 'Def of Bad has no value',
        place: 'raid.json: roster.forces[0].selections[0].profiles[0]',
      },
    ]);
  });

  test('gives the units of nested forces, each under a name of its own, and lists what is not a unit', async () => {
    const forces = [
      {
        selections: [SQUAD, pick('Game size', 'upgrade', 1)],
        forces: [{ selections: [SQUAD, { ...SQUAD, customName: 'Old Guard' }] }],
      },
    ];
    const { units, notes } = await imported({
      name: 'raid.ros',
      content: xml('roster', { gameSystemName: GAME, forces }),
    });
    expect(units.map(({ name }) => name)).toEqual(['Reed Squad', 'Reed Squad #2', 'Old Guard']);
    expect(notes).toMatchObject([{ name: 'Game size', reason: expect.stringContaining('not a unit') }]);
  });

  test('for another game is refused by that name, with the units that it holds', async () => {
    const other = roster('Sky Pirates 3rd Edition', [SQUAD, pick('Game size', 'upgrade', 1), pick('Gull', 'model', 1)]);
    expect(await refusal(imported(other, 'firefight'))).toBe(
      'raid.ros: this roster is for Sky Pirates 3rd Edition, which Affray does not referee. It holds 2 units: Reed Squad and Gull',
    );
    expect(await refusal(imported(roster('Sky Pirates', [])))).toMatch(/Sky Pirates.*It holds no units$/);
    expect(await refusal(imported(roster(GAME, [SQUAD]), 'warpath'))).toMatch(
      /as firefight\. It holds 1 unit: Reed Squad$/,
    );
  });

  test('gives a Warpath upgrade to the team that picked it', async () => {
    const team = (number, ...more) =>
      pick('Punt Team', 'unit', number, { selections: [carrying(KNIFE, number), ...more] });
    const punts = pick('Punts', 'unit', 1, {
      profiles: [trooper('Punts')],
      selections: [team(1, carrying(SWORD)), team(2)],
    });
    const [unit] = (await imported(roster('Warpath', [punts]))).units;
    expect([unit.models, weaponsOf(unit)]).toEqual([3, { Knife: 3, Sword: 1 }]);
  });
});

describe("a unit's weapons", () => {
  const [PISTOL, TORCH] = [weapon('Pistol', '9"'), weapon('Torch', '6"')];
  const models = (name, number, ...arms) =>
    pick(name, 'model', number, { profiles: [trooper(name)], selections: arms.map((arm) => carrying(arm, number)) });
  const squad = (...selections) => pick('Squad', 'unit', 1, { selections });
  /** How many models have each set of weapons. */
  const loadouts = ({ models: all, weapons, members }) => {
    const counts = {};
    const rest = { count: all - members.reduce((sum, { count }) => sum + count, 0) };
    for (const { count, weapons: carried = weapons } of [rest, ...members]) {
      const key = carried.map(({ name }) => name.split(' ').at(-1)).join('+');
      if (count > 0) counts[key] = (counts[key] ?? 0) + count;
    }
    return counts;
  };

  test.each([
    [
      'picked once are not for a leader with a gun of his own',
      [models('Leader', 1, PISTOL), models('Trooper', 4, KNIFE), carrying(RIFLE)],
      { Pistol: 1, 'Knife+Rifle': 4 },
    ],
    [
      'picked once are for a leader who has only a sword',
      [models('Leader', 1, SWORD), models('Trooper', 4), carrying(RIFLE)],
      { 'Sword+Rifle': 1, Rifle: 4 },
    ],
    [
      'picked once are for troopers who all have a gun already',
      [models('Leader', 1), models('Trooper', 4, PISTOL), carrying(RIFLE)],
      { Rifle: 1, 'Pistol+Rifle': 4 },
    ],
    [
      'that are counted go to the entry with that many models',
      [models('Leader', 1), models('Trooper', 4, PISTOL), carrying(RIFLE, 4), carrying(KNIFE, 4), carrying(SWORD)],
      { Sword: 1, 'Pistol+Rifle+Knife': 4 },
    ],
    [
      'that are counted go to troopers first, and the odd one to whoever is left',
      [models('Leader', 1, SWORD), models('Trooper', 4), carrying(TORCH), carrying(RIFLE, 3)],
      { Sword: 1, Rifle: 3, Torch: 1 },
    ],
    [
      'may be two to a trooper',
      [models('Leader', 1, SWORD), models('Trooper', 3), carrying(PISTOL, 6)],
      { Sword: 1, 'Pistol+Pistol': 3 },
    ],
  ])('%s', async (_, selections, expected) => {
    expect(loadouts(await only(squad(...selections)))).toEqual(expected);
  });

  test('stay with models that are listed as upgrades, each with the profile that it is named after', async () => {
    const listed = (name, number, arm) => pick(name, 'upgrade', number, { selections: [carrying(arm, number)] });
    const unit = await only({
      ...squad(listed('Eeler Boss', 1, SWORD), listed('Eelers', 2, RIFLE), listed('Eeler w/ Torch', 1, TORCH)),
      profiles: [trooper('Eeler'), trooper('Eeler Boss', { Mel: '3+' })],
    });
    expect(loadouts(unit)).toEqual({ Sword: 1, Rifle: 2, Torch: 1 });
    expect([unit.stats.melee, unit.members[0].stats]).toEqual([4, { melee: 3 }]);
  });

  test('are for all five where one pick stands for a unit of five', async () => {
    const unit = await only({
      ...five(),
      selections: [pick('Eelers', 'upgrade', 1, { selections: [carrying(RIFLE)] })],
    });
    expect(loadouts(unit)).toEqual({ Rifle: 5 });
  });
});

describe('a Firefight upgrade', () => {
  const [CANNON, MORTAR] = [weapon('Cannon', '30"'), weapon('Mortar', '12-40"')];

  test('adds models, armed as the rest', async () => {
    const unit = await only(five(pick('Additional Eelers', 'upgrade', 3, { costs: points(36) })));
    expect([unit.models, unit.points, weaponsOf(unit)]).toEqual([8, 36, { [RIFLE.name]: 8, Knife: 8 }]);
  });

  test('replaces as many weapons as it says', async () => {
    const unit = await only(
      five(carrying(CANNON, 2, 'Cannon (Replace 1 Reed Rifle)'), carrying(MORTAR, 1, 'Mortar (Replace 2 Rifles)')),
    );
    expect([unit.models, weaponsOf(unit)]).toEqual([5, { [RIFLE.name]: 1, Knife: 5, Cannon: 2, Mortar: 1 }]);
  });

  test('whose group is only an id, or that has no number, is noted', async () => {
    const picks = five({ ...carrying(CANNON), entryGroupId: 'heavy' }, pick('Banner', 'upgrade', undefined));
    expect((await imported(roster(GAME, [picks]))).notes.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('whether "Cannon" is for one model'),
      '"Banner" has no number, so it was taken as 1',
    ]);
  });

  test('replaces all the weapons of one model', async () => {
    const unit = await only(five(carrying(CANNON, 1, 'Cannon (Replace all weapons on 1 model)')));
    expect(weaponsOf(unit)).toEqual({ [RIFLE.name]: 4, Knife: 4, Cannon: 1 });
  });

  test('promotes one model, who alone has its rules and its sword', async () => {
    const unit = await only(
      five(pick('Reeve', 'upgrade', 1, { rules: [{ name: 'Leadership' }], selections: [carrying(SWORD)] })),
    );
    expect(unit).toMatchObject({
      models: 5,
      traits: [],
      members: [{ name: 'Reeve', count: 1, traits: ['Leadership'] }],
    });
    expect(weaponsOf(unit)).toEqual({ [RIFLE.name]: 5, Knife: 5, Sword: 1 });
  });

  test("attaches a model with its own profile, which has none of the unit's weapons", async () => {
    const unit = await only(
      five(
        pick('Drone', 'upgrade', 1, { profiles: [trooper('Drone', { Def: '3+' })], selections: [carrying(CANNON)] }),
      ),
    );
    expect(unit).toMatchObject({ models: 6, members: [{ name: 'Drone', stats: { defence: 3 } }] });
    expect(weaponsOf(unit)).toEqual({ [RIFLE.name]: 5, Knife: 5, Cannon: 1 });
  });

  test('with two firing modes is two weapons on one model, each with its own rules', async () => {
    const profiles = [weapon('(X) Tube', '30"', 1, 1, 'Blast (D3)'), weapon('(X) Tube (AT)', '30"', 1, 4, 'Anti-Tank')];
    const unit = await only(
      five(
        pick('Tube (Replace 1 Rifle)', 'upgrade', 1, {
          profiles,
          rules: [{ name: 'Blast (D3)' }, { name: 'Anti-Tank' }],
        }),
      ),
    );
    expect(unit.members).toMatchObject([
      {
        count: 1,
        traits: [],
        weapons: [
          { name: 'Knife' },
          { name: 'Tube', traits: ['Blast (D3)'] },
          { name: 'Tube (AT)', 'mode-of': 'Tube', traits: ['Anti-Tank'] },
        ],
      },
    ]);
  });
});
