import { grouped } from '../../engine/limits.ts';
import { listed } from '../../engine/wording.ts';
import { element, escaped, tag } from '../markup.ts';
import { scrolling } from './chart-markup.ts';
import { type Table, tableOf } from './columns.ts';
import { figuresOf } from './figures.ts';
import { notesOf } from './notes.ts';
import { STYLE } from './style.ts';
import type { Summary } from './summary.ts';

const MOST_ROWS = 2000;

/** An interval goes under its figure, which keeps a sampled table narrow enough to be seen whole. */
function figureCell(text: string): string {
  const [, figure = text, range] = /^(.*) (\(.*\))$/.exec(text) ?? [];
  return element('td', {}, escaped(figure), range ? tag('small', range) : '');
}

function tableMarkup({ columns, lines }: Table): string {
  const kind = (words: true | undefined) => (words ? { class: 'words' } : {});
  const body: string[] = [];
  for (const line of lines()) {
    const cells = line.map((cell, at) => (columns[at]!.words ? tag('td', cell, kind(true)) : figureCell(cell)));
    if (body.push(element('tr', {}, ...cells)) === MOST_ROWS) break;
  }
  const head = columns.map(({ heading, words }) => tag('th', heading, { scope: 'col', ...kind(words) }));
  const table = element('table', {}, element('thead', {}, element('tr', {}, ...head)), element('tbody', {}, ...body));
  return element('div', { class: 'rows' }, scrolling('The figures', table));
}

/** The findings as one page, which has no script and loads nothing. */
export function htmlReport(summary: Summary): string {
  const { title, lab } = summary.findings;
  const [table, { method, unending, warnings, basis }] = [tableOf(summary), notesOf(summary)];
  const { figures, thinned } = figuresOf(summary);
  const cut =
    lab.count > MOST_ROWS
      ? ` These are the first ${grouped(MOST_ROWS)} rows of ${grouped(lab.count)}; CSV and JSON have them all.`
      : '';
  const main = [
    tag('p', `Affray lab · ${listed(lab.rulesets.map(({ name }) => name))}`, { class: 'eyebrow' }),
    tag('h1', title),
    ...summary.warnings.map((warning) => tag('p', warning, { class: 'warning' })),
    tag('p', method),
    ...[...unending, ...warnings].map((warning) => tag('p', warning, { class: 'warning' })),
    element('div', { class: 'figures' }, ...figures),
    thinned ? tag('p', 'The grid is too large to draw whole, so the charts show evenly spread points of it.') : '',
    tag('h2', 'The figures'),
    tag('p', table.legend + cut),
    tableMarkup(table),
    tag('h2', 'What they rest on'),
    element('ul', { class: 'notes' }, ...basis.map((note) => tag('li', note))),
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
