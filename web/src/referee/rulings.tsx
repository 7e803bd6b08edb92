import type { Ruleset, UnitText } from 'affray';
import { useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { TextBox } from '../controls/inputs.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { FieldGrid, FormSetting } from '../forms/FieldInput.tsx';
import { defaultOf, same, type Values } from '../forms/values.ts';
import { useJob } from '../work/useJob.ts';
import { DiceEntry } from './DiceEntry.tsx';
import type { Act } from './referee.thread.ts';
import { referee, type View } from './threads.ts';

export type Intervention =
  | { readonly sheet: 'ruling' }
  | { readonly sheet: 'correction'; readonly index: number; readonly text: string }
  | { readonly sheet: 'unit'; readonly unit: UnitText };

interface Props {
  readonly ruleset: Ruleset;
  readonly view: View;
  readonly onAct: (act: Act) => Promise<void>;
  readonly onClose: () => void;
}

type Do = (act: Act) => void;

function RulingForm({ index, onDo }: { index?: number; onDo: Do }) {
  const [modify, setModify] = useState(-1);
  const [reason, setReason] = useState('');
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onDo({ do: 'rule', modify, reason: reason.trim(), index });
      }}
    >
      <div className="field-grid">
        <Stepper
          label="Modifier"
          help="A plus always helps the roller."
          value={modify}
          min={-100}
          max={100}
          onChange={setModify}
        />
        <TextBox label="Reason" placeholder="Mud, say" value={reason} onChange={setReason} />
      </div>
      <Button type="submit" kind="primary" disabled={modify === 0}>
        Rule {modify < 0 ? `−${-modify}` : `+${modify}`}
      </Button>
    </form>
  );
}

function Correction({ link, index, text, onDo }: { link: string; index: number; text: string; onDo: Do }) {
  const { value: roll } = useJob(referee, 'rollAt', [link, index]);
  return (
    <>
      <p>{text}</p>
      <section className="stack">
        <h3>What the dice really showed</h3>
        {roll && (
          <DiceEntry realOnly roll={roll} onRoll={(thrown) => thrown && onDo({ do: 'correct', index, thrown })} />
        )}
        <p className="help">Later rolls are kept wherever they still apply.</p>
      </section>
      <section className="stack">
        <h3>Or a ruling on this roll</h3>
        <RulingForm index={index} onDo={onDo} />
      </section>
    </>
  );
}

function Amendment({ ruleset, view, unit, onDo }: Pick<Props, 'ruleset' | 'view'> & { unit: UnitText; onDo: Do }) {
  const fields = ruleset.fields.state;
  const usual = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, defaultOf(field)]));
  const before: Values = { ...usual, ...unit.state };
  const [state, setState] = useState(before);
  const [reason, setReason] = useState('');
  const changes = Object.entries(state)
    .map(([key, value]) => [key, value ?? (Array.isArray(before[key]) ? [] : undefined)] as const)
    .filter(([key, value]) => value !== undefined && !same(value, before[key]));
  return (
    <FormSetting value={{ units: view.units.map(({ name }) => name).filter((name) => name !== unit.name) }}>
      <FieldGrid asDeclared fields={fields} values={state} onChange={setState} />
      <TextBox label="Reason" value={reason} onChange={setReason} />
      <Button
        kind="primary"
        disabled={changes.length === 0}
        onClick={() => onDo({ do: 'amend', unit: unit.name, state: Object.fromEntries(changes), reason })}
      >
        Make it so
      </Button>
    </FormSetting>
  );
}

/** Where the referee overrules the dice or the rules. Each such act is logged. */
export function Intervene({ about, ruleset, view, onAct, onClose }: Props & { about: Intervention }) {
  const [error, setError] = useState<unknown>();
  const onDo: Do = (act) => void onAct(act).then(onClose, setError);
  const title =
    about.sheet === 'unit'
      ? `Change ${about.unit.name}`
      : { ruling: 'A ruling', correction: 'Correct a roll' }[about.sheet];
  return (
    <Sheet title={title} onClose={onClose} footer={error !== undefined && <Trouble error={error} game={ruleset.id} />}>
      {about.sheet === 'ruling' && view.waiting.kind === 'roll' && (
        <>
          <p>{view.waiting.text}</p>
          <RulingForm onDo={onDo} />
        </>
      )}
      {about.sheet === 'correction' && (
        <Correction link={view.link} index={about.index} text={about.text} onDo={onDo} />
      )}
      {about.sheet === 'unit' && <Amendment ruleset={ruleset} view={view} unit={about.unit} onDo={onDo} />}
    </Sheet>
  );
}
