// Charts with their titles and keys, drawn beforehand, so that a report needs no script.
import { parseHTML } from 'linkedom';
import type { Shift } from '../../lab/change.ts';
import { element, escaped, markupOf, tag } from '../markup.ts';
import { printable } from '../plain-text.ts';
import { type Chart, drawChart, type HeatMap, type Series, type SeriesChart, sideOf, widest } from './charts.ts';
import { Swing } from './Swing.tsx';

const [PHONE, HALF, WHOLE] = [320, 520, 860];

const figure = (title: string, wide: boolean, ...parts: readonly string[]): string =>
  element('figure', wide ? { class: 'wide' } : {}, tag('figcaption', title), ...parts);

export const scrolling = (label: string, content: string): string =>
  element('div', { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': label }, content);

/** Drawn again for a narrow screen, where the wide one's type would shrink too far. */
function picture(title: string, chart: Chart, narrow: number, wide: number): string {
  const { document } = parseHTML('<html></html>');
  const drawn = (width: number, screen?: string) =>
    element(
      'div',
      { class: screen, style: `max-width:${Math.round(width * 1.35)}px` },
      printable(drawChart(chart, width, document).outerHTML),
    );
  const label = `${title}, by ${chart.x.label}. The figures are in the table below.`;
  const sizes = narrow < wide ? [drawn(narrow, 'narrow'), drawn(wide, 'broad')] : [drawn(narrow)];
  return element(
    'div',
    { class: 'chart', role: 'img', 'aria-label': label, style: `min-width:${Math.round(narrow * 0.85)}px` },
    ...sizes,
  );
}

function keyOf(series: readonly Pick<Series, 'name' | 'colour'>[], legend?: string): string {
  const entries = series.map(({ name, colour }) =>
    element('li', {}, element('i', { style: `color:${colour}` }), escaped(name)),
  );
  return element('ul', { class: 'key' }, legend ? tag('li', `${legend}:`) : '', ...entries);
}

/** `legend` says what the names of the series are values of. */
export function seriesFigure(title: string, chart: SeriesChart, legend?: string): string {
  const wide = chart.kind === 'strips';
  return figure(title, wide, keyOf(chart.series, legend), picture(title, chart, PHONE, wide ? WHOLE : HALF));
}

/** From -1, for the defender, to 1. Pale enough at both ends for dark figures to be read on it. */
export function heat(lean: number) {
  const end = lean < 0 ? '#5c9ce8' : '#f0803c';
  return {
    fill: `color-mix(in srgb, ${end} ${Math.round(100 * Math.min(1, Math.abs(lean)))}%, #f7f5f0)`,
    ink: '#191c22',
  };
}

/** `ends` say what the two ends of the scale mean. Every cell has room for its figure, so a large map scrolls. */
export function mapFigure(
  title: string,
  { x, y, answers }: Pick<HeatMap, 'x' | 'y' | 'answers'>,
  ends: readonly [string, string],
  cellAt: (down: number, across: number) => Omit<HeatMap['cells'][0], 'x' | 'y'> | undefined,
): string {
  const cells = y.names.flatMap((_, down) =>
    x.names.map((_name, across) => ({
      x: across,
      y: down,
      ...(cellAt(down, across) ?? { fill: 'transparent', text: '–', more: 'Skipped' }),
    })),
  );
  const map: HeatMap = { kind: 'map', x, y, answers, cells, tallest: Math.max(260, 32 * y.names.length) };
  const least = sideOf(map) + x.names.length * Math.max(45, widest(cells.map(({ text }) => text)) + 8);
  const ramp = element('b', {
    style: `background:linear-gradient(90deg,${[-1, 0, 1].map((lean) => heat(lean).fill).join()})`,
  });
  return figure(
    title,
    least > HALF,
    element('p', { class: 'key' }, escaped(ends[0]), ramp, escaped(ends[1])),
    scrolling(title, picture(title, map, Math.max(PHONE, least), least > HALF ? WHOLE : HALF)),
  );
}

export function changesFigure(
  title: string,
  bars: readonly (Shift & { name: string; what: string; text: string })[],
): string {
  const reach = Math.max(0.01, ...bars.flatMap(({ change, noise }) => [Math.abs(change), noise]));
  const rows = bars.map(
    (bar) =>
      element('div', {}, escaped(bar.name), tag('small', bar.what)) +
      markupOf(Swing({ shift: bar, reach })) +
      tag('div', bar.text, { class: 'figure' }),
  );
  const noise = [
    { name: 'Within noise', colour: 'var(--c0)' },
    { name: 'The reach of sampling noise', colour: 'var(--line)' },
  ];
  const key = keyOf([
    { name: 'Real change', colour: 'var(--real)' },
    ...(bars.some((bar) => bar.noise > 0) ? noise : []),
  ]);
  return figure(title, true, key, element('div', { class: 'changes' }, ...rows));
}
