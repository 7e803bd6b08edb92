import { describe, expect, test } from 'vitest';
import {
  armedWith,
  bound,
  catalogue,
  entry,
  imported,
  issued,
  link,
  points,
  set,
  system,
  trooper,
  weapon,
  weaponsOf,
} from './lists.ts';

const GAME = system('Warpath: Firefight', {
  categoryEntries: [
    { id: 'tanks', name: 'Vehicle' },
    { id: 'sworn', name: 'Sworn', rules: [{ name: 'Oath' }] },
  ],
  forceEntries: [{ id: 'raid', name: 'Raid' }],
});
const NEW_RECRUIT = { type: 'catalogue' };

const has = (name, more = {}) => ({
  type: 'atLeast',
  value: 1,
  childId: `entry ${name}`,
  field: 'selections',
  scope: 'parent',
  ...more,
});
const OF_THE_LIST = has('any', { field: 'limit::pts', scope: 'roster' });
const shownIf = (...conditions) => ({ hidden: true, modifiers: [set('hidden', false, { conditions })] });
const option = (name, more = {}) => entry(name, 'upgrade', { profiles: [weapon(name, 'A')], ...more });
const needed = (name, more = {}) => option(name, { constraints: [bound('min', 1)], ...more });
const arms = (more = {}) => ({
  name: 'Arms',
  constraints: [bound('min', 1)],
  selectionEntries: [option('Pike'), option('Axe')],
  ...more,
});

/** One Warden, beside a unit that nothing should be noted on. */
async function warden(more, root = {}) {
  const plain = (name) => entry(name, 'unit', { profiles: [trooper(name)] });
  const selectionEntries = [{ ...plain('Warden'), ...more }, plain('Bystander')];
  const { units, notes, skipped } = await imported([GAME, catalogue({ selectionEntries, ...root })]);
  return { unit: units[0], skipped, notes: notes.map(({ name, reason }) => `${name}: ${reason}`) };
}
const modified = (...modifiers) => ({ profiles: [trooper('Warden', {}, { modifiers })] });
const offering = (...selectionEntries) => ({ selectionEntries });

describe("a unit's default picks", () => {
  test.each([
    [
      'include one that waits on a later entry, which waits on a later one',
      offering(needed('Pike', shownIf(has('Axe'))), needed('Axe', shownIf(has('Belt'))), issued('Belt')),
      { Pike: 1, Axe: 1 },
    ],
    [
      'leave out one that a later entry hides',
      offering(needed('Pike', { modifiers: [set('hidden', true, { conditions: [has('Axe')] })] }), needed('Axe')),
      { Axe: 1 },
    ],
    [
      'take the first of two that hide each other',
      offering(
        ...[
          ['Pike', 'Axe'],
          ['Axe', 'Pike'],
        ].map(([name, other]) => needed(name, { modifiers: [set('hidden', true, { conditions: [has(other)] })] })),
      ),
      { Pike: 1 },
    ],
    ['meet a constraint of "exactly"', offering(option('Pike', { constraints: [bound('exactly', 2)] })), { Pike: 2 }],
    ['add up the stacks of a default amount', offering(option('Pike', { defaultAmount: '2,1' })), { Pike: 3 }],
    [
      'keep a default amount within its maximum',
      offering(option('Pike', { defaultAmount: 3, constraints: [bound('max', 2)] })),
      { Pike: 2 },
    ],
    [
      'follow a modifier to a default amount',
      offering(option('Pike', { modifiers: [set('defaultAmount', 1)] })),
      { Pike: 1 },
    ],
    [
      "follow a modifier to a group's default",
      {
        selectionEntryGroups: [
          arms({ defaultSelectionEntryId: 'entry Pike', modifiers: [set('defaultSelectionEntryId', 'entry Axe')] }),
        ],
      },
      { Axe: 1 },
    ],
    [
      'look within the nearest model or unit',
      offering(
        issued('Belt'),
        issued('Kit', offering(needed('Pike', shownIf(has('Belt', { scope: 'model-or-unit' }))))),
      ),
      { Pike: 1 },
    ],
    [
      'know a category that a modifier added',
      {
        modifiers: [{ type: 'set-primary', field: 'category', value: 'tanks' }],
        ...offering(needed('Pike', shownIf({ type: 'instanceOf', scope: 'primary-category', childId: 'tanks' }))),
      },
      { Pike: 1 },
    ],
  ])('%s', async (_, more, weapons) => {
    const { unit, notes } = await warden(more);
    expect([weaponsOf(unit), notes]).toEqual([weapons, []]);
  });

  test('leave out an option that only a whole list could show, with a note', async () => {
    const { unit, notes } = await warden(offering(option('Pike', shownIf(OF_THE_LIST))));
    expect([unit.upgrades, notes]).toEqual([undefined, [expect.stringMatching(/^Pike: .* the rest of the list$/)]]);
  });

  test("take a link's default amount, or else its target's", async () => {
    const sharedSelectionEntries = ['Pike', 'Axe'].map((name) => option(name, { defaultAmount: 1 }));
    const entryLinks = [
      link('selectionEntry', 'entry Pike'),
      link('selectionEntry', 'entry Axe', { defaultAmount: 0 }),
    ];
    expect(weaponsOf((await warden({ entryLinks }, { sharedSelectionEntries })).unit)).toEqual({ Pike: 1 });
  });

  test('are refused where the modifiers never settle', async () => {
    const hiddenBy = (name) => ({ modifiers: [set('hidden', true, { conditions: [has(name)] })] });
    const { skipped } = await warden(offering(needed('Pike', hiddenBy('Axe')), needed('Axe', shownIf(has('Pike')))));
    expect(skipped).toMatchObject([{ name: 'Warden', reason: expect.stringContaining('undoing one another') }]);
  });
});

