import './traits.css';
import type { Ruleset, TraitRule } from 'affray';
import { useState } from 'react';
import { InputError, readOrThrow, same, traitInWords, traitRuleField } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Ticks } from '../controls/inputs.tsx';
import { Notice, sentence } from '../controls/Notice.tsx';
import { Sheet, SheetAction } from '../controls/Sheet.tsx';
import { Eagerly } from '../controls/useTyping.ts';
import type { Question } from '../question/edits.ts';
import { blankEffect, commonEffects, effectsField } from './effect-fields.ts';
import { FieldGrid, SparseGrid } from './FieldInput.tsx';
import { Fold } from './Fold.tsx';
import type { Ruled } from './HouseRulesForm.tsx';
import { fightersIn, isBorne, TraitTrial } from './TraitTrial.tsx';
import { summaryOf, type Values } from './values.ts';

interface TraitSheetProps {
  readonly ruleset: Ruleset;
  /** One with no `effects` is new. */
  readonly trait: TraitRule;
  /** The rules that it joins, without itself. */
  readonly rules: Ruled;
  /** The question in hand, whose units it may be given to. */
  readonly scenario?: Question['scenario'] | undefined;
  /** It may refuse the trait, with an `InputError`. */
  readonly onSave: (trait: TraitRule, givenTo: readonly string[]) => void;
  readonly onClose: () => void;
}

/** Does something with a trait, or says what is wrong with it. */
function tried<Result>(work: () => Result): { readonly result?: Result; readonly problems: readonly string[] } {
  try {
    return { result: work(), problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = ([key, index]: readonly unknown[]) =>
      typeof index === 'number' ? `effect ${index + 1}` : String(key);
    return { problems: error.problems.map(({ path = [], message }) => sentence(`${place(path)}: ${message}`)) };
  }
}

/** Defines a trait of the user's own, from the rolls and circumstances that the game declares. */
export function TraitSheet({ ruleset, trait, rules, scenario, onSave, onClose }: TraitSheetProps) {
  const field = traitRuleField(ruleset);
  const { name, everyone, effects: declared, text: _text, takes: _takes, ...uses } = field.fields!;
  const blank = blankEffect(declared!, ruleset);
  const first = { effects: [blank], ...trait };
  const [draft, setDraft] = useState<Values>(first);
  const [givenTo, setGivenTo] = useState<readonly string[]>([]);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const change = (values: Values) => {
    setDraft(values);
    setProblems([]);
  };
  const effects = draft['effects'] as readonly Values[];
  const isBlank = effects.length > 0 && same({ ...effects.at(-1), roll: undefined }, { ...blank, roll: undefined });
  const { result: sofar, problems: lacking } = tried(() =>
    readOrThrow(field, { ...draft, name: draft['name'] || 'Unnamed' }),
  );
  const takers = scenario && sofar && !isBorne(scenario, sofar) ? fightersIn(scenario) : [];
  const save = () => {
    const to = givenTo.filter((each) => takers.includes(each));
    const saved = tried(() => onSave(readOrThrow(field, draft), to));
    if (saved.problems.length === 0) onClose();
    else setProblems(saved.problems);
  };
  const footer = (
    <>
      {problems.length > 0 ? (
        <Notice kind="error">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Notice>
      ) : (
        <div className="trait-preview">
          <p className={sofar ? undefined : 'muted'} role="status">
            {sofar
              ? traitInWords(sofar, ruleset)
              : isBlank
                ? 'Pick what it does.'
                : lacking[0]!.replace(/; give one of.*/, '.')}
          </p>
          <TraitTrial ruleset={ruleset} scenario={scenario} rules={rules} trait={sofar} />
        </div>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <SheetAction onClick={save}>Save the trait</SheetAction>
    </>
  );
  return (
    <Sheet
      title={trait.name ? `Define ${trait.name}` : 'A new trait'}
      footer={footer}
      unsaved={same(draft, first) ? undefined : 'This trait has not been saved.'}
      onClose={onClose}
    >
      {trait.text && <Notice title="As your army has it">{trait.text}</Notice>}
      <Eagerly value>
        <FieldGrid fields={{ name: name! }} values={draft} onChange={change} />
        {isBlank && (
          <fieldset className="field">
            <legend className="label">Start from</legend>
            <div className="chips">
              {commonEffects(declared!, ruleset).map(({ label, effect }) => (
                <button
                  type="button"
                  className="chip"
                  key={label}
                  onClick={() => change({ ...draft, effects: effects.with(-1, effect) })}
                >
                  {label}
                </button>
              ))}
            </div>
          </fieldset>
        )}
        <FieldGrid
          fields={{ effects: effectsField(declared!, effects), everyone: everyone! }}
          values={draft}
          onChange={change}
        />
        {Object.keys(uses).length > 0 && (
          <Fold title="How it is used" note={summaryOf(uses, draft).join(' · ') || 'Always'}>
            <SparseGrid fields={uses} values={draft} onChange={change} />
          </Fold>
        )}
      </Eagerly>
      {takers.length > 0 && (
        <Ticks
          label="Give it to"
          options={takers.map((each) => ({ value: each, label: each }))}
          value={givenTo}
          onChange={setGivenTo}
        />
      )}
      <p className="help">
        X stands for the figure in the trait’s brackets, and makes one definition serve for every figure. Without X, a
        name with brackets defines that trait alone. A trait with no effects is known, and changes nothing.
      </p>
    </Sheet>
  );
}
