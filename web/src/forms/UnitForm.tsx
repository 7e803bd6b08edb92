import type { Field } from 'affray';
import { type ReactNode, useState } from 'react';
import {
  carriersIn,
  fewestCarriers,
  fewestModels,
  LIMITS,
  type MemberText,
  plural,
  refitted,
  resized,
  statsInForce,
  unitField,
  type WeaponText,
  withStat,
  type UnitText,
} from '#ui';
import { Button } from '../controls/Button.tsx';
import { Switch } from '../controls/inputs.tsx';
import { FieldGrid } from './FieldInput.tsx';
import { Fold } from './Fold.tsx';
import { type Lore, TraitList } from './TraitList.tsx';
import { bounded, sizeField, statFields, weaponNote } from './unit-fields.ts';
import { hasSize, inUse } from './units.ts';
import { UpgradesFold } from './UpgradesFold.tsx';
import { fieldsWhere, startingValue, summaryOf, unusedName, type Values } from './values.ts';

interface PartProps<Value> {
  readonly lore: Lore;
  readonly field: Field;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface RosterProps<Item> extends Omit<PartProps<readonly Item[]>, 'lore'> {
  readonly title: string;
  readonly one: string;
  readonly note: (item: Item) => string;
  readonly children: (item: Item, change: (item: Item) => void) => ReactNode;
}

/** Weapons or members: each folded to a line, and a new one open. */
function Roster<Item extends { name: string }>({
  title,
  one,
  field,
  value,
  note,
  onChange,
  children,
}: RosterProps<Item>) {
  const [added, setAdded] = useState<number>();
  const add = () => {
    setAdded(value.length);
    onChange([...value, { ...(startingValue(field.item!) as Item), name: unusedName(`New ${one}`, value) }]);
  };
  return (
    <div className="field" role="group" aria-label={title}>
      <span className="eyebrow">{title}</span>
      <div>
        {value.map((item, index) => (
          <Fold key={`${index}/${value.length}`} title={item.name} note={note(item)} startOpen={index === added}>
            {children(item, (next) => onChange(value.with(index, next)))}
            <div className="row">
              <Button kind="danger" icon="bin" onClick={() => onChange(value.toSpliced(index, 1))}>
                Remove {item.name}
              </Button>
            </div>
          </Fold>
        ))}
      </div>
      <div className="row">
        <Button icon="plus" onClick={add}>
          Add a {one}
        </Button>
      </div>
    </div>
  );
}

function Weapons({ lore, field, value, carriers, onChange }: PartProps<readonly WeaponText[]> & { carriers: number }) {
  const keys = fieldsWhere(inUse(field.item!.fields!, lore.options), (key) => key !== 'traits');
  const fields = { ...keys, count: bounded(keys['count']!, 1, Math.max(1, carriers)) };
  const note = (weapon: WeaponText) => weaponNote(lore.ruleset, weapon);
  return (
    <Roster title="Weapons" one="weapon" field={field} value={value} note={note} onChange={onChange}>
      {(weapon, change) => (
        <>
          <FieldGrid fields={fields} values={weapon} onChange={(values) => change(values as WeaponText)} />
          <TraitList
            label="Weapon traits"
            lore={lore}
            traits={weapon.traits}
            onChange={(traits) => change({ ...weapon, traits })}
          />
        </>
      )}
    </Roster>
  );
}

function Member({ lore, field, value: member, onChange }: PartProps<MemberText>) {
  const change = (changes: Values) => onChange({ ...member, ...changes });
  const { name, count, base, stats, weapons } = field.fields!;
  const fewest = Math.max(1, fewestCarriers(member.weapons ?? [], member.count, lore.ruleset.fields));
  return (
    <>
      <FieldGrid
        fields={{ name: name!, count: bounded(count!, fewest, LIMITS.models), base: base! }}
        values={{ ...member }}
        onChange={change}
      />
      <p className="help">Give only the stats that differ from the unit’s.</p>
      <FieldGrid
        fields={inUse(stats!.fields!, lore.options)}
        values={member.stats}
        onChange={(values) => change({ stats: values })}
      />
      <TraitList label="Member traits" lore={lore} traits={member.traits} onChange={(traits) => change({ traits })} />
      <Switch
        label="Has its own weapons"
        value={member.weapons !== undefined}
        onChange={(own) => change({ weapons: own ? [] : undefined })}
      />
      {member.weapons && (
        <Weapons
          lore={lore}
          field={weapons!}
          value={member.weapons}
          carriers={member.count}
          onChange={(armed) => change({ weapons: armed })}
        />
      )}
    </>
  );
}

/** All of a unit but its place and its state. */
export function UnitForm({
  lore,
  value: unit,
  placesModels,
  onChange,
}: Omit<PartProps<UnitText>, 'field'> & { placesModels?: boolean }) {
  const { ruleset, options } = lore;
  const { fields } = ruleset;
  const { name, base, points, weapons, members } = unitField(ruleset).fields!;
  const change = (changes: Values) => onChange({ ...unit, ...changes });
  const changeHead = (values: Values, key: string) =>
    key === 'models' ? onChange(resized(unit, values[key] as number, fields)) : change(values);
  const changeMembers = (changed: readonly MemberText[]) => {
    const size = Math.max(unit.models, fewestModels(unit, fields, changed));
    onChange(refitted(unit, { ...unit, members: changed, models: size }, fields));
  };
  const [sized] = useState(hasSize(unit, ruleset, options));
  // On a table, each model has its place.
  const isLoose = placesModels ?? !unit.at;
  const head = {
    name: name!,
    ...(isLoose && sized && { models: sizeField(unit, ruleset) }),
    ...(isLoose && { base: base! }),
    points: points!,
  };
  const note = (member: MemberText) =>
    [plural(member.count, 'model'), ...summaryOf(fields.stats, member.stats)].join(' · ');
  return (
    <>
      <FieldGrid fields={head} values={{ ...unit }} onChange={changeHead} />
      <UpgradesFold ruleset={ruleset} unit={unit} placesModels={placesModels} onChange={onChange} />
      {unit.take && <p className="help">The rest of this form is the unit before its upgrades.</p>}
      {Object.keys(fields.stats).length > 0 && (
        <div className="stack">
          <span className="eyebrow">Stats</span>
          <FieldGrid
            fields={statFields(unit, ruleset, options)}
            values={statsInForce(unit, fields)}
            onChange={(values, key) => onChange(withStat(unit, key, values[key], fields))}
          />
        </div>
      )}
      {(Object.keys(fields.weapon).length > 0 || unit.weapons.length > 0) && (
        <Weapons
          lore={lore}
          field={weapons!}
          value={unit.weapons}
          carriers={carriersIn(unit)}
          onChange={(armed) => change({ weapons: armed })}
        />
      )}
      <TraitList label="Traits" lore={lore} traits={unit.traits} onChange={(traits) => change({ traits })} />
      {(sized || unit.members.length > 0) && (
        <Roster
          title="Models that differ"
          one="leader or specialist"
          field={members!}
          value={unit.members}
          note={note}
          onChange={changeMembers}
        >
          {(member, set) => <Member lore={lore} field={members!.item!} value={member} onChange={set} />}
        </Roster>
      )}
    </>
  );
}
