import type { SweepRow } from 'affray';
import { percent } from '#ui';
import type { CSSProperties } from 'react';
import { Select } from '../controls/inputs.tsx';
import { Fold } from '../forms/Fold.tsx';
import { shown } from '../forms/values.ts';
import type { Question } from '../question/edits.ts';
import { setParams, useRoute } from '../shell/route.ts';
import type { Varied } from './AxisForm.tsx';
import { Chart, type ChartAxis, rangeOf } from './Chart.tsx';
import { type Figure, figuresOf } from './figures.ts';
import type { Report } from './lab.thread.ts';

const MOST_ROWS = 300;

function Figures({
  rows,
  axes,
  figures,
}: {
  rows: readonly SweepRow[];
  axes: readonly ChartAxis[];
  figures: readonly Figure[];
}) {
  return (
    <div className="figure-table" tabIndex={0} role="group" aria-label="The figures">
      <table>
        {rows.length > MOST_ROWS && <caption>The first {MOST_ROWS} rows; the CSV has them all.</caption>}
        <thead>
          <tr>
            {[...axes, ...figures].map(({ label }, index) => (
              <th key={index}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row) => (
            <tr key={row.row}>
              {axes.map((axis, index) => (
                <th key={index} scope="row">
                  {axis.ticks[axis.placeOf(row)]}
                </th>
              ))}
              {row.method === 'skipped' ? (
                <td colSpan={figures.length}>Skipped: {row.reason}</td>
              ) : (
                figures.map((figure) => <td key={figure.key}>{figure.shown(row)}</td>)
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface ResultsProps extends Pick<Report, 'rows' | 'axes'> {
  readonly question: Question;
  readonly varied: readonly Varied[];
}

export function Results({ question, varied, rows, axes: found }: ResultsProps) {
  const wanted = useRoute().params.get('show');
  const answered = rows.filter(({ method }) => method !== 'skipped');
  const { outcomes, means, singly } = figuresOf(question, answered);
  // The last axis changes fastest.
  const inner = found.length > 1 ? found[1]!.values.length : 1;
  const axes = varied.map(({ variable: { label, field } }, index): ChartAxis => ({
    label,
    ticks: found[index]!.values.map((value) => shown(field, value) || '–'),
    placeOf: ({ row }) => (index === 0 ? Math.floor((row - 1) / inner) : (row - 1) % inner),
  }));
  const [x, y] = axes;
  const single = singly.find(({ key }) => key === wanted) ?? (y && singly[0]);
  const figures = single ? [single] : outcomes;
  const title = `${single?.label ?? 'Outcomes'}, by ${axes.map(({ label }) => label).join(' and ')}`;
  const ends = y && single && rangeOf(single, answered).map((end) => (single.isChance ? percent(end) : end.toFixed(1)));
  return (
    <>
      {answered.length > 0 && (
        <>
          <Select
            label="Show"
            value={single?.key ?? ''}
            options={[
              ...(y ? [] : [{ value: '', label: 'Every outcome' }]),
              ...singly.map(({ key, label }) => ({ value: key, label })),
            ]}
            onChange={(show) => setParams({ show }, { replace: true })}
          />
          <Chart title={title} rows={answered} x={x!} y={y} figures={figures} />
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
        <Figures rows={rows} axes={axes} figures={[...outcomes, ...means]} />
      </Fold>
    </>
  );
}
