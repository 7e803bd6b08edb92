import { useState } from 'react';
import { type InPlay, same, type UnitText, type WeaponText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Choices } from '../controls/inputs.tsx';
import { FieldInput } from '../forms/FieldInput.tsx';
import { cellsOf, FigureRow } from '../forms/StatLine.tsx';
import { fieldsWhere, shown } from '../forms/values.ts';
import { ask } from '../question/asking.ts';
import { type Question, withFight } from '../question/edits.ts';

type Weapon = InPlay['used'][number];

interface Props {
  readonly question: Question;
  readonly step: number;
  readonly unit: UnitText;
  readonly inPlay: InPlay;
  readonly onChange: (unit: UnitText, topic: string) => void;
}

/** The weapons that a unit uses in this fight, with their figures to tap, and those that it could use instead. */
export default function CardWeapons({ question: { ruleset, scenario }, step, unit, inPlay, onChange }: Props) {
  const { used, spare, sorts, sort } = inPlay;
  const [picked, setPicked] = useState<{ readonly row: number; readonly key: string }>();
  const fields = fieldsWhere(ruleset.fields.weapon, (_, { slot }) => !slot);
  const isLike = (a: Weapon | WeaponText, b: Weapon) =>
    ['name', ...Object.keys(fields)].every((key) => same(a[key], b[key]));
  const kinds = used.filter((weapon, index) => used.findIndex((each) => isLike(each, weapon)) === index);
  const written = [unit, ...unit.members].flatMap(({ weapons = [] }) => weapons);
  const change = (weapon: Weapon, key: string, value: unknown) => {
    const rearmed = (weapons: readonly WeaponText[]) =>
      weapons.map((each) => (isLike(each, weapon) ? { ...each, [key]: value } : each));
    const members = unit.members.map((member) => ({ ...member, weapons: member.weapons && rearmed(member.weapons) }));
    onChange({ ...unit, weapons: rearmed(unit.weapons), members }, `${weapon.name}/${key}`);
  };
  const chosen = (scenario.fight[step]!['choose'] ?? []) as readonly string[];
  const choose = (names?: readonly string[]) => ask(withFight(scenario, step, { choose: names }));
  return (
    <>
      {sort && (sorts.length > 1 || !sorts.includes(sort)) && (
        <Choices
          label="Weapons"
          value={sort}
          options={[...new Set([...sorts, sort])].map((value) => ({
            value,
            label: shown(ruleset.fields.fight['weapons']!, value),
          }))}
          onChange={(weapons) => ask(withFight(scenario, step, { weapons }))}
        />
      )}
      {sort && used.length === 0 && <p className="help">It has no {sort} weapon.</p>}
      {kinds.map((weapon, row) => {
        const [key, own] = [picked?.row === row ? picked.key : undefined, written.find((each) => isLike(each, weapon))];
        const traits = weapon.traits.all.map(({ is, value }) => (value ? `${is.name} (${value})` : is.name));
        return (
          <div className="field" role="group" aria-label={weapon.name} key={row}>
            <p className="small">
              <b>
                {used.filter((each) => isLike(each, weapon)).length} × {weapon.name}
              </b>{' '}
              <span className="muted">{traits.join(' · ')}</span>
            </p>
            <FigureRow
              cells={cellsOf(fields, weapon, key)}
              picked={key}
              // One that comes with an upgrade is not the unit's to change.
              onPick={own && ((tapped) => setPicked(tapped === key ? undefined : { row, key: tapped }))}
            />
            {key && (
              <FieldInput
                key={key}
                name={key}
                field={fields[key]!}
                value={weapon[key]}
                onChange={(value) => change(weapon, key, value)}
              />
            )}
          </div>
        );
      })}
      {(spare.length > 0 || (chosen.length > 0 && used.length > 0)) && (
        <div className="chips" role="group" aria-label="Other weapons">
          {spare.map((name) => (
            <button
              type="button"
              className="chip"
              key={name}
              onClick={() => choose([name, ...chosen.filter((each) => each !== name)])}
            >
              Use {name}
            </button>
          ))}
          {chosen.length > 0 && (
            <Button kind="quiet" icon="undo" onClick={() => choose()}>
              The usual ones
            </Button>
          )}
        </div>
      )}
    </>
  );
}
