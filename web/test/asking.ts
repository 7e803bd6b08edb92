import { readFileSync } from 'node:fs';
import { makeLink, odds, parseScenario, sweep } from '../../dist/lib/index.js';
import { expect, ROOT } from './harness.ts';

export const example = (name) => parseScenario(readFileSync(`${ROOT}examples/${name}.yaml`));
export const linkTo = (name) => makeLink(example(name));
/** What `affray odds ADDRESS --json` prints, without the cost of starting it. */
export const oddsAt = (address) => odds(parseScenario(address));
/** The odds of an example, changed as by `--set`. */
export const oddsWith = (name, ...vary) =>
  odds(sweep({ scenarios: [{ name, scenario: example(name) }], vary }).scenarioOf(1));

export const verdictOn = (page) => page.getByTestId('verdict');
export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const sheetOn = (page) => page.getByRole('dialog').last();

/** Types a figure, and says that it is whole. */
export async function enter(input, figure) {
  await input.fill(figure);
  await input.press('Enter');
}

export async function openOdds(page, game?) {
  await page.goto('#/odds');
  await expect(verdictOn(page)).toBeVisible();
  if (!game) return;
  const before = page.url();
  await field(page, 'Game').selectOption(game);
  await expect(page).not.toHaveURL(before);
}

/** The app's address is itself a file to the command, so the two are asked the very same question. */
export async function expectSameAsCommand(page) {
  const answer = oddsAt(page.url());
  await expect(verdictOn(page)).toHaveText(answer.verdict);
  return answer;
}

export const fileOf = (name, ...lines) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) });

export const ARMY = fileOf(
  'Dust Company.csv',
  'Name,Models,Points,Speed,Melee,Accuracy,Defence,Resilience,Nerve,Traits,Weapon,Range,Dice,AP',
  'Sappers,6,90,5,4+,4+,4+,1,3,Grim Resolve,Picks,assault,2,1',
  'Lookouts,4,60,6,5+,4+,4+,1,2,,Knives,assault,1,0',
  'Mules,2,20,fast,5+,4+,4+,1,2,,Hooves,assault,1,0',
);

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return download.path();
}
