import type { Ruleset } from 'affray';
import { type ReactNode, useEffect, useState } from 'react';
import { inPlainWords, type Intervention, same, type UnitText, type WaitingForRoll } from '#ui';
import { Button } from '../controls/Button.tsx';
import { TextBox } from '../controls/inputs.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { Sheet, SheetAction } from '../controls/Sheet.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { FormSetting } from '../forms/FieldInput.tsx';
import { StateForm } from '../forms/StateForm.tsx';
import { defaultOf, type Values } from '../forms/values.ts';
import { DiceEntry } from './DiceEntry.tsx';

/** What the referee has picked to overrule. `index` is a roll's place on the tape. */
export type Matter =
  | { readonly about: 'next-roll'; readonly text: string }
  | { readonly about: 'earlier-roll'; readonly index: number; readonly text: string }
  | { readonly about: 'unit'; readonly unit: UnitText };

interface Props {
  readonly matter: Matter;
  readonly ruleset: Ruleset;
  readonly units: readonly { readonly name: string }[];
  readonly rollAt: (index: number) => Promise<WaitingForRoll | undefined>;
  /** Rejects if the change is refused. */
  readonly onAct: (act: Intervention) => Promise<void>;
  readonly onClose: () => void;
}

type Do = (act: Intervention) => void;

function RulingForm({ index, onDo }: { index?: number; onDo: Do }) {
  const [modify, setModify] = useState(-1);
  const [reason, setReason] = useState('');
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onDo({ do: 'rule', modify, reason, index });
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
      <Button type="submit" kind={index === undefined ? 'primary' : undefined} disabled={modify === 0}>
        Rule {modify < 0 ? `−${-modify}` : `+${modify}`}
      </Button>
    </form>
  );
}

function Correction({
  roll,
  index,
  text,
  onDo,
}: {
  roll: WaitingForRoll | undefined;
  index: number;
  text: string;
  onDo: Do;
}) {
  return (
    <>
      <p>{text}</p>
      <section className="stack">
        <h3>What the dice really showed</h3>
        {roll && (
          <DiceEntry
            realOnly
            moment={index}
            roll={roll}
            onRoll={(thrown) => thrown && onDo({ do: 'correct', index, thrown })}
          />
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

interface AmendmentProps extends Pick<Props, 'ruleset' | 'units' | 'onClose'> {
  readonly unit: UnitText;
  readonly trouble: ReactNode;
  readonly onDo: Do;
}

function Amendment({ ruleset, units, unit, trouble, onDo, onClose }: AmendmentProps) {
  const fields = ruleset.fields.state;
  const usual = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, defaultOf(field)]));
  const before: Values = { ...usual, ...unit.state };
  const [state, setState] = useState(before);
  const [reason, setReason] = useState('');
  const changes = Object.entries(state)
    .map(([key, value]) => [key, value ?? (Array.isArray(before[key]) ? [] : undefined)] as const)
    .filter(([key, value]) => value !== undefined && !same(value, before[key]));
  const footer = (
    <>
      {trouble}
      <SheetAction
        disabled={changes.length === 0}
        onClick={() => onDo({ do: 'amend', unit: unit.name, state: Object.fromEntries(changes), reason })}
      >
        Make it so
      </SheetAction>
    </>
  );
  return (
    <Sheet title={`Change ${unit.name}`} footer={footer} onClose={onClose}>
      <FormSetting value={{ units: units.map(({ name }) => name).filter((name) => name !== unit.name) }}>
        <StateForm fields={fields} values={state} onChange={setState} />
      </FormSetting>
      <TextBox label="Reason" value={reason} onChange={setReason} />
    </Sheet>
  );
}

/** Where the referee overrules the dice or the rules. Each such act is logged. */
export function Intervene({ matter, ruleset, units, rollAt, onAct, onClose }: Props) {
  const [error, setError] = useState<unknown>();
  const [roll, setRoll] = useState<WaitingForRoll>();
  useEffect(() => {
    if (matter.about === 'earlier-roll') rollAt(matter.index).then(setRoll, setError);
  }, [matter]);
  const onDo: Do = (act) =>
    void onAct(act).then(onClose, (thrown: unknown) => setError(inPlainWords(thrown, { units }, ruleset)));
  const trouble = error !== undefined && <Trouble error={error} game={ruleset.id} />;
  if (matter.about === 'unit') return <Amendment unit={matter.unit} {...{ ruleset, units, trouble, onDo, onClose }} />;
  return matter.about === 'next-roll' ? (
    <Sheet title="A ruling" footer={trouble} onClose={onClose}>
      <p>{matter.text}</p>
      <RulingForm onDo={onDo} />
    </Sheet>
  ) : (
    <Sheet title="Correct a roll" footer={trouble} onClose={onClose}>
      <Correction roll={roll} index={matter.index} text={matter.text} onDo={onDo} />
    </Sheet>
  );
}
