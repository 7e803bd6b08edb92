// An effect in a system: all that it may say in any game, with phrases for its figures, and what only a system can do.
import { list, record } from '../../engine/scenario/field-groups.ts';
import { type Field, type Fields, oneOf, type Place, text, whole } from '../../engine/scenario/fields.ts';
import { CHANGES, checked, checkEffect, effectKeys } from '../../engine/scenario/trait-fields.ts';
import type { TraitEffect } from '../../engine/traits.ts';
import { listed, plainKey } from '../../engine/wording.ts';
import { conditionField, orRange, orValue, type Scope, valueField } from './phrase-fields.ts';
import { AMOUNTS, type EffectText, FACE_LISTS } from './system.ts';

const ON_FACES = ['skip-to', 'later', 'inflict'];
const OF_A_STAT = ['add', 'set'];
/** What a face may do to a later roll. */
const LATER = ['modify', 'reroll', 'fails', 'succeeds', 'automatic', 'dice-times', 'at-least', 'at-most'];

export const only = (fields: Fields, keys: readonly string[]): Fields =>
  Object.fromEntries(keys.map((key) => [key, fields[key]!]));

/** One of some names, once they are known. */
export function named(names: readonly string[] | undefined, help?: string): Field<string | undefined> {
  const any = text({ help });
  const read = (raw: unknown, place: Place) => plainKey(any.read(raw, place) ?? '');
  return names ? oneOf(names, { help }) : { ...any, read };
}

/** The keys that bend a roll. */
export function changesIn(scope: Scope): Fields {
  const plain: Fields = effectKeys({ rolls: [], circumstances: [] });
  const figures = [...AMOUNTS, 'automatic', 'bonus', 'multiply'].map((key) => [key, orValue(plain[key]!, scope)]);
  const faces = FACE_LISTS.map((key) => [key, orRange(plain[key]!, scope, ['critical'])]);
  const critical = { ...plain['succeeds']!, help: 'Natural faces that succeed, and are critical.' };
  return {
    ...CHANGES,
    ...Object.fromEntries([...figures, ...faces]),
    reroll: orRange(CHANGES.reroll, scope, ['failures', 'successes']),
    critical: orRange(critical, scope, []),
    'best-of': whole({ min: 2, max: 3, help: 'Each die is thrown so many times, and the best stands.' }),
    'worst-of': whole({ min: 2, max: 3, help: 'The same, but the worst stands.' }),
  };
}

function checkOrder(effect: EffectText, rolls: readonly string[], place: Place, { vocabulary }: Scope): void {
  const key = ON_FACES.find((each) => each in effect);
  if (!key || !vocabulary) return;
  const { order, leading } = vocabulary;
  const stray = rolls.find((roll) => !leading.includes(roll));
  if (stray) return place.at(key).wrong(`this is for a roll that the striker makes in an attack, not for ${stray}`);
  const last = Math.max(...rolls.map((roll) => order.indexOf(roll)));
  const check = (to: string, at: Place) => {
    if (order.indexOf(to) <= last)
      at.wrong(`${to} does not come after ${order[last]}, so these rolls would feed each other without end`);
  };
  if (effect['skip-to']) check(effect['skip-to'], place.at('skip-to'));
  effect.later?.forEach(({ roll = [] }, index) => roll.forEach((to) => check(to, place.at('later', index, 'roll'))));
}

function checkChange(effect: EffectText, place: Place, bending: readonly string[]): void {
  if (!OF_A_STAT.some((key) => key in effect)) place.at('change').wrong('say how it changes, with "add" or "set"');
  const stray = [...(effect.roll?.length ? ['roll'] : []), ...bending.filter((key) => key in effect)];
  if (stray.length > 0) place.at(stray[0]!).wrong(`an effect that changes a stat takes no ${listed(stray, 'or')}`);
}

/** An effect of a trait; or, given a `roll`, one that is written under that roll of the system. */
export function effectField(scope: Scope, under?: { readonly roll: string }): Field<EffectText> {
  const { vocabulary } = scope;
  const plain = effectKeys({ rolls: [], circumstances: [] });
  const { on, ...changes } = changesIn(scope);
  const conditions = (key: 'when' | 'unless') =>
    list(conditionField(scope), { single: true, max: 20, help: plain[key].help });
  const rolls = list(named(vocabulary?.rolls), { single: true, default: [], help: plain.roll.help });
  const later = record({
    roll: list(named(vocabulary?.order), { single: true, required: true, min: 1 }),
    ...only(changes, LATER),
    automatic: oneOf(['all']),
  });
  const skips = vocabulary?.order.slice(0, vocabulary.order.indexOf('damage') + 1);
  const onFaces = {
    'skip-to': named(skips, 'A success that shows a face in "on" goes straight to this roll.'),
    later: list(later, { single: true, max: 10, help: 'What such a success does to a later roll.' }),
    inflict: valueField(scope, { help: 'Points of damage that it does at once, besides going on. They spill.' }),
  };
  const ofStat = {
    change: named(vocabulary?.changeable, 'A stat or a key of a weapon that it changes, in place of bending a roll.'),
    add: valueField(scope, { help: 'What is added to that.' }),
    set: valueField(scope, { help: 'What that becomes.' }),
  };
  const where = { when: conditions('when'), unless: conditions('unless') };
  const keys = under
    ? { name: text({ required: true }), ...where, ...changes, on: on!, ...onFaces }
    : { roll: rolls, whose: plain.whose, ...where, against: plain.against, ...changes, on: on!, ...onFaces, ...ofStat };
  const bending = [...Object.keys(changes), ...ON_FACES];
  return checked<EffectText>(record(keys), (effect, place) => {
    if (effect.change) return checkChange(effect, place, [...bending, 'on']);
    const bent = under ? [under.roll] : effect.roll!;
    if (bent.length === 0) return place.wrong('say which "roll" it bends, or which stat it is to "change"');
    const stray = OF_A_STAT.find((key) => key in effect);
    if (stray) return place.at(stray).wrong('this goes with "change"; to bend a roll, use "modify"');
    checkEffect(effect as TraitEffect, place, bending, ON_FACES);
    checkOrder(effect, bent, place, scope);
  });
}
