import { lazy, Suspense, useState } from 'react';
import { asFielded, namesIn, onTable, titleOf, type UnitText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { FieldGrid, FormSetting } from '../forms/FieldInput.tsx';
import { Fold } from '../forms/Fold.tsx';
import { StatLine } from '../forms/StatLine.tsx';
import { kitOf } from '../forms/units.ts';
import { UpgradesFold } from '../forms/UpgradesFold.tsx';
import { fieldsWhere, summaryOf } from '../forms/values.ts';
import { ask } from '../question/asking.ts';
import { dismissed, type Question, type Role, ROLES, withUnit } from '../question/edits.ts';
import type { Opening } from './sheets.tsx';

const StatInput = lazy(() => import('./StatInput.tsx'));

interface UnitCardProps {
  readonly question: Question;
  readonly role: Role;
  readonly unit: UnitText;
  readonly onEdit: () => void;
  readonly onRemove: (() => void) | undefined;
}

/** One of those who fight. A tap on a stat puts a stepper for it under the thumb. */
function UnitCard({ question, role, unit, onEdit, onRemove }: UnitCardProps) {
  const { ruleset, scenario } = question;
  const [picked, setPicked] = useState<string>();
  const change = (changed: UnitText, topic: string) =>
    ask(withUnit(question, unit.name, changed), `${unit.name}/${topic}`);
  const state = fieldsWhere(ruleset.fields.state, (_, field) => !(field.measured && onTable(scenario)));
  const fielded = asFielded(unit, ruleset.fields);
  const others = scenario.units.map(({ name }) => name).filter((name) => name !== unit.name);
  return (
    <section className="card stack unit" data-side={role} aria-label={`${titleOf(role)}: ${unit.name}`}>
      <div className="row apart">
        <h2 className="grow">
          {unit.name} <span className="eyebrow">{titleOf(role)}</span>
        </h2>
        {onRemove && <Button kind="quiet" icon="bin" label={`Remove ${unit.name}`} onClick={onRemove} />}
        <Button icon="edit" label={`Edit ${unit.name}`} onClick={onEdit} />
      </div>
      <StatLine
        ruleset={ruleset}
        unit={fielded}
        options={scenario.options}
        picked={picked}
        onPick={(key) => setPicked(key === picked ? undefined : key)}
      />
      <Suspense>
        {picked && (
          <StatInput
            key={picked}
            question={question}
            unit={unit}
            name={picked}
            onChange={(changed) => change(changed, picked)}
          />
        )}
      </Suspense>
      {kitOf(fielded) && <p className="kit">{kitOf(fielded)}</p>}
      <UpgradesFold ruleset={ruleset} unit={unit} onChange={(changed) => change(changed, 'take')} />
      <Fold title="State" note={summaryOf(state, unit.state).join(' · ') || 'Fresh'}>
        <FormSetting value={{ units: others }}>
          <FieldGrid
            asDeclared
            fields={state}
            values={unit.state}
            onChange={(values, key) => change({ ...unit, state: values }, key)}
          />
        </FormSetting>
      </Fold>
    </section>
  );
}

export function UnitCards({
  question,
  step,
  onOpen,
}: {
  question: Question;
  step: number;
  onOpen: (opening: Opening) => void;
}) {
  const { fight, units } = question.scenario;
  return ROLES.flatMap((role) =>
    namesIn(fight[step]!, role).map((name, slot, names) => {
      const index = units.findIndex((unit) => unit.name === name);
      return (
        units[index] && (
          <UnitCard
            key={`${role} ${slot}`}
            question={question}
            role={role}
            unit={units[index]}
            onEdit={() => onOpen({ sheet: 'unit', index })}
            onRemove={names.length > 1 ? () => ask(dismissed(question, step, role, name)) : undefined}
          />
        )
      );
    }),
  );
}
