import { makeLink, parseScenario } from '../../dist/lib/index.js';
import { TABLES } from '../../test/table/tables.ts';
import {
  button,
  enter,
  expectSameAsCommand,
  field,
  fileOf,
  linkTo,
  oddsWith,
  openOdds,
  sheetOn,
  verdictOn,
} from './asking.ts';
import { expect, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

test.use(PHONE);

const attackerOn = (page) => page.getByRole('region', { name: /^Attacker: / });
const meanOf = (chances) => Object.entries(chances).reduce((sum, [value, chance]) => sum + value * chance, 0);

async function openQuestion(page, scenario) {
  await page.goto(`#/odds?q=${makeLink(parseScenario(JSON.stringify(scenario))).replace('#', '')}`);
  await expect(verdictOn(page)).toBeVisible();
}

async function typeOnCard(page, stat, figure) {
  await button(attackerOn(page), new RegExp(`^${stat} `)).tap();
  await enter(field(page, stat), figure);
}

warmTest('"my game isn\'t here" answers by the figures typed on the card', async ({ page }) => {
  await openOdds(page, 'custom');
  await typeOnCard(page, 'Wound', '3+');
  await typeOnCard(page, 'Attacks', '2');
  // Twenty dice, needing 4+ and 3+, against a save of 6+. Ten models can take no more than ten.
  await expect(page.getByRole('region', { name: 'Militia: losses' })).toContainText('5.54 on average');
});

warmTest(
  "a card shows the figures in force, a typed one replaces the usual weapon's, and an unread stat has no field",
  async ({ page }) => {
    await page.goto(`#/odds?q=${linkTo('custom-game')}`);
    await expect(button(attackerOn(page), 'Attacks 2')).toBeVisible();
    const before = await expectSameAsCommand(page);
    await typeOnCard(page, 'Attacks', '1');
    await typeOnCard(page, 'Strength', '3');
    await expect(attackerOn(page)).toContainText('Not for Great axe (6).');
    const { measures } = await expectSameAsCommand(page);
    expect(measures).toEqual(oddsWith('custom-game', 'attacker.attacks=1', 'attacker.strength=3').measures);
    expect(meanOf(measures['defender-damage'])).toBeLessThan(meanOf(before.measures['defender-damage']) / 2);
    await button(page, 'Edit Marauders').tap();
    await expect(field(sheetOn(page), 'Toughness')).toBeVisible();
    await expect(field(sheetOn(page), 'Wound')).toHaveCount(0);
  },
);

for (const game of ['vanguard', 'hex-charge']) {
  warmTest(`${game} has no Models to change or sweep`, async ({ page }) => {
    await openOdds(page, game);
    await expectSameAsCommand(page);
    await expect(button(page, /^Models/)).toHaveCount(0);
    await button(page, /^Edit /)
      .first()
      .tap();
    await expect(field(sheetOn(page), 'Points')).toBeVisible();
    await expect(sheetOn(page).getByText('Models')).toHaveCount(0);
    await button(page, 'Done').tap();
    await page.getByRole('link', { name: 'Lab' }).tap();
    await expect(field(page, 'Vary')).toContainText('Distance');
    await expect(field(page, 'Vary')).not.toContainText('Models');
  });
}

const [RAIDERS, GUARDS] = TABLES.firefight.units.map(({ name, side, stats, weapons }) => ({
  name,
  side,
  stats,
  weapons,
  models: 5,
}));
const blades = (knives) => [
  { name: 'Maul', range: 'assault', dice: 3, count: 1 },
  { name: 'Knives', range: 'assault', dice: 1, count: knives },
];
const clash = (raiders, traits = []) => ({
  game: 'firefight',
  traits,
  units: [{ ...RAIDERS, ...raiders }, GUARDS],
  fight: { attacker: 'Raiders', defender: 'Guards' },
});

warmTest('the models that are added are armed like the rest, on the card and in the lab', async ({ page }) => {
  await openQuestion(page, clash({ models: 12, weapons: blades(11) }));
  const twelve = await expectSameAsCommand(page);
  await openQuestion(page, clash({ weapons: blades(4) }));
  await page.goto(`${page.url().replace('#/odds', '#/lab')}&x=units.Raiders.models=11..12`);
  await page.getByText('The figures').tap();
  await expect(page.getByRole('row').last()).toContainText(`${(100 * twelve.outcomes['attacker-wins']).toFixed(1)}%`);
  await openQuestion(page, clash({ weapons: blades(4) }));
  await typeOnCard(page, 'Models', '12');
  await expect(verdictOn(page)).toHaveText(twelve.verdict);
});

warmTest(
  "typing 12 over a stored unit's Models keeps its weapons, and no size is taken that would lose one",
  async ({ page }) => {
    const army = { affray: 'army', game: 'firefight', title: 'Band', units: [{ ...RAIDERS, weapons: blades(4) }] };
    await page.goto('#/armies');
    await page.getByLabel('Import an army').setInputFiles(fileOf('band.json', JSON.stringify(army)));
    await button(page, 'Edit Raiders').tap();
    const models = field(sheetOn(page), 'Models');
    await enter(models, '');
    await expect(sheetOn(page)).toContainText('This is needed');
    await enter(models, '1');
    await expect(sheetOn(page)).toContainText('Expected a whole number from 2 to');
    await models.selectText();
    await models.pressSequentially('12');
    await models.press('Enter');
    await expect(sheetOn(page).getByText('Saved', { exact: true })).toBeVisible();
    await page.reload();
    await button(page, 'Edit Raiders').tap();
    await expect(sheetOn(page).getByRole('group', { name: 'Weapons' })).toContainText(/Maul.*×1 .*Knives.*×11 /);
  },
);

warmTest('a trait with anything in its brackets can be defined, and stays so', async ({ page }) => {
  const written = ['Regenerate (6+)', 'Zap (short)', 'Braced (Front)'];
  await openQuestion(page, clash({ traits: [...written, 'Braced (Rear)'] }));
  await page.getByText(/^Not applied/).tap();
  let { outcomes } = await expectSameAsCommand(page);
  for (const trait of written) {
    await button(page, `Define ${trait}`).tap();
    await field(sheetOn(page), 'Add to it').selectOption('dice');
    if (trait !== 'Braced (Front)') await field(sheetOn(page), 'Dice').selectOption('X');
    await button(page, 'Save the trait').tap();
    if (trait === 'Zap (short)') {
      await expect(page.getByRole('alert')).toContainText('X cannot stand for "short"');
      await field(sheetOn(page), 'Dice').selectOption({ label: 'A number' });
      await button(page, 'Save the trait').tap();
    }
    await expect(button(page, `Define ${trait}`)).toBeHidden();
    const odds = await expectSameAsCommand(page);
    expect(odds.outcomes['attacker-wins']).toBeGreaterThan(outcomes['attacker-wins']);
    ({ outcomes } = odds);
  }
  await page.reload();
  expect((await expectSameAsCommand(page))['not-applied']).toMatchObject([{ trait: 'Braced (Rear)' }]);
});

warmTest('a trait with no figure cannot be defined with X', async ({ page }) => {
  await openQuestion(page, clash({ traits: ['Dogged'] }));
  await page.getByText(/^Not applied/).tap();
  await button(page, 'Define Dogged').tap();
  await field(sheetOn(page), 'Add to it').selectOption('dice');
  await field(sheetOn(page), 'Dice').selectOption('X');
  await button(page, 'Save the trait').tap();
  await expect(page.getByRole('alert')).toContainText('Dogged has no figure for X to stand for');
});

warmTest('a definition stored with the wrong kind of figure answers, and can be edited', async ({ page }) => {
  const traits = [
    { name: 'Zap', takes: 'dice', effects: [{ roll: ['hit'], dice: 1 }] },
    { name: 'Braced', takes: 'number', effects: [{ roll: ['hit'], dice: 'X' }] },
  ];
  await openQuestion(page, clash({ traits: ['Zap (short)', 'Braced (Front)'] }, traits));
  await expect(page.getByText(/^Not applied/)).toContainText('Braced (Front)');
  await button(page, /^Options and traits/).tap();
  await button(page, 'Edit Braced').tap();
  await field(sheetOn(page), 'Dice').selectOption({ label: 'A number' });
  await button(page, 'Save the trait').tap();
  await button(page, 'Done').tap();
  expect((await expectSameAsCommand(page))['not-applied']).toEqual([]);
});
