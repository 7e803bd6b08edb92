import {
  ARMY,
  button,
  enter,
  expectSameAsCommand,
  field,
  fileOf,
  linkTo,
  oddsAt,
  oddsWith,
  openOdds,
  sheetOn,
  verdictOn,
} from './asking.ts';
import { expect, expectAccessible, PHONE, test } from './harness.ts';
import { warmTest } from './warm.ts';

const percent = (chance) => `${(chance * 100).toFixed(1)}%`;

test.use(PHONE);

const ruleShown = (page) => sheetOn(page).locator('.rule');

warmTest('it opens on a worked example, with the figures of the command line in view', async ({ page }) => {
  await openOdds(page);
  const odds = oddsAt(linkTo('charge'));
  await expect(verdictOn(page)).toHaveText(odds.verdict);
  await expect(button(page, 'Why?')).toBeInViewport();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText(`${percent(odds.outcomes.draw)} Draw`);
  const reactions = page.getByRole('region', { name: /By the reaction/ }).getByRole('listitem');
  const { options } = odds.comparisons.find(({ key }) => key === 'reaction');
  await expect(reactions).toContainText(options.map(({ outcomes }) => percent(outcomes['attacker-wins'])));
  await expect(reactions.filter({ hasText: 'Blaze away' })).toContainText('half its dice');
  const mean = Object.entries(odds.measures['defender-losses']).reduce((sum, [lost, chance]) => sum + lost * chance, 0);
  await expect(page.getByRole('region', { name: 'Wardens: losses' })).toContainText(`${mean.toFixed(2)} on average`);
  await expectAccessible(page);
});

warmTest(
  'the answer follows a stat, a state and a circumstance, and Back and reload lose nothing',
  async ({ page }) => {
    await openOdds(page);
    const asked = (...sets) => oddsWith('charge', ...sets).verdict;
    await button(page, 'Models 5').first().tap();
    await button(page, 'Raise Models').tap();
    await button(page, 'Raise Models').tap();
    const bigger = asked('attacker.models=7');
    await expect(verdictOn(page)).toHaveText(bigger);
    await page.getByText('Overwatch · Suppression 1').tap();
    await field(page, 'Overwatch').uncheck();
    await button(page, 'Blaze away').tap();
    const changed = asked('attacker.models=7', 'defender.overwatch=false', 'reaction=blaze-away');
    await expect(verdictOn(page)).toHaveText(changed);
    await page.reload();
    await expect(verdictOn(page)).toHaveText(changed);
    await page.goBack();
    await page.goBack();
    await expect(verdictOn(page)).toHaveText(bigger);
    await page.goBack();
    await expect(verdictOn(page)).toHaveText(asked());
  },
);

warmTest('a wrong figure is named and changes nothing, and a refusal links to its rule', async ({ page }) => {
  await openOdds(page);
  const before = page.url();
  await enter(field(page, 'Distance'), 'far');
  await expect(page.getByText(/Expected a distance in inches/)).toBeVisible();
  expect(page.url()).toBe(before);
  await button(page, 'Swap sides').tap();
  await field(page, 'Reaction').selectOption('fire');
  await expect(page.getByRole('alert')).toContainText('The rules forbid this');
  const link = page.getByRole('alert').getByRole('link');
  const id = await link.innerText();
  await link.tap();
  await expect(ruleShown(page)).toContainText(id);
});

warmTest('"why" is one tap away, and each rule id in it leads to the rule and back', async ({ page }) => {
  await openOdds(page);
  await button(page, 'Why?').tap();
  await expect(sheetOn(page)).toContainText('5 dice to hit with Rifles, needing 4+');
  await expectAccessible(page);
  await sheetOn(page).getByRole('link', { name: 'WP-ASL-11' }).last().tap();
  await expect(ruleShown(page)).toContainText('WP-ASL-11');
  await expect(ruleShown(page)).toBeInViewport();
  await page.goBack();
  await expect(sheetOn(page)).toContainText('What was assumed');
});

warmTest(
  'Back closes the frontmost sheet and keeps what was done there; a closed sheet costs no step',
  async ({ page }) => {
    const [sheets, back] = [page.getByRole('dialog'), () => page.evaluate(() => history.back())];
    await openOdds(page);
    const first = page.url();
    await enter(field(page, 'Distance'), '3');
    const second = page.url();
    await button(page, 'Why?').tap();
    await expect(sheets).toHaveCount(1);
    await back();
    await expect(sheets).toHaveCount(0);
    await expect(page).toHaveURL(second);

    await button(page, /^Options and traits/).tap();
    await enter(field(page, 'Tokens per casualty'), '3');
    await button(page, 'Define a trait').tap();
    await expect(sheets).toHaveCount(2);
    for (const left of [1, 0]) {
      await back();
      await expect(sheets).toHaveCount(left);
    }
    await expect(button(page, /^Options and traits/)).toContainText('Tokens per casualty');
    await button(page, 'Examples').tap();
    await button(page, 'Close').tap();
    await expect(sheets).toHaveCount(0);
    for (const earlier of [second, first]) {
      await back();
      await expect(page).toHaveURL(earlier);
    }
  },
);

