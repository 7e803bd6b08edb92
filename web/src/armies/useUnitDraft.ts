import { useRef, useState } from 'react';
import { same, type UnitText } from '#ui';
import type { StoredArmy } from '../store/records.ts';
import { discardUnit, fileOf, replaceUnit } from './keeping.ts';
import { reader } from './reader.ts';

/** An edit that the army does not show yet. */
interface Draft {
  readonly unit: UnitText;
  readonly saved?: true;
  readonly error?: unknown;
}

/** One of an army's units, which follows other tabs except while an edit of it is waiting to be saved. */
export function useUnitDraft(army: StoredArmy, id: string) {
  const stored = army.units[army.unitIds.indexOf(id)];
  const [draft, setDraft] = useState<Draft>();
  if (draft?.saved && same(draft.unit, stored)) setDraft(undefined);
  const unit = draft?.unit ?? stored;
  const busy = draft !== undefined && !draft.saved && draft.error === undefined;
  // Each save answers the one before it.
  const latestSave = useRef<Promise<UnitText>>(undefined);
  const lastSaved = async () => (draft ? latestSave.current! : stored!);
  const wholeName = useRef(stored?.name);

  const save = async (before: UnitText, edited: UnitText): Promise<UnitText> => {
    // An earlier edit's save may end after a later edit is made, and says nothing about that one.
    const report = (outcome: Partial<Draft>) =>
      setDraft((now) => (now?.unit === edited ? { ...now, ...outcome } : now));
    const replace = (after: UnitText) => replaceUnit(army.id, { id, unit: before }, after).then(() => after);
    try {
      await reader.run('check', fileOf({ ...army, units: [edited] }), { game: army.game, system: army.system });
      await replace(edited);
      report({ saved: true });
      return edited;
    } catch (error) {
      report({ error });
      // A name is saved letter by letter. If it is refused in the end, the half that was saved must not stand.
      const { current: name = before.name } = wholeName;
      return edited.name === before.name || name === before.name
        ? before
        : replace({ ...before, name }).catch(() => before);
    }
  };
  return {
    unit,
    busy,
    error: draft?.error,
    edited: latestSave.current !== undefined,
    edit: (edited: UnitText) => {
      setDraft({ unit: edited });
      latestSave.current = lastSaved().then((before) => save(before, edited));
    },
    /** For when the focus moves, and so no name is half typed. */
    noteName: () => void lastSaved().then(({ name }) => (wholeName.current = name)),
    discard: async () => discardUnit(army.id, { id, unit: await lastSaved() }),
  };
}