describe("New Recruit's modifiers", () => {
  const [YES, NO] = [{ type: 'always' }, { type: 'never' }];
  const within = (type, conditions, more = {}) => set('Spd', 9, { conditionGroups: [{ type, conditions, ...more }] });

  test.each([
    ['always', set('Spd', 9, { conditions: [YES] }), 9],
    ['never', set('Spd', 9, { conditions: [NO] }), 6],
    ['not, of one that fails', within('not', [YES, NO]), 9],
    ['not, of all that hold', within('not', [YES]), 6],
    ['count, within its bounds', within('count', [YES, YES, NO], { min: 2, max: 2 }), 9],
    ['count, past them', within('count', [YES, YES], { min: 1, max: 1 }), 6],
    ['or, which a doubt cannot tip', within('or', [OF_THE_LIST, YES]), 9],
    ['modulo', { type: 'modulo', field: 'Spd', value: 4 }, 2],
    ['power', { type: 'power', field: 'Spd', value: 2 }, 36],
  ])('include %s', async (_, modifier, speed) => {
    const { unit, notes } = await warden(modified(modifier));
    expect([unit.stats.speed, notes]).toEqual([speed, []]);
  });

  test('set, then add, then clamp; BattleScribe goes by the order listed', async () => {
    const listed = modified(
      { type: 'ceil', field: 'Spd', value: 8 },
      { type: 'increment', field: 'Spd', value: 3 },
      set('Spd', 7),
    );
    expect((await warden(listed, NEW_RECRUIT)).unit.stats.speed).toBe(8);
    expect((await warden(listed)).unit.stats.speed).toBe(7);
  });

  test('change the figure at a position, and join text as they say', async () => {
    const modifiers = [
      { type: 'increment', field: 'Range', value: 6, position: -1 },
      { type: 'append', field: 'Special', value: 'Shredder', join: ', ' },
      { type: 'append', field: 'name', value: 's', join: '' },
      { type: 'append', field: 'name', value: 'Lob', skipIfPresent: true },
    ];
    const { unit } = await warden(offering(armedWith({ ...weapon('Lobber', '6-18"', 1, 1, 'Anti-Tank'), modifiers })));
    expect(unit.weapons).toMatchObject([
      { name: 'Lobbers', 'min-range': 6, range: 24, traits: ['Anti-Tank', 'Shredder'] },
    ]);
  });
});

