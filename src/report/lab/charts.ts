// The lab's charts, for the app and for a report alike.
import * as Plot from '@observablehq/plot';
import { type Answers, type Best, bestAlong, bestOf, bestOver, HEADROOM } from './best.ts';

export interface Mark {
  readonly value: number;
  readonly range?: readonly [number, number] | undefined;
  /** In full, for a tooltip. */
  readonly text: string;
  /** As it is written on a bar, to so many places. */
  readonly brief?: (places: number) => string;
}

export interface Series {
  readonly name: string;
  readonly colour: string;
  /** One for each place along the chart; missing where a point was skipped. */
  readonly marks: readonly (Mark | undefined)[];
}

export interface ChartAxis {
  readonly label: string;
  /** Its values, as they are shown. */
  readonly names: readonly string[];
}

export interface SeriesChart {
  /** Lines need an axis of numbers. Strips share out a whole for each name. */
  readonly kind: 'bars' | 'lines' | 'strips';
  readonly x: ChartAxis & { readonly values?: readonly unknown[] };
  readonly series: readonly Series[];
  readonly chances: boolean;
  readonly answers?: Answers;
}

export interface HeatMap {
  readonly kind: 'map';
  readonly x: ChartAxis;
  readonly y: ChartAxis;
  readonly tallest: number;
  readonly answers?: Answers;
  readonly cells: readonly { x: number; y: number; fill: string; ink?: string; text: string; more: string }[];
}

export type Chart = SeriesChart | HeatMap;

const [CHARACTER, MOST_DOTS] = [7, 30];
export const widest = (names: readonly string[]) =>
  names.reduce((most, { length }) => Math.max(most, length), 1) * CHARACTER;
/** Room for the names down the side, and for long ones that slant in from below. */
export const sideOf = ({ x, y }: HeatMap) => 42 + Math.max(widest(y.names), widest(x.names) * 0.8 - 50);

const labelled = (label: string) => ({ label, labelAnchor: 'center', labelArrow: 'none', tickSize: 0 }) as const;

/** An axis of bands, with as many of them named as there is room for. */
function bands({ label, names }: ChartAxis, room: number, each: number): Plot.ScaleOptions {
  const [domain, every] = [[...names.keys()], Math.ceil((names.length * each) / room)];
  const [ticks, tickFormat] = [domain.filter((place) => place % every === 0), (place: number) => names[place]];
  return { ...labelled(label), type: 'band', domain, ticks, tickFormat };
}

/** Words that would collide are slanted, where numbers are thinned out. */
function across(x: ChartAxis, room: number) {
  const longest = widest(x.names);
  const slanted = longest > 5 * CHARACTER && (longest + 6) * x.names.length > room;
  const scale = { ...bands(x, room, slanted ? 20 : longest + 8), tickRotate: slanted ? -35 : 0 };
  return { scale, marginBottom: slanted ? 44 + longest * 0.5 : 44 };
}

const bestAt = (best: Best | undefined, x: number, y = 0) =>
  best?.rows[y]![x] ? ` (${best.label.toLowerCase()}: ${best.rows[y][x]})` : '';

/** A skipped point has no value, which breaks a line. */
const pointsOf = ({ x, series }: SeriesChart, best: Best | undefined) =>
  series.flatMap(({ name, colour, marks }, index) =>
    x.names.map((at, place) => {
      const mark = marks[place];
      const [low, high] = mark?.range ?? [mark?.value, mark?.value];
      const title = `${at}: ${name} ${mark?.text}${bestAt(best, place)}`;
      return { ...mark, index, colour, place, at: x.values?.[place], low, high, title };
    }),
  );

const upright = (chances: boolean, top = 1): Plot.ScaleOptions => ({
  label: null,
  grid: true,
  tickSize: 0,
  ticks: 5,
  ...(chances ? { domain: [0, top], tickFormat: '%' } : { zero: true, nice: true }),
});

function bars(chart: SeriesChart, width: number, best: Best | undefined): Plot.PlotOptions {
  const [{ x, series, chances }, points] = [chart, pointsOf(chart, best).filter(({ text }) => text)];
  const { scale, marginBottom } = across(x, width - 50);
  const [single, crowded] = [series.length === 1, x.names.length > 60];
  // One rare thing would be lost at the foot of the whole scale.
  const top = (single && chances && [0.05, 0.1, 0.25].find((level) => points.every(({ high }) => high! <= level))) || 1;
  const text = ({ brief }: (typeof points)[0]) => brief?.(top < 1 ? 1 : 0);
  const [marginTop, padding] = [best ? 16 + HEADROOM.series : 22, crowded ? 0 : 0.14];
  const step = (width - 46) / (x.names.length + padding);
  return {
    height: Math.min(440, width * 0.8),
    marginLeft: 44,
    marginTop,
    marginBottom,
    x: { ...scale, padding },
    y: upright(chances, top),
    marks: [
      Plot.barY(points, { x: 'place', y: 'value', fill: 'colour', insetTop: crowded ? 0 : 1, title: 'title' }),
      single ? Plot.ruleX(points, { filter: 'range', x: 'place', y1: 'low', y2: 'high', strokeWidth: 1.5 }) : null,
      single && width / x.names.length > 34
        ? Plot.text(points, { x: 'place', y: 'high', dy: -9, fontWeight: 700, text })
        : null,
      best && bestAlong(best, { step, top: marginTop, dx: -step / 2 }),
    ],
  };
}

