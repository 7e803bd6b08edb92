import './forms.css';
import type { Field, Ruleset } from 'affray';
import type { CSSProperties } from 'react';
import { statsInForce, titleOf, type UnitText } from '#ui';
import { hasSize, inUse } from './units.ts';
import { labelOf, shown, type Values } from './values.ts';

/** The longest heading that fits a cell on a phone. */
const ROOM = 7;
const MOST_IN_A_ROW = 8;

function headingOf(key: string, field: Field): string {
  const label = labelOf(key, field);
  if (label.length <= ROOM) return label;
  const short = [key, ...(field.aliases ?? [])].find((alias) => alias.length <= ROOM);
  if (short === undefined) return `${label.slice(0, ROOM - 2)}.`;
  return short.length <= 2 ? short.toUpperCase() : titleOf(short);
}

interface StatLineProps {
  readonly ruleset: Ruleset;
  readonly unit: UnitText;
  readonly options?: Values;
  /** With these, each cell is a button. The key of the unit's size is `models`. */
  readonly picked?: string | undefined;
  readonly onPick?: (key: string) => void;
}

/** A unit's stats in a row, as its card would have them. */
export function StatLine({ ruleset, unit, options, picked, onPick }: StatLineProps) {
  const values = statsInForce(unit, ruleset.fields);
  const stats = Object.entries(inUse(ruleset.fields.stats, options)).filter(
    ([key]) => values[key] !== undefined || key === picked,
  );
  const cells = [
    ...(hasSize(unit, ruleset, options)
      ? [{ key: 'models', label: 'Models', heading: 'Models', value: String(unit.models) }]
      : []),
    ...stats.map(([key, field]) => ({
      key,
      label: labelOf(key, field),
      heading: headingOf(key, field),
      value: shown(field, values[key]) || '–',
    })),
  ];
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
