import { gameFor } from 'affray';
import { useEffect, useState } from 'react';
import { choicesOf, same, sidesOf } from '#ui';
import { ImportButton, ImportStatus, useImport } from '../armies/importing.tsx';
import { Select } from '../controls/inputs.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { unusedName, type Values } from '../forms/values.ts';
import { type Question, withFight, withUnit } from '../question/edits.ts';
import { bookmaker } from '../referee/threads.ts';
import { useStored } from '../store/database.ts';
import { useJob } from '../work/useJob.ts';
import { Armies } from './Armies.tsx';
import { Company } from './Company.tsx';
import { FightChoices } from './FightChoices.tsx';
import type { Place } from './place.ts';
import { Prospects } from './Prospects.tsx';
import { ownUnits, Readiness } from './Readiness.tsx';

/** A hosted fight before it begins. Each player may put units of their own in their side's places, and make their own attack. */
export function MusterFight({ place }: { place: Place }) {
  const { scenario, seat, title } = place;
  const importing = useImport(scenario);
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
  const ruleset = gameFor(scenario);
  const armed = given.reduce(
    (asked, old, index) => withUnit({ ruleset, scenario: asked }, old.name, brought[index]),
    scenario as Question['scenario'],
  );
  const [edits, setEdits] = useState<Readonly<Record<number, Values>>>({});
  // Once the host has them, the other player may answer with changes of their own.
  useEffect(() => setEdits({}), [JSON.stringify(scenario.fight)]);
  const choices = armed.fight.map((fight, step) => {
    const own = seat ? choicesOf({ ruleset, scenario: armed }, seat.side, { ...fight, ...edits[step] }) : {};
    return Object.entries(edits[step] ?? {}).filter(([key, value]) => own[key] && !same(value, fight[key]));
  });
  const draft = choices.reduce((asked, each, step) => withFight(asked, step, Object.fromEntries(each)), armed);
  const { value: forecast, error } = useJob(bookmaker, 'opening', [draft]);
  return (
    <div className="page narrow">
      <h1>{title}</h1>
      <div className="card stack">
        <Company place={place} />
        <Readiness
          place={place}
          changed={brought.some((unit) => !given.includes(unit)) ? brought : undefined}
          choices={
            choices.some((each) => each.length > 0)
              ? choices.map((each) => Object.fromEntries(each.map(([key, value]) => [key, value ?? null])))
              : undefined
          }
        />
      </div>
      {error !== undefined && <Trouble error={error} game={scenario.game} />}
      {forecast && <Prospects label="Odds" forecast={forecast} sides={sidesOf(scenario)} />}
      {draft.fight.map((_, step) => (
        <FightChoices
          key={step}
          question={{ ruleset, scenario: draft }}
          step={step}
          side={seat?.side}
          onChange={(changes) => setEdits({ ...edits, [step]: { ...edits[step], ...changes } })}
        />
      ))}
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
