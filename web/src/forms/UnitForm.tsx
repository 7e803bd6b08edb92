import type { Field, UnitText } from 'affray';
import { type ReactNode, useState } from 'react';
import { type MemberText, plural, unitField, type WeaponText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Switch } from '../controls/inputs.tsx';
import { FieldGrid } from './FieldInput.tsx';
import { Fold } from './Fold.tsx';
import { type Lore, TraitList } from './TraitList.tsx';
import { fitted, weaponNote } from './units.ts';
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

const only = (field: Field, ...keys: string[]) => fieldsWhere(field.fields!, (key) => keys.includes(key));

function Weapons({ lore, field, value, onChange }: PartProps<readonly WeaponText[]>) {
  const fields = fieldsWhere(field.item!.fields!, (key) => key !== 'traits');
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
  const { stats, weapons } = field.fields!;
  return (
    <>
      <FieldGrid fields={only(field, 'name', 'count', 'base')} values={{ ...member }} onChange={change} />
      <p className="help">Give only the stats that differ from the unit’s.</p>
      <FieldGrid fields={stats!.fields!} values={member.stats} onChange={(values) => change({ stats: values })} />
      <TraitList label="Member traits" lore={lore} traits={member.traits} onChange={(traits) => change({ traits })} />
      <Switch
        label="Has its own weapons"
        value={member.weapons !== undefined}
        onChange={(own) => change({ weapons: own ? [] : undefined })}
      />
      {member.weapons && (
        <Weapons lore={lore} field={weapons!} value={member.weapons} onChange={(armed) => change({ weapons: armed })} />
      )}
    </>
  );
}

/** All of a unit but its place and its state. */
export function UnitForm({ lore, value: unit, onChange }: Omit<PartProps<UnitText>, 'field'>) {
  const field = unitField(lore.ruleset);
  const { weapons, members } = field.fields!;
  const { stats } = lore.ruleset.fields;
  const change = (changes: Values) => onChange(fitted({ ...unit, ...changes }));
  // On a table, each model has its place.
  const head = only(field, 'name', 'points', ...(unit.at ? [] : ['models', 'base']));
  const note = (member: MemberText) => [plural(member.count, 'model'), ...summaryOf(stats, member.stats)].join(' · ');
  return (
    <>
      <FieldGrid fields={head} values={{ ...unit }} onChange={change} />
      <div className="stack">
        <span className="eyebrow">Stats</span>
        <FieldGrid fields={stats} values={unit.stats} onChange={(values) => change({ stats: values })} />
      </div>
      <Weapons lore={lore} field={weapons!} value={unit.weapons} onChange={(armed) => change({ weapons: armed })} />
      <TraitList label="Traits" lore={lore} traits={unit.traits} onChange={(traits) => change({ traits })} />
      <Roster
        title="Models that differ"
        one="leader or specialist"
        field={members!}
        value={unit.members}
        note={note}
        onChange={(changed) => change({ members: changed })}
      >
        {(member, set) => <Member lore={lore} field={members!.item!} value={member} onChange={set} />}
      </Roster>
    </>
  );
}
