// Reading large input, and refusing what is past a limit.
import assert from 'node:assert/strict';
import { zipSync } from 'fflate';
import { importArmy } from '../dist/lib/import.js';
import { parseScenario } from '../dist/lib/index.js';
import { ms, row } from './timing.mjs';

const lines = (length, line) => Array.from({ length }, (_, index) => line(index)).join('\n');

/** Timed once and cold, as a user meets it. */
async function once(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const STATS = { Height: 2, Spd: 6, Mel: '4+', Acc: '4+', Def: '5+', Res: 1, Ner: 3 };
const profile = (name, cells) =>
  `<profile name="${name}"><characteristics>${Object.entries(cells)
    .map(([heading, value]) => `<characteristic name="${heading}">${value}</characteristic>`)
    .join('')}</characteristics></profile>`;
const entry = (index) =>
  `<selectionEntry id="${index}" name="Squad ${index} (5)" type="unit"><profiles>${profile('Trooper', STATS)}${profile('Knife', { Range: 'A', Dice: 1 })}</profiles></selectionEntry>`;

for (const count of [100, 1000, 10_000]) {
  const files = {
    catalogue: `<catalogue name="Squads"><selectionEntries>${lines(count, entry)}</selectionEntries></catalogue>`,
    spreadsheet: `Name,Spd,Me,Def,Res,Ne,Weapon,Range\n${lines(count, (index) => `Squad ${index},6,4+,5+,1,3,Knife,A`)}`,
  };
  for (const [name, content] of Object.entries(files)) {
    const read = async () =>
      assert.equal((await importArmy([{ name, content }], { game: 'firefight' })).units.length, count);
    row(`Import a ${name} of ${count} units`, ms(await once(read)));
  }
}

const unit = (index) =>
  `  - { name: U${index}, side: red, stats: { speed: 6, melee: 4+, defence: 4+ }, weapons: [{ range: assault }] }`;
const terrain = `game: firefight\nunits: []\ntable:\n  terrain:\n  - outline:\n`;
const scenarios = {
  '5,001 models': `game: firefight\nunits:\n${lines(5001, unit)}`,
  '40,000 models': `game: firefight\nunits:\n${lines(40_000, unit)}`,
  '100,001 corners': terrain + lines(100_001, (index) => `    - [${index % 97}.5, ${index % 89}]`),
};
for (const [name, text] of Object.entries(scenarios)) {
  const time = await once(() => assert.throws(() => parseScenario(text), /the limit is/));
  row(`Refuse YAML with ${name}`, ms(time), '1 s', time < 1000);
}

const content = zipSync({ 'list.ros': new Uint8Array(200_000_001) }, { level: 1 });
const time = await once(() => assert.rejects(importArmy([{ name: 'list.rosz', content }]), /the limit is 200 MB/));
row('Refuse a zip of over 200 MB', ms(time), '1 s', time < 1000);
