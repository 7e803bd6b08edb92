import type { SweepRow } from 'affray';
import type { CSSProperties } from 'react';
import { percent } from '#ui';
import { Select } from '../controls/inputs.tsx';
import { Fold } from '../forms/Fold.tsx';
import { shown } from '../forms/values.ts';
import type { Question } from '../question/edits.ts';
import { setParams, useRoute } from '../shell/route.ts';
import type { Varied } from './AxisForm.tsx';
import { Chart, type ChartAxis, rangeOf } from './Chart.tsx';
import { figuresOf } from './figures.ts';
import { FigureTable } from './FigureTable.tsx';
import type { Run } from './useStudy.ts';

const EVERY = 'outcomes';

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
  const axes = varied.map(({ variable: { label, field } }, index): ChartAxis => ({
    label,
    ticks: found[index]!.map((value) => shown(field, value) || '–'),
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
        <FigureTable run={run} axes={axes} figures={[...sought, ...outcomes, ...means]} />
      </Fold>
    </>
  );
}
