import { lazy, Suspense, useState } from 'react';
import { asFielded, type InPlay, InputError, namesIn, onTable, ROLES, titleOf, type UnitText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { FormSetting } from '../forms/FieldInput.tsx';
import { Fold } from '../forms/Fold.tsx';
import { StateForm } from '../forms/StateForm.tsx';
import { MemberStats, StatLine } from '../forms/StatLine.tsx';
import { kitOf } from '../forms/units.ts';
import { UpgradesFold } from '../forms/UpgradesFold.tsx';
import { fieldsWhere, summaryOf } from '../forms/values.ts';
import { ask } from '../question/asking.ts';
import { dismissed, isSystem, type Question, type Role, withUnit } from '../question/edits.ts';
import type { Opening } from './sheets.tsx';

const StatInput = lazy(() => import('./StatInput.tsx'));
const CardWeapons = lazy(() => import('./CardWeapons.tsx'));

interface UnitCardProps {
  readonly question: Question;
  readonly role: Role;
  readonly step: number;
  readonly unit: UnitText;
  readonly inPlay: InPlay | undefined;
  readonly onEdit: () => void;
  readonly onRemove: (() => void) | undefined;
}

/** One of those who fight. A tap on a stat puts a stepper for it under the thumb. */
function UnitCard({ question, role, step, unit, inPlay, onEdit, onRemove }: UnitCardProps) {
  const { ruleset, scenario } = question;
  const [picked, setPicked] = useState<string>();
  const change = (changed: UnitText, topic: string) =>
    ask(withUnit(question, unit.name, changed), `${unit.name}/${topic}`);
  const state = fieldsWhere(ruleset.fields.state, (_, field) => !(field.measured && onTable(scenario)));
  const fielded = asFielded(unit, ruleset.fields);
  const kit = kitOf(inPlay ? { ...fielded, weapons: [], members: [] } : fielded);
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
        only={inPlay?.figures}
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
      <Suspense>
        {inPlay && (
          <CardWeapons key={unit.name} question={question} step={step} unit={unit} inPlay={inPlay} onChange={change} />
        )}
      </Suspense>
      <MemberStats ruleset={ruleset} unit={fielded} options={scenario.options} only={inPlay?.figures} />
      {kit && <p className="kit">{kit}</p>}
      <UpgradesFold ruleset={ruleset} unit={unit} onChange={(changed) => change(changed, 'take')} />
      <Fold title="State" note={summaryOf(state, unit.state).join(' · ') || 'Fresh'}>
        <FormSetting value={{ units: others }}>
          <StateForm
            fields={state}
            values={unit.state}
            onChange={(values, key) => change({ ...unit, state: values }, key)}
          />
        </FormSetting>
      </Fold>
    </section>
  );
}

/** What a dice system's fight reads of each unit. A question that is half edited shows all that it has. */
function inPlayIn({ ruleset, scenario }: Question, step: number) {
  if (!isSystem(ruleset)) return undefined;
  try {
    const units = scenario.units.map((unit) => asFielded(unit, ruleset.fields));
    return ruleset.inPlay(ruleset.setUp({ ...scenario, units }), scenario.fight[step]!);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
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
  const inPlay = inPlayIn(question, step);
  return ROLES.flatMap((role) =>
    namesIn(fight[step]!, role).map((name, slot, names) => {
      const index = units.findIndex((unit) => unit.name === name);
      return (
        units[index] && (
          <UnitCard
            key={`${role} ${slot}`}
            question={question}
            role={role}
            step={step}
            unit={units[index]}
            inPlay={inPlay?.[role]}
            onEdit={() => onOpen({ sheet: 'unit', index })}
            onRemove={names.length > 1 ? () => ask(dismissed(question, step, role, name)) : undefined}
          />
        )
      );
    }),
  );
}
