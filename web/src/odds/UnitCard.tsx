import type { UnitText } from 'affray';
import { onTable, titleOf } from 'affray/ui';
import { useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { FieldGrid, FieldInput, FormSetting } from '../forms/FieldInput.tsx';
import { Fold } from '../forms/Fold.tsx';
import { StatLine } from '../forms/StatLine.tsx';
import { fewestModels, fitted, kitOf } from '../forms/units.ts';
import { fieldsWhere, summaryOf } from '../forms/values.ts';
import { type Question, type Role, withUnit } from '../question/edits.ts';
import { ask } from '../question/WithQuestion.tsx';

interface UnitCardProps {
  readonly question: Question;
  readonly role: Role;
  readonly unit: UnitText;
  readonly onReplace: () => void;
  readonly onEdit: () => void;
  readonly onRemove: (() => void) | undefined;
}

/** One of those who fight. A tap on a stat puts a stepper for it under the thumb. */
export function UnitCard({ question, role, unit, onReplace, onEdit, onRemove }: UnitCardProps) {
  const { ruleset, scenario } = question;
  const [picked, setPicked] = useState<string>();
  const change = (changes: Partial<UnitText>, topic: string) =>
    ask(withUnit(question, unit.name, fitted({ ...unit, ...changes })), `${unit.name}/${topic}`);
  const state = fieldsWhere(ruleset.fields.state, (_, field) => !(field.measured && onTable(scenario)));
  const others = scenario.units.map(({ name }) => name).filter((name) => name !== unit.name);
  const stat = picked === undefined ? undefined : ruleset.fields.stats[picked];
  return (
    <section className="card stack unit" data-side={role} aria-label={`${titleOf(role)}: ${unit.name}`}>
      <div className="row apart">
        <button type="button" className="unit-name" onClick={onReplace} aria-haspopup="dialog">
          <span className="eyebrow">{titleOf(role)}</span>{' '}
          <span className="row">
            <b>{unit.name}</b>
            <Icon name="down" />
          </span>
        </button>
        {onRemove && <Button kind="quiet" icon="bin" label={`Remove ${unit.name}`} onClick={onRemove} />}
        <Button icon="edit" label={`Edit ${unit.name}`} onClick={onEdit} />
      </div>
      <StatLine
        ruleset={ruleset}
        unit={unit}
        picked={picked}
        onPick={(key) => setPicked(key === picked ? undefined : key)}
      />
      {picked === 'models' &&
        (unit.at ? (
          <p className="help">On a table each model has its place, so add or remove models there.</p>
        ) : (
          <Stepper
            label="Models"
            value={unit.models}
            min={fewestModels(unit)}
            max={5000}
            onChange={(models) => change({ models }, 'models')}
          />
        ))}
      {picked && stat && (
        <FieldInput
          key={picked}
          name={picked}
          field={stat}
          value={unit.stats[picked]}
          onChange={(value) => change({ stats: { ...unit.stats, [picked]: value } }, picked)}
        />
      )}
      {kitOf(unit) && <p className="kit">{kitOf(unit)}</p>}
      <Fold title="State" note={summaryOf(state, unit.state).join(' · ') || 'Fresh'}>
        <FormSetting value={{ units: others }}>
          <FieldGrid fields={state} values={unit.state} onChange={(values, key) => change({ state: values }, key)} />
        </FormSetting>
      </Fold>
    </section>
  );
}
