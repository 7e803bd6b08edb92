import { use, useState } from 'react';
import {
  asFielded,
  namesIn,
  overlaid,
  packLink,
  plural,
  readOrThrow,
  type Remark,
  ROLES,
  unitField,
  type UnitText,
} from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { TextBox } from '../controls/inputs.tsx';
import { sentence } from '../controls/Notice.tsx';
import { download, shareLink } from '../controls/sharing.ts';
import { WayIn } from '../controls/WayIn.tsx';
import { Fold } from '../forms/Fold.tsx';
import { MemberStats, StatLine } from '../forms/StatLine.tsx';
import { kitOf } from '../forms/units.ts';
import { UpgradesFold } from '../forms/UpgradesFold.tsx';
import { unusedName } from '../forms/values.ts';
import { cast, type Role } from '../question/edits.ts';
import { gameOnce } from '../question/games.tsx';
import { latestLink, openQuestion } from '../question/links.ts';
import { hrefOf, navigateAfter } from '../shell/route.ts';
import { discard, saving, useHouseRules } from '../store/database.ts';
import type { Stored, StoredArmy } from '../store/records.ts';
import { Incomplete } from './importing.tsx';
import { addUnit, changeArmy, fileOf, linkOf, setPicks } from './keeping.ts';
import { reader } from './reader.ts';
import { UnitSheet } from './UnitSheet.tsx';
import { useUnitSearch } from './useUnitSearch.tsx';

const VERBS = { attacker: 'Attack', defender: 'Defend' };

/** A first question, for a system that has no example. */
function againstItself({ game, system }: StoredArmy, unit: UnitText): string {
  const fight = { attacker: unit.name, defender: unusedName(unit.name, [unit]) };
  const units = ROLES.map((side) => ({ ...unit, side, name: fight[side] }));
  return packLink({ game, system, units, fight });
}

interface RemarksProps {
  readonly title: string;
  readonly remarks: readonly Remark[] | undefined;
  /** Up to so many are shown without being asked for. */
  readonly shown?: number;
}

function Remarks({ title, remarks = [], shown = 0 }: RemarksProps) {
  if (remarks.length === 0) return undefined;
  return (
    <Fold title={title} note={String(remarks.length)} startOpen={remarks.length <= shown}>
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

function ArmyName({ army }: { army: StoredArmy }) {
  const [typed, setTyped] = useState<string>();
  const rename = (text: string) => {
    setTyped(text);
    if (text.trim()) saving(changeArmy(army.id, () => ({ name: text.trim() })));
  };
  return <TextBox label="Army name" value={typed ?? army.name} onChange={rename} onBlur={() => setTyped(undefined)} />;
}

export function ArmyPage({ army }: { army: Stored<'armies'> }) {
  const ruleset = use(gameOnce(army.game, army.system));
  const own = useHouseRules(army.game)?.traits ?? [];
  const [editing, setEditing] = useState<string>();
  const { units, unitIds } = army;
  const search = useUnitSearch(units);

  const add = (like: UnitText) => saving(addUnit(army.id, like).then(setEditing));
  const deleteArmy = () =>
    navigateAfter(
      discard('armies', army, army.name).then(() => hrefOf('armies')),
      { replace: true },
    );
  const questionWith = async (unit: UnitText, role: Role) => {
    const link = await latestLink(army.game).catch(() => againstItself(army, unit));
    const question = await openQuestion(link);
    const { fight } = question.scenario;
    const scenario = cast(question, fight.length - 1, role, unit, namesIn(fight.at(-1)!, role)[0]);
    return hrefOf('odds', [], { q: packLink({ ...scenario, ...overlaid({ options: {}, traits: own }, scenario) }) });
  };
  const rankingOf = (unit?: UnitText) => hrefOf('armies', [army.id, 'rank'], { unit: unit?.name });
  const fielded = units.map((unit) => asFielded(unit, ruleset.fields));
  const points = fielded.reduce((sum, unit) => sum + (unit.points ?? 0), 0);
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
      {units.length > 0 && (
        <WayIn title="What is worth its points" note="Rank these units against another army" href={rankingOf()} />
      )}
      <div className="card folds">
        <Fold title="Rename, share, export or delete">
          <ArmyName army={army} />
          <div className="row">
            <Button
              icon="download"
              onClick={() =>
                saving(reader.run('write', fileOf(army)).then((text) => download(`${army.name}.yaml`, text)))
              }
            >
              Export
            </Button>
            {!army.system && (
              <Button icon="link" onClick={() => void shareLink(hrefOf('armies', [], { q: linkOf(army) }))}>
                Copy link
              </Button>
            )}
            <Button kind="danger" icon="bin" onClick={() => saving(deleteArmy())}>
              Delete the army
            </Button>
          </div>
        </Fold>
        <Remarks title="Left out of the import" remarks={army.skipped} shown={3} />
        <Remarks title="Notes on the import" remarks={army.notes} />
      </div>
      {search.box}
      {units.length === 0 && <p className="empty">No units yet. Add one, and copy its stats from its card.</p>}
      <ul className="cards">
        {units.map(
          (unit, index) =>
            search.matches(unit) && (
              <li className="card stack army-unit" key={unitIds[index]}>
                <div className="row apart">
                  <h2>{unit.name}</h2>
                  {fielded[index]!.points !== undefined && (
                    <span className="badge">{fielded[index]!.points} points</span>
                  )}
                </div>
                <StatLine ruleset={ruleset} unit={fielded[index]!} />
                <MemberStats ruleset={ruleset} unit={fielded[index]!} />
                <p className="kit">{kitOf(fielded[index]!)}</p>
                <UpgradesFold
                  ruleset={ruleset}
                  unit={unit}
                  onChange={({ take }) => saving(setPicks(army.id, unitIds[index]!, take))}
                />
                <div className="row">
                  {ROLES.map((role) => (
                    <Button
                      key={role}
                      className="grow sided"
                      data-side={role}
                      aria-label={`${VERBS[role]} with ${unit.name}`}
                      onClick={() => saving(navigateAfter(questionWith(unit, role)))}
                    >
                      {VERBS[role]}
                    </Button>
                  ))}
                  <a className="button" href={rankingOf(unit)} aria-label={`Targets for ${unit.name}`}>
                    Targets
                  </a>
                  <Button icon="edit" label={`Edit ${unit.name}`} onClick={() => setEditing(unitIds[index])} />
                </div>
              </li>
            ),
        )}
      </ul>
      {editing && (
        <UnitSheet
          key={editing}
          id={editing}
          lore={{ ruleset, own }}
          army={army}
          onCopy={add}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
