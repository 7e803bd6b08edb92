import { parseXml } from '@rgrove/parse-xml';
import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { drawTable, parseScenario } from '../src/index.ts';
import { examples } from './support.ts';

const shipped = examples();

const partsOf = (svg, selector) => [
  ...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll(selector),
];
const wordsOf = (svg) => partsOf(svg, 'text').map(({ textContent }) => textContent);
const scenarioOf = (game, units, more = {}) => parseScenario(JSON.stringify({ game, units, ...more }));

test.each(['firefight', 'warpath', 'vanguard', 'warstrike', 'hex-charge'])(
  'a drawing of %s names every unit, shows every model, and needs no style sheet',
  (game) => {
    const scenario = shipped[`${game}-battle`];
    const svg = drawTable(scenario);
    expect(parseXml(svg).root.name).toBe('svg');
    expect(wordsOf(svg)).toEqual(expect.arrayContaining(scenario.units.map(({ name }) => name)));
    expect(partsOf(svg, '[data-model]')).toHaveLength(scenario.units.flatMap(({ at }) => at).length);
    expect(svg).not.toMatch(/var\(|calc\(|#\w{8}"|style|href|NaN|undefined/);
    for (const [, id] of svg.matchAll(/url\(#(.*?)\)/g)) expect(svg).toContain(`id="${id}"`);
  },
);

test('a model that has moved has a line from where it was, and a lost one a cross there', () => {
  const scouts = (at, lost = []) => scenarioOf('firefight', [{ name: 'Scouts', side: 'red', models: 2, at, lost }]);
  const svg = drawTable(
    scouts(
      [
        [5, 9],
        [0, 0],
      ],
      [2],
    ),
    {
      from: scouts([
        [5, 5],
        [7, 5],
      ]),
    },
  );
  expect(svg).toContain('M5 -5L5 -9');
  const crosses = partsOf(svg, 'text').filter(({ textContent }) => textContent === '×');
  expect(crosses.map(({ parentNode }) => parentNode.getAttribute('transform'))).toEqual([
    expect.stringContaining('translate(7.000 -5.000)'),
  ]);
});

test('a hex map gives the coordinates of its own hexes, and names the slain', () => {
  const units = [
    { name: 'Rider', side: 'red', at: [0, 0] },
    { name: 'Pike', side: 'blue', at: [2, 1], lost: [1] },
  ];
  const words = wordsOf(drawTable(scenarioOf('hex-charge', units, { table: { size: [3, 2] } })));
  expect(words.toSorted()).toEqual(['0,0', '0,1', '1,0', '1,1', '2,0', '2,1', 'Pike (slain)', 'Rider']);
});
