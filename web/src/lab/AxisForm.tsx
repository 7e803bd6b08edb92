import { Select, TypedBox } from '../controls/inputs.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { hasRange, type Range, readRange, usualValues, type Variable, writeRange } from './variables.ts';

export interface Varied {
  readonly variable: Variable;
  /** As `--vary` takes them: `1..10`, `0..12:2` or `a,b`. */
  readonly values: string;
}

interface AxisFormProps {
  readonly label: string;
  readonly variables: readonly Variable[];
  readonly varied: Varied | undefined;
  readonly optional?: boolean;
  readonly onChange: (varied: Varied | undefined) => void;
}

function RangeForm({
  variable: { field },
  range,
  onChange,
}: {
  variable: Variable;
  range: Range;
  onChange: (range: Range) => void;
}) {
  const bounds = { min: field.min, max: field.max, fractions: field.kind === 'inches' || field.kind === 'number' };
  return (
    <div className="range">
      <Stepper label="From" {...bounds} value={range.from} onChange={(from) => onChange({ ...range, from })} />
      <Stepper label="To" {...bounds} value={range.to} onChange={(to) => onChange({ ...range, to })} />
      <Stepper
        label="Step"
        {...(bounds.fractions ? { min: 0.25, step: 0.25 } : { min: 1 })}
        value={range.step}
        onChange={(step) => onChange({ ...range, step })}
      />
    </div>
  );
}

export function AxisForm({ label, variables, varied, optional, onChange }: AxisFormProps) {
  const groups = [...new Set(variables.map(({ group }) => group))];
  const range = varied && hasRange(varied.variable.field) ? readRange(varied.values) : undefined;
  const pick = (path: string) => {
    const variable = variables.find((each) => each.path === path);
    onChange(variable && { variable, values: usualValues(variable) });
  };
  return (
    <div className="stack axis" role="group" aria-label={`${label}: values`}>
      <Select
        label={label}
        help={optional && !varied && 'Vary a second thing, for a heat map.'}
        value={varied?.variable.path ?? ''}
        options={optional ? [{ value: '', label: 'Nothing else' }] : []}
        onChange={pick}
      >
        {groups.map((name) => (
          <optgroup key={name} label={name}>
            {variables
              .filter(({ group }) => group === name)
              .map(({ path, label: words }) => (
                <option key={path} value={path}>
                  {words}
                </option>
              ))}
          </optgroup>
        ))}
      </Select>
      {varied &&
        (range ? (
          <RangeForm
            variable={varied.variable}
            range={range}
            onChange={(changed) => onChange({ ...varied, values: writeRange(changed) })}
          />
        ) : (
          <TypedBox<string>
            label="Values"
            help="With commas between them."
            autoCapitalize="none"
            shown={varied.values.replaceAll(/,\s*/g, ', ')}
            read={(value) => (value.trim() ? { value } : { wrong: 'Expected at least one value.' })}
            onChange={(values) => onChange({ ...varied, values })}
          />
        ))}
    </div>
  );
}
