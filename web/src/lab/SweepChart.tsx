import type { CSSProperties } from 'react';
import { type HeatMap, percent, type SeriesChart, type SweepRow } from '#ui';
import { Select } from '../controls/inputs.tsx';
import { Fold } from '../forms/Fold.tsx';
import { shown } from '../forms/values.ts';
import type { Question } from '../question/edits.ts';
import { setParams, useRoute } from '../shell/route.ts';
import type { Varied } from './AxisForm.tsx';
import { Chart } from './Chart.tsx';
import { type Figure, figuresOf } from './figures.ts';
import { FigureTable, type SweptAxis } from './FigureTable.tsx';
import type { Run } from './useStudy.ts';

const EVERY = 'outcomes';

function barsOf(figures: readonly Figure[], rows: readonly SweepRow[], x: SweptAxis): SeriesChart {
  const placed = new Map(rows.map((row) => [x.placeOf(row), row]));
  const series = figures.map((figure) => ({
    name: figure.label,
    colour: figure.colour,
    marks: x.names.map((_, place) => {
      const row = placed.get(place);
      const brief = (places: number) => figure.shown(row!, places);
      return row && { value: figure.of(row), range: figure.interval?.(row), text: figure.shown(row), brief };
    }),
  }));
  const answers = [x.names.map((_, place) => placed.get(place))];
  return { kind: 'bars', x, series, answers, chances: figures.every(({ isChance }) => isChance) };
}

function rangeOf(figure: Figure, rows: readonly SweepRow[]): [number, number] {
  const values = rows.map((row) => figure.of(row));
  return figure.isChance ? [0, 1] : [Math.min(0, ...values), Math.max(1, ...values)];
}

function mapOf(figure: Figure, rows: readonly SweepRow[], x: SweptAxis, y: SweptAxis): HeatMap {
  const [low, high] = rangeOf(figure, rows);
  const cells = rows.map((row) => {
    const [across, down] = [x.placeOf(row), y.placeOf(row)];
    // Never quite full strength, so that the figures can be read on it in light and in dark.
    const strength = Math.round(4 + (66 * (figure.of(row) - low)) / (high - low));
    const [fill, more] = [
      `color-mix(in srgb, ${figure.colour} ${strength}%, transparent)`,
      `${x.names[across]}, ${y.names[down]}: ${figure.shown(row)}`,
    ];
    return { x: across, y: down, fill, text: figure.shown(row, 0), more };
  });
  const answers = y.names.map(() => x.names.map((): SweepRow | undefined => undefined));
  for (const row of rows) answers[y.placeOf(row)]![x.placeOf(row)] = row;
  return { kind: 'map', x, y, cells, answers, tallest: 480 };
}

interface SweepChartProps {
  readonly question: Question;
  readonly varied: readonly Varied[];
  readonly run: Run<SweepRow>;
}

export function SweepChart({ question, varied, run }: SweepChartProps) {
  const wanted = useRoute().params.get('show');
  const { study, rows = [], axes: found } = run;
  if (!found || rows.length === 0) return undefined;
  const answered = rows.filter(({ method }) => method !== 'skipped');
  const { sought, outcomes, means, singly } = figuresOf(question, answered, study.when);
  // The last axis changes fastest.
  const inner = found.length > 1 ? found[1]!.length : 1;
  const axes = varied.map(({ variable: { label, field } }, index): SweptAxis => ({
    label,
    names: found[index]!.map((value) => shown(field, value) || '–'),
    placeOf: ({ row }) => (index === 0 ? Math.floor((row - 1) / inner) : (row - 1) % inner),
  }));
  const [x, y] = axes;
  const single =
    singly.find(({ key }) => key === wanted) ?? (y || (sought.length > 0 && wanted !== EVERY) ? singly[0] : undefined);
  const figures = single ? [single] : outcomes;
  const title = `${single?.label ?? 'Outcomes'}, by ${axes.map(({ label }) => label).join(' and ')}`;
  const ends = y && single && rangeOf(single, answered).map((end) => (single.isChance ? percent(end) : end.toFixed(1)));
  return (
    <>
      {answered.length > 0 && (
        <>
          <Select
            label="Show"
            value={single?.key ?? EVERY}
            options={[
              ...(y ? [] : [{ value: EVERY, label: 'Every outcome' }]),
              ...singly.map(({ key, label }) => ({ value: key, label })),
            ]}
            onChange={(show) => setParams({ show }, { replace: true })}
          />
          <Chart title={title} chart={y && single ? mapOf(single, answered, x!, y) : barsOf(figures, answered, x!)} />
          <p className="chart-key">
            {ends && (
              <span style={{ '--colour': single.colour } as CSSProperties}>
                {ends[0]} <i className="ramp" /> {ends[1]}
              </span>
            )}
            {!single &&
              outcomes.map(({ key, label, colour }) => (
                <span key={key}>
                  <i style={{ background: colour }} /> {label}
                </span>
              ))}
          </p>
        </>
      )}
      <Fold title="The figures">
        <FigureTable run={run} axes={axes} figures={[...sought, ...outcomes, ...means]} />
      </Fold>
    </>
  );
}
