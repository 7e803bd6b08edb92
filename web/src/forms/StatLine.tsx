import './forms.css';
import type { Field, Ruleset } from 'affray';
import type { CSSProperties } from 'react';
import { type Fields, statsInForce, titleOf, type UnitText } from '#ui';
import { hasSize, inUse } from './units.ts';
import { fieldsWhere, labelOf, shown, summaryOf, type Values } from './values.ts';

const MOST_IN_A_ROW = 8;

function headingOf(key: string, field: Field, cells: number): string {
  // The longest heading that fits a cell on a phone.
  const room = cells === MOST_IN_A_ROW ? 6 : 7;
  const label = labelOf(key, field);
  if (label.length <= room) return label;
  const short = [key, ...(field.aliases ?? [])].find((alias) => alias.length <= room);
  if (short === undefined) return `${label.slice(0, room - 2)}.`;
  return short.length <= 2 ? short.toUpperCase() : titleOf(short);
}

/** A cell for each of these figures that is given, or is being typed. `besides` counts the other cells of their row. */
export const cellsOf = (fields: Fields, values: Values, picked: string | undefined, besides = 0) =>
  Object.entries(fields)
    .filter(([key]) => values[key] !== undefined || key === picked)
    .map(([key, field], _, given) => ({
      key,
      label: labelOf(key, field),
      heading: headingOf(key, field, given.length + besides),
      value: shown(field, values[key]) || '–',
    }));

interface Picking {
  /** With these, each cell is a button. */
  readonly picked?: string | undefined;
  readonly onPick?: ((key: string) => void) | undefined;
}

export function FigureRow({ cells, picked, onPick }: Picking & { readonly cells: ReturnType<typeof cellsOf> }) {
  if (cells.length === 0) return undefined;
  const rows = Math.ceil(cells.length / MOST_IN_A_ROW);
  const Cell = onPick ? 'button' : 'div';
  return (
    <div className="stat-line" style={{ '--cells': Math.ceil(cells.length / rows) } as CSSProperties}>
      {cells.map(({ key, label, heading, value }) => (
        <Cell key={key} title={label} aria-expanded={onPick && key === picked} onClick={() => onPick?.(key)}>
          <small aria-hidden="true">{heading}</small>
          <span className="unseen">{label} </span>
          <b>{value}</b>
        </Cell>
      ))}
    </div>
  );
}

interface StatLineProps extends Picking {
  readonly ruleset: Ruleset;
  readonly unit: UnitText;
  readonly options?: Values;
  /** The keys to show, if not all. That of the unit's size is `models`. */
  readonly only?: readonly string[] | undefined;
}

/** A unit's stats in a row, as its card would have them. */
export function StatLine({ ruleset, unit, options, only, ...picking }: StatLineProps) {
  const sized = hasSize(unit, ruleset, options);
  const cells = [
    ...(sized ? [{ key: 'models', label: 'Models', heading: 'Models', value: String(unit.models) }] : []),
    ...cellsOf(inUse(ruleset.fields.stats, options), statsInForce(unit, ruleset.fields), picking.picked, Number(sized)),
  ];
  return <FigureRow cells={cells.filter(({ key }) => only?.includes(key) ?? true)} {...picking} />;
}

/** A line for each member whose stats are not the unit's. */
export function MemberStats({ ruleset, unit, options, only }: StatLineProps) {
  const fields = fieldsWhere(inUse(ruleset.fields.stats, options), (key) => only?.includes(key) ?? true);
  return unit.members.map(({ name, count, stats }, index) => {
    const own = summaryOf(
      fieldsWhere(fields, (key) => stats[key] !== unit.stats[key]),
      stats,
    );
    return own.length > 0 && <p className="small" key={index}>{`${count} × ${name}: ${own.join(' · ')}`}</p>;
  });
}
