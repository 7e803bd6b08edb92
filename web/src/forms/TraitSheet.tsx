import type { Ruleset, TraitRule } from 'affray';
import { useState } from 'react';
import { InputError, readOrThrow, traitRuleField } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Notice, sentence } from '../controls/Notice.tsx';
import { Sheet, SheetAction } from '../controls/Sheet.tsx';
import { FieldGrid } from './FieldInput.tsx';
import { same, startingValue, type Values } from './values.ts';

interface TraitSheetProps {
  readonly ruleset: Ruleset;
  /** One with no `effects` is new. */
  readonly trait: TraitRule;
  /** It may refuse the trait, with an `InputError`. */
  readonly onSave: (trait: TraitRule) => void;
  readonly onClose: () => void;
}

/** Defines a trait of the user's own, from the rolls and circumstances that the game declares. */
export function TraitSheet({ ruleset, trait, onSave, onClose }: TraitSheetProps) {
  const field = traitRuleField(ruleset);
  const { name, everyone, effects } = field.fields!;
  const first = { effects: [startingValue(effects!.item!)], ...trait };
  const [draft, setDraft] = useState<Values>(first);
  const unsaved = same(draft, first) ? undefined : 'This trait has not been saved.';
  const [problems, setProblems] = useState<readonly string[]>([]);
  const save = () => {
    try {
      onSave(readOrThrow(field, draft));
      onClose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = ([key, index]: readonly unknown[]) =>
        typeof index === 'number' ? `effect ${index + 1}` : String(key);
      setProblems(error.problems.map(({ path = [], message }) => sentence(`${place(path)}: ${message}`)));
    }
  };
  const footer = (
    <>
      {problems.length > 0 && (
        <Notice kind="error">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Notice>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <SheetAction onClick={save}>Save the trait</SheetAction>
    </>
  );
  return (
    <Sheet
      title={trait.name ? `Define ${trait.name}` : 'A new trait'}
      footer={footer}
      unsaved={unsaved}
      onClose={onClose}
    >
      {trait.text && <Notice title="As your army has it">{trait.text}</Notice>}
      <FieldGrid
        fields={{ name: name!, effects: effects!, everyone: everyone! }}
        values={draft}
        onChange={(values) => {
          setDraft(values);
          setProblems([]);
        }}
      />
      <p className="help">
        X stands for the figure in the trait’s brackets, and makes one definition serve for every figure. Without X, a
        name with brackets defines that trait alone. A trait with no effects is known, and changes nothing.
      </p>
    </Sheet>
  );
}
