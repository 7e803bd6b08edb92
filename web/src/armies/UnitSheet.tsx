import { InputError, type UnitText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { messageOf, Notice, sentence } from '../controls/Notice.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import type { Lore } from '../forms/TraitList.tsx';
import { UnitForm } from '../forms/UnitForm.tsx';
import { saving, Stale } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';
import { useUnitDraft } from './useUnitDraft.ts';

interface UnitSheetProps {
  readonly lore: Lore;
  readonly army: StoredArmy;
  readonly id: string;
  readonly onCopy: (unit: UnitText) => void;
  readonly onClose: () => void;
}

/** Saves each change as it is made, unless it would leave an army that cannot be read. */
export function UnitSheet({ lore, army, id, onCopy, onClose }: UnitSheetProps) {
  const { unit, edit, error, busy, edited, discard, noteName } = useUnitDraft(army, id);
  if (!unit) return undefined;
  const unsaved =
    error === undefined
      ? undefined
      : sentence(error instanceof InputError ? error.problems[0]!.message : messageOf(error));
  const remove = () => {
    onClose();
    saving(discard());
  };
  const footer = (
    <>
      {unsaved && (
        <Notice kind="error" title="Not saved yet">
          {unsaved}
          {error instanceof Stale && <Button onClick={() => onCopy(unit)}>Keep mine as a copy</Button>}
          {!(error instanceof Stale || error instanceof InputError) && (
            <Button onClick={() => edit({ ...unit })}>Try again</Button>
          )}
        </Notice>
      )}
      <Button kind="danger" icon="bin" label={`Delete ${unit.name}`} onClick={remove} />
      <Button icon="copy" label={`Copy ${unit.name}`} disabled={busy || !!unsaved} onClick={() => onCopy(unit)} />
      <span className="grow muted small">{edited && !busy && !unsaved && 'Saved'}</span>
    </>
  );
  return (
    <Sheet title={unit.name} footer={footer} done saving={busy} unsaved={unsaved} onClose={onClose}>
      <div className="stack loose" onFocus={noteName}>
        <UnitForm lore={lore} value={unit} onChange={edit} />
      </div>
    </Sheet>
  );
}
