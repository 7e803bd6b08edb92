import * as Plot from '@observablehq/plot';
import type { SweepRow } from 'affray';
import { useEffect, useRef, useState } from 'react';
import type { Figure } from './figures.ts';

export interface ChartAxis {
  readonly label: string;
  /** Its values, as they are shown. */
  readonly ticks: readonly string[];
  /** A row's place among them. */
  placeOf(row: SweepRow): number;
}

interface ChartProps {
  readonly title: string;
  readonly rows: readonly SweepRow[];
  readonly x: ChartAxis;
  /** With a second axis it is a heat map of the first figure. */
  readonly y: ChartAxis | undefined;
  readonly figures: readonly Figure[];
}

const CHARACTER = 7;
const widest = ({ ticks }: ChartAxis) => ticks.reduce((most, { length }) => Math.max(most, length), 1) * CHARACTER;

/** An axis of bands, with as many of them named as there is room for. */
function bands(axis: ChartAxis, room: number, each: number): Plot.ScaleOptions {
  const domain = [...axis.ticks.keys()];
  const every = Math.ceil((domain.length * each) / room);
  const ticks = domain.filter((place) => place % every === 0);
  return {
    type: 'band',
    domain,
    ticks,
    tickFormat: (place: number) => axis.ticks[place],
    tickSize: 0,
    label: axis.label,
    labelAnchor: 'center',
  };
}

/** Words that would collide are slanted, where numbers are thinned out. */
function across(x: ChartAxis, room: number) {
  const slanted = widest(x) > 5 * CHARACTER && (widest(x) + 6) * x.ticks.length > room;
  const scale = { ...bands(x, room, slanted ? 20 : widest(x) + 8), tickRotate: slanted ? -35 : 0 };
  return { scale, marginBottom: slanted ? 44 + widest(x) * 0.5 : 44 };
}

function bars({ rows, x, figures }: ChartProps, width: number): Plot.PlotOptions {
  const { scale, marginBottom } = across(x, width - 50);
  const points = figures.flatMap((figure) => rows.map((row) => ({ row, figure })));
  const chances = figures[0]?.isChance;
  const place = {
    x: ({ row }: (typeof points)[0]) => x.placeOf(row),
    y: ({ row, figure }: (typeof points)[0]) => figure.of(row),
  };
  // One rare thing would be lost at the foot of the whole scale.
  const highest = Math.max(...points.map(({ row, figure }) => figure.interval?.(row)?.[1] ?? figure.of(row)));
  const top = figures.length > 1 ? 1 : ([0.05, 0.1, 0.25].find((level) => highest <= level) ?? 1);
  const roomy = width / x.ticks.length > 34 && figures.length === 1;
  return {
    height: Math.min(440, width * 0.8),
    marginLeft: 44,
    marginTop: 22,
    marginBottom,
    x: { ...scale, padding: x.ticks.length > 60 ? 0 : 0.14 },
    y: { label: null, grid: true, tickSize: 0, ticks: 5, ...(chances && { domain: [0, top], tickFormat: '%' }) },
    color: { type: 'identity' },
    marks: [
      Plot.barY(points, {
        ...place,
        fill: ({ figure }) => figure.colour,
        insetTop: x.ticks.length > 60 ? 0 : 1,
        title: ({ row, figure }) => `${x.ticks[x.placeOf(row)]}: ${figure.label} ${figure.shown(row)}`,
      }),
      figures.length === 1 && chances
        ? Plot.ruleX(points, {
            x: place.x,
            y1: ({ row, figure }) => figure.interval?.(row)?.[0],
            y2: ({ row, figure }) => figure.interval?.(row)?.[1],
            strokeWidth: 1.5,
          })
        : null,
      roomy
        ? Plot.text(points, {
            x: place.x,
            y: ({ row, figure }) => figure.interval?.(row)?.[1] ?? figure.of(row),
            dy: -9,
            fontWeight: 700,
            text: ({ row, figure }) => figure.shown(row, chances && top < 1 ? 1 : 0),
          })
        : null,
    ],
  };
}

function heatMap({ rows, x, figures: [figure] }: ChartProps, y: ChartAxis, width: number): Plot.PlotOptions {
  const marginLeft = 32 + widest(y);
  const { scale, marginBottom } = across(x, width - marginLeft);
  const room = Math.min(480, y.ticks.length * 44);
  const place = { x: (row: SweepRow) => x.placeOf(row), y: (row: SweepRow) => y.placeOf(row) };
  const cell = (width - marginLeft) / x.ticks.length;
  const fits = cell > 24 && room / y.ticks.length > 15;
  const text = (row: SweepRow) => figure!.shown(row, 0).replace('%', cell > 44 ? '%' : '');
  const padding = fits ? 0.05 : 0;
  return {
    height: room + marginBottom,
    marginLeft,
    marginTop: 0,
    marginBottom,
    x: { ...scale, padding },
    y: { ...bands(y, room, 18), padding, reverse: true },
    // Never quite full strength, so that the figures can be read on it in light and in dark.
    opacity: { range: [0.04, 0.7], domain: rangeOf(figure!, rows) },
    marks: [
      Plot.cell(rows, {
        ...place,
        fill: figure!.colour,
        fillOpacity: { value: (row: SweepRow) => figure!.of(row), scale: 'opacity' },
        r: fits ? 4 : 0,
        title: (row: SweepRow) => `${x.ticks[x.placeOf(row)]}, ${y.ticks[y.placeOf(row)]}: ${figure!.shown(row)}`,
      }),
      fits ? Plot.text(rows, { ...place, fontWeight: 700, text }) : null,
    ],
  };
}

export function rangeOf(figure: Figure, rows: readonly SweepRow[]): [number, number] {
  const values = rows.map((row) => figure.of(row));
  return figure.isChance ? [0, 1] : [Math.min(0, ...values), Math.max(1, ...values)];
}

export function Chart(props: ChartProps) {
  const [frame, [width, setWidth]] = [useRef<HTMLDivElement>(null), useState(0)];
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0) return;
    const options = props.y ? heatMap(props, props.y, width) : bars(props, width);
    const plot = Plot.plot({ ...options, width, marginRight: 2, style: { font: '12px var(--body)' } });
    // The frame speaks for the whole picture, and the table beneath it gives the figures.
    for (const part of plot.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
    frame.current!.replaceChildren(plot);
  });
  return <div className="chart" ref={frame} role="img" aria-label={props.title} />;
}
