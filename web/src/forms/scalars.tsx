import type { Field } from 'affray';
import { readOrThrow, titleOf } from '#ui';
import { Select, TypedBox } from '../controls/inputs.tsx';
import { Spinner } from '../controls/Stepper.tsx';
import { isOptional, readTyped, shown, startingValue } from './values.ts';

export interface InputProps {
  readonly label: string;
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const UNSET = { value: '', label: '–' };
const A_NUMBER = '#';
/** With no more numbers than this, they are simply listed among the words. */
const FEW = 3;

function Figure({ label, field, value, onChange }: InputProps) {
  const { min = 0, max = Infinity } = field;
  const stepped = (from: unknown, by: number) => {
    if (typeof from !== 'number') return startingValue(field);
    // Below its least, a figure that may be left out is.
    if (by < 0 && from <= min) return undefined;
    return Math.min(max, Math.max(min, Number((from + by).toFixed(6))));
  };
  return (
    <Spinner
      label={label}
      help={field.help}
      value={value}
      shown={typeof value === 'number' ? shown(field, value) : ''}
      placeholder="–"
      digitsOnly={min >= 0}
      canStep={(from, by) => typeof from !== 'number' || (by > 0 ? from < max : from > min || isOptional(field))}
      stepped={stepped}
      read={(typed) => readTyped(field, typed)}
      onChange={onChange}
    />
  );
}

export function NumberInput(props: InputProps) {
  const { label, field, value, onChange } = props;
  const { words = [], min = 0, max = Infinity } = field;
  if (words.length === 0) return <Figure {...props} />;
  const few = max - min < FEW;
  const numbers = few ? Array.from({ length: max - min + 1 }, (_, index) => min + index) : [];
  const asNumber = !few && typeof value === 'number';
  const plain = { ...field, words: [], default: undefined, required: true } as const;
  return (
    <div className="field">
      <Select
        label={label}
        help={asNumber ? undefined : field.help}
        value={asNumber ? A_NUMBER : String((value as string | number | undefined) ?? '')}
        options={[
          ...(isOptional(field) ? [UNSET] : []),
          ...[...numbers, ...words].map((each) => ({ value: String(each), label: shown(field, each) })),
          ...(few ? [] : [{ value: A_NUMBER, label: 'A number' }]),
        ]}
        onChange={(picked) => onChange(picked === A_NUMBER ? startingValue(plain) : readOrThrow(field, picked))}
      />
      {asNumber && (
        <div className="uncaptioned">
          <Figure {...props} label={`${label}, as a number`} field={plain} />
        </div>
      )}
    </div>
  );
}

export function WordInput({ label, field, value, onChange, words }: InputProps & { words: readonly string[] }) {
  const options = words.map((word) => ({
    value: word,
    label: field.kind === 'flag' ? titleOf(word) : shown(field, word),
  }));
  return (
    <Select
      label={label}
      help={field.help}
      value={(value as string | undefined) ?? ''}
      options={isOptional(field) ? [UNSET, ...options] : options}
      onChange={(word) => onChange(word ? readOrThrow(field, word) : undefined)}
    />
  );
}

/** Commas or spaces part a list's values, and semicolons its rows. */
function structured({ kind, item }: Field, typed: string): unknown {
  if (kind !== 'list' && kind !== 'any') return typed;
  const parts = typed.split(item?.kind === 'list' ? /\s*;\s*/ : /[\s,]+/).filter(Boolean);
  if (parts.length === 0) return undefined;
  return kind === 'any' && parts.length === 1 ? parts[0] : parts.map((part) => (item ? structured(item, part) : part));
}

/** Anything that is best typed: a name, dice, or faces such as "5, 6". */
export function TypedInput({ label, field, value, eager, onChange }: InputProps & { eager: boolean }) {
  return (
    <TypedBox
      label={label}
      help={field.help}
      placeholder={field.item?.kind === 'list' ? '4, 5; 3, 4' : undefined}
      autoCapitalize={field.kind === 'text' ? undefined : 'none'}
      shown={shown(field, value)}
      read={(typed) => readTyped(field, structured(field, typed))}
      eager={eager}
      onChange={onChange}
    />
  );
}
