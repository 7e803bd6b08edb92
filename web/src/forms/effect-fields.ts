// The form for a trait's effects.
import type { Field, Ruleset } from 'affray';
import { isRecord } from '#ui';
import { isNumeric, readTyped, startingValue, type Values } from './values.ts';

const LABELS: Readonly<Record<string, string>> = {
  roll: 'Rolls',
  reroll: 'Re-roll',
  on: 'On these faces',
  change: 'Stat to change',
  later: 'Later rolls',
};

/** These are as often dice as a number. */
const ROLLED = ['bonus'];

/** Faces, dice and phrases go to their field as they were typed; a plain list of faces is split first. */
function typed(field: Field): Field {
  const read: Field['read'] = (raw, place) =>
    field.read(typeof raw === 'string' && /^\d+([\s,]+\d*)+$/.test(raw) ? raw.match(/\d+/g) : raw, place);
  return { ...field, kind: 'dice', words: undefined, item: undefined, read };
}

/** `effects` are those in hand, as a figure that a file gave as a phrase must be shown as one. */
export function effectsField(declared: Field, effects: readonly Values[]): Field {
  const fields = Object.entries(declared.item!.fields!).map(([key, field]) => {
    const isPhrase = (value: unknown) =>
      isRecord(value) || (typeof value === 'string' && !field.words?.includes(value));
    const isFaces = field.item?.kind === 'whole';
    const isTyped =
      isFaces || ROLLED.includes(key) || (isNumeric(field) && effects.some((each) => isPhrase(each[key])));
    return [key, { ...(isTyped ? typed(field) : field), label: LABELS[key] ?? field.label }];
  });
  return { ...declared, item: { ...declared.item!, fields: Object.fromEntries(fields) } };
}

export const blankEffect = ({ item }: Field, { rolls }: Ruleset): Values => ({
  ...(startingValue(item!) as Values),
  roll: rolls.slice(0, 1),
});

/** Common effects to begin from, of which a game is offered those that it can say. */
export function commonEffects(declared: Field, ruleset: Ruleset): { label: string; effect: Values }[] {
  const top = Number(/\d+$/.exec(ruleset.die)?.[0] ?? 6);
  const common: Readonly<Record<string, Values>> = {
    '+1 to a roll': { modify: 1 },
    '−1 to the enemy': { whose: 'enemy', modify: -1 },
    'An extra die': { dice: 1 },
    'Re-roll 1s': { reroll: [1] },
    'Re-roll failures': { reroll: 'failures' },
    [`${top}s count twice`]: { on: [top], bonus: 1 },
    [`${top}s go straight to damage`]: { on: [top], 'skip-to': 'damage' },
    [`${top}s do extra damage`]: { on: [top], inflict: 1 },
    '+1 to a stat': { roll: undefined, change: declared.item!.fields!['change']?.words?.at(-1), add: 1 },
  };
  return Object.entries(common)
    .map(([label, keys]) => ({ label, effect: { ...blankEffect(declared, ruleset), ...keys } }))
    .filter(({ effect }) => 'value' in readTyped(declared.item!, effect));
}
