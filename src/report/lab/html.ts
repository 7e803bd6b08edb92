import { grouped } from '../../engine/limits.ts';
import { listed } from '../../engine/wording.ts';
import { element, escaped } from '../markup.ts';
import { scrolling, tag } from './charts.ts';
import { columnsOf, legendOf } from './columns.ts';
import { figuresOf } from './figures.ts';
import { type Findings, Summary } from './findings.ts';
import { STYLE } from './style.ts';

const MOST_ROWS = 2000;

/** An interval goes under its figure, which keeps a sampled table narrow enough to be seen whole. */
function figureCell(text: string): string {
  const [, figure = text, range] = /^(.*) (\(.*\))$/.exec(text) ?? [];
  return element('td', {}, escaped(figure), range ? tag('small', range) : '');
}

function tableOf(findings: Findings, summary: Summary): string {
  const columns = columnsOf(findings, summary);
  const kind = (words: true | undefined) => (words ? { class: 'words' } : {});
  const body: string[] = [];
  for (const row of findings.rows) {
    const cells = columns.map((column) =>
      column.words ? tag('td', column.cell(row), kind(true)) : figureCell(column.cell(row)),
    );
    if (body.push(element('tr', {}, ...cells)) === MOST_ROWS) break;
  }
  const head = columns.map(({ heading, words }) => tag('th', heading, { scope: 'col', ...kind(words) }));
  const table = element('table', {}, element('thead', {}, element('tr', {}, ...head)), element('tbody', {}, ...body));
  return element('div', { class: 'rows' }, scrolling('The figures', table));
}

/** The findings as one page, which has no script and loads nothing. */
export function htmlReport(findings: Findings, summary = new Summary(findings)): string {
  const { title, lab } = findings;
  const { figures, thinned } = figuresOf(findings, summary);
  const cut =
    lab.count > MOST_ROWS
      ? ` These are the first ${grouped(MOST_ROWS)} rows of ${grouped(lab.count)}; CSV and JSON have them all.`
      : '';
  const main = [
    tag('p', `Affray lab · ${listed(lab.rulesets.map(({ name }) => name))}`, { class: 'eyebrow' }),
    tag('h1', title),
    tag('p', summary.method),
    ...summary.warnings.map((warning) => tag('p', warning, { class: 'warning' })),
    element('div', { class: 'figures' }, ...figures),
    thinned ? tag('p', 'The grid is too large to draw whole, so the charts show evenly spread points of it.') : '',
    tag('h2', 'The figures'),
    tag('p', legendOf(findings, summary) + cut),
    tableOf(findings, summary),
    tag('h2', 'What they rest on'),
    element('ul', { class: 'notes' }, ...summary.basis.map((note) => tag('li', note))),
  ];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    tag('title', title),
    `<style>${STYLE}</style>`,
    element('main', {}, main.join('\n')),
    '</html>',
  ].join('\n');
}
