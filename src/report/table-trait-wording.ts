import { changesOf } from '../dice/describe.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { effectOf } from '../engine/trait-effects.ts';
import { isOptional, type Scope, type TraitLanguage, WHO } from '../engine/trait-language.ts';
import type { TraitEffect, TraitRule } from '../engine/traits.ts';
import { capital, inchesOf, listed } from '../engine/wording.ts';

/** Stands for X while an effect is put into words. */
const X = '987';

const spaced = (name: string) => name.replaceAll('-', ' ');
const joined = (parts: readonly (string | number | false | undefined)[], by = ' ') => parts.filter(Boolean).join(by);

function scopeWords(scope: Scope, { states = {} }: TraitLanguage): string {
  const { who, within, having, lacking, when = [], unless = [], while: own = [] } = scope;
  const are = [...when.map((each) => states[each]!), ...unless.map((each) => `not ${states[each]}`)];
  const kinds = having?.map((kind) => (kind === 'X' ? 'of any kinds in its brackets' : kind));
  const those = joined([kinds && listed(kinds, 'or'), lacking && `not ${listed(lacking, 'or')}`, ...are], ', ');
  return joined([
    WHO[who],
    within !== undefined && (within > 0 ? `within ${inchesOf(within)}` : 'in contact'),
    those && `(${those})`,
    own.length > 0 && `while it is ${listed(own.map((each) => states[each]!))}`,
  ]);
}

function rollWords(rule: TraitRule, data: TraitEffect): string {
  const { fails, succeeds, roll = [] } = data;
  const changes = joined(
    [
      changesOf(effectOf({ is: rule, value: X }, data)),
      succeeds && `${listed(succeeds.map(String))} always succeed`,
      fails && `${listed(fails.map(String))} always fail`,
    ],
    ', ',
  );
  return `${data.whose === 'enemy' ? "the enemy's " : ''}${listed(roll.map(spaced))} rolls: ${changes.replaceAll(X, 'X')}`;
}

const signedWords = (amount: number | string) => `${amount}`.replace(/^(?!-)/, '+').replace('-', '−');

function deedWords(data: TraitEffect, { deeds = {}, tests = {} }: TraitLanguage): string {
  const { needs, dice, test, modify, grant } = data;
  const done = (data.do ?? []).map((name) =>
    deeds[name]!.replace('#', `${data.amount ?? 1}`).replace('(s)', (data.amount ?? 1) === 1 ? '' : 's'),
  );
  return joined([
    needs && `${dice ? `for each of ${dice} dice that shows` : 'on'} ${needs} or more,`,
    test && `on failing ${tests[test]}${modify ? ` at ${signedWords(modify)}` : ''},`,
    listed([...done, ...(grant ? [`gain ${listed(grant)} for the round`] : [])]),
    data.with && `with ${listed(data.with)}`,
  ]);
}

function valueWords(data: TraitEffect, { values = {} }: TraitLanguage): string {
  const { change, add, set, grant, remove, 'at-least': least, 'at-most': most } = data;
  const enemy = data.whose === 'enemy';
  if (!change) {
    const changes = [grant && `has ${listed(grant)}`, remove && `loses ${listed(remove)}`];
    return joined([enemy && 'the enemy', joined(changes, ' and ')]);
  }
  return joined([
    enemy && "the enemy's",
    values[change] ?? spaced(change),
    set !== undefined && `is ${set}`,
    add !== undefined && signedWords(add),
    least !== undefined && `to no less than ${least}`,
    most !== undefined && `to no more than ${most}`,
  ]);
}

function effectWords(rule: TraitRule, data: TraitEffect, language: TraitLanguage): string {
  const { event, to, near, when = [], unless = [], against, weapon, 'for-each': count } = data;
  const does = event ? deedWords(data, language) : data.roll ? rollWords(rule, data) : valueWords(data, language);
  const opening = joined([event && language.events![event], to && `for ${scopeWords(to, language)}`], ', ');
  return joined(
    [
      joined([opening, does], ': '),
      count && `for each ${language.counts![count]}`,
      when.length > 0 && `when ${listed(when.map(spaced))}`,
      unless.length > 0 && `unless ${listed(unless.map(spaced), 'or')}`,
      against && `against ${against}`,
      weapon && (weapon === 'own' ? 'with the weapon that has it' : `with ${weapon}`),
      near && `given any ${scopeWords(near, language)}`,
    ],
    ', ',
  );
}

/** What a trait of a game on a table does, in words that are made from its effects. */
export function describeTrait(rule: TraitRule, { language = {} }: Pick<Ruleset, 'language'>): string {
  const { cost, uses, per = 'round', action, target, effects = [] } = rule;
  const terms = joined(
    [
      action ? language.actions![action] : isOptional(rule) && 'optional',
      target && `aimed at ${scopeWords(target, language)}`,
      cost && `for ${cost} ${language.currency}`,
      uses && `${uses === 1 ? 'once' : `${uses} times`} a ${per}`,
    ],
    ', ',
  );
  const sentences = [terms, ...effects.map((data) => effectWords(rule, data, language))].filter(Boolean);
  return sentences.map((each) => `${capital(each)}.`).join(' ');
}
