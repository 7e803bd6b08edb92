import './forms.css';
import type { Field } from 'affray';
import { createContext, use, useState } from 'react';
import type { Fields } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Select, Switch, Ticks } from '../controls/inputs.tsx';
import { RuleLink } from '../controls/RuleLink.tsx';
import { type InputProps, NumberInput, TypedInput, WordInput } from './scalars.tsx';
import { isNumeric, isOptional, labelOf, shown, startingValue, type Values } from './values.ts';

/** What a form's fields may point to: the game's rules, and the units by name. */
export const FormSetting = createContext<{ readonly game?: string; readonly units: readonly string[] }>({ units: [] });

const isTicked = ({ kind, item }: Field) => kind === 'list' && (item?.kind === 'word' || item?.kind === 'unit');
const isNested = ({ kind, item }: Field) => kind === 'record' || item?.kind === 'record';

function RecordList({ label, field, value, onChange }: InputProps) {
  const items = (value ?? []) as readonly Values[];
  const { min = 0, max = Infinity } = field;
  const one = label.replace(/s$/, '');
  return (
    <fieldset className="stack">
      <legend className="label">{label}</legend>
      {items.map((item, index) => (
        <div className="nested stack" role="group" aria-label={`${one} ${index + 1}`} key={`${index}/${items.length}`}>
          <div className="row">
            <span className="eyebrow grow">
              {one} {index + 1}
            </span>
            {index > 0 && (
              <Button kind="quiet" onClick={() => onChange(items.toSpliced(index - 1, 2, item, items[index - 1]!))}>
                Move up
              </Button>
            )}
            <Button
              kind="quiet"
              icon="bin"
              label={`Remove ${one.toLowerCase()} ${index + 1}`}
              disabled={items.length <= min}
              onClick={() => onChange(items.toSpliced(index, 1))}
            />
          </div>
          <SparseGrid
            fields={field.item!.fields!}
            values={item}
            onChange={(next) => onChange(items.with(index, next))}
          />
        </div>
      ))}
      <div className="row">
        <Button
          icon="plus"
          disabled={items.length >= max}
          onClick={() => onChange([...items, startingValue(field.item!)])}
        >
          Add {one.toLowerCase()}
        </Button>
      </div>
    </fieldset>
  );
}

/** The control for any field that a game declares. */
export function FieldInput({ name, ...rest }: Omit<InputProps, 'label'> & { name: string }) {
  const { units } = use(FormSetting);
  const { field, value, onChange } = rest;
  const props = { ...rest, label: labelOf(name, field) };
  const { label } = props;
  if (isNumeric(field)) return <NumberInput {...props} />;
  if (field.kind === 'flag' && field.words) {
    const word = typeof value === 'boolean' ? (value ? 'yes' : 'no') : value;
    const pick = (picked: unknown) => onChange(picked === 'yes' || (picked !== 'no' && picked));
    return <WordInput {...props} words={['yes', 'no', ...field.words]} value={word} onChange={pick} />;
  }
  if (field.kind === 'flag')
    return <Switch label={label} help={field.help} value={value === true} onChange={onChange} />;
  if (field.kind === 'word' || field.kind === 'unit') return <WordInput {...props} words={field.words ?? units} />;
  if (isTicked(field)) {
    const [words, ticks] = [field.item!.words ?? units, (value ?? []) as string[]];
    // A list that holds every word to begin with can only be about their order.
    const ordered = Array.isArray(field.default) && field.default.length === field.item!.words?.length;
    const place = (word: string) => (ordered && ticks.includes(word) ? `${ticks.indexOf(word) + 1}. ` : '');
    const options = words.map((word) => ({ value: word, label: place(word) + shown(field.item!, word) }));
    if (options.length === 0) return undefined;
    const tick = (ticked: readonly string[]) => {
      if (ticked.length === 0 && isOptional(field)) onChange(undefined);
      else if (ticked.length >= (field.min ?? 0)) onChange(ticked);
      // The last of a list that may not be empty stays ticked.
    };
    return <Ticks label={label} help={field.help} options={options} value={ticks} onChange={tick} />;
  }
  if (field.kind === 'record') {
    return (
      <fieldset className="nested">
        <legend className="label">{label}</legend>
        <FieldGrid fields={field.fields!} values={(value ?? {}) as Values} onChange={onChange} />
      </fieldset>
    );
  }
  if (isNested(field) && field.kind === 'list') return <RecordList {...props} />;
  return <TypedInput {...props} eager={name === 'name'} />;
}

export interface GridProps {
  readonly fields: Fields;
  readonly values: Values;
  /** `key` is the one that changed. */
  readonly onChange: (values: Values, key: string) => void;
}

const isWide = (field: Field) => (field.kind === 'flag' && !field.words) || isTicked(field) || isNested(field);

function Cells({ fields, values, onChange, keys }: GridProps & { keys: readonly string[] }) {
  const { game } = use(FormSetting);
  return (
    <div className="field-grid">
      {keys.map((key) => {
        const field = fields[key]!;
        return (
          <div key={key} className={isWide(field) ? 'wide' : undefined}>
            <FieldInput
              name={key}
              field={field}
              value={values[key]}
              onChange={(value) => onChange({ ...values, [key]: value }, key)}
            />
            {game && field.rule && <RuleLink game={game} id={field.rule} />}
          </div>
        );
      })}
    </div>
  );
}

/** A set of fields: the narrow ones side by side, and then those that need a row; or else `asDeclared`. */
export function FieldGrid({ asDeclared, ...props }: GridProps & { asDeclared?: boolean }) {
  const rank = (key: string) => Number(!asDeclared && isWide(props.fields[key]!));
  return <Cells {...props} keys={Object.keys(props.fields).toSorted((a, b) => rank(a) - rank(b))} />;
}

/** For records that have many fields and use few: the rest are added by name. */
export function SparseGrid(props: GridProps) {
  const { fields, values, onChange } = props;
  // A field that has been added, or emptied, stays in view.
  const [kept, setKept] = useState<readonly string[]>([]);
  const keep = (key: string) => setKept([...kept, key]);
  const inUse = (key: string) => !isOptional(fields[key]!) || values[key] !== undefined || kept.includes(key);
  const spare = Object.keys(fields).filter((key) => !inUse(key));
  const change: GridProps['onChange'] = (next, key) => {
    keep(key);
    onChange(next, key);
  };
  return (
    <>
      <Cells {...props} onChange={change} keys={Object.keys(fields).filter(inUse)} />
      {spare.length > 0 && (
        <Select
          label="Add to it"
          value=""
          options={[
            { value: '', label: 'Choose…' },
            ...spare.map((key) => ({
              value: key,
              label: [labelOf(key, fields[key]), fields[key]!.help].filter(Boolean).join(' – '),
            })),
          ]}
          onChange={(key) => change({ ...values, [key]: startingValue(fields[key]!) }, key)}
        />
      )}
    </>
  );
}
