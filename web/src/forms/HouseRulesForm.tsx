import type { HouseRules, Ruleset, TraitRule } from 'affray';
import { useState } from 'react';
import { plainKey, traitInWords } from '#ui';
import { Button } from '../controls/Button.tsx';
import type { Question } from '../question/edits.ts';
import { FieldGrid, FormSetting } from './FieldInput.tsx';
import { TraitSheet } from './TraitSheet.tsx';
import { withTrait } from './TraitTrial.tsx';
import { defaultOf, isSet, type Values } from './values.ts';

export type Ruled = Pick<HouseRules, 'options' | 'traits'>;

export const NO_RULES: Ruled = { options: {}, traits: [] };

/** Only the options that differ from the game's own. */
export const changedOptions = ({ fields }: Ruleset, options: Values): Values =>
  Object.fromEntries(
    Object.entries(options).filter(([key, value]) => key in fields.options && isSet(fields.options[key]!, value)),
  );

interface HouseRulesFormProps {
  readonly ruleset: Ruleset;
  readonly value: Ruled;
  /** The question that they are for. A change then has its units too, as a trait can be given to them. */
  readonly scenario?: Question['scenario'];
  readonly onChange: (value: Ruled) => void;
  /** Hears of a trait that has been edited, as well. */
  readonly onEdit?: (trait: TraitRule, earlier: TraitRule) => void;
}

/** A game's options, and the traits of the user's own. */
export function HouseRulesForm({
  ruleset,
  value: { options, traits },
  scenario,
  onChange,
  onEdit,
}: HouseRulesFormProps) {
  const [editing, setEditing] = useState<TraitRule>();
  const fields = ruleset.fields.options;
  const usual = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, defaultOf(field)]));
  const without = (...gone: TraitRule[]) =>
    traits.filter(({ name }) => !gone.some((trait) => plainKey(trait.name) === plainKey(name)));
  return (
    <FormSetting value={{ game: ruleset.id, units: [] }}>
      <section className="stack">
        <div className="row apart">
          <h3>Options</h3>
          <Button
            kind="quiet"
            icon="undo"
            disabled={Object.keys(changedOptions(ruleset, options)).length === 0}
            onClick={() => onChange({ options: {}, traits })}
          >
            Reset
          </Button>
        </div>
        <FieldGrid
          fields={fields}
          values={{ ...usual, ...options }}
          onChange={(changed) => onChange({ options: changed, traits })}
        />
      </section>
      <section className="stack">
        <h3>Your traits</h3>
        {traits.length === 0 && (
          <p className="muted small">None yet. A trait can add dice, re-roll them or modify them.</p>
        )}
        {traits.map((trait) => (
          <div className="row" key={trait.name}>
            <p className="grow">
              <strong>{trait.name}</strong> <span className="kit">{traitInWords(trait, ruleset)}</span>
            </p>
            <Button icon="edit" label={`Edit ${trait.name}`} onClick={() => setEditing(trait)} />
            <Button
              icon="bin"
              label={`Remove ${trait.name}`}
              onClick={() => onChange({ options, traits: without(trait) })}
            />
          </div>
        ))}
        <div className="row">
          <Button icon="plus" onClick={() => setEditing({ name: '' })}>
            Define a trait
          </Button>
        </div>
      </section>
      {editing && (
        <TraitSheet
          ruleset={ruleset}
          trait={editing}
          rules={{ options, traits: without(editing) }}
          scenario={scenario}
          onSave={(trait, givenTo) => {
            const given = scenario && withTrait(scenario, trait, givenTo);
            onChange({ ...given, options, traits: [...without(editing, trait), trait] });
            onEdit?.(trait, editing);
          }}
          onClose={() => setEditing(undefined)}
        />
      )}
    </FormSetting>
  );
}
