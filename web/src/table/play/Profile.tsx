import { gameNamed, type Scenario } from 'affray';
import { memo } from 'react';
import { traitName, type UnitView } from '#ui';
import { Fold } from '../../forms/Fold.tsx';
import { StatLine } from '../../forms/StatLine.tsx';
import { summaryOf } from '../../forms/values.ts';

/** A unit's stats, weapons and traits, folded away. */
export const Profile = memo(function Profile({ unit: { name }, scenario }: { unit: UnitView; scenario: Scenario }) {
  const [ruleset, unit] = [gameNamed(scenario.game), scenario.units.find((each) => each.name === name)!];
  return (
    <Fold title="Profile" note={unit.traits.map(traitName).join(' · ')}>
      <StatLine ruleset={ruleset} unit={unit} options={scenario.options} />
      {unit.weapons.map((weapon, index) => (
        <p className="small" key={index}>
          <b>{weapon.name}</b>{' '}
          {[...summaryOf(ruleset.fields.weapon, weapon), ...weapon.traits.map(traitName)].join(' · ')}
        </p>
      ))}
    </Fold>
  );
});