warmTest(
  'import an army, then ask about reach, reaction and timing, and define its unknown trait',
  async ({ page }) => {
    await openOdds(page);
    await button(page, 'Attacker Reavers').tap();
    await page.getByLabel('Import an army').setInputFiles(ARMY);
    await expect(sheetOn(page)).toContainText('Imported 2 units into Dust Company, and left out Mules');
    await button(page, /^Sappers/).tap();
    await enter(field(page, 'Distance'), '8,5');
    const advice = page.getByRole('list', { name: 'Advice' });
    await expect(advice).toContainText('Sappers reach unless Wardens react: their charge covers 10 inches.');
    await expect(advice).toContainText('The best reaction for Wardens is to evade.');
    await expect(advice).toContainText('Better to make Wardens activate first');

    await enter(field(page, 'Distance'), '3');
    const plain = await expectSameAsCommand(page);
    await page.getByText('Not applied Grim Resolve').tap();
    await button(page, 'Define Grim Resolve').tap();
    await button(page, 'Save the trait').tap();
    await expect(page.getByRole('alert')).toContainText('this effect does nothing');
    await field(sheetOn(page), 'Add to it').selectOption('reroll');
    await expectAccessible(page);
    await button(page, 'Save the trait').tap();
    await expect(page.getByText('Not applied')).toBeHidden();
    const bent = await expectSameAsCommand(page);
    expect(bent['not-applied']).toEqual([]);
    expect(bent.outcomes['attacker-wins']).toBeGreaterThan(plain.outcomes['attacker-wins']);
  },
);

warmTest(
  'a catalogue is mended by adding its game system, and an army of another game is a tap away',
  async ({ page }) => {
    const stats = Object.entries({ Sp: 5, Me: '4+', Ra: '-', Ar: '4+', Ne: '5+', Wn: 2, H: 2, Melee: '2D8' })
      .map(([name, value]) => `<characteristic name="${name}">${value}</characteristic>`)
      .join('');
    const catalogue = `<catalogue id="c" name="Fen Folk" gameSystemId="s" gameSystemName="Vanguard"><selectionEntries>
    <selectionEntry id="e" name="Eeler" type="model"><infoLinks><infoLink name="Sly" type="rule" targetId="r"/></infoLinks>
    <profiles><profile name="Eeler"><characteristics>${stats}</characteristics></profile></profiles>
    </selectionEntry></selectionEntries></catalogue>`;
    const system = `<gameSystem id="s" name="Vanguard"><sharedRules>
    <rule id="r" name="Sly"><description>Slips away.</description></rule></sharedRules></gameSystem>`;
    await openOdds(page);
    await button(page, 'Attacker Reavers').tap();
    await page.getByLabel('Import an army').setInputFiles(fileOf('fen.cat', catalogue));
    await expect(sheetOn(page)).toContainText('No unit of fen.cat can be read without its game system');
    await page.getByLabel('Add the missing file').setInputFiles(fileOf('game.gst', system));
    await expect(sheetOn(page)).toContainText('Imported 1 unit into Fen Folk. It is for Vanguard.');
    await expect(page.getByLabel('Add the missing file')).toBeHidden();
    await button(page, 'Change the game to Vanguard').tap();
    await button(page, 'Attacker Champion').tap();
    await button(page, /^Eeler/).tap();
    await expect(page.getByRole('list', { name: 'Advice' })).toContainText('Eeler reaches');
    await page.getByText('Not applied Sly').tap();
    await expect(page.getByText('Slips away.')).toBeVisible();
  },
);

warmTest('"my game isn\'t here" ends with a game whose dice are options', async ({ page }) => {
  await openOdds(page);
  await field(page, 'Game').selectOption({ label: 'My game isn’t here' });
  await button(page, /None of these/).tap();
  await expect(verdictOn(page)).toContainText('Spearmen');
  const { verdict } = await expectSameAsCommand(page);
  await button(page, /^Options and traits/).tap();
  await field(sheetOn(page), 'Die').fill('10');
  await button(page, 'Remove roll 3').tap();
  await button(page, 'Done').tap();
  expect((await expectSameAsCommand(page)).verdict).not.toBe(verdict);
});

warmTest('a missing stat is named, with the way to give it', async ({ page }) => {
  await openOdds(page);
  await button(page, 'Melee 4+').tap();
  await enter(field(page, 'Melee'), '');
  await expect(page.getByRole('alert')).toContainText('Reavers needs a "melee" stat');
  await page.reload();
  await button(page.getByRole('alert'), 'Edit Reavers').tap();
  await enter(field(sheetOn(page), 'Melee'), '3+');
  await button(page, 'Done').tap();
  await expect(verdictOn(page)).toHaveText(oddsWith('charge', 'attacker.melee=3').verdict);
});

warmTest(
  "a trait's form shows each outcome that favours the attacker, as one may give way to a better",
  async ({ page }) => {
    await page.goto(`#/odds?q=${linkTo('rear-attack')}`);
    await button(page, /^Options and traits/).tap();
    await button(page, 'Define a trait').tap();
    await button(page, 'An extra die').tap();
    await field(page, 'Name').fill('Fury');
    const trial = page.getByRole('table', { name: 'Its effect on the odds' });
    await expect(trial.getByRole('columnheader')).toHaveText([/Sentry removed/, /Sentry down/]);
  },
);
