import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { compareDrafts, sweep } from '../../src/index.ts';
import { csvLines } from '../../src/report/lab/csv.ts';
import { htmlReport } from '../../src/report/lab/html.ts';
import { jsonLines } from '../../src/report/lab/json.ts';
import { Summary } from '../../src/report/lab/summary.ts';
import { tableLines } from '../../src/report/lab/table.ts';
import { allRows, blow, charge, of } from './support.ts';

const findings = (lab, more = {}) => new Summary({ title: 'A study', lab, rows: allRows(lab), ...more });
const text = (lines) => [...lines].join('\n');
const varied = (vary, more = {}) => findings(sweep(of(blow(), { vary, ...more })));
/** The parts of a page's charts, as a wide screen has them. */
const drawn = (html, selector) => [...parseHTML(html).document.querySelectorAll(`.chart > :last-child ${selector}`)];

const NAMES = ['=1+1', '<script>alert(1)</script>', 'Bell\u0007, "the" Bold'];
function oddlyNamed() {
  const units = NAMES.map((name) => ({ name, stats: { hit: 4 }, traits: name === NAMES[0] ? ['Unheard of'] : [] }));
  return findings(
    sweep({
      lists: { game: 'custom', attackers: units, defenders: units, houseRules: { options: { rolls: ['hit'] } } },
    }),
  );
}

test('names stay text in a spreadsheet, a page and a terminal', () => {
  const { data } = Papa.parse(text(csvLines(oddlyNamed())), { header: true });
  expect(data.slice(0, 3).map(({ defender }) => defender)).toEqual(["'=1+1", NAMES[1], 'Bell�, "the" Bold']);
  const html = htmlReport(oddlyNamed());
  expect([html.includes('<script'), html.includes('\u0007')]).toEqual([false, false]);
  expect(drawn(html, 'text').map(({ textContent }) => textContent)).toContain(NAMES[1]);
  expect(text(tableLines(oddlyNamed()))).not.toContain('\u0007');
});

test('a trait that was not applied is named beside the figures', () => {
  for (const report of [htmlReport(oddlyNamed()), text(tableLines(oddlyNamed())), text(jsonLines(oddlyNamed()))])
    expect(report).toContain('Not applied: Unheard of');
});

test('CSV and JSON carry the rows in full, with intervals and seeds', () => {
  const found = varied(['attacker.models=1,2'], { sample: 50 });
  const [, row] = found.findings.rows;
  expect(JSON.parse(text(jsonLines(found))).rows).toEqual(found.findings.rows);
  expect(Papa.parse(text(csvLines(found)), { header: true, dynamicTyping: true }).data[1]).toMatchObject({
    'attacker.models': 2,
    'attacker-wins': row.outcomes['attacker-wins'],
    'attacker-wins high': row.intervals['attacker-wins'][1],
    'extreme seed': row.replays.extreme.seed,
  });
});

test('a chance is never rounded to certainty, and a sampled one is never certain', () => {
  expect(text(tableLines(varied(['attacker.models=12'])))).toContain('>99.9%');
  expect(text(tableLines(varied(['attacker.hit=1'], { sample: 20 })))).toContain('>83% (83.9-100.0)');
});

test('fights that never end are reported, with the worst place', () => {
  const found = varied(['units.*.stats.hit=6,7', 'fight.rounds=all']);
  expect(htmlReport(found)).toContain('in 1 of 2 rows. The worst is row 2');
  expect(text(tableLines(varied(['attacker.hit=4'])))).toContain('No fight goes on for ever');
});

