import { type Action, gameNamed } from 'affray';
import { useState } from 'react';
import type { UnitView, Drag } from '#ui';
import { Select } from '../../controls/inputs.tsx';
import { Trouble } from '../../controls/Notice.tsx';
import { Sheet, SheetAction } from '../../controls/Sheet.tsx';
import { FieldGrid, FormSetting } from '../../forms/FieldInput.tsx';
import type { Table } from './useTableGame.ts';

interface OtherActionProps {
  readonly table: Table;
  readonly unit: UnitView;
  /** The plan in hand, and what it would otherwise mean. */
  readonly drag: Drag | undefined;
  readonly like: Action | undefined;
  readonly onClose: () => void;
}

/** Any action at all, from the keys that the game declares. The lists on offer hold only the usual ones. */
export function OtherAction({ table: { layout, update, send, trouble }, unit, drag, like, onClose }: OtherActionProps) {
  const fields = gameNamed(layout.game).fields.action;
  const {
    unit: _unit,
    paths: _paths,
    facing = drag?.facing,
    target: aimed = drag?.onto,
    ...given
  } = like ?? { unit: '', do: fields['do']?.words?.[0] };
  const [values, setValues] = useState<Readonly<Record<string, unknown>>>(given);
  const [target, setTarget] = useState(aimed ?? '');
  const paths = drag?.onto === undefined ? drag?.paths : undefined;
  const others = update.scene.units.filter(({ name, figures }) => name !== unit.name && figures.length > 0);
  const act = async () => {
    const action = {
      unit: unit.name,
      ...values,
      ...(target && { target }),
      ...(paths && { paths }),
      ...(facing !== undefined && { facing }),
    };
    if (await send('answer', action)) onClose();
  };
  return (
    <Sheet
      title={`An action for ${unit.name}`}
      onClose={onClose}
      footer={<SheetAction onClick={() => void act()}>Do it</SheetAction>}
    >
      {trouble !== undefined && <Trouble error={trouble} game={layout.game} />}
      <FormSetting value={{ game: layout.game, units: others.map(({ name }) => name) }}>
        <FieldGrid fields={fields} values={values} onChange={(changed) => setValues(changed)} />
      </FormSetting>
      <Select
        label="Target"
        value={target}
        options={[{ value: '', label: 'None' }, ...others.map(({ name }) => ({ value: name, label: name }))]}
        onChange={setTarget}
      />
      {paths && <p className="muted small">They go by the paths that you have laid out.</p>}
    </Sheet>
  );
}
