import type { RuleText } from '../engine/ruleset.ts';
import { listed, titleOf } from '../engine/wording.ts';
import type { Playable, Ruled, System } from './language/system.ts';

/** Gives each part of a system the id of its rule, and lists those rules. */
export function numbered(system: System): { readonly playable: Playable; readonly rules: RuleText[] } {
  const { id, attack, damage, round, outcomes, labels, traits } = system;
  const initials = id.split('-').map((word) => /[a-z]/.exec(word)?.[0] ?? '');
  const prefix =
    (initials.length > 1 ? initials.join('') : id.replaceAll(/[^a-z]/g, '').slice(0, 3)).toUpperCase() || 'OWN';
  const rules: RuleText[] = [];
  const counts = new Map<string, number>();
  const listing = (chapter: string, text: string) => {
    counts.set(chapter, (counts.get(chapter) ?? 0) + 1);
    return rules[rules.push({ id: `${prefix}-${chapter}-${counts.get(chapter)}`, basis: 'house', text }) - 1]!.id;
  };
  const ruled = <Part extends Pick<Ruled, 'text'>>(part: Part, chapter: string, usual: string) => ({
    ...part,
    rule: listing(chapter, part.text ?? usual),
  });
  const asWritten = (what: string) => `${what}, as the system's file has it.`;
  const roll = <Part extends Pick<Ruled, 'text'> & { readonly roll: string }>(part: Part) =>
    ruled(part, 'ROLL', asWritten(`The ${part.roll} roll`));
  const steps = round.map((step) => {
    const who = step.strike === 'both' ? 'Both sides strike' : `The ${step.strike} strikes`;
    return ruled(
      step,
      'STEP',
      step.strike ? `${who}${step.when ? `, when ${step.when}` : ''}.` : asWritten('A step of the round'),
    );
  });
  const striking = round.some(({ strike }) => strike)
    ? {
        ...ruled(
          attack,
          'ATT',
          'Each model makes its attacks, with each of its weapons in turn, and one profile of any that has several.',
        ),
        rolls: attack.rolls.map(roll),
      }
    : attack;
  const falling = `Damage goes on one model until it is removed, and what is left over ${damage.spill ? 'goes on to the next' : 'is lost'}.`;
  const damaging = { ...ruled(damage, 'DMG', falling), 'each-point': damage['each-point'].map(roll) };
  const ends = Object.entries(outcomes).map(([name, { when }]) =>
    when ? `${titleOf(name)}, if ${when}` : `Otherwise: ${name.replaceAll('-', ' ')}`,
  );
  const ending = listing('END', `${ends.join('. ')}.`);
  const own = traits.map((trait) => ({
    ...trait,
    rule: listing('TRT', `${trait.name}${trait.takes ? ' (X)' : ''}: ${trait.text ?? asWritten('a trait')}`),
  }));
  const asked = traits.flatMap(({ effects = [] }) =>
    effects.flatMap(({ against }) => (against && against !== 'KIND' ? against : [])),
  );
  const kinds = [...new Set([...labels, ...asked])].filter((name) => !traits.some((trait) => trait.name === name));
  const rule = kinds.length > 0 ? listing('TRT', `${listed(kinds)} only say what a unit is.`) : undefined;
  const all = [...own, ...kinds.map((name) => ({ name, rule }))];
  return { playable: { ...system, round: steps, attack: striking, damage: damaging, ending, traits: all }, rules };
}
