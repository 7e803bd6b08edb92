// What a fight reads of each unit, so that a card need show nothing else.
import type { Weapon } from '../engine/muster.ts';
import { unitNamed } from '../engine/position/position.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { type Fight, type GameFields, ROLES } from '../engine/scenario/scenario.ts';
import { armouryOf } from './arms.ts';
import { definitionOf, wordsIn } from './language/names.ts';
import type { EffectText, Who } from './language/system.ts';
import type { Card, World } from './units.ts';

type Role = 'attacker' | 'defender';
const other = (role: Role): Role => (role === 'attacker' ? 'defender' : 'attacker');
const rolesOf = (who: Who = 'both') => (who === 'both' ? ROLES : [who]);

/** What a fight reads of one unit. */
export interface InPlay {
  /** Its stats, and `models` unless it must be one model. */
  readonly figures: readonly string[];
  /** Each weapon, once for each model that uses it; and the names of those that it could choose instead. */
  readonly used: readonly Weapon<GameFields>[];
  readonly spare: readonly string[];
  /** The sorts of weapon that it has, and the one that is used. */
  readonly sorts: readonly string[];
  readonly sort: string | undefined;
}

/** A game that is made of a system's file. */
export interface SystemGame extends Ruleset {
  inPlay(world: unknown, fight: Fight): Record<Role, InPlay>;
}

/** Whether a unit in this role may make the system's attack. */
export const strikesAs = ({ system }: Card, role: Role): boolean =>
  system.round.some(({ strike }) => strike && rolesOf(strike).includes(role));

/** The names that are asked of each side. */
function namesRead(cards: Readonly<Record<Role, Card>>): Record<Role, Set<string>> {
  const { system } = cards.attacker;
  const { round, attack, damage, outcomes } = system;
  const read = { attacker: new Set<string>(), defender: new Set<string>() };
  const take = (words: readonly string[], subject: Role) =>
    words.forEach((word, at) => {
      const said = words.slice(Math.max(0, at - 2), at).findLast((each) => each !== 'all');
      const role = said === 'enemy' ? other(subject) : (ROLES.find((each) => each === said) ?? subject);
      if (read[role].has(word)) return;
      read[role].add(word);
      // In an attack a circumstance is the striker's, unless it is said to be another's.
      const isSaid = ['enemy', ...ROLES].includes(said ?? '');
      for (const each of Object.hasOwn(system.circumstances, word) && !isSaid ? ROLES : [role])
        take(definitionOf(system, word), each);
    });
  const hurt = (role: Role) => take([String(damage.health), ...damage['each-point'].flatMap(wordsIn)], role);
  for (const step of round)
    for (const role of rolesOf(step.strike ?? step.flee ?? step.by)) {
      take(wordsIn(step), role);
      if (step.strike ?? step.turns ?? step.damage) hurt(other(role));
    }
  for (const role of ROLES) {
    const holders = [...new Set(cards[role].models)].flatMap((model) => [model, ...model.weapons]);
    const effects = holders.flatMap(({ traits }) => traits.all.flatMap(({ is }) => (is.effects ?? []) as EffectText[]));
    take([...Object.values(outcomes).map(({ when }) => ({ when })), ...effects].flatMap(wordsIn), role);
    if (['health-left', 'health-lost'].some((name) => read[role].has(name))) take([String(damage.health)], role);
    if (!strikesAs(cards[role], role)) continue;
    take(wordsIn({ ...attack, rolls: [] }), role);
    for (const roll of attack.rolls) take(wordsIn(roll), roll.by === 'target' ? other(role) : role);
  }
  return read;
}

export function inPlay(world: World, fight: Fight): Record<Role, InPlay> {
  const cardOf = (role: Role) => unitNamed(world, fight[role] as string).card;
  const read = namesRead({ attacker: cardOf('attacker'), defender: cardOf('defender') });
  const of = (role: Role): InPlay => {
    const card = cardOf(role);
    const { stats, weapon, single } = card.system;
    const isArmed = Object.keys(weapon).some((key) => read[role].has(key));
    // Outside an attack, a unit has one weapon.
    const first = {
      used: isArmed ? card.falling.at(-1)!.weapons.slice(0, 1) : [],
      spare: [],
      sorts: [],
      sort: undefined,
    };
    const { used, spare, sorts, sort } = strikesAs(card, role) ? armouryOf(card, fight) : first;
    const isSingle = single !== undefined && rolesOf(single).includes(role) && card.models.length === 1;
    const figures = [...(isSingle ? [] : ['models']), ...Object.keys(stats).filter((key) => read[role].has(key))];
    return { figures, used, spare, sorts, sort };
  };
  return { attacker: of('attacker'), defender: of('defender') };
}
