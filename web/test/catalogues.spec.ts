import { writeFileSync } from 'node:fs';
import { catalogue, entry, link, profile, system } from '../../test/formats/lists.ts';
import { button, enter, expectSameAsCommand, field, fileOf, verdictOn } from './asking.ts';
import { affray, expect, expectAccessible, test } from './harness.ts';
import { fill, goTo, recordsIn } from './keeping.ts';
import { warmTest } from './warm.ts';

const model = (name, more) =>
  entry(name, 'model', {
    profiles: [profile(name, 'Model', { Sp: 5, Me: '4+', Ra: '-', Ar: '5+', Ne: '5+', Wn: 1, H: 2, Melee: '2D8' })],
    ...more,
  });
const GAME = system('Vanguard', {
  categoryEntries: [{ id: 'lowly', name: 'Grunt' }],
  sharedRules: [{ id: 'crush', name: 'Crushing Strength (1)' }],
});
const FOLK = catalogue(
  {
    gameSystemName: 'Vanguard',
    selectionEntries: [
      model('Bog Ogre', { infoLinks: [link('rule', 'crush')] }),
      model('Mudlark', { categoryLinks: [{ targetId: 'lowly' }] }),
    ],
  },
  'Fen Folk',
);

async function ask(page, attacker, defender) {
  for (const action of [`Attack with ${attacker}`, `Defend with ${defender}`]) {
    await page.goto('#/armies');
    await page.getByRole('link', { name: /Fen Folk/ }).click();
    await button(page, action).click();
    await expect(verdictOn(page)).toContainText(attacker);
  }
  await expect(verdictOn(page)).toContainText(defender);
}

warmTest(
  'a JSON catalogue waits for its game system, and then gives the answer that the command does',
  async ({ page }, info) => {
    await page.goto('#/armies');
    await page.getByLabel('Import an army').setInputFiles(fileOf('fen.json', FOLK.json));
    await expect(page.getByText(/No unit of fen.json .*the .gst file for Vanguard/)).toBeVisible();
    expect(await recordsIn(page, 'armies')).toEqual([]);
    await expectAccessible(page);
    await page.getByLabel('Add the missing file').setInputFiles(fileOf('game.json', GAME.json));
    await expect(page.getByRole('listitem').last()).toContainText(/Mudlark.*Grunt/);
    await ask(page, 'Bog Ogre', 'Mudlark');
    await enter(field(page, 'Distance'), '3');

    const [cat, gst, army] = ['fen.cat', 'game.gst', 'fen.yaml'].map((name) => info.outputPath(name));
    writeFileSync(cat, FOLK.content);
    writeFileSync(gst, GAME.content);
    affray('import', cat, gst, '--out', army);
    const odds = affray('odds', army, '--attacker', 'Bog Ogre', '--defender', 'Mudlark', '--set', 'distance=3');
    await expect(verdictOn(page)).toHaveText(odds.verdict);
    expect((await expectSameAsCommand(page)).outcomes).toEqual(odds.outcomes);
  },
);

test('an army that the first release stored without its game system says so above its figures', async ({ page }) => {
  const unit = (name) => ({
    name,
    side: 'Fen Folk',
    models: 1,
    base: '20mm square',
    stats: { speed: 5, melee: 4, armour: 5, nerve: 5, wounds: 1, height: 2, 'melee-dice': 2 },
    weapons: [],
    traits: [],
    members: [],
    state: {},
  });
  const needs = 'its game system (.gst)';
  const reason = `1 link leads to nothing in the files given. Weapons, classes or the text of rules may be missing: import it together with ${needs}`;
  const units = ['Bog Ogre', 'Mudlark'].map(unit);
  const army = { id: '1-2', name: 'Fen Folk', game: 'vanguard', units, notes: [{ name: 'Fen Folk', reason, needs }] };
  await fill(page, {
    version: 1,
    local: {},
    stores: { armies: [{ ...army, updated: 1 }], 'house-rules': [], games: [] },
  });
  await ask(page, 'Bog Ogre', 'Mudlark');

  const warning = /^These figures may be wrong: Bog Ogre and Mudlark .* without its game system/;
  await expect(page.getByRole('region', { name: 'Verdict' })).toHaveText(warning);
  expect((await expectSameAsCommand(page)).warnings).toEqual([expect.stringMatching(warning)]);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Roll it' }).click();
  await expect(page.getByRole('region', { name: 'Odds from here' }).getByText(warning)).toBeVisible();
  await goTo(page, 'Lab');
  await expect(page.getByRole('region', { name: 'Findings' }).getByText(warning)).toBeVisible();
});