test('the page loads nothing, and its charts suit the grid', () => {
  const [line, map, panels] = [1, 2, 3].map((axes) =>
    htmlReport(varied(['attacker.models=1..4', 'attacker.hit=3..5', 'fight.cover=true,false'].slice(0, axes))),
  );
  expect([line, map, panels].map((html) => drawn(html, 'path > title').length)).toEqual([0, 12, 24]);
  expect(drawn(map, 'path[stroke^="var"]')).toHaveLength(3);
  expect(map).toContain('<title>attacker models 2, attacker hit 4: 75.0%</title>');
  expect(map).toContain('>75%</text>');
  expect(panels).not.toMatch(/<script|<link|\b(src|href)=|url\(|NaN|undefined/);
});

test('a grid too large to draw is thinned, and the page says so', () => {
  const html = htmlReport(varied(['attacker.points=1..70', 'attacker.hit=3,4']));
  expect(drawn(html, 'path > title')).toHaveLength(120);
  expect(html).toContain('evenly spread points');
});

test('a comparison tells noise from change in every form', () => {
  const after = { traits: [{ name: 'Keen', everyone: true, effects: { roll: 'hit', modify: 1 } }] };
  const lab = compareDrafts(
    of(blow(), { before: {}, after, vary: ['attacker.models=1,7', 'attacker.hit=4,1'], sample: 600 }),
  );
  const found = findings(lab, { drafts: { before: 'old', after: 'new' } });
  const { data } = Papa.parse(text(csvLines(found)), { header: true });
  expect(data.map(({ verdict }) => verdict)).toEqual(['real', 'none', 'noise', 'none']);
  for (const report of [htmlReport(found), text(tableLines(found))])
    expect(report).toContain('Real changes: 1. Within noise: 1. Unchanged: 2.');
});

test.each([
  ['a mean alone', [], 'mean defender-damage', {}],
  ['a mean, and not what was asked about', ['attacker-wins'], 'mean defender-damage', { 'when verdict': 'none' }],
])("a comparison's CSV names the figure that earned its verdict: %s", (_, when, figure, more) => {
  const unit = (name) => ({ name, side: name, stats: { hit: 4, wound: 4, wounds: 9 } });
  const fight = { attacker: 'Ox', defender: 'Elk', 'strike-back': false };
  const after = { traits: [{ name: 'Heavy', everyone: true, effects: { roll: 'damage', modify: 1 } }] };
  const lab = compareDrafts(
    of({ game: 'custom', units: [unit('Ox'), unit('Elk')], fight }, { before: {}, after, when }),
  );
  const csv = text(csvLines(findings(lab, { drafts: { before: 'old', after: 'new' } })));
  const [line] = Papa.parse(csv, { header: true, dynamicTyping: true }).data;
  expect(line).toMatchObject({ verdict: 'real', figure, change: expect.closeTo(0.25, 9), noise: 0, ...more });
  expect(line[`after ${figure}`] - line[`before ${figure}`]).toBeCloseTo(line.change, 9);
});

test('measures can be chosen, and a slip in one is pointed out', () => {
  const table = text(tableLines(findings(sweep(of(blow())), { measures: ['defender-losses', 'atacker-losses'] })));
  expect(table.match(/ losses/g)).toHaveLength(1);
  expect(table).toContain('did you mean "attacker-losses"');
});

test('a chart says which reaction is best, and marks where that changes', () => {
  const reacting = (reaction) => ({ ...charge, fight: [{ ...charge.fight[0], reaction }] });
  const distances = 'fight.distance=1..9:2';
  for (const vary of [[distances], [distances, 'attacker.models=5,6']]) {
    const lab = sweep(of(reacting('best'), { vary }));
    const answers = allRows(lab).map(({ chosen }) => chosen.reaction);
    const html = htmlReport(findings(lab));
    const words = drawn(html, 'text').map(({ textContent }) => textContent);
    expect(new Set(answers)).toEqual(new Set(['fire', 'evade']));
    expect(words).toEqual(expect.arrayContaining([expect.stringMatching(/^Best reaction/), 'fire', 'evade']));
    expect(drawn(html, '[stroke-dasharray] line').length).toBeGreaterThan(0);
  }
  expect(htmlReport(findings(sweep(of(reacting('none'), { vary: [distances] }))))).not.toContain('Best reaction');
});
