import { useState } from 'react';
import { plainKey, type UnitText } from '#ui';
import { TextBox } from '../controls/inputs.tsx';

/** With fewer units than this, a search box is only in the way. */
const WORTH_SEARCHING = 9;

/** A box for finding a unit by name, and the test that it sets. */
export function useUnitSearch(units: readonly UnitText[]) {
  const [words, setWords] = useState('');
  const matches = ({ name }: UnitText) => plainKey(name).includes(plainKey(words));
  const help = units.some(matches) ? undefined : 'No unit is called that.';
  const box = (units.length >= WORTH_SEARCHING || words !== '') && (
    <TextBox label="Find a unit" type="search" help={help} value={words} onChange={setWords} />
  );
  return { box, matches };
}
