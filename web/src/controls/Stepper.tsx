import { type ReactNode, useState } from 'react';
import { Icon } from './Icon.tsx';
import { Captioned } from './inputs.tsx';

interface SpinnerProps {
  readonly label: string;
  readonly help?: ReactNode;
  readonly shown: string;
  readonly placeholder?: string;
  /** The phone's number pad has no minus sign and no letters. */
  readonly digitsOnly: boolean;
  readonly canStep: (by: 1 | -1) => boolean;
  readonly onStep: (by: 1 | -1) => void;
  /** Takes what was typed, or says what is wrong with it. */
  readonly onType: (typed: string) => string | undefined;
}

/** A figure between a minus and a plus. It can be typed too, and the arrow keys step it. */
export function Spinner({ label, help, shown, placeholder, digitsOnly, canStep, onStep, onType }: SpinnerProps) {
  const [draft, setDraft] = useState<{ typed: string; wrong: string | undefined }>();
  const step = (by: 1 | -1) => {
    setDraft(undefined);
    if (canStep(by)) onStep(by);
  };
  const button = (by: 1 | -1) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${by > 0 ? 'Raise' : 'Lower'} ${label}`}
      disabled={!canStep(by)}
      onClick={() => step(by)}
    >
      <Icon name={by > 0 ? 'plus' : 'minus'} />
    </button>
  );
  return (
    <Captioned label={label} help={help} wrong={draft?.typed ? draft.wrong : undefined}>
      {(ties) => (
        <div className="stepper">
          {button(-1)}
          <input
            {...ties}
            className={/\d/.test(shown) ? undefined : 'wordy'}
            inputMode={digitsOnly ? 'decimal' : 'text'}
            autoComplete="off"
            placeholder={placeholder}
            value={draft?.typed ?? shown}
            onFocus={({ target }) => target.select()}
            onBlur={() => setDraft(undefined)}
            onChange={({ target: { value } }) => setDraft({ typed: value, wrong: onType(value.replace(',', '.')) })}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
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

export function Stepper({ value, min = 0, max = 10_000, step = 1, fractions, onChange, ...rest }: StepperProps) {
  const whole = !fractions && Number.isInteger(step);
  return (
    <Spinner
      {...rest}
      shown={String(value)}
      digitsOnly={min >= 0}
      canStep={(by) => (by > 0 ? value < max : value > min)}
      onStep={(by) => onChange(Math.min(max, Math.max(min, Number((value + by * step).toFixed(6)))))}
      onType={(typed) => {
        const number = typed.trim() === '' ? Number.NaN : Number(typed.replace('−', '-'));
        const fits = number >= min && number <= max && (!whole || Number.isInteger(number));
        if (fits) onChange(number);
        return fits ? undefined : `Expected a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`;
      }}
    />
  );
}
