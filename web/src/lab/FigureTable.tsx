import { type ChartAxis, percent, type SweepRow, titleOf } from '#ui';
import { Watch } from './Fights.tsx';
import type { Figure } from './figures.ts';
import type { Run } from './useStudy.ts';

const MOST_ROWS = 300;

export interface SweptAxis extends ChartAxis {
  /** A row's place among its names. */
  placeOf(row: SweepRow): number;
}

interface FigureTableProps {
  readonly run: Run<SweepRow>;
  readonly axes: readonly SweptAxis[];
  readonly figures: readonly Figure[];
}

export function FigureTable({ run: { study, rows = [] }, axes, figures }: FigureTableProps) {
  const sampled = rows.some(({ replays }) => replays);
  const choices = [...new Set(rows.flatMap(({ chosen = {} }) => Object.keys(chosen)))];
  const between = [...choices.map((key) => `Best ${key}`), ...(sampled ? ['Watch a fight'] : [])];
  const watching = ({ row, replays }: SweepRow) =>
    Object.entries(
      study.when?.length ? { Watch: replays?.when } : { Typical: replays?.typical, Extreme: replays?.extreme },
    ).map(
      ([label, replay]) =>
        replay && (
          <Watch key={label} study={study} row={row} seed={replay.seed}>
            {label}
          </Watch>
        ),
    );
  return (
    <div className="figure-table" tabIndex={0} role="group" aria-label="The figures">
      <table>
        {rows.length > MOST_ROWS && <caption>The first {MOST_ROWS} rows; the CSV has them all.</caption>}
        <thead>
          <tr>
            {[...axes, ...between.map((label) => ({ label })), ...figures].map(({ label }, index) => (
              <th key={index}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row) => (
            <tr key={row.row}>
              {axes.map((axis, index) => (
                <th key={index} scope="row">
                  {axis.names[axis.placeOf(row)]}
                </th>
              ))}
              {choices.map((key) => (
                <td key={key}>{titleOf(row.chosen?.[key] ?? '')}</td>
              ))}
              {sampled && <td className="watching">{watching(row)}</td>}
              {row.method === 'skipped' ? (
                <td colSpan={figures.length}>Skipped: {row.reason}</td>
              ) : (
                figures.map((figure) => (
                  <td key={figure.key}>
                    {figure.shown(row)}{' '}
                    <small>
                      {figure
                        .interval?.(row)
                        ?.map((end) => percent(end))
                        .join(' to ')}
                    </small>
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
