import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import { Captioned } from './inputs.tsx';
import { type Typing, useTyping } from './useTyping.ts';

interface SpinnerProps<Value> extends Typing<Value> {
  readonly label: string;
  readonly help?: ReactNode;
  readonly value: Value;
  readonly placeholder?: string;
  /** The phone's number pad has no minus sign and no letters. */
  readonly digitsOnly: boolean;
  readonly canStep: (from: Value, by: 1 | -1) => boolean;
  readonly stepped: (from: Value, by: 1 | -1) => Value;
}

/** A figure between a minus and a plus. It can be typed too, and the arrow keys step it. */
export function Spinner<Value>(props: SpinnerProps<Value>) {
  const { label, help, value, shown, placeholder, digitsOnly, canStep, stepped, read, onChange } = props;
  const { box, reading, wrong, drop } = useTyping({ shown, read: (typed) => read(typed.replace(',', '.')), onChange });
  const from = reading && 'value' in reading ? reading.value : value;
  const step = (by: 1 | -1) => {
    if (!canStep(from, by)) return;
    drop();
    onChange(stepped(from, by));
  };
  const button = (by: 1 | -1) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${by > 0 ? 'Raise' : 'Lower'} ${label}`}
      disabled={!canStep(from, by)}
      onClick={() => step(by)}
    >
      <Icon name={by > 0 ? 'plus' : 'minus'} />
    </button>
  );
  return (
    <Captioned label={label} help={help} wrong={wrong}>
      {(ties) => (
        <div className="stepper" data-repeats>
          {button(-1)}
          <input
            {...ties}
            {...box}
            className={/\d/.test(shown) ? undefined : 'wordy'}
            inputMode={digitsOnly ? 'decimal' : 'text'}
            enterKeyHint="done"
            autoComplete="off"
            placeholder={placeholder}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => box.onChange(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return box.onKeyDown(event);
              event.preventDefault();
              step(event.key === 'ArrowUp' ? 1 : -1);
            }}
          />
          {button(1)}
        </div>
      )}
    </Captioned>
  );
}

interface StepperProps {
  readonly label: string;
  readonly help?: ReactNode;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** Whether a fraction may be typed; by default, only if the step is one. */
  readonly fractions?: boolean;
  readonly onChange: (value: number) => void;
}

export function Stepper({ min = 0, max = 10_000, step = 1, fractions, ...rest }: StepperProps) {
  const whole = !fractions && Number.isInteger(step);
  return (
    <Spinner
      {...rest}
      shown={String(rest.value)}
      digitsOnly={min >= 0}
      canStep={(from, by) => (by > 0 ? from < max : from > min)}
      stepped={(from, by) => Math.min(max, Math.max(min, Number((from + by * step).toFixed(6))))}
      read={(typed) => {
        const value = typed.trim() === '' ? Number.NaN : Number(typed.replace('−', '-'));
        const fits = value >= min && value <= max && (!whole || Number.isInteger(value));
        return fits ? { value } : { wrong: `Expected a ${whole ? 'whole ' : ''}number from ${min} to ${max}.` };
      }}
    />
  );
}