/** Each answer begins half way from the value before it. */
function bestAlongLine(best: Best, values: readonly number[], room: number): Plot.Markish {
  const order = [...values.keys()].toSorted((a, b) => values[a]! - values[b]!);
  const rows = [order.map((place) => best.rows[0]![place])];
  const edgeOf = (at: number) => (values[order[at]!]! + values[order[Math.max(0, at - 1)]!]!) / 2;
  return bestAlong({ ...best, rows }, { step: room / values.length, top: HEADROOM.series + 6 }, edgeOf);
}

function lines(chart: SeriesChart, width: number, best: Best | undefined): Plot.PlotOptions {
  const { x, chances } = chart;
  const points = pointsOf(chart, best).toSorted((a, b) => a.index - b.index || Number(a.at) - Number(b.at));
  const ticks = x.names.length <= 13 ? x.values : undefined;
  const joins = (at: number, by: number) => points[at + by]?.text && points[at + by]!.index === points[at]!.index;
  const dots = points.filter((_, at) => x.names.length <= MOST_DOTS || !(joins(at, -1) || joins(at, 1)));
  return {
    height: 290,
    marginLeft: 44,
    marginRight: 16,
    marginTop: best ? HEADROOM.series + 6 : 20,
    marginBottom: 44,
    x: { ...labelled(x.label), ticks, tickFormat: String, tickPadding: 8, tickSpacing: 50 },
    y: upright(chances),
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.6 }),
      points.some(({ range }) => range)
        ? Plot.areaY(points, { x: 'at', y1: 'low', y2: 'high', z: 'index', fill: 'colour', fillOpacity: 0.16 })
        : null,
      Plot.line(points, { x: 'at', y: 'value', z: 'index', stroke: 'colour', strokeWidth: 2 }),
      Plot.dot(dots, { x: 'at', y: 'value', fill: 'colour', title: 'title' }),
      best && bestAlongLine(best, x.values as number[], width - 60),
    ],
  };
}

/** Each name has a line to itself, above its strip, as it may be long. */
function strips(chart: SeriesChart, width: number, best: Best | undefined): Plot.PlotOptions {
  const names = chart.x.names.map((name, place) => name + bestAt(best, place));
  const points = pointsOf(chart, best).filter(({ value }) => value);
  const text = ({ value, brief }: (typeof points)[0]) => (value! * width > 46 ? brief?.(1) : '');
  return {
    height: 52 * names.length,
    margin: 0,
    x: { axis: null, domain: [0, 1] },
    y: { axis: null, type: 'band', domain: [...names.keys()], padding: 0 },
    marks: [
      Plot.text(names, {
        y: (_, place) => place,
        frameAnchor: 'left',
        dy: -12,
        fontSize: 13,
        lineWidth: width / 14,
        textOverflow: 'ellipsis-middle',
      }),
      Plot.barX(points, { y: 'place', x: 'value', fill: 'colour', insetTop: 24, insetRight: 1, title: 'title' }),
      Plot.text(points, Plot.stackX({ y: 'place', x: 'value', dy: 12, fill: 'var(--card)', fontWeight: 700, text })),
    ],
  };
}

function heatMap(map: HeatMap, width: number, best: Best | undefined): Plot.PlotOptions {
  const [{ x, y, cells, tallest }, marginLeft] = [map, sideOf(map)];
  const { scale, marginBottom } = across(x, width - marginLeft);
  const [room, cell] = [Math.min(tallest, y.names.length * 44), (width - marginLeft) / x.names.length];
  const [row, marginTop] = [room / y.names.length, best ? HEADROOM.map : 0];
  const fits = cell > 24 && row > (best ? 28 : 15);
  // Numbers rise, and words are read downwards.
  const reverse = y.names.every((name) => /^-?\d/.test(name));
  const title = (each: (typeof cells)[0]) => each.more + bestAt(best, each.x, each.y);
  const ink = (each: (typeof cells)[0]) => each.ink ?? 'currentColor';
  const padding = fits ? 0.05 : 0;
  const text = (each: (typeof cells)[0]) => each.text.replace('%', cell > 44 ? '%' : '');
  return {
    height: marginTop + room + marginBottom,
    marginLeft,
    marginTop,
    marginBottom,
    x: { ...scale, padding },
    y: { ...bands(y, room, 18), padding, reverse },
    marks: [
      Plot.cell(cells, { x: 'x', y: 'y', fill: 'fill', r: fits ? 4 : 0, title }),
      fits
        ? Plot.text(cells, {
            x: 'x',
            y: 'y',
            dy: best ? -5 : 0,
            fill: ink,
            fontWeight: 700,
            text,
            pointerEvents: 'none',
          })
        : null,
      best && bestOver(best, cell, reverse ? -row : row, cells[0]?.ink),
    ],
  };
}

/** A chart as an SVG element of this document. Whoever shows it gives it a name, and the figures in a table. */
export function drawChart(chart: Chart, width: number, document: Document): Element {
  const best = bestOf(chart.answers);
  const options =
    chart.kind === 'map' ? heatMap(chart, width, best) : { bars, lines, strips }[chart.kind](chart, width, best);
  const plot = Plot.plot({
    marginRight: 2,
    ...options,
    width,
    document,
    color: { type: 'identity' },
    style: { fontFamily: 'inherit', fontSize: '12px' },
  });
  for (const part of plot.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  return plot;
}
