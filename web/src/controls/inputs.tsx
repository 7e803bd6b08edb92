import { type ComponentProps, type ReactNode, useId } from 'react';
import { type Typing, useTyping } from './useTyping.ts';

interface Labelled<Value> {
  readonly label: string;
  readonly help?: ReactNode;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export interface Offer<Value = string> {
  readonly value: Value;
  readonly label: string;
}

export function Switch({ label, help, value, onChange }: Labelled<boolean>) {
  const id = useId();
  return (
    <label className="switch">
      <span>
        <span id={id}>{label}</span>
        {help && (
          <span className="help" id={`${id}-help`}>
            {help}
          </span>
        )}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={help ? `${id}-help` : undefined}
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

interface ChipsProps<Value> {
  readonly label: string;
  readonly help?: ReactNode;
  readonly options: readonly Offer<Value>[];
  readonly type: 'radio' | 'checkbox';
  readonly isOn: (value: Value) => boolean;
  readonly onPick: (value: Value) => void;
}

function Chips<Value>({ label, help, options, type, isOn, onPick }: ChipsProps<Value>) {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className="label">{label}</legend>
      <div className="chips">
        {options.map(({ value, label: words }, index) => (
          <label className="chip" key={index}>
            <input className="overlaid" type={type} name={name} checked={isOn(value)} onChange={() => onPick(value)} />
            {words}
          </label>
        ))}
      </div>
      {help && <span className="help">{help}</span>}
    </fieldset>
  );
}

/** One of a few, all in view. */
export function Choices<Value>({ value, onChange, ...rest }: Labelled<Value> & { options: readonly Offer<Value>[] }) {
  return <Chips {...rest} type="radio" isOn={(each) => each === value} onPick={onChange} />;
}

/** Any of a few, all in view. */
export function Ticks<Value>({
  value,
  onChange,
  ...rest
}: Labelled<readonly Value[]> & { options: readonly Offer<Value>[] }) {
  const toggle = (picked: Value) =>
    onChange(value.includes(picked) ? value.filter((each) => each !== picked) : [...value, picked]);
  return <Chips {...rest} type="checkbox" isOn={(each) => value.includes(each)} onPick={toggle} />;
}

interface CaptionedProps {
  readonly label: string;
  readonly help?: ReactNode;
  readonly wrong?: string | undefined;
  readonly children: (ties: { id: string; 'aria-describedby': string; 'aria-invalid': boolean }) => ReactNode;
}

/** A control with its label above, and its help or what is wrong with it below. */
export function Captioned({ label, help, wrong, children }: CaptionedProps) {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': wrong !== undefined })}
      <span id={`${id}-note`} className={wrong ? 'wrong' : 'help'} hidden={!wrong && !help} aria-live="polite">
        {wrong ?? help}
      </span>
    </div>
  );
}

/** One of many. Give `options`, or `<optgroup>`s as children. */
export function Select({
  value,
  onChange,
  options = [],
  children,
  ...rest
}: Labelled<string> & { options?: readonly Offer[]; children?: ReactNode }) {
  return (
    <Captioned {...rest}>
      {(ties) => (
        <select {...ties} className="input" value={value} onChange={({ target }) => onChange(target.value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
          {children}
        </select>
      )}
    </Captioned>
  );
}

type TextBoxProps = Labelled<string> & { wrong?: string | undefined } & Omit<
    ComponentProps<'input'>,
    keyof Labelled<0>
  >;

export function TextBox({ label, help, wrong, onChange, ...rest }: TextBoxProps) {
  return (
    <Captioned label={label} help={help} wrong={wrong}>
      {(ties) => (
        <input
          {...ties}
          className="input"
          autoComplete="off"
          {...rest}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Captioned>
  );
}

type TypedBoxProps<Value> = Typing<Value> & Pick<TextBoxProps, 'label' | 'help' | 'placeholder' | 'autoCapitalize'>;

/** A box whose text is read as a value, once it is whole. */
export function TypedBox<Value>({ shown, read, onChange, eager, ...rest }: TypedBoxProps<Value>) {
  const { box, wrong } = useTyping({ shown, read, onChange, eager });
  return <TextBox {...rest} {...box} wrong={wrong} />;
}
