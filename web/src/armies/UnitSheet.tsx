import type { UnitText } from 'affray';
import { useEffect, useState } from 'react';
import { InputError, plainKey } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Notice, sentence, Trouble } from '../controls/Notice.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import type { Lore } from '../forms/TraitList.tsx';
import { UnitForm } from '../forms/UnitForm.tsx';
import { put } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';
import { fileOf } from './keeping.ts';
import { reader } from './reader.ts';

interface UnitSheetProps {
  readonly lore: Lore;
  readonly army: StoredArmy;
  readonly index: number;
  readonly unit: UnitText;
  readonly onCopy: (unit: UnitText) => void;
  readonly onRemove: () => void;
  readonly onClose: () => void;
}

/** Saves each change as it is made, unless it would leave an army that cannot be read. */
export function UnitSheet({ lore, army, index, unit: first, onCopy, onRemove, onClose }: UnitSheetProps) {
  const [unit, setUnit] = useState(first);
  const [error, setError] = useState<unknown>();
  const [saved, setSaved] = useState(first);
  useEffect(() => {
    if (unit === first) return undefined;
    // An earlier edit's save may end after this one is refused, and must not take the refusal away.
    let latest = true;
    const report = (trouble?: unknown) => latest && setError(trouble);
    const save = async () => {
      if (army.units.some(({ name }, other) => other !== index && plainKey(name) === plainKey(unit.name)))
        throw new InputError(`another unit is called ${unit.name}`);
      await reader.run('check', fileOf({ ...army, units: [unit] }));
      await put('armies', { ...army, units: army.units.toSpliced(index, 1, unit) });
      setSaved(unit);
    };
    save().then(() => report(), report);
    return () => void (latest = false);
  }, [unit]);
  const footer = (
    <>
      {error instanceof InputError ? (
        <Notice kind="error" title="Not saved yet">
          {sentence(error.problems[0]!.message)}
        </Notice>
      ) : (
        error !== undefined && <Trouble error={error} title="Not saved" />
      )}
      <Button kind="danger" icon="bin" label={`Delete ${unit.name}`} onClick={onRemove} />
      <Button icon="copy" label={`Copy ${unit.name}`} disabled={saved !== unit} onClick={() => onCopy(unit)} />
      <span className="grow muted small">{saved === unit && unit !== first && 'Saved'}</span>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet title={unit.name} footer={footer} onClose={onClose}>
      <UnitForm lore={lore} value={unit} onChange={setUnit} />
    </Sheet>
  );
}
