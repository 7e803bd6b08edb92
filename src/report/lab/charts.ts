// Charts as markup, with no script and no page to draw on, so that a report is one file that opens anywhere.
import { element, escaped } from '../markup.ts';

export interface Mark {
  readonly value: number;
  readonly range?: readonly [number, number] | undefined;
  readonly text: string;
}

export interface Series {
  readonly name: string;
  readonly colour: string;
  /** One for each place along the chart; missing where a point was skipped. */
  readonly marks: readonly (Mark | undefined)[];
}

export const tag = (name: string, text: string, attributes = {}): string => element(name, attributes, escaped(text));

const figure = (title: string, kind: string, ...parts: readonly string[]): string =>
  element('figure', { class: kind }, tag('figcaption', title), ...parts);

export const scrolling = (label: string, content: string): string =>
  element('div', { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': label }, content);

/** Round numbers that take in both ends. */
function ticksFor(low: number, high: number, whole = false): number[] {
  const rough = (high - low || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(whole ? 1 : 0, power * [1, 2, 5, 10].find((times) => times * power >= rough * 0.999)!);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  return Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toFixed(9)));
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [520, 290, 46, 16, 12, 46];
const MOST_DOTS = 30;

interface LineChart {
  readonly title: string;
  readonly along: string;
  readonly places: readonly number[];
  readonly series: readonly Series[];
  readonly chances: boolean;
  /** What the names of the series are values of. */
  readonly legend?: string;
}

export function lineChart({ title, along, places, series, chances, legend }: LineChart): string {
  const values = series.flatMap(({ marks }) => marks.flatMap((mark) => mark?.value ?? []));
  const levels = chances ? [0, 0.25, 0.5, 0.75, 1] : ticksFor(Math.min(0, ...values), Math.max(0, ...values));
  const [first, last, bottom, top] = [Math.min(...places), Math.max(...places), levels[0]!, levels.at(-1)!];
  const x = (place: number) => LEFT + ((place - first) / (last - first || 1)) * (WIDTH - LEFT - RIGHT);
  const y = (value: number) => TOP + ((top - value) / (top - bottom)) * (HEIGHT - TOP - BOTTOM);
  const at = (place: number, value: number) => `${x(place).toFixed(1)},${y(value).toFixed(1)}`;
  const ticks = places.length <= 13 ? places : ticksFor(first, last, places.every(Number.isInteger));
  const frame = [
    ...levels.flatMap((level) => [
      element('line', {
        x1: LEFT,
        x2: WIDTH - RIGHT,
        y1: y(level),
        y2: y(level),
        class: level === 0 ? 'zero' : 'rule',
      }),
      tag('text', chances ? `${level * 100}%` : String(level), { x: LEFT - 8, y: y(level) + 4, 'text-anchor': 'end' }),
    ]),
    ...ticks
      .filter((tick) => tick >= first && tick <= last)
      .map((tick) => tag('text', String(tick), { x: x(tick), y: HEIGHT - BOTTOM + 18, 'text-anchor': 'middle' })),
    tag('text', along, { x: (LEFT + WIDTH - RIGHT) / 2, y: HEIGHT - 6, 'text-anchor': 'middle', class: 'along' }),
  ];
  const order = [...places.keys()].toSorted((a, b) => places[a]! - places[b]!);
  const drawn = series.map(({ name, colour, marks }) => {
    // A line breaks where a point was skipped.
    const runs: (Mark & { place: number })[][] = [[]];
    for (const index of order) {
      const mark = marks[index];
      if (mark) runs.at(-1)!.push({ ...mark, place: places[index]! });
      else runs.push([]);
    }
    const parts = runs
      .filter((run) => run.length > 0)
      .flatMap((run) => {
        const edge = (end: 0 | 1) => run.map(({ place, value, range }) => at(place, range?.[end] ?? value));
        const dots = places.length <= MOST_DOTS || run.length === 1 ? run : [];
        return [
          run.some(({ range }) => range)
            ? element('polygon', { points: [...edge(0), ...edge(1).toReversed()].join(' ') })
            : '',
          element('polyline', { points: run.map(({ place, value }) => at(place, value)).join(' ') }),
          ...dots.map(({ place, value, text }) =>
            element('circle', { cx: x(place), cy: y(value), r: 3.2 }, tag('title', `${name}, at ${place}: ${text}`)),
          ),
        ];
      });
    return element('g', { style: `color:${colour}` }, ...parts);
  });
  const label = `${title}, by ${along}. The figures are in the table below.`;
  const svg = element(
    'svg',
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    ...frame,
    ...drawn,
  );
  return figure(title, 'lines', keyOf(series, legend), svg);
}

function keyOf(series: readonly Pick<Series, 'name' | 'colour'>[], legend?: string): string {
  const entries = series.map(({ name, colour }) =>
    element('li', {}, element('i', { style: `color:${colour}` }), escaped(name)),
  );
  return element('ul', { class: 'key' }, legend ? tag('li', `${legend}:`) : '', ...entries);
}

/** A bar for each name, shared out among the series. */
export function stackedBars(title: string, names: readonly string[], series: readonly Series[]): string {
  const rows = names.map((name, index) => {
    const parts = series.flatMap(({ name: outcome, colour, marks }) => {
      const { value = 0, text = '' } = marks[index] ?? {};
      const attributes = { style: `flex:${value.toFixed(4)};background:${colour}`, title: `${outcome}: ${text}` };
      return value > 0 ? [element('span', attributes, tag('b', text.split(' ')[0]!))] : [];
    });
    return tag('div', name) + element('div', { class: 'stack' }, ...parts);
  });
  return figure(title, 'wide', keyOf(series), element('div', { class: 'bars' }, ...rows));
}

interface ChangeBar {
  readonly name: string;
  readonly what: string;
  readonly change: number;
  readonly noise: number;
  readonly real: boolean;
  readonly text: string;
}

/** A bar to the left or right for each change, over a band as wide as its noise. */
export function changeBars(title: string, bars: readonly ChangeBar[]): string {
  const reach = Math.max(0.01, ...bars.flatMap(({ change, noise }) => [Math.abs(change), noise]));
  const span = (from: number, to: number) =>
    `left:${(50 + (50 * Math.min(from, to)) / reach).toFixed(2)}%;width:${((50 * Math.abs(to - from)) / reach).toFixed(2)}%`;
  const rows = bars.map(({ name, what, change, noise, real, text }) => {
    const band = element('span', { class: 'noise', style: span(-noise, noise) });
    const bar = element('span', { class: real ? 'real' : 'unsure', style: span(0, change) });
    return (
      element('div', {}, escaped(name), tag('small', what)) +
      element('div', { class: 'swing' }, band, bar) +
      tag('div', text, { class: 'figure' })
    );
  });
  const key = keyOf([
    { name: 'Real change', colour: 'var(--real)' },
    ...(bars.some(({ noise }) => noise > 0)
      ? [
          { name: 'Within noise', colour: 'var(--c0)' },
          { name: 'The reach of sampling noise', colour: 'var(--line)' },
        ]
      : []),
  ]);
  return figure(title, 'wide', key, element('div', { class: 'bars changes' }, ...rows));
}

interface HeatMap {
  readonly title: string;
  readonly down: readonly [label: string, names: readonly string[]];
  readonly across: readonly [label: string, names: readonly string[]];
  /** What the two ends of the scale mean. */
  readonly ends: readonly [string, string];
  /** `lean` runs from -1, for the defender, to 1. */
  cell(
    down: number,
    across: number,
  ): { readonly lean: number; readonly text: string; readonly more: string } | undefined;
}

/** Pale enough at both ends for dark figures to be read on it. */
function heat(lean: number): string {
  const [middle, end] = [[247, 245, 240], lean < 0 ? [92, 156, 232] : [240, 128, 60]];
  const share = Math.min(1, Math.abs(lean));
  return `rgb(${middle.map((from, part) => Math.round(from + (end[part]! - from) * share)).join(' ')})`;
}

export function heatMap(map: HeatMap): string {
  const { title, down, across, ends } = map;
  const upright = across[1].length > 10 && across[1].some((name) => name.length > 5);
  const head = [
    element('tr', {}, element('td', {}), tag('th', across[0], { colspan: across[1].length, class: 'along' })),
    element(
      'tr',
      {},
      tag('th', down[0], { class: 'along' }),
      ...across[1].map((name) =>
        element(
          'th',
          { scope: 'col', style: `width:${(90 / across[1].length).toFixed(1)}%` },
          tag('span', name, upright ? { class: 'upright' } : {}),
        ),
      ),
    ),
  ];
  const body = down[1].map((name, row) => {
    const cells = across[1].map((_, column) => {
      const cell = map.cell(row, column);
      return cell
        ? tag('td', cell.text, { style: `background:${heat(cell.lean)}`, title: cell.more })
        : tag('td', '–', { class: 'gap', title: 'Skipped' });
    });
    return element('tr', {}, tag('th', name, { scope: 'row' }), ...cells);
  });
  const ramp = element('b', { style: `background:linear-gradient(90deg,${[-1, 0, 1].map(heat).join(',')})` });
  const table = element('table', { class: 'heat' }, element('thead', {}, ...head), element('tbody', {}, ...body));
  return figure(
    title,
    across[1].length > 10 || across[1].join('').length > 40 ? 'wide' : 'map',
    element('p', { class: 'key' }, escaped(ends[0]), ramp, escaped(ends[1])),
    scrolling(title, table),
  );
}
