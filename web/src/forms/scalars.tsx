import type { Field } from 'affray';
import { useState } from 'react';
import { Select, TextBox } from '../controls/inputs.tsx';
import { Spinner } from '../controls/Stepper.tsx';
import { isOptional, shown, startingValue, typeInto } from './values.ts';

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
  const number = typeof value === 'number' ? value : undefined;
  const stepped = (by: number) => {
    if (number === undefined) return startingValue(field);
    // Below its least, a figure that may be left out is.
    if (by < 0 && number <= min) return undefined;
    return Math.min(max, Math.max(min, Number((number + by).toFixed(6))));
  };
  return (
    <Spinner
      label={label}
      help={field.help}
      shown={shown(field, number)}
      placeholder="–"
      digitsOnly={min >= 0}
      canStep={(by) => number === undefined || (by > 0 ? number < max : number > min || isOptional(field))}
      onStep={(by) => onChange(stepped(by))}
      onType={(typed) => typeInto(field, typed, onChange)}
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
        onChange={(picked) => typeInto(field, picked === A_NUMBER ? startingValue(plain) : picked, onChange)}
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
  const options = words.map((word) => ({ value: word, label: shown(field, word) }));
  return (
    <Select
      label={label}
      help={field.help}
      value={(value as string | undefined) ?? ''}
      options={isOptional(field) ? [UNSET, ...options] : options}
      onChange={(word) => typeInto(field, word, onChange)}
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

/** Anything that is best typed: a name, dice, or faces such as "5, 6". It is handed on whenever it makes sense. */
export function TypedInput({ label, field, value, onChange }: InputProps) {
  const [draft, setDraft] = useState<{ typed: string; wrong: string | undefined }>();
  return (
    <TextBox
      label={label}
      help={field.help}
      wrong={draft?.wrong}
      placeholder={field.item?.kind === 'list' ? '4, 5; 3, 4' : undefined}
      value={draft?.typed ?? shown(field, value)}
      autoCapitalize={field.kind === 'text' ? undefined : 'none'}
      onBlur={() => setDraft(undefined)}
      onChange={(typed) =>
        setDraft({
          typed,
          wrong: typeInto(field, structured(field, typed), onChange),
        })
      }
    />
  );
}