describe('what is not understood is noted on its unit alone:', () => {
  const speedIf = (condition) => modified(set('Spd', 9, { conditions: [condition] }));

  test.each([
    ['a type of modifier', modified({ type: 'wobble', field: 'Spd', value: 1 }), /unknown type "wobble"/],
    ["a modifier's field", modified(set('swagger', 1)), /unknown field "swagger"/],
    ["the field of an option's modifier", offering(option('Pike', { modifiers: [set('swagger', 1)] })), /"swagger"/],
    ['a modifier aimed elsewhere', modified(set('Spd', 9, { affects: 'self.entries' })), /aimed at other/],
    ['a type of condition', speedIf(has('x', { type: 'roughly' })), /unknown condition "roughly"/],
    ['a scope', speedIf(has('x', { scope: 'cousin' })), /unknown scope "cousin"/],
    ["a condition's field", speedIf(has('x', { field: 'hats' })), /unknown field "hats"/],
    ['a condition on the force', speedIf({ type: 'instanceOf', scope: 'force', childId: 'raid' }), /rest of the list/],
    ['a group of conditions', modified(set('Spd', 9, { conditionGroups: [{ type: 'xor' }] })), /"xor"/],
    ['an attribute', offering(option('Pike', { preselected: true })), /"Pike" has "preselected"/],
    ["a condition's attribute", speedIf(has('x', { inverted: true })), /"inverted" in a condition/],
    ['an element', { blessings: [{ name: 'Luck' }] }, /"Warden" has "blessings"/],
    ['a type of entry', offering(entry('Pony', 'steed')), /the type "steed"/],
    ['a type of constraint', offering(option('Pike', { constraints: [bound('about', 1)] })), /"about 1 selections/],
    ['a default amount', offering(option('Pike', { defaultAmount: 'some' })), /"some", is not a whole number/],
    ['a broken link to a rule', { infoLinks: [link('rule', 'Gone')] }, /"Gone" leads to nothing/],
    ['a broken link to an option', { entryLinks: [link('selectionEntry', 'Gone')] }, /"Gone" leads to nothing/],
    ['a broken link to a category', { categoryLinks: [{ targetId: 'Gone' }] }, /category "Gone" leads to nothing/],
    ["a category's own rules", { categoryLinks: [{ targetId: 'sworn' }] }, /its category "Sworn"/],
    ['a weapon that the list may show', offering(needed('Pike', shownIf(OF_THE_LIST))), /"Pike" is hidden depends/],
    [
      'a minimum that the list may raise',
      offering(
        option('Pike', { constraints: [bound('min', 0)], modifiers: [set('min', 1, { conditions: [OF_THE_LIST] })] }),
      ),
      /least of "Pike" depends/,
    ],
    ['a group left open', { selectionEntryGroups: [arms({ defaultSelectionEntryId: 'none' })] }, /nothing was taken/],
  ])('%s', async (_, more, reason) => {
    const { unit, notes } = await warden(more);
    expect([unit.name, unit.stats.speed, unit.weapons]).toEqual(['Warden', 6, []]);
    expect(notes).toEqual([expect.stringMatching(new RegExp(`^Warden: .*${reason.source}`))]);
  });
});

test('what is not understood at the top of a catalogue is noted on every unit', async () => {
  const { notes } = await warden({}, { decrees: [{ name: 'Haste' }] });
  expect(notes).toEqual(['Warden', 'Bystander'].map((name) => expect.stringMatching(`^${name}: .*"decrees"`)));
});

test("the rules of a catalogue's whole force are named as not applied", async () => {
  const { notes } = await warden({ costs: points(5) }, { rules: [{ name: 'Marsh Born' }] });
  expect(notes).toEqual(['Marsh Clans: the rules of its whole force were not applied: Marsh Born']);
});
