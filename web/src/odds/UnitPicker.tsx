import type { UnitText } from 'affray';
import { namesIn, onTable, overlaid, plainKey, plural } from '#ui';
import { useEffect, useState } from 'react';
import { ImportButton, ImportStatus, useImport } from '../armies/importing.tsx';
import { TextBox } from '../controls/inputs.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { kitOf, WORTH_SEARCHING } from '../forms/units.ts';
import { cast, otherRole, type Question, recast, type Role, ROLES } from '../question/edits.ts';
import { exampleUnits } from '../question/links.ts';
import { ask } from '../question/WithQuestion.tsx';
import { useStored } from '../store/database.ts';

export interface Vacancy {
  readonly role: Role;
  readonly step: number;
  readonly replacing?: string;
}

/** The scenario's own units that could take the role. */
function reserves({ scenario }: Question, { role, step }: Vacancy): UnitText[] {
  const fight = scenario.fight[step]!;
  const enemy = scenario.units.find(({ name }) => name === namesIn(fight, otherRole(role))[0])?.side;
  const busy = ROLES.flatMap((each) => namesIn(fight, each));
  return scenario.units.filter(({ name, side }) => side !== enemy && !busy.includes(name));
}

export function UnitPicker({
  question,
  vacancy,
  onClose,
}: {
  question: Question;
  vacancy: Vacancy;
  onClose: () => void;
}) {
  const { ruleset, scenario } = question;
  const { role, step, replacing } = vacancy;
  const [words, setWords] = useState('');
  const [invented, setInvented] = useState<UnitText[]>([]);
  useEffect(() => void exampleUnits(ruleset.id).then(setInvented, () => undefined), [ruleset]);
  const importing = useImport(ruleset.id);
  const rules = useStored('house-rules')?.find(({ id }) => id === ruleset.id);
  const armies = useStored('armies')?.filter(({ game }) => game === ruleset.id) ?? [];
  const groups = [
    { id: 'here', name: onTable(scenario) ? 'On this table' : 'In this question', units: reserves(question, vacancy) },
    ...armies,
    { id: 'examples', name: 'Invented examples', units: invented },
  ];
  const found = groups
    .map((group) => ({ ...group, units: group.units.filter(({ name }) => plainKey(name).includes(plainKey(words))) }))
    .filter(({ units }) => units.length > 0);
  const pick = (unit: UnitText) => {
    const here = scenario.units.includes(unit);
    const changed = here
      ? recast(question, step, role, unit.name, replacing)
      : cast(question, step, role, unit, replacing);
    ask({ ...changed, traits: rules ? overlaid(rules, changed).traits : changed.traits });
    onClose();
  };
  const footer = <ImportButton importing={importing} kind={armies.length === 0 ? 'primary' : undefined} />;
  return (
    <Sheet title={`Pick the ${role}`} footer={footer} onClose={onClose}>
      <ImportStatus importing={importing} />
      {groups.flatMap(({ units }) => units).length >= WORTH_SEARCHING && (
        <TextBox label="Find a unit" type="search" value={words} onChange={setWords} />
      )}
      {found.length === 0 && words && <p className="muted">No unit is called that.</p>}
      {found.map(({ id, name, units }) => (
        <section key={id} className="field" aria-label={name}>
          <h3 className="eyebrow">{name}</h3>
          <ul className="menu">
            {units.map((unit) => (
              <li key={unit.name}>
                <button type="button" onClick={() => pick(unit)}>
                  <b>{unit.name}</b>{' '}
                  <span className="kit">{[plural(unit.models, 'model'), kitOf(unit)].filter(Boolean).join(' · ')}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Sheet>
  );
}
