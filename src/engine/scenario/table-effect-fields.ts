// The keys that a game on a table adds to a trait and its effects. Each is there only if the game has a use for it.
import type { Ruleset } from '../ruleset.ts';
import { fixedValues, isOptional, type Scope, type TraitLanguage, WHO } from '../trait-language.ts';
import type { TraitEffect, TraitRule } from '../traits.ts';
import { listed, quoted } from '../wording.ts';
import { list, record } from './field-groups.ts';
import { type Field, type Fields, flag, inches, oneOf, type Place, text, whole } from './fields.ts';

export type OnATable = Pick<Ruleset, 'fields'> & { readonly language: TraitLanguage };

export const amount = (help: string, min: number) =>
  whole({ min, max: 100, words: min < 0 ? ['X', '-X'] : ['X'], help });

const names = (help: string) => list(text(), { single: true, min: 1, max: 20, help });
const among = (words: object, help: string) => list(oneOf(Object.keys(words)), { single: true, max: 20, help });

function scopeField(states: object, help: string): Field<Scope | undefined> {
  const words = Object.keys(WHO);
  const keys = {
    who: oneOf(words, { required: true }),
    within: inches({ help: 'Inches from whoever has the trait; 0 is in contact.' }),
    having: names('They are one of these kinds: a trait, or words of their name. X is those in the brackets.'),
    lacking: names('They are none of these kinds.'),
    when: among(states, 'States that must all hold of them.'),
    unless: among(states, 'States that must not.'),
    while: among(states, 'States that must all hold of whoever has the trait.'),
  };
  const scope = record(keys, { help, words }) as Field as Field<Scope | undefined>;
  return { ...scope, read: (raw, place) => scope.read(typeof raw === 'string' ? { who: raw } : raw, place) };
}

const fixedIn = ({ fields, language }: OnATable) => fixedValues(fields, language).flatMap((each) => Object.keys(each));

export function tableEffectKeys(game: OnATable): Fields {
  const { values = {}, states, events, deeds = {}, tests, counts } = game.language;
  return {
    change: oneOf([...new Set([...Object.keys(values), ...fixedIn(game)])], {
      help: 'A value that it changes, in place of bending a roll.',
    }),
    add: amount('What is added to that.', -100),
    set: amount('What that becomes.', 0),
    grant: names('Traits that it gives. At an event, they last for the round.'),
    remove: names('Traits that it takes away.'),
    weapon: text({ help: 'It counts only with a weapon of this name; or "own", the one that has the trait.' }),
    ...(states && {
      to: scopeField(states, 'Whom it reaches, if not whoever has the trait.'),
      near: scopeField(states, 'Somebody who must be there for it to count.'),
    }),
    ...(events && {
      event: oneOf(Object.keys(events), { help: 'The moment at which it happens.' }),
      do: among(deeds, 'What is then done.'),
      amount: amount('How much of that; 1, if left out.', 1),
      with: names('The traits of any hits that it does.'),
      needs: amount('What a die must show for it to happen. With "dice", each success counts.', 1),
    }),
    ...(tests && {
      test: oneOf(Object.keys(tests), { help: 'Only those who fail this suffer it. "modify" bends it.' }),
    }),
    ...(counts && {
      'for-each': oneOf(Object.keys(counts), { help: 'This multiplies its amount, and the figure of what it grants.' }),
    }),
  };
}

export function usesKeys({ events, states, actions, currency }: TraitLanguage): Fields {
  if (!events) return {};
  return {
    optional: flag({ help: 'It counts only when its player chooses, or a question names it under "use".' }),
    ...(currency && { cost: amount('What each use costs. It is then optional.', 0) }),
    uses: amount('How many times it can be used.', 1),
    per: oneOf(['round', 'game'], { help: 'In which; a round, if left out.' }),
    ...(actions && {
      action: oneOf(Object.keys(actions), { help: 'Using it is this action. It is then optional.' }),
      target: scopeField(states ?? {}, 'Whom that action is aimed at.'),
    }),
  };
}

const WHERE = ['whose', 'when', 'unless', 'against', 'weapon', 'to', 'near'];
/** For each kind of effect but a roll's: what it is called, the keys of which it needs one, and the rest that it takes. */
const KINDS = [
  ['event', 'at an event', ['do', 'grant'], ['amount', 'with', 'needs', 'dice', 'test', 'modify', 'for-each']],
  ['change', 'that changes a value', ['add', 'set'], ['at-least', 'at-most']],
  ['grant', 'that grants a trait', ['grant'], ['remove', 'for-each']],
  ['remove', 'that removes a trait', ['remove'], []],
] as const;

/** Checks an effect that bends no roll, and says whether it was one. */
export function checkTableEffect(effect: TraitEffect, place: Place, game: OnATable): boolean {
  const kind = KINDS.find(([key]) => key in effect);
  if (!kind) return false;
  const [key, called, needed, others] = kind;
  if (!needed.some((each) => each in effect))
    place.at(key).wrong(`an effect ${called} needs ${listed(needed.map(quoted), 'or')}`);
  // The game's rules never ask again about what is settled as it is set up.
  const isFixed = key === 'change' ? fixedIn(game).includes(effect.change!) : !game.language.states;
  const where = isFixed ? (key === 'change' ? ['weapon'] : []) : WHERE;
  const isDefault = (each: string) => each === 'whose' && effect.whose === 'own';
  for (const stray of Object.keys(effect).filter(
    (each) => ![key, ...needed, ...others, ...where].includes(each) && !isDefault(each),
  ))
    place
      .at(stray)
      .wrong(
        `${WHERE.includes(stray) ? 'in this game that always holds, so it' : `an effect ${called}`} takes no "${stray}"`,
      );
  if (key !== 'event') return true;
  if (effect.whose === 'enemy')
    place.at('whose').wrong('an event befalls whoever has the trait; say whom it reaches with "to"');
  if ('dice' in effect && !effect.needs) place.at('dice').wrong('at an event, this goes with "needs"');
  if ('modify' in effect && !effect.test) place.at('modify').wrong('at an event, this goes with "test"');
  return true;
}

export function checkUses(rule: TraitRule, place: Place, game: OnATable): void {
  const { effects = [] } = rule;
  if (rule.per && !rule.uses) place.at('per').wrong('this goes with "uses"');
  if (rule.target && !rule.action) place.at('target').wrong('this goes with "action"');
  if (rule.uses && !isOptional(rule) && effects.some(({ event }) => !event))
    place.at('uses').wrong('only an optional trait, or one whose effects are all at events, can run out');
  effects.forEach(({ event, to, near, change }, index) => {
    if (isOptional(rule) && !event && (to ?? near))
      place
        .at('effects', index)
        .wrong('an optional trait reaches others only at an event, where it may grant them a trait');
    if (isOptional(rule) && change && fixedIn(game).includes(change))
      place
        .at('effects', index, 'change')
        .wrong(`"${change}" is settled as the game is set up, and so cannot be optional`);
  });
}
