import { resized, statsInForce, withStat, type UnitText } from '#ui';
import { FieldInput } from '../forms/FieldInput.tsx';
import { sizeField, statFields } from '../forms/unit-fields.ts';
import { hasSize } from '../forms/units.ts';
import type { Question } from '../question/edits.ts';

interface StatInputProps {
  readonly question: Question;
  readonly unit: UnitText;
  /** A stat, or `models`. */
  readonly name: string;
  readonly onChange: (unit: UnitText) => void;
}

/** The control for one cell of a unit's card. */
export default function StatInput({ question: { ruleset, scenario }, unit, name, onChange }: StatInputProps) {
  const { fields } = ruleset;
  if (name === 'models' && hasSize(unit, ruleset, scenario.options)) {
    if (unit.at) return <p className="help">On a table each model has its place, so add or remove models there.</p>;
    const resize = (models: unknown) => onChange(resized(unit, models as number, fields));
    return <FieldInput name={name} field={sizeField(unit, ruleset)} value={unit.models} onChange={resize} />;
  }
  const field = statFields(unit, ruleset, scenario.options)[name];
  const change = (value: unknown) => onChange(withStat(unit, name, value, fields));
  return field && <FieldInput name={name} field={field} value={statsInForce(unit, fields)[name]} onChange={change} />;
}
