import { useEffect, useState } from 'react';
import type { Layout, UnitView, UnitText } from '#ui';
import { ImportButton, ImportStatus, useImport } from '../../armies/importing.tsx';
import { Button } from '../../controls/Button.tsx';
import { Choices, Select } from '../../controls/inputs.tsx';
import { Trouble } from '../../controls/Notice.tsx';
import { exampleUnits } from '../../question/examples.ts';
import { useStored } from '../../store/database.ts';
import { Roster } from '../Roster.tsx';
import { capital } from '../words.ts';
import { withUnit } from './draft.ts';
import type { Drafting } from './useDrafting.ts';

interface UnitsPanelProps {
  readonly layout: Layout;
  readonly units: readonly UnitView[];
  readonly drafting: Drafting;
  /** The one side that may be set up here, if not all may. */
  readonly only?: string;
  readonly onPick: () => void;
}

export function UnitsPanel({ layout, units, drafting: { draft, change, choose }, only, onPick }: UnitsPanelProps) {
  const { game } = draft;
  const [samples, setSamples] = useState<readonly UnitText[]>([]);
  useEffect(() => void exampleUnits(game, 'battle').then(setSamples, () => undefined), [game]);
  const armies = [
    ...(useStored('armies') ?? []).filter((army) => army.game === game),
    { id: '', name: 'Invented units', units: samples },
  ];
  const sides = [...new Set([...layout.sides, 'red', 'blue'])].slice(0, Math.max(2, layout.sides.length));
  const [picked, setPicked] = useState<{ army?: string; side?: string }>({});
  const [trouble, setTrouble] = useState<unknown>();
  const importing = useImport(draft, ({ id }) => setPicked((now) => ({ ...now, army: id })));
  const army = armies.find(({ id }) => id === picked.army) ?? armies[0]!;
  const side = only ?? sides.find((each) => each === picked.side) ?? sides[0]!;
  const place = (unit: UnitText) => {
    try {
      change(withUnit(draft, unit, side));
      setTrouble(undefined);
    } catch (error) {
      setTrouble(error);
    }
  };
  return (
    <>
      {!only && (
        <Choices
          label="Place for"
          options={sides.map((value) => ({ value, label: capital(value) }))}
          value={side}
          onChange={(value) => setPicked({ ...picked, side: value })}
        />
      )}
      <div className="table-source">
        <Select
          label="Add units from"
          options={armies.map(({ id, name }) => ({ value: id, label: name }))}
          value={army.id}
          onChange={(id) => setPicked({ ...picked, army: id })}
        />
        <ImportButton importing={importing} />
      </div>
      {trouble !== undefined && <Trouble error={trouble} game={game} />}
      <ImportStatus importing={importing} />
      <div className="table-tools" role="group" aria-label="Units to place">
        {army.units.map((unit, index) => (
          <Button key={index} icon="plus" aria-label={`Place ${unit.name}`} onClick={() => place(unit)}>
            {unit.name}
          </Button>
        ))}
      </div>
      <p className="help">Each lands at its side’s edge. Drag it where you want it.</p>
      {units.length > 0 && <h2 className="eyebrow">On the table</h2>}
      <Roster
        layout={layout}
        units={units.filter((unit) => (only ?? unit.side) === unit.side)}
        onPick={(unit) => (choose({ kind: 'unit', index: units.indexOf(unit) }), onPick())}
      />
    </>
  );
}
