import type { Remark, UnitText } from 'affray';
import { use, useState } from 'react';
import { namesIn, overlaid, packLink, plural, readOrThrow, unitField } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { TextBox } from '../controls/inputs.tsx';
import { sentence } from '../controls/Notice.tsx';
import { download, shareLink } from '../controls/sharing.ts';
import { toast } from '../controls/toast.tsx';
import { Fold } from '../forms/Fold.tsx';
import { StatLine } from '../forms/StatLine.tsx';
import { kitOf } from '../forms/units.ts';
import { unusedName } from '../forms/values.ts';
import { cast, type Role, ROLES } from '../question/edits.ts';
import { gameOnce } from '../question/games.tsx';
import { latestLink, openQuestion } from '../question/links.ts';
import { hrefOf, navigate } from '../shell/route.ts';
import { put, remove, saving, useHouseRules } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';
import { Incomplete } from './importing.tsx';
import { fileOf, linkOf, restoreUnit } from './keeping.ts';
import { reader } from './reader.ts';
import { UnitSheet } from './UnitSheet.tsx';
import { useUnitSearch } from './useUnitSearch.tsx';

const VERBS = { attacker: 'Attack', defender: 'Defend' };

const deleted = (what: string, undo: () => Promise<void>) =>
  toast(`${what} deleted.`, { label: 'Undo', run: () => saving(undo()) });

function Remarks({ title, remarks = [] }: { title: string; remarks: readonly Remark[] | undefined }) {
  if (remarks.length === 0) return undefined;
  return (
    <Fold title={title} note={String(remarks.length)}>
      <ul className="tips">
        {remarks.map(({ name, reason, place }, index) => (
          <li key={index}>
            <b>{name}.</b> {sentence(reason)} {place && <span className="kit">{place}</span>}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function ArmyPage({ army }: { army: StoredArmy }) {
  const ruleset = use(gameOnce(army.game));
  const own = useHouseRules(army.game)?.traits ?? [];
  const [editing, setEditing] = useState<{ index: number; unit: UnitText }>();
  const [name, setName] = useState(army.name);
  const { units } = army;
  const search = useUnitSearch(units);

  const add = (like: UnitText) => {
    const unit = { ...like, name: unusedName(like.name, units) };
    saving(put('armies', { ...army, units: [...units, unit] }));
    setEditing({ index: units.length, unit });
  };
  const deleteArmy = async () => {
    await remove('armies', army.id);
    navigate(hrefOf('armies'), { replace: true });
    deleted(army.name, () => put('armies', army));
  };
  const deleteUnit = async (index: number) => {
    setEditing(undefined);
    const unit = units[index];
    if (!unit) return;
    await put('armies', { ...army, units: units.toSpliced(index, 1) });
    deleted(unit.name, () => restoreUnit(army.id, index, unit));
  };
  const sendIn = async (unit: UnitText, role: Role) => {
    const question = await openQuestion(await latestLink(army.game));
    const { fight } = question.scenario;
    const scenario = cast(question, fight.length - 1, role, unit, namesIn(fight.at(-1)!, role)[0]);
    navigate(hrefOf('odds', [], { q: packLink({ ...scenario, ...overlaid({ options: {}, traits: own }, scenario) }) }));
  };
  const points = units.reduce((sum, unit) => sum + (unit.points ?? 0), 0);
  return (
    <div className="page">
      <div className="row army-head">
        <a className="button bare quiet" href={hrefOf('armies')} aria-label="All armies">
          <Icon name="back" />
        </a>
        <div className="grow">
          <h1>{army.name}</h1>
          <p className="muted small">
            {[ruleset.name, plural(units.length, 'unit'), points > 0 && `${points} points`].filter(Boolean).join(' · ')}
          </p>
        </div>
        <Button
          kind="primary"
          icon="plus"
          aria-label="Add a unit"
          onClick={() => add(readOrThrow(unitField(ruleset), { name: 'New unit', side: 'army' }) as UnitText)}
        >
          Add
        </Button>
      </div>
      <Incomplete army={army}>
        <p>Import it again with all its files.</p>
      </Incomplete>
      <div className="card folds">
        <Fold title="Rename, export or delete">
          <TextBox
            label="Army name"
            value={name}
            onChange={(typed) => {
              setName(typed);
              if (typed.trim()) saving(put('armies', { ...army, name: typed.trim() }));
            }}
          />
          <div className="row">
            <Button
              icon="download"
              onClick={() =>
                saving(reader.run('write', fileOf(army)).then((text) => download(`${army.name}.yaml`, text)))
              }
            >
              Export
            </Button>
            <Button icon="link" onClick={() => void shareLink(hrefOf('armies', [], { q: linkOf(army) }))}>
              Copy link
            </Button>
            <Button kind="danger" icon="bin" onClick={() => saving(deleteArmy())}>
              Delete the army
            </Button>
          </div>
        </Fold>
        <Remarks title="Left out of the import" remarks={army.skipped} />
        <Remarks title="Notes on the import" remarks={army.notes} />
      </div>
      {search.box}
      {units.length === 0 && <p className="empty">No units yet. Add one, and copy its stats from its card.</p>}
      <ul className="cards">
        {units.map(
          (unit, index) =>
            search.matches(unit) && (
              <li className="card stack army-unit" key={index}>
                <div className="row apart">
                  <h2>{unit.name}</h2>
                  {unit.points !== undefined && <span className="badge">{unit.points} points</span>}
                </div>
                <StatLine ruleset={ruleset} unit={unit} />
                <p className="kit">{kitOf(unit)}</p>
                <div className="row">
                  {ROLES.map((role) => (
                    <Button
                      key={role}
                      className="grow sided"
                      data-side={role}
                      aria-label={`${VERBS[role]} with ${unit.name}`}
                      onClick={() => saving(sendIn(unit, role))}
                    >
                      {VERBS[role]}
                    </Button>
                  ))}
                  <Button icon="edit" label={`Edit ${unit.name}`} onClick={() => setEditing({ index, unit })} />
                </div>
              </li>
            ),
        )}
      </ul>
      {editing && (
        <UnitSheet
          key={editing.index}
          {...editing}
          lore={{ ruleset, own }}
          army={army}
          onCopy={add}
          onRemove={() => saving(deleteUnit(editing.index))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
