import type { Ruleset, TraitRule } from 'affray';
import { useId, useState } from 'react';
import { figureTaken, TraitBook, traitName, type TraitText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { TextBox } from '../controls/inputs.tsx';
import type { Values } from './values.ts';

/** The game, and the traits of the user's own. */
export interface Lore {
  readonly ruleset: Ruleset;
  readonly own: readonly TraitRule[];
  /** Those of the question that the unit is in, if it is in one. */
  readonly options?: Values;
}

interface TraitListProps {
  readonly label: string;
  readonly lore: Lore;
  readonly traits: readonly TraitText[];
  readonly onChange: (traits: readonly TraitText[]) => void;
}

export function TraitList({ label, lore: { ruleset, own }, traits, onChange }: TraitListProps) {
  const [typed, setTyped] = useState('');
  const id = useId();
  const book = new TraitBook(ruleset.traits, own);
  const add = () => {
    if (typed.trim()) onChange([...traits, typed.trim()]);
    setTyped('');
  };
  const offered = [...own, ...ruleset.traits]
    .filter((trait) => !trait['no-bearing'])
    .map((trait) => (figureTaken(trait) && trait.default === undefined ? `${trait.name} (1)` : trait.name));
  return (
    <div className="field">
      <div className="with-button">
        <TextBox
          label={label}
          placeholder="Add a trait"
          list={id}
          value={typed}
          onChange={setTyped}
          onBlur={add}
          onKeyDown={({ key }) => key === 'Enter' && add()}
        />
        <Button icon="plus" label={`Add to ${label.toLowerCase()}`} onClick={add} />
      </div>
      <datalist id={id}>
        {[...new Set(offered)].toSorted().map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div className="chips">
        {traits.map((trait, index) => (
          <button type="button" className="chip" key={index} onClick={() => onChange(traits.toSpliced(index, 1))}>
            <span className="unseen">Remove </span>
            {traitName(trait)}
            {!book.find(trait) && <span className="badge house">not applied</span>}
            {book.find(trait)?.is['no-bearing'] && <span className="badge">no effect on a fight</span>}
            <Icon name="close" />
          </button>
        ))}
      </div>
    </div>
  );
}
