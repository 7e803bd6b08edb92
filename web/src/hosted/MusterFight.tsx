import { useEffect, useState } from 'react';
import { ImportButton, ImportStatus, useImport } from '../armies/importing.tsx';
import { Select } from '../controls/inputs.tsx';
import { unusedName } from '../forms/values.ts';
import { useStored } from '../store/database.ts';
import { Armies } from './Armies.tsx';
import { Company } from './Company.tsx';
import type { Place } from './place.ts';
import { ownUnits, Readiness } from './Readiness.tsx';

/** A hosted fight before it begins. Each player may put units of their own in their side's places. */
export function MusterFight({ place }: { place: Place }) {
  const { scenario, seat, title } = place;
  const importing = useImport(scenario.game);
  const offers = (useStored('armies') ?? [])
    .filter(({ game }) => game === scenario.game)
    .flatMap(({ name, units, unitIds }) =>
      units.map((unit, index) => ({ value: `${name} ${unitIds[index]}`, label: `${unit.name} (${name})`, unit })),
    );
  const given = ownUnits(place, scenario.units);
  const [picks, setPicks] = useState<Readonly<Record<number, string>>>({});
  useEffect(() => setPicks({}), [JSON.stringify(given)]);
  const taken = [...scenario.units];
  const brought = given.map((old, index) => {
    const unit = offers.find(({ value }) => value === picks[index])?.unit;
    if (!unit) return old;
    const name = unusedName(
      unit.name,
      taken.filter((each) => each !== old),
    );
    taken.push({ ...unit, name });
    return { ...unit, name, side: old.side, at: old.at, facing: old.facing };
  });
  return (
    <div className="page narrow">
      <h1>{title}</h1>
      <div className="card stack">
        <Company place={place} />
        <Readiness place={place} changed={brought.some((unit) => !given.includes(unit)) ? brought : undefined} />
      </div>
      <div className="card stack loose">
        {given.map(({ name }, index) => (
          <Select
            key={name}
            label={`Your unit in the part of ${name}`}
            options={[{ value: '', label: name }, ...offers]}
            value={picks[index] ?? ''}
            onChange={(value) => setPicks({ ...picks, [index]: value })}
          />
        ))}
        <ImportStatus importing={importing} />
        {seat && <ImportButton importing={importing} />}
        <Armies place={place} />
      </div>
    </div>
  );
}
