import { type Action, gameNamed } from 'affray';
import { useState } from 'react';
import type { Drag, UnitView } from '#ui';
import { Select } from '../../controls/inputs.tsx';
import { Trouble } from '../../controls/Notice.tsx';
import { Sheet, SheetAction } from '../../controls/Sheet.tsx';
import { FieldGrid, FieldInput, FormSetting } from '../../forms/FieldInput.tsx';
import { fieldsWhere, type Values } from '../../forms/values.ts';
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
  const { fields, battle } = gameNamed(layout.game);
  const {
    unit: _unit,
    paths: _paths,
    facing = drag?.facing,
    target: aimed = drag?.onto,
    ...given
  } = like ?? { unit: '', do: fields.action['do']?.words?.[0] };
  const [values, setValues] = useState<Values>({ ...given, target: aimed });
  const paths = drag?.onto === undefined ? drag?.paths : undefined;
  const others = update.scene.units.filter(({ name, figures }) => name !== unit.name && figures.length > 0);
  const friends = others.filter(({ side }) => side === unit.side).map(({ name }) => name);
  const limited = Object.values(battle.takes).flat();
  const takes = (key: string) => !limited.includes(key) || battle.takes[values['do'] as string]!.includes(key);
  const { do: what, ...more } = fields.action;
  const act = async () => {
    const keys = Object.entries({ ...values, paths, facing }).filter(
      ([key, value]) => takes(key) && value !== undefined,
    );
    if (await send('answer', { unit: unit.name, ...Object.fromEntries(keys) })) onClose();
  };
  return (
    <Sheet
      title={`An action for ${unit.name}`}
      onClose={onClose}
      footer={<SheetAction onClick={() => void act()}>Do it</SheetAction>}
    >
      {trouble !== undefined && <Trouble error={trouble} game={layout.game} />}
      <div className="field-grid">
        <FieldInput
          name="do"
          field={what!}
          value={values['do']}
          onChange={(word) => setValues({ ...values, do: word })}
        />
        {takes('target') && (
          <Select
            label="Target"
            value={(values['target'] ?? '') as string}
            options={[{ value: '', label: 'None' }, ...others.map(({ name }) => ({ value: name, label: name }))]}
            onChange={(name) => setValues({ ...values, target: name || undefined })}
          />
        )}
      </div>
      <FormSetting value={{ game: layout.game, units: friends }}>
        <FieldGrid fields={fieldsWhere(more, takes)} values={values} onChange={(changed) => setValues(changed)} />
      </FormSetting>
      {paths && takes('paths') && <p className="muted small">They go by the paths that you have laid out.</p>}
    </Sheet>
  );
}
