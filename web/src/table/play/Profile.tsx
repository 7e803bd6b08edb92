import type { Scenario } from 'affray';
import { memo } from 'react';
import { titleOf, traitName, type UnitView } from '#ui';

/** A unit's stats, weapons and traits, folded away. */
export const Profile = memo(function Profile({ unit, scenario }: { unit: UnitView; scenario: Scenario }) {
  const { stats, weapons, traits } = scenario.units.find(({ name }) => name === unit.name)!;
  const figures = (values: object) =>
    Object.entries(values).flatMap(([key, value]) =>
      typeof value === 'object' || key === 'name' || value === 0 ? [] : [`${titleOf(key)} ${String(value)}`],
    );
  return (
    <details className="small">
      <summary>Profile</summary>
      <p>{[...figures(stats), ...traits.map(traitName)].join(' · ')}</p>
      {weapons.map((weapon, index) => (
        <p key={index}>
          <b>{weapon.name}:</b> {[...figures(weapon), ...weapon.traits.map(traitName)].join(' · ')}
        </p>
      ))}
    </details>
  );
});
