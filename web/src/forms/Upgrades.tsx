import './upgrades.css';
import type { Ruleset } from 'affray';
import {
  asFielded,
  effectsOf,
  headedUpgrades,
  plural,
  takenBy,
  isForStandard,
  tryEquipping,
  type UnitText,
  withoutPick,
  withPick,
} from '#ui';
import { Button } from '../controls/Button.tsx';
import { Notice, sentence } from '../controls/Notice.tsx';

type Upgrade = NonNullable<UnitText['upgrades']>[number];

interface UpgradesProps {
  readonly ruleset: Ruleset;
  readonly unit: UnitText;
  /** Whoever holds the unit finds places for the models that it gains. */
  readonly placesModels?: boolean;
  readonly onChange: (unit: UnitText) => void;
}

const PLACED = 'On a table each model has its place, so add or remove models there.';

function Row({ ruleset: { fields }, unit, placesModels, upgrade, onChange }: UpgradesProps & { upgrade: Upgrade }) {
  const { name, points, max = 1 } = upgrade;
  const taken = takenBy(unit);
  const times = taken.filter((each) => each === name).length;
  const placed = (changed: UnitText | string) =>
    typeof changed === 'string' || placesModels || !unit.at || asFielded(changed, fields).models === unit.at.length
      ? changed
      : PLACED;
  const more = placed(withPick(unit, upgrade, fields));
  const fewer = times > 0 ? placed(withoutPick(unit, name, fields)) : '';
  const isBarred = times === 0 && typeof more === 'string';
  const makesBearer = (other: Upgrade) => upgrade.for!.includes(other.as ?? other.name) && taken.includes(other.name);
  const isForMember = unit.members.some((member) => upgrade.for?.includes(member.name));
  // A leader's kit comes into view with the leader.
  if (isBarred && !isForStandard(upgrade) && !isForMember && !unit.upgrades!.some(makesBearer)) return undefined;
  const pick = (changed: UnitText | string) => typeof changed !== 'string' && onChange(changed);
  const words = (
    <span className="grow">
      {name} <span className="badge">{`${points < 0 ? '−' : '+'}${Math.abs(points)}`}</span>
      <span className="help">{isBarred ? sentence(more) : effectsOf(upgrade)}</span>
    </span>
  );
  if (max > 1)
    return (
      <div className="upgrade" role="group" aria-label={name} data-barred={isBarred || undefined} data-repeats>
        {words}
        <Button
          icon="minus"
          label={`One fewer: ${name}`}
          disabled={typeof fewer === 'string'}
          onClick={() => pick(fewer)}
        />
        <output>{times}</output>
        <Button
          icon="plus"
          label={`One more: ${name}`}
          disabled={typeof more === 'string'}
          onClick={() => pick(more)}
        />
      </div>
    );
  const next = times > 0 ? fewer : more;
  return (
    <label className="upgrade" data-barred={isBarred || undefined}>
      {words}
      <input type="checkbox" checked={times > 0} disabled={typeof next === 'string'} onChange={() => pick(next)} />
    </label>
  );
}

/** What a unit may take: a tick box for each upgrade, or a counter where it may take several. */
export default function Upgrades(props: UpgradesProps) {
  const { ruleset, unit, onChange } = props;
  const fitted = tryEquipping(unit, ruleset.fields);
  return (
    <>
      {typeof fitted === 'string' && (
        <Notice kind="error" title="These picks are not allowed">
          {sentence(fitted)}
          <Button onClick={() => onChange({ ...unit, take: undefined })}>Take none</Button>
        </Notice>
      )}
      {headedUpgrades(unit).map(({ heading, limits, upgrades }) => (
        <fieldset className="upgrades" key={heading}>
          <legend
            className={heading ? 'eyebrow' : 'unseen'}
          >{`${heading || 'Upgrades'}${limits && ` (${limits})`}`}</legend>
          {upgrades.map((upgrade) => (
            <Row key={upgrade.name} {...props} upgrade={upgrade} />
          ))}
        </fieldset>
      ))}
      {typeof fitted !== 'string' && (
        <p className="help" role="status">
          In all: {plural(fitted.models, 'model')}, {plural(fitted.points ?? 0, 'point')}.
        </p>
      )}
    </>
  );
}
