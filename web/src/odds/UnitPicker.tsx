import { useEffect, useState } from 'react';
import { asFielded, namesIn, onTable, overlaid, plural, ROLES, type UnitText } from '#ui';
import { ImportButton, ImportStatus, useImport } from '../armies/importing.tsx';
import { useUnitSearch } from '../armies/useUnitSearch.tsx';
import { Button } from '../controls/Button.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { kitOf } from '../forms/units.ts';
import { ask, askAbout } from '../question/asking.ts';
import { cast, otherRole, type Question, recast, type Role } from '../question/edits.ts';
import { exampleUnits } from '../question/examples.ts';
import { gameName } from '../question/games.tsx';
import { useHouseRules, useStored } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';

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

/** An army just imported, then the one that has this side now, and the enemy's last. */
function likeliestFirst(
  armies: readonly StoredArmy[],
  { scenario }: Question,
  { role, step }: Vacancy,
  imported: StoredArmy | undefined,
) {
  const fields = ({ units }: StoredArmy, side: Role) =>
    Number(units.some(({ name }) => namesIn(scenario.fight[step]!, side).includes(name)));
  const rank = (army: StoredArmy) =>
    army.id === imported?.id ? 2 : fields(army, role) - fields(army, otherRole(role));
  return armies.toSorted((a, b) => rank(b) - rank(a));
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
  const [invented, setInvented] = useState<UnitText[]>([]);
  useEffect(() => void exampleUnits(ruleset.id, 'fight').then(setInvented, () => undefined), [ruleset]);
  const importing = useImport(scenario);
  const rules = useHouseRules(ruleset.id);
  const imported = importing.done?.army;
  const stored = useStored('armies')?.filter(({ game }) => game === ruleset.id) ?? [];
  const armies = likeliestFirst(stored, question, vacancy, imported);
  const groups = [
    { id: 'here', name: onTable(scenario) ? 'On this table' : 'In this question', units: reserves(question, vacancy) },
    ...armies,
    { id: 'examples', name: 'Invented examples', units: invented },
  ];
  const search = useUnitSearch(groups.flatMap(({ units }) => units));
  const found = groups
    .map((group) => ({ ...group, units: group.units.filter(search.matches) }))
    .filter(({ units }) => units.length > 0);
  const pick = (unit: UnitText) => {
    const here = scenario.units.includes(unit);
    const changed = here
      ? recast(question, step, role, unit.name, replacing)
      : cast(question, step, role, unit, replacing);
    ask({ ...changed, traits: rules ? overlaid(rules, changed).traits : changed.traits });
    onClose();
  };
  const summaryOf = (unit: UnitText) => {
    const [fielded, { length } = []] = [asFielded(unit, ruleset.fields), unit.upgrades];
    return [plural(fielded.models, 'model'), kitOf(fielded), length > 0 && plural(length, 'upgrade')]
      .filter(Boolean)
      .join(' · ');
  };
  const footer = <ImportButton importing={importing} kind={armies.length === 0 ? 'primary' : undefined} />;
  return (
    <Sheet title={`Pick the ${role}`} footer={footer} onClose={onClose}>
      <ImportStatus importing={importing} />
      {imported && imported.game !== ruleset.id && (
        <Button kind="primary" onClick={() => void askAbout(imported.game).then(onClose)}>
          Change the game to {gameName(imported.game)}
        </Button>
      )}
      {search.box}
      {found.map(({ id, name, units }) => (
        <section key={id} className="field" aria-label={name}>
          <h3 className="eyebrow">{name}</h3>
          <ul className="menu">
            {units.map((unit) => (
              <li key={unit.name}>
                <button type="button" onClick={() => pick(unit)}>
                  <b>{unit.name}</b> <span className="kit">{summaryOf(unit)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {armies.length === 0 && (
        <p className="help">No file to import? Pick any unit, and change its stats on its card.</p>
      )}
    </Sheet>
  );
}
